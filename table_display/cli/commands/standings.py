"""`cardroom standings`: the season."""

from decimal import Decimal
from typing import Annotated

import typer

from table_display.cli.options import AsCsv, AsJson, DataDir, Output, data_folder, one_format
from table_display.cli.output import Cell, print_csv, print_json, print_table
from table_display.cli.output_file import printing_to
from table_display.host.errors import CannotHost
from table_display.host.store import reader
from table_display.host.views.room.standings import records, title, winnings
from table_display.night.stats.season import Season, Standing

_COLUMNS = ("place", "name", "points", "nights", "games", "wins")


def standings(
    data_dir: DataDir = None,
    season: Annotated[int | None, typer.Option(metavar="N", min=1, help="By default, the latest.")] = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    output: Output = None,
) -> None:
    """Show the season's points, winnings and records."""
    one_format(as_json, as_csv)
    with reader.reading_played(data_folder(data_dir)) as stored:
        seasons = stored.seasons()
    latest = seasons.arrangement.season
    if season and season > latest:
        raise CannotHost(f"There is no season {season}: the latest is {latest}.")
    with printing_to(output, data_folder(data_dir)):
        (_print_json if as_json else _print_csv if as_csv else _print_table)(seasons.season(season or latest))


def _figures(row: Standing) -> tuple[int, str, int, int, int, int]:
    return row.place, row.name, row.points, len(row.nights), row.games, row.wins


def _print_json(season: Season) -> None:
    pot, hand = season.biggest_pot, season.best_hand
    players = [dict(zip(_COLUMNS, _figures(row), strict=True), net=row.net) for row in season.standings]
    records = {
        "biggest_pot": pot and {"name": pot.name, "chips": pot.score.figure},
        "biggest_money_pot": {
            currency: {"name": best.name, "amount": best.score.figure}
            for currency, best in season.biggest_money_pots.items()
        },
        "best_hand": hand and {"name": hand.name, "cards": hand.score.cards},
        "best_night": {
            currency: {"name": best.name, "net": best.score.figure}
            for currency, best in season.best_nights.items()
        },
    }
    print_json({"season": season.number, "nights": season.nights, "players": players, "records": records})


def _print_csv(season: Season) -> None:
    """Each currency has a column of its own."""
    currencies = list(dict.fromkeys(currency for row in season.standings for currency in row.net))
    rows: list[list[Cell]] = [
        [*_figures(row), *(Decimal(row.net[each]).scaleb(-season.decimals[each]) for each in currencies)]
        for row in season.standings
    ]
    print_csv([*_COLUMNS, *(f"net {currency}".strip() for currency in currencies)], rows)


def _print_table(season: Season) -> None:
    if not season.standings:
        typer.echo(f"No game has counted in season {season.number} yet.")
        return
    is_for_money = any(row.net for row in season.standings)
    columns = [*map(str.capitalize, _COLUMNS), *["Net"] * is_for_money]
    rows = [[*map(str, _figures(row)), *[winnings(row, season)] * is_for_money] for row in season.standings]
    print_table(title(season), columns, rows, words=2)
    for line in records(season):
        typer.echo(line)

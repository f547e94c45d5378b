"""`cardroom nights`: what the data file holds."""

from datetime import datetime

from table_display.cli.options import AsCsv, AsJson, DataDir, Output, data_folder, one_format
from table_display.cli.output import print_csv, print_json, print_table
from table_display.cli.output_file import printing_to
from table_display.host.store import reader
from table_display.host.views.wording import numbers

_COLUMNS = ("night", "began", "winners", "games", "players", "hands")


def nights(
    data_dir: DataDir = None, as_json: AsJson = False, as_csv: AsCsv = False, output: Output = None
) -> None:
    """List the nights that were played, the latest first."""
    one_format(as_json, as_csv)
    with reader.reading_played(data_folder(data_dir)) as stored:
        rows = [
            (
                night.id,
                datetime.fromtimestamp(stored.began(night.id)).replace(microsecond=0),
                [each.name for game in night.games for each in game.finishes if each.place == 1],
                sum(game.is_played for game in night.games),
                len({each.player for game in night.games for each in game.buy_ins}),
                stored.hand_count(night.id),
            )
            for night in stored.played()
        ]
    with printing_to(output, data_folder(data_dir)):
        _print(rows, as_json, as_csv)


def _print(rows: list[tuple[int, datetime, list[str], int, int, int]], as_json: bool, as_csv: bool) -> None:
    if as_json:
        listed = [(number, began.isoformat(), *rest) for number, began, *rest in rows]
        print_json({"nights": [dict(zip(_COLUMNS, row, strict=True)) for row in listed]})
    elif as_csv:
        print_csv(
            _COLUMNS, [(number, began, ", ".join(won), *counts) for number, began, won, *counts in rows]
        )
    else:
        table = [
            [str(number), f"{began:%Y-%m-%d %H:%M}", ", ".join(won), *map(numbers.number, counts)]
            for number, began, won, *counts in rows
        ]
        print_table("", [column.capitalize() for column in _COLUMNS], table, words=3)

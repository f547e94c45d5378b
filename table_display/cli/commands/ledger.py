"""`cardroom ledger`: a night's money."""

from decimal import Decimal

import typer

from table_display.cli.options import AsCsv, AsJson, DataDir, Output, WhichNight, data_folder, one_format
from table_display.cli.output import print_csv, print_json, print_table
from table_display.cli.output_file import printing_to
from table_display.host.store import reader
from table_display.host.views.room.settlement import settlement
from table_display.host.views.wording.phrases import as_if_over, ledger_notes
from table_display.night.money.ledger import accounts, payments
from table_display.night.state.night import Night


def ledger(
    data_dir: DataDir = None,
    night: WhichNight = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    output: Output = None,
) -> None:
    """Show what each player paid and won on a night, and who still pays whom."""
    one_format(as_json, as_csv)
    with reader.reading_played(data_folder(data_dir), or_lobby=True) as stored:
        chosen = stored.chosen(night)
    with printing_to(output, data_folder(data_dir)):
        (_print_json if as_json else _print_csv if as_csv else _print_tables)(chosen)


def _print_json(night: Night) -> None:
    name = night.name_of
    players = [
        {"name": name(a.player), "paid_in": a.paid_in, "paid_out": a.paid_out} for a in accounts(night)
    ]
    owed = [{"from": name(p.payer), "to": name(p.payee), "amount": p.amount} for p in payments(night)]
    print_json(
        {
            "players": players,
            "payments": owed,
            "currency": night.settings.currency,
            "provisional": night.game.phase == "playing",
            "notes": ledger_notes(night),
        }
    )


def _print_csv(night: Night) -> None:
    """Each player has a row, and then each payment has one."""

    def figure(amount: int) -> Decimal:
        return Decimal(amount).scaleb(-night.settings.decimals)

    name = night.name_of
    rows: list[list[str | Decimal]] = [
        [name(a.player), figure(a.paid_in), figure(a.paid_out), figure(a.net), "", ""]
        for a in accounts(night)
    ]
    rows += [[name(p.payer), "", "", "", name(p.payee), figure(p.amount)] for p in payments(night)]
    print_csv(["name", "paid_in", "paid_out", "net", "pays", "amount"], rows)


def _print_tables(night: Night) -> None:
    whole = settlement(night)
    title = f"So far, {as_if_over(night.settings)}" if night.game.phase == "playing" else "The night"
    totals = [(each.name, each.paid_in, each.paid_out, each.net) for each in whole.accounts]
    print_table(title, ["Player", "Paid in", "Got back", "Net"], totals)
    if owed := [(each.payer, each.payee, each.amount) for each in whole.payments]:
        print_table("Still to pay", ["From", "To", "Amount"], owed, words=2)
    else:
        typer.echo("Everyone is square.")
    if notes := [[note] for note in ledger_notes(night)]:
        print_table("", ["Notes"], notes)

"""The ledger: who is up and down, who pays whom, every buy-in, and all that was put right."""

from collections.abc import Iterator

from protocol import requests as ask
from protocol.sheet import Row, Section
from protocol.view import Choice, Control, Field
from table_display.host.views.controls import control
from table_display.host.views.settlement import settlement
from table_display.night import banking, ledger, orders
from table_display.night.game import BuyIn
from table_display.night.state import Night

_KINDS = {"entry": "entry", "rebuy": "rebuy", "add_on": "add-on", "chips": "buy-in"}
_MOST_ROWS = 600


def ledger_sheet(night: Night, viewer: int, _: str) -> tuple[str, list[Section]]:
    in_charge = viewer in night.in_charge()
    sections = list(_money(night, in_charge)) if ledger.is_for_money(night) else []
    buy_ins = [each for game in night.games for each in game.buy_ins][::-1][:_MOST_ROWS]
    rows = [_buy_in(night, each, in_charge) for each in buy_ins]
    sections.append(Section("Buy-ins", "The latest first.", ["Player", "Chips", "Cost"], rows))
    if notes := [Row([note]) for game in night.games for note in game.notes][::-1][:_MOST_ROWS]:
        sections.append(Section("Notes", rows=notes))
    return "Ledger", sections


def earlier_money(night: Night) -> tuple[str, list[Section]]:
    return "Before the restart", list(_money(night, in_charge=False))


def _money(night: Night, in_charge: bool) -> Iterator[Section]:
    whole = settlement(night)
    so_far = "So far, as if this game were settled by chips." if night.game.phase == "playing" else ""
    rows = [Row([each.name, each.paid_in, each.paid_out, each.net]) for each in whole.accounts]
    yield Section("The night", so_far, ["Player", "Paid in", "Won", "Net"], rows)
    rows = [Row([f"{each.payer} pays {each.payee}", each.amount]) for each in whole.payments]
    yield Section("Still to pay", so_far if rows else "Everyone is square.", rows=rows)
    made = [
        Row(
            [f"{night.name_of(each.payer)} paid {night.name_of(each.payee)}", night.written(each.amount)],
            [control("Strike out", ask.Unsettle(each.id), confirm="Was this never paid?")]
            if in_charge
            else [],
        )
        for each in night.transfers
    ]
    if made:
        yield Section("Already paid", rows=made)
    if in_charge and (leavers := banking.leavers_balances(night)):
        yield _squaring_up(night, leavers)


def _squaring_up(night: Night, leavers: dict[int, int]) -> Section:
    collector = banking.collector(night)
    # The form opens on two different people: someone else, and whoever holds the money.
    first = min(leavers, key=lambda player: player == collector)
    people = [player for player in night.players.values() if not player.bot]
    partner = min(people, key=lambda player: (player.id == first, player.id != collector))
    who = [
        Choice(
            name := night.name_of(player),
            f"{name} {'collects' if owed > 0 else 'owes'} {night.written(abs(owed))}",
        )
        for player, owed in leavers.items()
    ]
    return Section(
        "Mark someone as paid",
        "For a player who squares up before the rest.",
        fields=[
            Field("player", "Who", night.name_of(first), who),
            Field("with", "Squared up with", partner.name, [Choice(each.name, each.name) for each in people]),
        ],
        controls=[control("Mark as paid", ask.MarkSettled({}))],
    )


def _buy_in(night: Night, buy_in: BuyIn, in_charge: bool) -> Row:
    is_paid = buy_in.paid_to is not None
    states = [
        _KINDS[buy_in.kind],
        *["undone"] * buy_in.undone,
        *[f"paid to {night.name_of(buy_in.paid_to)}"] * is_paid,
    ]
    controls: list[Control] = []
    if in_charge and banking.may_mark(buy_in, not is_paid):
        controls.append(control("Not paid" if is_paid else "Mark paid", ask.MarkPaid(buy_in.id, not is_paid)))
    if in_charge and orders.may_undo(night, buy_in):
        question = f"Ask {night.name_of(buy_in.player)} to give these chips back?"
        controls.append(control("Undo", ask.UndoBuyIn(buy_in.id), confirm=question))
    name = f"{night.name_of(buy_in.player)} · {', '.join(states)}"
    return Row([name, f"{buy_in.chips:,}", night.written(buy_in.cost) if buy_in.cost else ""], controls)

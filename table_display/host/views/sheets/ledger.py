"""The ledger: who is up and down, who pays whom, every buy-in, and all that was put right."""

from collections.abc import Iterator
from functools import partial

from protocol import requests as ask
from protocol.sheet import Row, Section
from protocol.view import Control
from table_display.host.views.control import control
from table_display.host.views.room.settlement import accounts
from table_display.host.views.sheets.paging import Contents, Listing, Part
from table_display.host.views.sheets.payments import caveat, payments
from table_display.host.views.sheets.reader import Reader
from table_display.host.views.wording import numbers
from table_display.host.views.wording.phrases import ledger_notes
from table_display.night.money import ledger, payment_marks, undoing
from table_display.night.state.game import BuyIn, Game
from table_display.night.state.night import Night, Refused, require
from table_display.night.state.player import Player

_KINDS = {"entry": "entry", "rebuy": "rebuy", "add_on": "add-on", "chips": "buy-in"}


def ledger_sheet(reader: Reader) -> Contents:
    night = reader.night
    parts: list[Part] = [totals(reader), *payments(reader)] if ledger.is_for_money(night) else []
    if _keeps_the_books(reader) and (leavers := payment_marks.leavers_balances(night)):
        section = Section("Mark someone as paid", "For a player who squares up with one person, all at once.")
        parts.append(Listing("leavers", section, list(leavers.items()), partial(_leaver, night)))
    buy_ins = [(game, each) for game in night.games for each in game.buy_ins][::-1]
    columns = ["Player", *["Chips"] * _has_chips(night), "Cost"]
    section = Section("Buy-ins", "The latest first.", columns)
    parts.append(Listing("buy-ins", section, buy_ins, partial(_buy_in, reader)))
    if notes := ledger_notes(night)[::-1]:
        parts.append(Listing("notes", Section("Notes"), notes, lambda note: Row([note])))
    return "Ledger", parts


def totals(reader: Reader) -> Part:
    return Listing(
        "totals",
        Section("The night", caveat(reader), ["Player", "Paid in", "Got back", "Net"]),
        accounts(reader.night),
        lambda each: Row([each.name, each.paid_in, each.paid_out, each.net]),
    )


def _keeps_the_books(reader: Reader) -> bool:
    """Of a past night, only the payments can still change."""
    return reader.in_charge and not reader.is_past


def _balance(night: Night, player: int, owed: int) -> str:
    name, amount = night.name_of(player), numbers.money(night.settings, abs(owed))
    return f"{name} collects {amount}" if owed > 0 else f"{name} owes {amount}"


def _leaver(night: Night, balance: tuple[int, int]) -> Row:
    return Row([_balance(night, *balance)], [control("Square up", ask.Open(f"square/{balance[0]}"))])


def squaring_sheet(reader: Reader, which: str) -> Contents:
    """Whom one player has squared up with. Whoever holds the money comes first."""
    night = reader.night
    require(_keeps_the_books(reader), "organiser_only")
    player = next((each for each in night.players.values() if str(each.id) == which), None)
    if player is None:
        raise Refused("no_such_page")
    if not (owed := payment_marks.leavers_balances(night).get(player.id)):
        state = "is still playing" if night.is_playing(player.id) else "is square"
        return "Square up", [Section(f"{player.name} {state}")]

    def row(other: Player) -> Row:
        payer, payee = (other, player) if owed > 0 else (player, other)
        question = f"Has {payer.name} paid {payee.name} {numbers.money(night.settings, abs(owed))}?"
        mark = control("Mark as paid", ask.MarkSettled(player.id, other.id, owed), confirm=question)
        return Row([f"With {other.name}"], [mark])

    collector = payment_marks.collector(night)
    others = [each for each in night.players.values() if not each.bot and each is not player]
    others.sort(key=lambda each: each.id != collector)
    return "Square up", [Listing("people", Section(_balance(night, player.id, owed)), others, row)]


def _has_chips(night: Night) -> bool:
    return any(game.buy_ins and not game.settings.is_in_money for game in night.games)


def _buy_in(reader: Reader, bought: tuple[Game, BuyIn]) -> Row:
    night, (game, buy_in) = reader.night, bought
    chips = "" if game.settings.is_in_money else numbers.number(buy_in.chips)
    states = [
        _KINDS[buy_in.kind],
        *["undone"] * buy_in.undone,
        *[f"paid to {night.actor(buy_in.paid_to)}"] * (buy_in.paid_to is not None),
    ]
    return Row(
        [
            f"{night.name_of(buy_in.player)} · {', '.join(states)}",
            *[chips] * _has_chips(night),
            numbers.money(night.settings, buy_in.cost) if buy_in.cost else "",
        ],
        list(_amendments(night, buy_in)) if _keeps_the_books(reader) else [],
    )


def _amendments(night: Night, buy_in: BuyIn) -> Iterator[Control]:
    name, cost = night.name_of(buy_in.player), numbers.money(night.settings, buy_in.cost)
    is_paid = buy_in.paid_to is not None
    if payment_marks.may_mark(buy_in, not is_paid):
        question = (
            f"Take back that {name} paid {night.actor(buy_in.paid_to)} {cost}?"
            if is_paid
            else f"Has {name} paid {night.actor(payment_marks.collector(night)) or 'The host'} {cost}?"
        )
        label = "Not paid" if is_paid else "Mark paid"
        yield control(label, ask.MarkPaid(buy_in.id, not is_paid), confirm=question)
    if undoing.may_undo(night, buy_in):
        question = f"Ask {name} to give back {numbers.some_chips(night.settings, buy_in.chips)}?"
        yield control("Undo", ask.UndoBuyIn(buy_in.id), confirm=question)

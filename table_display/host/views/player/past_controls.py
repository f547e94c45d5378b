"""The buttons that open the books and the past."""

from collections.abc import Iterator

from protocol import requests as ask
from protocol.view import Control, Settlement
from table_display.host.views.control import control
from table_display.host.views.room.past import ShownPast
from table_display.host.views.wording import numbers
from table_display.host.views.wording.phrases import owed_on
from table_display.night.money import ledger
from table_display.night.people import regulars
from table_display.night.state.night import Night
from table_display.night.state.player import Player
from table_display.night.stats.attendance import Attendance, Debt


def past_controls(
    night: Night, past: ShownPast, player: Player, settlement: Settlement | None
) -> Iterator[Control]:
    in_charge = player.id in night.in_charge()
    has_played = night.games[0].is_played
    record = past.attendance.record_of(player)
    if record.debts:
        yield control(_unpaid(record.debts), ask.Open("unpaid"), "menu")
    if night.game.phase == "finished" and ledger.has_played(night, player.id):
        yield control("Receipt and hands", ask.Open("receipt"), "main")
    elif has_played:
        yield control("Earlier hands", ask.Open("history"), "menu")
    if ledger.has_cashed_out(night, player.id):
        yield control("Settle up", ask.Open("receipt"), "main")
    if has_played and (ledger.is_for_money(night) or night.game.notes or in_charge):
        yield control("Ledger", ask.Open("ledger"), "menu")
    if night.game.phase != "playing" and ledger.is_for_money(night):
        may_mark = settlement and any(in_charge or each.payee == player.name for each in settlement.payments)
        yield control("Mark a payment as paid" if may_mark else "Payments", ask.Open("payments"), "menu")
    yield control("What happened", ask.Open("news"), "menu")
    if regulars.may_ask_for_vouching(night, player.id):
        question = "Ask someone to vouch for you?"
        detail = "This device is new, and your earlier nights and debts are private."
        yield control("Unlock my earlier nights", ask.AskForVouching(), "menu", question, detail)
    if record.nights:
        yield control("Earlier nights", ask.Open("nights"), "menu")
    if past.has_season and night.game.phase != "playing":
        yield control("Season", ask.Open("season"), "menu")


def _unpaid(debts: list[tuple[Attendance, Debt]]) -> str:
    if debts[1:]:
        return f"{numbers.number(len(debts))} payments still to settle"
    ((attendance, debt),) = debts
    amount = owed_on(attendance, debt)
    if debt.payment.payer == attendance.player:
        return f"You still owe {debt.other} {amount}"
    return f"{debt.other} still owes you {amount}"

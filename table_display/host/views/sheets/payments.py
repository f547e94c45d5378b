"""Who pays whom, and marking each payment as made."""

from collections.abc import Iterator
from functools import partial

from protocol import requests as ask
from protocol.sheet import Row, Section
from protocol.view import Control
from table_display.host.views.control import control
from table_display.host.views.sheets.paging import Listing, Part
from table_display.host.views.sheets.reader import Reader
from table_display.host.views.wording import numbers
from table_display.host.views.wording.phrases import as_if_over
from table_display.night.money import ledger, payment_marks
from table_display.night.money.payments import Payment
from table_display.night.state.night import Transfer

Entry = Payment | Transfer
"""A payment that is still to be made, or one that has been."""


def caveat(reader: Reader) -> str:
    if reader.night.game.phase != "playing":
        return ""
    if reader.is_past:
        return f"The last game was not finished, and counts {as_if_over(reader.night.settings)}."
    return f"So far, {as_if_over(reader.night.settings)}."


def payments(reader: Reader) -> Iterator[Part]:
    """One that is marked stays in its place, so that no other slides under the finger."""
    night, own = reader.night, reader.player.id
    due, listed, made = ledger.payments(night), ledger.kept_list(night), set(night.transfers)
    entries: list[Entry] = [
        each if each in made else Payment(each.payer, each.payee, each.amount) for each in listed
    ] or [*due]
    entries.sort(key=lambda each: own not in (each.payer, each.payee))
    all_paid = [_mark_all(reader, due)] if due[1:] and _may_mark_all(reader, due) else []
    section = Section("Who pays whom", caveat(reader) if due else "Everyone is square.", controls=all_paid)
    yield Listing("payments", section, entries, partial(_row, reader))
    if earlier := sorted(made.difference(listed), key=lambda each: each.id):
        yield Listing("paid", Section("Already paid"), earlier, partial(_row, reader))


def _may_vouch(reader: Reader, entry: Entry) -> bool:
    by = reader.player.id
    authority = (
        payment_marks.past_authority(reader.in_charge)
        if reader.is_past
        else payment_marks.authority_of(reader.night, by)
    )
    return payment_marks.may_vouch(entry, by, authority)


def _may_mark_all(reader: Reader, due: list[Payment]) -> bool:
    return reader.in_charge and _is_settled(reader) and all(_may_vouch(reader, each) for each in due)


def _is_settled(reader: Reader) -> bool:
    return reader.is_past or reader.night.game.phase != "playing"


def _row(reader: Reader, entry: Entry) -> Row:
    night = reader.night
    payer, payee = night.name_of(entry.payer), night.name_of(entry.payee)
    amount = numbers.money(night.settings, entry.amount)
    may_vouch = _may_vouch(reader, entry)
    if isinstance(entry, Transfer):
        question = f"Take back that {payer} paid {payee} {amount}? It will be owed again."
        take_back = control("Take back", ask.Unsettle(night.id, entry.id), confirm=question)
        return Row([f"{payer} has paid {payee}", amount], [take_back] * may_vouch)
    mark = mark_as_paid(night.id, entry, f"Has {payer} paid {payee} {amount}?")
    return Row([f"{payer} pays {payee}", amount], [mark] * (may_vouch and _is_settled(reader)))


def mark_as_paid(night: int, payment: Payment, question: str) -> Control:
    request = ask.MarkPayments(night, [(payment.payer, payment.payee, payment.amount)])
    return control("Mark as paid", request, confirm=question)


def _mark_all(reader: Reader, due: list[Payment]) -> Control:
    night, total = reader.night, sum(each.amount for each in due)
    count, amount = numbers.number(len(due)), numbers.money(night.settings, total)
    question = f"Have all {count} payments been made, {amount} in all?"
    return control("Mark all as paid", ask.MarkPayments(night.id, [], (len(due), total)), confirm=question)

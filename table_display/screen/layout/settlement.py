"""The night's money: what each paid and won, and who pays whom. A page holds two lists."""

from collections.abc import Sequence
from typing import NamedTuple

from assets import palette
from protocol.view import Settlement
from table_display.screen.layout import lists
from table_display.screen.layout.blocks import START, framed, row
from table_display.screen.layout.directory import alphabetical
from table_display.screen.layout.lists import AMOUNT, ASIDE, NAME, Column, chunks, listing, titled
from table_display.screen.layout.stage import PAGE_HEIGHT, PAGE_WIDTH, Stage
from table_display.screen.picture import Block

_ROWS = 16
_GAP = 24
_WIDTH = (PAGE_WIDTH - _GAP) / 2
_MOST_PITCH = 84
_ACCOUNT = (NAME, Column("Paid in"), Column("Won"), Column("Net", weight="bold"))
_PAYMENT = (NAME, ASIDE, NAME, AMOUNT)


class _List(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Sequence[tuple[str, ...]]
    is_one_of_many: bool


def page_count(settlement: Settlement | None) -> int:
    if settlement is None:
        return 0
    return (-(-len(settlement.accounts) // _ROWS) + (-(-len(settlement.payments) // _ROWS) or 1) + 1) // 2


def page(stage: Stage, settlement: Settlement, index: int) -> Block:
    accounts = [(each.name, each.paid_in, each.paid_out, each.net) for each in settlement.accounts]
    by_payer = sorted(settlement.payments, key=lambda each: alphabetical(each.payer))
    payments = [(each.payer, "pays", each.payee, each.amount) for each in by_payer]
    owing = _lists("Who pays whom", _PAYMENT, payments) or [_List("Who pays whom", _PAYMENT, [], False)]
    pair = chunks([*_lists("The night’s money", _ACCOUNT, accounts), *owing], 2)[index]
    around = 2 * lists.PADDING + lists.TITLE_HEIGHT + lists.HEADINGS_HEIGHT
    rows = max(3, *(len(each.rows) for each in pair))
    pitch = min((PAGE_HEIGHT - around) / rows, _MOST_PITCH)
    return row(*(_card(stage, each, pitch, around + rows * pitch) for each in pair), gap=_GAP, align=START)


def _lists(title: str, columns: Sequence[Column], rows: list[tuple[str, str, str, str]]) -> list[_List]:
    """More than fit on one list go by name, so that each can find their own."""
    if many := len(rows) > _ROWS:
        rows = sorted(rows, key=lambda cells: alphabetical(cells[0]))
    return [_List(title, columns, part, many) for part in chunks(rows, _ROWS)]


def _card(stage: Stage, shown: _List, pitch: float, height: float) -> Block:
    rows = [
        [
            stage.called(cell) if kind.is_name else cell
            for cell, kind in zip(cells, shown.columns, strict=True)
        ]
        for cells in shown.rows
    ]
    room = _WIDTH - 2 * lists.PADDING
    content = listing(stage, shown.columns, rows, room, pitch, headed=True)
    if not rows:
        content = framed(stage.words("Nothing is left to pay", 48, palette.MINT), None, room, height - 140)
    aside = lists.span(shown.rows[0][0], shown.rows[-1][0]) if shown.is_one_of_many else ""
    return titled(stage, shown.title, aside, content, _WIDTH, height)

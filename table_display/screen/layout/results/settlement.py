"""The night's money: what each paid and won, and who pays whom. A page holds two lists."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from assets import palette
from protocol.view import Payment, Settlement
from table_display.screen.layout.parts import lists
from table_display.screen.layout.parts.lists import (
    AMOUNT,
    ASIDE,
    NAME,
    Cell,
    Column,
    chunks,
    listing,
    title_row,
)
from table_display.screen.layout.parts.people import Person
from table_display.screen.layout.parts.player_lists import alphabetical
from table_display.screen.picture.blocks import START, aligned, column, framed, row
from table_display.screen.picture.pieces import Block, Slab
from table_display.screen.picture.props import plate_slab
from table_display.screen.picture.stage import PAGE_HEIGHT, PAGE_WIDTH, Stage

_ROWS = 16
_GAP = 48
_TITLE_SIZE, _UNDER_TITLE = 52, 4
_RADIUS = 20
_WIDTH = (PAGE_WIDTH - _GAP) / 2
_MOST_PITCH = 120
_ACCOUNT = (NAME, Column("Paid in"), Column("Got back"), Column("Net", weight="bold"))
_PAYMENT = (NAME, ASIDE, NAME, AMOUNT)
_PAID = tuple(each._replace(colour=palette.MUTED) for each in _PAYMENT)

_Row = tuple[Person, Cell, Cell, Cell]


class _List(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Sequence[_Row]
    is_one_of_many: bool
    paid: Sequence[_Row] = ()


def page_count(settlement: Settlement | None) -> int:
    if settlement is None:
        return 0
    paid = 0 if _fits_under(settlement) else len(settlement.paid)
    lengths = (len(settlement.accounts), len(settlement.payments) or 1, paid)
    return (sum(-(-length // _ROWS) for length in lengths) + 1) // 2


def _fits_under(settlement: Settlement) -> bool:
    """What is already paid explains what is left to pay, so the two share a card if they can."""
    return (len(settlement.payments) or 1) + 1 + len(settlement.paid) <= _ROWS


def page(stage: Stage, settlement: Settlement, index: int, faces: Mapping[str, str]) -> Block:
    faces = faces if len(settlement.accounts) <= lists.MOST_WITH_FACES else {}
    accounts: list[_Row] = [
        (Person(each.name, faces.get(each.name, "")), each.paid_in, each.paid_out, each.net)
        for each in settlement.accounts
    ]
    payments, paid = _by_payer(settlement.payments, "pays", faces), _by_payer(settlement.paid, "paid", faces)
    owing = _lists("Who pays whom", _PAYMENT, payments) or [_List("Who pays whom", _PAYMENT, [], False)]
    if _fits_under(settlement):
        owing = [owing[0]._replace(paid=paid)]
    else:
        owing += _lists("Already paid", _PAID, paid)
    pair = chunks([*_lists("The night’s money", _ACCOUNT, accounts), *owing], 2)[index]
    around = _TITLE_SIZE + _UNDER_TITLE + lists.HEADINGS_HEIGHT
    rows = max((len(each.rows) or 1) + bool(each.paid) + len(each.paid) for each in pair)
    pitch = min((PAGE_HEIGHT - around) / rows, _MOST_PITCH)
    winners = {each.name for each in settlement.accounts if each.sign > 0}
    return row(*(_side(stage, each, pitch, winners) for each in pair), gap=_GAP, align=START)


def _by_payer(payments: list[Payment], verb: str, faces: Mapping[str, str]) -> list[_Row]:
    def who(name: str) -> Person:
        return Person(name, faces.get(name, ""))

    in_order = sorted(payments, key=lambda each: alphabetical(each.payer))
    return [(who(each.payer), verb, who(each.payee), each.amount) for each in in_order]


def _lists(title: str, columns: Sequence[Column], rows: list[_Row]) -> list[_List]:
    """Rows that need several lists are sorted by name, so that everyone can find their own."""
    if many := len(rows) > _ROWS:
        rows = sorted(rows, key=lambda cells: alphabetical(cells[0].name))
    # Lists of even length leave room for larger type.
    count = -(-len(rows) // _ROWS)
    parts = (rows[-(-len(rows) * n // count) : -(-len(rows) * (n + 1) // count)] for n in range(count))
    return [_List(title, columns, part, many) for part in parts]


def _side(stage: Stage, shown: _List, pitch: float, winners: set[str]) -> Block:
    """Whoever is up on the night has a green edge, and a payment that is still to make has a gold one."""
    plain = plate_slab(_RADIUS)

    def plate(cells: Sequence[Cell]) -> Slab:
        if shown.columns == _PAYMENT:
            return replace(plain, edge=palette.GOLD)
        is_up = shown.columns == _ACCOUNT and isinstance(cells[0], Person) and cells[0].name in winners
        return (
            Slab(palette.FELT, palette.MINT, 2, _RADIUS, palette.SHADOW, palette.FELT_PILL)
            if is_up
            else plain
        )

    content = listing(stage, shown.columns, shown.rows, _WIDTH, pitch, headed=True, plates=plate)
    if not shown.rows:
        square = framed(stage.words("Nothing is left to pay", 44, palette.MINT), plain, _WIDTH, pitch * 0.9)
        content = column(Block(0, lists.HEADINGS_HEIGHT), framed(square, None, _WIDTH, pitch))
    if shown.paid:
        heading = aligned(stage.words("Already paid", 32, palette.MUTED, "bold"), _WIDTH - _GAP, START)
        paid = listing(stage, _PAID, shown.paid, _WIDTH, pitch, plates=lambda cells: plain)
        content = column(content, framed(heading, None, _WIDTH, pitch), paid)
    aside = lists.span(shown.rows[0][0].name, shown.rows[-1][0].name) if shown.is_one_of_many else ""
    return column(title_row(stage, shown.title, _TITLE_SIZE, aside, _WIDTH), content, gap=_UNDER_TITLE)

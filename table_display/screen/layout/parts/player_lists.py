"""Everyone in the room, by name, a page at a time."""

import unicodedata
from functools import lru_cache

from assets import palette
from protocol.board import Board
from table_display.screen.layout.parts import lists
from table_display.screen.layout.parts.lists import Column, chunks, listings, titled
from table_display.screen.layout.parts.people import Person
from table_display.screen.picture.blocks import START, aligned, row
from table_display.screen.picture.pieces import Block
from table_display.screen.picture.stage import LEAST_TEXT, Stage

_SEATED = (lists.NAME, Column("Table", palette.GOLD, "bold"), Column("Seat"))
_GAPS = {2: 76, 3: 14}
"""The gap, by how many lists go across. Given room, a seat is kept clear of the next list's name."""
_FIGURE_WIDTH = 80
_NAME_MARGINS = 30
_ROOMY_PITCH, _MOST_PITCH = 52, 84

_Entries = tuple[tuple[Person, tuple[str, ...]], ...]
"""Each entry has a person, and their cells for every other column."""


def who_sits_where(stage: Stage, board: Board, page: int, width: float, height: float) -> Block:
    entries = tuple(
        (Person(each.name, each.face), (str(table.id), str(each.seat)))
        for table in board.tables
        for each in table.seats
    )
    return _page(stage, _SEATED, entries, "Who sits where", "", page, width, height)


def who_is_here(
    stage: Stage, board: Board, title: str, aside: str, page: int, width: float, height: float
) -> Block:
    """Lists names with no seats, since a room of several tables draws for them when the game starts."""
    entries = tuple((Person(each.name, each.face), ()) for table in board.tables for each in table.seats)
    return _page(stage, (lists.NAME,), entries, title, aside, page, width, height)


def alphabetical(name: str) -> str:
    """A sort key that puts Émile with the Es."""
    return unicodedata.normalize("NFKD", name[:50]).casefold()


@lru_cache(maxsize=2)
def _page(
    stage: Stage,
    columns: tuple[Column, ...],
    entries: _Entries,
    title: str,
    aside: str,
    page: int,
    width: float,
    height: float,
) -> Block:
    """With several pages, which one it is takes the place of `aside`."""
    room = height - 2 * lists.PADDING - lists.TITLE_HEIGHT - lists.HEADINGS_HEIGHT * lists.is_headed(columns)
    most_rows = int(room // lists.LEAST_PITCH)
    across = (
        3 if len(entries) > 2 * (room // _ROOMY_PITCH) and _fit_three_across(stage, entries, width) else 2
    )
    page_count = -(-len(entries) // (across * most_rows)) or 1
    rows = -(-len(entries) // (across * page_count)) or 1
    pages = chunks(sorted(entries, key=lambda each: alphabetical(each[0].name)), across * rows) or [[]]
    shown = pages[page % len(pages)]

    has_faces = len(entries) <= lists.MOST_WITH_FACES
    cells: lists.Rows = [(who if has_faces else Person(who.name), *figures) for who, figures in shown]
    pitch = min(room / rows, _MOST_PITCH)
    parts = listings(stage, columns, chunks(cells, rows), _column_width(width, across), pitch)
    content = aligned(row(*parts, gap=_GAPS[across], align=START), width - 2 * lists.PADDING, START)
    if len(pages) > 1:
        letters = lists.span(shown[0][0].name, shown[-1][0].name)
        aside = f"{letters}  ·  page {page % len(pages) + 1} of {len(pages)}"
    return titled(stage, title, aside, content, width, height)


def _column_width(width: float, across: int) -> float:
    return (width - 2 * lists.PADDING + _GAPS[across]) / across - _GAPS[across]


def _fit_three_across(stage: Stage, entries: _Entries, width: float) -> bool:
    """One name in twenty may be cut short, rather than make everyone wait for half as many pages again."""
    room = _column_width(width, 3) - _NAME_MARGINS - _FIGURE_WIDTH * len(entries[0][1])
    longest = sorted((who.name for who, _ in entries), key=len, reverse=True)[len(entries) // 20 :][:10]
    return all(stage.width(name, LEAST_TEXT) <= room for name in longest)

"""Who sits where in the whole room, by name, a page at a time."""

import unicodedata
from functools import lru_cache

from assets import palette, text
from protocol.board import Board
from table_display.screen.layout import lists
from table_display.screen.layout.blocks import START, aligned, row
from table_display.screen.layout.lists import Column, chunks, listings, titled
from table_display.screen.layout.stage import LEAST_TEXT, Stage
from table_display.screen.picture import Block

_COLUMNS = (lists.NAME, Column("Table", palette.GOLD, "bold"), Column("Seat"))
_GAP = 14
_FIGURES_WIDTH = 190
_MOST_PITCH = 84

_Sitters = tuple[tuple[str, int, int], ...]


def directory(stage: Stage, board: Board, title: str, page: int, width: float, height: float) -> Block:
    sitters = tuple((each.name, table.id, each.seat) for table in board.tables for each in table.seats)
    return _page(stage, sitters, title, page, width, height)


def alphabetical(name: str) -> str:
    """Émile goes with the Es."""
    return unicodedata.normalize("NFKD", name[:50]).casefold()


@lru_cache(maxsize=2)
def _page(stage: Stage, sitters: _Sitters, title: str, page: int, width: float, height: float) -> Block:
    room = height - 2 * lists.PADDING - lists.TITLE_HEIGHT - lists.HEADINGS_HEIGHT
    most_rows = int(room // lists.LEAST_PITCH)
    across = 3 if len(sitters) > 2 * most_rows and _fit_three_across(stage, sitters, width) else 2
    page_count = -(-len(sitters) // (across * most_rows)) or 1
    rows = -(-len(sitters) // (across * page_count)) or 1
    pages = chunks(sorted(sitters, key=lambda each: alphabetical(each[0])), across * rows) or [[]]
    shown = pages[page % len(pages)]

    cells = [(text.readable(name, "A player"), str(table), str(seat)) for name, table, seat in shown]
    pitch = min(room / rows, _MOST_PITCH)
    parts = listings(stage, _COLUMNS, chunks(cells, rows), _column_width(width, across), pitch)
    content = aligned(row(*parts, gap=_GAP, align=START), width - 2 * lists.PADDING, START)
    aside = ""
    if len(pages) > 1:
        aside = f"{lists.span(shown[0][0], shown[-1][0])}  ·  page {page % len(pages) + 1} of {len(pages)}"
    return titled(stage, title, aside, content, width, height)


def _column_width(width: float, across: int) -> float:
    return (width - 2 * lists.PADDING + _GAP) / across - _GAP


def _fit_three_across(stage: Stage, sitters: _Sitters, width: float) -> bool:
    """One name in twenty may be cut short, rather than make everyone wait for half as many pages again."""
    longest = sorted((name for name, _, _ in sitters), key=len, reverse=True)[len(sitters) // 20 :][:10]
    return all(stage.width(name, LEAST_TEXT) <= _column_width(width, 3) - _FIGURES_WIDTH for name in longest)

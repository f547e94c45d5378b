"""Lists of any length, a page at a time, so that nothing is left out and no message is large.

A sheet shows the start of each of its lists. "ledger~notes~2" is the second page of the ledger's notes alone.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from protocol import requests as ask
from protocol.sheet import Row, Section, Sheet
from table_display.host.views.control import control
from table_display.host.views.wording import numbers
from table_display.night.state.night import Refused

Item = TypeVar("Item")

ROWS_A_PAGE = 50
_PAGE = re.compile(r"(?P<sheet>[^~]*)(?:~(?P<list>[a-z-]+)~(?P<number>[1-9][0-9]{0,8}))?")


class Listing(Struct, Generic[Item], frozen=True):
    """A section whose rows are made only for the page that is asked for."""

    key: str
    section: Section
    items: Sequence[Item]
    row: Callable[[Item], Row]


Part = Section | Listing[Any]
Contents = tuple[str, Iterable[Part]]
"""A sheet's title and its parts."""


def sheet_named_in(page: str) -> str:
    return page.partition("~")[0]


def paged(page: str, contents: Contents) -> Sheet:
    if not (found := _PAGE.fullmatch(page)):
        raise Refused("no_such_page")
    title, parts = contents
    if found["list"]:
        parts = [each for each in parts if isinstance(each, Listing) and each.key == found["list"]]
    number = int(found["number"] or 1)
    sections = [
        _page_of(each, found["sheet"], number) if isinstance(each, Listing) else each for each in parts
    ]
    return Sheet(page, title, sections or [Section("Nothing more")])


def _page_of(listing: Listing[Any], sheet: str, number: int) -> Section:
    end = number * ROWS_A_PAGE
    rows = [listing.row(item) for item in listing.items[end - ROWS_A_PAGE : end]]
    controls = listing.section.controls
    if (left := len(listing.items) - end) > 0:
        next_page = ask.Open(f"{sheet}~{listing.key}~{number + 1}")
        controls = [control(f"{numbers.number(left)} more", next_page), *controls]
    return replace(listing.section, rows=rows, controls=controls)

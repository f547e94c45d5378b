"""Hands and receipts as files."""

from collections import deque
from collections.abc import Iterator
from datetime import datetime

from protocol.replies import File
from table_display.host.archive import Archive
from table_display.host.memory.receipt import receipt_page
from table_display.night.state import Night, require
from table_display.night.story.chart import Chart
from table_display.night.story.notation import as_phh
from table_display.night.story.style import Style

# A file must fit in one message, and leave room for the views that follow it.
MOST_BYTES = 900_000
_NO_HANDS = "You have not finished a hand yet."


def exported(archive: Archive, night: Night, viewer: int | None = None) -> Iterator[str]:
    """Each hand as PHH: all of them as the room saw them, or one player's as their device did."""
    device = "" if viewer is None else night.players[viewer].device
    for heading, (played, record) in enumerate(archive.hands(night.id, viewer), 1):
        settings = night.games[record.game - 1].settings
        yield as_phh(heading, record.as_seen_by(device), settings, datetime.fromtimestamp(played))


def hands(archive: Archive, night: Night, viewer: int) -> File:
    kept: deque[bytes] = deque()
    size, preface = 0, ""
    for text in exported(archive, night, viewer):
        kept.append(text.encode())
        size += len(kept[-1])
        while size > MOST_BYTES:
            size -= len(kept.popleft())
            preface = "# Only the latest hands fit in one download.\n\n"
    require(kept, _NO_HANDS)
    name = _file_name(archive.began(night.id), "hands.phhs")
    return File(name, "application/toml", preface + b"".join(kept).decode())


def receipt(archive: Archive, night: Night, viewer: int) -> File:
    style, chart = Style(), Chart()
    for _, stored in archive.hands(night.id, viewer):
        record = stored.as_seen_by(night.players[viewer].device)
        chart.take(record)
        style.take(record, record.seat_of(viewer) or 0)
    began = archive.began(night.id)
    line = chart.line(viewer, is_still_seated=True) if style.dealt else []
    page = receipt_page(night, viewer, began, style, [chips or 0 for chips in line])
    return File(_file_name(began, "receipt.html"), "text/html", page)


def _file_name(began: float, what: str) -> str:
    return f"cardroom-{datetime.fromtimestamp(began):%Y-%m-%d}-{what}"

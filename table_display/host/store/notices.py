"""The lasting list of what was announced. A night itself keeps a notice only while it is on the screen."""

import sqlite3
from collections.abc import Iterable

import msgspec

from table_display.night.state.night import Night
from table_display.night.state.table import Notice, Table

LESSON = 0
"""It stands for the game of a notice in a lesson, since the real game takes the lesson's number."""


def append(
    db: sqlite3.Connection, before: Night | None, night: Night, tables: Iterable[int], wall_time: float
) -> int:
    """Writes the room's new notices and those of these tables. Returns how many there were."""
    new: list[tuple[int | None, Notice]] = [(None, each) for each in _added(before, night)]
    for number in tables:
        was = before.tables.get(number) if before else None
        new += [(number, each) for each in _added(was, night.tables[number])]
    game = LESSON if night.game.is_lesson else night.game.number
    for table, notice in new:
        db.execute(
            "INSERT INTO notices (night, game, table_id, announced, fact) VALUES (?, ?, ?, ?, ?)",
            (night.id, game, table, wall_time, msgspec.json.encode(notice.fact).decode()),
        )
    return len(new)


def last_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM notices").fetchone()[0])


def _added(before: Night | Table | None, after: Night | Table) -> list[Notice]:
    """Notices are told apart by identity, since the same fact can be announced twice in one millisecond."""
    if before and after.notices is before.notices:
        return []
    known = set(map(id, before.notices if before else ()))
    return [notice for notice in after.notices if id(notice) not in known]

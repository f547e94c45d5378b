"""Reading what is stored. It is safe beside a running host."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from table_display.host import schema
from table_display.host.errors import CannotHost
from table_display.night.game import Game
from table_display.night.state import Night, Player
from table_display.night.table import Table

Row = TypeVar("Row")


class StoredNight(msgspec.Struct, frozen=True):
    night: Night
    saved: float
    """Unix time."""


class Archive:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def latest(self) -> StoredNight | None:
        return next(self.nights(), None)

    def nights(self) -> Iterator[StoredNight]:
        """The latest first."""
        for row in self._db.execute("SELECT id, saved, body FROM nights ORDER BY id DESC"):
            yield self._night(*row)

    def _night(self, number: int, saved: float, body: str) -> StoredNight:
        night = replace(
            msgspec.json.decode(body, type=Night),
            games=tuple(self._rows("games", number, Game).values()),
            players=self._rows("players", number, Player),
            tables=self._rows("tables", number, Table),
        )
        if not night.games or not night.tables:
            raise sqlite3.DatabaseError("a night has no game")
        seated = {seat.player for table in night.tables.values() for seat in table.seats.values()}
        if seated - night.players.keys() or any(
            each.table not in night.tables for each in night.players.values()
        ):
            raise sqlite3.DatabaseError("a night's players and tables disagree")
        return StoredNight(night, msgspec.convert(saved, float))

    def _rows(self, table: str, night: int, kind: type[Row]) -> dict[int, Row]:
        rows = self._db.execute(f"SELECT id, body FROM {table} WHERE night = ? ORDER BY id", (night,))
        return {number: msgspec.json.decode(body, type=kind) for number, body in rows}


@contextmanager
def reading(folder: Path) -> Iterator[Archive | None]:
    """One consistent look at the folder's data file; None if nothing is stored there."""
    path = folder / schema.FILE_NAME
    if schema.is_blank(path):
        yield None
        return
    try:
        with closing(schema.read_only(path)) as db:
            db.execute("BEGIN")
            schema.check_sound(db)
            yield Archive(db)
    except (sqlite3.Error, msgspec.DecodeError) as error:
        raise schema.damaged(path, error) from error


def latest_played(folder: Path) -> Night:
    """Opening a lobby and closing it again does not hide the night before."""
    with reading(folder) as stored:
        nights = (each.night for each in stored.nights()) if stored else ()
        if night := next((night for night in nights if night.games[0].phase != "lobby"), None):
            return night
    raise CannotHost(f"No game is stored in {folder}: play one, or name the right folder with --data-dir.")

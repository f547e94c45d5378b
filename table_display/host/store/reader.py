"""Reading what is stored. Reading is safe beside a running host."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec
from msgspec.structs import replace

from table_display.facts import Fact
from table_display.host.errors import CannotHost
from table_display.host.store import schema
from table_display.host.store.ballot_kinds import decode_night
from table_display.night.state.game import Game
from table_display.night.state.night import Night
from table_display.night.state.player import Player
from table_display.night.state.table import Table
from table_display.night.stats.hand_record import HandRecord
from table_display.night.stats.results import Results
from table_display.night.stats.season import Arrangement, PastNight, Seasons, WornFace

Row = TypeVar("Row")

_DEALT_TO = "EXISTS (SELECT 1 FROM json_each(players) WHERE value = :player)"
_LARGEST_ID = 2**63 - 1


class StoredNight(msgspec.Struct, frozen=True):
    night: Night
    saved: float
    """Unix time."""


class StoredHand(msgspec.Struct, frozen=True):
    id: int
    played: float
    """Unix time."""
    record: HandRecord
    """The record holds every card, hidden ones too."""

    @property
    def started(self) -> datetime:
        """When it was dealt, in this computer's time zone. Of a format-1 hand, only its end is known."""
        return datetime.fromtimestamp(self.record.began or self.played, _named_zone())


class StoredNotice(msgspec.Struct, frozen=True):
    id: int
    announced: float
    """Unix time."""
    table: int | None
    """None if it was for the whole room."""
    fact: Fact
    game: int


class StoreReader:
    def __init__(self, db: sqlite3.Connection, before_each_hand: Callable[[], object] = lambda: None) -> None:
        self._before_each_hand = before_each_hand
        self._db = db

    def latest(self) -> StoredNight | None:
        return next(self.nights(), None)

    def nights(self) -> Iterator[StoredNight]:
        """The latest first."""
        for row in self._db.execute("SELECT id, saved, body FROM nights ORDER BY id DESC"):
            yield self._night(*row)

    def played(self) -> Iterator[Night]:
        """The latest first. A lobby or a lesson by itself does not make a night."""
        return (each.night for each in self.nights() if each.night.games[0].is_played)

    def night(self, number: int) -> Night | None:
        row = self._by_id("SELECT id, saved, body FROM nights WHERE id = ?", number)
        return self._night(*row).night if row else None

    def chosen(self, number: int | None) -> Night:
        """The night that --night names, or else the latest to be played, or else the latest lobby."""
        if number is None:
            return next(self.played(), None) or next(self.nights()).night
        if (night := self.night(number)) is None:
            raise CannotHost(f"There is no night {number}: cardroom nights lists them.")
        return night

    def began(self, night: int) -> float:
        """Unix time."""
        return float(self._db.execute("SELECT began FROM nights WHERE id = ?", (night,)).fetchone()[0])

    def hand_count(self, night: int) -> int:
        return int(self._db.execute("SELECT count(*) FROM hands WHERE night = ?", (night,)).fetchone()[0])

    def hands(self, night: int, player: int | None = None, after: int = 0) -> Iterator[StoredHand]:
        """All of a night's, or one player's, in order. `after` is an id."""
        rows = self._db.execute(
            "SELECT id, played, body FROM hands WHERE night = :night AND id > :after"
            f" AND (:player IS NULL OR {_DEALT_TO}) ORDER BY id",
            {"night": night, "player": player, "after": after},
        )
        for number, played, body in rows:
            self._before_each_hand()
            yield StoredHand(number, played, _hand(body))

    def tables_dealt_at(self, night: int) -> list[int]:
        """Includes tables that have since closed."""
        query = "SELECT DISTINCT table_id FROM hands WHERE night = ? ORDER BY table_id"
        return [table for (table,) in self._db.execute(query, (night,))]

    def latest_hands(
        self, night: int, table: int, player: int | None, before: int, most: int
    ) -> dict[int, HandRecord]:
        """By id, latest first: those at that table or dealt to that player. `before` is an id, or 0."""
        rows = self._db.execute(
            "SELECT id, body FROM hands WHERE night = :night AND id < :before"
            f" AND (table_id = :table OR {_DEALT_TO}) ORDER BY id DESC LIMIT :most",
            {"night": night, "table": table, "player": player, "before": before or _LARGEST_ID, "most": most},
        )
        return {number: _hand(body) for number, body in rows}

    def hand(self, night: int, number: int) -> HandRecord | None:
        row = self._by_id("SELECT night, body FROM hands WHERE id = ?", number)
        return _hand(row[1]) if row and row[0] == night else None

    def latest_notices(self, night: int, before: int, most: int) -> list[StoredNotice]:
        """The latest first. `before` is an id, or 0."""
        rows = self._db.execute(
            "SELECT id, announced, table_id, fact, game FROM notices WHERE night = ? AND id < ?"
            " ORDER BY id DESC LIMIT ?",
            (night, before or _LARGEST_ID, most),
        )
        return [
            StoredNotice(number, when, table, msgspec.json.decode(fact, type=Fact), game)
            for number, when, table, fact, game in rows
        ]

    def seasons(self) -> Seasons:
        (body,) = self._db.execute("SELECT body FROM season").fetchone() or ("{}",)
        arrangement = msgspec.json.decode(body, type=Arrangement)
        rows = self._db.execute(
            "SELECT id, began, results.body FROM results JOIN nights ON id = night ORDER BY night"
        )
        nights = [
            PastNight(night, began, msgspec.json.decode(body, type=Results).disowning(arrangement.disowned))
            for night, began, body in rows
        ]
        faces = [WornFace(*row) for row in self._db.execute("SELECT person, face, chosen FROM faces")]
        return Seasons(nights, arrangement, faces)

    def photos(self, faces: list[str]) -> dict[str, bytes]:
        query = "SELECT face, png FROM photos WHERE face IN (SELECT value FROM json_each(?))"
        return dict(self._db.execute(query, (msgspec.json.encode(faces).decode(),)))

    def person_with(self, device: str) -> int | None:
        row = self._db.execute("SELECT person FROM devices WHERE device = ?", (device,)).fetchone()
        return int(row[0]) if row else None

    def former_devices(self) -> dict[str, str]:
        """What each device was on the night before it got its present token."""
        return dict(self._db.execute("SELECT device, former FROM former_devices"))

    def copy_to(self, db: sqlite3.Connection) -> None:
        self._db.backup(db)

    def _by_id(self, query: str, number: int) -> Any:
        return self._db.execute(query, (number,)).fetchone() if 0 < number <= _LARGEST_ID else None

    def _night(self, number: int, saved: float, body: str) -> StoredNight:
        night = replace(
            decode_night(body),
            games=tuple(self._rows("games", number, Game).values()),
            players=self._rows("players", number, Player),
            tables=self._rows("tables", number, Table),
        )
        if not night.games or not night.tables:
            raise sqlite3.DatabaseError("a night has no game")
        seated = {seat.player for table in night.tables.values() for seat in table.seats.values()}
        used = {each.table for each in night.players.values()}
        if seated - night.players.keys() or used - night.tables.keys():
            raise sqlite3.DatabaseError("a night's players and tables disagree")
        return StoredNight(night, msgspec.convert(saved, float))

    def _rows(self, table: str, night: int, kind: type[Row]) -> dict[int, Row]:
        rows = self._db.execute(f"SELECT id, body FROM {table} WHERE night = ? ORDER BY id", (night,))
        return {number: msgspec.json.decode(body, type=kind) for number, body in rows}


def _hand(body: str) -> HandRecord:
    return msgspec.json.decode(body, type=HandRecord)


@contextmanager
def reading_unchecked(
    folder: Path, before_each_hand: Callable[[], object] = lambda: None
) -> Iterator[StoreReader]:
    """One consistent look, for the host that has already checked the file."""
    with closing(schema.read_only(folder / schema.FILE_NAME)) as db:
        db.execute("BEGIN")
        yield StoreReader(db, before_each_hand)


@contextmanager
def reading(folder: Path) -> Iterator[StoreReader | None]:
    """One consistent look at the folder's data file; None if nothing is stored there."""
    path = folder / schema.FILE_NAME
    if schema.is_blank(path):
        yield None
        return
    try:
        with closing(schema.read_only(path)) as db:
            db.execute("BEGIN")
            schema.check_sound(db)
            yield StoreReader(db)
    except (sqlite3.Error, msgspec.DecodeError) as error:
        raise schema.unreadable(path, error) from error


@contextmanager
def reading_played(folder: Path, *, or_lobby: bool = False) -> Iterator[StoreReader]:
    """As `reading`, for a command that has nothing to say of a folder with no game in it."""
    with reading(folder) as stored:
        if stored and next(stored.nights() if or_lobby else stored.played(), None):
            yield stored
            return
    raise CannotHost(f"No game is stored in {folder}: play one, or name the right folder with --data-dir.")


def _named_zone() -> tzinfo:
    """A time is given in UTC if this computer's zone has no name by which a reader could look it up."""
    # Only exports need this, so the host does not wait for it to load.
    import tzlocal

    try:
        return ZoneInfo(tzlocal.get_localzone_name() or "UTC")
    except (ZoneInfoNotFoundError, ValueError):
        return UTC

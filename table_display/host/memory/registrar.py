"""Keeping the season: reading it afresh when it changes, knowing who is back, and the organiser's say."""

import asyncio
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from protocol import requests as ask
from protocol.sheet import Sheet
from table_display.host import tokens
from table_display.host.archive import Archive
from table_display.host.memory import standings
from table_display.host.memory.errands import Errands
from table_display.host.store import NotSaved, Store
from table_display.night.state import Refused
from table_display.night.story import arranging
from table_display.night.story.season import Annals, Arrangement, Season

if TYPE_CHECKING:
    from table_display.host.room import Room

SEASON_REQUESTS = ask.RenamePerson, ask.MergePeople, ask.SeparatePerson, ask.CountNight, ask.NewSeason


class _Book(Struct, frozen=True):
    annals: Annals
    season: Season


def _read(archive: Archive) -> _Book:
    annals = archive.annals()
    # Worked out here, on the worker, rather than at the first arrival.
    _ = annals.answering_to
    return _Book(annals, annals.season(annals.arrangement.season))


class Registrar:
    def __init__(self, room: "Room", store: Store, errands: Errands) -> None:
        self._room = room
        self._store = store
        self._errands = errands
        self._edition: int | None = None
        self._reading: asyncio.Task[_Book | None] | None = None

    def attend(self) -> asyncio.Task[_Book | None]:
        if self._reading is None or self._edition != self._store.season_edition:
            edition = self._edition = self._store.season_edition
            self._reading = self._errands.for_room(_read, lambda book: self._show(edition, book))
        return self._reading

    async def _show(self, edition: int, book: _Book) -> None:
        audience, season = self._room.audience, standings.for_lobby(book.season)
        has_season = bool(book.annals.nights)
        shown = replace(audience.memories, season=season, has_season=has_season)
        if edition == self._edition and shown != audience.memories:
            audience.memories = shown
            if self._room.night.game.phase != "playing":
                self._room.show(audience.everyone())

    async def _book(self) -> _Book:
        if (book := await self.attend()) is None:
            raise Refused("The host could not read the season from its data file.")
        return book

    async def acquaintance(self, former_token: str | None) -> tuple[Annals, int | None]:
        """The season, and the person who last used this token. An unreadable season keeps nobody out."""
        try:
            annals = (await self._book()).annals
            if not former_token:
                return annals, None
            device = tokens.device_of(former_token)
            return annals, await self._errands.read(lambda archive: archive.person_with(device))
        except Refused:
            return Annals([], Arrangement()), None

    async def sheet(self, viewer: int) -> Sheet:
        book = await self._book()
        return standings.sheet(book.annals, book.season, viewer in self._room.night.in_charge())

    async def arrange(self, request: ask.Request, by: int | None) -> None:
        arrangement, news = _arranged((await self._book()).annals, request)
        try:
            await self._store.arrange(arrangement)
        except NotSaved as error:
            raise Refused(f"The host cannot save the season ({error}).", "not_saved") from error
        await self._room.apply(lambda night: night.announcing(f"{night.name_of(by)} {news}"))


def _arranged(annals: Annals, request: ask.Request) -> arranging.Arranged:
    match request:
        case ask.RenamePerson(values):
            return arranging.rename(annals, values.get("person", ""), values.get("name", ""))
        case ask.MergePeople(values):
            return arranging.merge(annals, values.get("person", ""), values.get("into", ""))
        case ask.SeparatePerson(person):
            return arranging.separate(annals, person)
        case ask.CountNight(night, counts):
            return arranging.count(annals, night, counts)
        case _:
            assert isinstance(request, ask.NewSeason)
            return arranging.begin(annals, request.season)

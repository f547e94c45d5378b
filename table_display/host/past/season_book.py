"""Keeping the season: reading it afresh when it changes, knowing who is back, and the organiser's say."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from protocol.sheet import Sheet
from table_display.host import tokens
from table_display.host.broadcast import Broadcast
from table_display.host.engine import Engine
from table_display.host.past.background_reads import BackgroundReads
from table_display.host.past.cached_read import CachedRead
from table_display.host.store.reader import StoreReader
from table_display.host.store.writer import NotSaved, Store
from table_display.host.views.room import standings
from table_display.host.views.sheets import photos, season_sheets
from table_display.host.views.sheets.paging import paged, sheet_named_in
from table_display.night.people import regulars
from table_display.night.state.night import Night, Refused
from table_display.night.stats import season_edits
from table_display.night.stats.season import Arrangement, Season, Seasons


class _Book(Struct, frozen=True):
    seasons: Seasons
    season: Season
    people: dict[str, int | None]
    """Who last used each device that is still to be recognised."""


def _read(stored: StoreReader, *, shows_money: bool, formers: dict[str, str]) -> _Book:
    seasons = stored.seasons()
    # The index of names is built here, on the worker, rather than at the first arrival.
    _ = seasons.answering_to, seasons.regulars_faces
    season = seasons.season(seasons.arrangement.season)
    people = {device: stored.person_with(former) for device, former in formers.items()}
    return _Book(seasons, season if shows_money else season.without_money(), people)


class SeasonBook:
    def __init__(self, engine: Engine, broadcast: Broadcast, store: Store, reads: BackgroundReads) -> None:
        self._engine = engine
        self._broadcast = broadcast
        self._store = store
        self._reads = reads
        self._reading = CachedRead(reads, engine.clock, self._show)
        self.regulars_faces: frozenset[str] = frozenset()
        self._could_not_look = False
        """Whether the season could not be read for the latest arrival."""
        self._unrecognised: dict[str, str] = {}
        """Each device that arrived while the season could not be read, and what it was before."""

    def keep_current(self) -> None:
        self._reading.keep_current(self._edition, self._read)

    @property
    def _edition(self) -> tuple[object, ...]:
        """An arrival who could not be looked up calls for another reading."""
        return self._store.season_edition, *self._unrecognised

    @property
    def _read(self) -> Callable[[StoreReader], _Book]:
        # A kiosk's next party are strangers to the last.
        shows_money = not self._broadcast.computer.is_kiosk
        return partial(_read, shows_money=shows_money, formers=dict(self._unrecognised))

    def _show(self, book: _Book) -> None:
        past, shown = self._broadcast.past, (standings.for_lobby(book.season), bool(book.seasons.nights))
        past.attendance.follow(book.seasons.arrangement)
        self.regulars_faces = book.seasons.regulars_faces
        if shown != (past.season, past.has_season):
            past.season, past.has_season = shown
            if self._engine.night.game.phase != "playing":
                self._broadcast.show(self._broadcast.everyone())
        if book.people:
            self._engine.post(partial(self._recognise_late, book))

    async def _recognise_late(self, book: _Book) -> None:
        late = [device for device in book.people if self._unrecognised.pop(device, None) is not None]

        def recognise(night: Night) -> Night:
            strangers = {player.device for player in night.players.values() if player.regular is None}
            for device in filter(strangers.__contains__, late):
                night = regulars.recognise(night, device, book.seasons, book.people[device])
            return night

        await self._engine.apply_once_disk_works(recognise)

    async def _book(self) -> _Book:
        return await self._reading.result(self._edition, self._read)

    async def seasons(self) -> Seasons:
        return (await self._book()).seasons

    async def look_up(self, former_token: str | None) -> tuple[Seasons, int | None]:
        """The season, and the person who last used this token. An unreadable season keeps nobody out."""
        self._could_not_look = False
        try:
            seasons = await self.seasons()
            if not former_token:
                return seasons, None
            device = tokens.device_of(former_token)
            return seasons, await self._reads.read(lambda stored: stored.person_with(device))
        except Refused:
            self._could_not_look = True
            return Seasons([], Arrangement()), None

    def note_arrival(self, device: str, former: str) -> None:
        """Whoever could not be looked up is recognised as soon as the season can be read."""
        if self._could_not_look:
            self._unrecognised[device] = former

    async def sheet(self, page: str, viewer: int) -> Sheet:
        book, in_charge = await self._book(), viewer in self._engine.night.in_charge()
        return paged(page, season_sheets.contents(book.seasons, book.season, sheet_named_in(page), in_charge))

    async def photos_sheet(self, page: str, viewer: int) -> Sheet:
        return paged(page, photos.contents(self._engine.night, await self.seasons(), viewer))

    async def arrange(self, by: int | None, edit: Callable[[Seasons], season_edits.Arranged]) -> None:
        arrangement, news = edit(await self.seasons())
        try:
            await self._store.arrange(arrangement)
        except NotSaved as error:
            raise Refused("season_not_saved", "not_saved", reason=str(error)) from error
        self._broadcast.past.attendance.follow(arrangement)
        actor = self._engine.night.actor(by)
        await self._engine.apply_once_disk_works(
            lambda night: night.announcing(news.kind, by=actor, **dict(news.details))
        )

"""Nights before tonight: who may open which, their sheets, and marking their payments."""

import logging
import re
from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from protocol import requests as ask
from protocol.sheet import Sheet
from table_display.host.broadcast import Broadcast
from table_display.host.engine import Engine
from table_display.host.export import downloads
from table_display.host.past.background_reads import BackgroundReads
from table_display.host.past.cached_read import CachedRead
from table_display.host.store.reader import StoreReader
from table_display.host.store.writer import NotSaved, Store
from table_display.host.views.padding import Padded, for_reader
from table_display.host.views.room.reel import Reel, reel_of
from table_display.host.views.room.summary import LastGame
from table_display.host.views.sheets import past_sheets, receipt
from table_display.host.views.sheets.paging import paged, sheet_named_in
from table_display.host.views.sheets.reader import Reader
from table_display.night.money import payment_marks
from table_display.night.state.night import Night, Refused
from table_display.night.stats.attendance import Attendance, AttendanceIndex, PlayerPast, attendances

_PAGE = re.compile(r"night/(?P<night>[0-9]{1,15})(?:/(?P<rest>.+))?")

_log = logging.getLogger(__name__)


class _Found(Struct, frozen=True):
    attended: list[Attendance]
    former_devices: dict[str, str]
    last_game: LastGame | None


def _read(stored: StoreReader, tonight: int) -> _Found:
    nights = (night for night in stored.played() if night.id < tonight)
    attended: list[Attendance] = []
    last_game = None
    for night in nights:
        began = stored.began(night.id)
        attended += attendances(night, began)
        played = [game for game in night.games if game.is_played]
        if played and last_game is None:
            last_game = LastGame(played[-1].next_settings, began)
    return _Found(attended, stored.former_devices(), last_game)


def _stored(stored: StoreReader, number: int) -> Night:
    if (night := stored.night(number)) is None:
        raise Refused("night_not_stored")
    return night


class EarlierNights:
    def __init__(self, engine: Engine, broadcast: Broadcast, store: Store, reads: BackgroundReads) -> None:
        self._engine = engine
        self._broadcast = broadcast
        self._store = store
        self._reads = reads
        self._index = broadcast.past.attendance = AttendanceIndex(by_device=broadcast.computer.is_kiosk)
        self._reading = CachedRead(reads, engine.clock, self._adopt)
        self._latest_reel: tuple[int, Reel] | None = None
        """A night's id and reel. Making one takes the odds of every all-in, and friends ask for the same."""

    def keep_current(self) -> None:
        tonight = self._engine.night.id
        self._reading.keep_current(tonight, partial(_read, tonight=tonight))

    def _adopt(self, found: _Found) -> None:
        self._index.note(found.attended)
        self._index.link(found.former_devices)
        # A kiosk's next party are strangers to the last.
        last_game = self._broadcast.past.last_game = (
            None if self._broadcast.computer.is_kiosk else found.last_game
        )
        players, choosers = self._engine.night.players, self._engine.night.in_charge() if last_game else ()
        self._broadcast.show(
            client
            for client in self._broadcast.everyone()
            if client.player is not None
            and (client.player in choosers or self._index.record_of(players[client.player]).nights)
        )

    async def link(self, device: str, former: str) -> None:
        """Note that `device` was `former` on an earlier night."""
        self._index.link({device: former})
        if self._broadcast.computer.is_kiosk:
            # Their first view was made before the device was known.
            self._broadcast.show(client for client in self._broadcast.everyone() if client.device == device)
        try:
            await self._store.link_devices(device, former)
        except NotSaved as error:
            _log.error("A returning device could not be noted: %s.", error)

    async def _record_of(self, viewer: int) -> PlayerPast:
        tonight = self._engine.night
        await self._reading.result(tonight.id, partial(_read, tonight=tonight.id))
        return self._index.record_of(tonight.players[viewer])

    async def _attendance(self, viewer: int | None, night: int) -> list[Attendance]:
        """The viewer's own comes first. There are more if that night's players have since been merged."""
        nights = [] if viewer is None else (await self._record_of(viewer)).nights
        if viewer is None or not (found := [each for each in nights if each.night == night]):
            raise Refused("did_not_play_that_night")
        return sorted(found, key=lambda each: each.person != self._engine.night.players[viewer].person)

    async def _reader(self, viewer: int, number: int) -> Callable[[StoreReader], Reader]:
        """Who the viewer was is settled here, in the queue. The night itself is read on a worker."""
        attendance, *_ = await self._attendance(viewer, number)
        in_charge = attendance.was_in_charge or viewer in self._engine.night.in_charge()
        devices = self._index.devices_of(self._engine.night.players[viewer])
        if attendance.device in devices:
            devices.update(attendance.card_devices)
        own, *others = sorted(devices)

        def read(stored: StoreReader) -> Reader:
            night = _stored(stored, number)
            player = replace(night.players[attendance.player], device=own, inherited_devices=tuple(others))
            return Reader(night, player, in_charge, is_past=True)

        return read

    async def overview(self, page: str, viewer: int) -> Sheet:
        """The "nights" or "unpaid" sheet."""
        record = await self._record_of(viewer)
        is_unpaid = sheet_named_in(page) == "unpaid"
        return paged(page, past_sheets.unpaid(record) if is_unpaid else past_sheets.nights(record))

    async def sheet(self, page: str, viewer: int) -> Callable[[StoreReader], Padded]:
        if not (found := _PAGE.fullmatch(sheet_named_in(page))):
            raise Refused("no_such_page")
        reader_from, rest = await self._reader(viewer, int(found["night"])), found["rest"] or ""

        def read(stored: StoreReader) -> Padded:
            reader = reader_from(stored)
            if rest == "receipt":
                return for_reader(partial(receipt.sheet, stored, page=page), reader)
            if rest == "reel":
                return Padded(paged(page, past_sheets.reel(reader.night, self._reel(stored, reader.night))))
            return for_reader(lambda each: paged(page, past_sheets.contents(stored, each, rest)), reader)

        return read

    def _reel(self, stored: StoreReader, night: Night) -> Reel:
        if self._latest_reel is None or self._latest_reel[0] != night.id:
            self._latest_reel = night.id, reel_of(stored, night)
        return self._latest_reel[1]

    async def file(self, request: ask.Download, night: int, viewer: int) -> Callable[[StoreReader], Padded]:
        reader_from = await self._reader(viewer, night)
        return lambda stored: downloads.file(stored, reader_from(stored), request)

    async def mark(
        self,
        request: ask.MarkPayments | ask.Unsettle,
        viewer: int | None,
        change: Callable[[Night, int, payment_marks.Authority], Night],
    ) -> None:
        """The change goes in that night's ledger. Tonight's room, which may be other people, is not told."""
        attended = await self._attendance(viewer, request.night)
        night = await self._reads.read(partial(_stored, number=request.night))
        payees = (
            {payee for _, payee, _ in request.payments}
            if isinstance(request, ask.MarkPayments)
            else {each.payee for each in night.transfers if each.id == request.payment}
        )
        by = min(attended, key=lambda each: each.player not in payees)
        authority = payment_marks.past_authority(by.was_in_charge or viewer in self._engine.night.in_charge())
        night = change(night, by.player, authority)
        try:
            await self._store.amend(night)
        except NotSaved as error:
            raise Refused("past_night_not_saved", "not_saved", reason=str(error)) from error
        self._index.note(attendances(night, by.began))
        self._broadcast.past.edition += 1
        self._broadcast.show(self._broadcast.everyone())

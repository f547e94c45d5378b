"""The room's one way to the past: it answers requests about it, and keeps what views show of it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from protocol import requests as ask
from protocol.replies import Reply
from protocol.sheet import Sheet
from table_display.host.archive import Archive
from table_display.host.guest import Guest
from table_display.host.memory import downloads, films, history
from table_display.host.memory.closing import Closing
from table_display.host.memory.errands import Errands, Job
from table_display.host.memory.registrar import SEASON_REQUESTS, Registrar
from table_display.host.opening import cut_short
from table_display.host.sheets.ledger import earlier_money
from table_display.host.store import Store
from table_display.host.views.memories import Film
from table_display.night import organiser, replays
from table_display.night.state import require

if TYPE_CHECKING:
    from table_display.host.room import Room


class MemoryDesk:
    def __init__(self, room: "Room", store: Store, post: Callable[[Job], None]) -> None:
        self._room = room
        self.errands = Errands(store.folder, post)
        self.registrar = Registrar(room, store, self.errands)
        self._closing = Closing(room, self.errands)
        # A kiosk's next night is another party's, and it holds a settlement until that is dismissed.
        if not room.venue.is_kiosk:
            unsettled = cut_short(store.latest, room.night, room.clock.wall())
            room.audience.memories = replace(room.audience.memories, unsettled=unsettled)

    def attend(self) -> None:
        """Start whatever reading the night now calls for."""
        self.registrar.attend()
        self._closing.attend()

    async def serve(self, guest: Guest, request: ask.Request) -> bool:
        """False if the request is not about the past."""
        night, viewer = self._room.night, guest.player
        if isinstance(request, (ask.Replay, *SEASON_REQUESTS)):
            require(organiser.is_in_charge(night, viewer), "Only the organiser can do that.")
        match request:
            case ask.Replay(hand):
                read = partial(films.of_stored_hand, night=night, hand=hand)
                self.errands.for_guest(guest, read, partial(self._replay, guest, night.id, hand))
            case _ if isinstance(request, SEASON_REQUESTS):
                await self.registrar.arrange(request, viewer)
            case _ if viewer is None:
                return False
            case ask.Open("season"):
                guest.send(await self.registrar.sheet(viewer))
            case ask.Open("unsettled") if unsettled := self._room.audience.memories.unsettled:
                guest.send(Sheet("unsettled", *earlier_money(unsettled)))
            case ask.Open(page) if page.partition("/")[0] == "history":
                self._send(guest, partial(history.sheet, night=night, page=page, viewer=viewer))
            case ask.Download(what):
                make = downloads.hands if what == "hands" else downloads.receipt
                self._send(guest, partial(make, night=night, viewer=viewer))
            case ask.Answer():
                return self._closing.take_answer(guest, viewer, request)
            case _:
                return False
        return True

    def _send(self, guest: Guest, read: Callable[[Archive], Reply]) -> None:
        async def send(reply: Reply) -> None:
            guest.send(reply)

        self.errands.for_guest(guest, read, send)

    async def _replay(self, guest: Guest, night_id: int, hand: int, film: Film) -> None:
        night, audience = self._room.night, self._room.audience
        is_in_charge = night.id == night_id and organiser.is_in_charge(night, guest.player)
        require(is_in_charge, "Only the organiser can do that.")
        require(night.replay is None, "End the other replay first.", "stale")
        audience.memories = replace(audience.memories, films={hand: film})
        name = film.title.removeprefix(films.REPLAY_OF)
        await self._room.apply(
            partial(replays.ask, by=guest.player, hand=hand, name=name, steps=len(film.frames))
        )

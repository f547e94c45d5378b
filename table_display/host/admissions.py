"""A connection's coming and going: joining, returning, claiming a seat, and dropping out."""

from contextlib import AbstractContextManager
from functools import partial
from random import Random
from typing import Protocol

from protocol.replies import Claiming
from protocol.requests import VERSION, Hello
from table_display.host import tokens
from table_display.host.audience import MOST_SCREENS, Audience
from table_display.host.clock import Clock
from table_display.host.companions import Companions
from table_display.host.door import Door
from table_display.host.guest import RETYPE_MS, Guest
from table_display.host.memory.desk import MemoryDesk
from table_display.night import claims, lobby, polls, presence, regulars
from table_display.night.decide import Command
from table_display.night.state import Night, Poll, Refused, require


class _Room(Protocol):
    night: Night
    clock: Clock
    audience: Audience
    memory: MemoryDesk

    async def apply(self, command: Command) -> None: ...

    async def insist(self, command: Command) -> None: ...

    def show(self, guests: list[Guest]) -> None: ...

    def changing_screens(self) -> AbstractContextManager[None]: ...


class Admissions:
    def __init__(self, room: _Room, chance: Random, key: str) -> None:
        self.has_had_players = False
        self._room = room
        self._chance = chance
        self._door = Door(key)
        self.companions = Companions(chance)
        self._waiting: list[Guest] = []
        """Those whose token will speak for a player if the change in hand, or their claim, goes through."""

    async def greet(self, guest: Guest, hello: Hello) -> None:
        room = self._room
        require(
            not guest.is_admitted and guest not in self._waiting, "This connection has already said hello."
        )
        if guest.is_closed:
            return
        guest.hello_by_ms = room.clock.now_ms() + RETYPE_MS
        guest.heartbeat = hello.heartbeat
        if self._greet_companion(guest, hello):
            return
        player = self._door.check(room.night, hello, guest.link.address, room.clock.now_ms())
        if hello.role == "screen":
            self._greet_screen(guest, hello)
        elif player and hello.token:
            self._wait(guest, hello.token)
            await room.insist(partial(presence.connect, player=player.id))
        else:
            await self._greet_newcomer(guest, hello)

    def _greet_companion(self, guest: Guest, hello: Hello) -> bool:
        room, player, token = self._room, None, hello.token
        if hello.version != VERSION or hello.role != "player":
            return False
        if hello.ticket is not None:
            redeemed = self.companions.redeem(room.night, hello.ticket, room.clock.now_ms())
            require(redeemed, "That link has run out. Open it again from the laptop.", "unknown_token")
            player, token = redeemed or (None, None)
        elif token:
            player = self.companions.holder_of(room.night, token)
        if player:
            guest.player, guest.device, guest.is_companion = player.id, player.device, True
            room.audience.admit(guest, token)
            room.show([guest])
        return player is not None

    def _greet_screen(self, guest: Guest, hello: Hello) -> None:
        room = self._room
        table = min(room.night.tables) if hello.table is None else hello.table
        guest.has_key = self._door.has_key(hello)
        require(
            guest.has_key or len(room.audience.screens) < MOST_SCREENS,
            "There are too many screens.",
            "room_full",
        )
        guest.screen, guest.is_pinned, guest.wants_board = table, hello.table is not None, hello.board
        with room.changing_screens():
            room.audience.admit(guest, None)
            room.show([guest])
        room.audience.send_board(room.night)

    async def _greet_newcomer(self, guest: Guest, hello: Hello) -> None:
        room = self._room
        name = hello.name or ""
        annals, former = await room.memory.registrar.acquaintance(hello.former_token)
        self._wait(guest, tokens.new_token(self._chance))

        def enter(night: Night) -> Night:
            if hello.claim:
                return claims.claim(night, name, guest.device)
            return regulars.recognise(lobby.join(night, name, guest.device), guest.device, annals, former)

        try:
            await room.apply(enter)
        except Refused:
            self._waiting.remove(guest)
            raise
        if poll := _claim_by(room.night, guest):
            guest.hello_by_ms = None
            asked = "the device that has the seat" if poll.kind == "handover" else "the table"
            guest.send(Claiming(f"Asking {asked}", max(0, poll.until_ms - room.clock.now_ms())))

    def _wait(self, guest: Guest, token: str) -> None:
        guest.token, guest.device = token, tokens.device_of(token)
        self._waiting.append(guest)

    def settle(self, night: Night) -> list[Guest]:
        """Welcome and return those whose token this night knows. Refuse those whose claim has fallen."""
        welcomed = []
        now_ms = self._room.clock.now_ms()
        for guest in [guest for guest in self._waiting if not _claim_by(night, guest)]:
            self._waiting.remove(guest)
            if player := tokens.holder_of(night, guest.token):
                guest.player = player.id
                self._room.audience.admit(guest, guest.token)
                self.has_had_players = True
                welcomed.append(guest)
            else:
                guest.hello_by_ms = now_ms + RETYPE_MS
                self._door.note_failed_claim(guest.link.address, now_ms)
                guest.refuse("claim_refused", "The claim to that seat was refused.")
        return welcomed

    async def part_with(self, guest: Guest) -> None:
        room = self._room
        if guest.screen is not None:
            with room.changing_screens():
                room.audience.drop(guest)
        elif room.audience.drop(guest) and guest.player is not None:
            await room.insist(partial(presence.disconnect, player=guest.player))
        elif poll := _claim_by(room.night, guest):
            await room.insist(partial(polls.withdraw, poll_id=poll.id))


def _claim_by(night: Night, guest: Guest) -> Poll | None:
    return next((poll for poll in night.polls if poll.device and poll.device == guest.device), None)

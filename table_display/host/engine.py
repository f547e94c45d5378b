"""One queue of jobs and timers. Each change to the night is decided, saved, and only then announced."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from table_display.host import event_log
from table_display.host.clock import STALL_GAP_MS, Clock
from table_display.host.store.writer import NotSaved, Store
from table_display.host.timetable import Timetable
from table_display.night import schedule
from table_display.night.decide import Change, Command, decide
from table_display.night.games import pauses
from table_display.night.people import seat_claims
from table_display.night.play import dealing
from table_display.night.state.night import Night, Refused
from table_display.night.state.player import BotSkill
from table_display.night.state.table import Table
from table_display.poker.cards import shuffled

TICK_MS = 1000
# A crash gives back at most this much of any clock. A failed disk is tried again as often.
SAVE_CLOCKS_MS = 2000
# A request that came this long after a clock ran out waits for it, or a busy room would stop every clock.
# The grace also covers a stall too short for the clock to notice.
GRACE_MS = STALL_GAP_MS
# A device gives up after five seconds of silence, and its pong waits behind the request that is being saved.
SLOW_SAVE_VIEW_SECONDS = 1.0
# An alarm this late follows a stall, and what was sent meanwhile needs as long to come off the sockets.
_LATE_SECONDS = 0.1

_log = logging.getLogger(__name__)


Job = Callable[[], Awaitable[None]]


class Hooks(NamedTuple):
    """All that the engine asks of the rest of the host."""

    prepare: Callable[[Change], None]
    """Called while the disk is busy with a change that may yet fail to be saved."""
    announce: Callable[[Night, Change, int | None], None]
    """Gets the night before, the change, and the player to whom that is private, if it is."""
    show_again: Callable[[], None]
    """Called when only the time or `Engine.fault` has changed."""
    before_each_job: Callable[[], None]
    each_second: Callable[[int, int], Awaitable[None]]
    """Gets the time of the call before, and the time now."""
    bot_move: Callable[[int, BotSkill], Command]
    spare_time: Callable[[], tuple[int | None, Callable[[], None]]]
    """Gives a short piece of work that may wait for play, and when it is due, if it is."""


class _Timed(NamedTuple):
    at_ms: int
    """When the request came, or the clock runs out."""
    job: Job


class Engine:
    def __init__(self, night: Night, store: Store, clock: Clock, chance: Random, hooks: Hooks) -> None:
        self.night = night
        self.clock = clock
        self.chance = chance
        self.fault = ""
        """Why the disk is refusing writes, while it is."""
        self.is_between_changes = threading.Event()
        """Other threads wait for this, since Python lets only one thread run at a time."""
        self.is_between_changes.set()
        self._store = store
        self._hooks = hooks
        self._inbox: deque[_Timed] = deque()
        self._put_off: deque[Command] = deque()
        self._timetable = Timetable()
        self._clock_went_first = False
        self._woken = asyncio.Event()
        self._ticked_ms = self._save_tried_ms = clock.now_ms()

    async def apply(self, command: Command, private_to: int | None = None) -> None:
        """Decide, save, adopt, announce. Only a job may call it. If it raises `Refused`, nothing changed."""
        self.is_between_changes.clear()
        try:
            night = replace(self.night, wall_time=self.clock.wall())
            change = decide(night, command, self.clock.now_ms(), public=private_to is None)
            await self._save(
                change.night, partial(self._hooks.prepare, change) if private_to is None else None
            )
            self._adopt(change, private_to)
        finally:
            self.is_between_changes.set()

    async def apply_even_unsaved(self, command: Command) -> None:
        """Presence and pauses hold even if the disk fails, since a restart would redo them anyway."""
        try:
            await self.apply(command)
        except Refused:
            self._adopt(decide(self.night, command, self.clock.now_ms(), public=False))

    async def apply_once_disk_works(self, command: Command) -> None:
        """What follows from something already done cannot be refused, so it waits to be saved."""
        try:
            await self.apply(command)
        except Refused:
            if not self.fault:
                raise
            self._put_off.append(command)

    def _adopt(self, change: Change, private_to: int | None = None) -> None:
        before, self.night = self.night, change.night
        self._timetable.follow(before, change)
        event_log.note(before, change)
        self._hooks.announce(before, change, private_to)

    def post(self, job: Job) -> None:
        self._inbox.append(_Timed(self.clock.now_ms(), job))
        self._woken.set()

    def night_now(self) -> Night:
        """The night with its clocks brought up to this moment."""
        return self.night.at(self.clock.now_ms())

    async def run(self) -> None:
        while True:
            self._woken.clear()
            try:
                if await self.work():
                    continue
            except Exception:
                # The saved night is intact, so a fault in one step must not take the evening down with it.
                _log.exception("A step failed")
                await asyncio.sleep(TICK_MS / 1000)
            alarm = asyncio.get_running_loop().call_later(self.idle_ms() / 1000, self._woken.set)
            await self._woken.wait()
            alarm.cancel()
            if asyncio.get_running_loop().time() > alarm.when() + _LATE_SECONDS:
                await asyncio.sleep(_LATE_SECONDS)

    async def work(self) -> bool:
        """Do the next thing, if there is one."""
        if self.clock.has_just_woken() and self.night.game.phase == "playing":
            await self.apply_even_unsaved(partial(pauses.stop, reason="sleep"))
        if self.clock.has_fallen_behind():
            self._hooks.show_again()
        self._hooks.before_each_job()
        if job := self._take_job(self.clock.now_ms()):
            await job()
        return job is not None

    def idle_ms(self) -> int:
        """How long there will be nothing to do, if no request comes."""
        soonest_ms = min([self._ticked_ms + TICK_MS, *(timer.at_ms for timer in self._timers())])
        return max(0, soonest_ms - self.clock.now_ms())

    def _take_job(self, now_ms: int) -> Job | None:
        """A request goes before a clock that ran out behind it, unless it came long after."""
        if now_ms - self._ticked_ms >= TICK_MS:
            return partial(self._tick, now_ms)
        run_out = [timer for timer in self._timers() if timer.at_ms <= now_ms]
        if self._inbox:
            is_late = any(timer.at_ms + GRACE_MS <= self._inbox[0].at_ms for timer in run_out)
            # A clock never goes first twice running, so a step that keeps failing cannot shut requests out.
            self._clock_went_first = is_late and not self._clock_went_first
            if not self._clock_went_first:
                return self._inbox.popleft().job
        return run_out[0].job if run_out else None

    def _timers(self) -> Iterator[_Timed]:
        """They come in order of precedence."""
        if not self.fault:
            if (expiry_ms := schedule.next_expiry_ms(self.night)) is not None:
                yield _Timed(expiry_ms, self._expire)
            if due := self._timetable.next_table(self.night):
                yield _Timed(due[0], partial(self._play_on, due[1]))
        due_ms, work = self._hooks.spare_time()
        if due_ms is not None:
            yield _Timed(due_ms, partial(_in_spare_time, work))

    async def _expire(self) -> None:
        with suppress(Refused):
            await self.apply(schedule.expire)

    async def _play_on(self, table: Table) -> None:
        with suppress(Refused):
            await self.apply(self._move_at(table))

    async def _save(self, night: Night, meanwhile: Callable[[], None] | None = None) -> None:
        self._save_tried_ms = self.clock.now_ms()
        try:
            with self._waiting_for_disk():
                await self._store.commit(night, self.clock.wall(), meanwhile)
        except NotSaved as error:
            # Until a save works nobody can answer a claim, so it must not lapse.
            self.night = seat_claims.restart_clocks(self.night, self.clock.now_ms() + SAVE_CLOCKS_MS)
            if not self.fault:
                _log.error("The game is paused, since it cannot be saved: %s.", error)
                self.fault = str(error)
                stop = partial(pauses.stop, reason="store")
                self.night = decide(self.night, stop, self.clock.now_ms(), public=False).night
                self._hooks.show_again()
            raise Refused("game_not_saved", "not_saved", reason=str(error)) from error
        if self.fault:
            self.fault = ""
            self._hooks.show_again()
            while self._put_off:
                self.post(partial(self.apply_once_disk_works, self._put_off.popleft()))

    @contextmanager
    def _waiting_for_disk(self) -> Iterator[None]:
        """However slow the disk is, no clock runs out and no device is left in silence."""
        loop = asyncio.get_running_loop()
        alarm: asyncio.TimerHandle

        def show_again() -> None:
            nonlocal alarm
            alarm = loop.call_later(SLOW_SAVE_VIEW_SECONDS, show_again)
            self._hooks.show_again()

        alarm = loop.call_later(SLOW_SAVE_VIEW_SECONDS, show_again)
        try:
            with self.clock.saving():
                yield
        finally:
            alarm.cancel()

    def _move_at(self, table: Table) -> Command:
        player = self.night.sitting_at(table, table.turn.seat) if table.turn else None
        if player and player.bot:
            return self._hooks.bot_move(player.id, player.bot)
        deck = shuffled(self.chance) if dealing.needs_deck(table) else ()
        return partial(dealing.step, table_id=table.id, fresh_deck=deck)

    async def _tick(self, now_ms: int) -> None:
        last_ms, self._ticked_ms = self._ticked_ms, now_ms
        await self._hooks.each_second(last_ms, now_ms)
        with suppress(Refused):
            await self._keep_saved(now_ms)

    async def _keep_saved(self, now_ms: int) -> None:
        has_clocks = self.night.is_running or schedule.next_expiry_ms(self.night) is not None
        is_due = (has_clocks or self.fault) and now_ms - self._save_tried_ms >= SAVE_CLOCKS_MS
        if is_due or self._store.is_disturbed:
            await self._save(self.night.at(now_ms))
        while self._store.mishaps:
            if (mishap := self._store.mishaps[0]) == "removed":
                await self.apply(lambda night: night.recording("data_file_removed"))
            else:
                await self.apply(lambda night: night.recording("data_file_overwritten"))
            _log.warning("The data file was %s, and has been written again.", mishap)
            del self._store.mishaps[0]


async def _in_spare_time(work: Callable[[], None]) -> None:
    work()
    # A request that has arrived meanwhile is read, and goes before the next piece.
    await asyncio.sleep(0)

"""Reading the store on other threads, so that the game never waits for it."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from protocol.replies import Faces
from table_display.host.engine import Engine
from table_display.host.net.client import Client
from table_display.host.store.reader import StoreReader, reading_unchecked
from table_display.host.views.padding import Padded
from table_display.night.state.night import Refused, require

Found = TypeVar("Found")

MOST_A_CLIENT = 4
_MOST_WAIT_SECONDS = 0.1
# SQLite lets other threads run at each row, but too briefly for one to wake and read a request.
_REST_EVERY_SECONDS = 0.0005
_REST_SECONDS = 0.0001

_log = logging.getLogger(__name__)


class BackgroundReads:
    """Whatever was read is acted on in the engine's queue. A long reading gives way to every move."""

    def __init__(self, folder: Path, engine: Engine) -> None:
        self._folder = folder
        self._post = engine.post
        self._is_between_changes = engine.is_between_changes
        self._rested_at = 0.0
        self._under_way: set[asyncio.Task[object]] = set()
        self._waiting: Counter[tuple[int | None, bool]] = Counter()
        self._fetching_faces: set[Client] = set()
        # A hall that asks for its receipts all at once must leave the game its share of the processor.
        self._clients_turn = asyncio.Lock()

    def for_room(
        self, read: Callable[[StoreReader], Found], then: Callable[[Found], Awaitable[None]]
    ) -> asyncio.Task[Found | None]:
        """The task gives what was read too, or None if it could not be."""

        async def run() -> Found | None:
            try:
                found = await self.read(read)
            except Refused:
                return None
            self._post(partial(then, found))
            return found

        return self._start(run())

    def for_client(
        self, client: Client, read: Callable[[StoreReader], Found], then: Callable[[Found], Awaitable[None]]
    ) -> None:
        asker = client.player, client.is_companion
        require(self._waiting[asker] < MOST_A_CLIENT, "still_fetching")
        self._waiting[asker] += 1

        async def deliver(found: Found) -> None:
            try:
                await then(found)
            except Refused as refusal:
                client.refuse(refusal)

        async def run() -> None:
            try:
                async with self._clients_turn:
                    self._post(partial(deliver, await self.read(read)))
            except Refused as refusal:
                client.refuse(refusal)
            finally:
                self._waiting[asker] -= 1

        self._start(run())

    def send(self, client: Client, read: Callable[[StoreReader], Padded]) -> None:
        async def send(padded: Padded) -> None:
            client.send(*padded)

        self.for_client(client, read, send)

    def send_faces(self, client: Client, pngs: dict[str, bytes], photos: list[str]) -> None:
        """Sends `pngs` with those of the photos that can be read. The engine's queue has no part in it."""
        require(client not in self._fetching_faces, "still_fetching")
        self._fetching_faces.add(client)

        async def run() -> None:
            with suppress(Refused):
                async with self._clients_turn:
                    pngs.update(await self.read(lambda stored: stored.photos(photos)))
            self._fetching_faces.remove(client)
            client.send(Faces(pngs))

        self._start(run())

    async def read(self, read: Callable[[StoreReader], Found]) -> Found:
        """Raises `Refused`, whatever goes wrong: the past is never worth stopping the game for."""

        def look() -> Found:
            with reading_unchecked(self._folder, self._give_way) as stored:
                return read(stored)

        try:
            return await asyncio.to_thread(look)
        except Refused:
            raise
        except Exception as error:
            _log.exception("The data file could not be read")
            raise Refused("data_file_unreadable") from error

    def _give_way(self) -> None:
        if time.perf_counter() - self._rested_at > _REST_EVERY_SECONDS:
            time.sleep(_REST_SECONDS)
            self._rested_at = time.perf_counter()
        self._is_between_changes.wait(_MOST_WAIT_SECONDS)

    def _start(self, work: Coroutine[None, None, Found]) -> asyncio.Task[Found]:
        task = asyncio.create_task(work)
        self._under_way.add(task)
        task.add_done_callback(self._under_way.remove)
        return task

    async def finish(self) -> None:
        """Wait for the work in hand."""
        await asyncio.gather(*self._under_way)

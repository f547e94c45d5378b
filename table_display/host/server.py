"""Putting a host together: the store, the two ports, the room and mDNS."""

import asyncio
import gc
import secrets
import socket
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import SystemRandom

from table_display.host.clock import Clock
from table_display.host.errors import CannotHost
from table_display.host.net.addresses import lan_addresses, listen
from table_display.host.net.http import Site
from table_display.host.net.tcp import TcpLink
from table_display.host.opening import opening_night
from table_display.host.requests import routing
from table_display.host.room import Room
from table_display.host.store.writer import NotSaved, Store, open_store
from table_display.host.views.room.computer import HostComputer
from table_display.night.state.settings import Settings

_OPEN_FILES = 8192
_ADDRESS_CHECK_SECONDS = 2
_ACCEPT_AGAIN_SECONDS = 0.05
_CHECKPOINT_SECONDS = 1
# Frozen values make no cycles. At Python's usual 700, a search for them stops a full hall for 40 ms.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


@dataclass(frozen=True)
class Launch:
    folder: Path
    settings: Settings | None
    """None starts from last time's."""
    address: str | None
    """None listens on every address, and follows the likeliest."""
    http_port: int
    tcp_port: int
    new: bool = False
    bots: int = 0
    kiosk: bool = False


@dataclass(frozen=True)
class Host:
    room: Room
    tcp_port: int
    key: str
    """Lets this run's own TV give the organiser's commands."""
    is_new_night: bool


@asynccontextmanager
async def hosting(launch: Launch) -> AsyncIterator[Host]:
    """Raises `CannotHost` before any stored night has changed."""
    addresses = [launch.address] if launch.address else lan_addresses()
    if not addresses:
        raise CannotHost(
            "This computer is on no network: join the Wi-Fi that the phones use, "
            "or add --address 127.0.0.1 to try Cardroom on this computer alone."
        )
    _allow_many_sockets()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    async with AsyncExitStack() as stack:
        store = stack.enter_context(open_store(launch.folder))
        http = stack.enter_context(listen(launch.address, launch.http_port, "--port"))
        tcp = stack.enter_context(listen(launch.address, launch.tcp_port, "--tcp-port"))
        http_port, tcp_port = http.getsockname()[1], tcp.getsockname()[1]

        chance = SystemRandom()
        night = opening_night(
            store.latest,
            launch.settings,
            new=launch.new,
            bots=launch.bots,
            kiosk=launch.kiosk,
            chance=chance,
            wall_time=time.time(),
        )
        try:
            await store.commit(night, time.time())
            # The numbers that this run starts from must not be lost with a damaged -wal file.
            await store.checkpoint()
        except NotSaved as error:
            raise CannotHost(
                f"Cannot save the game in {launch.folder} ({error}): free some space."
            ) from error
        key = secrets.token_hex(16)
        computer = HostComputer(addresses[0], tuple(addresses), http_port, is_kiosk=launch.kiosk)
        room = Room(night, store, Clock(night.now_ms), chance, computer, key, routing.handle)

        # A reading that outlived the store would leave its working files behind.
        stack.push_async_callback(room.reads.finish)
        site = Site(room.connections, tcp_port)
        await site.runner.setup()
        stack.push_async_callback(site.runner.cleanup)
        stack.callback(room.connections.close)

        chores = [
            room.engine.run(),
            _keep_checkpointing(store),
            _keep_accepting(http, site.accept),
            _keep_accepting(tcp, lambda: TcpLink(room.connections)),
            _keep_advertising(room, tcp_port, store.host_id),
        ]
        if not launch.address:
            chores.append(_watch_addresses(room))
        for chore in chores:
            stack.push_async_callback(_stop, asyncio.create_task(chore))
        yield Host(room, tcp_port, key, not store.latest or store.latest.night.id != night.id)


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


async def _keep_checkpointing(store: Store) -> None:
    """After a kill, a copy of the data file alone then lacks a second of play at most."""
    while True:
        await asyncio.sleep(_CHECKPOINT_SECONDS)
        # A disk that fails this fails the room's next save too, which tells everyone.
        with suppress(NotSaved):
            await store.checkpoint()


async def _keep_accepting(listener: socket.socket, link: Callable[[], asyncio.Protocol]) -> None:
    """On Windows asyncio's own server closes the port for good if a device hangs up as it is let in."""
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
            # asyncio leaves Nagle's delay on for a socket that it did not make.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            # A client that never pings is kept, so only the system can notice that one has vanished.
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            await loop.connect_accepted_socket(link, connection)
        except OSError:
            await asyncio.sleep(_ACCEPT_AGAIN_SECONDS)


def _allow_many_sockets() -> None:
    """The usual limit, 256 on macOS and 1,024 on Linux, is below the host's own limits."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def _keep_advertising(room: Room, tcp_port: int, host_id: str) -> None:
    # This is imported late, so that zeroconf loads while the TV opens its window.
    from protocol.client.discovery import advertise

    # zeroconf would go on giving the old address after a change, so each address gets a new responder.
    name = f"Cardroom on {socket.gethostname().partition('.')[0]}"
    while True:
        room.addresses.moved.clear()
        computer = room.broadcast.computer
        async with advertise(computer.address, tcp_port, computer.http_port, name, host_id):
            await room.addresses.moved.wait()


async def _watch_addresses(room: Room) -> None:
    while True:
        await asyncio.sleep(_ADDRESS_CHECK_SECONDS)
        addresses = await asyncio.to_thread(lan_addresses)
        if addresses and tuple(addresses) != room.broadcast.computer.addresses:
            room.addresses.offer(addresses)

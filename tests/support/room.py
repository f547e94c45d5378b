"""The real room and store in this process, with a fake clock, seeded chance and links that only record."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import msgpack

from protocol import sealing, wire
from protocol.view import View
from table_display.host.clock import Clock
from table_display.host.opening import opening_night
from table_display.host.requests import routing
from table_display.host.room import Room
from table_display.host.settings.reading import read
from table_display.host.store.writer import open_store
from table_display.host.views.room.computer import HostComputer
from table_display.night.state.settings import Settings

KEY = "the host's key"


class _InOrder(ThreadPoolExecutor):
    """Background work always ends at the same point, so that a seed repeats to the byte.

    There is one thread, so readings end in the order that they began. Each waits for its caller to move on,
    since Python 3.14 hands over at once a result that is ready: odds would then come one view early.
    """

    def __init__(self):
        super().__init__(1)

    def submit(self, work, *arguments):
        moved_on = threading.Event()
        asyncio.get_running_loop().call_soon(moved_on.set)
        return super().submit(lambda: moved_on.wait() and work(*arguments))


class Device:
    """One connection. `view` is the latest view, and `raw` every byte that it was sent, unsealed."""

    def __init__(self, evening, address, sealed=True):
        self.address = address
        self.raw, self.replies, self.sizes = [], [], []
        self.view = self.token = self.name = None
        self.closed = False
        self._evening = evening
        self._room = evening.room
        self._client = self._room.connections.arrive(self)
        self._channel = None
        if sealed:
            # The host's queue of handshakes needs a running loop, and is tested over real sockets.
            opening = sealing.Opening()
            answer, self._client.channel = sealing.accept(opening.message, evening.store.host_key)
            self._client.may_handshake, self._channel = False, opening.finish(answer).channel

    def send(self, data):
        self.sizes.append(len(data))
        self.hear(self._channel.unseal(data) if self._channel else data)

    def hear(self, payload):
        reply = wire.read_reply(payload)
        self.raw.append(payload)
        self.replies.append(reply)
        self.view = reply if isinstance(reply, View) else self.view
        self.token = getattr(reply, "token", self.token)

    def close(self):
        self.closed = True

    def post(self, kind, **fields):
        """Deliver a request without letting the room work."""
        payload = msgpack.packb({"type": kind, **fields})
        self._room.connections.receive(
            self._client, self._channel.seal(payload) if self._channel else payload
        )

    def ask(self, kind, **fields):
        """Returns the error's code if the request was refused."""
        heard = len(self.replies)
        self.post(kind, **fields)
        self._evening.settle()
        return next((reply.code for reply in self.replies[heard:] if hasattr(reply, "code")), None)

    def ask_within_loop(self, kind, **fields):
        """For a request that skips the engine's queue and starts a task of its own."""
        self._evening._loop.call_soon(lambda: self.post(kind, **fields))
        self._evening.settle()

    def act(self, action, to=None):
        assert self.ask("act", turn=self.view.you.offer.turn, action=action, to=to) is None

    def shove(self):
        offer = self.view.you.offer
        self.act("raise", offer.raise_to[1]) if offer.raise_to else self.act("call")

    def answer(self, choice, amount=None):
        assert self.ask("answer", prompt=self.view.you.prompt.id, choice=choice, amount=amount) is None

    def press(self, label):
        send = dict(self.controls[label].send)
        assert self.ask(send.pop("type"), **send) is None

    def hang_up(self):
        self._room.connections.depart(self._client)
        self._evening.settle()

    @property
    def controls(self):
        return {control.label: control for control in self.view.controls}

    @property
    def seats(self):
        return {seat.name: seat for seat in self.view.table.seats}


class Evening:
    """Keywords are settings. `evening["Ana"]` is that player's latest device, and `tv` the host's own TV."""

    def __init__(self, folder, seed=0, bots=0, **settings):
        self.folder = folder
        self.chance = Random(seed)
        self.settings = read(settings, Settings())
        self.monotonic_ms = 0
        self.wall_ms = 1_800_000_000_000
        self.devices = {}
        self._bots = bots
        self._loop = asyncio.new_event_loop()
        self._loop.set_default_executor(_InOrder())
        self._open()

    def _open(self, new=False):
        self._stack = ExitStack()
        self.store = self._stack.enter_context(open_store(self.folder))
        wall = self.wall_ms / 1000
        night = opening_night(
            self.store.latest, self.settings, new=new, bots=self._bots, chance=self.chance, wall_time=wall
        )
        self._loop.run_until_complete(self.store.commit(night, wall))
        clock = Clock(night.now_ms, lambda: self.monotonic_ms / 1000, lambda: self.wall_ms / 1000)
        computer = HostComputer("192.168.1.20", ("192.168.1.20",), wire.HTTP_PORT)
        self.room = Room(night, self.store, clock, self.chance, computer, KEY, routing.handle)
        self.engine = self.room.engine
        self.tv = self.hello(role="screen", key=KEY)

    def restart(self, new=False):
        """As after a kill: nothing more is saved, and every connection is gone."""
        self._stack.close()
        self._open(new)

    def close(self):
        self._stack.close()
        self._loop.run_until_complete(self._loop.shutdown_default_executor())
        self._loop.close()

    @property
    def night(self):
        return self.engine.night

    def __getitem__(self, name):
        return self.devices[name]

    def connect(self, address="192.168.1.50", sealed=True):
        return Device(self, address, sealed)

    def hello(self, address="192.168.1.50", sealed=True, **fields):
        device = self.connect(address, sealed)
        device.refusal = device.ask("hello", **{"version": 1, "code": self.night.code} | fields)
        return device

    def join(self, names):
        for name in names.split():
            self._keep(name, self.hello(name=name))
        return [self[name] for name in names.split()]

    def rejoin(self, name):
        return self._keep(name, self.hello(token=self[name].token))

    def _keep(self, name, device):
        assert device.refusal is None
        device.name = name
        self.devices[name] = device
        return device

    def start(self, names):
        """Seat them, start, and run to the first turn."""
        devices = self.join(names)
        self.tv.press("Start")
        self.next_to_act()
        return devices

    def settle(self):
        self._loop.run_until_complete(self._settle())

    async def _settle(self):
        is_busy = True
        while is_busy:
            while await self.engine.work():
                pass
            # The fake clock stands still, so a crowd's views are not left to wait for it.
            while self.room.broadcast.outbox.due_ms() is not None:
                self.room.broadcast.send_owed()
            await self.room.broadcast.odds.finish()
            await self.room.reads.finish()
            await asyncio.sleep(0)
            is_busy = await self.engine.work()

    def tick(self, most_ms=1000):
        """Move on to the next thing that is due. Returns the time that took."""
        ms = min(most_ms, max(1, self.engine.idle_ms()))
        self.monotonic_ms += ms
        self.wall_ms += ms
        self.settle()
        return ms

    def wait(self, seconds):
        left_ms = round(seconds * 1000)
        while left_ms:
            left_ms -= self.tick(left_ms)

    def until(self, holds, most_seconds=600):
        give_up_ms = self.monotonic_ms + most_seconds * 1000
        while not (result := holds()):
            assert self.monotonic_ms < give_up_ms, "it never happened"
            self.tick()
        return result

    def until_stage(self, stage):
        self.until(lambda: self.tv.view.table.stage == stage)

    def to_act(self):
        live = (device for device in self.devices.values() if not device.closed)
        return next((device for device in live if device.view.you.offer), None)

    def next_to_act(self):
        return self.until(self.to_act)

    def play_hand(self, move=lambda device: device.act("call")):
        """Everyone moves this way until the hand's result is up."""
        while self.tv.view.table.stage != "result":
            move(self.to_act()) if self.to_act() else self.tick()

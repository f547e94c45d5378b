"""One connection, whatever carries it, and the limits that it must keep to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import msgspec
from msgspec.structs import replace

from protocol import wire
from protocol.replies import Error, Reply
from protocol.sealing import Channel
from protocol.view import View
from table_display.host.views import padding
from table_display.host.views.wording.sentences import sentence
from table_display.night.state.night import Refused
from table_display.night.state.settings import Settings

HELLO_MS = 10_000
RETYPE_MS = 120_000
"""How long someone has to correct the name or code of a refused hello."""
SILENCE_MS = 8_000
MESSAGES_A_SECOND = 20
MESSAGE_BURST = 100
PING_COST = 0.05
BYTES_A_MESSAGE = 4096
"""A large message counts as several, since reading it takes the time of several."""
MOST_UNSENT_BYTES = 1024 * 1024


class Link(Protocol):
    """A transport's end of one connection. Neither call may wait or raise.

    A link with more than `MOST_UNSENT_BYTES` waiting drops its connection.
    """

    address: str

    def send(self, payload: bytes) -> None: ...

    def close(self) -> None: ...


class Packed(NamedTuple):
    payload: bytes
    extra_bytes: int


@dataclass(eq=False)
class Client:
    link: Link
    heard_ms: int
    hello_by_ms: int | None
    """None once admitted, and while a seat claim is being decided."""
    may_handshake: bool = True
    """Only a connection's first message may be a handshake."""
    channel: Channel | None = None
    """None on a plain link."""
    player: int | None = None
    device: str = ""
    token: str = ""
    """A new token, held only until the welcome that hands it over."""
    screen: int | None = None
    """The table that a screen shows."""
    is_pinned: bool = False
    """The screen stays on its table, rather than going round the room."""
    wants_board: bool = False
    is_companion: bool = False
    has_key: bool = False
    heartbeat: bool = False
    offered_turn: int | None = None
    allowance: float = MESSAGE_BURST
    requests_queued: int = 0
    is_closed: bool = False
    catch_up: Callable[["Client"], None] | None = None
    """Sends any view that the device is owed, so that no other reply overtakes it."""

    @property
    def is_admitted(self) -> bool:
        return self.player is not None or self.screen is not None

    @property
    def is_sealed(self) -> bool:
        return self.channel is not None

    def send(self, reply: Reply, extra_bytes: int = 0) -> None:
        """A live view goes by `pack_view` instead. `extra_bytes` is padding, for a sealed link."""
        if self.catch_up and not self.is_closed:
            self.catch_up(self)
        self.send_packed(Packed(wire.encode(reply), extra_bytes))

    def pack_view(self, view: View, encoded_table: msgspec.Raw) -> Packed:
        if self.channel:
            return Packed(wire.encode(replace(view, table=encoded_table)), padding.extra_for_view(view))
        # A listener would otherwise get the code from any view, long after the hello had gone by.
        return Packed(wire.encode(replace(view, table=encoded_table, invite=None)), 0)

    def send_packed(self, packed: Packed) -> None:
        if not self.is_closed:
            self.link.send(self.channel.seal(*packed) if self.channel else packed.payload)

    def refuse(self, refusal: Refused, game: Settings | None = None) -> None:
        self.send(Error(refusal.code, sentence(refusal.fact, game or Settings())))

    def may_send(self, cost: float, now_ms: int) -> bool:
        earned = (now_ms - self.heard_ms) * MESSAGES_A_SECOND / 1000
        self.allowance = min(MESSAGE_BURST, self.allowance + earned) - cost
        self.heard_ms = now_ms
        return self.allowance >= 0

    def is_overdue(self, now_ms: int) -> bool:
        if self.hello_by_ms is not None:
            return now_ms > self.hello_by_ms
        return self.heartbeat and now_ms - self.heard_ms > SILENCE_MS

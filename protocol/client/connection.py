"""A client's TCP link to the host, kept alive on a thread of its own. No method waits on the network.

The link is always sealed, and nothing but a handshake goes to a host whose key is not the one expected.
"""

import select
import socket
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from protocol.client.address import CONNECT_SECONDS, Address
from protocol.client.faces import FaceCache
from protocol.replies import Error, Faces, Pong, Reply, Welcome
from protocol.requests import Act, Answer, Hello, Leave, Message, Ping
from protocol.sealing import Channel, Opening
from protocol.view import View
from protocol.wire import MAX_REPLY_BYTES, BadFrame, BadMessage, FrameReader, encode, frame, read_reply

State = Literal["connecting", "greeting", "open", "refused", "key_changed", "closed"]
"""In "refused" the link waits for `greet`. That also revives one "closed" by `replaced` or `removed`.

In "key_changed" it waits for `trust`, and goes on trying in case the expected host answers after all.
"""

_FINAL_ERRORS = ("replaced", "removed", "closed")
_LINK_ERRORS = ("bad_frame", "too_fast", "too_slow")
_MOST_UNREAD = 256
_MOST_UNSENT = 64


class Timing(NamedTuple):
    ping_seconds: float = 2
    silence_seconds: float = 5
    retry_seconds: float = 0.3


_USUAL_TIMING = Timing()


class Connection:
    """`on_news` is called on the link's thread when `receive` or `state` has something new."""

    def __init__(
        self,
        address: Address,
        hello: Hello,
        on_news: Callable[[], object] = lambda: None,
        timing: Timing = _USUAL_TIMING,
        host_key: bytes | None = None,
    ) -> None:
        self.host_key = host_key
        """The host's public key. If none is given, it is that of the first host to answer."""
        self.changed_key: bytes | None = None
        """In "key_changed", the key that answered instead."""
        self.address = address
        """Set this when the host has moved. The next attempt goes there."""
        self.faces = FaceCache(self._ring)
        self._on_news = on_news
        self._timing = timing
        self._lock = threading.Lock()
        self._state: State = "connecting"
        self._hello = replace(hello, heartbeat=True)
        self._hello_due = True
        self._unread: deque[Reply] = deque(maxlen=_MOST_UNREAD)
        self._unsent: list[bytes] = []
        self._unconfirmed: Act | None = None
        self._resend_due = False
        self._stopped = threading.Event()
        self._bell, self._bell_push = socket.socketpair()
        self._bell_push.setblocking(False)
        threading.Thread(target=self._run, name="connection", daemon=True).start()

    @property
    def state(self) -> State:
        return "closed" if self._stopped.is_set() else self._state

    def receive(self) -> list[Reply]:
        """What has arrived since the last call, less pongs. A caller far behind loses the oldest."""
        with self._lock:
            replies = list(self._unread)
            self._unread.clear()
        return replies

    def send(self, request: Message | dict[str, Any]) -> bool:
        """False if the link is down. An `Act` is then still sent on return, should its turn be open."""
        try:
            payload = encode(request)
        except TypeError:  # A control from the host may hold msgpack's extension types.
            return False
        with self._lock:
            if isinstance(request, Act):
                self._unconfirmed = request
            # A claimant, who is not yet welcome, may answer a roll call or give up.
            is_up = self.state == "open" or (self.state == "greeting" and isinstance(request, Answer | Leave))
            accepted = is_up and len(self._unsent) < _MOST_UNSENT
            if accepted:
                self._unsent.append(payload)
        self._ring()
        return accepted

    def greet(self, hello: Hello | None = None) -> None:
        """Tries again after a refusal, with this hello or else the last."""
        with self._lock:
            self._hello = replace(hello or self._hello, heartbeat=True)
            self._hello_due = True
            self._state = "connecting"
        self._ring()

    def trust(self, host_key: bytes) -> None:
        """The person agrees to this `changed_key`. It is passed in, as another may have answered since."""
        with self._lock:
            self.host_key = host_key
            if self._state == "key_changed":
                self._state, self.changed_key = "connecting", None

    def close(self) -> None:
        self._stopped.set()
        self._ring()

    def _ring(self) -> None:
        with suppress(OSError):
            self._bell_push.send(b"!")

    def _run(self) -> None:
        with self._bell, self._bell_push:
            while not self._stopped.is_set():
                if self._state not in ("connecting", "key_changed"):
                    self._bell.recv(4096)
                    continue
                with (
                    suppress(OSError, BadFrame),
                    socket.create_connection(self.address, CONNECT_SECONDS) as link,
                ):
                    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                    frames = FrameReader(MAX_REPLY_BYTES)
                    if channel := self._shake_hands(link, frames):
                        self._converse(link, frames, channel)
                self._link_lost()
                self._stopped.wait(self._timing.retry_seconds)

    def _shake_hands(self, link: socket.socket, frames: FrameReader) -> Channel | None:
        opening = Opening()
        link.sendall(frame(opening.message))
        dead_at = time.monotonic() + self._timing.silence_seconds
        while (answer := frames.take()) is None:
            if self._stopped.is_set() or time.monotonic() >= dead_at or not self._read(link, frames, dead_at):
                return None
        accepted = opening.finish(answer)
        return accepted.channel if self._is_expected(accepted.host_key) else None

    def _is_expected(self, host_key: bytes) -> bool:
        with self._lock:
            self.host_key = self.host_key or host_key
            changed_key = None if host_key == self.host_key else host_key
            is_news, self.changed_key = changed_key != self.changed_key, changed_key
            self._state = "key_changed" if changed_key else "connecting"
        if is_news:
            self._on_news()
        return changed_key is None

    def _converse(self, link: socket.socket, frames: FrameReader, channel: Channel) -> None:
        heard_at = pinged_at = time.monotonic()
        while True:
            due = self._take_due()
            if time.monotonic() >= pinged_at + self._timing.ping_seconds:
                due.append(encode(Ping()))
                pinged_at = time.monotonic()
            # A host that has just said `replaced` and hung up fails the write; its last words are still read.
            with suppress(BrokenPipeError, ConnectionResetError):
                link.sendall(b"".join(frame(channel.seal(payload)) for payload in due))
            dead_at = heard_at + self._timing.silence_seconds
            if self.state == "closed" or time.monotonic() >= dead_at:
                return
            wake_at = min(dead_at, pinged_at + self._timing.ping_seconds)
            if self._state == "open" and (fetch_at := self.faces.due_at) is not None:
                wake_at = min(wake_at, fetch_at)
            if not self._read(link, frames, wake_at):
                return
            while (sealed := frames.take()) is not None:
                heard_at = time.monotonic()
                self._hear(channel.unseal(sealed))

    def _read(self, link: socket.socket, frames: FrameReader, until: float) -> bool:
        """Waits for bytes, the bell or that time. False once the host has hung up."""
        ready, _, _ = select.select([link, self._bell], [], [], max(until - time.monotonic(), 0))
        if self._bell in ready:
            self._bell.recv(4096)
        if link not in ready:
            return True
        frames.feed(data := link.recv(65536))
        return bool(data)

    def _take_due(self) -> list[bytes]:
        with self._lock:
            due, self._unsent = self._unsent, []
            if self._hello_due:
                due = [encode(self._hello)]
                self._hello_due = False
                self._state = "greeting"
            elif self._state == "open" and (fetch := self.faces.take_fetch(time.monotonic())):
                due.append(encode(fetch))
        return due

    def _hear(self, payload: bytes) -> None:
        try:
            reply = read_reply(payload)
        except BadMessage:
            return
        if reply is None or isinstance(reply, Pong) or self.state == "closed":
            return
        with self._lock:
            match reply:
                case Welcome():
                    self._welcomed(reply)
                case Faces():
                    self.faces.receive(reply)
                case View():
                    self._confirm_act(reply)
                    if reply.seq >= self._hello.seen:
                        self._hello = replace(self._hello, seen=reply.seq, stamp=reply.stamp)
                case Error(code=code) if code in _FINAL_ERRORS:
                    self._state = "closed"
                    self._unconfirmed = None
                case Error(code=code) if code not in _LINK_ERRORS:
                    if self._state == "greeting" and code != "stale":
                        self._state = "refused"
                    self._unconfirmed = None
            self._unread.append(reply)
        self._on_news()

    def _welcomed(self, welcome: Welcome) -> None:
        self._state = "open"
        self._resend_due = True
        if welcome.token:
            was = self._hello
            self._hello = Hello(
                was.version, token=welcome.token, heartbeat=True, seen=was.seen, stamp=was.stamp
            )

    def _confirm_act(self, view: View) -> None:
        offer = view.you.offer if view.you else None
        if not (offer and self._unconfirmed and offer.turn == self._unconfirmed.turn):
            self._unconfirmed = None
        elif self._resend_due and (payload := encode(self._unconfirmed)) not in self._unsent:
            self._unsent.append(payload)
        self._resend_due = False

    def _link_lost(self) -> None:
        with self._lock:
            was_up = self._state in ("greeting", "open")
            self._unsent.clear()
            self.faces.link_lost()
            if was_up:
                self._state = "connecting"
                self._hello_due = True
        if was_up and not self._stopped.is_set():
            self._on_news()

"""The HTTP long-polling transport, for browsers whose WebSocket will not open.

A message is kept until the device's next poll shows that it arrived, so a lost response loses nothing.
"""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import web

from protocol import wire
from table_display.host.guest import MOST_UNSENT_BYTES, Guest
from table_display.host.reception import Reception

WAIT_SECONDS = 10
_ABANDONED_SECONDS = 25
_FAREWELL_SECONDS = 2


class _PolledLink:
    def __init__(self, address: str, forget: Callable[[], None]) -> None:
        self.address = address
        self.is_closed = False
        self._forget = forget
        self._unsent: list[bytes] = []
        self._unsent_bytes = 0
        self._received = 0
        self._news = asyncio.Event()
        self._expiry = asyncio.get_running_loop().call_later(_ABANDONED_SECONDS, forget)

    def send(self, payload: bytes) -> None:
        self._unsent_bytes += len(payload)
        if self._unsent_bytes > MOST_UNSENT_BYTES:
            self._forget_in(0)
        else:
            self._unsent.append(payload)
            self._news.set()

    def close(self) -> None:
        self.is_closed = True
        self._news.set()
        self._forget_in(_FAREWELL_SECONDS)

    async def after(self, received: int) -> list[bytes]:
        if not self._received <= received <= self._received + len(self._unsent):
            raise web.HTTPGone
        del self._unsent[: received - self._received]
        self._received, self._unsent_bytes = received, sum(map(len, self._unsent))
        if not self.is_closed:
            self._forget_in(_ABANDONED_SECONDS)
            if not self._unsent:
                self._news.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), WAIT_SECONDS)
        if self._received != received or (self.is_closed and not self._unsent):
            raise web.HTTPGone
        return self._unsent

    def _forget_in(self, seconds: float) -> None:
        self._expiry.cancel()
        self._expiry = asyncio.get_running_loop().call_later(seconds, self._forget)


class Polling:
    def __init__(self, reception: Reception) -> None:
        self._reception = reception
        self._links: dict[str, tuple[_PolledLink, Guest]] = {}

    async def open(self, request: web.Request) -> web.Response:
        name = secrets.token_hex(16)
        link = _PolledLink(request.remote or "", lambda: self._forget(name))
        guest = self._reception.arrive(link)
        if guest.is_closed:
            raise web.HTTPTooManyRequests
        self._links[name] = link, guest
        return web.Response(text=name)

    async def send(self, request: web.Request) -> web.Response:
        link, guest = self._find(request)
        if link.is_closed:
            raise web.HTTPGone
        try:
            if (request.content_length or 0) > wire.MAX_REQUEST_BYTES:
                raise web.HTTPRequestEntityTooLarge(wire.MAX_REQUEST_BYTES, request.content_length or 0)
            payload = await asyncio.wait_for(request.read(), WAIT_SECONDS)
        except web.HTTPRequestEntityTooLarge:
            self._reception.turn_away(guest, "bad_frame", "That message is too large.")
            raise
        except (TimeoutError, ConnectionError, web.RequestPayloadError) as error:
            raise web.HTTPBadRequest from error
        self._reception.receive(guest, payload)
        return web.Response(status=204)

    async def next(self, request: web.Request) -> web.Response:
        link, _ = self._find(request)
        try:
            received = int(request.query.get("after", "0"))
        except ValueError as error:
            raise web.HTTPBadRequest from error
        messages = [msgspec.Raw(payload) for payload in await link.after(received)]
        return web.Response(body=msgspec.msgpack.encode(messages), content_type="application/msgpack")

    def _find(self, request: web.Request) -> tuple[_PolledLink, Guest]:
        if found := self._links.get(request.headers.get("X-Link", "")):
            return found
        raise web.HTTPGone

    def _forget(self, name: str) -> None:
        if found := self._links.pop(name, None):
            self._reception.depart(found[1])

"""A host on loopback that says only what a test tells it to."""

import socket

from protocol.address import Address
from protocol.requests import Ping
from protocol.wire import MAX_REQUEST_BYTES, FrameReader, encode, frame, read_request

PATIENCE_SECONDS = 10


class Line:
    def __init__(self, link):
        self.link = link
        link.settimeout(PATIENCE_SECONDS)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._frames = FrameReader(MAX_REQUEST_BYTES)

    def say(self, *replies):
        self.link.sendall(b"".join(frame(encode(reply)) for reply in replies))

    def hear(self, pings=False):
        """The next request, or None once the client has hung up."""
        while True:
            if (payload := self._frames.take()) is None:
                if not (data := self.link.recv(4096)):
                    return None
                self._frames.feed(data)
            elif (request := read_request(payload)) != Ping() or pings:
                return request

    def hang_up(self):
        self.link.close()


class ScriptedHost:
    def __init__(self):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = Address(*self.listener.getsockname())
        self._lines = []

    def answer(self, seconds=PATIENCE_SECONDS):
        self.listener.settimeout(seconds)
        self._lines.append(Line(self.listener.accept()[0]))
        return self._lines[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.listener.close()
        for line in self._lines:
            line.hang_up()

"""A relay on loopback that records every byte, as a listener on the Wi-Fi could."""

import re
import select
import socket
import socketserver
import threading
from contextlib import suppress

import msgpack

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]

_ANY_CARD = rb"\xa2[2-9TJQKA][cdhs]"
_ROOM_CODE = "[A-Z]{4}"
_TEXT = rb"[ -~\r\n]"


class Wiretap(socketserver.ThreadingTCPServer):
    """`with Wiretap(host.port) as tap:`, and connect to `tap.port` instead."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Pipe)
        self.target = ("127.0.0.1", port)
        self.port = self.server_address[1]
        self.connections = []
        """For each, the bytes that the client sent and those that the host sent."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def streams(self):
        """Everything recorded. What a browser sent on a WebSocket is also given with its masks undone."""
        for up, down in list(self.connections):
            yield from (bytes(up), bytes(down))
            if up.startswith(b"GET /ws "):
                yield _unmasked(bytes(up).partition(b"\r\n\r\n")[2])

    def found(self, secrets):
        return found_in(list(self.streams()), secrets)


def found_in(streams, secrets):
    """Those of these texts that the streams hold.

    A card's two letters are sure to turn up in random bytes. So a card counts where msgpack has it
    beside another card, as in a hand or a board, or where a downloaded history deals it.
    """
    runs = b" ".join(run for stream in streams for run in re.findall(b"(?:%s){2,}" % _ANY_CARD, stream))
    texts = (re.findall(rb"d (?:dh p\d+|db) (?:[2-9TJQKA][cdhs])+", stream) for stream in streams)
    dealt = b" ".join(text for each in texts for text in each)

    def is_recorded(secret):
        if secret in DECK:
            return msgpack.packb(secret) in runs or secret.encode() in dealt
        if re.fullmatch(_ROOM_CODE, secret):
            return any(_holds_code(stream, secret.encode()) for stream in streams)
        return any(secret.encode() in stream for stream in streams)

    return set(filter(is_recorded, secrets))


def _holds_code(stream, code):
    """A real one follows its length or a #, or stands in text. Bare, it is in one recording in 20,000."""
    pattern = rb"[\xa4\x04#]%s|%s{8}%s|%s%s{8}" % (code, _TEXT, code, code, _TEXT)
    return code in stream and re.search(pattern, stream) is not None


def _unmasked(frames):
    payloads, at = [], 0
    while at + 2 <= len(frames):
        size, at = frames[at + 1] & 0x7F, at + 2
        if wide := {126: 2, 127: 8}.get(size):
            size, at = int.from_bytes(frames[at : at + wide]), at + wide
        mask, masked, at = frames[at : at + 4], frames[at + 4 : at + 4 + size], at + 4 + size
        payloads.append(bytes(byte ^ mask[index % 4] for index, byte in enumerate(masked)))
    return b"".join(payloads)


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        client, up, down = self.request, bytearray(), bytearray()
        self.server.connections.append((up, down))
        with suppress(OSError), socket.create_connection(self.server.target) as host:
            for end in (client, host):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := (source := select.select([client, host], [], [])[0][0]).recv(65536):
                (up if source is client else down).extend(data)
                (host if source is client else client).sendall(data)

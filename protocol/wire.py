"""Messages to bytes and back, with no I/O.

A message is one msgpack map. On TCP it follows its length, as four big-endian bytes. Unknown keys are
ignored. The readers raise nothing but `BadFrame` and `BadMessage`, whatever the bytes.
"""

from typing import Any, TypeVar, get_args

import msgpack
import msgspec

from protocol.replies import Reply
from protocol.requests import REQUESTS, Message, Request

HTTP_PORT = 7770
TCP_PORT = 7771
MAX_REQUEST_BYTES = 64 * 1024
MAX_REPLY_BYTES = 1024 * 1024
MAX_NESTING = 16
MAX_REQUEST_ITEMS = 1024
"""The most in one array. msgpack makes room for all it is promised, so a few bytes could cost megabytes."""
_HEADER_BYTES = 4
_CONTAINERS = {dict, list}

M = TypeVar("M", bound=Message)


class BadFrame(Exception):
    """Bytes that are no message at all. The connection cannot be trusted after it."""


class BadMessage(Exception):
    """A map that is not a message we know. The next one may be fine."""


def _by_type(kinds: tuple[type[M], ...]) -> dict[object, type[M]]:
    return {kind.__struct_config__.tag: kind for kind in kinds}


_REQUESTS = _by_type(REQUESTS)
_REPLIES: dict[object, type[Reply]] = _by_type(get_args(Reply))


def encode(message: Message | dict[str, Any]) -> bytes:
    return msgspec.msgpack.encode(message)


def frame(payload: bytes) -> bytes:
    return len(payload).to_bytes(_HEADER_BYTES, "big") + payload


def read_request(payload: bytes) -> Request:
    fields = _read_map(payload, max_array_len=MAX_REQUEST_ITEMS)
    if (kind := _REQUESTS.get(fields["type"])) is None:
        raise BadMessage("The host does not know that type of message.")
    return _convert(fields, kind)


def read_reply(payload: bytes) -> Reply | None:
    """None is a type of message from a later host, which a client ignores."""
    fields = _read_map(payload)
    kind = _REPLIES.get(fields["type"])
    return _convert(fields, kind) if kind else None


def _read_map(payload: bytes, **limits: int) -> dict[str, Any]:
    try:
        fields = msgpack.unpackb(payload, **limits)
    except ValueError as error:
        raise BadFrame("That is not a msgpack message.") from error
    if not isinstance(fields, dict):
        raise BadFrame("A message must be a map.")
    if _nests_too_deep(fields):
        raise BadFrame(f"A message may nest {MAX_NESTING} deep at most.")
    if not isinstance(fields.get("type"), str):
        raise BadMessage("A message needs a `type`.")
    return fields


def _nests_too_deep(fields: dict[str, Any]) -> bool:
    """Every message is walked, and a level at a time is several times as quick as a call for each part."""
    level: list[Any] = [fields]
    for _ in range(MAX_NESTING):
        level = [
            item
            for each in level
            for item in (each.values() if type(each) is dict else each)
            if type(item) in _CONTAINERS
        ]
        if not level:
            return False
    return True


def _convert(fields: dict[str, Any], kind: type[M]) -> M:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise BadMessage(f"That `{fields['type']}` message is wrong: {error}.") from error


class FrameReader:
    """Cuts a TCP stream into payloads. A frame over the limit is refused on its length alone."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._buffer = bytearray()

    def feed(self, data: bytes) -> None:
        self._buffer += data

    def take(self) -> bytes | None:
        """The next whole payload, if one has arrived."""
        if len(self._buffer) < _HEADER_BYTES:
            return None
        size = int.from_bytes(self._buffer[:_HEADER_BYTES], "big")
        if size > self._max_bytes:
            raise BadFrame(f"A message may be {self._max_bytes // 1024} KiB at most.")
        end = _HEADER_BYTES + size
        if len(self._buffer) < end:
            return None
        payload = bytes(self._buffer[_HEADER_BYTES:end])
        del self._buffer[:end]
        return payload

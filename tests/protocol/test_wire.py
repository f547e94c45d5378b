import tracemalloc
from contextlib import suppress

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from protocol import wire
from protocol.replies import Error
from protocol.requests import Act, Ping


def test_a_frame_is_a_big_endian_length_and_one_map():
    assert wire.frame(wire.encode(Ping())) == b"\0\0\0\x0b\x81\xa4type\xa4ping"


@given(st.lists(st.binary(max_size=40), max_size=6), st.integers(1, 50))
def test_frames_come_out_whole_however_the_stream_is_cut(payloads, size):
    stream = b"".join(map(wire.frame, payloads))
    reader, taken = wire.FrameReader(40), []
    for at in range(0, len(stream), size):
        reader.feed(stream[at : at + size])
        taken += iter(reader.take, None)
    assert taken == payloads


def test_a_frame_over_the_limit_is_refused_before_it_arrives():
    reader = wire.FrameReader(40)
    reader.feed((41).to_bytes(4, "big"))
    with pytest.raises(wire.BadFrame):
        reader.take()


def test_unknown_keys_and_a_later_hosts_messages_are_ignored():
    act = {"type": "act", "turn": 3, "action": "raise", "to": 60, "colour": ["red"]}
    assert wire.read_request(msgpack.packb(act)) == Act(3, "raise", 60)
    assert wire.read_reply(msgpack.packb({"type": "fireworks"})) is None
    assert wire.read_reply(wire.encode(Error("stale", "Too late."))) == Error("stale", "Too late.")


@pytest.mark.parametrize("to", [True, 60.0, "60", [60], b"60"])
def test_only_an_integer_is_a_bet(to):
    with pytest.raises(wire.BadMessage):
        wire.read_request(msgpack.packb({"type": "act", "turn": 3, "action": "raise", "to": to}))


@pytest.mark.parametrize(
    "payload",
    [b"", b"\xc1", b"\x90", b"\x80\x80", b"\x81\x01\x01", b"\x81\xa1\xff\x01", b"\x81\xa1x" * 5000],
    ids=["empty", "unused byte", "array", "two maps", "number as key", "bad UTF-8", "deep"],
)
def test_what_is_not_one_map_is_a_bad_frame(payload):
    for read in (wire.read_request, wire.read_reply):
        with pytest.raises(wire.BadFrame):
            read(payload)


def test_arrays_that_promise_much_are_refused_before_room_is_made_for_them():
    payload = (b"\xdc\xf0\x00" * 1000).ljust(wire.MAX_REQUEST_BYTES, b"\0")
    tracemalloc.start()
    try:
        with pytest.raises(wire.BadFrame):
            wire.read_request(payload)
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak_bytes < 10_000_000


@given(st.binary(max_size=30), st.integers(0, 40))
def test_the_readers_raise_only_their_own_errors(noise, at):
    sound = wire.encode(Act(3, "raise", 60))
    for read in (wire.read_request, wire.read_reply):
        with suppress(wire.BadFrame, wire.BadMessage):
            message = read(sound[:at] + noise + sound[at + len(noise) :])
            assert message is None or read(wire.encode(message)) == message

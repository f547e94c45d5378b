from contextlib import closing, contextmanager, suppress

import msgpack
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from protocol.client.connection import Connection, Timing
from protocol.replies import Error, Pong, Welcome
from protocol.requests import Act, Hello, Ping, SitOut
from protocol.sealing import is_opening, new_key
from protocol.view import NightView, Offer, TableView, View, You
from protocol.wire import encode, frame
from tests.protocol.client.scripted_host import ScriptedHost
from tests.support.waiting import eventually

HELLO = Hello(1, code="KQJT", name="Ana", heartbeat=True)
RETURN = Hello(1, token="secret", heartbeat=True, seen=1, stamp=77)
EAGER = Timing(retry_seconds=0.001)


def view(turn=None, seq=1):
    offer = Offer(turn, 20, None) if turn else None
    return View(seq, NightView("playing", []), TableView(1, 1, [], 0, []), You(1, [], offer), [], stamp=77)


@contextmanager
def greeted(timing=EAGER):
    with (
        ScriptedHost() as host,
        closing(Connection(host.address, Hello(1, code="KQJT", name="Ana"), timing=timing)) as client,
    ):
        line = host.answer()
        assert line.hear() == HELLO
        yield host, line, client


@contextmanager
def seated(timing=EAGER):
    with greeted(timing) as (host, line, client):
        line.say(Welcome("secret"), view(turn=7))
        eventually(lambda: view(turn=7) in client.receive())
        yield host, line, client


def test_it_comes_back_with_its_token():
    with seated() as (host, line, _):
        line.hang_up()
        assert host.answer().hear() == RETURN


def test_a_screen_comes_back_with_its_first_hello():
    with greeted() as (host, line, client):
        line.say(Welcome(None))
        eventually(lambda: client.state == "open")
        line.hang_up()
        assert host.answer().hear() == HELLO


def test_pongs_keep_the_link_and_silence_ends_it():
    with seated(Timing(ping_seconds=0.05, silence_seconds=1.5, retry_seconds=0)) as (host, line, client):
        for _ in range(35):
            assert line.hear(pings=True) == Ping()
            line.say(Pong())
        assert client.receive() == []
        assert host.answer().hear() == RETURN


def test_it_follows_a_host_that_has_moved():
    with seated() as (host, line, client), ScriptedHost(host.key) as moved:
        client.address = moved.address
        line.hang_up()
        assert moved.answer().hear() == RETURN


@pytest.mark.parametrize("code", ["replaced", "removed"])
def test_it_stays_away_until_asked(code):
    with seated() as (host, line, client):
        line.say(Error(code, "Gone."))
        line.hang_up()
        eventually(lambda: client.state == "closed")
        with pytest.raises(TimeoutError):
            host.answer(seconds=0.1)
        client.greet()
        assert host.answer().hear() == RETURN


def test_another_hello_may_follow_a_refusal():
    with greeted() as (_, line, client):
        line.say(Error("name_taken", "Ana is here already."))
        eventually(lambda: client.state == "refused")
        client.greet(Hello(1, code="KQJT", name="Ana", claim=True))
        assert line.hear().claim


def test_a_refused_hello_is_never_repeated_unasked():
    with greeted() as (host, line, client):
        line.say(Error("wrong_code", "Wrong code."))
        line.hang_up()
        eventually(lambda: client.state == "refused")
        with pytest.raises(TimeoutError):
            host.answer(seconds=0.1)
        client.greet(Hello(1, code="AAAA", name="Ana"))
        assert host.answer().hear().code == "AAAA"


@pytest.mark.parametrize(("turn_now", "first_heard"), [(7, Act(7, "call")), (8, SitOut()), (None, SitOut())])
def test_a_lost_act_is_sent_again_only_while_its_turn_is_open(turn_now, first_heard):
    with seated() as (host, line, client):
        client.send(Act(7, "call"))
        assert line.hear() == Act(7, "call")
        line.hang_up()
        line = host.answer()
        assert line.hear() == RETURN
        line.say(Welcome("secret"), view(turn_now))
        eventually(lambda: view(turn_now) in client.receive())
        client.send(SitOut())
        assert line.hear() == first_heard


def test_other_requests_are_refused_while_the_link_is_down():
    with greeted() as (_, _, client):
        assert not client.send(SitOut())


def test_a_control_that_cannot_be_encoded_is_refused():
    with seated() as (_, line, client):
        assert not client.send({"type": "start", "when": msgpack.Timestamp(1)})
        assert client.send({"type": "sit_out"})
        assert line.hear() == SitOut()


def test_a_caller_that_falls_behind_keeps_the_newest():
    with seated() as (_, line, client):
        line.say(*(view(seq=seq) for seq in range(1000)), Error("removed", "Gone."))
        eventually(lambda: client.state == "closed")
        replies = client.receive()
        assert len(replies) == 256
        assert replies[-2].seq == 999


def test_closing_hangs_up():
    with seated() as (_, line, client):
        client.close()
        assert line.hear() is None


def test_a_changed_key_is_sent_nothing_until_it_is_trusted():
    with seated() as (host, line, client):
        assert client.host_key == host.key.public
        host.key = new_key()
        line.hang_up()
        assert host.answer().take() is None
        assert (client.state, client.changed_key) == ("key_changed", host.key.public)
        client.send(Act(7, "call"))
        client.greet()
        assert [host.answer().take() for _ in range(2)] == [None, None]
        client.trust(host.key.public)
        assert host.answer().hear() == RETURN


def test_trusting_one_key_trusts_no_other():
    with ScriptedHost() as host, closing(Connection(host.address, RETURN, host_key=b"k" * 32)) as client:
        assert host.answer().take() is None
        client.trust(client.changed_key)
        host.key = new_key()
        assert host.answer().take() is None
        assert client.changed_key == host.key.public


def test_it_carries_on_by_itself_when_its_own_host_answers_again():
    with seated() as (host, line, client):
        own, host.key = host.key, new_key()
        line.hang_up()
        assert host.answer().take() is None
        host.key = own
        assert host.answer().hear() == RETURN
        assert (client.state, client.changed_key) == ("greeting", None)


@pytest.mark.parametrize("answer", [Error("bad_frame", "That is not msgpack."), Welcome("secret"), None])
def test_it_never_falls_back_to_a_plain_link(answer):
    timing = Timing(silence_seconds=0.05 if answer is None else 5, retry_seconds=0.001)
    with ScriptedHost() as host, closing(Connection(host.address, HELLO, timing=timing)) as client:
        for _ in range(4):
            line = host.pick_up()
            assert is_opening(line.take())
            line.link.sendall(frame(encode(answer)) if answer else b"")
            assert line.take() is None
        assert (client.state, client.receive()) == ("connecting", [])


@pytest.mark.parametrize(
    "meddle",
    [
        lambda seal: [seal(view(seq=5))[:-1]],
        lambda seal: [seal(view(seq=5))[::-1]],
        lambda seal: [seal(Pong())] * 2 + [seal(view(seq=5))],
        lambda seal: [seal(Pong()), seal(view(seq=5))][::-1],
        lambda _: [encode(view(seq=5))],
    ],
    ids=["cut", "changed", "repeated", "reordered", "plain"],
)
def test_after_meddling_it_shows_nothing_and_comes_back(meddle):
    with seated() as (host, line, client):
        line.link.sendall(b"".join(map(frame, meddle(lambda reply: line.channel.seal(encode(reply))))))
        assert host.answer().hear() == RETURN
        assert client.receive() == []


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)
FIELDS = st.sampled_from(["token", "seq", "night", "table", "you", "events", "message", "ms_left"])
TYPES = st.sampled_from(["view", "welcome", "error", "claiming", "pong", "news"])
MESSAGES = st.builds(lambda fields, kind: {**fields, "type": kind}, st.dictionaries(FIELDS, VALUES), TYPES)


@settings(max_examples=60)
@given(
    st.lists(st.binary() | (MESSAGES | VALUES).map(encode), max_size=4), st.binary() | st.binary().map(frame)
)
@example([], b"\xff\xff\xff\xff")
@example([b"\x91" * 5000 + b"\x00"], b"")
@example([b"\x81\x90\x00"], b"")
def test_it_outlives_a_host_that_sends_nonsense(payloads, unsealed):
    with seated() as (host, line, client):
        with suppress(OSError):
            line.link.sendall(b"".join(frame(line.channel.seal(each)) for each in payloads) + unsealed)
        line.hang_up()
        line = host.answer()
        assert line.hear().token
        line.say(Welcome("secret"), view(seq=99))
        eventually(lambda: view(seq=99) in client.receive())

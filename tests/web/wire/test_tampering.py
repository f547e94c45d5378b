"""Whoever alters the page's traffic can close its link, and nothing more. It comes back by itself."""

import signal
from itertools import pairwise, takewhile

import pytest

from protocol import wire
from protocol.replies import Error, Welcome
from tests.support.browser import Phone
from tests.support.host import RunningHost
from tests.support.waiting import eventually
from tests.web.support.tampering_proxy import TamperingProxy

RETRY_MS = 500
SILENCE_MS = 5000
# The first message locks the room and the second unlocks it. Each case lists what may be taken in.
MEDDLINGS = {
    "changed": (lambda first, _: [first[:9] + bytes([first[9] ^ 1]) + first[10:]], []),
    "cut": (lambda first, _: [first[:-1]], []),
    "reordered": (lambda first, second: [second, first], []),
    "repeated": (lambda first, second: [first, second, first], [True, False]),
}
_WATCH = """async () => {
    window.session = (await import("/main.js")).page.session;
    const heard = session.heard.bind(session);
    window.replies = [];
    session.heard = (reply) => (replies.push(reply), heard(reply));
}"""


class Lobby:
    """Ana's phone is behind a proxy, and Ben is not."""

    def __init__(self, host, proxy, phone):
        self.host, self.proxy, self.phone = host, proxy, phone
        self.evaluate = phone.page.evaluate
        phone.page.clock.install()
        phone.join(proxy.url, "Ana")
        self.ben = host.join("Ben")
        self.evaluate(_WATCH)
        # With its timers stopped, no ping joins the messages, and no silence can be what closed a link.
        phone.stop_timers()

    def send(self, **request):
        self.evaluate("(request) => session.send(request)", request)

    def is_live(self):
        return self.evaluate("session.live")

    def seats(self):
        self.phone.catch_up()
        return self.evaluate("session.view.table.seats.length")

    def run_until(self, holds):
        eventually(lambda: holds() or self.phone.page.clock.run_for(RETRY_MS // 5))

    def let_back_in(self):
        self.proxy.admits, self.proxy.forged_answer = True, None
        self.run_until(self.is_live)
        self.phone.catch_up()

    def heard_by_ana(self):
        return self.evaluate("replies.splice(0)")

    def heard_by_ben(self):
        self.ben.send("ping")
        return list(takewhile(lambda reply: reply["type"] != "pong", iter(self.ben.receive, None)))


@pytest.fixture(scope="module", params=["websocket", "polling"])
def shared_lobby(request, browser, tmp_path_factory):
    with RunningHost(tmp_path_factory.mktemp("host")) as host, TamperingProxy(host, request.param) as proxy:
        phone = Phone.new(browser, hasty=True, plays_media=False)
        yield Lobby(host, proxy, phone)
        phone.close()


@pytest.fixture
def lobby(shared_lobby):
    """New links are held off until a test lets them in."""
    shared_lobby.let_back_in()
    shared_lobby.heard_by_ana()
    shared_lobby.heard_by_ben()
    shared_lobby.proxy.admits = False
    return shared_lobby


def changes_of_the_lock(replies):
    locks = [False, *(reply["night"].get("locked", False) for reply in replies if reply["type"] == "view")]
    return [now for before, now in pairwise(locks) if now != before]


@pytest.mark.parametrize("direction", ["up", "down"])
@pytest.mark.parametrize("kind", MEDDLINGS)
def test_an_altered_message_changes_nothing_and_the_page_comes_back(lobby, direction, kind):
    proxy, (alter, taken) = lobby.proxy, MEDDLINGS[kind]
    links = len(proxy.openings)
    proxy.alter_next_two(direction, alter)
    lobby.send(type="lock", locked=True)
    eventually(lambda: proxy.held)
    lobby.send(type="lock", locked=False)

    # A browser may itself send a poll again, so that is ignored, where all the rest close the link.
    if (proxy.transport, direction, kind) == ("polling", "up", "repeated"):
        lobby.phone.catch_up()
    else:
        eventually(lambda: not lobby.is_live())
        lobby.let_back_in()
        assert len(proxy.openings) > links
    assert changes_of_the_lock(lobby.heard_by_ben() if direction == "up" else lobby.heard_by_ana()) == taken
    assert not lobby.evaluate("session.view.night.locked")


@pytest.mark.parametrize("forged", [Welcome("forged"), Error("wrong_version", "Speak plainly.")])
def test_the_page_never_falls_back_to_plain(lobby, forged):
    proxy = lobby.proxy
    proxy.admits, proxy.forged_answer = True, wire.encode(forged)
    links, sent = len(proxy.openings), proxy.sent_after_opening
    lobby.evaluate("session.resume()")
    lobby.run_until(lambda: len(proxy.openings) >= links + 3)
    assert {(opening[0], len(opening)) for opening in proxy.openings} == {(0xC1, 33)}
    assert (proxy.sent_after_opening, lobby.heard_by_ana()) == (sent, [])


def test_a_host_that_stalls_costs_the_page_neither_its_link_nor_a_request(lobby):
    seats = lobby.seats()
    lobby.host.process.send_signal(signal.SIGSTOP)
    try:
        lobby.evaluate("session.submit({ type: 'add_bot' }, (refusal) => (window.answer = [refusal]))")
        lobby.phone.page.clock.run_for(3 * SILENCE_MS)
        assert not lobby.is_live()
    finally:
        lobby.host.process.send_signal(signal.SIGCONT)
    assert eventually(lambda: lobby.evaluate("window.answer")) == [None]
    assert lobby.is_live()
    assert lobby.seats() == seats + 1


def test_a_stalled_link_is_live_again_at_the_first_pong(lobby):
    lobby.host.process.send_signal(signal.SIGSTOP)
    try:
        lobby.phone.page.clock.run_for(SILENCE_MS + 1)
        assert not lobby.is_live()
    finally:
        lobby.host.process.send_signal(signal.SIGCONT)
    eventually(lobby.is_live)

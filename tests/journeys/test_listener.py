"""Someone on the Wi-Fi records every byte of whole hands, and searches it. The browser's are in tests/web."""

import time
from contextlib import ExitStack, closing
from random import Random
from types import SimpleNamespace

import msgpack
import pytest

from player_client.desktop.join_form import JoinForm
from player_client.desktop.session import Session
from player_client.desktop.storage import Storage
from protocol import wire
from protocol.client.address import Address
from protocol.requests import VERSION, Act, Download, Hello, Open, Start
from table_display.screen.link import Link
from tests.support.threaded import ThreadedHost
from tests.support.transports import SEALED_TRANSPORTS, TRANSPORTS
from tests.support.waiting import eventually
from tests.support.wiretap import DECK, Wiretap, found_in

NAMES = ["Anastasia", "Benedikt"]
HANDS = 3


@pytest.fixture
def host(tmp_path):
    with ThreadedHost(tmp_path / "host", pace="instant", action_seconds=0) as host:
        yield host


def test_nothing_is_found_of_laptops_and_a_tv(host, tmp_path):
    def update():
        for laptop in laptops:
            laptop.update(round(time.monotonic() * 1000))
        shown.extend(tv.receive(0))
        return all(laptop.play and laptop.play.online for laptop in laptops)

    def call_down():
        update()
        for laptop in laptops:
            cards.update(laptop.play.you.cards, laptop.play.view.table.board)
            if (offer := laptop.play.you.offer) and offer.turn not in answered:
                answered.add(offer.turn)
                laptop._link.send(Act(offer.turn, "call"))
        return laptops[0].play.view.table.hand > HANDS

    with Wiretap(host.tcp_port) as tap, ExitStack() as stack:
        laptops, shown, cards, answered = [], [], set(), set()
        hello = Hello(VERSION, host.code, role="screen", key=host.key)
        tv = stack.enter_context(closing(Link(Address("127.0.0.1", tap.port), hello, lambda: None, None)))
        for name in NAMES:
            laptop = Session(
                JoinForm(f"127.0.0.1:{tap.port}", host.code, name), Storage(tmp_path), "127.0.0.1"
            )
            laptops.append(stack.enter_context(closing(laptop)))
            laptop.begin(round(time.monotonic() * 1000))
            eventually(update)
        laptops[0]._link.send(Start())
        eventually(call_down)
        # Coming back sends the token the other way.
        links = len(tap.connections)
        host.call(host.room.connections.close)
        eventually(lambda: update() and len(tap.connections) >= links + 3 and is_full(host))

        tokens = [laptop.storage.saved_seat(name).token for laptop, name in zip(laptops, NAMES, strict=True)]
        assert len(cards) >= 9 and any(getattr(reply, "invite", None) for reply in shown)
        assert sum(map(len, tap.streams())) > 50_000
        assert tap.found([*DECK, *NAMES, *tokens, host.key, host.code]) == set()


def is_full(host):
    return host.call(lambda: len(host.room.broadcast.everyone())) == 3


def overheard(host, transport):
    """Plays through the relay, and returns the secrets that the player had, and those that were found."""
    with Wiretap(host.port) as web, Wiretap(host.tcp_port) as tcp:
        ana = host.keep(transport(SimpleNamespace(port=web.port, tcp_port=tcp.port)))
        ana.enter(code=host.code, name=NAMES[0])
        ben = host.join(SEALED_TRANSPORTS[0], NAMES[1])
        ana.send("start")
        cards, seq = set(), 0
        while (view := ana.until(lambda view, seq=seq: view["seq"] > seq))["table"]["hand"] <= HANDS:
            seq = view["seq"]
            cards.update(view["you"]["cards"], view["table"]["board"])
            for player in (ana, ben):
                if offer := player.until(lambda view, seq=seq: view["seq"] >= seq)["you"]["offer"]:
                    player.send("act", turn=offer["turn"], action="call")
        for request, kind in ((Open("history"), "sheet"), (Download("hands"), "file")):
            ana.send_payload(wire.encode(request))
            ana.expect(kind)
        secrets = {*cards, *NAMES, ana.token, host.code}
        sought = {*secrets, *DECK}
        return secrets, web.found(sought) | tcp.found(sought)


@pytest.mark.parametrize("transport", SEALED_TRANSPORTS)
def test_nothing_is_found_of_a_sealed_link(host, transport):
    secrets, found = overheard(host, transport)
    assert len(secrets) >= 13 and found == set()


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_the_same_search_finds_everything_on_a_plain_link(host, transport):
    secrets, found = overheard(host, transport)
    assert len(secrets) >= 13 and found >= secrets


@pytest.mark.parametrize(
    "written, is_found",
    [
        (msgpack.packb("PXNY"), True),
        (msgpack.packb(b"PXNY"), True),
        (msgpack.packb("#PXNY"), True),
        (msgpack.packb("The code is PXNY"), True),
        (msgpack.packb("PXNY is the code"), True),
        (b"GET /?code=PXNY", True),
        (b'{"code":"PXNY"}', True),
        (b"HTTP/1.1 200 OK\r\n\r\nPXNY", True),
        (b"PXNY", False),
    ],
)
def test_a_code_is_found_however_it_is_written_but_not_where_ciphertext_spells_it(written, is_found):
    noise = Random(1).randbytes(100)
    assert bool(found_in([noise + written + noise], ["PXNY"])) is is_found

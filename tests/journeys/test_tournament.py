"""A whole tournament from the real commands, with nothing faked."""

import re
from contextlib import ExitStack, contextmanager, suppress

import msgspec
from playwright.sync_api import expect
from zeroconf import ServiceInfo, Zeroconf

from protocol.client.address import Address
from protocol.client.discovery import SERVICE
from protocol.view import View
from tests.journeys.devices import Tv, laptop_client
from tests.protocol.client.scripted_host import ScriptedHost
from tests.support.browser import Phone, chromium
from tests.support.display import virtual_display
from tests.support.host import RunningHost
from tests.support.waiting import eventually

# Short stacks and steep blinds end it in a few hands. With no clock, only taps and keys can move it on.
GAME = {"pace": "instant", "action_seconds": 0, "starting_stack": 60, "level_hands": 1}


@contextmanager
def neighbour():
    """A table that heads the laptop's list, and must be told nothing."""
    with ScriptedHost() as host, Zeroconf(interfaces=["127.0.0.1"]) as mdns:
        label = f"Neighbour-{host.address.port}"
        record = ServiceInfo(
            SERVICE,
            f"{label}.{SERVICE}",
            port=host.address.port,
            properties={"name": "A neighbour", "id": label},
            server=f"{label}.local.",
            parsed_addresses=["127.0.0.1"],
        )
        mdns.register_service(record, cooperating_responders=True)
        yield
        # A client connects, and hangs up, to learn whether a listed table is alive.
        said = []
        with suppress(TimeoutError):
            while True:
                said.append(host.pick_up(seconds=0.05).link.recv(1024))
        assert set(said) == {b""}


def play_to_the_end(phones, laptop):
    """Everyone goes all in at every turn. Returns those who had one."""
    acted = set()

    def take_turns():
        for name, phone in phones.items():
            if phone.has_turn:
                phone.act("all in")
                acted.add(name)
        if laptop.has_turn:
            laptop.push_all_in()
            acted.add(laptop.name)
        return all(phone.screen == "standings" for phone in phones.values())

    eventually(take_turns, seconds=180)
    return acted


def standings_on(phone):
    rows = phone.page.get_by_role("list", name="Standings").get_by_role("listitem").all_inner_texts()
    return [re.match(r"(\d+)\s+(.+)", row).groups() for row in rows]


def test_two_phones_a_laptop_and_a_bot_play_to_a_winner(tmp_path):
    with ExitStack() as room:
        display = room.enter_context(virtual_display())
        env = {**display.env, "XDG_CONFIG_HOME": str(tmp_path / "config")}
        host = room.enter_context(RunningHost(tmp_path / "host", headless=False, env=env, **GAME))
        room.enter_context(neighbour())
        laptop = room.enter_context(laptop_client(tmp_path / "laptop"))
        browser = room.enter_context(chromium())
        tv = Tv(display, host)

        url = eventually(tv.scan)
        assert url == host.url
        phones = {name: Phone.new(browser).join(url, name) for name in ("Ana", "Ben")}
        assert not any(phone.page.evaluate("isSecureContext") for phone in phones.values())
        laptop.join(Address(*host.tcp), url.partition("#")[2], "Cy")
        phones["Ben"].sees("Players · 3")
        tv.press("b")
        phones["Ben"].sees("Players · 4")
        tv.press("Return")

        assert play_to_the_end(phones, laptop) == {"Ana", "Ben", "Cy"}

        view = msgspec.convert(host.join(role="screen").view, View)
        eventually(lambda: tv.shows_standings(view))
        eventually(lambda: laptop.shows_standings(view))
        result = [(str(standing.place), standing.name) for standing in view.night.standings]
        for phone in phones.values():
            assert standings_on(phone) == result
            expect(phone.page.locator(".standings img")).to_have_count(len(result))
            phone.close()
        (winner,) = (name for place, name in result if place == "1")
        assert len(result) == 4
        assert {seat.name: seat.stack for seat in view.table.seats if seat.stack} == {winner: 4 * 60}

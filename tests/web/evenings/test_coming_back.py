"""Whatever happens to the link, the host or the phone, the player returns to the same hand."""

import pytest
from playwright.sync_api import expect

from tests.support.host import RunningHost
from tests.web.support.relay import Relay


@pytest.fixture
def host(tmp_path):
    with RunningHost(tmp_path, pace="instant") as host:
        yield host


def on_turn(phone, host, url):
    """Seats Ben and the phone's Ana, deals, and leaves it Ana's turn."""
    ben = host.join("Ben")
    phone.join(url, "Ana")
    ben.send("start")
    if ben.until(lambda view: view["table"].get("to_act"))["you"]["offer"]:
        ben.act("call")
    expect(phone.button("Fold")).to_be_enabled()
    return ben


def test_reload_offline_second_tab_and_host_restart(timed_phone, host):
    phone = timed_phone
    on_turn(phone, host, host.url)
    cards = phone.peek()
    phone.page.reload()
    assert phone.peek() == cards

    other = phone.second_tab()
    other.open(host.url)
    assert other.peek() == cards
    phone.wait_for("replaced")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.page.clock.fast_forward(3000)
    assert (phone.screen, other.screen) == ("replaced", "hand")
    phone.tap("Play here")
    other.wait_for("replaced")

    phone.page.context.set_offline(True)
    phone.page.clock.fast_forward(6000)
    phone.sees("Reconnecting")
    expect(phone.button("Fold")).to_be_disabled()
    phone.page.context.set_offline(False)
    phone.sees("Your turn")

    host.kill()
    phone.sees("Reconnecting")
    host.start()
    expect(phone.page.locator(".banner.stopped")).to_be_visible()
    assert phone.peek() == cards


def test_a_half_open_socket_is_replaced_on_waking_or_by_the_heartbeat(timed_phone, host):
    phone = timed_phone
    with Relay(host) as relay:
        ben = on_turn(phone, host, relay.url)
        clock = phone.page.clock
        # With the page's timers stopped, only the waking itself can bring it back.
        phone.catch_up()
        phone.stop_timers()
        for waking, request, sign in [
            ("document.dispatchEvent(new Event('visibilitychange'))", "pause", "Paused"),
            (
                "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
                "resume",
                "Your turn",
            ),
        ]:
            relay.go_half_open()
            ben.send(request)
            phone.page.evaluate(waking)
            phone.sees(sign)
            clock.run_for(300)
        clock.resume()

        relay.go_half_open()
        phone.act("call")
        clock.fast_forward(5000)
        ben.until(lambda view: any(line.startswith("Ana c") for line in view["table"].get("log", [])))

        # A tab that never heard that it was replaced leaves the seat with the newer one.
        # Its heartbeat is stopped, since of two tabs that say hello at once, either may come last.
        phone.catch_up()
        phone.stop_timers()
        relay.go_half_open()
        newer = phone.second_tab()
        newer.open(relay.url)
        newer.wait_for("hand")
        phone.page.evaluate("dispatchEvent(new Event('online'))")
        phone.wait_for("replaced")


def test_a_blocked_websocket_falls_back_to_polling(timed_phone, host):
    phone = timed_phone
    with Relay(host) as relay:
        relay.websockets = "refuse"
        ben = on_turn(phone, host, relay.url)
        relay.websockets = "hang"
        phone.page.reload()
        phone.sees("Your turn")
        relay.websockets = "mute"
        phone.page.reload()
        phone.wait_for("connecting", "hand")
        phone.page.clock.fast_forward(5000)
        phone.act("all in")
        assert ben.until(lambda view: view["you"]["offer"])["you"]["offer"]["call"] > 1000

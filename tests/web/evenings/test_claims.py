"""Taking over a seat, and taking it back, as the phones show it."""

import signal

import pytest
from playwright.sync_api import expect

from tests.support.host import RunningHost
from tests.support.waiting import eventually
from tests.web.support.tampering_proxy import TamperingProxy

_HAS_HEARD_THE_HOST = "import('/main.js').then(({ page }) => page.session.failures === 0)"


@pytest.fixture
def host(tmp_path):
    with RunningHost(tmp_path, pace="instant") as host:
        yield host


def say_its_me(phone, url, name):
    phone.ask_to_join(url, name)
    phone.tap("That's me")
    phone.wait_for("claiming")


def test_a_seat_moves_on_two_yeses_and_the_sleeping_phone_takes_it_back(new_phone, host):
    ana, ben, other = new_phone().join(host.url, "Ana"), new_phone().join(host.url, "Ben"), new_phone()
    cy = host.join("Cy")
    ana.start()
    cards = ana.peek()
    ana.page.goto("about:blank")

    say_its_me(other, host.url, "Ana")
    other.sees("Two others must say that it is you")
    ben.tap("Yes, it's Ana")
    prompt = cy.until(lambda view: view["you"].get("prompt"))["you"]["prompt"]
    assert other.screen == "claiming"
    cy.send("answer", prompt=prompt["id"], choice="yes")
    assert other.peek() == cards

    ana.open(host.url)
    ana.tap("Play here")
    assert ana.peek() == cards
    other.tap("Play here")
    other.wait_for("join")


def test_a_phone_that_handed_its_seat_over_takes_it_back_with_no_form_on_the_way(new_phone, host):
    old, new = new_phone().join(host.url, "Ana"), new_phone()
    say_its_me(new, host.url, "Ana")
    old.tap("Hand it over")
    new.wait_for("lobby")
    old.wait_for("replaced")

    host.process.send_signal(signal.SIGSTOP)
    old.tap("Play here")
    on_the_way = old.screen
    host.process.send_signal(signal.SIGCONT)
    assert on_the_way == "connecting"
    old.wait_for("lobby")
    new.wait_for("replaced")


def test_after_a_change_of_address_the_phones_agree_on_who_is_back(new_phone, host):
    phones = {name: new_phone().join(host.url, name) for name in ("Ana", "Ben")}
    phones["Ana"].start()
    cards = {name: phone.peek() for name, phone in phones.items()}
    host.kill()
    # A browser keeps its token by port as well as by address.
    host.port = 0
    host.start()

    for name, phone in phones.items():
        say_its_me(phone, host.url, name)
    phones["Ana"].sees("Ben")
    phones["Ana"].tap("Yes, that's us")
    phones["Ana"].sees("Waiting for the others to agree")
    phones["Ben"].tap("Yes, that's us")
    assert {name: phone.peek() for name, phone in phones.items()} == cards
    expect(phones["Ana"].button("Resume")).to_be_visible()


def test_a_claim_outlasts_a_stall_of_the_host(timed_phone, host):
    host.join("Ana")
    with TamperingProxy(host, "websocket") as relay:
        say_its_me(timed_phone, relay.url, "Ana")
        relay.admits = False
        host.process.send_signal(signal.SIGSTOP)
        timed_phone.page.clock.run_for(6000)
        assert timed_phone.screen != "claiming"
        host.process.send_signal(signal.SIGCONT)
        eventually(lambda: timed_phone.page.evaluate(_HAS_HEARD_THE_HOST))
        assert timed_phone.screen == "claiming"

"""A phone shows no card, odds or result before the TV has, and never delays a turn."""

from itertools import product

import pytest
from playwright.sync_api import expect

from protocol.client.reveal import REVEAL_MS, reveal_ms
from protocol.view import Event
from tests.web.support import table_scenes as scenes
from tests.web.support.defaults import views_as_json
from tests.web.support.modules import modules
from tests.web.support.scenes import changed

RIVER = changed(scenes.KNOCKOUT, table={"step_ms": 6000}, events=[Event("board"), Event("win", 3)])


@pytest.fixture
def phone(timed_phone, fake_host):
    fake_host.seat(timed_phone, scenes.FACE_OFF)
    expect(timed_phone.page.locator(".places img")).to_have_count(8)
    timed_phone.page.clock.pause_at(timed_phone.page.evaluate("Date.now()") / 1000 + 1)
    return timed_phone


def test_nothing_of_the_river_shows_until_the_tv_has_turned_it_but_a_turn_never_waits(phone, fake_host):
    def page():
        return phone.page.locator("body").text_content()

    phone.sees("62%")
    before = page()
    fake_host.show(phone, RIVER)
    fake_host.show(phone, changed(RIVER, you={"status": "You won!"}, events=[]))
    phone.page.clock.run_for(REVEAL_MS - 1)
    assert page() == before
    phone.page.clock.run_for(1)
    assert phone.faces(".board") == RIVER.table.boards[0]
    assert "You won!" in page()

    fake_host.show(phone, RIVER)
    fake_host.show(phone, changed(scenes.TURN, table={"step_ms": 1000}, events=[Event("board")]))
    assert phone.has_turn
    phone.page.clock.run_for(REVEAL_MS)
    assert phone.has_turn

    fake_host.show(phone, RIVER)
    assert not phone.has_turn and "Your turn" not in page() and "4,880" not in page()


def test_the_page_holds_a_view_for_as_long_as_the_laptop_does(browser, tmp_path):
    kinds = ["draw", "deal", "board", "show", "win", "rabbit", "out", "fold", "gather"]
    views = [
        changed(view, table={"step_ms": step_ms}, you={"no_tv": no_tv}, events=[Event(kind)])
        for view, step_ms, no_tv, kind in product(
            [scenes.WAITING, scenes.TURN], [0, 900, 9000], [False, True], kinds
        )
    ]
    befores = [scenes.WAITING, changed(scenes.WAITING, table={"held_breath": True})]
    with modules(browser, tmp_path, "kit/reveal.js") as tab:
        held = tab.evaluate(
            """(both) => {
                const [views, befores] = both.map((text) => JSON.parse(text));
                return views.flatMap((view) => befores.map((before) => revealMs(view, before)));
            }""",
            [views_as_json(views), views_as_json(befores)],
        )
    assert held == [reveal_ms(view, before) for view, before in product(views, befores)]

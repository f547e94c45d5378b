"""The page can be played with a keyboard alone, and with a screen reader."""

import re

from playwright.sync_api import expect

from tests.support.host import RunningHost
from tests.web.support import room_scenes, scenes, table_scenes
from tests.web.support.axe import violations

MOST_TABS = 25


def test_axe_finds_nothing_on_the_hand_or_the_lobby(phone, fake_host):
    """tests/soak/test_accessibility.py does the same for every screen."""
    fake_host.seat(phone, table_scenes.TAUGHT)
    for view in (
        table_scenes.TAUGHT,
        table_scenes.FOLDED,
        table_scenes.FACE_OFF,
        room_scenes.SETTLEMENT,
        scenes.GUEST_LOBBY,
    ):
        fake_host.show(phone, view)
        assert violations(phone) == []


def test_a_screen_reader_is_told_the_bet_the_turn_and_the_result_but_not_the_cards(phone, fake_host):
    told = phone.page.get_by_role("status")
    fake_host.seat(phone, table_scenes.WAITING)
    phone.page.evaluate("localStorage['cardroom.cardsUp'] = 'yes'")
    expect(told).to_have_text("Chris raises to 360. Gus is thinking")
    fake_host.show(phone, table_scenes.TAUGHT)
    expect(told).to_contain_text(
        re.compile(r"Chris raises to 360\..*Your turn\. 360 to call\. Pot 1,440\. Board: king")
    )
    assert phone.faces() == ["Qs", "Js"]
    secrets = re.compile("queen of|jack of|nine to king|in a row")
    assert not secrets.search(phone.page.locator("body").aria_snapshot())
    phone.button("Say my cards").press("Enter")
    expect(phone.page.locator("[aria-live=assertive]")).to_have_text(
        "queen of spades, jack of spades. Straight, nine to king. " + table_scenes.TAUGHT.you.help.holding
    )
    fake_host.show(phone, table_scenes.KNOCKOUT)
    expect(told).to_have_text("Brooke wins 4,880. Flush, king high. Bob is knocked out. You win 4,880")


def tab_to(phone, target):
    """Tab goes round the page, so whatever can be reached at all is reached within a lap or two."""
    target.wait_for()
    for _ in range(MOST_TABS):
        if target.evaluate("(it) => it === document.activeElement"):
            return
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {target}")


def press(phone, label):
    tab_to(phone, phone.button(label))
    phone.wait_until_live(phone.button(label))
    phone.page.keyboard.press("Enter")


def test_a_hand_is_played_by_keyboard_alone(phone, tmp_path):
    keys = phone.page.keyboard
    with RunningHost(tmp_path, pace="instant") as host:
        ben = host.join("Ben")
        phone.open(host.url)
        tab_to(phone, phone.page.get_by_label("Your name"))
        keys.type("Ana\n")
        phone.wait_for("lobby")
        ben.send("start")

        phone.page.locator(".dealt").wait_for()
        tab_to(phone, phone.button("Hold to peek"))
        keys.down("Space")
        expect(phone.page.locator(".peek .face")).to_have_count(2)
        keys.up("Space")
        assert phone.faces() == []

        def her_turn():
            while (view := ben.until(lambda view: view["table"].get("to_act")))["you"]["offer"]:
                ben.act("call" if view["you"]["offer"]["call"] else "check")
            return view

        def answered(view):
            ben.until(lambda later: later["seq"] > view["seq"])

        view = her_turn()
        press(phone, re.compile("^(Check|Call 10)$"))
        answered(view)

        view = her_turn()
        tab_to(phone, phone.page.get_by_role("textbox"))
        keys.type("100\n")
        press(phone, "Bet 100")
        answered(view)

        view = her_turn()
        assert view["table"]["pot"] == 240
        tab_to(phone, phone.page.get_by_role("slider"))
        keys.press("End")
        press(phone, "All in 1,880")
        press(phone, "Yes, all in")
        ben.until(lambda view: view["you"]["offer"])
        ben.act("fold")
        # The page has no room for the last hand if the next one begins with her turn.
        result = ben.until(lambda view: view["table"].get("last_hand"))["table"]["last_hand"]["line"]
        assert result == {"lead": "Ana", "text": " won 240"}

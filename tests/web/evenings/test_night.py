"""Phones against the real host."""

import re
from datetime import datetime, timedelta

import msgspec
from playwright.sync_api import expect

from protocol.view import Member
from tests.support.host import RunningHost

MARKUP = "<img src=x onerror=a()>"


def test_an_evening_by_taps(new_phone, tmp_path):
    with RunningHost(tmp_path, pace="instant") as host:
        ana, ben = new_phone().join(host.url, MARKUP), new_phone()
        assert ana.page.evaluate("isSecureContext") is False

        ben.open(host.url.partition("#")[0])
        ben.page.get_by_label("Your name").fill("محمد")
        for code, answer in [
            ("ab", "four letters"),
            ("yyyy" if host.code == "ZZZZ" else "zzzz", "not the code"),
        ]:
            ben.page.get_by_label("Code on the TV").fill(code)
            ben.tap("Join")
            ben.sees(answer)
        ben.page.get_by_label("Code on the TV").fill(f" {host.code.lower()}")
        ben.tap("Join")
        ben.sees(f"Waiting for {MARKUP} to start")

        ana.tap("Players")
        ana.tap("Hard")
        ben.sees("Players · 3")
        ana.page.get_by_role("listitem").filter(has_text="Bot").get_by_role("button").tap()
        ben.sees("Players · 2")
        ana.start()
        cards = ana.peek() + ben.peek()
        assert len(set(cards)) == 4

        ana.sees(re.compile("Your turn|is thinking"))
        first, second = (ana, ben) if ana.has_turn else (ben, ana)
        first.act("call")
        second.act("call")
        second.sees("Bet 20")
        second.page.get_by_role("textbox").fill("0.3k")
        second.tap("Bet 300")
        first.sees("Call 300")
        assert first.faces(".board") == second.faces(".board") != []

        while ana.screen != "standings":
            # A split pot, or a short stack, decides who is asked next.
            ana.sees(re.compile("Your turn|is thinking|You are all in|Final standings"))
            for phone in (ana, ben):
                if phone.has_turn:
                    phone.act("all in")
        ben.sees(MARKUP, ".standings")
        assert ben.page.locator("img:not(.portrait img)").count() == 0
        ana.tap("Play again")
        ben.wait_for("lobby")


def test_the_organiser_sets_up_the_game_and_hands_it_on(phone, tmp_path):
    with RunningHost(tmp_path) as host:
        phone.join(host.url, "Ana")
        phone.tap("More")
        chips, buy_in = phone.page.get_by_label("Chips each"), phone.page.get_by_label("Buy-in", exact=True)
        chips.fill("5")
        ben = host.join("Ben")
        expect(phone.button("Apply")).to_be_visible()
        phone.page.keyboard.type("k")
        buy_in.fill("lots")
        phone.tap("Casino")
        expect(chips).to_have_value("5,000")
        expect(buy_in).to_have_accessible_description(re.compile("figures"))
        expect(phone.button("Casino")).to_have_attribute("aria-pressed", "true")
        expect(phone.button("Start with 2 players")).to_be_hidden()
        phone.tap("Undo the change")
        expect(buy_in).to_have_value("0")
        expect(phone.button("Start with 2 players")).to_be_visible()

        phone.sees("Now: your own")
        expect(phone.page.get_by_role("heading", name="Money")).to_be_visible()
        phone.fill("Finish by", (datetime.now() + timedelta(hours=2)).strftime("%H:%M"))
        phone.sees("should finish by")
        minutes = re.search(r"Levels of (\d+)", phone.read("footer"))[1]
        phone.tap("Use them")
        expect(phone.page.get_by_label("Minutes a level")).to_have_value(minutes)

        phone.tap("Players")
        phone.tap("Pick a seat")
        phone.tap("7")
        phone.tap("Move")
        phone.sees(re.compile("Seat 2Ben.*Seat 7Ana"))
        phone.tap("Draw for seats")
        phone.sees("Ana drew for seats")
        phone.tap("Make organiser: Ben")
        phone.tap("Make organiser")
        (ana,) = ben.until(lambda view: view.get("roster"))["roster"]
        ben.send("remove", player=msgspec.convert(ana, Member).id)
        phone.wait_for("join")
        assert not phone.page.evaluate("localStorage['cardroom.token']")


def test_a_cut_and_a_shown_card_reach_the_tv_while_play_goes_on(new_phone, tmp_path):
    with RunningHost(tmp_path, pace="fast") as host:
        ana, ben = (new_phone().join(host.url, name) for name in ("Ana", "Ben"))
        tv = host.join(role="screen")
        ana.start()
        ana.sees(re.compile("Your turn|is thinking"))
        first, second = (ana, ben) if ana.has_turn else (ben, ana)
        first.act("call")
        first.tap("Cut")
        first.sees("Cut the next hand's deck?")
        first.tap("Cut")
        tv.until(lambda view: any(each["kind"] == "cut" for each in view["events"]))

        second.act("call")
        cards = first.peek()
        second.act("all in")
        first.act("fold")
        tv.until(lambda view: view["table"]["hand"] == 2)
        first.tap("Show last hand")
        first.tap("Right")
        view = tv.until(lambda view: view["table"]["last_hand"].get("shown"))
        assert [each["cards"] for each in view["table"]["last_hand"]["shown"]] == [cards[1:]]

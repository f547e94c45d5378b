"""A mis-tap costs nothing, and the cards show only to the player who asks."""

import re

from msgspec.structs import replace
from playwright.sync_api import expect

from protocol.replies import Error, Welcome
from protocol.view import Amount, Prompt
from tests.web.support import room_scenes, scenes
from tests.web.support.scenes import OFFER, TURN, changed


def offering(**fields):
    return changed(TURN, you={"offer": replace(OFFER, **fields)})


def press_on_sight(phone, label):
    """The fastest thumb: it lands the moment a button of that label is live to look at."""
    phone.page.evaluate(
        """(label) => {
            window.pressed = new Promise((resolve) => new MutationObserver((_, watcher) => {
                const button = [...document.querySelectorAll("button:enabled")]
                    .find((button) => button.textContent === label);
                if (!button) return;
                watcher.disconnect();
                resolve(button.click());
            }).observe(document.body, { subtree: true, childList: true, attributes: true }));
        }""",
        label,
    )


def test_buttons_ignore_taps_just_after_their_meaning_changes(phone, fake_host):
    fake_host.seat(phone, scenes.WAITING)
    phone.tap("Call any on my turn")
    assert fake_host.next_request() == {"type": "choose_ahead", "spot": "turn", "choice": "call_any"}
    for label, view in [("Both", scenes.SHOW), ("All in", TURN), ("Call 900", offering(turn=8, call=900))]:
        press_on_sight(phone, label)
        fake_host.send(view)
        phone.page.evaluate("window.pressed")
        if label == "All in":
            phone.sees("Raise to 200")
    phone.tap("Raise to 200")
    assert fake_host.next_request() == {"type": "act", "turn": 8, "action": "raise", "to": 200}


def test_a_press_begun_on_the_old_meaning_is_ignored_however_long_it_is_held(phone, fake_host):
    fake_host.seat(phone, TURN)
    phone.wait_until_live(phone.button("Call 120"))
    phone.hasty = False
    phone.button("Call 120").hover()
    phone.page.mouse.down()
    fake_host.send(offering(turn=8, call=900))
    phone.wait_until_live(phone.button("Call 900"))
    phone.page.mouse.up()
    phone.tap("Fold")
    assert fake_host.next_request() == {"type": "act", "turn": 8, "action": "fold"}


def test_all_in_and_a_needless_fold_ask_again_away_from_the_finger(phone, fake_host):
    fake_host.seat(phone, TURN)
    phone.tap("All in")
    for label, view in [
        ("All in 4,600", TURN),
        ("Fold", offering(turn=8, call=0)),
        ("Call all in 4,600", offering(turn=9, call=4600, call_is_all_in=True, raise_to=None)),
    ]:
        fake_host.send(view)
        expect(phone.page.get_by_role("alertdialog")).to_be_hidden()
        finger = phone.button(label).bounding_box()
        phone.tap(label)
        yes = phone.button(re.compile("^Yes")).bounding_box()
        assert yes["y"] + yes["height"] + 44 < finger["y"]
    phone.tap("Yes, all in")
    assert fake_host.next_request() == {"type": "act", "turn": 9, "action": "call"}


def test_a_raise_is_sized_by_preset_step_slider_or_typing(phone, fake_host):
    fake_host.seat(phone, TURN)
    phone.tap("½ pot")
    phone.tap("More")
    phone.sees("Raise to 1,800")
    phone.page.get_by_role("slider").press("End")
    phone.sees("All in 4,600")
    phone.tap("Less")
    phone.sees("Raise to 4,560")
    amount = phone.page.get_by_role("textbox")
    for text, problem in [
        ("150", "The least is 200"),
        ("46k", "The most is 4,600"),
        ("1.5", "whole numbers"),
    ]:
        amount.fill(text)
        phone.sees(problem)
        expect(phone.button("Raise to")).to_be_disabled()
    amount.fill("1.2")
    fake_host.send(changed(TURN, table={"pot": 9999}))
    phone.sees("9,999")
    phone.page.keyboard.type("k")
    phone.tap("Raise to 1,200")
    assert fake_host.next_request() == {"type": "act", "turn": 7, "action": "raise", "to": 1200}


def test_an_unanswered_action_is_resent_only_while_its_turn_stands(phone, fake_host):
    fake_host.seat(phone, changed(TURN, stamp=2**32 - 1))
    phone.tap("Call 120")
    call = fake_host.next_request()
    expect(phone.button("Fold")).to_be_disabled()
    fake_host.hang_up()
    assert fake_host.next_request() == call
    assert (fake_host.hellos[-1].seen, fake_host.hellos[-1].stamp) == (TURN.seq, 2**32 - 1)
    fake_host.answers["hello"] = [Welcome("token"), offering(turn=8, call=900)]
    fake_host.hang_up()
    phone.sees("Call 900")
    phone.tap("+30 s")
    assert fake_host.next_request() == {"type": "take_time", "turn": 7, "banked": 60}


def test_a_prompt_is_answered_with_its_amount_and_leaves_a_turn_playable(phone, fake_host):
    fake_host.seat(phone, changed(TURN, you={"prompt": scenes.CUT.you.prompt}))
    question = phone.page.get_by_role("group", name="Question")
    phone.page.touchscreen.tap(*phone.wait_until_live(question.get_by_role("button", name="More")))
    phone.tap("Cut")
    assert fake_host.next_request() == {"type": "answer", "prompt": 2, "choice": "cut", "amount": 27}
    phone.tap("Call 120")
    fake_host.next_request()
    fake_host.send(Error("not_saved", "The disk is full."))
    phone.sees("The disk is full.")
    expect(phone.button("Call 120")).to_be_enabled()


def test_chips_for_sale_are_typed_in_whole_lots(phone, fake_host):
    fake_host.seat(phone, room_scenes.BUYING)
    phone.fill("chips", "1,250,050")
    phone.sees("The nearest are 1,250,000 and 1,250,100.")
    expect(phone.button("Buy")).to_be_disabled()
    phone.fill("chips", "1.25m")
    phone.tap("More")
    phone.tap("Buy")
    assert fake_host.next_request() == {"type": "answer", "prompt": 5, "choice": "buy", "amount": 1_250_100}


def test_cards_show_only_while_held_and_are_spoken_only_when_asked(phone, fake_host):
    def spoken():
        return phone.page.locator("body").aria_snapshot()

    fake_host.seat(phone, TURN)
    assert phone.faces() == []
    assert "nine to king" not in phone.page.content()
    with phone.finger_on(phone.button("Hold to peek")):
        phone.sees("Straight, nine to king")
        assert phone.faces() == ["Qs", "Js"]
        assert not re.search(r"queen|nine to king|\bQ\b", spoken())
    phone.sees("Hold to peek")
    assert phone.faces() == []
    phone.button("Say my cards").press("Enter")
    assert "queen of spades, jack of spades. Straight, nine to king" in spoken()


def test_cards_kept_up_hide_when_the_page_loses_focus(phone, fake_host):
    fake_host.seat(phone, TURN)
    phone.tap("Menu")
    phone.page.get_by_role("switch", name="Keep my cards face up").tap()
    phone.page.go_back()
    phone.wait_for("hand")
    assert phone.faces() == ["Qs", "Js"]
    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    assert phone.faces() == []
    phone.page.reload()
    phone.wait_for("hand")
    assert phone.faces() == ["Qs", "Js"]


def test_a_turn_an_urgent_question_and_a_move_are_each_cued_once(phone, fake_host):
    fake_host.seat(phone, scenes.WAITING)
    phone.page.evaluate(
        """window.cues = [];
        navigator.vibrate = () => cues.push("buzz");
        OscillatorNode.prototype.start = () => cues.push("note");
        OscillatorNode.prototype.stop = () => {};"""
    )
    phone.tap("Call any on my turn")
    vote = Prompt(9, "End the game?", scenes.choices("Yes", "No"), "no", 9000, urgent=True)
    for view in (TURN, TURN, changed(TURN, you={"prompt": vote}), TURN, changed(TURN, table={"pot": 9999})):
        fake_host.send(view)
    phone.sees("9,999")
    assert phone.page.evaluate("cues") == ["buzz", "note", "note"] * 2
    for view in (room_scenes.MOVED, changed(room_scenes.MOVED, table={"pot": 8888})):
        fake_host.send(view)
    phone.sees("8,888")
    assert phone.page.evaluate("cues") == ["buzz", "note", "note"] * 3


def test_a_top_up_that_the_turn_cuts_short_does_not_run_on_into_the_raise(phone, fake_host):
    chips = Amount(100, 4000, 2000, "chips", 100)
    fake_host.seat(phone, room_scenes.asked(scenes.WAITING, "How many chips?", ["Not now", "Buy"], chips))
    phone.wait_until_live(phone.button("Buy"))
    phone.page.get_by_role("textbox").tap()
    phone.page.keyboard.type("15")
    fake_host.show(phone, TURN)
    phone.page.keyboard.type("0")
    phone.tap("Raise to 200")
    assert fake_host.next_request()["to"] == 200

"""A tap counts once, and does what was on the screen."""

from msgspec.structs import replace
from playwright.sync_api import expect

from protocol.view import Choice
from tests.web.support import room_scenes, scenes
from tests.web.support.double_taps import double_tap
from tests.web.support.scenes import AHEAD, OFFER, TURN, WAITING, changed, control

CALLING_ANY = changed(WAITING, you={"ahead": replace(AHEAD, chosen="call_any")})


def test_a_double_tap_chooses_ahead_once_and_takes_it_back_once(phone, fake_host):
    fake_host.seat(phone, WAITING)
    double_tap(phone, "Call any on my turn", lambda: fake_host.show(phone, CALLING_ANY))
    double_tap(phone, "Call any on my turn", lambda: fake_host.show(phone, WAITING))
    phone.tap("Check on my turn")
    assert [fake_host.next_request().get("choice") for _ in range(3)] == ["call_any", None, "check"]


def test_a_choice_being_played_calls_nobody_and_can_still_be_changed_to_a_fold(phone, fake_host):
    fake_host.seat(phone, CALLING_ANY)
    phone.page.evaluate("window.buzzes = 0; navigator.vibrate = () => ++buzzes; 0")
    phone.tap("Hold to peek")
    phone.wait_until_live(phone.button("Check / Fold on my turn"))
    guarded_until = "document.querySelector('.ahead button').liveAt"
    before = phone.page.evaluate(guarded_until)
    choices = [Choice("check_fold", "Fold"), Choice("call", "Call 900"), AHEAD.choices[2]]
    ahead = replace(AHEAD, spot="raised", choices=choices, chosen="call_any")
    you = {"offer": replace(OFFER, automatic=True), "ahead": ahead, "status": "Playing your choice…"}
    fake_host.show(phone, changed(TURN, you=you))
    assert (phone.has_turn, phone.page.title(), phone.page.evaluate("buzzes")) == (False, "Cardroom", 0)
    assert phone.page.evaluate(guarded_until) == before
    phone.tap("Fold on my turn")
    assert fake_host.next_request() == {"type": "choose_ahead", "spot": "raised", "choice": "check_fold"}


def test_a_double_tap_opens_the_menu_throws_a_switch_and_goes_back_one_page(phone, fake_host):
    fake_host.sheets = {"ledger": room_scenes.SHEETS["Ledger"]}
    fake_host.seat(phone, room_scenes.BETWEEN)
    double_tap(phone, "Menu")
    assert phone.screen == "menu"
    double_tap(phone, phone.page.get_by_role("switch", name="Four-colour deck"))
    expect(phone.page.get_by_role("switch", name="Four-colour deck")).not_to_be_checked()
    double_tap(phone, "Ledger")
    double_tap(phone, "Close")
    assert phone.screen == "hand"


def test_the_second_tap_on_a_yes_does_not_turn_the_cards_up(phone, fake_host):
    fake_host.seat(phone, changed(TURN, you={"offer": replace(OFFER, call=0)}))
    phone.page.evaluate(
        """new MutationObserver(() => (window.shown ||= Boolean(document.querySelector(".peek .face"))))
            .observe(document.body, { subtree: true, childList: true, attributes: true })"""
    )
    phone.tap("Fold")
    phone.page.evaluate(
        """const { y } = document.querySelector(".peek").getBoundingClientRect();
        document.getElementById("question").style.top = `${y}px`"""
    )
    double_tap(phone, "Yes, fold")
    assert phone.page.evaluate("window.shown") is False


def test_a_double_tap_adds_one_bot_but_two_steps_to_an_amount(phone, fake_host):
    def lobby(bots):
        return changed(scenes.LOBBY, controls=[control("Add a bot", "add_bot", "organiser", bots=bots)])

    fake_host.seat(phone, lobby(1))
    phone.tap("Players")
    double_tap(phone, "Hard", lambda: fake_host.show(phone, lobby(2)))
    fake_host.show(phone, TURN)
    double_tap(phone, "More")
    phone.tap("Raise to 280")
    assert fake_host.next_request() == {"type": "add_bot", "level": "hard", "bots": 1}
    assert fake_host.next_request()["to"] == 280

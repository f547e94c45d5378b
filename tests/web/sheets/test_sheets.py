"""Sheets keep what is typed, hide what is private, and never cost a turn."""

from msgspec.structs import replace
from playwright.sync_api import expect

from protocol.replies import Error, Welcome
from tests.web.support import room_scenes, scenes
from tests.web.support.scenes import OFFER, TURN, changed

TOOLS = room_scenes.SHEETS["Clock and corrections"]


def open_sheet(phone, fake_host, label):
    fake_host.sheets = {sheet.page: sheet for sheet in room_scenes.SHEETS.values()}
    fake_host.seat(phone, room_scenes.BETWEEN)
    phone.tap("Menu")
    if label == TOOLS.title:
        phone.tap("Organiser")
    phone.tap(label)


def test_fields_go_with_their_control_and_a_refusal_is_shown_beside_them(phone, fake_host):
    open_sheet(phone, fake_host, TOOLS.title)
    reason = phone.page.get_by_label("Reason")
    expect(phone.page.get_by_label("To", exact=True)).to_have_value("")
    phone.page.get_by_label("To", exact=True).select_option("Zoë")
    phone.page.evaluate("document.querySelector('select').focus(); dispatchEvent(new Event('blur'))")
    reason.fill("Mis")
    fake_host.show(phone, TURN)
    fake_host.show(phone, TOOLS)
    phone.page.keyboard.type("count")

    fake_host.answers["correct"] = [Error("illegal", "Type an amount in figures.")]
    phone.tap("Ask")
    expect(phone.page.get_by_role("region", name="Correct stacks")).to_contain_text("in figures")
    del fake_host.answers["correct"]
    phone.fill("Chips", "40")
    fake_host.sheets["tools"] = replace(TOOLS, title="Asked again")
    phone.tap("Ask")
    values = {"from": "Bob", "to": "Zoë", "chips": "40", "reason": "Miscount"}
    assert fake_host.next_request() == {"type": "correct", "values": values}
    phone.sees("Asked again")
    expect(reason).to_have_value("")


def test_a_row_asks_first_and_its_question_gives_way_to_a_turn(phone, fake_host):
    open_sheet(phone, fake_host, "Ledger")
    phone.tap("Undo: Eli · rebuy")
    expect(phone.page.get_by_role("alertdialog")).to_contain_text("give these chips back?")
    fake_host.show(phone, TURN)
    expect(phone.page.get_by_role("alertdialog")).to_be_hidden()
    phone.sees("Your turn", "footer")
    fake_host.show(phone, room_scenes.BETWEEN)
    phone.tap("Undo: Eli · rebuy")
    phone.tap("Undo")
    assert fake_host.next_request() == {"type": "undo_buy_in", "buy_in": 4}


def test_a_sheet_gives_way_to_an_urgent_question_and_to_a_turn_that_is_running_out(timed_phone, fake_host):
    phone = timed_phone
    open_sheet(phone, fake_host, TOOLS.title)
    reason = phone.page.get_by_label("Reason")
    reason.fill("Miscount")
    fake_host.show(phone, scenes.VETO)
    expect(reason).not_to_be_focused()
    phone.tap("Veto")
    assert fake_host.next_request() == {"type": "answer", "prompt": 3, "choice": "veto"}

    fake_host.show(phone, changed(TURN, table={"ms_left": 19_000}, controls=room_scenes.BETWEEN.controls))
    assert phone.screen == "sheet"
    phone.page.clock.fast_forward(4000)
    phone.wait_for("hand")
    phone.tap("Menu")
    phone.tap(TOOLS.title)
    expect(reason).to_have_value("Miscount")
    fake_host.show(
        phone, changed(TURN, you={"offer": replace(OFFER, turn=8), "prompt": scenes.VETO.you.prompt})
    )
    phone.tap("Back to the hand")
    phone.wait_for("hand")


def test_a_sheet_of_cards_closes_when_the_page_loses_focus(phone, fake_host):
    open_sheet(phone, fake_host, "Earlier hands")
    phone.sees("Hand 23")
    assert phone.faces("main") == ["Qs", "Js", "7d", "2c"]
    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    assert (phone.screen, phone.faces("main")) == ("menu", [])


def test_a_token_from_an_earlier_night_goes_with_the_next_name(phone, fake_host):
    fake_host.seat(phone, TURN)
    fake_host.answers["hello"] = [Error("unknown_token", "This device has no seat here.")]
    phone.page.reload()
    phone.wait_for("join")
    assert (fake_host.hellos[-1].token, fake_host.hellos[-1].code) == ("token", None)
    phone.page.reload()
    fake_host.answers["hello"] = [Welcome("tonight's"), TURN]
    phone.fill("Your name", "Brooke")
    phone.wait_for("hand")
    hello = fake_host.hellos[-1]
    assert (hello.name, hello.code, hello.token, hello.former_token) == ("Brooke", "KQJT", None, "token")


def test_a_night_that_closes_under_an_open_page_takes_its_code_with_it(phone, fake_host):
    fake_host.seat(phone, TURN)
    fake_host.answers["hello"] = [Error("closed", "The night is closed.")]
    fake_host.hang_up()
    phone.sees("The night is closed.")
    expect(phone.page.get_by_label("Code on the TV")).to_have_value("")
    fake_host.answers["hello"] = [Welcome("tonight's"), TURN]
    phone.page.get_by_label("Code on the TV").fill("drjz")
    phone.fill("Your name", "Brooke")
    phone.wait_for("hand")
    assert (fake_host.hellos[-1].code, fake_host.hellos[-1].former_token) == ("DRJZ", "token")


def test_a_code_scanned_before_the_page_hears_that_its_night_closed_is_kept(phone, fake_host):
    fake_host.seat(phone, TURN)
    phone.open(fake_host.url.replace("KQJT", "DRJZ"))
    fake_host.answers["hello"] = [Error("unknown_token", "This device has no seat here.")]
    fake_host.hang_up()
    phone.wait_for("join")
    fake_host.answers["hello"] = [Welcome("tonight's"), TURN]
    phone.fill("Your name", "Brooke")
    phone.wait_for("hand")
    assert fake_host.hellos[-1].code == "DRJZ"


def test_scanning_tonights_code_clears_the_complaint_about_the_last_one(phone, fake_host):
    fake_host.answers["hello"] = [Error("wrong_code", "That is not the code on the TV.")]
    phone.ask_to_join(fake_host.url, "Brooke")
    phone.sees("not the code")
    phone.open(fake_host.url.replace("KQJT", "WXYZ"))
    expect(phone.page.get_by_label("Code on the TV")).to_be_hidden()
    assert "not the code" not in phone.read()


def test_a_list_has_the_whole_width_since_its_choices_may_end_in_a_sum(phone, fake_host):
    open_sheet(phone, fake_host, TOOLS.title)
    choices = phone.page.get_by_label("From", exact=True)
    assert choices.evaluate("(it) => it.parentElement.offsetWidth - it.offsetWidth") == 0


def test_a_phone_that_lost_its_seat_while_away_is_told_so_and_keeps_the_code(phone, fake_host):
    fake_host.seat(phone, TURN)
    fake_host.answers["hello"] = [Error("unknown_token", "This device has no seat here.")]
    fake_host.hang_up()
    phone.sees("This phone no longer has a seat.")
    fake_host.answers["hello"] = [Welcome("tonight's"), TURN]
    phone.fill("Your name", "Brooke")
    phone.wait_for("hand")

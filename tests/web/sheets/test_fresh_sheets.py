"""An open sheet follows the night, and changes nothing under the player's finger."""

from msgspec.structs import replace
from playwright.sync_api import expect

from protocol import view as v
from protocol.replies import Error
from protocol.sheet import Row, Section, Sheet
from tests.web.support import room_scenes
from tests.web.support.scenes import changed, control

PEOPLE = [v.Choice(name, name) for name in room_scenes.NAMES]


def ledger(buy_ins, who="Bob", paid=False, people=PEOPLE):
    rows = [
        Row([f"Buy-in {n}", "$20"], [control("Undo", "undo_buy_in", confirm="Sure?", buy_in=n)])
        for n in range(buy_ins, 0, -1)
    ]
    fields = [v.Field("player", "Who", who, people), v.Field("note", "Note", "")]
    sections = [
        *[Section("Already paid", rows=[Row(["Eli paid Bob", "$5"])])] * paid,
        Section("Square up", fields=fields, controls=[control("Mark", "mark_settled", confirm="Paid?")]),
        Section("Buy-ins", rows=rows),
    ]
    return Sheet("ledger", "Ledger", sections)


def open_ledger(phone, fake_host, sheet):
    fake_host.sheets = {"ledger": sheet}
    fake_host.seat(phone, room_scenes.BETWEEN)
    phone.tap("Menu")
    phone.tap("Ledger")
    phone.sees("Buy-ins")


def test_a_sheet_is_asked_for_again_on_news_and_not_on_each_action(timed_phone, fake_host):
    phone = timed_phone
    open_ledger(phone, fake_host, ledger(1))
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 3)
    phone.catch_up()
    fake_host.sheets["ledger"] = ledger(2)
    fake_host.show(phone, changed(room_scenes.BETWEEN, seq=2, table={"pot": 40, "to_act": 4}))
    phone.page.clock.run_for(2000)
    phone.catch_up()
    assert "Buy-in 2" not in phone.read()
    fake_host.show(phone, changed(room_scenes.BETWEEN, night={"edition": 1}))
    phone.page.clock.run_for(500)
    phone.sees("Buy-in 2")
    phone.page.clock.resume()


def test_a_new_sheet_keeps_the_typing_the_choice_and_the_place(phone, fake_host):
    open_ledger(phone, fake_host, ledger(30))
    phone.page.get_by_label("Note").fill("ca")
    fake_host.show(phone, later := ledger(30, who="Dana", paid=True))
    fake_host.sheets["ledger"] = later
    phone.page.keyboard.type("sh")
    phone.tap("Mark")
    expect(phone.page.get_by_role("alertdialog")).to_contain_text("Paid? Who: Bob. Note: cash")
    phone.tap("Back")

    phone.wait_until_live(button := phone.button("Undo: Buy-in 12"))
    place = button.bounding_box()
    fake_host.show(phone, ledger(33, paid=True))
    assert abs(button.bounding_box()["y"] - place["y"]) < 1
    phone.tap("Undo: Buy-in 12")
    fake_host.show(phone, ledger(11))
    expect(phone.page.get_by_role("alertdialog")).to_be_hidden()


def test_a_choice_that_has_gone_is_not_swapped_for_another_and_a_moved_button_waits(phone, fake_host):
    open_ledger(phone, fake_host, ledger(1))
    phone.wait_until_live(phone.button("Mark"))
    guarded_until = "document.querySelector('[aria-label=\"Square up\"] .shortcuts').liveAt"
    before = phone.page.evaluate(guarded_until)
    fake_host.show(phone, ledger(1, paid=True))
    assert phone.page.evaluate(guarded_until) > before
    fake_host.show(phone, ledger(1, who="Chris", people=PEOPLE[1:]))
    expect(phone.page.get_by_label("Who")).to_have_value("")


def test_the_refusal_of_a_rows_button_outlasts_the_sheet_being_asked_for_again(phone, fake_host):
    open_ledger(phone, fake_host, ledger(1))
    fake_host.answers["undo_buy_in"] = [Error("stale", "Those chips are gone.")]
    fake_host.sheets["ledger"] = replace(ledger(1), title="Asked again")
    phone.tap("Undo: Buy-in 1")
    phone.tap("Undo")
    phone.sees("Asked again")
    del fake_host.answers["undo_buy_in"]
    assert "Those chips are gone." in phone.read()

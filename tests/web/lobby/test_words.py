"""The page explains itself to someone who is new to it, or to poker."""

from playwright.sync_api import expect

from protocol import view as v
from tests.web.support import room_scenes, scenes
from tests.web.support.scenes import changed, control


def test_a_newcomer_is_told_how_to_play_in_the_lobby_and_the_ranks_first_in_a_hand(phone, fake_host):
    first_heading = phone.page.locator("h2").first
    fake_host.seat(phone, scenes.GUEST_LOBBY)
    phone.tap("How to play")
    expect(first_heading).to_have_text("How a hand goes")
    fake_host.show(phone, scenes.WAITING)
    expect(first_heading).to_have_text("Best hand first")
    phone.sees("Call. Match the bet")


def test_a_note_does_not_hide_the_last_bet_and_the_winning_five_are_named(phone, fake_host):
    fake_host.seat(phone, room_scenes.NOTED)
    for words in ("Chris bets 120", room_scenes.NOTED.table.note):
        expect(phone.page.locator(".news").get_by_text(words)).to_be_visible()
    fake_host.show(phone, scenes.RESULT)
    expect(phone.page.get_by_role("figure", name="Winning hand").locator(".face")).to_have_count(5)


def test_a_long_hint_keeps_clear_of_its_label(phone, fake_host):
    hint = "Classic doubles the blinds every 40 minutes, Quick every 20"
    field = v.Field("preset", "Preset", "classic", scenes.choices("Classic", "Quick"), hint=hint)
    fake_host.seat(phone, changed(scenes.LOBBY, form=[field]))
    phone.tap("More")
    label, below = (phone.page.get_by_text(words, exact=True).bounding_box() for words in ("Preset", hint))
    assert below["y"] >= label["y"] + label["height"]


def test_a_sheet_does_not_offer_to_open_itself(phone, fake_host):
    sheet = room_scenes.SHEETS["Ledger"]
    fake_host.sheets[sheet.page] = sheet
    fake_host.seat(
        phone, changed(scenes.FINISHED, controls=[control("Books", "open", "main", page=sheet.page)])
    )
    phone.tap("Books")
    phone.sees(sheet.sections[0].heading)
    expect(phone.button("Books")).to_have_count(0)

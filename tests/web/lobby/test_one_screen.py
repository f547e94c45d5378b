"""The organiser's one screen sends what is tapped, and asks for anything else in place."""

from playwright.sync_api import expect

from protocol.replies import Error
from tests.support.browser import START
from tests.web.support import room_scenes


def test_every_usual_choice_is_in_sight_and_another_is_typed_under_its_row(phone, fake_host):
    fake_host.seat(phone, room_scenes.SETUP)
    for part in (phone.button("More…"), phone.page.locator(".plan"), phone.button(START)):
        expect(part).to_be_in_viewport(ratio=1)
    expect(phone.button("Omaha")).to_have_attribute("aria-pressed", "true")
    phone.tap("10c/20c")
    assert fake_host.next_request()["settings"] == {"stakes": "0.10/0.20", "currency": "$"}

    phone.tap("Other")
    expect(phone.page.get_by_role("textbox", name="Stakes")).to_be_focused()
    fake_host.answers["configure"] = [Error("bad_setting", "That may be small change or not.")]
    phone.fill("Stakes", "25/50")
    phone.sees("small change", ".setup")
    expect(phone.button(START)).to_be_hidden()
    del fake_host.answers["configure"]
    phone.fill("Stakes", "$1/$2")
    expect(phone.page.get_by_role("textbox")).to_be_hidden()
    expect(phone.button(START)).to_be_visible()
    assert fake_host.next_request()["settings"] == {"stakes": "$1/$2"}

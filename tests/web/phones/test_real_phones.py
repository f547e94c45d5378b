"""What the page does for phones that lock, are on silent, or are old. Chromium stands in for them."""

import pytest
from playwright.sync_api import expect

from protocol.replies import Welcome
from tests.support.browser import Phone
from tests.web.support import room_scenes, scenes

NOTE_WHAT_PLAYS = """
window.played = new Set();
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () {
    played.add(this);
    return play.call(this);
};
"""
PLAYING = (
    "[...played].filter((each) => !each.paused && !each.muted && each.currentTime > 0).map((e) => e.tagName)"
)
# What the page or its libraries might call, and iOS 14.5 or Chrome 80 lacks.
AS_IF_OLDER = """
for (const name of ["getBigInt64", "getBigUint64", "setBigInt64", "setBigUint64"]) {
    delete DataView.prototype[name];
}
for (const kind of [Array, String, Object.getPrototypeOf(Uint8Array)]) {
    for (const name of ["at", "findLast", "toSorted", "with", "replaceAll"]) delete kind.prototype[name];
}
delete Uint8Array.prototype.toHex, delete Uint8Array.fromHex;
delete Object.hasOwn, delete window.structuredClone;
"""
FLEX_BOXES_WITH_A_GAP = """[...document.querySelectorAll("*")].filter((element) => {
    const { display, rowGap, columnGap } = getComputedStyle(element);
    return display.endsWith("flex") && (parseFloat(rowGap) || parseFloat(columnGap));
}).map((element) => element.className)"""


@pytest.fixture
def phone_with(browser, fake_host):
    """A phone that runs this script before each page, and whose owner has typed a name."""
    phones = []

    def make(script):
        phones.append(phone := Phone.new(browser, hasty=True))
        phone.page.add_init_script(NOTE_WHAT_PLAYS + script)
        fake_host.answers["hello"], fake_host.hellos[:] = [Welcome("token"), scenes.TURN], []
        return phone

    yield make
    for phone in phones:
        phone.close()


def until_playing(phone, *tags):
    for _ in range(1500):
        if phone.page.evaluate(PLAYING) == list(tags):
            return
        phone.page.wait_for_timeout(10)
    raise AssertionError(phone.page.evaluate(PLAYING))


def flip(phone, label):
    phone.page.get_by_role("switch", name=label).click()


def test_the_tap_that_joins_keeps_the_screen_on_and_sounds_on_silent_until_switched_off(
    phone_with, fake_host
):
    phone = phone_with("navigator.audioSession = { type: 'auto' };").join(fake_host.url, "Ana")
    assert phone.page.evaluate("['wakeLock' in navigator, navigator.audioSession.type]") == [
        False,
        "playback",
    ]
    until_playing(phone, "VIDEO")
    phone.tap("Menu")
    flip(phone, "Keep the screen on")
    flip(phone, "Sound on my turn")
    until_playing(phone)
    phone.page.reload()
    phone.tap("Menu")
    assert phone.page.evaluate("[played.size, navigator.audioSession.type]") == [0, "auto"]


def test_an_iphone_from_before_16_4_joins_and_always_has_media_playing_for_its_cue(phone_with, fake_host):
    phone = phone_with(AS_IF_OLDER + "navigator.standalone = false;").join(fake_host.url, "Ana")
    until_playing(phone, "VIDEO")
    phone.tap("Menu")
    flip(phone, "Keep the screen on")
    until_playing(phone, "AUDIO")
    flip(phone, "Sound on my turn")
    until_playing(phone)


def test_no_flex_box_inherits_a_gap_which_chrome_80_would_drop(phone, fake_host):
    """The lint reads one rule at a time, and cannot see two that meet on an element."""
    fake_host.seat(phone, scenes.TURN)
    for view in (scenes.TURN, scenes.WATCHING, scenes.GUEST_LOBBY, room_scenes.SETUP, room_scenes.SETTLEMENT):
        fake_host.show(phone, view)
        assert phone.page.evaluate(FLEX_BOXES_WITH_A_GAP) == []


@pytest.mark.parametrize("lack", ["a feature", "the syntax"])
def test_anything_older_is_told_so_and_takes_no_seat(phone_with, fake_host, lack):
    phone = phone_with(
        "localStorage['cardroom.token'] = 'token';" + "delete Intl.ListFormat;" * (lack == "a feature")
    )
    if lack == "the syntax":
        phone.page.route(
            "**/main.js", lambda route: route.fulfill(content_type="text/javascript", body="a?!b")
        )
    phone.open(fake_host.url)
    expect(phone.page.get_by_text("too old for Cardroom")).to_be_visible()
    assert (fake_host.hellos, phone.page.locator("input").count()) == ([], 0)
    phone.faults.clear()

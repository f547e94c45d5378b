"""Every screen of the phone page, as Chromium draws it."""

import re
from pathlib import Path

from protocol.replies import Claiming, Error, Welcome
from tests.support.browser import PHONE, Phone, chromium
from tests.web import scenes
from tests.web.stage import Stage

SMALL, SIDEWAYS, SMALL_SIDEWAYS = (320, 454), (750, 340), (568, 270)
TABLET, TABLET_SIDEWAYS = (820, 1100), (1180, 750)

VIEWS = {
    "lobby": (scenes.GUEST_LOBBY, PHONE),
    "lobby-organiser": (scenes.LOBBY, PHONE),
    "waiting": (scenes.WAITING, PHONE),
    "turn": (scenes.TURN, PHONE),
    "result": (scenes.RESULT, PHONE),
    "show": (scenes.SHOW, PHONE),
    "cut": (scenes.CUT, PHONE),
    "veto": (scenes.VETO, PHONE),
    "paused": (scenes.PAUSED, PHONE),
    "watching": (scenes.WATCHING, PHONE),
    "standings": (scenes.FINISHED, PHONE),
    "320-lobby": (scenes.LOBBY, SMALL),
    "320-turn": (scenes.TURN, SMALL),
    "320-cut": (scenes.CUT, SMALL),
    "320-crowded": (scenes.CROWDED, SMALL),
    "320-watching": (scenes.CROWDED_WATCHING, SMALL),
    "sideways": (scenes.TURN, SIDEWAYS),
    "sideways-watching": (scenes.WATCHING, SIDEWAYS),
    "sideways-small": (scenes.CUT, SMALL_SIDEWAYS),
    "tablet": (scenes.TURN, TABLET),
    "tablet-sideways": (scenes.TURN, TABLET_SIDEWAYS),
}


def render(folder: Path) -> None:
    with chromium() as browser, Stage() as stage:
        phone = Phone.new(browser, device_scale_factor=2)

        def shoot(name):
            phone.page.locator("[aria-disabled]").first.wait_for(state="detached")
            phone.page.screenshot(path=folder / f"phone-{name}.png", animations="disabled")

        def show(view, size=PHONE):
            phone.page.set_viewport_size({"width": size[0], "height": size[1]})
            stage.seat(phone, view)

        _joining(phone, stage, shoot)
        for name, (view, size) in VIEWS.items():
            show(view, size)
            shoot(name)
        show(scenes.LOBBY)
        _settings(phone, stage, shoot)
        show(scenes.WAITING)
        _menu(phone, shoot)
        show(scenes.TURN)
        _turn(phone, shoot)
        _trouble(phone, stage, shoot)
        phone.close()


def _joining(phone, stage, shoot):
    phone.open(stage.url.partition("#")[0])
    shoot("code")
    stage.answers["hello"] = [Error("name_taken", "Someone called Brooke is already here.")]
    phone.open(stage.url)
    phone.page.get_by_label("Your name").fill("Brooke")
    shoot("join")
    phone.tap("Join")
    phone.sees("already here")
    shoot("name-taken")
    stage.answers["hello"] = [Claiming("Asking the table whether you are Brooke.", 10_000)]
    phone.tap("That's me")
    phone.wait_for("claiming")
    shoot("claiming")
    stage.send(Welcome("token"))
    stage.send(scenes.LOBBY)
    phone.wait_for("lobby")


def _settings(phone, stage, shoot):
    phone.tap("Settings")
    shoot("settings")
    phone.page.get_by_label("Chips").fill("lots")
    stage.answers["configure"] = [Error("bad_setting", "Type an amount in figures, such as 1,200 or 1.2k.")]
    phone.tap("Apply")
    phone.sees("in figures")
    shoot("settings-refused")


def _menu(phone, shoot):
    phone.tap("Menu")
    for tab in ("Options", "Table", "Ranks", "Organiser"):
        phone.tap(tab)
        shoot(f"menu-{tab.lower()}")


def _turn(phone, shoot):
    with phone.finger_on(phone.button("Hold to peek")):
        shoot("peek")
    phone.tap("All in")
    phone.tap(re.compile(r"^All in \d"))
    shoot("all-in")
    phone.tap("Back")


def _trouble(phone, stage, shoot):
    stage.answers["hello"] = []
    stage.hang_up()
    phone.sees("Reconnecting")
    shoot("reconnecting")
    stage.answers["hello"] = [Error("replaced", "Another tab has your seat.")]
    phone.page.reload()
    phone.wait_for("replaced")
    shoot("replaced")

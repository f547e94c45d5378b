"""Every screen of the phone page, as Chromium draws it."""

import re
from pathlib import Path

from protocol.replies import Claiming, Error, Welcome
from tests.gallery import phone_keepsakes
from tests.support.browser import GUARD_MS, PHONE, Phone, chromium
from tests.web.support import game_scenes, room_scenes, scenes, table_scenes
from tests.web.support.fake_host import FakeHost

SMALL, SIDEWAYS, SMALL_SIDEWAYS = (320, 454), (750, 340), (568, 270)
TABLET, TABLET_SIDEWAYS = (820, 1100), (1180, 750)

VIEWS = {
    "lobby": (scenes.GUEST_LOBBY, PHONE),
    "waiting": (table_scenes.MAY_CUT, PHONE),
    "turn": (table_scenes.TURN, PHONE),
    "result": (scenes.RESULT, PHONE),
    "show": (scenes.SHOW, PHONE),
    "cut": (scenes.CUT, PHONE),
    "veto": (scenes.VETO, PHONE),
    "paused": (scenes.PAUSED, PHONE),
    "watching": (scenes.WATCHING, PHONE),
    "standings": (scenes.FINISHED, PHONE),
    "320-turn": (table_scenes.TURN, SMALL),
    "320-cut": (scenes.CUT, SMALL),
    "320-crowded": (scenes.CROWDED, SMALL),
    "320-watching": (scenes.CROWDED_WATCHING, SMALL),
    "sideways": (table_scenes.TURN, SIDEWAYS),
    "sideways-watching": (scenes.WATCHING, SIDEWAYS),
    "sideways-small": (scenes.CUT, SMALL_SIDEWAYS),
    "tablet": (table_scenes.TURN, TABLET),
    "tablet-sideways": (table_scenes.TURN, TABLET_SIDEWAYS),
    "sideways-no-tv": (room_scenes.NO_TV, SIDEWAYS),
    "sideways-small-no-tv": (room_scenes.NO_TV_SHOWDOWN, SMALL_SIDEWAYS),
    "tablet-no-tv": (room_scenes.NO_TV, TABLET),
    "sideways-small-four-cards": (room_scenes.without_tv(room_scenes.FOUR_CARDS), SMALL_SIDEWAYS),
    "360-no-tv": (room_scenes.NO_TV, (360, 640)),
}
AT_BOTH_WIDTHS = {
    "folded": table_scenes.FOLDED,
    "nine-to-pick": table_scenes.NINE_TO_PICK,
    "out": table_scenes.OUT_BETWEEN_HANDS,
    "may-show": table_scenes.MAY_SHOW,
    "face-off": table_scenes.FACE_OFF,
    "four-way": table_scenes.FOUR_WAY,
    "knockout": table_scenes.KNOCKOUT,
    "omaha": game_scenes.OMAHA,
    "bomb-pot": game_scenes.BOMB_POT,
    "hi-lo": game_scenes.SPLIT,
    "pick-game": game_scenes.PICKING_GAME,
    "taught": table_scenes.TAUGHT,
    "lobby-organiser": room_scenes.SETUP,
    "lobby-tournament": room_scenes.SETUP_TOURNAMENT,
    "pick-a-seat": room_scenes.SEAT,
    "buying": room_scenes.BUYING,
    "returning": room_scenes.RETURNING,
    "break": room_scenes.BREAK,
    "deal": room_scenes.DEAL,
    "twice": room_scenes.TWICE,
    "four-cards": room_scenes.FOUR_CARDS,
    "four-cards-no-tv": room_scenes.without_tv(room_scenes.FOUR_CARDS),
    "rabbit": room_scenes.RABBIT,
    "replay": room_scenes.REPLAY,
    "no-tv": room_scenes.NO_TV,
    "no-tv-showdown": room_scenes.NO_TV_SHOWDOWN,
    "no-tv-crowded": room_scenes.NO_TV_CROWDED,
    "moved": room_scenes.MOVED,
    "vote-in-a-turn": scenes.changed(table_scenes.TURN, you={"prompt": scenes.VETO.you.prompt}),
    "visiting": room_scenes.VISITING,
    "companion": room_scenes.COMPANION,
    "settlement": room_scenes.SETTLEMENT,
}


def render(folder: Path) -> None:
    tour(lambda phone, name: phone.page.screenshot(path=folder / f"phone-{name}.png", animations="disabled"))


def tour(visit) -> None:
    """Calls `visit` with the phone and the screen's name, on each screen in turn."""
    with chromium() as browser, FakeHost() as fake_host:
        phone = Phone.new(browser, hasty=True, device_scale_factor=2)
        phone.page.clock.install()

        def shoot(name):
            phone.page.clock.fast_forward(GUARD_MS)
            visit(phone, name)

        def shoot_both(name):
            phone.resize(SMALL)
            shoot(f"320-{name}")
            phone.resize(PHONE)
            shoot(name)

        def show(view, size=PHONE):
            phone.resize(size)
            fake_host.seat(phone, table_scenes.with_faces(view))

        _joining(phone, fake_host, shoot)
        for name, (view, size) in VIEWS.items():
            show(view, size)
            shoot(name)
        for name, view in AT_BOTH_WIDTHS.items():
            show(view)
            shoot_both(name)
        show(room_scenes.UNENCRYPTED)
        phone.tap("Players")
        phone.page.get_by_text("Chris").evaluate("(it) => it.scrollIntoView()")
        shoot_both("unencrypted")
        show(room_scenes.SETUP)
        _setting_up(phone, fake_host, shoot_both)
        show(scenes.changed(room_scenes.without_tv(scenes.WAITING), controls=room_scenes.BETWEEN.controls))
        _menu(phone, shoot)
        _sheets(phone, fake_host, shoot_both)
        phone_keepsakes.render(phone, fake_host, shoot_both)
        show(table_scenes.TURN)
        _turn(phone, shoot)
        _trouble(phone, fake_host, shoot)
        phone.close()


def _joining(phone, fake_host, shoot):
    phone.open(fake_host.url.partition("#")[0])
    shoot("code")
    fake_host.answers["hello"] = [Error("name_taken", "Someone called Brooke is already here.")]
    phone.open(fake_host.url)
    phone.page.get_by_label("Your name").fill("Brooke")
    shoot("join")
    phone.tap("Join")
    phone.sees("already here")
    shoot("name-taken")
    fake_host.answers["hello"] = [Claiming("Asking the table whether you are Brooke.", 10_000)]
    phone.tap("That's me")
    phone.wait_for("claiming")
    shoot("claiming")
    fake_host.send(Claiming("Has each of these people just asked for their own seat?", 0, ["Bob", "Zoë"], 1))
    phone.sees("Yes, that's us")
    shoot("roll-call")
    fake_host.send(Welcome("token"))
    fake_host.send(scenes.LOBBY)
    phone.wait_for("lobby")


def _setting_up(phone, fake_host, shoot):
    phone.tap("to $100")
    shoot("setup-typing")
    phone.tap("Players")
    shoot("setup-players")
    phone.tap("More")
    phone.page.get_by_role("heading", name="Blinds").evaluate("(it) => it.scrollIntoView()")
    shoot("setup-more")
    fake_host.send(room_scenes.FINISH_BY)
    phone.sees("23:00")
    shoot("finish-by")
    fake_host.send(room_scenes.SETUP)
    phone.page.get_by_label("Buy-in", exact=True).fill("lots")
    fake_host.answers["configure"] = [
        Error("bad_setting", "Type an amount in figures, such as 1,200 or 1.2k.")
    ]
    phone.page.keyboard.press("Enter")
    phone.sees("in figures")
    shoot("setup-refused")


def _menu(phone, shoot):
    phone.tap("Menu")
    for tab in ("Options", "Table", "Help", "Organiser"):
        phone.tap(tab)
        shoot(f"menu-{tab.lower()}")


def _sheets(phone, fake_host, shoot):
    for label, sheet in room_scenes.SHEETS.items():
        fake_host.sheets[sheet.page] = sheet
        phone.tap("Organiser" if sheet.page == "tools" else "Options")
        phone.tap(label)
        phone.sees(sheet.sections[0].heading)
        shoot(f"sheet-{sheet.page}")
        phone.tap("Go back")
    phone.tap("Options")
    phone.tap("Ledger")
    fake_host.send(scenes.TURN)
    phone.sees("Your turn")
    shoot("sheet-on-turn")


def _turn(phone, shoot):
    with phone.finger_on(phone.button("Hold to peek")):
        shoot("peek")
    phone.tap("All in")
    phone.tap(re.compile(r"^All in \d"))
    shoot("all-in")
    phone.tap("Back")


def _trouble(phone, fake_host, shoot):
    fake_host.answers["hello"] = []
    fake_host.hang_up()
    phone.sees("Reconnecting")
    shoot("reconnecting")
    fake_host.answers["hello"] = [Error("replaced", "Another tab has your seat.")]
    phone.page.reload()
    phone.wait_for("replaced")
    shoot("replaced")
    fake_host.answers["hello"] = []
    phone.page.reload()
    phone.wait_for("connecting")
    shoot("connecting")
    fake_host.answers["hello"] = [Error("unknown_token", "That link has run out.")]
    phone.open(fake_host.url.partition("#")[0] + "?again#ticket=old")
    phone.wait_for("closed")
    shoot("closed")
    phone.page.add_init_script("delete Intl.ListFormat")
    phone.page.reload()
    phone.page.get_by_text("too old").wait_for()
    shoot("too-old")

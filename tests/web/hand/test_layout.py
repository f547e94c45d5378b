"""The hand fits every screen whole, with targets for thumbs and action buttons that never move."""

from playwright.sync_api import expect

from tests.web.support import game_scenes, room_scenes, scenes, table_scenes
from tests.web.support.defaults import views_as_json
from tests.web.support.layout import FAULTS, SIZES

SEATED = {
    **{
        name: getattr(scenes, name)
        for name in ["TURN", "WAITING", "CROWDED", "RESULT", "SHOW", "CUT", "VETO", "PAUSED"]
    },
    **{
        name: getattr(room_scenes, name)
        for name in [
            "BUYING",
            "RETURNING",
            "FOUR_CONTROLS",
            "BREAK",
            "DEAL",
            "TWICE",
            "RABBIT",
            "NOTED",
            "FOUR_CARDS",
        ]
    },
}
SEATED |= {
    name: getattr(table_scenes, name)
    for name in ("FOLDED", "MAY_SHOW", "SHOWN", "FACE_OFF", "FOUR_WAY", "KNOCKOUT", "TAUGHT")
}
SEATED |= {
    name: getattr(game_scenes, name)
    for name in ("BOMB_POT", "SPLIT", "FOUR_SPLIT", "BUSY_BANNER", "PICKING_GAME")
}
HANDS = {
    **{
        f"{count} seats": room_scenes.without_tv(scenes.TURN, room_scenes.TEN_SEATS[:count])
        for count in (2, 5, 7, 9)
    },
    **{name: getattr(table_scenes, name) for name in ("TURN", "NINE_TO_PICK", "OUT", "OUT_BETWEEN_HANDS")},
    **{f"{name} at a full table": room_scenes.without_tv(view) for name, view in SEATED.items()},
    **{name: getattr(scenes, name) for name in ("WATCHING", "CROWDED_WATCHING")},
    **{
        name: getattr(room_scenes, name)
        for name in ("NO_TV_CROWDED", "MOVED", "VISITING", "REPLAY", "FOUR_CARDS_WATCHING")
    },
}

MEASURE_EACH = f"""async (views) => {{
    const {{ page }} = await import("/main.js");
    const measures = [];
    for (const view of JSON.parse(views)) {{
        await page.session.heard(view);
        const buttons = [...document.querySelectorAll(".actions button")]
            .map((it) => it.getBoundingClientRect());
        measures.push([({FAULTS})(), JSON.stringify(buttons), document.getAnimations().length]);
    }}
    return measures;
}}"""


def faults_in(phone, views):
    """By scene and size. Also where the action buttons were, at each size."""
    faults, places = {}, {size: set() for size in SIZES}
    messages = views_as_json(views.values())
    for size in SIZES:
        phone.resize(size)
        measures = phone.page.evaluate(MEASURE_EACH, messages)
        for (name, view), (found, buttons, animations) in zip(views.items(), measures, strict=True):
            assert animations == 0
            faults[name, size] = found
            if view.you.offer:
                places[size].add(buttons)
    return {where: found for where, found in faults.items() if found}, places


def test_the_hand_fits_every_screen_and_its_buttons_stay_put(phone, fake_host):
    fake_host.seat(phone, scenes.TURN)
    faults, places = faults_in(phone, HANDS)
    assert faults == {}
    assert [len(found) for found in places.values()] == [1] * len(SIZES)


def test_the_smallest_phone_shows_the_whole_table(phone, fake_host):
    phone.resize(SIZES[0])
    fake_host.seat(phone, room_scenes.NO_TV)
    seats = phone.page.get_by_role("list", name="Seats").get_by_role("listitem")
    # Each begins with the initial that stands in for a face.
    assert [" ".join(text.split()[1:]) for text in seats.all_inner_texts()] == [
        *("Bob All in", "Chris 80 120", "You 4,600", "Dana 2,140 Folded", "Eli 1,660 Folded"),
        *("Zoë 980 D Offline", "Farid 12,400 120", "Gus 3,050 Checks", "Hana 760 Away"),
        "Alexandra 5,200 Folded",
    ]
    phone.sees("You", ".places [aria-current=true]")
    phone.sees("Chris", ".places li:has(.raised)")
    phone.sees("Blinds 40 / 80Table 2, seat 3 · Big blind ante", "header")
    phone.sees("Pot 3,160", ".pot")
    with phone.finger_on(phone.button("Hold to peek")):
        expect(phone.page.get_by_text("Straight, nine to king")).to_be_visible()
    fake_host.show(phone, room_scenes.NO_TV_SHOWDOWN)
    assert phone.faces(".places") == ["Ah", "Kd", "9c", "9d", "Qs", "Js"]
    assert phone.faces(".boards") == [card for board in room_scenes.TWICE.table.boards for card in board]
    fake_host.show(phone, room_scenes.RABBIT)
    assert phone.page.get_by_role("img", name="Would have come: 10 of clubs, 2 of diamonds").is_visible()


def test_every_other_screen_fits_the_narrowest_phone(phone, fake_host):
    def fits(name):
        assert phone.page.evaluate(FAULTS) == [], name
        assert phone.page.locator("main").evaluate("(it) => it.scrollWidth") == SIZES[0][0], name

    phone.resize(SIZES[0])
    fake_host.seat(phone, scenes.changed(room_scenes.SETUP, table={"seats": scenes.CROWDED.table.seats}))
    for tab in ("Game", "to $100", "Players", "More", "Menu", "Table", "Help", "Organiser", "Close"):
        phone.tap(tab)
        fits(tab)
    for name in ("SEAT", "UNENCRYPTED", "FINISH_BY", "SETTLEMENT", "COMPANION"):
        fake_host.show(phone, getattr(room_scenes, name))
        fits(name)
    for label, sheet in room_scenes.SHEETS.items():
        fake_host.sheets[sheet.page] = sheet
        phone.tap(label)
        phone.sees(sheet.sections[0].heading)
        fits(label)
        phone.tap("Go back")

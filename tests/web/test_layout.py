"""The hand fits every screen whole, with targets for thumbs and action buttons that never move."""

from protocol.view import Level
from tests.web import scenes

SIZES = [(320, 454), (360, 640), (390, 750), (568, 270), (750, 340), (768, 960), (1024, 700)]
SEATED = ["TURN", "WAITING", "CROWDED", "RESULT", "SHOW", "CUT", "VETO", "PAUSED"]

FAULTS = """() => {
    const faults = [];
    const seen = (selector) => [...document.querySelectorAll(selector)]
        .filter((it) => it.checkVisibility() && !it.matches(".unseen"));
    const name = (it) => it.ariaLabel || it.textContent || it.className;
    for (const it of seen("button, input")) {
        const { width, height } = it.getBoundingClientRect();
        if (Math.min(width, height) < 43.9) faults.push(`small: ${name(it)}`);
    }
    for (const it of seen("button, input, .banner, .news, .asking, .seats, .seats li, h1")) {
        const spills = it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2;
        if (spills && !it.matches(".page .seats, .peek")) faults.push(`spills: ${name(it)}`);
    }
    const parts = seen(".table :is(button, input, h1, .pot, .board, .banner, .news, .caption, .asking, li)");
    const boxes = parts.map((it) => it.getBoundingClientRect());
    boxes.forEach((a, index) => {
        const it = name(parts[index]);
        const off = a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight;
        if (off) faults.push(`off: ${it}`);
        boxes.slice(0, index).forEach((b, other) => {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 1 && down > 1) faults.push(`overlap: ${it} and ${name(parts[other])}`);
        });
    });
    return faults;
}"""
ACTIONS = """JSON.stringify(
    [...document.querySelectorAll(".actions button")].map((it) => it.getBoundingClientRect()))"""


def show(phone, stage, view, hand):
    stage.send(scenes.changed(view, night={"level": Level(1, hand, 163_840)}))
    phone.page.wait_for_function(f"document.querySelector('.pot').textContent.includes('Blinds {hand} /')")


def test_the_hand_fits_every_screen_and_its_buttons_stay_put(new_phone, stage):
    phone = stage.seat(new_phone(reduced_motion="reduce"), scenes.TURN)
    faults, places = {}, {size: set() for size in SIZES}
    for number, name in enumerate([*SEATED, "WATCHING", "CROWDED_WATCHING"]):
        show(phone, stage, getattr(scenes, name), number)
        assert phone.page.evaluate("document.getAnimations().length") == 0
        for size in SIZES:
            phone.page.set_viewport_size({"width": size[0], "height": size[1]})
            faults[name, size] = phone.page.evaluate(FAULTS)
            if name in SEATED:
                places[size].add(phone.page.evaluate(ACTIONS))
    assert {where: found for where, found in faults.items() if found} == {}
    assert [len(found) for found in places.values()] == [1] * len(SIZES)


def test_the_lobby_and_menu_fit_the_narrowest_phone(new_phone, stage):
    size = SIZES[0]
    phone = stage.seat(
        new_phone(size=size), scenes.changed(scenes.LOBBY, table={"seats": scenes.CROWDED.table.seats})
    )
    for tab in ("Players", "Settings", "Menu", "Table", "Ranks", "Organiser"):
        phone.tap(tab)
        assert phone.page.evaluate(FAULTS) == []
        assert phone.page.locator("main").evaluate("(it) => it.scrollWidth") == size[0]

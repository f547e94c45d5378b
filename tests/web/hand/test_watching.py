"""What a player can do with no bet to make: pick, react, cut and show. None of it can turn into a bet."""

from itertools import product

from msgspec.structs import replace
from playwright.sync_api import expect

from protocol.client.face_off import FACE_OFF_COLOURS
from protocol.requests import REACTION_GAP_MS
from table_display.poker.cards import DECK
from tests.web.support import table_scenes as scenes
from tests.web.support.defaults import views_as_json
from tests.web.support.layout import FAULTS, SIZES
from tests.web.support.scenes import changed

_BOXES = """async ([views, selector]) => {
    const { page } = await import("/main.js");
    const boxes = [];
    for (const view of JSON.parse(views)) {
        await page.session.heard(view);
        await document.querySelector(".extra[aria-expanded=false]")?.onclick();
        await page.redraw();
        boxes.push(...[...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect()));
    }
    return boxes.map((box) => box.toJSON());
}"""


def overlap(one, other):
    return all(
        min(one[far], other[far]) > max(one[near], other[near])
        for near, far in (("left", "right"), ("top", "bottom"))
    )


def test_no_pick_reaction_or_card_to_show_lies_where_a_bet_may_appear(phone, fake_host):
    fake_host.seat(phone, scenes.TURN)
    betting = views_as_json([scenes.TURN, scenes.WAITING])
    idle = views_as_json([scenes.FOLDED, scenes.NINE_TO_PICK, scenes.OUT, scenes.MAY_SHOW])
    for size in SIZES:
        phone.resize(size)
        bets = phone.page.evaluate(_BOXES, [betting, ".actions button, .ahead button"])
        others = phone.page.evaluate(_BOXES, [idle, ".candidates button, .tray button, .extra"])
        assert (len(bets), len(others)) == (6, (3 + 6) + (9 + 6) + (3 + 6) + (2 + 3)), size
        assert not any(overlap(*pair) for pair in product(bets, others)), size


def test_a_folded_player_picks_and_one_who_is_out_sees_their_place_and_a_rebuy(phone, fake_host):
    fake_host.seat(phone, scenes.FOLDED)
    phone.sees("Called right: 7 of 11")
    expect(phone.button("Pick Chris")).to_have_attribute("aria-pressed", "true")
    phone.tap("Pick Gus")
    assert fake_host.next_request() == {"type": "pick", "table": 1, "hand": 24, "seat": 8}

    phone.resize(SIZES[0])
    phone.page.locator(".short").wait_for()
    phone.wait_until_live(phone.button("Pick Bob"))
    bob = phone.page.locator(".places li", has_text="Bob").locator(".plate").bounding_box()
    phone.page.touchscreen.tap(bob["x"] + bob["width"] / 2, bob["y"] + bob["height"] / 2)
    assert fake_host.next_request()["seat"] == 1

    closed = replace(scenes.FOLDED.you.picking, seats=[])
    fake_host.show(phone, changed(scenes.FOLDED, you={"picking": closed}))
    phone.sees("You picked Chris")
    assert phone.page.locator(".candidates").count() == 0

    phone.resize(SIZES[2])
    fake_host.show(phone, scenes.OUT_BETWEEN_HANDS)
    phone.sees("8th", ".finish")
    phone.sees("Chris2,980360", ".places")
    phone.tap("Rebuy for $20")
    assert fake_host.next_request() == {"type": "buy_in"}


def test_reactions_rest_after_a_tap_and_can_be_switched_off(timed_phone, fake_host):
    phone = fake_host.seat(timed_phone, scenes.WAITING)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    phone.tap("Nice hand")
    phone.page.clock.run_for(REACTION_GAP_MS - 1)
    phone.tap("Ouch")
    phone.page.clock.run_for(250)
    phone.tap("Applause")
    assert [fake_host.next_request()["reaction"] for _ in range(2)] == ["nice_hand", "applause"]
    fake_host.show(phone, changed(scenes.WAITING, night={"no_reactions": True}))
    assert phone.page.get_by_role("group", name="Reactions").count() == 0


def test_cutting_and_showing_wait_in_buttons_and_never_cover_a_turn(phone, fake_host):
    fake_host.seat(phone, scenes.MAY_CUT)
    assert phone.button("Call any on my turn").is_visible()
    phone.tap("Cut")
    phone.sees("Cut the next deck?")
    fake_host.show(phone, changed(scenes.TURN, you={"prompt": scenes.MAY_CUT.you.prompt}))
    assert phone.has_turn and "Cut" not in phone.read()

    fake_host.show(phone, scenes.MAY_CUT)
    assert "Cut the next deck?" not in phone.read()
    phone.tap("Cut")
    phone.tap("Less")
    phone.tap("Cut")
    assert fake_host.next_request() == {"type": "answer", "prompt": 2, "choice": "cut", "amount": 25}

    fake_host.show(phone, scenes.MAY_SHOW)
    phone.tap("Show my cards")
    phone.tap("Right")
    assert fake_host.next_request() == scenes.SHOWING[2].send
    fake_host.show(phone, scenes.SHOWN)
    phone.sees("Last hand: Farid won 3,240", ".last-hand")
    assert phone.faces(".last-hand") == ["As", "7d", "2c"]


def test_a_beginner_is_told_what_they_hold_only_while_it_is_face_up(phone, fake_host):
    fake_host.seat(phone, scenes.TAUGHT)
    phone.sees("The turn is a fourth card", ".news")
    phone.sees("Call puts in 360", ".explained")
    holding = scenes.TAUGHT.you.help.holding
    for size in (SIZES[2], SIZES[0]):
        phone.resize(size)
        phone.catch_up()
        expect(phone.page.get_by_text(holding)).to_have_count(0)
        with phone.finger_on(phone.button("Hold to peek")):
            expect(phone.page.get_by_text(holding)).to_be_visible()


def test_cards_that_are_enlarged_over_the_table_bring_the_board_with_them(phone, fake_host):
    phone.resize((375, 635))
    fake_host.seat(phone, scenes.TAUGHT)
    with phone.finger_on(phone.button("Hold to peek")):
        phone.page.locator(".enlarged").wait_for()
        assert phone.faces(".enlarged") == [*scenes.TAUGHT.table.board, *scenes.TAUGHT.you.cards]
    fake_host.show(phone, changed(scenes.TAUGHT, you={"offer": None}))
    assert phone.button("Hold to peek").bounding_box()["height"] > 100


def test_the_hands_of_an_all_in_have_the_colours_that_they_have_on_the_tv(phone, fake_host):
    fake_host.seat(phone, scenes.FACE_OFF)
    for parts in (".tabled li", ".equity span"):
        colours = "(parts) => parts.map((it) => getComputedStyle(it).getPropertyValue('--colour'))"
        assert phone.page.locator(parts).evaluate_all(colours) == list(FACE_OFF_COLOURS[:2])
    fake_host.show(phone, changed(scenes.FACE_OFF, table={"last_hand": scenes.SHOWN.table.last_hand}))
    assert phone.page.locator(".last-hand").count() == 0


def test_whoever_has_lost_an_all_in_no_longer_looks_like_a_contender(phone, fake_host):
    fake_host.seat(phone, scenes.KNOCKOUT)
    phone.sees("Busted", ".places")
    assert phone.page.locator(".tabled .beaten").count() == 1


def test_many_outs_and_a_table_of_eights_picks_stay_large_enough_to_read(phone, fake_host):
    outs = replace(scenes.FACE_OFF.table.outs, cards=list(DECK[:42]))
    phone.resize((390, 664))
    fake_host.seat(phone, changed(scenes.FACE_OFF, table={"outs": outs}))
    phone.sees("+27", ".outs")
    assert phone.page.locator(".outs .card").first.bounding_box()["width"] >= 18
    picking = scenes.NINE_TO_PICK.you.picking
    fake_host.show(
        phone, changed(scenes.NINE_TO_PICK, you={"picking": replace(picking, seats=picking.seats[:7])})
    )
    faces = [each.bounding_box() for each in phone.page.locator(".candidates .avatar").all()]
    assert len({face["y"] for face in faces}) == 1 and faces[0]["width"] >= 40
    assert phone.page.evaluate(FAULTS) == []

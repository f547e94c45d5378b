"""What the page says is so, and nothing that matters is hidden, cut or dropped."""

from msgspec.structs import replace
from playwright.sync_api import expect

from protocol import view as v
from tests.web.support import room_scenes, scenes
from tests.web.support.defaults import views_as_json
from tests.web.support.layout import FAULTS, SIZES
from tests.web.support.scenes import OFFER, RESULT, TURN, WAITING, changed, choices

VOTE = v.Prompt(
    9,
    "Undo your buy-in of 2,000 chips for $20? It comes out of the prizes, and it puts you out of the game.",
    choices("No", "Undo it"),
    "no",
    30_000,
    urgent=True,
)
PLACES = f"""async (views) => {{
    const {{ page }} = await import("/main.js");
    const found = [];
    for (const view of JSON.parse(views)) {{
        await page.session.heard(view);
        const places = [".prompt button", ".dock :is(button, input), .status button"].map((selector) =>
            [...document.querySelectorAll(selector)].map((it) => JSON.stringify(it.getBoundingClientRect())));
        found.push([({FAULTS})(), ...places]);
    }}
    return found;
}}"""


def test_a_vote_and_a_turn_share_every_screen_and_neither_moves_the_other(phone, fake_host):
    fake_host.seat(phone, TURN)
    views = [TURN, changed(TURN, you={"prompt": VOTE}), changed(WAITING, you={"prompt": VOTE})]
    messages = views_as_json([*views, *map(room_scenes.without_tv, views)])
    for size in SIZES:
        phone.resize(size)
        found = phone.page.evaluate(PLACES, messages)
        assert [faults for faults, *_ in found] == [[]] * 6, size
        for (_, _, bets), (_, answers, bets_beside), (_, answers_alone, _) in (found[:3], found[3:]):
            assert (len(answers), answers, bets) == (2, answers_alone, bets_beside), size


def test_all_in_is_for_the_stack_and_a_vote_leaves_its_question_up(phone, fake_host):
    in_the_blind = changed(TURN, you={"stack": 4590})
    fake_host.seat(phone, in_the_blind)
    phone.tap("All in")
    phone.tap("All in 4,590")
    fake_host.show(phone, changed(in_the_blind, you={"prompt": VOTE}))
    expect(phone.page.get_by_role("alertdialog")).to_contain_text("Go all in for 4,590?")
    phone.tap("Yes, all in")
    assert fake_host.next_request() == {"type": "act", "turn": 7, "action": "raise", "to": OFFER.raise_to[1]}


def test_the_banner_is_green_only_for_a_hand_that_gained_chips(phone, fake_host):
    fake_host.seat(phone, changed(RESULT, you={"net": -420}))
    assert phone.page.locator(".banner.won").count() == 0
    bobs = replace(scenes.AWARDS[1], seats=[1])
    fake_host.show(phone, changed(RESULT, table={"awards": [scenes.AWARDS[0], bobs]}, you={"net": 10}))
    assert phone.page.locator(".banner.won").count() == 1


def test_each_board_of_a_hand_run_twice_shows_its_own_winning_cards(phone, fake_host):
    first = scenes.AWARDS[1]
    second = replace(first, seats=[1], playing=["Ks", "4d", "Ac", "Ah", "Kd"], board=1)
    fake_host.seat(phone, changed(room_scenes.TWICE, table={"awards": [first, second]}))
    lit = phone.page.locator(".board").evaluate_all(
        "(all) => all.map((it) => [...it.querySelectorAll('.face:not(.faded)')].map((c) => c.textContent))"
    )
    assert lit == [["K", "9", "10"], ["K", "4", "A"]]


def test_names_that_are_cut_short_stay_different(phone, fake_host):
    names = ["Alexander Smith", "Alexandra Smith", "Alexandra Smyth", "Bartholomew Longname"]
    seats = [replace(seat, name=name) for seat, name in zip(room_scenes.TEN_SEATS[3:], names, strict=False)]
    phone.resize(SIZES[0])
    fake_host.seat(
        phone, room_scenes.without_tv(TURN, [*room_scenes.TEN_SEATS[:3], *seats, *room_scenes.TEN_SEATS[7:]])
    )
    shown = phone.page.locator(".places .name").evaluate_all(
        "(all) => all.slice(3, 7).map((it) => getComputedStyle(it, '::after').content)"
    )
    assert len(set(shown[:3])) == 3
    assert all(each.startswith('"A') and "…" in each for each in shown[:3])
    assert shown[3] == "none"


def test_notices_that_come_at_once_are_each_shown(timed_phone, fake_host):
    told = [f"{name} moves to table 2, seat {seat}" for seat, name in enumerate(room_scenes.NAMES[:5], 1)]
    notice = v.Notice(" · ".join(told[-2:]), 6000, [v.Announcement(1, text) for text in told])
    fake_host.seat(timed_phone, WAITING)
    fake_host.show(timed_phone, changed(WAITING, night={"notice": notice}))
    for text in told:
        if text not in timed_phone.read(".news"):
            timed_phone.page.clock.fast_forward(3000)
        timed_phone.sees(text, ".news")


def test_a_player_in_a_room_of_tables_can_always_read_their_table_and_seat(phone, fake_host):
    fake_host.seat(phone, room_scenes.NO_TV)
    phone.sees("Table 2, seat 3", "header")

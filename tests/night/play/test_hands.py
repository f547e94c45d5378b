"""A hand as the room paces it."""

import pytest

from table_display.poker.cards import DECK, cut
from tests.support.rigging import FOUR, THREE, rig, shuffle_to


def stacks(evening):
    return {name: seat.stack for name, seat in evening.tv.seats.items()}


def told(evening, *kinds):
    events = (event for view in evening.tv.replies[1:] for event in view.events)
    return [(event.kind, event.seat) for event in events if event.kind in kinds]


def test_the_worked_example(evening):
    hands = {"Brooke": "KsKh", "Bob": "AsAh", "Chris": "QsQh"}
    brooke, bob, chris = rig(evening, hands, stacks=[1620, 820, 1220])
    for _ in hands:
        evening.next_to_act().act("call")
    evening.next_to_act()
    bob.act("raise", 800)
    assert (bob.view.you.status, evening.tv.seats["Bob"].label) == ("You are all in", "All in")
    chris.act("raise", 1000)
    brooke.act("call")
    evening.next_to_act()
    assert [(pot.name, pot.amount) for pot in bob.view.table.pots] == [("Main pot", 2460), ("Side pot", 400)]
    evening.play_hand()
    side, main = evening.tv.view.table.awards
    assert (str(side.line), side.hand) == ("Brooke wins the side pot, 400", "Pair of kings")
    assert str(main.line) == "Bob wins the main pot, 2,460"
    assert sorted(main.cards) == ["7d", "9h", "Ah", "As", "Js"]
    assert stacks(evening) == {"Brooke": 1000, "Bob": 2460, "Chris": 200}
    for view in evening.tv.replies[-20:]:
        assert view.table.pot + sum(seat.stack for seat in view.table.seats) == 3660


def test_the_cut_really_cuts_and_cards_go_out_one_at_a_time_from_the_buttons_left(evening):
    ana, ben, cy = rig(evening, THREE)
    deck = cut(evening.night.tables[1].shuffled.deck, 10)
    assert [device.view.you.prompt is not None for device in (ana, ben, cy)] == [False, False, True]
    assert cy.ask("answer", prompt=cy.view.you.prompt.id, choice="cut", amount=52) == "illegal"
    cy.answer("cut", 10)
    evening.play_hand()
    assert [device.view.you.cards for device in (ben, cy, ana)] == [[deck[i], deck[i + 3]] for i in range(3)]
    assert ana.view.table.board == [*deck[7:10], deck[11], deck[13]]


def test_ignoring_the_cut_holds_nobody_up(evening):
    ana, _, cy = rig(evening, THREE)
    evening.wait(4)
    assert (ana.view.you.cards, cy.view.you.prompt) == (["As", "Ah"], None)


def test_the_two_decks_take_turns_and_each_hand_is_shuffled_afresh(evening):
    ana, _ = evening.start("Ana Ben")
    seen = []
    for _ in range(4):
        evening.next_to_act()
        seen.append((ana.view.table.deck, evening.night.tables[1].hand.deck))
        evening.to_act().act("fold")
    assert [back for back, _ in seen] == ["red", "blue", "red", "blue"]
    assert len({deck for _, deck in seen}) == 4


def test_a_winner_by_folds_shows_only_what_they_choose(evening):
    ana, _, cy = rig(evening, THREE)
    evening.play_hand(lambda device: device.act("fold"))
    table = evening.tv.view.table
    assert (table.board, table.awards[0].hand, [seat.shown for seat in table.seats]) == ([], "", [[], [], []])
    cy.press("Right")
    ana.press("Show my cards")
    assert [seat.shown for seat in evening.tv.view.table.seats] == [["As", "Ah"], [], ["Qh"]]


def test_at_a_casino_a_beaten_hand_is_mucked_unasked_and_may_still_be_shown(open_evening):
    evening = open_evening(rules="casino")
    _, _, cy = rig(evening, THREE)
    evening.play_hand()
    assert [seat.shown for seat in evening.tv.view.table.seats] == [["As", "Ah"], ["Ks", "Kh"], []]
    assert not any(view.you.prompt for view in cy.replies[1:] if view.table.board)
    cy.press("Show my cards")
    assert (evening.tv.seats["Cy"].shown, stacks(evening)["Ana"]) == (["Qs", "Qh"], 2040)


@pytest.mark.parametrize(
    "settings, order",
    [
        ({}, ["board"] * 3 + ["show"] * 3),
        ({"rules": "casino"}, ["show"] * 3 + ["board"] * 3),
        ({"all_in_cards": "all_at_once"}, ["show"] * 3 + ["board"] * 3),
    ],
)
def test_when_three_all_in_hands_are_turned_up(open_evening, settings, order):
    evening = open_evening(**settings)
    rig(evening, THREE)
    evening.play_hand(lambda device: device.shove())
    assert [kind for kind, _ in told(evening, "show", "board")] == order


def test_an_all_in_has_odds_outs_and_a_held_breath_before_the_river(evening):
    rig(evening, {"Bob": "AsAd", "Brooke": "KhQh"}, board="Jh7h2c3s4d")
    evening.play_hand(lambda device: device.shove())
    views = {
        len(view.table.board): view.table for view in evening.tv.replies[1:] if view.table.stage == "run_out"
    }
    assert [(seat.odds, seat.label) for seat in views[3].seats] == [(62, "Pair of aces"), (38, "Flush draw")]
    assert (views[3].outs.line.lead, views[3].outs.line.text) == ("Brooke", " has 9 outs")
    assert [views[cards].held_breath for cards in (0, 3, 4)] == [False, False, True]
    assert evening.tv.view.table.seats[0].odds is None


@pytest.mark.parametrize(
    "ahead, behind, board, outs",
    [
        ("Jc7h", "Td7d", "Ks9h7cKd2s", " has 14 outs, 11 to tie"),
        ("AcKd", "2d3h", "9s9h9c9d5s", " has 3 outs to tie"),
    ],
)
def test_outs_that_only_tie_are_called_so(evening, ahead, behind, board, outs):
    rig(evening, {"Ana": ahead, "Ben": behind}, board=board)
    evening.play_hand(lambda device: device.shove())
    said = [view.table.outs for view in evening.tv.replies[1:] if len(view.table.board) == 4]
    assert {each.line.text for each in said if each} == {outs}


def test_a_pots_number_is_kept_apart_from_its_amount(evening):
    rig(evening, FOUR, stacks=[1000, 2000, 2040, 2960])
    evening.play_hand(lambda device: device.shove())
    assert [award.line.text for award in evening.tv.view.table.awards] == [
        " wins 80 from side pot 2",
        " wins 3,000 from side pot 1",
        " wins the main pot, 4,000",
    ]


def test_a_close_result_and_an_odd_chip_are_explained(open_evening):
    evening = open_evening()
    rig(evening, {"Ana": "AsKh", "Ben": "AdQh"}, board="Ac7d9h2s3d")
    evening.play_hand()
    assert evening.tv.view.table.awards[0].edge == "king kicker"

    evening = open_evening(small_blind=5)
    _, ben, _ = rig(evening, {"Ana": "2s3h", "Ben": "4s4h", "Cy": "2d3d"}, board="AcKcQcJcTc")
    evening.play_hand(lambda device: device.act("fold" if device is ben else "call"))
    assert stacks(evening) == {"Ana": 2002, "Ben": 1995, "Cy": 2003}
    assert "odd chip" in evening.tv.view.table.note


def test_the_tv_says_why_there_is_no_small_blind(evening):
    hands = THREE | {"Di": "5c4h"}
    ana, _, cy, _ = rig(evening, hands, stacks=[2000, 2000, 100, 2000])
    evening.play_hand(lambda device: device.shove() if device in (ana, cy) else device.act("fold"))
    shuffle_to(evening, DECK)
    evening.next_to_act()
    assert [seat.bet for seat in evening.tv.view.table.seats] == [0, 0, 20]
    assert evening.tv.view.table.note == "No small blind this hand: that seat is empty"


def test_at_instant_pace_no_time_passes_and_nothing_optional_is_asked(open_evening):
    evening = open_evening(pace="instant", rules="casino")
    ana, ben = evening.start("Ana Ben")
    while ana.view.table.hand < 5:
        evening.to_act().act("call")
    assert evening.monotonic_ms == 0
    assert not any(view.you.prompt for view in ana.replies[1:] + ben.replies[1:])


def test_at_instant_pace_the_first_view_after_the_lobby_holds_the_first_hand(open_evening):
    evening = open_evening(pace="instant", seats=3)
    for device in evening.start("Ana Ben Cy Di"):
        first = next(view for view in device.replies[1:] if view.night.phase != "lobby")
        assert (first.table.hand, first.table.pot, len(first.you.cards)) == (1, 30, 2)

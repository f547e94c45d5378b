"""Bomb pots and seven-deuce, as a room plays them."""

from functools import partial

import pytest

from protocol.view import View
from table_display.poker.cards import DECK
from tests.support.rigging import FOUR, THREE, deck_dealing, rig, shuffle_to


@pytest.fixture
def cash(open_evening):
    return partial(open_evening, game="cash")


def fold(device):
    device.act("fold")


def words(line):
    return str(line)


def stacks(evening):
    return [seat.stack for seat in evening.tv.view.table.seats]


def next_hand(evening):
    evening.play_hand(fold)
    return evening.next_to_act().view.table


def hands_dealt(evening, count):
    """For each, the seat of its big blind, or "bomb"."""
    evening.next_to_act()
    tables = [evening.tv.view.table, *(next_hand(evening) for _ in range(count - 1))]
    return ["bomb" if each.bomb_pot else max(each.seats, key=lambda seat: seat.bet).seat for each in tables]


def test_the_blinds_take_up_where_they_left_off(cash):
    evening = cash(bomb_pot_every=3)
    rig(evening, FOUR)
    assert hands_dealt(evening, 7) == [3, 4, "bomb", 1, 2, "bomb", 3]


def test_the_first_hand_is_never_one_and_the_button_moves_when_all_the_rest_are(cash):
    evening = cash(bomb_pot_every=1)
    rig(evening, THREE)
    assert not evening.next_to_act().view.table.bomb_pot
    tables = [next_hand(evening) for _ in range(3)]
    assert [(each.bomb_pot, each.button) for each in tables] == [(True, 2), (True, 3), (True, 1)]


def test_two_boards_each_win_half_and_are_replayed_so(cash):
    evening = cash(bomb_pot_every=2, bomb_pot_boards=2, bomb_pot_blinds=3, rabbit_hunting=True)
    ana, _, cy = rig(evening, THREE)
    evening.next_to_act()
    shuffle_to(evening, deck_dealing("QsQh AsAh KsKh", "2c7d9hJs3d Qd4c5c8dTc"))
    table = next_hand(evening)
    assert (words(table.title), table.pot, table.to_act) == ("Bomb pot · two boards · 60 each", 180, 3)
    assert [seat.bet for seat in table.seats] == [0, 0, 0]
    assert cy.view.you.hand_name == "Pair of queens / Three queens"
    evening.play_hand()
    told = [words(each.line) for each in evening.tv.view.table.awards]
    assert told == ["Ana wins the pot on the first board, 90", "Cy wins the pot on the second board, 90"]
    assert "Rabbit" not in ana.controls
    ana.ask("replay", hand=2)
    evening.until(lambda: evening.tv.view.replay)
    ana.ask("replay_step", to=evening.tv.view.replay.steps)
    replayed = evening.tv.view.table
    assert ([words(each.line) for each in replayed.awards], replayed.title) == (told, table.title)


def test_a_second_board_is_left_out_when_the_deck_is_too_short(cash):
    evening = cash(bomb_pot_every=2, bomb_pot_boards=2, variant="omaha")
    evening.start("A B C D E F G H I J")
    table = next_hand(evening)
    assert (table.bomb_pot, len(table.boards), "too short" in table.note) == (True, 1, True)


def test_a_player_may_sit_them_out_and_owes_nothing_for_it(cash):
    evening = cash(bomb_pot_every=2)
    ana, *_ = rig(evening, FOUR)
    ana.press("Sit out bomb pots")
    evening.next_to_act()
    table = next_hand(evening)
    assert (table.pot, ana.view.you.cards, ana.view.you.status) == (120, [], "You are not in this bomb pot")
    assert (next_hand(evening).pot, len(ana.view.you.cards)) == (30, 2)


def test_a_bomb_pot_does_not_cancel_a_blind_that_is_owed(cash):
    evening = cash(bomb_pot_every=2, approval="automatic")
    rig(evening, THREE)
    evening.next_to_act()
    (di,) = evening.join("Di")
    di.answer("yes")
    assert next_hand(evening).bomb_pot and len(di.view.you.cards) == 2
    evening.play_hand(fold)
    table, seat = evening.night.seat_of(max(evening.night.players))
    assert table.seats[seat].owes_big


@pytest.mark.parametrize(
    "answers, dealt_in",
    [(["yes", "yes", "no"], "Ana Ben Cy"), (["yes", "yes"], "Ana Ben Cy"), (["yes", "no"], "")],
)
def test_the_table_can_agree_to_one_while_play_goes_on_and_only_a_yes_pays(cash, answers, dealt_in):
    evening = cash()
    ana, *others = rig(evening, FOUR)
    evening.next_to_act()
    ana.press("Propose a bomb pot")
    assert evening.tv.view.night.notice.text == "Ana wants a 40 bomb pot: answer on your phone"
    assert others[-1].view.you.prompt is None
    others[-1].act("call")
    for device, answer in zip(others, answers, strict=False):
        device.answer(answer)
    evening.wait(21)
    table = next_hand(evening)
    assert [seat.name for seat in table.seats if seat.hidden and table.bomb_pot] == dealt_in.split()
    assert not next_hand(evening).bomb_pot


def test_none_can_be_proposed_for_the_first_hand(cash):
    evening = cash()
    ana, _ = evening.join("Ana Ben")
    evening.tv.press("Start")
    assert "Propose a bomb pot" not in ana.controls and ana.ask("propose_bomb_pot") == "stale"
    evening.next_to_act()
    assert ana.ask("propose_bomb_pot") is None


def test_a_void_bomb_pot_is_dealt_again(cash):
    evening = cash(bomb_pot_every=3)
    devices = rig(evening, THREE)
    assert hands_dealt(evening, 3) == [3, 1, "bomb"]
    evening.tv.ask("void_hand", table=1)
    for device in devices:
        device.answer("yes")
    assert hands_dealt(evening, 2) == ["bomb", 2]


def test_a_tournament_has_neither(open_evening):
    evening = open_evening(bomb_pot_every=1, seven_deuce=5)
    ana, _, _ = rig(evening, THREE | {"Cy": "7s2h"})
    evening.play_hand(fold)
    evening["Cy"].press("Show my cards")
    assert (stacks(evening), ana.ask("propose_bomb_pot")) == ([2000, 1990, 2010], "stale")
    assert not evening.next_to_act().view.table.bomb_pot


def test_seven_deuce_collects_at_a_showdown_and_takes_no_more_than_a_player_has(cash):
    evening = cash(seven_deuce=5)
    ana, _, _ = rig(evening, THREE | {"Ana": "7s2h"}, stacks=[2000, 3950, 50])
    evening.play_hand()
    assert stacks(evening) == [2170, 3830, 0]
    assert words(ana.view.table.awards[-1].line) == ana.view.you.status.replace("You collect", "Ana collects")
    last = evening.next_to_act().view.table.last_hand
    assert (words(last.line), last.cards) == ("Ana won 190 with 7-2", ["7s", "2h"])


@pytest.mark.parametrize("cards, gain", [([], 0), ([0], 0), ([0, 1], 200), ([None], 200)])
def test_after_folds_it_collects_only_if_it_is_shown(cash, cards, gain):
    evening = cash(seven_deuce=5)
    ana, _, cy = rig(evening, THREE | {"Cy": "7s2h"})
    evening.play_hand(fold)
    evening.wait(4)
    assert [each.label for each in cy.view.controls if each.place == "cards"] == ["Show my cards"]
    for card in cards:
        assert cy.ask("show", hand=1, card=card) is None
    evening.until_stage("shuffle")
    assert stacks(evening) == [2000 - gain // 2, 1990 - gain // 2, 2010 + gain]
    ana.ask("replay", hand=1)
    ana.ask("replay_step", to=evening.tv.view.replay.steps)
    assert stacks(evening)[2] == 2010 + gain


def test_a_player_can_have_it_always_shown_and_the_table_then_does_not_wait(cash):
    def won_unseen(cards):
        evening = cash(seven_deuce=5)
        _, _, cy = rig(evening, THREE | {"Cy": cards})
        evening.next_to_act()
        cy.answer("yes")
        began_ms = evening.monotonic_ms
        evening.play_hand(fold)
        shown, stack = evening.tv.seats["Cy"].shown, stacks(evening)[2]
        evening.next_to_act()
        return shown, stack, evening.monotonic_ms - began_ms <= 4000

    assert [won_unseen("7s2h"), won_unseen("8s2h")] == [(["7s", "2h"], 2210, False), ([], 2010, True)]


def test_nothing_tells_that_a_winner_who_does_not_show_had_it(cash):
    def seen(cards):
        evening = cash(seven_deuce=5)
        ana, _, cy = rig(evening, THREE | {"Cy": cards})
        evening.play_hand(fold)
        evening.until_stage("shuffle")
        return evening.tv.raw, ana.raw, cy.sizes, evening.monotonic_ms

    assert seen("7s2h") == seen("8s2h")


def test_play_goes_on_when_one_card_is_shown_just_before_both_are_turned_up(cash):
    evening = cash(seven_deuce=5)
    _, _, cy = rig(evening, THREE | {"Cy": "7s2h"})
    evening.next_to_act()
    cy.answer("yes")
    for _ in range(2):
        fold(evening.next_to_act())
    evening.until(lambda: "Left" in cy.controls)
    cy.press("Left")
    last = evening.next_to_act().view.table.last_hand
    assert (words(last.line), last.shown) == ("Cy won 220 with 7-2", [])
    assert next_hand(evening).hand == 3


@pytest.mark.parametrize("cards, stack, shown", [("7s2h", 2210, ["7s", "2h"]), ("8s2h", 2010, [])])
def test_with_no_pause_to_show_it_in_a_win_by_folds_still_collects(cash, cards, stack, shown):
    evening = cash(seven_deuce=5, pace="instant")
    _, _, cy = evening.join("Ana Ben Cy")
    deck = deck_dealing(f"KsKh {cards} AsAh", "2c7d9hJs3d")
    decks = iter([DECK[::-1]])
    evening.chance.shuffle = lambda fresh: fresh.__setitem__(slice(None), next(decks, deck))
    evening.tv.press("Start")
    for _ in range(2):
        fold(evening.to_act())
    first_hand = [
        each.table for each in evening.tv.replies if isinstance(each, View) and each.table.hand == 1
    ]
    seat = [table for table in first_hand if table.stage == "result"][-1].seats[2]
    assert (seat.stack, seat.shown, cy.view.table.hand, evening.monotonic_ms) == (stack, shown, 2, 0)

"""Showing cards after a hand, and the result that stays in view."""

import pytest

from table_display.poker.cards import DECK
from tests.support.rigging import THREE, TWO, rig, shuffle_to


def fold(device):
    device.act("fold")


def into_the_next_hand(evening, move=fold):
    evening.next_to_act()
    shuffle_to(evening, DECK)
    evening.play_hand(move)
    return evening.next_to_act()


def shown_late(evening):
    return [(each.name, each.cards) for each in evening.tv.view.table.last_hand.shown]


def showing(device):
    return [each.id for each in device.view.controls if each.place == "cards"]


def test_nobody_is_asked_to_show_and_showing_does_not_hold_the_table(open_evening):
    def second_hand_ms(shows):
        evening = open_evening()
        devices = rig(evening, THREE)
        evening.play_hand(fold)
        assert not any(each.view.you.prompt and not each.view.you.prompt.button for each in devices)
        if shows:
            devices[2].press("Show my cards")
        evening.next_to_act()
        assert shown_late(evening) == [("Cy", ["Qs", "Qh"])] * shows
        return evening.monotonic_ms

    assert second_hand_ms(True) == second_hand_ms(False)


def test_cards_shown_in_the_next_hand_are_the_old_ones_and_reach_the_history(evening):
    ana, _, cy = rig(evening, THREE)
    into_the_next_hand(evening)
    assert showing(cy) == ["show_last", "show_last:0", "show_last:1"]
    cy.press("Right")
    assert shown_late(evening) == [("Cy", ["Qh"])]
    cy.press("Show last hand")
    assert (shown_late(evening), showing(cy)) == ([("Cy", ["Qs", "Qh"])], [])
    assert (evening.tv.seats["Cy"].shown, evening.tv.view.events) == ([], [])
    ana.ask("open", page="history/1")
    assert ["Qs", "Qh"] in [row.cards for section in ana.replies[-1].sections for row in section.rows]


def test_cards_of_a_hand_in_play_can_never_be_shown(evening):
    _, _, cy = rig(evening, THREE)
    into_the_next_hand(evening)
    assert [cy.ask("show", hand=2), cy.ask("show", hand=1, card=2)] == ["stale", "illegal"]
    evening.play_hand(fold)
    assert cy.ask("show", hand=1) == "stale"
    assert evening.tv.seats["Cy"].shown == []


def test_it_is_not_offered_beside_a_turn_or_once_the_first_round_is_over(evening):
    devices = rig(evening, THREE)
    assert showing(into_the_next_hand(evening)) == []
    for _ in devices:
        evening.next_to_act().act("call")
    assert [showing(each) for each in devices] == [[], [], []]
    assert devices[2].ask("show", hand=1) == "stale"


def test_whoever_claims_a_seat_cannot_show_what_it_held_before(evening):
    _, _, cy = rig(evening, THREE)
    into_the_next_hand(evening)
    cy.hang_up()
    claimant = evening.hello(name="Cy", claim=True)
    evening.tv.press("Yes")
    assert claimant.view.you.name == "Cy"
    assert (showing(claimant), claimant.ask("show", hand=1)) == ([], "stale")


def test_the_rabbit_can_be_hunted_into_the_next_hand(open_evening):
    evening = open_evening(game="cash", rabbit_hunting=True)
    ana, _, _ = rig(evening, THREE)
    into_the_next_hand(evening)
    assert shown_late(evening) == []
    ana.press("Rabbit")
    assert shown_late(evening) == [("The rabbit", ["2c", "7d", "9h", "Js", "3d"])]
    assert (evening.tv.view.table.rabbit, ana.ask("rabbit")) == ([], "stale")


@pytest.mark.parametrize(
    "hands, stacks, move, words, name",
    [
        (TWO, None, "fold", "Ben won 20", ""),
        (TWO, None, "call", "Ana won 40", "Pair of aces"),
        ({"Ana": "AsKh", "Ben": "AdKc"}, None, "call", "Ben and Ana split 40", "Ace high"),
        (THREE, [500, 1000, 2000], "shove", "Ana won 1,500 and Ben 1,000", "Pair of aces"),
    ],
)
def test_the_result_stays_while_the_next_hand_is_played(evening, hands, stacks, move, words, name):
    rig(evening, hands, stacks=stacks)
    into_the_next_hand(evening, lambda device: device.shove() if move == "shove" else device.act(move))
    last = evening.tv.view.table.last_hand
    assert (str(last.line), last.hand, len(last.cards)) == (words, name, 5 * bool(name))

"""The TV's headline says why, where the cards alone would leave the room asking."""

import pytest

from table_display.host.views.wording.results import won_last_hand
from table_display.night.state.settings import Settings
from table_display.poker.cards import DECK
from tests.support.rigging import THREE, TWO, rig, shuffle_to


def headline(evening):
    line = evening.tv.view.table.headline
    return str(line)


def test_a_tie_in_the_draw_for_the_button_is_explained(open_evening):
    evening, drawn = open_evening(), ["Qc", "Qh", "Qd", "2s"]
    evening.join("Ana Ben Cy Di")
    shuffle_to(evening, [*drawn, *(card for card in DECK if card not in drawn)])
    evening.tv.press("Start")
    evening.until_stage("draw")
    assert headline(evening) == "Ben takes the button: hearts beat diamonds"


def test_hands_that_are_turned_up_together_are_not_told_as_one_players(open_evening):
    evening = open_evening()
    rig(evening, TWO)
    while not evening.tv.view.table.face_off:
        device.shove() if (device := evening.to_act()) else evening.tick()
    assert headline(evening) == "The cards are turned up"


def test_two_of_three_stacks_are_not_both_and_a_rebuy_says_what_it_waits_for(open_evening):
    evening = open_evening(rebuys=1)
    _, ben, cy = rig(evening, THREE, stacks=[3000, 1500, 1500])
    while not evening.tv.view.table.face_off:
        device.shove() if (device := evening.to_act()) else evening.tick()
    assert evening.tv.view.table.at_stake == "2 stacks are at stake"
    while not (ben.view.you.prompt and ben.view.you.prompt.urgent):
        evening.tick()
    assert headline(evening) == "Ben and Cy may rebuy"
    ben.answer("yes")
    cy.answer("yes")
    assert headline(evening) == "Waiting for approval of the rebuys"


def test_three_winners_are_said_to_have_shared_only_if_their_parts_were_equal():
    def told(*chips):
        return won_last_hand(Settings(), list(zip(("Ana", "Ben", "Cy"), chips, strict=True)), False).text

    assert told(41, 40, 40) == " and 2 others shared 121"
    assert told(9600, 120, 100) == " won 9,600 and 2 others 220"


def test_only_those_who_still_can_are_said_to_be_rebuying(open_evening):
    evening = open_evening(rebuys=1)
    _, ben, _ = rig(evening, THREE, stacks=[3000, 1500, 1500])
    while not (ben.view.you.prompt and ben.view.you.prompt.urgent):
        device.shove() if (device := evening.to_act()) else evening.tick()
    ben.answer("no")
    assert headline(evening) == "Cy may rebuy"


@pytest.mark.parametrize(("rules", "is_told"), [("house", True), ("casino", False)])
def test_the_room_is_told_why_three_hands_all_in_stay_face_down(open_evening, rules, is_told):
    evening = open_evening(rules=rules)
    rig(evening, THREE)
    while not evening.tv.view.table.board:
        device.shove() if (device := evening.to_act()) else evening.tick()
    assert ("stay face down until the river" in evening.tv.view.table.note) == is_told

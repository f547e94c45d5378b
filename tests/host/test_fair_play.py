"""The organiser plays too, so none of their powers may win them money."""

import pytest

from tests.support.books import accounts, all_in_between, fold, open_sheet, row_control, stacks, submit
from tests.support.rigging import rig

TWO = {"Ana": "AsAh", "Ben": "KsKh"}
THREE = TWO | {"Cy": "QsQh"}


def remove(organiser, name):
    member = next(each for each in organiser.view.roster if each.name == name)
    assert organiser.ask("remove", player=member.id) is None


def undo_control(organiser, name):
    return row_control(open_sheet(organiser, "ledger")["Buy-ins"], name, "Undo")


def is_anyone_leaving(evening):
    return any(player.leaving for player in evening.night.players.values())


def test_an_opponent_who_is_thinking_cannot_be_removed_behind_their_turn(open_evening):
    evening = open_evening(buy_in=20)
    ana, ben = rig(evening, TWO)
    evening.next_to_act().act("call")
    remove(ana, "Ben")
    assert ben.view.you.prompt is None
    evening.wait(21)
    assert not is_anyone_leaving(evening)


def test_nobody_is_removed_while_the_table_is_at_the_pizza(open_evening):
    evening = open_evening(buy_in=20)
    ana, ben, cy = rig(evening, THREE)
    ana.press("Pause")
    ben.hang_up()
    cy.hang_up()
    evening.wait(301)
    remove(ana, "Ben")
    evening.wait(21)
    assert not is_anyone_leaving(evening)


@pytest.mark.parametrize("cys_answer, cost", [("yes", 1000), ("no", 2000), (None, 2000)])
def test_taking_money_back_out_of_the_prizes_needs_the_whole_table(open_evening, cys_answer, cost):
    evening = open_evening(buy_in=10, add_on_chips=1000)
    ana, ben, cy = rig(evening, THREE)
    ana.press("Take the add-on")
    ana.answer("yes")
    ana.press("Pause")
    submit(ana, undo_control(ana, "Ana"))
    assert ben.view.you.prompt.text == "Undo Ana's buy-in of 1,000 chips for 10? It comes out of the prizes."
    ben.answer("yes")
    cy.answer(cys_answer) if cys_answer else evening.wait(61)
    assert accounts(evening)["Ana"][0] == cost


def test_an_entry_that_has_won_a_bounty_stands(open_evening):
    evening = open_evening(buy_in=10, bounty=5)
    ana, _, cy = rig(evening, THREE)
    assert undo_control(ana, "Ana")
    evening.play_hand(all_in_between(ana, cy))
    evening.until_stage("shuffle")
    assert undo_control(ana, "Ana") is None


@pytest.mark.parametrize("dealt_at, stepped_to, may_rebuy", [(1, 2, True), (2, 1, False)])
def test_the_level_that_a_hand_was_dealt_at_decides_the_rebuy(open_evening, dealt_at, stepped_to, may_rebuy):
    evening = open_evening(buy_in=10, rebuys=1, rebuy_levels=1)
    ana, ben = rig(evening, TWO)
    ana.ask("step_level", to=dealt_at)
    evening.play_hand(lambda device: device.shove())
    assert ana.ask("step_level", to=stepped_to) is None
    evening.wait(5)
    assert (bool(ben.view.you.prompt), ben.view.night.phase == "playing") == (may_rebuy, may_rebuy)


def test_asking_to_make_a_hand_void_is_announced_by_name(evening):
    ana, _ = evening.start("Ana Ben")
    ana.ask("void_hand", table=1)
    assert evening.tv.view.night.notice.text == "Ana asks to make the hand void"


def test_the_role_does_not_change_hands_in_silence(evening):
    ana, _ = evening.join("Ana Ben")
    ana.post("leave")
    evening.settle()
    assert evening.tv.view.night.notice.text == "Ana has left · Ben is now the organiser"


@pytest.mark.parametrize("leaver", ["Ben", "Cy"])
def test_an_agreed_correction_is_made_before_either_player_leaves(open_evening, leaver):
    evening = open_evening(game="cash", buy_in=20)
    ana, ben, _ = rig(evening, THREE)
    evening.next_to_act()
    ana.ask("correct", values={"from": "Ben", "to": "Cy", "chips": "500", "reason": "Side bet"})
    ben.answer("yes")
    evening[leaver].press("Leave with my chips")
    evening.play_hand(fold)
    evening.until_stage("shuffle")
    assert leaver not in stacks(evening)
    assert accounts(evening) == {"Ana": (2000, 2000), "Ben": (2000, 1490), "Cy": (2000, 2510)}


def test_nobody_takes_up_a_leavers_account_in_silence(open_evening):
    evening = open_evening(game="cash", buy_in=20)
    _, _, cy = rig(evening, THREE)
    cy.press("Leave with my chips")
    cy.ask("leave")
    evening.join("cy")
    assert open_sheet(evening["Ana"], "ledger")["Notes"].rows[0].cells == ["Cy is back, on a new device"]


def test_a_removal_from_a_game_for_money_is_kept_in_the_ledger(open_evening):
    evening = open_evening(buy_in=20)
    ana, _, cy = rig(evening, THREE)
    remove(ana, "Ben")
    cy.answer("yes")
    assert open_sheet(cy, "ledger")["Notes"].rows[0].cells == ["The table removes Ben after this hand"]

"""Nobody waits for someone who has gone, or whose phone is asleep."""

from collections import Counter

import pytest

from tests.support.books import fold, stacks
from tests.support.rigging import FOUR, THREE, TWO, rig


def remove(organiser, name):
    (member,) = (each for each in organiser.view.roster if each.name == name)
    assert organiser.ask("remove", player=member.id) is None


@pytest.mark.parametrize("clock", [60, 0])
@pytest.mark.parametrize("how", ["leaves", "is removed"])
def test_a_leavers_turn_is_played_at_once(open_evening, how, clock):
    evening = open_evening(action_seconds=clock)
    ana, ben, cy = rig(evening, THREE)
    evening.next_to_act()
    ben.press("Leave the game") if how == "leaves" else remove(ana, "Ben")
    ana.act("call")
    evening.wait(1)
    assert evening.tv.seats["Ben"].folded and cy.view.you.offer


def test_an_organiser_cannot_win_a_pot_by_removing_the_opponent(cash):
    evening = cash()
    ana, ben = rig(evening, TWO)
    evening.next_to_act().shove()
    evening.wait(30)
    remove(ana, "Ben")
    assert ben.view.table.ms_left == 10_000
    evening.wait(9)
    ben.act("call")


def test_nor_by_removing_one_who_is_on_the_way_back_from_a_dead_phone(cash):
    evening = cash()
    ana, ben = rig(evening, TWO)
    evening.next_to_act().shove()
    ben.hang_up()
    remove(ana, "Ben")
    evening.hello(name="Ben", code=evening.night.code, claim=True)
    evening.wait(15)
    assert evening.tv.view.table.to_act == ben.view.you.seat
    evening.wait(120)
    assert "Ben" not in evening.tv.seats


def test_leaving_can_be_taken_back_while_the_hand_is_on_but_a_removal_cannot(cash):
    evening = cash()
    ana, ben, cy = rig(evening, THREE)
    evening.next_to_act()
    ben.press("Leave with my chips")
    ben.press("Stay in the game")
    remove(ana, "Cy")
    assert cy.ask("stay") == "stale"
    evening.play_hand(fold)
    evening.until_stage("shuffle")
    assert list(stacks(evening)) == ["Ana", "Ben"]


@pytest.fixture
def ben_is_broke(cash):
    evening = cash(approval="organiser")
    ana, ben, _ = rig(evening, THREE)
    evening.play_hand(lambda device: device.shove() if device in (ana, ben) else device.act("fold"))
    evening.until_stage("shuffle")
    return evening


@pytest.mark.parametrize("is_anyone_awake", [True, False])
def test_a_rebuy_does_not_wait_for_a_sleeping_organiser(ben_is_broke, is_anyone_awake):
    evening = ben_is_broke
    evening["Ana"].hang_up()
    evening["Ben"].answer("yes")
    evening["Cy"].answer("yes") if is_anyone_awake else evening.wait(15)
    evening.wait(0) if is_anyone_awake else evening.play_hand(fold)
    evening.until(lambda: stacks(evening)["Ben"], most_seconds=70)
    assert evening.tv.view.night.organiser == "Ana"


@pytest.mark.parametrize("who", ["another player", "the keyboard"])
def test_an_entry_goes_to_the_table_when_the_organisers_phone_falls_asleep(open_evening, who):
    evening = open_evening(buy_in=20)
    ana, ben, _ = rig(evening, THREE)
    (di,) = evening.join("Di")
    di.answer("yes")
    assert ben.view.you.prompt is None and evening.tv.view.night.asking.startswith("Di wants to enter")
    ana.hang_up()
    ben.answer("yes") if who == "another player" else evening.tv.press("Yes")
    assert "Di" in stacks(evening)


def test_an_approval_follows_the_role(open_evening):
    evening = open_evening(buy_in=20)
    ana, ben, _ = rig(evening, THREE)
    (di,) = evening.join("Di")
    di.answer("yes")
    asked = ana.view.you.prompt.id
    evening.tv.press("Next organiser")
    assert ana.ask("answer", prompt=asked, choice="yes") == "stale"
    ben.answer("yes")
    assert "Di" in stacks(evening)


@pytest.mark.parametrize("cause", ["a restart", "the organiser's pause"])
def test_the_table_resumes_without_a_sleeping_organiser_who_keeps_the_role(evening, cause):
    ana, *others = rig(evening, FOUR)
    if cause == "a restart":
        evening.restart()
    else:
        ana.press("Pause")
        assert others[0].ask("resume") == "not_allowed"
        for device in (ana, *others):
            device.hang_up()
    ben = evening.rejoin("Ben")
    assert ben.ask("resume") == "not_allowed"
    evening.rejoin("Cy")
    ben.press("Resume")
    assert (ben.view.night.phase, evening.rejoin("Ana").view.you.organiser) == ("playing", True)


@pytest.mark.parametrize("answer", ["yes", None])
def test_a_stand_in_needs_a_yes_and_steps_down_when_the_organiser_wakes(evening, answer):
    ana, ben, cy = evening.join("Ana Ben Cy")
    ana.hang_up()
    evening.wait(119)
    assert ben.ask("take_role") == "not_allowed"
    evening.wait(2)
    ben.press("Stand in for Ana")
    cy.answer(answer) if answer else evening.wait(31)
    assert ("Start" in ben.controls, ben.view.night.organiser) == (bool(answer), "Ana")
    assert "Start" in evening.rejoin("Ana").controls and "Start" not in ben.controls


@pytest.mark.parametrize("bots", [0, 2])
def test_dealing_and_the_blinds_stop_while_everyone_sits_out(open_evening, bots):
    evening = open_evening(bots=bots)
    ana, ben = evening.start("Ana Ben")
    ana.press("Sit out")
    ben.press("Sit out")
    evening.until(lambda: evening.tv.view.night.phase == "paused", most_seconds=90)
    level = evening.tv.view.night.level
    evening.wait(60)
    assert (evening.tv.view.table.hand, evening.tv.view.night.level) == (1, level)
    ben.press("I'm back")
    evening.until(lambda: ben.view.you.offer, most_seconds=60)


def hands_dealt_to(evening, count):
    dealt, seen = Counter(), set()
    while len(seen) < count:
        device = evening.next_to_act()
        table = device.view.table
        if (table.id, table.hand) not in seen:
            seen.add((table.id, table.hand))
            dealt.update(seat.name for seat in table.seats if seat.hidden)
        device.act("fold")
    return dealt


@pytest.mark.parametrize("game", ["cash", "tournament"])
def test_three_players_take_turns_at_a_table_of_two(open_evening, game):
    evening = open_evening(game=game, seats=2, pace="instant")
    evening.start("Ana Ben Cy")
    assert hands_dealt_to(evening, 6) == {"Ana": 4, "Ben": 4, "Cy": 4}


def test_a_cash_player_whose_table_sits_out_is_found_a_game(open_evening):
    evening = open_evening(game="cash", seats=3, pace="instant")
    devices = evening.start("Ana Ben Cy Di Ed Fay")
    lonely, *resting = (device for device in devices if device.view.table.id == 2)
    for device in resting:
        device.press("Sit out")
    hands_dealt_to(evening, 3)
    assert hands_dealt_to(evening, 4)[lonely.name]

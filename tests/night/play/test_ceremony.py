"""Time and ceremony go to what is at stake, and give nothing away."""

import pytest

from table_display.night.state.pace import NORMAL_MS
from tests.support.rigging import THREE, TWO, rig


def all_in(evening, hands, **rigged):
    """Every table that the TV was shown."""
    rig(evening, hands, **rigged)
    evening.play_hand(lambda device: device.shove())
    return [view.table for view in evening.tv.replies[1:] if hasattr(view, "table")]


def waits_by_board(tables):
    return {len(table.board): table.step_ms for table in reversed(tables) if table.face_off}


@pytest.mark.parametrize(
    "settings, stacks, at_stake, moment, outcome",
    [
        ({}, [3000, 1000], "Ben's tournament is at stake", "win", "Ana wins the tournament"),
        ({}, [2000, 2000], "Either could be knocked out", "win", "Ana wins the tournament"),
        ({}, [1000, 3000], "Ana's tournament is at stake", "big_pot", "Ana survives"),
        ({}, [60, 3940], "Ana's tournament is at stake", "", "Ana survives"),
        (
            {"rules": "casino"},
            [2000, 1000, 3000],
            "2 players could be knocked out",
            "knockout",
            "Ben is knocked out",
        ),
        ({"rebuys": 1}, [3000, 1000], "Ben's stack is at stake", "big_pot", "Ben is out of chips"),
        ({"game": "cash"}, [3000, 1000], "Ben's stack is at stake", "big_pot", "Ben is out of chips"),
    ],
)
def test_a_result_has_its_moment_only_once_it_is_paid(
    open_evening, settings, stacks, at_stake, moment, outcome
):
    tables = all_in(open_evening(**settings), THREE if stacks[2:] else TWO, stacks=stacks)
    facing = [table for table in tables if table.face_off]
    paid = [table for table in facing if not table.pot]
    assert {tuple(table.face_off) for table in facing} == {tuple(range(1, len(stacks) + 1))}
    assert {(table.at_stake, table.moment) for table in facing if table.pot} == {(at_stake, "")}
    assert {(table.at_stake, table.moment) for table in paid} == {(outcome, moment)}
    assert paid[0].step_ms == NORMAL_MS[moment or "pay"]


def test_an_ordinary_showdown_is_no_face_off(evening):
    rig(evening, THREE)
    evening.play_hand()
    assert not any(view.table.face_off or view.table.moment for view in evening.tv.replies[1:])


@pytest.mark.parametrize(
    "hands, board, flop, turn, river",
    [
        (TWO, "2c7d9hJs3d", "run_out", "held_breath", "run_out"),
        (TWO, "2c7d9hAd3d", "run_out", "run_out", "board"),
        (TWO, "AcAd9hJs3d", "run_out", "board", "board"),
        ({"Ana": "AsKh", "Ben": "AdKc"}, "2c7d9hJs3d", "run_out", "run_out", "board"),
    ],
)
def test_a_run_out_lingers_only_while_it_is_in_doubt(evening, hands, board, flop, turn, river):
    tables = all_in(evening, hands, board=board)
    waits = waits_by_board(tables)
    assert [waits[cards] for cards in (3, 4, 5)] == [NORMAL_MS[step] for step in (flop, turn, river)]
    assert any(table.held_breath for table in tables) == (turn == "held_breath")


def test_a_side_pot_in_doubt_keeps_the_run_out_slow(open_evening):
    tables = all_in(open_evening(rules="casino"), THREE, board="AcAd9hJs3d", stacks=[500, 2000, 2000])
    assert waits_by_board(tables)[4] == NORMAL_MS["held_breath"]


def test_hands_that_are_face_down_decide_no_delay(open_evening):
    def before_the_showdown(hands):
        tables = all_in(open_evening(), hands, board="AcAd9hJs3d")
        return [table for table in tables if not table.hand or not any(seat.shown for seat in table.seats)]

    assert before_the_showdown(THREE) == before_the_showdown(THREE | {"Ana": "Th8h"})


def test_the_pots_add_up_to_the_pot_in_every_view(evening):
    tables = all_in(evening, THREE, stacks=[500, 1000, 2000])
    assert all(sum(each.amount for each in table.pots) == table.pot for table in tables)
    assert max(len(table.pots) for table in tables) == 2

"""A program that does nothing but answer offers plays a whole night of any game, over a plain link."""

from random import Random

import pytest


def start(evening):
    devices = [evening._keep(name, evening.hello(name=name, sealed=False)) for name in ("Ana", "Ben", "Cy")]
    assert devices[0].ask("start") is None
    return devices[0]


def play(evening, hands=1000):
    """Returns the table as each hand's first offer showed it. No prompt is ever answered."""
    chance, tables = Random(0), {}
    while len(tables) < hands:
        evening.until(lambda: evening.to_act() or evening["Ana"].view.night.phase == "finished", 60)
        if not (device := evening.to_act()):
            break
        offer = device.view.you.offer
        tables.setdefault(device.view.table.hand, device.view.table)
        if offer.raise_to and chance.random() < 0.2:
            device.act("raise", offer.raise_to[0])
        else:
            device.act("fold" if offer.call and chance.random() < 0.3 else "call")
    return list(tables.values())


@pytest.mark.parametrize(
    "pace, dealers_choice, dealt",
    [
        ("instant", False, {"holdem", "omaha_hi_lo"}),
        ("instant", True, {"holdem"}),
        ("normal", True, {"holdem"}),
    ],
)
def test_a_cash_game_in_money_with_every_extra(open_evening, pace, dealers_choice, dealt):
    """A dealer who says nothing keeps the game as it is."""
    games = {"mix": "holdem, omaha_hi_lo", "dealers_choice": dealers_choice}
    extras = {"bomb_pot_every": 3, "bomb_pot_boards": 2, "seven_deuce": 2}
    evening = open_evening(game="cash", stakes="25c/50c", buy_in=50, pace=pace, **games, **extras)
    ana = start(evening)
    tables = play(evening, hands=7)
    assert ana.ask("end") is None
    play(evening)
    assert {table.variant for table in tables} == dealt
    assert [len(table.boards) for table in tables] == [1, 1, 2, 1, 1, 2, 1]
    assert ana.view.night.phase == "finished" and len(ana.view.night.standings) == 3
    assert sum(seat.stack for seat in ana.view.table.seats) == 3 * 5000


@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_a_fixed_limit_hi_lo_tournament(open_evening, pace):
    evening = open_evening(variant="omaha_hi_lo", limit="fixed", starting_stack=60, big_blind=20, pace=pace)
    ana = start(evening)
    tables = play(evening)
    assert {table.variant for table in tables} == {"omaha_hi_lo"} and len(tables) > 1
    assert ana.view.night.phase == "finished" and len(ana.view.night.standings) == 3
    assert max(seat.stack for seat in ana.view.table.seats) == 3 * 60

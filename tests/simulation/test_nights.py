import pytest

from tests.simulation.world import simulate

BEGINS_WITH_A_LESSON = 0


@pytest.mark.parametrize("seed", range(2))
def test_a_night_of_mishaps_keeps_every_promise(seed):
    tally = simulate(seed)
    assert tally["games"] >= 1
    assert seed != BEGINS_WITH_A_LESSON or tally["hands with a lesson"] >= 1


def test_a_seed_always_gives_the_same_night():
    assert simulate(4, steps=2000) == simulate(4, steps=2000)


def test_a_night_of_several_tables_keeps_every_promise():
    assert simulate(1, guests=11)["games with several tables"] >= 1

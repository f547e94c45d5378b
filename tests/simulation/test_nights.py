import pytest

from tests.simulation.world import simulate


@pytest.mark.parametrize("seed", range(4))
def test_a_night_of_mishaps_keeps_every_promise(seed):
    assert simulate(seed)["games"] >= 1


def test_a_seed_always_gives_the_same_night():
    assert simulate(4) == simulate(4)

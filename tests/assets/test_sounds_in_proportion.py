"""The more that is at stake, the more there is to hear."""

from itertools import pairwise

import numpy as np
import pytest

from assets import sound
from assets.synthesis import RATE_HZ
from tests.assets.samples import samples

LOWEST_ON_A_TV_HZ = 150


def energy(cue, lowest_hz=LOWEST_ON_A_TV_HZ):
    wave = samples(sound.FOLDER / f"{cue}.wav")
    power = np.abs(np.fft.rfft(wave)) ** 2 / len(wave)
    return power[np.fft.rfftfreq(len(wave), 1 / RATE_HZ) >= lowest_hz].sum()


@pytest.mark.parametrize("cues", [("pot", "big_pot", "knockout", "win"), ("chips", "all_in", "face_off")])
def test_each_step_up_has_at_least_twice_the_sound(cues):
    assert all(energy(more) > 2 * energy(less) for less, more in pairwise(cues))


def test_an_ordinary_pot_is_no_more_than_a_bet_and_a_reaction_is_less():
    assert energy("reaction") < energy("pot") <= energy("chips")


@pytest.mark.parametrize("cue", sound.CUES)
def test_a_tv_with_no_bass_loses_little(cue):
    assert energy(cue) > 0.4 * energy(cue, 0)

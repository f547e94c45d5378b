import os
import subprocess
import sys

import numpy as np
import pytest

from assets import sound, synthesis
from tests.assets.samples import samples

OPEN_A_WINDOW = """
from assets.window import NoDisplay, open_window
try:
    window = open_window("Test", (400, 300))
    print(window.get_surface().size)
except NoDisplay:
    print("no display")
"""
PLAY_MUTED_THEN_ALOUD = """
from assets.sound import Speaker
import pygame
speaker = Speaker(muted=True)
for _ in range(2):
    speaker.play("blinds_up")
    print(bool(pygame.mixer.get_init() and pygame.mixer.get_busy()))
    speaker.muted = False
"""


def run(script, **settings):
    hidden = (
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "XDG_RUNTIME_DIR",
        "SDL_VIDEODRIVER",
        "PYGAME_HIDE_SUPPORT_PROMPT",
    )
    env = {key: value for key, value in os.environ.items() if key not in hidden} | settings
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True, check=True)
    return done.stdout.strip()


def test_the_sound_files_are_what_the_recipes_make(tmp_path):
    synthesis.write_sounds(tmp_path)
    for cue in sound.CUES:
        kept = samples(sound.FOLDER / f"{cue}.wav")
        assert np.abs(kept - samples(tmp_path / f"{cue}.wav")).max() <= 1
        assert 10_000 < np.abs(kept).max() < 26_000
        assert max(abs(kept[0]), abs(kept[-1])) < 50, "it would click"


@pytest.mark.parametrize(("driver", "heard"), [("dummy", "False\nTrue"), ("absent", "False\nFalse")])
def test_mute_silences_and_no_audio_device_is_no_error(driver, heard):
    assert run(PLAY_MUTED_THEN_ALOUD, SDL_AUDIODRIVER=driver) == heard


def test_an_unseen_window_opens_when_asked_for():
    assert run(OPEN_A_WINDOW, SDL_VIDEODRIVER="dummy") == "(400, 300)"


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display")
@pytest.mark.parametrize("settings", [{}, {"SDL_VIDEODRIVER": "x11,wayland"}])
def test_no_display_is_told_apart(settings):
    assert run(OPEN_A_WINDOW, **settings) == "no display"

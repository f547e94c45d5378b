"""With a TV plugged into a laptop, the table goes on the TV."""

import subprocess
import sys

import pygame

from assets.window import centre_of
from table_display.screen import window
from table_display.screen.window import TvWindow
from tests.support.display import virtual_display

OPEN_EACH = """
import subprocess
from table_display.screen.window import TvWindow, pygame
for chosen in (None, 0, 5):
    print(TvWindow.open(chosen, kiosk=False).display)
    pygame.quit()

tv = TvWindow.open(0, kiosk=False)
while pygame.event.wait(30_000).type not in (pygame.WINDOWFOCUSGAINED, pygame.NOEVENT):
    pass
subprocess.run(["xdotool", "key", "k"], check=True)
kinds = []
while not {pygame.KEYUP, pygame.NOEVENT} & set(kinds):
    kinds.append(pygame.event.wait(30_000).type)
print(pygame.KEYDOWN in kinds, pygame.TEXTINPUT in kinds)
"""


def test_it_picks_the_external_display_unless_another_was_chosen_and_takes_keys_but_no_text():
    with virtual_display((640, 400), ["-screen", "1", "800x450x24"]) as display:
        done = subprocess.run(
            [sys.executable, "-c", OPEN_EACH], env=display.env, capture_output=True, text=True
        )
    assert done.stdout.splitlines()[-4:] == ["1", "0", "1", "True False"]


class RecordedWindow:
    """X's virtual screens are apart, so a real window cannot cross from one to the other."""

    def __init__(self):
        self.position, self.filled = centre_of(0), None

    def set_fullscreen(self, desktop):
        self.filled = self.filled or self.position

    def set_windowed(self):
        self.filled = None


def test_one_key_takes_the_window_round_the_displays(monkeypatch):
    monkeypatch.setattr(pygame.mouse, "set_visible", bool)
    monkeypatch.setattr(window, "displays", lambda: [(1440, 900), (1920, 1080)])
    tv = TvWindow(recorded := RecordedWindow())
    assert (tv.move_to_next_display(), recorded.filled) == ("Display 2 of 2", centre_of(1))
    assert (tv.move_to_next_display(), recorded.filled) == ("Display 1 of 2", centre_of(0))
    monkeypatch.setattr(window, "displays", lambda: [(1440, 900)])
    assert (tv.move_to_next_display(), tv.display) == ("This computer has only one display", 0)


SHOW_A_CORNER = """
import sys
from table_display.screen.window import TvWindow, pygame
tv = TvWindow.open(0, kiosk=True)
patches = [(-20, -20, 60, 50), (9000, 0, 9, 9), (100, 100, 8, 8)]
for colour, areas in ("red", [tv.surface.get_rect()]), ("blue", patches):
    pygame.event.pump()
    tv.surface.fill(colour)
    tv.flip([pygame.Rect(area) for area in areas])
print("shown", flush=True)
sys.stdin.read()
"""


def test_only_what_was_painted_is_copied_to_the_display():
    command, pipe = [sys.executable, "-c", SHOW_A_CORNER], subprocess.PIPE
    with (
        virtual_display((640, 400)) as display,
        subprocess.Popen(command, env=display.env, stdin=pipe, stdout=pipe, text=True) as tv,
    ):
        assert "shown\n" in tv.stdout
        picture = display.picture()
    counts = [pygame.mask.from_threshold(picture, colour, (1, 1, 1)).count() for colour in ("blue", "red")]
    assert counts == [40 * 30 + 8 * 8, 640 * 400 - 40 * 30 - 8 * 8]

"""The TV and the laptop as the people in the room have them: a picture to look at, and a keyboard.

A window is read by painting what it ought to show, and comparing that with a screenshot.
"""

import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psutil
import pygame
import zxingcpp
from msgspec.structs import replace

from player_client.desktop.join_form import JoinForm
from player_client.desktop.painter import Painter
from player_client.desktop.widgets import CANVAS, TextBox
from protocol.view import You
from tests.desktop import scenes
from tests.screen.camera import photograph
from tests.support.display import virtual_display
from tests.support.waiting import eventually

JOIN = str(Path(sys.executable).with_name("cardroom-join"))


def _pixels(picture):
    return pygame.surfarray.array3d(picture)


def _shows_standings(screenshot, paint, view):
    """Whether it looks like this view, wherever another order of the same names would look different."""
    standings = view.night.standings
    names = [standing.name for standing in standings]
    shifted = [replace(each, name=name) for each, name in zip(standings, names[1:] + names[:1], strict=True)]
    right = _pixels(paint(view))
    wrong = _pixels(paint(replace(view, night=replace(view.night, standings=shifted))))
    telling = (right != wrong).any(axis=2)
    assert telling.any()
    return (_pixels(screenshot)[telling] == right[telling]).all()


class Tv:
    """The window that a running host has opened on this display."""

    def __init__(self, display, host):
        def find_process():
            children = psutil.Process(host.process.pid).children()
            return next((child for child in children if "table_display.screen" in child.cmdline()), None)

        self._display = display
        self._window = display.focus(eventually(find_process).pid)

    def scan(self):
        """What a phone's camera reads, if anything."""
        picture = _pixels(self._display.picture(self._window))
        code = zxingcpp.read_barcode(picture.swapaxes(0, 1).copy(), zxingcpp.BarcodeFormat.QRCode)
        return code and code.text

    def press(self, key):
        self._display.keys(key)

    def shows_standings(self, view):
        screenshot = self._display.picture(self._window)
        return _shows_standings(screenshot, lambda each: photograph(each, screenshot.size), view)


class Laptop:
    def __init__(self, display, window, folder):
        self._display = display
        self._window = window
        self._folder = folder

    def join(self, address, code, name):
        """Steps down the list of tables until this one is chosen."""
        attempts = count()
        eventually(lambda: self._next_table_is(address, mark=str(next(attempts))))
        self._display.keys("ctrl+a")
        self._display.type(f"{code}\t{name}")
        self._display.keys("Return")
        self.name = name

    def _next_table_is(self, address, mark):
        # Keys are taken in order, so once the mark is in the code's box the choice on show is the last one.
        self._display.keys("Down", "ctrl+a")
        self._display.type(mark)
        form = JoinForm(str(address))
        form.type(mark)
        wanted = scenes.Laptop(self._folder, form=form)
        address_box, code_box, _ = (each.box for each in wanted.router.widgets if isinstance(each, TextBox))
        picture = _paint(wanted)

        def is_as_wanted(box):
            screenshot = self._display.picture(self._window)
            return (_pixels(screenshot.subsurface(box)) == _pixels(picture.subsurface(box))).all()

        eventually(lambda: is_as_wanted(code_box))
        return is_as_wanted(address_box)

    @property
    def has_turn(self):
        return self._display.title(self._window).startswith("Your turn")

    def push_all_in(self):
        """All in, raise, or else call; and yes. A guarded key does nothing, so this may need repeating."""
        self._display.keys("a", "r", "c", "y")

    def shows_standings(self, view):
        def paint(each):
            return _paint(scenes.Laptop(self._folder, replace(each, you=You(None, [], None, self.name))))

        return _shows_standings(self._display.picture(self._window), paint, view)


def _paint(laptop):
    surface = pygame.Surface(CANVAS.size)
    Painter(surface).paint(laptop.router.widgets)
    return surface


@contextmanager
def laptop_client(folder):
    """`cardroom-join` on a display of its own, told nothing of any table."""
    command = [JOIN, "--address", "127.0.0.1", "--data-dir", str(folder)]
    with (
        virtual_display() as display,
        subprocess.Popen(command, env=display.env, stderr=subprocess.PIPE, text=True) as client,
    ):
        try:
            window = display.focus(client.pid)
            display.xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, *CANVAS.size)
            eventually(lambda: display.picture(window).size == CANVAS.size)
            yield Laptop(display, window, folder)
        finally:
            client.terminate()
            assert "Traceback" not in (complaints := client.stderr.read()), complaints

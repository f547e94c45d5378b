"""A real X display for tests, with a keyboard, a mouse and a camera."""

import io
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest
import zxingcpp

TOOLS = ("Xvfb", "xdotool", "import")


class Display:
    def __init__(self, name):
        self.name = name
        self.env = {
            **os.environ,
            "DISPLAY": name,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        """The environment for a program that should open its window here."""

    def xdotool(self, *arguments):
        return self._run("xdotool", *arguments).decode().strip()

    def focus(self, pid):
        """Waits for a process's window, and gives it the keyboard. Returns the window's id."""
        # xdotool cannot search the titles that SDL sets in a UTF-8 locale.
        window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", pid).split()[0]
        self.xdotool("windowraise", window, "windowfocus", "--sync", window)
        return window

    def title(self, window):
        return self.xdotool("getwindowname", window)

    def keys(self, *keys):
        """X key names: "Return", "space", "ctrl+v"."""
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", "--", text)

    def click(self, x, y, window=None):
        """At a point of the screen, or of a window."""
        self.xdotool("mousemove", *(("--window", window) if window else ()), x, y, "click", 1)

    def screenshot(self, path, window="root"):
        self._run("import", "-silent", "-window", window, path)
        return Path(path)

    def picture(self, window="root"):
        """A screenshot as a surface."""
        return pygame.image.load(io.BytesIO(self._run("import", "-silent", "-window", window, "bmp3:-")))

    def qr_codes(self):
        """What a phone's camera would read off the screen."""
        pixels = pygame.surfarray.array3d(self.picture()).swapaxes(0, 1).copy()
        return [code.text for code in zxingcpp.read_barcodes(pixels)]

    def _run(self, *command):
        parts = [str(part) for part in command]
        return subprocess.run(parts, env=self.env, check=True, capture_output=True, timeout=30).stdout


@contextmanager
def virtual_display(size=(1280, 800), xvfb_options=()):
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{', '.join(missing)} not found. On Debian: apt install xvfb xdotool imagemagick")
    # With -displayfd, Xvfb picks a free display and prints its number once it is ready.
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    command += ["-screen", "0", f"{size[0]}x{size[1]}x24", *xvfb_options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield Display(f":{number}")
        finally:
            server.terminate()

"""The kiosk and the double-click program, whose users see only the screen."""

import ctypes
import shlex
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import psutil
import pygame

from tests.soak.namespaces import isolated
from tests.support.display import virtual_display
from tests.support.host import PATIENCE_SECONDS, RunningHost
from tests.support.waiting import eventually

UNIT = Path(__file__).parents[2] / "docs/cardroom.service"


class XFixesCursorImage(ctypes.Structure):
    _fields_ = (
        ("place", ctypes.c_short * 2),
        ("width", ctypes.c_ushort),
        ("height", ctypes.c_ushort),
        ("hot_spot", ctypes.c_ushort * 2),
        ("serial", ctypes.c_ulong),
        ("argb", ctypes.POINTER(ctypes.c_ulong)),
    )


def shows_pointer(display):
    """No screenshot holds the pointer, so the X server is asked for it."""
    x11, xfixes = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXfixes.so.3")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    xfixes.XFixesGetCursorImage.restype = ctypes.POINTER(XFixesCursorImage)
    server = ctypes.c_void_p(x11.XOpenDisplay(display.name.encode()))
    assert server
    image = xfixes.XFixesGetCursorImage(server).contents
    x11.XCloseDisplay(server)
    return any(pixel & 0xFF000000 for pixel in image.argb[: image.width * image.height])


def test_the_systemd_units_command_fills_the_screen_and_hides_the_pointer(tmp_path):
    unit = ConfigParser(interpolation=None)
    unit.read_string(UNIT.read_text("utf-8"))
    program, *flags = shlex.split(unit["Service"]["ExecStart"])
    assert Path(program).name == "cardroom"
    with virtual_display((1600, 900)) as display:
        assert shows_pointer(display)
        with RunningHost(tmp_path, *flags, headless=False, env=display.env) as host:
            eventually(lambda: display.qr_codes() == [host.url])
            (tv,) = psutil.Process(host.process.pid).children()
            assert display.picture(display.focus(tv.pid)).size == (1600, 900)
            eventually(lambda: not shows_pointer(display))


def test_a_double_clicked_program_that_cannot_host_keeps_a_window_up_until_it_is_dismissed(tmp_path):
    with virtual_display() as display, isolated() as nowhere:
        command = [*nowhere.prefix, sys.executable, "-m", "table_display.cli.double_click"]
        env = display.env | {"XDG_DATA_HOME": str(tmp_path)}
        with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as program:
            try:
                window = display.focus(program.pid)
                eventually(lambda: pygame.surfarray.array3d(display.picture(window)).max() > 200)
                display.keys("Escape")
                assert program.wait(PATIENCE_SECONDS) == 1
            finally:
                program.kill()
            assert "on no network" in program.stderr.read()

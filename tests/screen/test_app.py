"""The TV as a real process, in a real window, against the real host."""

import json
import os
import re
import socket
import subprocess
import sys
from itertools import takewhile

import psutil
import pygame
import pytest

from tests.screen.screenshots import has_a_panel, screen
from tests.support.display import virtual_display
from tests.support.host import COMMAND, RunningHost
from tests.support.waiting import eventually


@pytest.fixture
def display(tmp_path):
    with virtual_display((1280, 720)) as display:
        display.env["XDG_CONFIG_HOME"] = str(tmp_path / "config")
        yield display


def start_tv(port, env, code="ZZZZ"):
    command = [sys.executable, "-m", "table_display.screen"]
    tv = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)
    tv.stdin.write(json.dumps({"address": ["127.0.0.1", port], "code": code}).encode() + b"\n")
    tv.stdin.flush()
    return tv


def test_the_keyboard_runs_the_night(display, tmp_path):
    def pixels():
        return pygame.surfarray.array3d(screen(display, tmp_path)).swapaxes(0, 1).copy()

    def press_until(key, holds):
        before = pixels()
        display.keys(key)
        ana.until(holds)
        eventually(lambda: (pixels() != before).any())

    def has_resumed():
        ana.send("ping")
        ana.expect("pong")
        return ana.view["night"]["phase"] == "playing"

    with RunningHost(tmp_path, headless=False, env=display.env) as host:
        ana = host.join("Ana")
        eventually(psutil.Process(host.process.pid).children)
        display.focus(psutil.Process(host.process.pid).children()[0].pid)
        eventually(lambda: display.qr_codes() == [host.url])
        press_until("b", lambda view: len(view["table"]["seats"]) == 2)
        display.keys("ctrl+b")
        press_until("Return", lambda view: view["night"]["phase"] == "playing")
        assert len(ana.view["table"]["seats"]) == 2
        press_until("space", lambda view: view["night"]["phase"] == "paused")
        eventually(lambda: has_a_panel(screen(display, tmp_path)))
        # The TV takes a second press of a key within a moment for a slip of the finger.
        eventually(lambda: display.keys("space") or has_resumed())
        display.keys("minus", "d", "l", "w", "m", "q", "Return")
        assert host.process.wait(30) == 0
    remembered = json.loads((tmp_path / "config/cardroom/tv.json").read_text())
    assert remembered == {
        "volume": 7,
        "muted": True,
        "four_colour": False,
        "reduced_motion": True,
        "display": None,
    }


def test_a_refused_tv_stays_to_say_so_and_leaves_with_its_parent(display, tmp_path):
    with RunningHost(tmp_path) as host, start_tv(host.tcp_port, display.env, code="wrong") as tv:
        eventually(lambda: has_a_panel(screen(display, tmp_path)))
        assert tv.poll() is None
        assert tv.communicate(timeout=30)[0] == b""
        assert tv.returncode == 0


def test_one_more_screen_finds_the_hosts_and_stays_on_the_table_that_it_is_told_to(display, tmp_path):
    def has_tv(view):
        return not view["you"].get("no_tv")

    with RunningHost(tmp_path / "ours", seats=2) as host, RunningHost(tmp_path / "next door") as neighbour:
        ana, _, cy = (host.join(name) for name in ("Ana", "Ben", "Cy"))
        ana.until(lambda view: view["night"].get("tables") == 2 and not has_tv(view))
        command = [COMMAND, "screen", "--address", "127.0.0.1", "--code", host.code, "--table", "2"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, env=display.env, text=True, bufsize=1, **pipes) as tv:
            try:
                # Other tests' hosts may be listed too.
                tv.stdin.write("none\n")
                listed = "".join(takewhile(lambda line: "Type a number" not in line, tv.stdout))
                assert f":{neighbour.tcp_port}" in listed
                tv.stdin.write(re.search(rf"(\d+)  .*:{host.tcp_port}\n", listed)[1] + "\n")
                cy.until(has_tv)
                display.focus(tv.pid)
                # Cy may hear first, and the key means nothing until the TV has its own view.
                eventually(lambda: display.qr_codes() == [host.url])
                display.keys("1")
                ana.until(has_tv)
                cy.until(lambda view: not has_tv(view))
                display.keys("c")
                ana.until(lambda view: not has_tv(view))
            finally:
                tv.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_with_no_display_it_exits_3():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    with socket.create_server(("127.0.0.1", 0)) as nobody, start_tv(nobody.getsockname()[1], env) as tv:
        assert tv.wait(30) == 3
        assert tv.stdout.read() == b""

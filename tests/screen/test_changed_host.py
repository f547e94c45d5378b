"""An extra TV remembers its host's key, and keeps the code from another until the keyboard says so."""

import subprocess
from contextlib import closing

import pytest

from protocol.client.known_hosts import KnownHosts
from protocol.replies import Welcome
from protocol.requests import Hello
from protocol.sealing import new_key
from table_display.screen.keyboard import Keyboard, Trust
from table_display.screen.layout.local import Trouble
from table_display.screen.link import Link
from table_display.screen.preferences import Preferences
from tests.protocol.client.scripted_host import ScriptedHost
from tests.screen.screenshots import has_a_panel, screen
from tests.support.display import virtual_display
from tests.support.host import COMMAND, RunningHost
from tests.support.waiting import eventually

HELLO = Hello(1, "KQJT", role="screen")


def test_no_link_of_a_later_run_sends_the_code_to_another_key(tmp_path):
    with ScriptedHost() as host:
        with closing(Link(host.address, HELLO, lambda: None, KnownHosts(tmp_path))) as link:
            host.answer().say(Welcome(None))
            eventually(lambda: link.receive(0))
        host.key = new_key()
        with closing(Link(host.address, HELLO, lambda: None, KnownHosts(tmp_path))) as link:
            link.pin(2)
            assert [host.answer().take() for _ in range(4)] == [None] * 4


@pytest.mark.parametrize(
    "keys, order", [("y", Trust(b"new")), ("enter", None), ("q y", "quit"), ("k y", None)]
)
def test_only_a_y_to_the_question_itself_trusts_it(keys, order):
    keyboard = Keyboard(Preferences(), hosts=False)
    assert keyboard.press("y", None, 0) is None
    keyboard.local(None, Trouble.key_changed(b"new"), 0)
    assert [keyboard.press(key, None, 0) for key in keys.split()][-1] == order


def test_an_extra_tv_asks_about_a_new_data_folder_and_the_hosts_own_does_not(tmp_path):
    with virtual_display((1280, 720)) as own, virtual_display((1280, 720)) as extra:
        for display in (own, extra):
            display.env["XDG_CONFIG_HOME"] = str(tmp_path)
        known = KnownHosts(tmp_path / "cardroom")
        with ScriptedHost() as earlier:
            known.remember(earlier.address, earlier.key.public)
        host = RunningHost(tmp_path / "host", headless=False, env=own.env)
        host.tcp_port = earlier.address.port
        with host, subprocess.Popen([COMMAND, "screen", host.url], env=extra.env) as tv:
            try:
                eventually(lambda: own.qr_codes() == [host.url])
                extra.focus(tv.pid)
                eventually(lambda: has_a_panel(screen(extra, tmp_path)))
                assert (extra.qr_codes(), known.key_at(earlier.address)) == ([], earlier.key.public)
                eventually(lambda: extra.keys("y") or extra.qr_codes() == [host.url])
                assert known.key_at(earlier.address) != earlier.key.public
            finally:
                tv.kill()

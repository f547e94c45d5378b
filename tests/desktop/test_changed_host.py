"""The laptop remembers its host's key, and sends nothing to another until the player says so."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from player_client.desktop.input_router import InputRouter
from player_client.desktop.storage import SavedSeat
from player_client.desktop.widgets import Label
from protocol.client.discovery import FoundTable
from protocol.client.known_hosts import KEY_CHANGED_TITLE
from protocol.replies import Error, Welcome
from protocol.sealing import new_key
from tests.desktop.scenes import WAITING
from tests.desktop.sessions import Computer, now_ms, wait
from tests.protocol.client.scripted_host import ScriptedHost


@pytest.fixture
def computer(tmp_path):
    with ExitStack() as cleanup:
        yield Computer(tmp_path / "laptop", cleanup)


@pytest.fixture
def host(monkeypatch):
    with ScriptedHost() as host:
        host.finder = SimpleNamespace(tables=[FoundTable("Den", host.address, "ours")], close=lambda: None)
        monkeypatch.setattr("player_client.desktop.table_search.TableFinder", lambda *_: host.finder)
        yield host


def join(computer, name="Ana", code="AAAA"):
    session = computer.run(code=code, name=name)
    session.update(now_ms() + 2000)
    return session


def seated(computer, host):
    session = join(computer)
    line = host.answer()
    line.hear()
    line.say(Welcome("secret"), WAITING)
    wait(session, lambda: session.play and computer.storage.saved_seat("Ana").host_id)
    return session, line


def is_asked_and_sends_nothing(session, host):
    is_silent = host.answer().take() is None
    return is_silent and wait(session, lambda: session.changed_key) == host.key.public


def test_it_asks_in_mid_game_and_only_the_right_keys_answer(computer, host):
    session, line = seated(computer, host)
    host.key = new_key()
    line.hang_up()
    assert is_asked_and_sends_nothing(session, host)
    router = InputRouter(session)
    for later_ms in (0, 60_000):
        session.update(now_ms() + later_ms)
        router.lay_out()
    assert KEY_CHANGED_TITLE in [each.text for each in router.widgets if isinstance(each, Label)]
    router.key_down("Enter")
    assert is_asked_and_sends_nothing(session, host)

    router.key_down("Ctrl+Y")
    line = host.answer()
    assert line.hear().token == "secret"
    line.say(Welcome("secret"), WAITING)
    wait(session, lambda: session.play)
    session.close()
    join(computer)
    assert host.answer().hear().token == "secret"


def test_the_game_comes_back_unasked_if_the_real_host_does(computer, host):
    session, line = seated(computer, host)
    real, host.key = host.key, new_key()
    line.hang_up()
    assert is_asked_and_sends_nothing(session, host)
    host.key = real
    host.answer().say(Welcome("secret"), WAITING)
    assert wait(session, lambda: session.play) and not session.changed_key


@pytest.mark.parametrize("is_spent", [False, True])
def test_a_token_does_not_go_to_another_key_that_gives_its_hosts_id_at_a_new_address(
    computer, host, is_spent
):
    with ScriptedHost() as earlier:
        saved = SavedSeat("secret", earlier.address, "AAAA", "ours", is_spent, earlier.key.public)
    computer.storage.save_seat("Ana", saved)
    session = join(computer)
    assert is_asked_and_sends_nothing(session, host)
    session.trust(session.changed_key)
    hello = host.answer().hear()
    assert (hello.former_token if is_spent else hello.token) == "secret"


def test_the_code_does_not_go_to_another_key_at_a_known_address(computer, host):
    seated(computer, host)[0].close()
    host.key, host.finder.tables = new_key(), [FoundTable("Den", host.address, "a new data folder")]
    session = join(computer, code="BBBB")
    assert is_asked_and_sends_nothing(session, host)
    session.trust(session.changed_key)
    line = host.answer()
    hello = line.hear()
    assert (hello.code, hello.token, hello.former_token) == ("BBBB", None, None)
    line.say(Error("wrong_code", "That is not the code on the TV."))
    wait(session, lambda: session.form.problem)
    join(computer, code="CCCC")
    assert host.answer().hear().code == "CCCC"


def test_a_saved_seat_with_no_key_takes_that_of_the_host_that_welcomes_it(computer, host):
    computer.storage.save_seat("Ana", SavedSeat("secret", host.address, "AAAA", "ours"))
    seated(computer, host)
    assert computer.storage.saved_seat("Ana").host_key == host.key.public

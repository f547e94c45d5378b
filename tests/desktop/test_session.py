"""The client, less its window, against the real host."""

import os
import stat
import webbrowser
from contextlib import ExitStack, closing
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest
from msgspec.structs import replace

from player_client.desktop.storage import SavedSeat, Storage
from protocol.client.address import Address
from protocol.client.discovery import FoundTable
from protocol.replies import BrowserLink, Error, Welcome
from protocol.requests import Hello, OpenInBrowser
from protocol.view import Control
from tests.desktop.scenes import WAITING
from tests.desktop.sessions import Computer, now_ms, wait
from tests.protocol.client.scripted_host import ScriptedHost
from tests.support.host import RunningHost
from tests.support.transports import SealedTcp


@pytest.fixture
def computer(tmp_path):
    with ExitStack() as cleanup:
        yield Computer(tmp_path / "laptop", cleanup)


@pytest.fixture(scope="module")
def lobby(tmp_path_factory):
    with RunningHost(tmp_path_factory.mktemp("lobby")) as host:
        yield host


def test_either_port_leads_to_a_seat_and_two_names_keep_their_own(lobby, computer):
    ana = computer.seat(lobby, "Ana")
    ben = computer.run(str(Address(*lobby.tcp)), lobby.code.lower(), "Ben")
    wait(ben, lambda: ben.play)
    wait(ana, lambda: "Ben" in [seat.name for seat in ana.play.view.table.seats])
    assert (ana.play.you.name, ben.play.you.name) == ("Ana", "Ben")
    assert computer.storage.saved_seat("ana").token != computer.storage.saved_seat("Ben").token


def test_a_second_window_takes_over_until_the_first_asks_to_play_here(lobby, computer):
    first = computer.seat(lobby, "Cy")
    second = computer.run()
    wait(second, lambda: second.play)
    wait(first, lambda: first.replaced)
    assert first.play is None
    first.play_here()
    assert wait(first, lambda: first.play).you.name == "Cy"
    wait(second, lambda: second.replaced)


def test_a_wrong_code_can_be_corrected(lobby, computer):
    session = computer.run(f"127.0.0.1:{lobby.port}", "0000", "Dee")
    assert "code" in wait(session, lambda: session.form.problem)
    session.form.type(lobby.code)
    session.join()
    wait(session, lambda: session.play)


def test_a_dead_saved_seat_gives_way_to_the_code(lobby, computer):
    computer.storage.save_seat("Eli", SavedSeat("stale", Address(*lobby.tcp), lobby.code))
    computer.seat(lobby, "Eli")
    assert computer.storage.saved_seat("Eli").token != "stale"


def test_thats_me_claims_a_seat_whose_device_agrees(lobby, computer):
    phone = lobby.join("Fay")
    session = computer.run(lobby.url, name="Fay")
    wait(session, lambda: session.name_taken)
    session.claim_seat()
    wait(session, lambda: session.claim)
    prompt = phone.until(lambda view: view["you"].get("prompt"))["you"]["prompt"]
    agree = next(choice["key"] for choice in prompt["choices"] if choice["key"] != prompt["default"])
    phone.send("answer", prompt=prompt["id"], choice=agree)
    assert wait(session, lambda: session.play).you.name == "Fay"


def test_a_strangers_host_is_never_sent_the_token(lobby, computer):
    session = computer.seat(lobby, "Gus")
    wait(session, lambda: computer.storage.saved_seat("Gus").host_id)
    with ScriptedHost() as stranger:
        session = computer.run(str(stranger.address), "AAAA", "Gus")
        stranger.pick_up().hang_up()
        stranger.pick_up().hang_up()
        wait(session, lambda: session._link)
        assert stranger.answer().hear() == Hello(1, "AAAA", name="Gus", heartbeat=True)


@pytest.fixture
def listed(monkeypatch):
    """What mDNS lists, which on a real loopback includes the hosts of other tests."""
    finder = SimpleNamespace(tables=[], close=lambda: None)
    monkeypatch.setattr("player_client.desktop.table_search.TableFinder", lambda *_: finder)
    return finder


def test_given_code_and_name_it_joins_the_only_table_but_never_guesses(computer, listed):
    with ScriptedHost() as one, ScriptedHost() as other:
        listed.tables = [FoundTable("Den", one.address), FoundTable("Next door", other.address)]
        session = computer.run(code="AAAA", name="Hana")
        session.update(now_ms() + 2000)
        assert not session.joining
        listed.tables = listed.tables[:1]
        session.update(now_ms() + 2000)
        assert one.answer().hear().code == "AAAA"


def test_it_returns_to_its_own_host_and_not_to_a_stranger_at_the_old_address(computer, listed):
    with ScriptedHost() as stranger, ScriptedHost() as own:
        computer.storage.save_seat("Ivy", SavedSeat("secret", stranger.address, "AAAA", "ours"))
        listed.tables = [FoundTable("Next door", stranger.address, "theirs")]
        session = computer.run(name="Ivy")
        session.update(now_ms() + 2000)
        listed.tables = [*listed.tables, FoundTable("Den", own.address, "ours")]
        session.update(now_ms() + 2000)
        assert own.answer().hear().token == "secret"
        with pytest.raises(TimeoutError):
            stranger.answer(seconds=0.05)


def test_a_refused_token_goes_once_as_a_former_one_and_only_to_its_own_host(computer, listed):
    def hello_to(host, code, name):
        session = computer.run(name=name)
        session.update(now_ms())
        session.form.choose(next(table for table in listed.tables if table.address == host.address))
        session.form.code.fill(code)
        session.join()
        line = host.answer()
        return session, line, line.hear()

    with ScriptedHost() as stranger, ScriptedHost() as own:
        listed.tables = [
            FoundTable("Den", own.address, "ours"),
            FoundTable("Hall", stranger.address, "theirs"),
        ]
        computer.storage.save_seat("Jo", SavedSeat("old", own.address, "AAAA", "ours"))
        session = computer.run(name="Jo")
        session.update(now_ms())
        line = own.answer()
        assert line.hear() == Hello(1, token="old", heartbeat=True)
        line.say(Error("unknown_token", "That game is over."))
        wait(session, lambda: not computer.storage.saved_seat("Jo"))
        session.close()

        assert hello_to(stranger, "CCCC", "Jo")[2] == Hello(1, "CCCC", name="Jo", heartbeat=True)
        session, line, hello = hello_to(own, "BBBB", "Jo")
        assert hello == Hello(1, "BBBB", name="Jo", heartbeat=True, former_token="old")
        line.say(Welcome("new"))
        assert wait(session, lambda: computer.storage.saved_seat("Jo")).token == "new"
        assert computer.storage.spent_seat("Jo") is None


def test_a_former_token_follows_a_change_of_name(computer, listed):
    with ScriptedHost() as host:
        listed.tables = [FoundTable("Den", host.address, "ours")]
        computer.storage.save_seat("Jo", SavedSeat("old", host.address, "AAAA", "ours"))
        session = computer.run(name="Jo")
        session.update(now_ms())
        host.answer().say(Error("unknown_token", "That game is over."))
        wait(session, lambda: not computer.storage.saved_seat("Jo"))
        session.form.code.fill("BBBB")
        session.form.name.fill("Joanna")
        session.join()
        assert host.answer().hear() == Hello(1, "BBBB", name="Joanna", heartbeat=True, former_token="old")


@pytest.fixture
def visited(monkeypatch):
    urls = []
    monkeypatch.setattr(webbrowser, "open", lambda url: urls.append(url) or True)
    return urls


def test_a_page_opens_in_a_browser_whose_ticket_the_host_takes(lobby, computer, visited):
    session = computer.seat(lobby, "Kim")
    session.play.use(Control("Ledger", {"type": "open", "page": "tables/1"}))
    url = urlsplit(wait(session, lambda: visited)[0])
    link = parse_qs(url.fragment)
    assert (url.netloc, url.path, link["page"]) == (f"127.0.0.1:{lobby.port}", "/", ["tables/1"])
    with closing(SealedTcp(lobby)) as browser:
        you = browser.enter(ticket=link["ticket"][0]).view["you"]
    assert (you["name"], you["companion"]) == ("Kim", True)


def test_only_a_link_that_was_asked_for_and_stays_on_the_host_is_opened(computer, listed, monkeypatch):
    tried = []
    monkeypatch.setattr(webbrowser, "open", lambda url: tried.append(url) or False)
    with ScriptedHost() as host:
        listed.tables = [FoundTable("Den", host.address)]
        session = computer.run(code="AAAA", name="Lee")
        session.update(now_ms() + 2000)
        line = host.answer()
        line.hear()
        line.say(Welcome("token"), WAITING, BrowserLink(80, "/#unasked"), Error("stale", "Too late."))
        play = wait(session, lambda: session.play and session.play.toast and session.play)
        for link, told in [
            (BrowserLink(80, "@elsewhere.invalid/#"), "not to its own page"),
            (BrowserLink(-1, "/#"), "not to its own page"),
            (BrowserLink(80, '/#a=1&b=" c'), "needs a web browser"),
        ]:
            play.tell("")
            play.use(Control("Earlier hands", {"type": "open", "page": "history"}))
            assert line.hear() == OpenInBrowser("history")
            line.say(link)
            wait(session, lambda told=told: told in play.toast.words)
    assert tried == ["http://127.0.0.1:80/#a=1&b=%22%20c"]


def test_the_same_hand_comes_back_after_the_host_is_killed_and_moves(tmp_path, computer):
    with RunningHost(tmp_path / "host", "--bots", "1", pace="instant") as host:
        session = computer.seat(host, "Ana")
        play = session.play
        wait(session, lambda: computer.storage.saved_seat("Ana").host_id)
        play.use(next(control for control in play.view.controls if control.send == {"type": "start"}))
        wait(session, lambda: play.offer)
        cards, saved = play.you.cards, computer.storage.saved_seat("Ana")

        host.kill()
        wait(session, lambda: not play.online)
        assert play.offer is None
        host.tcp_port = 0
        host.start()
        wait(session, lambda: play.online)
        assert (play.view.night.phase, play.you.cards) == ("paused", cards)
        assert computer.storage.saved_seat("Ana") == replace(saved, address=Address(*host.tcp))

        session.close()
        computer.storage.save_seat("Ana", saved)
        restarted = computer.run()
        assert wait(restarted, lambda: restarted.play).you.cards == cards


def test_a_dead_address_is_named(computer):
    with ScriptedHost() as gone:
        pass
    session = computer.run(str(gone.address), "AAAA", "Ana")
    assert str(gone.address) in wait(session, lambda: session.form.problem)
    assert not session.joining


@pytest.mark.skipif(os.name == "nt", reason="Windows has no mode bits")
def test_only_the_owner_can_read_a_saved_seat(tmp_path):
    Storage(tmp_path).save_seat("Ana", SavedSeat("secret", Address("127.0.0.1", 1), "KQJT"))
    assert [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()] == [0o600]


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"token": 1, "name": 1}'])
def test_damaged_files_are_as_good_as_none(tmp_path, damage):
    storage = Storage(tmp_path)
    storage.remember_name("Ana")
    storage.save_seat("Ana", SavedSeat("secret", Address("127.0.0.1", 1), "KQJT"))
    for path in tmp_path.iterdir():
        path.write_bytes(damage)
    assert (Storage(tmp_path).preferences.name, storage.saved_seat("Ana")) == ("", None)

"""The -wal file is cut short, and devices have seen more than the store holds."""

import json
import sqlite3
from unittest import mock

import pytest

from table_display.host.store import schema
from tests.host.past.scenes import begin, bet, cardroom, deal
from tests.support.rigging import THREE

LOST = "The latest play was lost"


class Accident:
    """Play goes on from here, and `strike` cuts all of it off the -wal file and restarts the host."""

    def __init__(self, evening):
        self._evening = evening
        self._paths = [evening.folder / name for name in (schema.FILE_NAME, f"{schema.FILE_NAME}-wal")]
        self._kept_bytes = self._paths[1].stat().st_size

    def strike(self):
        data, wal = (path.read_bytes() for path in self._paths)
        assert len(wal) > self._kept_bytes
        self._evening._stack.close()
        self._paths[0].write_bytes(data)
        self._paths[1].write_bytes(wal[: self._kept_bytes + 100])
        self._evening.restart()


def come_back(evening, name):
    device = evening[name]
    seen = {"seen": device.view.seq, "stamp": device.view.stamp}
    return evening._keep(name, evening.hello(token=device.token, **seen))


def title(evening):
    return evening.tv.view.night.stoppage.title


@pytest.fixture
def evening(open_evening):
    evening = open_evening(buy_in=10)
    begin(evening, "Ana Ben Cy")
    return evening


@pytest.fixture
def flop_is_lost(evening):
    """The store ends with Ana's raise, and everyone has seen the flop."""
    deal(evening, THREE)
    bet(evening, "Ana raises 60")
    accident = Accident(evening)
    bet(evening, "Ben calls; Cy calls; Ben checks")
    accident.strike()
    assert (title(evening), evening.tv.view.table.pot) == ("Welcome back", 90)


def test_the_room_is_told_until_play_resumes_and_the_ledger_notes_it_once(evening, flop_is_lost):
    devices = [come_back(evening, name) for name in THREE]
    evening.wait(20)
    assert {title(evening), *(each.view.night.stoppage.title for each in devices)} == {LOST}
    evening.restart()
    ana = come_back(evening, "Ana")
    assert title(evening) == LOST
    ana.press("Resume")
    assert evening.tv.view.night.stoppage is None
    notes = json.loads(cardroom("ledger", "--json", "--data-dir", evening.folder).stdout)["notes"]
    assert sum(LOST in note for note in notes) == 1


def test_a_hand_whose_cards_were_seen_is_void_and_dealt_from_a_fresh_deck(evening, flop_is_lost):
    del evening.chance.shuffle
    ana, *_ = [come_back(evening, name) for name in THREE]
    assert ([seat.stack for seat in ana.view.table.seats], ana.view.you.cards) == ([2000] * 3, [])
    ana.press("Resume")
    assert evening.next_to_act() is ana and ana.view.you.cards != ["As", "Ah"]


def test_a_shuffled_deck_that_was_dealt_is_not_dealt_again(evening):
    evening.until_stage("shuffle")
    accident = Accident(evening)
    evening.next_to_act()
    seen = [evening[name].view.you.cards for name in THREE]
    accident.strike()
    del evening.chance.shuffle
    devices = [come_back(evening, name) for name in THREE]
    devices[0].press("Resume")
    evening.next_to_act()
    assert [each.view.you.cards for each in devices] != seen


def test_an_all_in_ends_as_everyone_saw_it_end(evening):
    deal(evening, THREE)
    bet(evening, "Ana shoves; Ben calls; Cy folds")
    evening.until(lambda: evening.night.tables[1].hand.betting_is_over)
    accident = Accident(evening)
    evening.until_stage("result")
    accident.strike()
    ben = come_back(evening, "Ben")
    assert title(evening) == LOST
    evening.tv.press("Resume")
    evening.until_stage("result")
    assert ben.seats["Ana"].stack == 4020


def test_no_number_falls_or_is_used_twice_even_if_no_device_says_what_it_saw(evening, flop_is_lost):
    views = [reply for name in THREE for reply in evening[name].replies if hasattr(reply, "seq")]
    assert evening.tv.view.seq > max(view.seq for view in views)
    ana, *_ = [evening.rejoin(name) for name in THREE]
    ana.press("Resume")
    bet(evening, "Ben calls")
    assert evening["Cy"].view.you.offer.turn > max(view.you.offer.turn for view in views if view.you.offer)


def test_a_second_restart_before_anyone_is_back_does_not_hide_it(evening, flop_is_lost):
    evening.restart()
    come_back(evening, "Cy")
    assert title(evening) == LOST


def test_a_restart_before_the_void_could_be_saved_does_not_undo_it(evening, flop_is_lost):
    with mock.patch.object(evening.store, "_write", side_effect=sqlite3.OperationalError("disk I/O error")):
        for name in THREE:
            come_back(evening, name)
    evening.restart()
    come_back(evening, "Cy")
    assert (title(evening), evening.tv.view.table.pot) == (LOST, 0)


def test_a_store_from_several_runs_ago_is_found_out_too(evening):
    deal(evening, THREE)
    data = evening.folder / schema.FILE_NAME
    evening.restart()
    evening._stack.close()
    copy = data.read_bytes()
    for _ in range(3):
        evening.restart()
    seen = come_back(evening, "Ana").view.seq
    evening._stack.close()
    data.write_bytes(copy)
    evening.restart()
    assert come_back(evening, "Ana").view.seq > seen and title(evening) == LOST


def test_a_lobby_says_it_until_the_game_starts(open_evening):
    evening = open_evening()
    evening.join("Ana Ben")
    accident = Accident(evening)
    evening.tv.press("Start")
    accident.strike()
    come_back(evening, "Ana")
    evening.wait(30)
    assert LOST in come_back(evening, "Ben").view.night.notice.text
    evening.tv.press("Start")
    assert evening.tv.view.night.notice is None


def test_devices_that_saw_only_what_was_stored_raise_no_alarm(evening):
    deal(evening, THREE)
    for _ in range(2):
        evening.restart()
        for name in ("Ana", "Ben", "Ana"):
            come_back(evening, name)
    come_back(evening, "Cy")
    assert (title(evening), evening.night.game.notes) == ("Welcome back", ())


@pytest.mark.parametrize("ahead", [1, 500_000])
def test_a_player_cannot_void_a_hand_by_claiming_to_have_seen_more(evening, ahead):
    deal(evening, THREE)
    bet(evening, "Ana raises 60")
    token, view = evening["Cy"].token, evening["Cy"].view
    evening.restart()
    for stamp in (0, view.stamp):
        evening.hello(token=token, seen=view.seq + ahead, stamp=stamp)
    assert (title(evening), evening.night.game.notes, evening.tv.view.table.pot) == ("Welcome back", (), 90)


@pytest.mark.parametrize("who", ["a stranger", "a screen", "a late player", "an impossible number"])
def test_who_is_not_believed(evening, flop_is_lost, who):
    token, view = evening["Cy"].token, evening["Cy"].view
    if who == "a late player":
        evening.rejoin("Ana").press("Resume")
        evening.wait(11)
    hello = {
        "a stranger": {"token": "0" * 32},
        "a screen": {"role": "screen"},
        "a late player": {"token": token},
        "an impossible number": {"token": token, "seen": 2**63 - 1},
    }[who]
    evening.hello(**{"seen": view.seq, "stamp": view.stamp} | hello)
    assert (evening.night.game.notes, evening.tv.view.table.pot) == ((), 90)

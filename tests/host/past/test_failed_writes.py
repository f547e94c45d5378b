"""What follows from a season's edit, or from a late reading, is shown only once it is saved."""

import sqlite3
from contextlib import contextmanager
from unittest import mock

import pytest

from table_display.host.past import background_reads
from tests.host.past.scenes import arrive, game, next_night


@contextmanager
def nights_cannot_be_saved(evening):
    with mock.patch.object(evening.store, "_write", side_effect=sqlite3.OperationalError("disk is full")):
        yield


@pytest.fixture
def played(open_evening):
    evening = open_evening(buy_in=20, currency="$")
    game(evening, "Ana Ben")
    return evening


def notice_on_tv(evening):
    notice = evening.tv.view.night.notice
    return notice and notice.text


def test_the_room_hears_of_an_edit_when_the_disk_works_again(played):
    ana = arrive(played, "Ana", next_night(played)["Ana"])
    with nights_cannot_be_saved(played):
        assert ana.ask("new_season", season=2) is None
        assert notice_on_tv(played) != "Ana began season 2"
        played.wait(60)
    played.wait(3)
    assert notice_on_tv(played) == "Ana began season 2"


def test_a_regular_who_could_not_be_looked_up_is_known_when_the_disk_works_again(played):
    unreadable = sqlite3.OperationalError("disk I/O error")
    with mock.patch.object(background_reads, "reading_unchecked", side_effect=unreadable):
        ben = arrive(played, "Ben", next_night(played)["Ben"])
    with nights_cannot_be_saved(played):
        played.wait(10)
        assert "You still owe Ana $20" not in ben.controls
    played.wait(3)
    assert "You still owe Ana $20" in ben.controls

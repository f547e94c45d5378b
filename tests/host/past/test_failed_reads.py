"""A reading that fails is tried again, and is never kept as the answer."""

import sqlite3

import pytest

from table_display.host import odds
from table_display.host.past import background_reads
from tests.host.past.scenes import arrive, begin, bet, deal, finish, game, next_night, play, read
from tests.host.past.standings import points

CARDS = {"Ana": "AsAh", "Ben": "KsKh"}


@pytest.fixture
def disk(monkeypatch):
    """Nothing can be read while `disk.is_failing`."""

    def reading_unchecked(*arguments, real=background_reads.reading_unchecked):
        if reading_unchecked.is_failing:
            reading_unchecked.failures += 1
            raise sqlite3.OperationalError("disk I/O error")
        return real(*arguments)

    reading_unchecked.is_failing, reading_unchecked.failures = False, 0
    monkeypatch.setattr(background_reads, "reading_unchecked", reading_unchecked)
    return reading_unchecked


@pytest.fixture
def unread(open_evening, disk):
    """A second night has opened, and nothing of the first could be read."""
    evening = open_evening(buy_in=20, currency="$")
    game(evening, "Ana Ben")
    disk.is_failing = True
    evening.tokens = next_night(evening)
    assert evening.tv.view.season is None
    return evening


def test_the_season_is_read_again_at_once_for_whoever_asks(unread, disk):
    (di,) = unread.join("Di")
    assert di.ask("open", page="season") == "not_allowed"
    disk.is_failing = False
    assert read(di, "season").title == "Season 1 · 1 night"


def test_a_regular_who_arrived_meanwhile_keeps_their_record_and_their_debts(unread, disk):
    ben = arrive(unread, "Ben", unread.tokens["Ben"])
    disk.is_failing = False
    unread.wait(5)
    assert unread.tv.view.season and "You still owe Ana $20" in ben.controls
    game(unread, "Ben Di")
    assert points(unread) == {"Ben": 3, "Ana": 2, "Di": 1}


def test_a_file_that_stays_unreadable_is_tried_less_and_less(unread, disk):
    unread.wait(120)
    assert 4 < disk.failures < 16


def test_the_reel_comes_once_it_can_be_read(evening, disk):
    begin(evening, "Ana Ben")
    play(evening, CARDS, "Ana folds")
    disk.is_failing = True
    finish(evening)
    assert evening.tv.view.reel == []
    disk.is_failing = False
    evening.wait(5)
    assert evening.tv.view.reel


def test_odds_that_failed_are_worked_out_for_the_next_view(evening, monkeypatch):
    def out_of_memory(race):
        raise MemoryError

    begin(evening, "Ana Ben")
    deal(evening, CARDS)
    with monkeypatch.context() as patch:
        patch.setattr(odds, "work_out", out_of_memory)
        bet(evening, "Ana shoves; Ben calls")
        evening.until(lambda: evening.tv.seats["Ana"].shown)
    screen = evening.hello(role="screen")
    assert (screen.view.table.board, screen.seats["Ana"].odds) == ([], 83)

"""Nights stored in format 1 keep their money, whatever is now made of their currency, blinds or names."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from table_display.host.store import schema
from table_display.night.money import ledger
from tests.fixtures.stores import store_of
from tests.host.past.scenes import cardroom, game, next_night
from tests.host.past.standings import standings
from tests.support.room import Evening


def stored(folder, *changes):
    """On the first night Ana beat Ben and Cy for €20 each. The second is under way."""
    folder.mkdir()
    with closing(sqlite3.connect(shutil.copy(store_of(1), folder / schema.FILE_NAME))) as db, db:
        for table in ("nights", "games", "players", "results"):
            for change in changes:
                db.execute(f"UPDATE {table} SET body = replace(body, ?, ?)", change)
    return folder


@pytest.mark.parametrize("currency, won", [("HUF", "+40 HUF"), ("KWD", "+40 KWD"), ("JPY", "+4,000 JPY")])
def test_amounts_mean_what_they_meant(tmp_path, currency, won):
    folder = stored(tmp_path / "data", ("€", currency))
    for _ in ("as found", "once a host has opened it"):
        assert won in cardroom("ledger", "--night", 1, "--data-dir", folder).stdout
        assert won in cardroom("standings", "--data-dir", folder).stdout
        Evening(folder).close()


def test_the_season_adds_nights_that_counted_in_different_decimals(tmp_path):
    with closing(Evening(stored(tmp_path / "data", ("€", "HUF")), buy_in="500 HUF")) as evening:
        next_night(evening)
        game(evening, "Di Ed")
        assert evening.night.settings.price == 500
        assert "+40 HUF" in standings(evening) and "+500 HUF" in standings(evening)


def test_a_big_blind_above_the_stack_still_opens(tmp_path):
    folder = stored(tmp_path / "data", ('"big_blind":20,"small', '"big_blind":5000,"small'))
    with closing(Evening(folder)) as evening:
        assert (evening.night.id, evening.night.settings.big_blind) == (2, 5000)


def test_two_names_that_are_now_one_keep_their_own_money(tmp_path):
    names = ('"Ana"', '"O\'Neil"'), ('"Ben"', '"O’Neil"'), ('"banker":""', '"banker":"O’Neil"')
    with closing(Evening(stored(tmp_path / "data", *names))) as evening:
        assert evening.night.name_of(ledger.banker(evening.night)) == "O’Neil"
        players = json.loads(standings(evening, "--json"))["players"]
    assert [(each["name"], each["net"]["€"]) for each in players[:2]] == [
        ("O'Neil (2)", 4000),
        ("O’Neil", -2000),
    ]

"""A data file that the first release wrote is read as it is, and brought forward whole by a host."""

import json
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from table_display.host.store import migration, schema
from table_display.host.store.writer import open_store
from table_display.night.people import leaving
from table_display.night.stats.attendance import attendances
from tests.fixtures.stores import store_of
from tests.host.past.scenes import cardroom, read, section
from tests.support.room import Evening

# The first release wrote this file in the middle of a hand and a vote. The JSON is what it knew of it then.
VOTING = store_of("1-voting")
KNOWN = json.loads(VOTING.with_suffix(".json").read_text("utf-8"))
COPY = "cardroom-format-1.sqlite3"

KILLED_AT = """
import os, sqlite3, sys
from pathlib import Path
from table_display.host.store import schema

def connect(*arguments, real=sqlite3.connect, **options):
    db = real(*arguments, **options)
    db.set_trace_callback(lambda statement: statement.startswith(sys.argv[2]) and os._exit(9))
    return db

sqlite3.connect = connect
schema.open_for_writing(Path(sys.argv[1]))
"""


@pytest.fixture
def old(tmp_path):
    return shutil.copy(VOTING, tmp_path / schema.FILE_NAME)


def contents(path):
    with closing(schema.read_as_it_is(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def assert_says_what_it_said(folder):
    def kept(now, then):
        if isinstance(then, dict):
            return {key: kept(now[key], then[key]) for key in then}
        return [kept(*pair) for pair in zip(now, then, strict=True)] if isinstance(then, list) else now

    for command, said in KNOWN["said"].items():
        assert kept(json.loads(cardroom(*command.split(), "--data-dir", folder).stdout), said) == said


def test_the_tokens_the_deck_the_open_vote_and_the_books_come_forward(old):
    with closing(Evening(old.parent)) as evening:
        ana, ben, cy = (evening.hello(token=token) for token in KNOWN["tokens"].values())
        assert evening.night.code == KNOWN["code"]
        assert ["".join(each.view.you.cards) for each in (ana, ben, cy)] == ["AsAh", "KsKh", "QsQh"]
        assert "".join(evening.night.tables[1].hand.deck) == KNOWN["deck"]
        assert_says_what_it_said(old.parent)
        ben.answer("yes")
        assert evening.night.game.ending
    assert contents(old)[0] == schema.FORMAT


def test_nobody_is_dunned_for_a_night_whose_payments_could_not_be_marked(old):
    def owed(night):
        said = cardroom("ledger", "--json", "--night", night, "--data-dir", old.parent).stdout
        return json.loads(said)["payments"]

    with closing(Evening(old.parent)) as evening:
        devices = [evening.hello(token=token) for token in KNOWN["tokens"].values()]
        assert owed(1) and all("Earlier nights" in each.controls for each in devices)
        assert [section(read(each, "unpaid"), "From earlier nights").rows for each in devices] == [[]] * 3
        # The night that was unfinished is settled under this release.
        debts = [debt for each in attendances(evening.night, 0) for debt in each.debts]
        assert len(debts) == 2 * len(owed(2)) > 0


def test_a_player_who_was_leaving_may_have_been_voted_out_and_cannot_stay(old):
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("UPDATE players SET body = json_set(body, '$.leaving', json('true'))")
    with open_store(old.parent) as store:
        night = store.latest.night
    assert night.game.phase == "playing"
    assert not any(leaving.may_stay(night, player.id) for player in night.seated())


def test_a_private_copy_of_the_old_file_is_kept_and_never_written_again(old):
    for _ in range(2):
        Evening(old.parent).close()
        assert contents(old.with_name(COPY)) == contents(VOTING)
    assert sys.platform == "win32" or stat.S_IMODE(old.with_name(COPY).stat().st_mode) == 0o600


def test_commands_that_only_read_change_nothing(old):
    assert_says_what_it_said(old.parent)
    for command in ("nights", "export", "settings"):
        done = cardroom(command, "--data-dir", old.parent)
        assert done.exit_code == 0 and done.stdout
    assert old.read_bytes() == VOTING.read_bytes() and list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize("statement", ["PRAGMA journal_mode = DELETE", "CREATE INDEX", "COMMIT"])
def test_a_kill_on_the_way_leaves_the_old_file_whole_and_the_next_start_finishes(old, statement):
    assert subprocess.run([sys.executable, "-c", KILLED_AT, old, statement], timeout=60).returncode == 9
    assert contents(old) == contents(VOTING)
    Evening(old.parent).close()
    assert (contents(old)[0], contents(old.with_name(COPY))) == (schema.FORMAT, contents(VOTING))
    assert not list(old.parent.glob("*.part*"))


def test_a_damaged_row_of_an_earlier_night_does_not_keep_tonights_game_shut(old):
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("UPDATE games SET body = '{' WHERE night = 1")
    with open_store(old.parent) as store:
        assert store.latest.night.code == KNOWN["code"]


def test_bodies_are_rewritten_in_the_same_transaction(old, monkeypatch):
    def names():
        return [name for (name,) in db.execute("SELECT json_extract(body, '$.name') FROM players")]

    monkeypatch.setitem(migration.REWRITES, "players", lambda body: body | {"name": body["name"].upper()})
    with closing(sqlite3.connect(old)) as db:
        with monkeypatch.context() as patch, pytest.raises(sqlite3.Error):
            patch.setitem(migration.REWRITES, "tables", lambda body: body["no such field"])
            migration.bring_forward(db)
        assert contents(old) == contents(VOTING)
        migration.bring_forward(db)
        assert names() == ["ANA", "BEN", "CY"] * 2

"""The data file's format, and opening it without harming one that we cannot read."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from table_display.host.errors import CannotHost

FILE_NAME = "cardroom.sqlite3"
FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"Card")

_TABLES = """
CREATE TABLE host (id TEXT NOT NULL);
CREATE TABLE nights (id INTEGER PRIMARY KEY, began REAL NOT NULL, saved REAL NOT NULL, body TEXT NOT NULL);
CREATE TABLE games (night INTEGER, id INTEGER, body TEXT NOT NULL, PRIMARY KEY (night, id));
CREATE TABLE players (night INTEGER, id INTEGER, body TEXT NOT NULL, PRIMARY KEY (night, id));
CREATE TABLE tables (night INTEGER, id INTEGER, body TEXT NOT NULL, PRIMARY KEY (night, id));
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    night INTEGER NOT NULL,
    game INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    played REAL NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (night, game, table_id, number)
);
"""


def damaged(path: Path, cause: object) -> CannotHost:
    return CannotHost(
        f"The data file {path} is damaged ({cause}) and was left as it is: "
        "move it aside, or choose another folder with --data-dir."
    )


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)


def is_blank(path: Path) -> bool:
    """True if there is nothing in the file yet. Raises `CannotHost` if what is there is not for us."""
    if not path.exists():
        return True
    try:
        with closing(read_only(path)) as db:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            (version,) = db.execute("PRAGMA user_version").fetchone()
            (objects,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except sqlite3.Error as error:
        raise damaged(path, error) from error
    if objects and application != _APPLICATION_ID:
        raise damaged(path, "it is not Cardroom's")
    if version > FORMAT:
        raise CannotHost(
            f"The data file {path} is from a newer Cardroom and was left as it is: "
            "upgrade Cardroom, or choose another folder with --data-dir."
        )
    return not objects


def open_for_writing(path: Path) -> sqlite3.Connection:
    blank = is_blank(path)
    # The file holds the deck. SQLite gives its journal the same mode.
    path.touch(mode=0o600) if blank else path.chmod(0o600)
    db = sqlite3.connect(path, check_same_thread=False)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    if blank:
        db.executescript(f"""
            BEGIN;
            {_TABLES}
            INSERT INTO host VALUES ('{secrets.token_hex(8)}');
            PRAGMA application_id = {_APPLICATION_ID};
            PRAGMA user_version = {FORMAT};
            COMMIT;
        """)
    return db

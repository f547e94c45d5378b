"""Storing each person's face, so that it follows them through the season, and the photos themselves."""

import sqlite3

from table_display.night.state.night import Night
from table_display.night.state.player import is_photo

MOST_PHOTOS = 600
"""More than a room holds. Past it, the photo of whoever has been away longest goes."""


def write(db: sqlite3.Connection, saved: Night | None, night: Night, changed: list[int], now: float) -> bool:
    """`saved` is the night as last stored. True if someone has chosen another face.

    A face is stored for whom its wearer is proven to be, so that nobody's word alone replaces a regular's.
    """
    has_chosen = False
    for player in (night.players[number] for number in changed if not night.players[number].bot):
        was = saved.players.get(player.id) if saved else None
        if was and (was.face, was.proven_person) == (player.face, player.proven_person):
            continue
        # A regular's face that comes back to them was not chosen, and a photo that they bring along was.
        is_kept = was is not None and was.face == player.face
        is_chosen = was is not None and (is_photo(was.face) if is_kept else was.person == player.person)
        is_proven = player.namesake is None
        if was and was.proven_person == player.id != player.proven_person:
            db.execute("DELETE FROM faces WHERE person = ?", (player.id,))
        if was and is_chosen and is_proven and not is_kept and is_photo(was.face):
            db.execute("DELETE FROM faces WHERE face = ?", (was.face,))
        if is_chosen:
            db.execute(
                "INSERT OR REPLACE INTO faces VALUES (?, ?, ?, ?)",
                (player.proven_person, player.face, now, now),
            )
        elif not player.gone:
            db.execute("UPDATE faces SET seen = ? WHERE person = ?", (now, player.person))
            if is_proven:
                db.execute(
                    "INSERT OR IGNORE INTO faces VALUES (?, ?, 0, ?)", (player.person, player.face, now)
                )
        has_chosen = has_chosen or is_chosen
    if has_chosen:
        _delete_unworn(db)
    return has_chosen


def add_photo(db: sqlite3.Connection, face: str, png: bytes) -> None:
    db.execute(
        "DELETE FROM faces WHERE face IN (SELECT face FROM faces JOIN photos USING (face)"
        " GROUP BY face ORDER BY max(seen) DESC LIMIT -1 OFFSET ?)",
        (MOST_PHOTOS - 1,),
    )
    _delete_unworn(db)
    db.execute("INSERT OR IGNORE INTO photos VALUES (?, ?)", (face, png))


def delete_photo(db: sqlite3.Connection, face: str) -> None:
    db.execute("DELETE FROM faces WHERE face = ?", (face,))
    _delete_unworn(db)


def _delete_unworn(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM photos WHERE face NOT IN (SELECT face FROM faces)")

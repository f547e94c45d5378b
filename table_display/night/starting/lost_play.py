"""Play that devices saw and the store does not hold, because its files were cut or put back from a copy.

A restart cannot tell whether that has happened, so it passes over a run of numbers that such play would have
used. No number is then used twice, and a device that has seen one of them is the proof.
"""

from hashlib import blake2b

from msgspec.structs import replace

from table_display.night.games import pauses, void_hands
from table_display.night.state.night import Night
from table_display.night.state.table import Table
from table_display.night.votes import ballots

# A restart skips more numbers than a whole party uses.
SKIP = 100_000
_MOST_RESTARTS = 20
_IN_A_LOBBY_MS = 3_600_000


def numbered_after(night: Night, stored: Night) -> Night:
    """Number the night that a host opens with. Earlier restarts count until someone has carried on."""
    earlier = stored.skipped[1 - _MOST_RESTARTS :] if stored.taken_up else ()
    night = skip_past(night, max(stored.seq, stored.serial))
    return replace(night, skipped=(*earlier, (stored.seq + 1, night.seq)))


def skip_past(night: Night, number: int) -> Night:
    first = max(number, night.seq, night.serial) + SKIP
    return replace(night, seq=first, serial=first)


def stamp(night: Night, seq: int) -> int:
    """Only a device that was sent this `seq` knows its stamp. Anyone could name a number that was skipped."""
    return int.from_bytes(blake2b(f"{night.luck}.stamp.{seq}".encode(), digest_size=4).digest())


def is_proved_by(night: Night, seen: int) -> bool:
    return seen > night.seq or any(first <= seen <= last for first, last in night.skipped)


def admit_loss(night: Night, witness: int, stored_decks: set[tuple[int, int]]) -> Night:
    """`stored_decks` is `decks_out` as of the restart: a deck shuffled since then has been seen by nobody."""
    # Should this never be saved, a device that is sent the next `seq` is the proof at the next restart.
    night = pauses.stop(replace(night, skipped=(), seq=night.seq + 1), "lost")
    night = night.recording("play_was_lost", name=night.name_of(witness))
    if night.game.phase != "playing":
        # There is no pause to say it, so the notice stays until a game starts.
        *others, news = night.notices
        return replace(night, notices=(*others, replace(news, until_ms=night.now_ms + _IN_A_LOBBY_MS)))
    for table, number in sorted(decks_out(night) & stored_decks):
        night = _with_deck_withdrawn(night, night.tables[table], number)
    return night


def decks_out(night: Night) -> set[tuple[int, int]]:
    """The table and the hand's number for each deck that is being dealt from, or has been shuffled."""
    tables = night.tables.values()
    in_play = {(table.id, table.hands_dealt) for table in tables if table.stage == "hand"}
    return in_play | {(table.id, table.hands_dealt + 1) for table in tables if table.shuffled}


def _with_deck_withdrawn(night: Night, table: Table, number: int) -> Night:
    """Nobody may bet on cards that they have seen. With no betting to come, the hand ends as it did."""
    if table.hand is None:
        return night.with_table(table.held()) if table.shuffled else night
    if number > table.hands_dealt:
        deciding = tuple(each for each in table.questions if not each.is_about_next_hand)
        return night.with_table(replace(table, shuffled=None, questions=deciding))
    if table.hand.betting_is_over:
        return night
    night = ballots.withdraw_each(night, void_hands.VoidHand, lambda ballot: ballot.table == table.id)
    return void_hands.void(night, table.id)

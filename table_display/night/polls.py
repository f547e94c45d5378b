"""Questions for the room: opening one, counting its votes, and carrying it out."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from table_display.night.state import Night, Poll, PollKind, Refused, require

Needs = Literal["everyone", "majority", "more_for", "no_veto"]


class Motion(Struct, frozen=True):
    """What one kind of poll takes to pass, and what follows."""

    needs: Needs
    open_ms: int
    carry_out: Callable[[Night, Poll], Night]
    failed: str
    """Announced when it falls."""


def _hand_seat_over(night: Night, poll: Poll) -> Night:
    assert poll.about is not None
    night = night.with_player(poll.about, device=poll.device, offline_since_ms=None)
    return night.announcing(f"{night.name_of(poll.about)} is on a new device")


def end_after_hand(night: Night, _: Poll | None = None) -> Night:
    return night.with_game(ending=True).announcing("The game ends after this hand")


def _remove(night: Night, poll: Poll) -> Night:
    assert poll.about is not None
    night = night.with_player(poll.about, leaving=True)
    return night.announcing(f"{night.name_of(poll.about)} leaves after this hand")


MOTIONS: dict[PollKind, Motion] = {
    "handover": Motion("everyone", 20_000, _hand_seat_over, "A claim to a seat was refused"),
    "claim": Motion("no_veto", 10_000, _hand_seat_over, "A claim to a seat was vetoed"),
    "end": Motion("majority", 30_000, end_after_hand, "No majority for ending: the game goes on"),
    "remove": Motion("more_for", 20_000, _remove, "The table voted against the removal"),
}


def put(night: Night, kind: PollKind, voters: Iterable[int], by: int | None = None, **details: Any) -> Night:
    """Whoever puts the question is counted for it."""
    night, number = night.numbered()
    everyone = tuple(voters)
    ayes = (by,) if by is not None and by in everyone else ()
    poll = Poll(number, kind, night.now_ms + MOTIONS[kind].open_ms, everyone, ayes, **details)
    return _count(replace(night, polls=(*night.polls, poll)), poll, closed=False)


def open_to(night: Night, player: int) -> Poll | None:
    return next((poll for poll in night.polls if poll.awaits(player)), None)


def vote(night: Night, by: int, poll_id: int, choice: str) -> Night:
    poll = next((poll for poll in night.polls if poll.id == poll_id and poll.awaits(by)), None)
    if poll is None:
        raise Refused("That question has passed.", "stale")
    require(choice in ("yes", "no"), "That is not one of the choices.", "illegal")
    poll = replace(poll, ayes=(*poll.ayes, by)) if choice == "yes" else replace(poll, noes=(*poll.noes, by))
    night = replace(night, polls=tuple(poll if other.id == poll.id else other for other in night.polls))
    return _count(night, poll, closed=False)


def close(night: Night, poll: Poll) -> Night:
    return _count(night, poll, closed=True)


def withdraw(night: Night, poll_id: int) -> Night:
    return replace(night, polls=tuple(poll for poll in night.polls if poll.id != poll_id))


def _count(night: Night, poll: Poll, closed: bool) -> Night:
    motion = MOTIONS[poll.kind]
    passed = _verdict(motion.needs, poll, closed)
    if passed is None:
        return night
    night = withdraw(night, poll.id)
    return motion.carry_out(night, poll) if passed else night.announcing(motion.failed)


def _verdict(needs: Needs, poll: Poll, closed: bool) -> bool | None:
    """None while the votes to come could still change it."""
    ayes, noes, voters = len(poll.ayes), len(poll.noes), len(poll.voters)
    to_come = 0 if closed else voters - ayes - noes
    if needs == "no_veto":
        # It runs its full time, so that the seat's owner gets to see it on the TV.
        return False if noes else (True if closed else None)

    def passes(ayes: int, noes: int) -> bool:
        return {"everyone": ayes == voters, "majority": 2 * ayes > voters, "more_for": ayes > noes}[needs]

    at_worst, at_best = passes(ayes, noes + to_come), passes(ayes + to_come, noes)
    return at_worst if at_worst == at_best else None

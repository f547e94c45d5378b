"""Taking a seat over on another device, in a way that nobody can do quietly."""

from table_display.night import lobby, names, polls
from table_display.night.state import Night, Poll, Refused, require


def claim(night: Night, typed_name: str, device: str) -> Night:
    """The seat's own device decides if it is connected. Otherwise anyone may veto."""
    owner = lobby.named(night, names.tidy(typed_name))
    if owner is None or not owner.is_person:
        raise Refused("Nobody here has that name.", "claim_refused")
    is_claimed = any(poll.device and poll.about == owner.id for poll in night.polls)
    require(not is_claimed, "Another device is already asking for that seat.", "claim_refused")
    if owner.is_here:
        return polls.put(night, "handover", [owner.id], about=owner.id, device=device)
    return polls.put(night, "claim", witnesses(night, owner.id), about=owner.id, device=device)


def witnesses(night: Night, owner: int) -> tuple[int, ...]:
    return tuple(player.id for player in night.players.values() if player.is_person and player.id != owner)


def veto_all(night: Night) -> Night:
    require(polls.is_open(night, "claim"), "Nobody is claiming a seat.", "stale")
    night = polls.withdraw_all(night, lambda poll: poll.kind == "claim")
    return night.announcing(polls.TERMS["claim"].failed)


def put_off(night: Night, from_ms: int) -> Night:
    """Each claim's time for a veto begins again then."""
    return polls.restart_clocks(night, "claim", from_ms)


def hand_seat_over(night: Night, poll: Poll) -> Night:
    night = night.with_player(poll.subject, device=poll.device, offline_since_ms=None)
    return night.announcing(f"{night.name_of(poll.subject)} is on a new device")

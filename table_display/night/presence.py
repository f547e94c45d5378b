"""Who is there to play: devices that come and go, and a room that has emptied."""

from msgspec.structs import replace

from table_display.night import polls
from table_display.night.claims import witnesses
from table_display.night.state import Night
from table_display.night.stoppages import is_stopped_for, lift, stop


def connect(night: Night, player: int) -> Night:
    """The player's own device is back, which settles any claim made in its absence."""
    night = polls.withdraw_all(night, lambda poll: poll.kind == "claim" and poll.about == player)
    return night.with_player(player, offline_since_ms=None)


def disconnect(night: Night, player: int) -> Night:
    night = night.with_player(player, offline_since_ms=night.now_ms)
    # A dead phone may look connected for a few seconds. The question that it cannot answer goes to the table.
    for poll in night.polls:
        if poll.kind == "handover" and poll.about == player:
            until_ms = night.now_ms + polls.TERMS["claim"].open_ms
            night = polls.amend(
                night, replace(poll, kind="claim", voters=witnesses(night, player), until_ms=until_ms)
            )
    return night


def mind_empty_room(night: Night) -> Night:
    """Play waits while people are seated and all are offline, and goes on when one is back.

    It does not wait for those who are leaving, nor to finish a last hand, or they could never be let go.
    """
    if night.game.phase != "playing":
        return night
    is_empty = False
    for table in night.tables.values():
        people = [player for seat in table.seats if not (player := night.sitting_at(table, seat)).bot]
        if any(player.is_here for player in people):
            is_empty = False
            break
        is_empty = is_empty or (not night.game.ending and not all(player.leaving for player in people))
    if is_empty == is_stopped_for(night, "offline"):
        return night
    return stop(night, "offline") if is_empty else lift(night, "offline")


def take_up(night: Night) -> Night:
    """The host has restarted: no device is connected, and any claim or replay is over."""
    for player in night.players.values():
        if player.is_person:
            night = disconnect(night, player.id)
    kept = tuple(poll for poll in night.polls if not poll.device)
    replay = night.replay and replace(night.replay, until_ms=night.now_ms)
    return stop(replace(night, taken_up=True, polls=kept, notices=(), replay=replay), "restart")

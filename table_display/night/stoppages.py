"""Why play stands still, and who is there to play."""

from msgspec.structs import replace

from table_display.night import polls
from table_display.night.claims import witnesses
from table_display.night.state import Night, Stoppage, StoppageReason, require

HOLD_MS = 2 * 60_000
# Without a gap, one guest could hold the table all night.
HOLD_GAP_MS = 10 * 60_000


def stop(night: Night, reason: StoppageReason, by: int | None = None, until_ms: int | None = None) -> Night:
    if night.game.phase != "playing":
        return night
    others = tuple(each for each in night.stoppages if each.reason != reason)
    return replace(night, stoppages=(*others, Stoppage(reason, by, until_ms)))


def lift(night: Night, reason: StoppageReason) -> Night:
    return replace(night, stoppages=tuple(each for each in night.stoppages if each.reason != reason))


def is_stopped_for(night: Night, reason: StoppageReason) -> bool:
    return any(each.reason == reason for each in night.stoppages)


def pause(night: Night, by: int | None) -> Night:
    require(night.game.phase == "playing", "There is no game to pause.")
    return stop(night, "organiser", by)


def may_resume(night: Night) -> bool:
    return any(each.reason != "offline" for each in night.stoppages)


def resume(night: Night, by: int | None) -> Night:
    require(night.game.phase == "playing", "There is no game to resume.")
    if may_resume(night):
        night = night.announcing(f"{night.name_of(by)} resumed the game")
    # Resuming from a pause made during a break goes back to the break.
    breaks = tuple(each for each in night.stoppages if each.reason == "break")
    is_paused = any(each.reason not in ("break", "offline") for each in night.stoppages)
    return replace(night, stoppages=breaks if is_paused else (), taken_up=False)


def may_hold(night: Night, by: int) -> bool:
    return night.is_running and night.is_seated(by) and night.players[by].may_hold_at_ms <= night.now_ms


def hold(night: Night, by: int) -> Night:
    require(may_hold(night, by), "Each player can hold a running game once in ten minutes.")
    night = night.with_player(by, may_hold_at_ms=night.now_ms + HOLD_GAP_MS)
    return stop(night, "hold", by, night.now_ms + HOLD_MS)


def is_holding(night: Night, by: int | None) -> bool:
    return any(each.reason == "hold" and each.by == by for each in night.stoppages)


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

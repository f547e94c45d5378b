"""Why play stands still: pauses and holds."""

from msgspec.structs import replace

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

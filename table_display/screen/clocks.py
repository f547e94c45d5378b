"""Runs a view's clocks on from the moment that it arrived."""

from typing import TypeVar

from msgspec.structs import replace

from protocol.view import Level, Stoppage, TableView, View

Timed = TypeVar("Timed", Level, Stoppage, TableView)


def aged(view: View, elapsed_ms: int) -> View:
    """The view as it stands now. Clocks are rounded up to the second, so it changes only as they tick."""
    night = view.night
    played_ms = elapsed_ms if night.phase == "playing" else 0
    night = replace(
        night,
        level=night.level and _run_down(night.level, played_ms),
        stoppage=night.stoppage and _run_down(night.stoppage, elapsed_ms),
    )
    return replace(view, night=night, table=_run_down(view.table, played_ms))


def _run_down(timed: Timed, elapsed_ms: int) -> Timed:
    if timed.ms_left is None:
        return timed
    seconds = -(-max(0, timed.ms_left - elapsed_ms) // 1000)
    return replace(timed, ms_left=seconds * 1000)

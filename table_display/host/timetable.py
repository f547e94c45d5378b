"""Which table is due next. A move within a hand has only its own table looked at again."""

from table_display.night.decide import Change
from table_display.night.play import dealing
from table_display.night.state.night import Night
from table_display.night.state.table import Table

_NEVER = 2**62


class Timetable:
    def __init__(self) -> None:
        self._night: Night | None = None
        self._due: dict[int, tuple[int, int]] = {}
        """For each table of that night: when it is due, in play time, and its id."""

    def follow(self, before: Night, change: Change) -> None:
        if self._night is before and change.reach == "hands":
            self._night = night = change.night
            # A ballot holds a turn only for so long, so that table's time can change while it stands still.
            held = [each.holds_turn_of for each in night.ballots]
            tables = [*change.events, *(night.table_of(each).id for each in held if each is not None)]
            self._due |= {table: _due(night, table) for table in tables}

    def next_table(self, night: Night) -> tuple[int, Table] | None:
        """The table that is due soonest, and when, by `now_ms`."""
        if not night.is_running:
            return None
        if night is not self._night:
            self._night, self._due = night, {table: _due(night, table) for table in night.tables}
        due_ms, table = min(self._due.values())
        return None if due_ms == _NEVER else (due_ms - night.play_ms + night.now_ms, night.tables[table])


def _due(night: Night, table: int) -> tuple[int, int]:
    due_ms = dealing.due_ms(night, night.tables[table])
    return _NEVER if due_ms is None else due_ms, table

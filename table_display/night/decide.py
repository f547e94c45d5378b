"""The one way that a night moves on: a command, at a time, gives a change."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from table_display.night.state import Night
from table_display.night.stoppages import mind_empty_room
from table_display.poker.events import Events

Command = Callable[[Night], Night]
"""One of this package's functions with its arguments bound. It may raise `Refused`."""


class Change(Struct, frozen=True):
    night: Night
    events: dict[int, Events]
    """For each table that changed."""


def decide(night: Night, command: Command, now_ms: int, *, public: bool = True) -> Change:
    """A change that is not public leaves `seq` alone, since a gap in it would give the change away."""
    after = mind_empty_room(command(night.at(now_ms)))
    events = {
        table.id: table.news_since(earlier)
        for table in after.tables.values()
        if table is not (earlier := night.tables.get(table.id))
    }
    return Change(replace(after, seq=night.seq + 1) if public else after, events)

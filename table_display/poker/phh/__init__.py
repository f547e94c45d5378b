"""Hand histories in PHH, the open TOML format, played through the rules of a live table.

`hands_in` splits a file, `read_record` reads one hand of it, and `replay` plays that hand move by move.
`fields_of` and `written` go the other way.
"""

from table_display.poker.phh.record import Record, Unreadable, hands_in, read_record, rules_for
from table_display.poker.phh.replay import IllegalAction, Step, finishing_stacks, replay
from table_display.poker.phh.stacking import stacked_deck
from table_display.poker.phh.writer import fields_of, written

__all__ = [
    "IllegalAction",
    "Record",
    "Step",
    "Unreadable",
    "fields_of",
    "finishing_stacks",
    "hands_in",
    "read_record",
    "replay",
    "rules_for",
    "stacked_deck",
    "written",
]

"""Hand histories in PHH, the open TOML format, played through the rules of a live table.

`hands_in` splits a file, `read_record` reads one hand of it, and `replay` plays that hand move by move.
"""

from table_display.poker.phh.record import Record, Unreadable, hands_in, read_record
from table_display.poker.phh.replay import IllegalAction, Step, finishing_stacks, replay

__all__ = [
    "IllegalAction",
    "Record",
    "Step",
    "Unreadable",
    "finishing_stacks",
    "hands_in",
    "read_record",
    "replay",
]

"""One hand of no-limit Hold'em, as pure functions on frozen values."""

from table_display.poker.odds import equity

__all__ = ["equity"]

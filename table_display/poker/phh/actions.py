"""The lines of a hand's `actions`. Players are numbered from 1, as in "p1", and that number is their seat."""

import re
from decimal import Decimal

from msgspec import Struct

from table_display.poker.cards import Cards
from table_display.poker.play import CheckOrCall, Fold, Muck
from table_display.poker.spelling import read_cards

_PLAYER = re.compile(r"p([0-9]{1,4})")
_AMOUNT = re.compile(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]{1,3})?", re.IGNORECASE)


class HoleCards(Struct, frozen=True):
    seat: int
    cards: Cards


class BoardCards(Struct, frozen=True):
    cards: Cards


class Wager(Struct, frozen=True):
    seat: int
    total: Decimal


class ShownCards(Struct, frozen=True):
    seat: int
    cards: Cards | None
    """None stands for whatever was dealt."""


Action = HoleCards | BoardCards | Wager | ShownCards | Fold | CheckOrCall | Muck


def read_action(line: str) -> Action | None:
    """None for a line that is empty or only a comment. Raises ValueError."""
    match line.partition("#")[0].split():
        case []:
            return None
        case ["d", "dh", player, *cards] if cards:
            return HoleCards(_seat(player), read_cards(" ".join(cards)))
        case ["d", "db", *cards] if cards:
            return BoardCards(read_cards(" ".join(cards)))
        case [player, "f"]:
            return Fold(_seat(player))
        case [player, "cc"]:
            return CheckOrCall(_seat(player))
        case [player, "cbr", total]:
            if not _AMOUNT.fullmatch(total):
                raise ValueError("Write the amount in plain digits, such as 1200 or 7.50.")
            return Wager(_seat(player), Decimal(total))
        case [player, "sm"]:
            return Muck(_seat(player))
        case [player, "sm", "-"]:
            return ShownCards(_seat(player), None)
        case [player, "sm", *cards]:
            return ShownCards(_seat(player), read_cards(" ".join(cards)))
    raise ValueError("Hold'em actions look like d dh p1 AsKh, d db Jc3d5c, p1 f, p1 cc, p1 cbr 600 or p1 sm.")


def _seat(player: str) -> int:
    found = _PLAYER.fullmatch(player)
    if not found:
        raise ValueError("Players are written p1, p2 and so on.")
    return int(found[1])

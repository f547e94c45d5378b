"""What a bot is told, and what it answers."""

from dataclasses import dataclass
from typing import Literal

from table_display.poker.cards import Cards

Level = Literal["easy", "medium", "hard"]


@dataclass(frozen=True, slots=True)
class Spot:
    """A turn to act, made only of what a player's view holds."""

    cards: Cards
    board: Cards
    pot: int
    """Every chip that has left a stack, this street's bets included."""
    big_blind: int
    stack: int
    bet: int
    """The bot's own bet on this street."""
    call: int
    """The chips that calling adds; 0 to check."""
    raise_to: tuple[int, int] | None
    """The least and the most, as this street's total."""
    rivals: tuple[tuple[int, int], ...]
    """The stack and the bet of each opponent who is still in."""
    behind: int
    """How many of them act after the bot from the flop on."""


@dataclass(frozen=True, slots=True)
class Decision:
    action: Literal["fold", "check", "call", "raise"]
    to: int | None = None

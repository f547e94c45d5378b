"""What kind of game it is."""

from typing import Literal

from msgspec import Struct

from table_display.poker.rules import RULE_BOOKS, AllInCards, BeatenHands, FirstToShow, LeastRaise, Rules

MOST_CHIPS = 100_000_000
MOST_SEATS = 10


class Settings(Struct, frozen=True):
    game: Literal["tournament"] = "tournament"
    rules: Literal["house", "casino"] = "house"
    buy_in: int = 0
    """In cents."""
    starting_stack: int = 2000
    big_blind: int = 20
    small_blind: int | None = None
    level_minutes: float = 40
    action_seconds: float = 60
    time_bank_seconds: int = 90
    seats: int = MOST_SEATS
    pace: Literal["normal", "fast", "instant"] = "normal"
    # Each of these, when set, overrules one row of the rule book.
    least_raise: LeastRaise | None = None
    first_to_show: FirstToShow | None = None
    beaten_hands: BeatenHands | None = None
    all_in_cards: AllInCards | None = None

    def __post_init__(self) -> None:
        if not 2 <= self.seats <= MOST_SEATS:
            raise ValueError(f"seats must be from 2 to {MOST_SEATS}.")
        for key in ("starting_stack", "big_blind"):
            if not 1 <= getattr(self, key) <= MOST_CHIPS:
                raise ValueError(f"{key} must be from 1 to {MOST_CHIPS:,} chips.")
        if self.small_blind is not None and not 0 <= self.small_blind <= self.big_blind:
            raise ValueError(f"small_blind must be from 0 to the big blind, {self.big_blind:,}.")
        if not 0 <= self.buy_in <= 100_000_000:
            raise ValueError("buy_in must be from 0 to 1,000,000.")
        if not 0 < self.level_minutes <= 24 * 60:
            raise ValueError("level_minutes must be above 0, and 1,440 at most.")
        for key in ("action_seconds", "time_bank_seconds"):
            if not 0 <= getattr(self, key) <= 3600:
                raise ValueError(f"{key} must be from 0 to 3,600.")

    @property
    def hand_rules(self) -> Rules:
        book = RULE_BOOKS[self.rules]
        return Rules(
            self.least_raise or book.least_raise,
            self.first_to_show or book.first_to_show,
            self.beaten_hands or book.beaten_hands,
            self.all_in_cards or book.all_in_cards,
        )

"""The state of one game, and the facts that its ledger is worked out from."""

from collections import Counter
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from table_display.facts import Fact
from table_display.night.state.settings import Settings

BuyInKind = Literal["entry", "rebuy", "add_on", "chips"]
PrizeSplit = Literal["icm", "chips"]


class BuyIn(Struct, frozen=True):
    id: int
    player: int
    kind: BuyInKind
    chips: int
    cost: int
    paid_to: int | None = None
    """Who has been handed the money already."""
    undone: bool = False


class CashOut(Struct, frozen=True):
    """Chips that left the table with their player.

    A tournament's are worth nothing, and are below zero for what an undone entry had already lost.
    """

    player: int
    chips: int


class Bounty(Struct, frozen=True):
    player: int
    amount: int


class Finish(Struct, frozen=True):
    player: int
    name: str
    place: int
    prize: int = 0
    removed_with: int | None = None
    """The chips of a player who was removed."""
    play_ms: int = 0
    """The play time at which they went out."""


class Purchase(Struct, frozen=True, tag="purchase"):
    kind: BuyInKind
    player: int
    chips: int


class Undo(Struct, frozen=True, tag="undo"):
    player: int
    buy_in: int


class Correction(Struct, frozen=True, tag="correction"):
    player: int
    to: int
    chips: int
    reason: str


Order = Purchase | Undo | Correction
"""Chips that are to come, go or move as soon as the player's hand is over."""


class Game(Struct, frozen=True, dict=True):
    number: int
    settings: Settings
    phase: Literal["lobby", "playing", "finished"] = "lobby"
    entrants: int = 0
    seat_order: tuple[int, ...] = ()
    """The players as they sat at the start, to seat them alike for the next game."""
    tables_opened: int = 1
    level: int = 1
    level_ends_ms: int = 0
    level_ends_hand: int = 0
    on_break: Literal["due", "taken"] | None = None
    began_ms: int = 0
    finish_by: float | None = None
    """When the organiser wants the game to be over, in Unix time."""
    usual_level: tuple[float, int] | None = None
    """`level_minutes` and `level_hands` as they were before a finishing time changed them."""
    finishes: tuple[Finish, ...] = ()
    """In the order that the players went out."""
    ending: bool = False
    proposed_split: PrizeSplit | None = None
    """A deal over the prizes, which is to be voted on after this hand."""
    orders: tuple[Order, ...] = ()
    buy_ins: tuple[BuyIn, ...] = ()
    cash_outs: tuple[CashOut, ...] = ()
    bounties: tuple[Bounty, ...] = ()
    notes: tuple[Fact, ...] = ()
    after_lesson: Settings | None = None
    """While a lesson is played, the settings of the real game that it comes before."""

    @property
    def is_lesson(self) -> bool:
        return self.after_lesson is not None

    @property
    def is_played(self) -> bool:
        """It has begun, and is no lesson, so its hands are kept."""
        return self.phase != "lobby" and not self.is_lesson

    @property
    def next_settings(self) -> Settings:
        """What the game after this one starts from. Levels cut to finish on time were for this one alone."""
        settings = self.after_lesson or self.settings
        minutes, hands = self.usual_level or settings.level_length
        return replace(settings, level_minutes=minutes, level_hands=hands)

    @property
    def players_left(self) -> int:
        return self.entrants - len(self.finishes)

    @property
    def bought(self) -> list[BuyIn]:
        return [each for each in self.buy_ins if not each.undone]

    @property
    def chips_in_play(self) -> int:
        return sum(each.chips for each in self.bought) - sum(each.chips for each in self.cash_outs)

    def times_bought(self, player: int, kind: BuyInKind) -> int:
        return self._purchases[player, kind]

    @cached_property
    def _purchases(self) -> Counter[tuple[int, BuyInKind]]:
        return Counter((each.player, each.kind) for each in self.bought)

    @cached_property
    def places(self) -> dict[int, int]:
        """The place of each player who has one."""
        return {each.player: each.place for each in reversed(self.finishes)}

    def with_buy_in(self, changed: BuyIn) -> "Game":
        """If the buy-in belongs to another game, the very same game comes back."""
        buy_ins = tuple(changed if each.id == changed.id else each for each in self.buy_ins)
        return self if buy_ins == self.buy_ins else replace(self, buy_ins=buy_ins)

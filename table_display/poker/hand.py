"""The state of one hand."""

from typing import Literal

from msgspec import Struct

from table_display.poker.cards import Cards
from table_display.poker.rules import Rules

BOARD_SIZE = 5

Stage = Literal["betting", "gathering", "dealing", "showdown", "paying", "done"]


class Illegal(Exception):
    """A move that the rules refuse. The message is a sentence for the player."""


class InHand(Struct, frozen=True):
    """One player's part in a hand."""

    seat: int
    cards: Cards
    began_with: int
    stack: int
    ante: int = 0
    ante_cap: int | None = None
    """Having paid only part of the ante, they can win only this much of each other ante."""
    bet: int = 0
    """Chips before them this street."""
    put_in: int = 0
    """Their bets from earlier streets."""
    acted_at: int | None = None
    """The price when they last acted this street."""
    folded: bool = False
    """True after a muck too: they have no claim to any pot."""
    shown: bool = False


class Pot(Struct, frozen=True):
    amount: int
    seats: tuple[int, ...]
    """Who can win it, from the button's left."""


class Award(Struct, frozen=True):
    index: int
    """0 is the main pot."""
    pot: Pot
    shares: tuple[tuple[int, int], ...]
    """Each winner's seat and chips."""
    board: Literal["only", "first", "second"] = "only"
    """A pot that is run twice is paid in two halves."""


class Hand(Struct, frozen=True):
    rules: Rules
    big_blind: int
    players: tuple[InHand, ...]
    """Clockwise from the button's left."""
    deck: Cards
    """What is left of it, top card first."""
    price: int
    """The bet to match this street."""
    full_raise: int
    """The least that a raise adds, and the least that reopens the betting."""
    stage: Stage = "betting"
    to_act: int | None = None
    aggressor: int | None = None
    """The last to bet or raise in the latest round of betting."""
    board: Cards = ()
    second_board: Cards | None = None
    """When it is run twice. It starts as the cards that both boards share."""
    awards: tuple[Award, ...] = ()

    def position(self, seat: int) -> int:
        for position, player in enumerate(self.players):
            if player.seat == seat:
                return position
        raise Illegal("That seat is not in this hand.")

    def player(self, seat: int) -> InHand:
        return self.players[self.position(seat)]

    def players_with(self, changed: InHand) -> tuple[InHand, ...]:
        return tuple([changed if player.seat == changed.seat else player for player in self.players])

    @property
    def contenders(self) -> list[InHand]:
        return [player for player in self.players if not player.folded]

    @property
    def pot(self) -> int:
        """Every chip that has left a stack and is not yet paid out."""
        return sum(player.began_with - player.stack for player in self.players)

    @property
    def has_cards_to_come(self) -> bool:
        return len(self.board if self.second_board is None else self.second_board) < BOARD_SIZE

    @property
    def betting_is_over(self) -> bool:
        """Nobody will act again, whether or not there are cards to come."""
        if self.stage == "dealing":
            return sum(player.stack > 0 for player in self.contenders) < 2
        return self.stage not in ("betting", "gathering")

    def board_of(self, award: Award) -> Cards:
        return self.second_board if self.second_board and award.board == "second" else self.board

    def won(self, seat: int) -> int:
        return sum(chips for award in self.awards for winner, chips in award.shares if winner == seat)

    def is_all_in(self, player: InHand) -> bool:
        return not player.folded and player.stack == self.won(player.seat)

"""The state of one hand."""

from typing import Literal

from msgspec import Struct

from table_display.facts import FactError
from table_display.poker.cards import Cards
from table_display.poker.rules import Rules
from table_display.poker.streets import Street
from table_display.poker.terms import USUAL, Terms
from table_display.poker.variant import Variant

Stage = Literal["betting", "gathering", "dealing", "showdown", "paying", "done"]


class Illegal(FactError):
    """A move that the rules refuse. `fact` says why."""


class InHand(Struct, frozen=True):
    """One player's part in a hand."""

    seat: int
    cards: Cards
    began_with: int
    stack: int
    ante: int = 0
    ante_cap: int | None = None
    """A player who paid only part of the ante can win only this much of each other ante."""
    bet: int = 0
    """The chips in front of the player on this street."""
    put_in: int = 0
    """The player's bets from earlier streets."""
    acted_at: int | None = None
    """The price when the player last acted on this street."""
    folded: bool = False
    """A player who mucks counts as folded too, having no claim to any pot."""
    shown: bool = False

    @property
    def all_in_total(self) -> int:
        """What their bet this street would come to with every chip in."""
        return self.bet + self.stack


class Pot(Struct, frozen=True):
    amount: int
    seats: tuple[int, ...]
    """Who can win it, from the button's left."""


class PotAward(Struct, frozen=True):
    """A pot, or one part of it, and who took it."""

    index: int
    """Which pot it is: 0 is the main pot."""
    pot: Pot
    board: int | None = None
    """An index into the hand's boards, or None if the pot is not divided between boards."""
    share: str | None = None
    """One of the variant's shares, or None if the pot is not divided between shares."""
    winnings: tuple[tuple[int, int], ...] = ()
    """Each winner's seat and chips."""


class Hand(Struct, frozen=True):
    variant: Variant
    rules: Rules
    big_blind: int
    players: tuple[InHand, ...]
    """The players run clockwise from the button's left."""
    deck: Cards
    """The cards not yet dealt, top card first."""
    price: int
    """The bet to match this street."""
    full_raise: int
    """The least that a raise adds, and the least that reopens the betting, except under fixed limit."""
    stage: Stage = "betting"
    to_act: int | None = None
    aggressor: int | None = None
    """The last to bet or raise in the latest round of betting."""
    boards: tuple[Cards, ...] = ((),)
    """A board that is added by running it twice starts as the cards that both share."""
    latest_board: int = 0
    """The index of the board that a hand run twice has reached. It is 0 in any other hand."""
    street: Street = Street.PREFLOP
    """The street that the latest board has reached."""
    parted_on: Street | None = None
    """The street on which the players chose to run it twice."""
    awards: tuple[PotAward, ...] = ()
    terms: Terms = USUAL
    blinds_short: int = 0
    """Under pot limit before the flop, the chips of short or missing blinds, which count as in the pot."""
    full_bets: tuple[int, ...] = ()
    """Under fixed limit, the price after each bet or raise of this street that counted as a full one."""
    forfeits: tuple[tuple[int, int], ...] = ()
    """Each seat that has paid the main pot's winner for seven-deuce, and its chips."""

    def position(self, seat: int) -> int:
        for position, player in enumerate(self.players):
            if player.seat == seat:
                return position
        raise Illegal("seat_not_in_hand")

    def player(self, seat: int) -> InHand:
        return self.players[self.position(seat)]

    def players_with(self, changed: InHand) -> tuple[InHand, ...]:
        return tuple([changed if player.seat == changed.seat else player for player in self.players])

    @property
    def small_blind(self) -> int:
        """The game's, whether or not anyone posted it."""
        return self.big_blind // 2 if self.terms.small_blind is None else self.terms.small_blind

    @property
    def contenders(self) -> list[InHand]:
        return [player for player in self.players if not player.folded]

    @property
    def pot(self) -> int:
        """Every chip that has left a stack and is not yet paid out."""
        return sum(player.began_with - player.stack for player in self.players)

    @property
    def has_cards_to_come(self) -> bool:
        return self.street < Street.RIVER or (self.parted_on is not None and self.latest_board == 0)

    @property
    def boards_being_dealt(self) -> tuple[Cards, ...]:
        """A bomb pot's boards are dealt side by side, and those of a hand run twice one after the other."""
        return self.boards if self.parted_on is None else (self.boards[self.latest_board],)

    @property
    def betting_is_over(self) -> bool:
        """Nobody will act again, whether or not there are cards to come."""
        if self.stage == "dealing":
            return len([player for player in self.players if player.stack and not player.folded]) < 2
        return self.stage not in ("betting", "gathering")

    @property
    def pot_count(self) -> int:
        """It is known once a pot is paid, since the last side pot goes first."""
        return self.awards[0].index + 1

    @property
    def main_pot_winners(self) -> set[int]:
        return {seat for award in self.awards if award.index == 0 for seat, _ in award.winnings}

    def board_of(self, award: PotAward) -> Cards:
        return self.boards[award.board or 0]

    def won(self, seat: int) -> int:
        """The chips from pots, which leaves seven-deuce out."""
        return sum([chips for award in self.awards for winner, chips in award.winnings if winner == seat])

    def seven_deuce_net(self, seat: int) -> int:
        """What seven-deuce has brought this seat or, below zero, cost it."""
        if not self.forfeits:
            return 0
        paid = dict(self.forfeits)
        return sum(paid.values()) if seat == self.awards[-1].winnings[0][0] else -paid.get(seat, 0)

    def is_all_in(self, player: InHand) -> bool:
        paid = self.won(player.seat) + self.seven_deuce_net(player.seat) if self.awards else 0
        return not player.folded and player.stack == paid

"""The night's highlights, gathered in one pass over its hands. Only cards that were face up count."""

from collections import defaultdict
from dataclasses import dataclass, field

from msgspec import Struct

from table_display.night.stats.all_ins import AllInPot, Stake, all_in_pots
from table_display.night.stats.hand_record import HandRecord
from table_display.night.stats.records import made_hand, pot_size
from table_display.poker.cards import Cards
from table_display.poker.ranking import strength

# Nearly equal stacks leave a side pot of a few chips, which nobody minds losing.
_LEAST_PART = 0.25
_EVEN = 0.5


class MadeHand(Struct, frozen=True):
    record: HandRecord
    seat: int
    five: Cards


class Beat(Struct, frozen=True):
    record: HandRecord
    pot: AllInPot
    loser: Stake


@dataclass
class Luck:
    """Chips from all-in pots."""

    won: int = 0
    expected: float = 0

    @property
    def surplus(self) -> int:
        return self.won - round(self.expected)


@dataclass
class Highlights:
    """The night's most notable hands. Of two that are equal, the earlier is kept."""

    biggest_pot: HandRecord | None = None
    best_hand: MadeHand | None = None
    worst_beat: Beat | None = None
    luck: defaultdict[int, Luck] = field(default_factory=lambda: defaultdict(Luck))
    """Each player's luck, by their id."""

    def take(self, record: HandRecord) -> None:
        hand = record.hand
        if pot_size(hand) > (pot_size(self.biggest_pot.hand) if self.biggest_pot else 0):
            self.biggest_pot = record
        for player in hand.players:
            five = made_hand(hand, player.cards) if player.shown else ()
            if five and strength(five) > (strength(self.best_hand.five) if self.best_hand else 0):
                self.best_hand = MadeHand(record, player.seat, five)
        pots = list(all_in_pots(record))
        for pot in pots:
            for stake in pot.stakes:
                luck = self.luck[record.players[stake.seat].player]
                luck.won += stake.won
                luck.expected += stake.share * pot.amount
            self._weigh_beat(record, pot, pots)

    def _weigh_beat(self, record: HandRecord, pot: AllInPot, pots: list[AllInPot]) -> None:
        """A beat is the clear favourite getting nothing, from a pot that mattered to them."""
        favourite = max(pot.stakes, key=lambda stake: stake.share)
        played_for = sum(each.amount for each in pots if any(s.seat == favourite.seat for s in each.stakes))
        if favourite.won or favourite.share <= _EVEN or pot.amount < _LEAST_PART * played_for:
            return
        worst = self.worst_beat
        if worst is None or (favourite.share, pot.amount) > (worst.loser.share, worst.pot.amount):
            self.worst_beat = Beat(record, pot, favourite)

    def luckiest(self) -> int | None:
        ahead = [player for player, luck in self.luck.items() if luck.surplus > 0]
        return max(ahead, key=lambda player: self.luck[player].surplus, default=None)

    def unluckiest(self) -> int | None:
        behind = [player for player, luck in self.luck.items() if luck.surplus < 0]
        return min(behind, key=lambda player: self.luck[player].surplus, default=None)

"""What counts as a bluff. It turns on the bluffer's cards alone, so it tells them nothing of another's."""

from msgspec import Struct

from table_display.night.stats.hand_record import HandRecord
from table_display.night.stats.records import pot_size
from table_display.poker.streets import Street


class Bluff(Struct, frozen=True):
    record: HandRecord
    seat: int
    bet: int

    @property
    def pot(self) -> int:
        return pot_size(self.record.hand)


def bluff_in(record: HandRecord) -> Bluff | None:
    """A bet after the flop that everyone folded to, from cards that made nothing, not even a low."""
    hand = record.hand
    winner, *others = hand.contenders
    if others or winner.shown or hand.street == Street.PREFLOP or hand.aggressor != winner.seat:
        return None
    if any(hand.variant.improves(winner.cards, board) for board in hand.boards):
        return None
    if hand.variant.pays_low and any(
        hand.variant.strength(winner.cards, each, "low") for each in hand.boards
    ):
        return None
    bets = [event.total for event in record.history if event.kind in ("bet", "raise")]
    return Bluff(record, winner.seat, bets[-1])

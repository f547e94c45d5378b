"""Bots: given what a player in their seat would see, they choose what to do."""

from random import Random

from table_display.night.bots.spot import Decision, Level, Spot
from table_display.poker.ranking import category_of, strength

__all__ = ["Decision", "Level", "Spot", "choose"]


def choose(spot: Spot, level: Level, chance: Random) -> Decision:
    """A legal answer to the spot."""
    made = category_of(strength(spot.cards + spot.board))
    if spot.raise_to and chance.random() < 0.1 + 0.2 * made:
        least, most = spot.raise_to
        return Decision("raise", max(least, min(most, spot.bet + spot.call + spot.pot)))
    if not spot.call:
        return Decision("check")
    return Decision("call" if made or spot.call <= spot.big_blind else "fold")

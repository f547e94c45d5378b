"""Hands that one more card would complete."""

from table_display.poker.cards import Cards
from table_display.poker.ranking import LOW_RANKS, VALUES, straight_in
from table_display.poker.variant import Variant


def has_flush_draw(variant: Variant, hole: Cards, board: Cards) -> bool:
    """Whether one more card would make a flush that uses a hole card."""
    return any(
        "".join(own + shared).count(card[1]) == 4
        for own, shared in variant.ways(hole, board, to_come=1)
        for card in own
    )


def straight_fillers(variant: Variant, hole: Cards, board: Cards) -> int:
    """How many ranks would make a straight that uses a hole card: 1 is a gutshot, 2 is open at both ends."""
    if any(straight_in(_values(own + shared)) for own, shared in variant.ways(hole, board)):
        return 0
    ways = [(_values(own + shared), _values(shared)) for own, shared in variant.ways(hole, board, to_come=1)]
    return sum(
        any(straight_in([*held, value]) != straight_in([*shared, value]) for held, shared in ways)
        for value in VALUES.values()
    )


def low_fillers(variant: Variant, hole: Cards, board: Cards) -> int:
    """How many ranks would make a low for a hand that has none, in a game that pays one."""
    if not variant.pays_low or variant.strength(hole, board, "low"):
        return 0
    fours = [{card[0] for card in own + shared} for own, shared in variant.ways(hole, board, to_come=1)]
    lows = [ranks.intersection(LOW_RANKS) for ranks in fours]
    return sum(any(len(ranks | {rank}) >= 5 for ranks in lows) for rank in LOW_RANKS)


def _values(cards: Cards) -> list[int]:
    return [VALUES[card[0]] for card in cards]

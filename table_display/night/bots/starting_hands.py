"""A starting hand's place among all those of its game: 0.01 is the top 1%."""

from bisect import bisect_left
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

from table_display.poker.cards import DECK, Cards
from table_display.poker.ranking import ACE, LOW_RANKS, VALUES
from table_display.poker.variant import Variant

_SAMPLE_OF_LONG_HANDS = 500
_WORTHLESS_TWO = 20


def place_of(variant: Variant, cards: Cards) -> float:
    plays_low = variant.pays_low
    worths = _rising_worths(len(cards), plays_low)
    return max(1, len(worths) - bisect_left(worths, _worth(cards, plays_low))) / len(worths)


@cache
def _rising_worths(size: int, plays_low: bool) -> list[float]:
    """There are too many hands of four or five cards to list, so a fixed sample stands for them."""
    chance = Random(0)
    sample = (tuple(chance.sample(DECK, size)) for _ in range(_SAMPLE_OF_LONG_HANDS))
    return sorted(_worth(cards, plays_low) for cards in (combinations(DECK, 2) if size == 2 else sample))


def _worth(cards: Cards, plays_low: bool) -> float:
    """Only the order of the points matters."""
    high = _worth_of_two(cards) if len(cards) == 2 else _worth_of_many(cards)
    return high + (_worth_for_low(cards) if plays_low else 0)


def _worth_of_two(cards: Cards) -> float:
    """Points for height, and for being paired, suited or close."""
    low, high = sorted(VALUES[card[0]] for card in cards)
    if low == high:
        return 31 + 2 * high
    suited = cards[0][1] == cards[1][1]
    closeness = max(0, 4 - (high - low)) * 0.7
    return 2 * high + 1.25 * low + 4 * suited + closeness + 2 * (high == ACE)


def _worth_of_many(cards: Cards) -> float:
    """The best two count most, but every card should work with the others. A third of a rank is dead."""
    twos = sorted(combinations(sorted(cards), 2), key=_worth_of_two)
    by_ranks = {(one[0], other[0]): _worth_of_two((one, other)) for one, other in twos}
    best = sorted(by_ranks.values(), reverse=True)
    ranks, suits = Counter(card[0] for card in cards), Counter(card[1] for card in cards)
    close = sum(0 < abs(VALUES[one] - VALUES[other]) <= 3 for one, other in by_ranks)
    return (
        sum((worth - _WORTHLESS_TWO) / 2**order for order, worth in enumerate(best))
        + 2.5 * close
        + 4 * sum(count > 1 for count in suits.values())
        - 20 * sum(max(0, count - 2) for count in ranks.values())
    )


def _worth_for_low(cards: Cards) -> float:
    """Ace-deuce is worth most, and a spare low card guards against the board pairing one of the two."""
    lows = sorted({LOW_RANKS.index(card[0]) for card in cards if card[0] in LOW_RANKS})
    if len(lows) < 2:
        return 0
    return max(4, 46 - 8 * lows[0] - 8 * lows[1]) + 4 * sum(place < 5 for place in lows[2:])

"""Hands in the words that players use."""

from functools import lru_cache

from table_display.host.views.wording.numbers import spelt
from table_display.poker.cards import Cards
from table_display.poker.draws import has_flush_draw, low_fillers, straight_fillers
from table_display.poker.ranking import ACE, Category, category_of, strength, values_of
from table_display.poker.streets import BOARD_SIZE
from table_display.poker.variant import Variant

_COURT = {11: "jack", 12: "queen", 13: "king", ACE: "ace"}
_SHORT_NAMES = {
    Category.TWO_PAIR: "Two pair",
    Category.STRAIGHT: "Straight",
    Category.FLUSH: "Flush",
    Category.FULL_HOUSE: "Full house",
}
_BESIDE_A_LOW = {
    **_SHORT_NAMES,
    Category.HIGH_CARD: "High card",
    Category.PAIR: "Pair",
    Category.THREE_OF_A_KIND: "Trips",
    Category.FOUR_OF_A_KIND: "Quads",
    Category.STRAIGHT_FLUSH: "Str. flush",
}
_LOW_PLACES = ("top", "second", "third", "fourth", "last")
_FIRST_KICKER = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.THREE_OF_A_KIND: 3,
    Category.TWO_PAIR: 4,
    Category.FOUR_OF_A_KIND: 4,
}


def hand_name(cards: Cards, share: str | None = None) -> str:
    """The full name of the cards that play: "Two pair, kings and fours"."""
    return NAMES[share or "high"](cards)


def _high_name(cards: Cards) -> str:
    held = strength(cards)
    values = values_of(held)
    top = values[0]
    match category_of(held):
        case Category.HIGH_CARD:
            return f"{rank_name(top).capitalize()} high"
        case Category.PAIR:
            return f"Pair of {rank_plural(top)}"
        case Category.TWO_PAIR:
            return f"Two pair, {rank_plural(top)} and {rank_plural(values[2])}"
        case Category.THREE_OF_A_KIND:
            return f"Three {rank_plural(top)}"
        case Category.STRAIGHT:
            return f"Straight, {rank_name(values[4])} to {rank_name(top)}"
        case Category.FLUSH:
            return f"Flush, {rank_name(top)} high"
        case Category.FULL_HOUSE:
            return f"Full house, {rank_plural(top)} over {rank_plural(values[3])}"
        case Category.FOUR_OF_A_KIND:
            return f"Four {rank_plural(top)}"
        case Category.STRAIGHT_FLUSH:
            return (
                "Royal flush" if top == ACE else f"Straight flush, {rank_name(values[4])} to {rank_name(top)}"
            )


def _low_name(cards: Cards) -> str:
    return f"Low, {'-'.join(card[0] for card in cards)}" if cards else "No low"


NAMES = {"high": _high_name, "low": _low_name}
"""How a hand is named under each of `ranking.RANKINGS`."""


@lru_cache(maxsize=1024)
def holding_name(variant: Variant, hole: Cards, board: Cards) -> str:
    """All that a player has on one board: "Pair of aces · Low, 7-5-4-2-A". Every action's views ask again."""
    shares = variant.shares if board else variant.shares[:1]
    return " · ".join(hand_name(variant.best_hand(hole, board, share), share) for share in shares)


@lru_cache(maxsize=256)
def seat_label(variant: Variant, hole: Cards, board: Cards) -> str:
    """A name that fits a seat's label. A draw says more than a hand that the hole cards have not improved."""
    if variant.pays_low and variant.strength(hole, board, "low"):
        return f"{_BESIDE_A_LOW[category_of(variant.strength(hole, board, 'high'))]} + low"
    if 0 < len(board) < BOARD_SIZE and not variant.improves(hole, board):
        if has_flush_draw(variant, hole, board):
            return "Flush draw"
        if straight_fillers(variant, hole, board):
            return "Straight draw"
        if low_fillers(variant, hole, board):
            return "Low draw"
    five = variant.best_hand(hole, board)
    held = strength(five)
    if category_of(held) == Category.STRAIGHT_FLUSH and values_of(held)[0] != ACE:
        return "Straight flush"
    return _SHORT_NAMES.get(category_of(held)) or hand_name(five)


def edge(winner: Cards, loser: Cards, share: str | None = None) -> str:
    """What settled it between two hands of one category, such as "king kicker". Empty if it was not close."""
    if share == "low":
        differences = (
            at for at, ours, theirs in zip(_LOW_PLACES, winner, loser, strict=False) if ours[0] != theirs[0]
        )
        return next((f"lower {at} card" for at in differences), "")
    won, lost = strength(winner), strength(loser)
    category = category_of(won)
    if won <= lost or category != category_of(lost):
        return ""
    values = values_of(won)
    place = next(place for place, value in enumerate(values_of(lost)) if value != values[place])
    if place >= _FIRST_KICKER.get(category, 5):
        return f"{rank_name(values[place])} kicker"
    if category == Category.TWO_PAIR:
        return "higher second pair" if place else "higher top pair"
    if category == Category.HIGH_CARD:
        return "higher card"
    return "higher " + category.name.lower().replace("_", " ")


def rank_name(value: int) -> str:
    return _COURT.get(value) or spelt(value)


def rank_plural(value: int) -> str:
    return "sixes" if value == 6 else rank_name(value) + "s"

"""What a hand is, and what a game's rules are, worded from the variant's own data."""

from typing import NamedTuple

from table_display.host.views.wording.hand_names import rank_name, rank_plural
from table_display.host.views.wording.numbers import spelt
from table_display.poker.cards import Cards
from table_display.poker.ranking import VALUES, Category, category_of, strength
from table_display.poker.variant import Variant


class Kind(NamedTuple):
    name: str
    meaning: str
    cards: int
    """How many of the best five make it. The rest only break ties."""


KINDS = {
    Category.HIGH_CARD: Kind("a high card", "nothing that matches", 1),
    Category.PAIR: Kind("a pair", "two of the same value", 2),
    Category.TWO_PAIR: Kind("two pair", "a pair and another pair", 4),
    Category.THREE_OF_A_KIND: Kind("three of a kind", "three of the same value", 3),
    Category.STRAIGHT: Kind("a straight", "five in a row", 5),
    Category.FLUSH: Kind("a flush", "five of one suit", 5),
    Category.FULL_HOUSE: Kind("a full house", "three of a kind and a pair", 5),
    Category.FOUR_OF_A_KIND: Kind("four of a kind", "four of the same value", 4),
    Category.STRAIGHT_FLUSH: Kind("a straight flush", "five in a row of one suit", 5),
}
LOW = "five different cards of eight or under"


def kind_of(five: Cards) -> Kind:
    return KINDS[category_of(strength(five))]


def rank(card: str) -> str:
    return rank_name(VALUES[card[0]])


def ranks(card: str) -> str:
    return rank_plural(VALUES[card[0]])


def how_a_hand_is_made(variant: Variant) -> str:
    """It follows "Your hand is"."""
    own = spelt(variant.hole_cards)
    if (used := variant.hole_cards_used) is None:
        return f"the best five out of your own {own} and the shared cards"
    return f"exactly {spelt(used)} of your own {own} with {spelt(5 - used)} shared cards"

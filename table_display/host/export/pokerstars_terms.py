"""The fixed words of PokerStars' text. Programs read them, so they are never translated."""

import re
from decimal import Decimal

from table_display.night.state import currencies
from table_display.night.state.settings import Settings
from table_display.poker.cards import Cards
from table_display.poker.ranking import ACE, Category, category_of, values_of
from table_display.poker.variant import Variant

_GAMES = {
    "holdem": "Hold'em",
    "omaha": "Omaha",
    "omaha_hi_lo": "Omaha Hi/Lo",
    "omaha_5": "5 Card Omaha",
    "omaha_5_hi_lo": "5 Card Omaha Hi/Lo",
}
_LIMITS = {"no": "No Limit", "pot": "Pot Limit", "fixed": "Limit"}
_SIGNS = {"USD": "$", "CAD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}
"""The currencies that the format has."""
_RANKS = "Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
_NUMERALS = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
# Readers search each line for these marks and words, wherever in it they come.
_SYNTAX = re.compile(
    r"[:\[\]()*#|\"]|\b(?=(?:PokerStars|Dealt|Uncalled|Total|Table|Tournament|Hold'em|Omaha|collected|showed"
    r"|mucked|folded|wins|finished|said|cancelled)\b)\w"
)
_TO_FULL_WIDTH = ord("\N{FULLWIDTH LATIN CAPITAL LETTER A}") - ord("A")


def safe_name(name: str) -> str:
    """Whatever a reader could take for syntax becomes its full-width twin, which people read alike.

    Two players' names never differ by such twins alone, so they stay apart.
    """
    return _SYNTAX.sub(lambda found: chr(ord(found[0]) + _TO_FULL_WIDTH), name)


def game(variant: Variant) -> str:
    return f"{_GAMES[variant.name]} {_LIMITS[variant.limit]}"


def money(settings: Settings, amount: int) -> str:
    """With no separators, and no decimals when it is whole. Another currency has no sign."""
    value = Decimal(amount).scaleb(-settings.decimals)
    return _SIGNS.get(currencies.code(settings.currency) or "", "") + (
        f"{value:f}" if value % 1 else f"{value:.0f}"
    )


def currency_code(settings: Settings) -> str:
    """What follows the stakes or the buy-in, with its space."""
    return f" {code}" if (code := currencies.code(settings.currency)) in _SIGNS else ""


def roman(number: int) -> str:
    written = ""
    for numeral, worth in _NUMERALS.items():
        times, number = divmod(number, worth)
        written += numeral * times
    return written


def bracketed(cards: Cards) -> str:
    return f"[{' '.join(cards)}]"


def holding(variant: Variant, hole: Cards, board: Cards) -> str:
    high = _high(variant.strength(hole, board))
    if not variant.pays_low:
        return high
    low = ",".join(card[0] for card in variant.best_hand(hole, board, "low"))
    return f"HI: {high}; LO: {low}" if low else f"HI: {high}"


def _high(strength: int) -> str:
    values = values_of(strength)
    one = [_RANKS.split()[value - 2] for value in values]
    many = ["Sixes" if rank == "Six" else f"{rank}s" for rank in one]
    match category_of(strength):
        case Category.HIGH_CARD:
            return f"high card {one[0]}"
        case Category.PAIR:
            return f"a pair of {many[0]}"
        case Category.TWO_PAIR:
            return f"two pair, {many[0]} and {many[2]}"
        case Category.THREE_OF_A_KIND:
            return f"three of a kind, {many[0]}"
        case Category.STRAIGHT:
            return f"a straight, {one[4]} to {one[0]}"
        case Category.FLUSH:
            return f"a flush, {one[0]} high"
        case Category.FULL_HOUSE:
            return f"a full house, {many[0]} full of {many[3]}"
        case Category.FOUR_OF_A_KIND:
            return f"four of a kind, {many[0]}"
        case Category.STRAIGHT_FLUSH:
            return "a Royal Flush" if values[0] == ACE else f"a straight flush, {one[4]} to {one[0]}"

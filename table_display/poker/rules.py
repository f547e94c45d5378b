"""Where a home game and a casino differ."""

from typing import Literal

from msgspec import Struct

LeastRaise = Literal["big_blind", "last_raise"]
FirstToShow = Literal["aggressor", "left_of_button"]
BeatenHands = Literal["shown", "mucked"]
AllInCards = Literal["two_at_once", "all_at_once"]


class Rules(Struct, frozen=True):
    least_raise: LeastRaise
    first_to_show: FirstToShow
    beaten_hands: BeatenHands
    all_in_cards: AllInCards


HOUSE = Rules("big_blind", "aggressor", "shown", "two_at_once")
CASINO = Rules("last_raise", "aggressor", "mucked", "all_at_once")
RULE_BOOKS = {"house": HOUSE, "casino": CASINO}

"""Cards as people write them."""

import re

from table_display.poker.cards import UNKNOWN, Cards

_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤❤", "cdhscdhsh", "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}")
_CARD = re.compile(r"(?:10|[2-9tjqka])[cdhs]|\?\?")
_BETWEEN_CARDS = re.compile(r"[\s,\[\]-]+")


def read_cards(written: str) -> Cards:
    """Read "AsTh", "as 10h" or "A♠, T♥", with "??" for an unknown card. Raises ValueError."""
    plain = _BETWEEN_CARDS.sub("", written.translate(_SUIT_SIGNS).lower())
    if _CARD.sub("", plain):
        raise ValueError(
            f"Cannot read {written!r} as cards. Write each as a rank (2 to 9, T, J, Q, K, A) "
            "and a suit (c, d, h, s), such as AsKh."
        )
    return tuple(card.replace("10", "t").capitalize() for card in _CARD.findall(plain))


def known(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != UNKNOWN)

"""Amounts as people type them. Anything that could be read two ways is refused, never guessed.

A comma, point, space or apostrophe before exactly three digits groups thousands, as neither chips nor money
have three decimal places. Only before "k" or "m" is that in doubt: "1,200k" may be 1,200 or 1,200,000.
"""

import re
import unicodedata
from fractions import Fraction

_LONGEST_TYPED = 40
_LARGEST = 10**15
_MULTIPLIERS = {"": 1, "k": 1000, "m": 1_000_000}
_SAME_MARKS = str.maketrans({"’": "'", "٬": ",", "٫": ".", "。": ".", "−": "-"})
_NUMBER = re.compile(r"(?P<figures>[0-9.,' ]*[0-9][.,]?) ?(?P<suffix>[km]?)")
_FIGURES = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[.,' ])(?:[0-9]{3}(?P=mark))*[0-9]{3}"
    r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"  # lakhs: 1,20,000
    r"|[0-9]*)"
    r"(?:(?!(?P=mark))[.,](?P<decimals>[0-9]*))?"
)


def read_chips(text: str) -> int:
    """Raises ValueError with a sentence for the player."""
    chips = _read_number(_tidy(text).removesuffix("chips").strip(), "1,200 or 1.2k")
    if chips.denominator != 1:
        raise ValueError("Chips come in whole numbers.")
    return int(chips)


def read_money(text: str) -> int:
    """In cents. Raises ValueError with a sentence for the player."""
    plain = _tidy(text)
    signs = "".join(sign for sign in plain if unicodedata.category(sign) == "Sc" and sign != "¢")
    cents = _read_number(plain.strip(signs + " "), "20 or 7.50") * 100
    if cents.denominator != 1:
        raise ValueError("Money has two decimal places at most.")
    return int(cents)


def _tidy(text: str) -> str:
    if len(text) > _LONGEST_TYPED:
        raise ValueError("That is too long for an amount.")
    # NFKC would turn "2²" into "22", and "1½" into "11⁄2".
    plain = "".join(
        str(unicodedata.decimal(c, "?")) if c.isnumeric() else unicodedata.normalize("NFKC", c)
        for c in text
        if unicodedata.category(c) != "Cf"
    )
    return " ".join(plain.translate(_SAME_MARKS).lower().split())


def _read_number(plain: str, examples: str) -> Fraction:
    if plain.startswith("-"):
        raise ValueError("An amount cannot be negative.")
    if not (number := _NUMBER.fullmatch(plain)):
        raise ValueError(f"Type an amount in figures, such as {examples}.")
    figures, suffix = number["figures"], number["suffix"]
    if not (parts := _FIGURES.fullmatch(figures)):
        raise ValueError(f"The digits of “{plain}” are grouped oddly. Type it with no separators.")
    if suffix and re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", figures):
        raise ValueError(f"“{plain}” is ambiguous. Type it in full, without the “{suffix}”.")
    decimals = parts["decimals"] or ""
    if not suffix and len(decimals) == 3:
        raise ValueError(f"“{plain}” is ambiguous. Type it with no separators.")
    digits = re.sub(r"[^0-9]", "", parts["whole"]) + decimals
    value = Fraction(int(digits) * _MULTIPLIERS[suffix], 10 ** len(decimals))
    if value >= _LARGEST:
        raise ValueError("That amount is too large.")
    return value

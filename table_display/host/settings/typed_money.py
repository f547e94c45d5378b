"""Money and currencies as people type them: "$7.50", "20 CHF", "kr 100,-". Each reader raises ValueError."""

import re
import unicodedata

from protocol.amounts import read_money
from table_display.night.state import currencies
from table_display.night.state.declarations import check

_AROUND_FIGURES = re.compile(
    r"(?P<before>[^\d\s.,\-−]++(?:(?<=\w)\.)?)? ?"
    r"(?P<figures>[\-−.,]?\d(?:.*\d)?(?: ?[km]\b)?)(?:[.,:][\-–—]*)? ?"
    r"(?P<after>\D*)",
    re.IGNORECASE,
)
SMALL_CHANGE = {"c": "$", "¢": "$", "cent": "$", "cents": "$", "ct": "€", "cts": "€", "p": "£", "pence": "£"}
"""Each word for small change, and the currency that it most likely belongs to."""
_LONGEST_CURRENCY = 4


def split_money(text: str) -> tuple[str, str]:
    """The figures, and the currency that goes with them, if any."""
    if not (found := _AROUND_FIGURES.fullmatch(text)):
        return text, ""
    signs = [_plain(sign) for sign in (found["before"], found["after"]) if sign]
    for sign in signs:
        check(sign.lower() not in SMALL_CHANGE, "small_change_typed")
        check(currencies.code(sign) or any(map(_is_sign, sign)), "unknown_currency", sign=sign[:20])
    check(len(signs) < 2 or currencies.may_be_same(*signs), "two_currencies_typed")
    return found["figures"], read_currency(currencies.sign_for(signs[-1]) or signs[-1]) if signs else ""


def read_hundredths(figures: str, decimals: int) -> int:
    """`decimals` are the currency's. With three, "2.500" is as likely two and a half as thousands."""
    check(decimals <= 2 or not re.fullmatch(r"\d{1,3}[.,]\d{3}", figures), "ambiguous_money")
    return read_money(figures)


def read_currency(text: str) -> str:
    text = _plain(text)
    if len(text) > _LONGEST_CURRENCY:
        text = currencies.sign_for(text) or text
    is_spelt_right = all(char.isalpha() or _is_sign(char) for char in text)
    check(is_spelt_right and len(text) <= _LONGEST_CURRENCY, "currency_wanted")
    return text.upper() if len(text) == 3 else text


def _plain(sign: str) -> str:
    return unicodedata.normalize("NFKC", sign).strip().removesuffix(".")


def _is_sign(char: str) -> bool:
    return unicodedata.category(char) == "Sc"

"""Games and limits, as players name them."""

import re
import unicodedata

from table_display.night.state.declarations import BadSetting, check
from table_display.poker.limits import LIMITS
from table_display.poker.variants import VARIANTS

_FIVE, _HI_LO = r"(?:5|five)(?:cards?)?", r"(?:hilo|hilow|highlow|hl|8|8orbetter|8b|eight)"
_OMAHA = r"(?:omaha|plo)"
_FIVE_CARD_OMAHA = rf"(?:{_FIVE}{_OMAHA}|{_OMAHA}{_FIVE})"
_GAMES = {
    "holdem": r"(?:texas)?hold(?:th)?em|texas|nlhe?",
    "omaha": rf"{_OMAHA}(?:4|hi|high)?",
    "omaha_hi_lo": rf"{_OMAHA}{_HI_LO}|o8",
    "omaha_5": _FIVE_CARD_OMAHA,
    "omaha_5_hi_lo": rf"{_FIVE_CARD_OMAHA}{_HI_LO}|bigo",
}
_LIMITS = {"no": r"no(?:limit)?|nl|none", "pot": r"pot(?:limit)?|pl", "fixed": r"fixed(?:limit)?|limit|fl"}
_BETWEEN_GAMES = re.compile(r"[,;&+\n]|\b(?:and|then)\b|(?<!hi)(?<!high)/(?! ?8)", re.IGNORECASE)


def _letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKC", text).lower())


def _named(text: str, patterns: dict[str, str]) -> str | None:
    return next((key for key, pattern in patterns.items() if re.fullmatch(pattern, _letters(text))), None)


def read_variant(text: str) -> str:
    if (name := _named(text, _GAMES)) is None:
        raise BadSetting("not_one_of_the_words", words=tuple(VARIANTS))
    return name


def read_limit(text: str) -> str | None:
    """None leaves each game its usual limit."""
    limit = _named(text, _LIMITS)
    check(limit or _letters(text) in ("", "usual"), "not_one_of_the_words", words=tuple(LIMITS))
    return limit


def read_mix(text: str) -> tuple[str, ...]:
    games = (part for part in _BETWEEN_GAMES.split(text) if part.strip())
    return tuple(name for part in games for name in _one_or_several(part))


def _one_or_several(text: str) -> list[str]:
    """Spaces may part the words of one game's name, or two games."""
    return [read_variant(each) for each in ([text] if _named(text, _GAMES) else text.split())]

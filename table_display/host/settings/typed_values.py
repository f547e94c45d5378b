"""One setting's value, from the text that was typed for it. A `ValueError` or `Refused` gives the cause."""

import re
import unicodedata

from protocol.amounts import read_chips
from table_display.host.settings.typed_games import read_limit, read_mix, read_variant
from table_display.host.settings.typed_levels import read_levels
from table_display.host.settings.typed_money import read_currency, split_money
from table_display.host.settings.typed_stakes import read_stakes
from table_display.night.state import names
from table_display.night.state.declarations import BadSetting, Setting, check
from table_display.night.state.settings import UNLIMITED, make_a_whole

_SECONDS_IN = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "mn", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
}
_DURATION = re.compile(r"(\d+(?:\.\d+|,\d\d?)?(?:e-\d+)?) ?([a-z]*)\.?")
_TWO_UNITS = re.compile(r"(\d+) ?([a-z]+)\.?,? ?(?:and )?([0-5]?\d) ?([a-z]*)\.?")
_ON_A_CLOCK = re.compile(r"(?:(\d+):(?=[0-5]\d:))?(\d+):([0-5]\d)")
# For a level or a break, "3:00" may be three hours, but "4:00" is four minutes.
_MOST_LIKELY_HOURS = 3
_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")
_NONE = (*_NO, "", "_", "none", "nobody", "no_one", "never", "n/a", "null")
_UNLIMITED = ("unlimited", "no_limit", "infinite", "inf", "any", "∞")


def read_value(setting: Setting, text: str) -> object:
    """Money is left as its figures and its currency, since the one depends on the other."""
    lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
    text, word = " ".join(text.split()), as_word(text)
    is_none = word in _NONE
    match setting.parser:
        case "word":
            return "none" if is_none and "none" in setting.words else _word(text, setting.words)
        case "switch":
            return _word(text, (*_YES, *_NO)) in _YES
        case "count":
            return 0 if is_none else read_chips(text)
        case "chips":
            return read_chips(text) if text else None
        case "money":
            return ("0", "") if is_none or word == "free" else split_money(text)
        case "money_limit":
            return None if is_none else split_money(text)
        case "stakes":
            return None if is_none or word in ("0", "free") else read_stakes(text)
        case "currency":
            return "" if is_none else read_currency(text)
        case "name":
            check(word not in _YES, "name_wanted")
            return "" if is_none else names.tidy(text)
        case "minutes":
            return _duration(text, 60)
        case "seconds":
            return 0 if is_none else round(_duration(text, 1))
        case "clock":
            return 0 if (text and is_none) or word in _UNLIMITED else _duration(text, 1)
        case "levels":
            return () if is_none else tuple(read_levels(lines))
        case "rebuys":
            check(word not in _YES, "count_of_rebuys_wanted")
            return UNLIMITED if word in _UNLIMITED else 0 if is_none else read_chips(text)
        case "variant":
            return read_variant(text)
        case "limit":
            return read_limit(text)
        case "mix":
            return () if is_none else read_mix(lines)
        case "prizes":
            return _prizes(text)


def as_word(text: str) -> str:
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", text).strip().lower())


def _word(text: str, words: tuple[str, ...]) -> str:
    word = as_word(text)
    check(word in words, "not_one_of_the_words", words=words)
    return word


def _prizes(text: str) -> str | tuple[float, ...]:
    if not re.search(r"[0-9]", text):
        return _word(re.sub(r"_takes?_all$", "", as_word(text)) or "winner", ("winner", "suggested"))
    # A comma may part two prizes, or be a decimal point. The reading that makes 100% is the one meant.
    readings = [
        tuple(map(float, shares))
        for written in (re.sub(r"(?<=[0-9]),(?=[0-9])", ".", text), text)
        if (shares := re.findall(r"[^\s/;:,%\-–—]+", written))
        and all(re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", share) for share in shares)
    ]
    check(readings, "percentages_wanted")
    likeliest = readings[0] if len(readings[0]) > 1 else readings[-1]
    return next(filter(make_a_whole, readings), likeliest)


def _duration(text: str, unit_seconds: int) -> float:
    plain = unicodedata.normalize("NFKC", text).lower() if len(text) <= 40 else ""
    if found := _ON_A_CLOCK.fullmatch(plain):
        if unit_seconds > 1 and not found[1] and int(found[2]) <= _MOST_LIKELY_HOURS:
            raise BadSetting("ambiguous_duration")
        return (int(found[1] or 0) * 3600 + int(found[2]) * 60 + int(found[3])) / unit_seconds
    if (found := _DURATION.fullmatch(plain)) and (not found[2] or found[2] in _SECONDS_IN):
        return float(found[1].replace(",", ".")) * _SECONDS_IN.get(found[2], unit_seconds) / unit_seconds
    if (found := _TWO_UNITS.fullmatch(plain)) and (larger := _SECONDS_IN.get(found[2], 0)) > 1:
        smaller = larger // 60
        if not found[4] or _SECONDS_IN.get(found[4]) == smaller:
            return (int(found[1]) * larger + int(found[3]) * smaller) / unit_seconds
    raise BadSetting("duration_wanted")

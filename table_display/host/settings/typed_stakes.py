"""A cash game's stakes as people type them: "25c/50c", "$1/$2", "0,25/0,50 €". Raises ValueError."""

import re
import unicodedata
from typing import NamedTuple

from table_display.host.settings.typed_money import SMALL_CHANGE, read_hundredths, split_money
from table_display.night.state import currencies
from table_display.night.state.declarations import BadSetting, check

# The first of these that parts the text in two is the one meant, since a dash also ends "10,-".
_BETWEEN_BLINDS = (r"[/\\⁄∕|]", r"(?<=[^,.])[\-‐-―−]", r"[;:]|, | to ", " ")
_IN_SMALL_CHANGE = re.compile(
    rf"(?P<figures>.*\d) ?(?P<coin>{'|'.join(SMALL_CHANGE)})\.?(?P<sign> \D+)?", re.IGNORECASE
)


class TypedStakes(NamedTuple):
    figures: tuple[str, str]
    in_small_change: tuple[bool, bool]
    sign: str
    """The currency that was written, if any."""
    hinted: str
    """The currency that the small change suggests."""
    is_halved: bool = False
    """Only the big blind was given, and it stands for both."""

    @property
    def is_bare(self) -> bool:
        """Whole numbers with no sign, which people say of cents and of dollars alike."""
        return all(map(str.isdigit, self.figures)) and not (self.sign or self.hinted)

    def in_hundredths(self, decimals: int) -> tuple[int, int]:
        check(decimals == 2 or not self.hinted, "no_small_change")
        small, big = (read_hundredths(each, decimals) for each in self.figures)
        small_is_change, big_is_change = self.in_small_change
        # In "25/50c" the one unit serves both, and so it does in "25c/50". In "50c/1" it cannot.
        if self.hinted and not self.sign and small <= big and small % 100 == big % 100 == 0:
            small_is_change = big_is_change = True
        for amount, is_change in ((small, small_is_change), (big, big_is_change)):
            check(not is_change or amount % 100 == 0, "ambiguous_small_change")
        small, big = small // 100 if small_is_change else small, big // 100 if big_is_change else big
        if self.is_halved:
            # Nobody plays 12c/25c or 2.5c/5c.
            small = 2 * big // 5 if big % 10 == 5 else big // 2
        return small, big


def read_stakes(text: str) -> TypedStakes:
    plain = "".join(char for char in unicodedata.normalize("NFC", text) if unicodedata.category(char) != "Cf")
    plain = plain.replace("／", "/").replace("￠", "¢")
    splits = ([part.strip() for part in re.split(mark, plain)] for mark in _BETWEEN_BLINDS)
    parts = next((each for each in splits if len(each) > 1), [])
    if len(parts) != 2 or not all(re.search(r"\d", part) for part in parts):
        raise BadSetting("stakes_wanted")
    (small, small_sign, small_coin), (big, big_sign, big_coin) = map(_blind, parts)
    is_one_currency = not (small_sign and big_sign) or currencies.may_be_same(small_sign, big_sign)
    check(is_one_currency, "two_currencies_typed")
    hinted = SMALL_CHANGE.get(small_coin or big_coin, "")
    return TypedStakes((small, big), (bool(small_coin), bool(big_coin)), big_sign or small_sign, hinted)


def _blind(text: str) -> tuple[str, str, str]:
    """Its figures, its currency and its word for small change."""
    if found := _IN_SMALL_CHANGE.fullmatch(text):
        return *split_money(found["figures"] + (found["sign"] or "")), found["coin"].lower()
    return *split_money(text), ""

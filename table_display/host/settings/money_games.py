"""Fitting a cash game's buy-ins to its stakes, and holding whatever was given in chips against them."""

import re
from collections.abc import Mapping
from typing import Any

from protocol.amounts import read_chips
from table_display.host.settings.typed_money import SMALL_CHANGE
from table_display.host.settings.typed_stakes import read_stakes
from table_display.night.state import currencies
from table_display.night.state.declarations import check
from table_display.night.state.settings import Settings

USUAL_BIG_BLINDS = 100
LIKELY_BIG_BLINDS = range(20, 501)
IN_CHIPS = ("small_blind", "big_blind", "starting_stack", "min_stack", "max_stack")
"""The keys whose place the stakes and the buy-ins take."""
_LIMITS = {"min_stack": "min_buy_in", "max_stack": "max_buy_in"}


def in_hundredths(text: str, currency: str, decimals: int) -> int:
    """A blind or a stack that is given beside the stakes. Raises ValueError."""
    if re.fullmatch(r"[\d.,' ]+[km]?( ?chips)?", text.strip().lower()) and not re.search(r"[.,]\d\d?$", text):
        return read_chips(text) * 100 // int(10**decimals)
    as_blinds = read_stakes(f"{text}/{text}")
    agrees = not as_blinds.sign or currencies.may_be_same(as_blinds.sign, currency)
    check(agrees, "two_currencies_typed")
    return as_blinds.in_hundredths(decimals)[1]


def is_small_change(text: str) -> bool:
    """Whether it is an amount that no whole number of chips could be: "0.50", "$1.25", "50c"."""
    coins = "|".join(SMALL_CHANGE)
    return bool(re.search(rf"[.,](?!00?(?!\d))\d\d?(?!\d| ?[km]\b)|\d ?({coins})$", text.strip().lower()))


def is_likely(buy_in: int, big_blind: int) -> bool:
    return big_blind > 0 and buy_in // big_blind in LIKELY_BIG_BLINDS


def limits_as_buy_ins(
    amounts: Mapping[str, int], typed: Mapping[str, str], given: Mapping[str, Any], buy_in: int
) -> dict[str, int]:
    """The least and the most stack are the range of buy-ins. `amounts` are in hundredths."""
    limits = {}
    for key in [key for key in _LIMITS if key in amounts]:
        other, amount = _LIMITS[key], amounts[key]
        check(given.get(other) in (None, amount), "limits_differ", key=key, other=other)
        # Whoever writes a least stack of 20 beside a buy-in of 50 does not mean twenty cents.
        fits = buy_in < 100 * amount <= 100 * buy_in if key == "min_stack" else buy_in <= amount
        check(fits or given.get(other), "limit_against_stakes", key=key, typed=typed[key], other=other)
        limits[other] = amount
    return limits


def fitted(merged: Mapping[str, Any], given: Mapping[str, Any], base: Settings) -> dict[str, Any]:
    """What follows from the change in a cash game with stakes. Whatever was given stands."""
    stakes, buy_in = merged["stakes"], merged["buy_in"]
    big = stakes[1]
    if "stakes" not in given and not (buy_in and (base.is_in_money or is_likely(buy_in, big))):
        # Stakes that were only kept must never begin to charge for a game, or hold up a free one.
        return {"stakes": None}
    least, most = merged["min_buy_in"], merged["max_buy_in"]
    if not base.is_in_money or stakes != base.stakes:
        least, most = given.get("min_buy_in"), given.get("max_buy_in")
        was_usual = base.is_in_money and base.stakes and buy_in == USUAL_BIG_BLINDS * base.stakes[1]
        if "stakes" in given and "buy_in" not in given and (was_usual or not is_likely(buy_in, big)):
            buy_in = USUAL_BIG_BLINDS * big
    if "buy_in" not in given:
        buy_in = max(least or 0, min(buy_in, most or buy_in))
        buy_in = min(buy_in, given.get("max_buy_in") or buy_in)
    return {
        "buy_in": buy_in,
        "min_buy_in": least if least and least <= buy_in else None,
        "max_buy_in": most if most and most >= buy_in else None,
    } | dict(given)


def check_agreement(settings: Settings, amounts: Mapping[str, int], typed: Mapping[str, str]) -> None:
    """A blind or a stack may be given beside the stakes only as what they make it."""
    assert settings.stakes
    in_force = dict(zip(IN_CHIPS, (*settings.stakes, settings.buy_in), strict=False))
    for key in [key for key in in_force if key in amounts]:
        kind = "stack_against_stakes" if key == "starting_stack" else "blind_against_stakes"
        chips = settings.in_smallest_unit(in_force[key])
        check(amounts[key] == in_force[key], kind, key=key, typed=typed[key], chips=chips)

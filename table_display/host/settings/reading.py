"""Settings as people write them, in a file or on the organiser's form."""

import difflib
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from msgspec.structs import asdict

from table_display.facts import fact
from table_display.host.settings import money_games
from table_display.host.settings.typed_money import read_hundredths
from table_display.host.settings.typed_stakes import TypedStakes, read_stakes
from table_display.host.settings.typed_values import as_word, read_value
from table_display.night.games.levels import blinds_at
from table_display.night.state import currencies
from table_display.night.state.declarations import BadSetting, check
from table_display.night.state.night import Refused
from table_display.night.state.presets import EVERY_KEY, PRESETS, shape
from table_display.night.state.settings import DECLARED, Settings
from table_display.poker.rules import Rules

_MONEY = [key for key, setting in DECLARED.items() if setting.parser in ("money", "money_limit")]
_BLINDS = ("small_blind", "big_blind")
# From here up, bare stakes such as "5/10" are said as often of cents as of dollars.
_LEAST_DOUBTFUL_BIG_BLIND = 1000
_LONGEST_VALUE = 3000


class UnquotedDecimal(str):
    """A TOML decimal, kept as it was written, so that 1.500 chips is not taken for one and a half."""


def read(written: Mapping[str, object], base: Settings) -> Settings:
    """Give `base` with the written changes. Raises `BadSetting`."""
    typed: dict[str, str] = {}
    for written_key, value in written.items():
        key = _key(written_key)
        check(key not in typed, "setting_given_twice", key=key)
        with _blaming(key, value):
            typed[key] = _as_text(key, value)
    values = {key: _value(key, text) for key, text in typed.items() if key not in money_games.IN_CHIPS}
    in_chips = {key: text for key, text in typed.items() if key in money_games.IN_CHIPS}
    # Choosing a preset or a rule book takes all of it, and one variant ends a mix, but for what is
    # chosen with it.
    implied: dict[str, Any] = {"game": "cash"} if values.get("stakes") else {}
    implied |= shape(PRESETS[values.pop("preset")]) if "preset" in values else {}
    implied |= dict.fromkeys(Rules.__struct_fields__) if "rules" in values else {}
    implied |= {"mix": ()} if "variant" in values else {}
    is_cash = (asdict(base) | implied | values)["game"] == "cash"
    if not (is_cash and values.get("stakes", base.stakes)) and (stakes := _as_stakes(in_chips, is_cash)):
        values["stakes"] = stakes
        typed["stakes"] = "/".join(in_chips.pop(key) for key in _BLINDS if key in in_chips)
    values |= _money(values, typed, base)
    merged = asdict(base) | implied | values
    if is_cash and merged["stakes"]:
        merged |= money_games.fitted(merged, values, base)
    if is_cash and merged["stakes"]:
        return _in_money(merged, values, in_chips, base)
    values |= {key: _value(key, text) for key, text in in_chips.items()}
    if "preset" in typed or merged["game"] != base.game or base.is_in_money:
        merged |= _without_misfits(merged | values)
    settings = Settings(**merged | values)
    _check_first_blind(settings, base)
    return settings


def _value(key: str, text: str) -> Any:
    with _blaming(key, text):
        return read_value(EVERY_KEY[key], text)


def _as_stakes(in_chips: Mapping[str, str], is_cash: bool) -> TypedStakes | None:
    """Blinds such as 0.50 can only be money, so in a cash game they are its stakes."""
    for key in _BLINDS:
        if money_games.is_small_change(in_chips.get(key, "")):
            check(
                is_cash and in_chips.get("big_blind"), "blind_in_money", key=key, typed=_quoted(in_chips[key])
            )
            with _blaming(key, in_chips[key]):
                small, big = in_chips.get("small_blind"), in_chips["big_blind"]
                return read_stakes(f"{small or big}/{big}")._replace(is_halved=not small)
    return None


def _money(values: Mapping[str, Any], typed: Mapping[str, str], base: Settings) -> dict[str, Any]:
    """The currency, and each amount in hundredths of it."""
    amounts = {key: values[key] for key in _MONEY if values.get(key)}
    signs = {key: sign for key, (_, sign) in amounts.items()}
    stakes: TypedStakes | None = values.get("stakes")
    if stakes:
        # A night that is already for money in no named currency has to stay so.
        is_open = not (base.currency or base.buy_in or "currency" in values or any(signs.values()))
        signs["stakes"] = stakes.sign or (stakes.hinted if is_open or stakes.hinted == "£" else "")
    currency = _currency(values.get("currency"), signs, base)
    decimals = base.decimals if currency == base.currency else currencies.decimals(currency)
    found: dict[str, Any] = {"currency": currency, "decimals": decimals}
    for key, (figures, _) in amounts.items():
        with _blaming(key, typed[key]):
            found[key] = read_hundredths(figures, decimals)
    if stakes:
        with _blaming("stakes", typed["stakes"]):
            small, big = found["stakes"] = stakes.in_hundredths(decimals)
        is_plain = currencies.scale(currency) > 1 or not decimals or found["stakes"] == base.stakes
        if stakes.is_bare and big >= _LEAST_DOUBTFUL_BIG_BLIND and not is_plain:
            is_settled = money_games.is_likely(found.get("buy_in", base.buy_in), big)
            check(
                is_settled,
                "ambiguous_stakes",
                typed=_quoted(typed["stakes"]),
                small=small // 100,
                big=big // 100,
            )
    return found


def _in_money(
    merged: dict[str, Any], given: Mapping[str, Any], in_chips: Mapping[str, str], base: Settings
) -> Settings:
    """Beside stakes, a plain number in `in_chips` counts the smallest coin, and anything else is money."""
    amounts: dict[str, int] = {}
    for key, text in in_chips.items():
        if text.strip():
            with _blaming(key, text):
                amounts[key] = money_games.in_hundredths(text, merged["currency"], merged["decimals"])
    typed = {key: _quoted(text) for key, text in in_chips.items()}
    if limits := money_games.limits_as_buy_ins(amounts, typed, given, merged["buy_in"]):
        merged |= money_games.fitted(merged | limits, {**given, **limits}, base)
    settings = Settings(**merged)
    money_games.check_agreement(settings, amounts, typed)
    return settings


def _key(written: str) -> str:
    if (key := as_word(written)) in EVERY_KEY:
        return key
    nearest = difflib.get_close_matches(key[:40], EVERY_KEY, 1, cutoff=0)[0]
    raise BadSetting("no_such_setting", typed=_quoted(written), nearest=nearest)


@contextmanager
def _blaming(key: str, value: object) -> Iterator[None]:
    try:
        yield
    except (ValueError, Refused) as error:
        # protocol/amounts.py gives its causes as sentences, since the laptop client shares it.
        cause = error.fact if isinstance(error, BadSetting | Refused) else fact("as_written", text=str(error))
        raise BadSetting("unreadable_setting", key=key, typed=_quoted(value), cause=cause) from error


def _quoted(value: object) -> str:
    return " ".join(str(value).split())[:40]


def _as_text(key: str, value: object) -> str:
    if isinstance(value, list) and EVERY_KEY[key].parser in ("levels", "prizes", "stakes", "mix"):
        joint = "/" if key == "stakes" else "; "
        value = joint.join(
            "/".join(map(str, each)) if isinstance(each, list) else str(each) for each in value
        )
    if key in _MONEY and isinstance(value, UnquotedDecimal):
        check(not re.search(r"\.[0-9]{3}$", value), "ambiguous_money")
    check(not isinstance(value, list | dict), "not_a_single_value")
    check(len(str(value)) <= _LONGEST_VALUE, "value_too_long")
    return str(value)


def _currency(given: str | None, signs: Mapping[str, str], base: Settings) -> str:
    """A given currency comes first, then the buy-in's or the stakes'. Others count if there is none."""
    currency = base.currency if given is None else given
    other = "" if currency else next(filter(None, signs.values()), "")
    if given is None and (sign := signs.get("buy_in") or signs.get("stakes") or other):
        # "20 EUR" in a game for "€" changes nothing.
        is_same = currencies.code(sign) is not None and currencies.code(sign) == currencies.code(currency)
        currency = currency if is_same else sign
    for key, sign in signs.items():
        agrees = not sign or currencies.may_be_same(sign, currency)
        check(agrees, "setting_in_other_currency", key=key, sign=sign, chosen=currency)
    return currency


def _without_misfits(merged: Mapping[str, Any]) -> dict[str, Any]:
    """Defaults for what was kept from another game and cannot apply to this one.

    The form does not show those fields until the game has changed, so a refusal could not be mended.
    """
    if merged["game"] != "cash":
        return {"bounty": 0} if merged["bounty"] > merged["buy_in"] else {}
    stack, least, most = merged["starting_stack"], merged["min_stack"], merged["max_stack"]
    return {
        "min_stack": least if least and least <= stack else None,
        "max_stack": most if most and most >= stack else None,
    }


def _check_first_blind(settings: Settings, base: Settings) -> None:
    """`Settings` itself allows a blind above the stack, as a stored game that has one must still go on."""
    big, stack = blinds_at(settings, 1).big, settings.starting_stack
    if big > stack and (big, stack) != (blinds_at(base, 1).big, base.starting_stack):
        is_listed = settings.levels and not settings.is_cash
        raise BadSetting(
            "first_level_above_stack" if is_listed else "big_blind_above_stack", big=big, stack=stack
        )

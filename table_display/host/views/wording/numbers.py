"""Amounts, counts, places and lists, as the host's language writes them."""

from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from protocol.view import CHIPS, Amounts
from table_display.night.state.settings import Settings

LOCALE = Locale("en", "GB")
_SMALL_CHANGE = {"$": "c", "€": "c", "£": "p"}
_SPELT = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = {"one": "st", "two": "nd", "few": "rd", "other": "th"}


def amounts_at(settings: Settings) -> Amounts:
    """How a game's stacks, bets and pots read. It is sent to every device, and `chips` follows it."""
    return in_currency(settings.currency, settings.decimals) if settings.is_in_money else CHIPS


def in_currency(currency: str, decimals: int) -> Amounts:
    """A sign goes before the figures, and a code or a word after them."""
    return Amounts("", f" {currency}", decimals) if currency.isalpha() else Amounts(currency, "", decimals)


def chips(settings: Settings, amount: int) -> str:
    return written(amounts_at(settings), amount)


def some_chips(settings: Settings, amount: int) -> str:
    """ "1,500 chips", or "$15" in a game whose chips are money."""
    return chips(settings, amount) if settings.is_in_money else counted(amount, "chip")


def chips_heading(settings: Settings) -> str:
    return "Money" if settings.is_in_money else "Chips"


def stakes(currency: str, hundredths: tuple[int, int]) -> str:
    """As people say them, and as they are read back: "25c/50c", "50p/£1", "5/10 kr"."""
    amounts, coin = in_currency(currency, 2), _SMALL_CHANGE.get(currency)
    small, big = (f"{each}{coin}" if coin and each < 100 else written(amounts, each) for each in hundredths)
    return f"{small.removesuffix(amounts.after)}/{big}"


def duration(minutes: float, hour: str = "hour", hours: str = "hours", minute: str = "minutes") -> str:
    """To the nearest five minutes or quarter of an hour: "45 minutes", "2¼ hours"."""
    if minutes < 57.5:
        return f"{max(5, 5 * round(minutes / 5))} {minute}"
    whole, quarters = divmod(round(minutes / 15), 4)
    return f"{number(whole)}{('', '¼', '½', '¾')[quarters]} {hour if (whole, quarters) == (1, 0) else hours}"


def money(settings: Settings, amount: int) -> str:
    return written(in_currency(settings.currency, settings.decimals), amount)


def chips_net(settings: Settings, amount: int) -> str:
    return signed(amounts_at(settings), amount)


def net(settings: Settings, amount: int) -> str:
    """Money won or lost, with its sign."""
    return signed(in_currency(settings.currency, settings.decimals), amount)


@lru_cache(maxsize=4096)
def written(amounts: Amounts, amount: int) -> str:
    """Whole amounts have no decimals: "$20", "€7.50", "−1,200 kr"."""
    value = Decimal(abs(amount)).scaleb(-amounts.decimals)
    pattern = "#,##0." + "0" * amounts.decimals if value % 1 else "#,##0"
    return "−" * (amount < 0) + amounts.before + format_decimal(value, pattern, LOCALE) + amounts.after


def number(count: int) -> str:
    return written(CHIPS, count)


def spelt(count: int) -> str:
    """Up to ten, as a word."""
    return _SPELT[count]


def counted(count: int, one: str, many: str = "") -> str:
    """ "1 hand", "12 hands"."""
    return f"{number(count)} {one if LOCALE.plural_form(count) == 'one' else many or one + 's'}"


@lru_cache(maxsize=1024)
def ordinal(place: int) -> str:
    return f"{place}{_ORDINALS[LOCALE.ordinal_form(place)]}"


def listed(names: Iterable[str]) -> str:
    """ "Ana, Ben and Cy"."""
    return format_list(list(names), locale=LOCALE)


def signed(amounts: Amounts, amount: int) -> str:
    return "+" * (amount > 0) + written(amounts, amount)

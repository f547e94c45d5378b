"""The organiser's one screen: the kind of game, and the few usual choices for that kind.

Each option sends the values that it stands for, never a step from the present ones, so it may be sent twice.
"""

from datetime import datetime
from math import gcd

import msgspec
from msgspec.structs import replace

from protocol import requests as ask
from protocol.view import Option, OptionGroup
from table_display.host.settings.money_games import USUAL_BIG_BLINDS, is_likely
from table_display.host.views.room import summary
from table_display.host.views.room.summary import LastGame
from table_display.host.views.wording import numbers
from table_display.host.views.wording.settings_text import as_configured, figures, stakes_in_figures
from table_display.night.games import finish_by
from table_display.night.money import ledger
from table_display.night.state import currencies
from table_display.night.state.night import Night
from table_display.night.state.settings import Settings

# Amounts are in hundredths of a dollar, or of whatever is worth about as much.
_BUY_INS = (500, 1000, 2000)
_STAKES = ((5, 10), (10, 20), (25, 50))
_STAKES_FOR_A_PRICE = ((1, 2), (2, 5), *_STAKES, (50, 100), (100, 200), (200, 500), (500, 1000))
_LEVEL_MINUTES = (10, 20, 30, 40)
_HANDS_TO_A_BOMB_POT = 10
_SEVEN_DEUCE_BLINDS = 2
_FIRST_CURRENCY = "$"
_FREE = {"buy_in": "0", "bounty": "0", "stakes": ""}


def groups(night: Night, earlier: LastGame | None) -> list[OptionGroup]:
    kinds = OptionGroup(
        "", [*_same_again(night, earlier), _tournament(night), _cash_game(night), _lesson(night.settings)]
    )
    if night.settings.teach:
        return [kinds]
    if night.settings.is_cash:
        return [kinds, _stakes(night), *_buy_in_range(night.settings), _cash_extras(night.settings)]
    return [kinds, _buy_ins(night), _lengths(night), _tournament_extras(night.settings)]


def _option(label: str, settings: dict[str, str], chosen: bool, detail: str = "") -> Option:
    return Option(label, msgspec.to_builtins(ask.Configure(settings)), detail, chosen)


def _asking(label: str, key: str, chosen: bool = False, detail: str = "") -> Option:
    return Option(label, msgspec.to_builtins(ask.OpenInBrowser()), detail, chosen, asks=key)


def _switch(label: str, is_on: bool, on: dict[str, str], off: dict[str, str]) -> Option:
    return _option(label, off if is_on else on, is_on)


def _same_again(night: Night, earlier: LastGame | None) -> list[Option]:
    tonight = [game.next_settings for game in night.games[:-1]]
    if tonight:
        label, last = "Same again", tonight[-1]
    elif earlier:
        label, last = f"Same as {_day(earlier.began, night.wall_time)}", earlier.settings
    else:
        return []
    typed = as_configured(last)
    is_chosen = typed == as_configured(night.settings)
    if ledger.is_for_money(night):
        typed["currency"] = night.settings.currency
    return [_option(label, typed, is_chosen, summary.in_brief(last))]


def _day(then: float, now: float) -> str:
    day = datetime.fromtimestamp(then).date()
    days_ago = (datetime.fromtimestamp(now).date() - day).days
    if days_ago in (0, 1):
        return "yesterday" if days_ago else "earlier today"
    return f"last {day:%A}" if 0 < days_ago <= 7 else f"on {day.day} {day:%B}"


def _tournament(night: Night) -> Option:
    """Changing the kind of game keeps its price, and the option says so beforehand."""
    settings = night.settings
    minutes = finish_by.expected_minutes(
        replace(settings, game="tournament", bounty=0), max(2, night.seats_taken)
    )
    price = f"{numbers.money(settings, settings.price)} each" if settings.buy_in else "One winner"
    detail = f"{price}; over in about {numbers.duration(minutes)}"
    typed = {"game": "tournament", "teach": "false"} | ({"ante": "none"} if settings.is_cash else {})
    return _option("Tournament", typed, not (settings.is_cash or settings.teach), detail)


def _cash_game(night: Night) -> Option:
    settings, typed = night.settings, {"game": "cash", "teach": "false"}
    if not settings.is_cash:
        stakes = _stakes_for(settings)
        typed |= {"ante": "none", "stakes": stakes_in_figures(stakes) if stakes else ""}
        typed["buy_in"] = figures(settings, settings.buy_in)
    price = f"Sit down with {numbers.money(settings, settings.price)}" if settings.buy_in else "Come and go"
    return _option("Cash game", typed, settings.is_cash and not settings.teach, f"{price}; settle at the end")


def _lesson(settings: Settings) -> Option:
    return _option("Teach us", {"teach": "true"}, settings.teach, "A few free hands, each step explained")


def _stakes_for(settings: Settings) -> tuple[int, int] | None:
    """The stakes that were kept, if they suit the buy-in, or else those that suit it best."""
    kept = settings.stakes
    if kept and is_likely(settings.buy_in, kept[1]) and (settings.decimals or gcd(*kept) % 100 == 0):
        return kept
    suited = [each for each in _scaled(settings, _STAKES_FOR_A_PRICE) if is_likely(settings.buy_in, each[1])]
    return min(suited, key=lambda each: abs(settings.buy_in - USUAL_BIG_BLINDS * each[1]), default=None)


def _scaled(settings: Settings, ladder: tuple[tuple[int, int], ...]) -> list[tuple[int, int]]:
    scale = _scale(settings)
    return [(small * scale, big * scale) for small, big in ladder]


def _scale(settings: Settings) -> int:
    return max(currencies.scale(settings.currency), 1 if settings.decimals else 100)


def _currency(night: Night) -> str:
    """Money that is already counted in no named currency stays so."""
    is_unnamed = night.settings.buy_in or ledger.is_for_money(night)
    return night.settings.currency or ("" if is_unnamed else _FIRST_CURRENCY)


def _buy_ins(night: Night) -> OptionGroup:
    settings, currency = night.settings, _currency(night)
    options = [_option("Free", {"buy_in": "0", "bounty": "0"}, not settings.buy_in)]
    for amount in (each * _scale(settings) for each in _BUY_INS):
        typed = {"buy_in": figures(settings, amount), "currency": currency}
        label = numbers.written(numbers.in_currency(currency, 2), amount)
        options.append(_option(label, typed, amount == settings.buy_in))
    return OptionGroup("Buy-in", _with_other(options, "buy_in", numbers.money(settings, settings.price)))


def _with_other(options: list[Option], key: str, in_force: str) -> list[Option]:
    is_other = not any(each.chosen for each in options)
    return [*options, _asking("Other", key, is_other, in_force if is_other else "")]


def _lengths(night: Night) -> OptionGroup:
    settings, players = night.settings, max(2, night.seats_taken)
    options = []
    for minutes in _LEVEL_MINUTES:
        length = finish_by.expected_minutes(replace(settings, level_minutes=minutes, level_hands=0), players)
        typed = {"level_minutes": str(minutes), "level_hands": "0", "finish_by": ""}
        label = numbers.duration(length, "h", "h", "min")
        options.append(_option(label, typed, settings.level_length == (minutes, 0), f"{minutes} min"))
    is_other = not any(each.chosen for each in options)
    in_force = (
        numbers.counted(settings.level_hands, "hand")
        if settings.level_hands
        else f"{settings.level_minutes:g} min"
    )
    options.append(_asking("End at…", "finish_by", is_other, in_force if is_other else ""))
    return OptionGroup("Length, and how often the blinds rise", options)


def _tournament_extras(settings: Settings) -> OptionGroup:
    return OptionGroup(
        "Extras",
        [
            _omaha(settings),
            _switch(
                "A rebuy" if settings.rebuys < 2 else "Rebuys",
                settings.rebuys > 0,
                {"rebuys": "1"},
                {"rebuys": "0"},
            ),
            _switch(
                "Split prizes", settings.prizes != "winner", {"prizes": "suggested"}, {"prizes": "winner"}
            ),
        ],
    )


def _stakes(night: Night) -> OptionGroup:
    settings, currency = night.settings, _currency(night)
    options = [_option("Free", _FREE, not settings.buy_in)]
    for stakes in _scaled(settings, _STAKES):
        typed = {"stakes": stakes_in_figures(stakes), "currency": currency}
        options.append(_option(numbers.stakes(currency, stakes), typed, stakes == settings.stakes))
    in_force = numbers.stakes(settings.currency, settings.stakes) if settings.stakes else "in chips"
    return OptionGroup("Stakes", _with_other(options, "stakes", in_force))


def _buy_in_range(settings: Settings) -> list[OptionGroup]:
    if not settings.buy_in:
        return []
    options = [_asking(f"usually {numbers.money(settings, settings.price)}", "buy_in")]
    if settings.is_in_money:
        least, most = (numbers.money(settings, each) for each in settings.stack_limits)
        options = [_asking(f"from {least}", "min_buy_in"), *options, _asking(f"to {most}", "max_buy_in")]
    return [OptionGroup("Buy in for", options)]


def _cash_extras(settings: Settings) -> OptionGroup:
    counts = {
        "Bomb pots": ("bomb_pot_every", _HANDS_TO_A_BOMB_POT),
        "7-2": ("seven_deuce", _SEVEN_DEUCE_BLINDS),
    }
    extras = [
        _switch(label, getattr(settings, key) > 0, {key: str(usual)}, {key: "0"})
        for label, (key, usual) in counts.items()
    ]
    return OptionGroup("Extras", [_omaha(settings), *extras])


def _omaha(settings: Settings) -> Option:
    """A round of Omaha after each round of Hold'em."""
    is_on = any(variant.hole_cards > 2 for variant in settings.variants)
    only_holdem = {"variant": "holdem", "mix": "", "dealers_choice": "false"}
    return _switch("Omaha", is_on, {"mix": "holdem, omaha"}, only_holdem)

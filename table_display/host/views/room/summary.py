"""Tonight's game for the lobby: one sentence, and its other particulars in a few short lines."""

from typing import NamedTuple

from table_display.host.views.wording import numbers
from table_display.host.views.wording.phrases import blinds_of
from table_display.host.views.wording.variants import LIMIT_NAMES, VARIANT_NAMES
from table_display.night.games import finish_by, levels, teaching
from table_display.night.money import prizes
from table_display.night.state.night import Night
from table_display.night.state.settings import Settings
from table_display.poker.rules import RULE_BOOKS
from table_display.poker.variant import Variant

LESSON_MINUTES = 10
_PRIZES_LISTED = 4
_GAMES_LISTED = 2


class LastGame(NamedTuple):
    """The latest real game of an earlier night."""

    settings: Settings
    began: float
    """Unix time, when its night began."""


def plan(night: Night) -> str:
    """What was chosen, what it costs, and about how long it will last."""
    settings, players = night.settings, max(2, night.seats_taken)
    price = numbers.money(settings, settings.price)
    if settings.teach:
        length = numbers.duration(LESSON_MINUTES)
        hands = numbers.spelt(teaching.HANDS).capitalize()
        return f"{hands} practice hands for nothing, explained as they are played: about {length}."
    if not settings.is_cash:
        cost = f"{price} each" if settings.buy_in else "just for fun"
        length = numbers.duration(finish_by.expected_minutes(settings, players))
        return f"A tournament of {games(settings)}, {cost}: about {length} for {players} players."
    if settings.stakes:
        kind = f"A {numbers.stakes(settings.currency, settings.stakes)} cash game"
    else:
        kind = "A cash game"
    cost = f"{price} to sit down" if settings.buy_in else "just for fun"
    return f"{kind} of {games(settings)}, {cost}, for as long as you like."


def in_brief(settings: Settings) -> str:
    """ "25c/50c cash, no-limit Hold'em"."""
    price = numbers.money(settings, settings.price) if settings.buy_in else "Free"
    if settings.is_cash and settings.stakes:
        price = numbers.stakes(settings.currency, settings.stakes)
    return f"{price} {'cash' if settings.is_cash else 'tournament'}, {games(settings)}"


def games(settings: Settings) -> str:
    """ "pot-limit Omaha", "Hold'em and Omaha with bomb pots"."""
    variants = list(dict.fromkeys(settings.variants))
    if len(variants) == 1:
        named = _game(variants[0])
    elif settings.dealers_choice:
        named = "dealer's choice"
    elif len(variants) > _GAMES_LISTED:
        named = f"{len(variants)} kinds of poker"
    else:
        named = numbers.listed(VARIANT_NAMES[each.name] for each in variants)
    extras = {"bomb pots": settings.bomb_pot_every, "seven-deuce": settings.seven_deuce}
    played = [name for name, is_on in extras.items() if is_on and settings.is_cash]
    return f"{named} with {numbers.listed(played)}" if played else named


def _game(variant: Variant) -> str:
    return f"{LIMIT_NAMES[variant.limit].lower()} {VARIANT_NAMES[variant.name]}"


def _mix(settings: Settings) -> str:
    variants = list(dict.fromkeys(settings.variants))
    if len(variants) == 1:
        return ""
    how = "The button picks from" if settings.dealers_choice else "A round each of"
    if len(variants) > _GAMES_LISTED:
        limit = f", all {LIMIT_NAMES[settings.limit].lower()}" if settings.limit else ""
        return f"{how} {numbers.listed(VARIANT_NAMES[each.name] for each in variants)}{limit}"
    return f"{how} {numbers.listed(map(_game, variants))}"


def _bonuses(settings: Settings) -> str:
    big_blind, lines = settings.first_blinds[1], []
    if settings.bomb_pot_every:
        ante = numbers.chips(settings, settings.bomb_pot_blinds * big_blind)
        how_often = "hand" if settings.bomb_pot_every == 1 else f"{settings.bomb_pot_every} hands"
        lines.append(
            f"A {ante} bomb pot every {how_often}" + ", on two boards" * (settings.bomb_pot_boards > 1)
        )
    if settings.seven_deuce:
        lines.append(f"Seven-deuce pays {numbers.chips(settings, settings.seven_deuce * big_blind)} each")
    return " · ".join(lines)


def summary(night: Night) -> list[str]:
    settings = night.settings
    if settings.teach:
        return [f"Afterwards: {in_brief(settings)}"]
    changed = "" if settings.hand_rules == RULE_BOOKS[settings.rules] else ", with changes"
    stack = numbers.some_chips(settings, settings.stack)
    seats = [f"{settings.table_size} to a table"] if settings.table_size < settings.seats else []
    lines = [
        _mix(settings),
        _bonuses(settings) if settings.is_cash else "",
        "" if settings.is_in_money else f"{stack} · blinds {blinds_of(settings, night.game.level)}",
        _cash_limits(settings) if settings.is_cash else _levels(settings),
        _prizes(night) if settings.is_for_a_prize else "",
        " · ".join([f"{settings.rules.capitalize()} rules{changed}", *_extras(settings), *seats]),
        f"{settings.banker} collects the buy-ins" if settings.banker and settings.buy_in else "",
    ]
    return [line for line in lines if line]


def _prizes(night: Night) -> str:
    weights = prizes.weights(night.settings, max(2, night.seats_taken))
    if len(weights) == 1:
        return "Winner takes all"
    if len(weights) > _PRIZES_LISTED:
        return f"{len(weights)} places paid"
    return f"Prizes {' / '.join(f'{float(100 * each / sum(weights)):.3g}' for each in weights)}%"


def _cash_limits(settings: Settings) -> str:
    least, most = settings.stack_limits
    if least == most:
        return f"Everyone buys in for {numbers.some_chips(settings, most)}"
    return f"Buy in for {numbers.chips(settings, least)} to {numbers.some_chips(settings, most)}"


def _levels(settings: Settings) -> str:
    rise = "double" if settings.ladder == "doubling" and not settings.levels else "rise"
    length, unit = (
        (settings.level_hands, "hand") if settings.level_hands else (settings.level_minutes, "minute")
    )
    return f"Blinds {rise} every {unit if length == 1 else f'{length:g} {unit}s'}"


def _extras(settings: Settings) -> list[str]:
    if settings.is_cash:
        ante = levels.blinds_at(settings, 1).ante
        whose = "big blind " * (settings.ante == "big_blind")
        extras = {
            f"{numbers.chips(settings, ante)} {whose}ante": ante > 0,
            "straddle": settings.straddle,
            "run it twice": settings.run_it_twice,
            "rabbit hunting": settings.rabbit_hunting,
        }
    else:
        extras = {
            "antes": settings.ante != "none",
            "breaks": settings.break_every > 0,
            "rebuys": settings.rebuys > 0,
            "add-on": settings.add_on_chips > 0,
            f"{numbers.money(settings, settings.price_on_head)} bounties": settings.bounty > 0,
        }
    return [name for name, is_on in extras.items() if is_on]

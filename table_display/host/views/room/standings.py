"""The season in words, for the lobby's TV, its sheet and the command line."""

from collections.abc import Iterator
from itertools import pairwise

from protocol import view
from table_display.host.views.wording import numbers
from table_display.host.views.wording.hand_names import hand_name
from table_display.night.stats.season import Season, Standing

_ON_THE_TV = 10


def title(season: Season) -> str:
    return f"Season {season.number} · {numbers.counted(season.nights, 'night')}"


def winnings(standing: Standing, season: Season) -> str:
    return " · ".join(_net(season, currency, net) for currency, net in standing.net.items())


def _net(season: Season, currency: str, net: int) -> str:
    return numbers.signed(numbers.in_currency(currency, season.decimals[currency]), net)


def records(season: Season) -> Iterator[str]:
    if pot := season.biggest_pot:
        yield f"Biggest pot: {pot.name}, {numbers.number(pot.score.figure)}"
    for currency, pot in season.biggest_money_pots.items():
        amount = numbers.written(numbers.in_currency(currency, season.decimals[currency]), pot.score.figure)
        yield f"Biggest cash pot: {pot.name}, {amount}"
    if hand := season.best_hand:
        yield f"Best hand: {hand.name}, {hand_name(hand.score.cards).lower()}"
    for currency, best in season.best_nights.items():
        yield f"Best night: {best.name}, {_net(season, currency, best.score.figure)}"


def for_lobby(season: Season) -> view.Season | None:
    rows = [
        view.SeasonRow(s.place, s.name, s.points, winnings(s, season), s.face)
        for s in season.standings[:_ON_THE_TV]
    ]
    # The TV has no room for a column of wins, nor for a longer heading.
    is_tie_broken = any(a.points == b.points and a.place != b.place for a, b in pairwise(rows))
    heading = f"Season {season.number} · wins break ties" if is_tie_broken else title(season)
    return view.Season(heading, rows, list(records(season))) if rows else None

"""What is at stake in an all-in, what came of it, and who won the hand before."""

from typing import Literal

from protocol.view import Line
from table_display.host.views.wording import numbers
from table_display.host.views.wording.hand_names import hand_name
from table_display.night.state.settings import Settings
from table_display.poker.cards import Cards

RABBIT = "The rabbit"
# More names than this would not fit on one line of the TV.
_MOST_NAMES = 2


def _about(names: list[str], one: str, several: str) -> str:
    who = numbers.listed(names) if len(names) <= _MOST_NAMES else f"{len(names)} players"
    return f"{who} {several if names[1:] else one}"


def at_stake(names: list[str], what: Literal["tournament", "stack"], hands: int) -> str:
    """`names` are those at risk, of so many hands."""
    if len(names) == 1:
        return f"{names[0]}'s {what} is at stake"
    if what == "tournament":
        return f"{'Either' if hands == 2 else f'{len(names)} players'} could be knocked out"
    return f"{'Both' if hands == 2 else len(names)} stacks are at stake"


def wins_tournament(name: str) -> str:
    return f"{name} wins the tournament"


def knocked_out(names: list[str]) -> str:
    return _about(names, "is knocked out", "are knocked out")


def lost_stacks(names: list[str]) -> str:
    return _about(names, "is out of chips", "are out of chips")


def survived(names: list[str]) -> str:
    return _about(names, "survives", "survive")


def winning_hand(five: Cards, share: str | None) -> str:
    """Under "Ana and Ben split", a bare name would read as a tie. A low's name says which half it won."""
    name = hand_name(five, share)
    return f"High: {name.lower()}" if share == "high" else name


def won_last_hand(settings: Settings, winnings: list[tuple[str, int]], with_seven_deuce: bool) -> Line:
    """`winnings` has the biggest winner first."""
    (name, most), *others = winnings
    total = numbers.chips(settings, sum(chips for _, chips in winnings))
    if with_seven_deuce:
        return Line(name, f" won {numbers.chips(settings, most)} with 7-2")
    if not others:
        return Line(name, f" won {total}" if most else " won the hand")
    if len(winnings) > _MOST_NAMES:
        if most - others[-1][1] <= 1:
            return Line(name, f" and {len(others)} others shared {total}")
        rest = numbers.chips(settings, sum(chips for _, chips in others))
        return Line(name, f" won {numbers.chips(settings, most)} and {len(others)} others {rest}")
    other, less = others[0]
    if most - less <= 1:
        return Line(numbers.listed([name, other]), f" split {total}")
    return Line(name, f" won {numbers.chips(settings, most)} and {other} {numbers.chips(settings, less)}")

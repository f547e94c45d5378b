"""Where the button and the blinds fall."""

from collections.abc import Collection, Mapping

from table_display.night.table import Positions
from table_display.poker.cards import RANKS, SUITS, Card


def clockwise_from(seat: int, taken: Collection[int]) -> list[int]:
    """The taken seats in order, starting at this seat's left. The seat itself, if taken, comes last."""
    return sorted(taken, key=lambda other: (other <= seat, other))


def first_positions(draw: Mapping[int, Card]) -> Positions:
    """The highest card takes the button."""
    button = max(draw, key=lambda seat: (RANKS.index(draw[seat][0]), SUITS.index(draw[seat][1])))
    return positions_from(button, draw)


def positions_from(button: int, taken: Collection[int]) -> Positions:
    left = clockwise_from(button, taken)
    if len(taken) == 2:
        return Positions(left[1], left[1], left[0])
    return Positions(button, left[0], left[1])


def next_positions(last: Positions, taken: Collection[int]) -> Positions:
    """The big blind moves on one live player, and the other two follow it, even onto an empty seat."""
    big_blind, *others = clockwise_from(last.big_blind, taken)
    if len(others) == 1:
        return Positions(others[0], others[0], big_blind)
    return Positions(last.small_blind, last.big_blind, big_blind)


def cutter(positions: Positions, taken: Collection[int]) -> int:
    """The player on the button's right."""
    return [seat for seat in clockwise_from(positions.button, taken) if seat != positions.button][-1]

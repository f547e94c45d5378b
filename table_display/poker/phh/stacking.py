"""A deck stacked to deal a hand that has already been played."""

from collections.abc import Sequence

from table_display.poker.cards import UNKNOWN, Cards
from table_display.poker.hand import BOARD_SIZE

_STREETS = ((0, 3), (3, 4), (4, 5))


def stacked_deck(holes: Sequence[Cards], board: Cards, second_board: Cards | None) -> Cards:
    """`holes` run from the button's left. The burnt cards are unknown."""
    first, second = zip(*holes, strict=True)
    board = (board + (UNKNOWN,) * BOARD_SIZE)[:BOARD_SIZE]
    streets = [board[start:end] for start, end in _STREETS]
    if second_board:
        shared = cards_shared(board, second_board)
        streets += [second_board[start:end] for start, end in _STREETS if start >= shared]
    return (*first, *second, *(card for street in streets for card in (UNKNOWN, *street)))


def cards_shared(board: Cards, second_board: Cards) -> int:
    """How many were already out when the players chose to run it twice."""
    return max(start for start, _ in _STREETS if board[:start] == second_board[:start])

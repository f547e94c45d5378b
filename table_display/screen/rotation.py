"""What this TV shows of a room with several tables: the board, one table, or each in turn."""

import math
from typing import Literal, NamedTuple

from protocol.board import Board
from protocol.view import View

Choice = Literal["rotation", "board"] | int
"""A number is a table to stay on."""

BOARD_MS = 15_500
"""The board stays for just short of two pages of names, so that a third does not flash by."""
TABLE_MS = 30_000
OVERTIME_MS = 30_000
"""A table stays this much longer, at most, for the end of a hand that has reached the flop."""
RESULT_MS = 4000
LONGEST_WITHOUT_BOARD_MS = 120_000
"""The board needs its turn even in a large room, where there is always an all-in somewhere."""

_TABLES_BETWEEN_BOARDS = 2
_SHORTEST_STAY_MS = 2000
_SEATING_MS, _SEATING_MS_A_PLAYER = 40_000, 300
_READING_MS = 30_000
_TYPING_MS = 1500


class Showing(NamedTuple):
    board: Board | None = None
    """The room board, to show in place of the view's table."""
    table: int | None = None
    """A table to ask the host for."""


class Rotation:
    def __init__(self, choice: Choice) -> None:
        self.choice = choice
        self.board: Board | None = None
        self._table: int | None = None
        """The rotation's table, or None for the board."""
        self._ends_ms: float | None = None
        self._held_until_ms = 0.0
        """Not even an all-in takes the screen before then."""
        self._board_ended_ms = 0.0
        self._last_in_turn = 0
        self._table_count = 0
        self._tables_since_board = 0
        self.board_is_up = False
        self._typed = (0, -float(_TYPING_MS))

    @property
    def pinned(self) -> int | None:
        return self.choice if isinstance(self.choice, int) else None

    def showing(self, view: View | None, now_ms: float) -> Showing:
        table = None
        if view is None or self.board is None or view.night.phase == "finished":
            self.board_is_up, self._ends_ms = False, None
        elif self.choice == "board":
            # A replay's view has that hand's blinds, which the board would give as the room's.
            self.board_is_up = not view.replay and (view.night.phase != "lobby" or view.night.tables > 1)
        elif self.pinned is not None:
            self.board_is_up, table = False, None if view.replay else self.pinned
        elif view.replay or view.night.tables == 1 or view.night.phase == "lobby":
            self.board_is_up, self._ends_ms = view.night.tables > 1 and not view.replay, None
        else:
            self._rotate(view, self.board, now_ms)
            table = self._table
            # The board stays up until the table that was asked for has come.
            self.board_is_up = table is None or (self.board_is_up and view.table.id != table)
        is_needed = view and table != view.table.id and table in self._tables()
        return Showing(self.board if self.board_is_up else None, table if is_needed else None)

    def choose(self, action: str, view: View, now_ms: float) -> str:
        """Takes a key's action or a digit, and returns what to tell the room."""
        tables = self._tables() or [view.table.id]
        if action == "board":
            self.choice = "board"
            return "Staying on the room board"
        if action == "rotate" or (action == "next_table" and len(tables) == 1):
            self.choice, self._ends_ms = "rotation", None
            return "Showing every table in turn" if len(tables) > 1 else ""
        if action == "next_table":
            number = view.table.id if self.pinned is None else _after(self.pinned, tables)
        else:
            earlier, typed_ms = self._typed
            number = earlier * 10 + int(action)
            number = number if now_ms - typed_ms < _TYPING_MS and number <= max(tables) else int(action)
            self._typed = number, now_ms
        if number not in tables:
            return f"There is no table {number}"
        self.choice = number
        return f"Staying on table {number}"

    def linger(self, now_ms: float) -> None:
        """Keeps the board up while someone is turning its pages."""
        if self._table is None:
            self._ends_ms = self._held_until_ms = now_ms + _READING_MS

    def _tables(self) -> list[int]:
        return sorted(plan.id for plan in self.board.tables) if self.board else []

    def _rotate(self, view: View, board: Board, now_ms: float) -> None:
        all_ins = [plan.id for plan in board.tables if plan.all_in]
        stage = view.table.stage if view.table.id == self._table else None
        is_settling = stage in ("run_out", "showdown")
        is_past_the_flop = stage in ("betting", "result") and any(view.table.boards)
        if self._table in all_ins or is_settling:
            self._held_until_ms = now_ms + RESULT_MS
        if len(board.tables) < self._table_count:
            # A table has broken up, and its players look for their seats, so the board is overdue.
            self._board_ended_ms = -math.inf
        self._table_count = len(board.tables)
        if self._ends_ms is None or self._table not in (None, *self._tables()):
            self._switch_to(None, now_ms)
            if view.table.hand == 0:
                # The seats have just been drawn, and everyone is looking for theirs.
                players = sum(len(plan.seats) for plan in board.tables)
                self._ends_ms = now_ms + max(_SEATING_MS, players * _SEATING_MS_A_PLAYER)
        elif view.night.phase == "paused" or now_ms < self._held_until_ms:
            return
        elif self._table is not None and now_ms - self._board_ended_ms > LONGEST_WITHOUT_BOARD_MS:
            self._switch_to(None, now_ms)
            self._held_until_ms = now_ms + BOARD_MS
        elif all_ins:
            self._switch_to(all_ins[0], now_ms)
            self._ends_ms = now_ms
        elif now_ms < self._ends_ms + OVERTIME_MS * is_past_the_flop:
            return
        elif self._tables_since_board >= _TABLES_BETWEEN_BOARDS:
            self._switch_to(None, now_ms)
        elif board.tables:
            self._last_in_turn = _after(self._last_in_turn, self._tables())
            self._switch_to(self._last_in_turn, now_ms)

    def _switch_to(self, table: int | None, now_ms: float) -> None:
        if self._table is None:
            self._board_ended_ms = now_ms
        self._table, self._held_until_ms = table, now_ms + _SHORTEST_STAY_MS
        self._tables_since_board = 0 if table is None else self._tables_since_board + 1
        self._ends_ms = now_ms + (BOARD_MS if table is None else TABLE_MS)


def _after(number: int, tables: list[int]) -> int:
    return next((each for each in tables if each > number), tables[0])

"""Where the table is, and where each place is round it."""

from typing import Literal, NamedTuple

from protocol.view import TableView
from table_display.screen.picture.box import Box
from table_display.screen.picture.props import TABLE_SIZE
from table_display.screen.picture.stage import CENTRE_X, WIDTH, Stage

SIDE_X = 200
TOP_PITCH = 396

# For each number of places: how many go along the bottom, how far below the middle each one at either end
# is (as a share of the table's half height), and how many go along the top. The pot lies at the top of the
# felt, so only the fullest table has a seat straight above it.
_LOW, _LEVEL, _HIGH = 0.4, 0.0, -0.46
_PLANS: dict[int, tuple[int, tuple[float, ...], int]] = {
    0: (0, (), 0),
    1: (1, (), 0),
    2: (0, (_LEVEL,), 0),
    3: (1, (_HIGH,), 0),
    4: (2, (), 2),
    5: (1, (_LEVEL,), 2),
    6: (2, (_LEVEL,), 2),
    7: (1, (_LOW, _HIGH), 2),
    8: (2, (_LOW, _HIGH), 2),
    9: (3, (_LOW, _HIGH), 2),
    10: (3, (_LOW, _HIGH), 3),
}


class Place(NamedTuple):
    """The middle of a seat's plate."""

    x: float
    y: float
    side: Literal["top", "bottom", "end"]

    @property
    def across(self) -> int:
        """The sign of a step left or right, towards the middle."""
        return -1 if self.x > CENTRE_X else 1


def table_box(stage: Stage) -> Box:
    """The outer edge of the rail."""
    width, height = TABLE_SIZE
    return Box.at(CENTRE_X, stage.height / 2 + 35, width, height + stage.spare_height * 0.6)


def centres(middle: float, count: int, pitch: float) -> list[float]:
    return [middle + (index - (count - 1) / 2) * pitch for index in range(count)]


def places(table: TableView, felt: Box) -> dict[int, Place]:
    """Each seat's place, by its number, clockwise from the bottom of the screen."""
    numbers = list(dict.fromkeys(table.ring))
    if strays := {seat.seat for seat in table.seats} - set(numbers):
        numbers = sorted({*numbers, *strays})
    along_bottom, ends, along_top = _PLANS[len(numbers)]

    def along(count: int) -> list[float]:
        return centres(CENTRE_X, count, TOP_PITCH if count != 2 else 600 if ends else 760)

    bottom = [Place(x, felt.bottom - 30, "bottom") for x in reversed(along(along_bottom))]
    left = [Place(SIDE_X, felt.centre[1] + drop * felt.height / 2, "end") for drop in ends]
    top = [Place(x, felt.y, "top") for x in along(along_top)]
    right = [spot._replace(x=WIDTH - SIDE_X) for spot in reversed(left)]
    first = along_bottom // 2
    return dict(zip(numbers, [*bottom[first:], *left, *top, *right, *bottom[:first]], strict=True))

"""Finds room on the felt for things that have no fixed place."""

from collections.abc import Iterable
from itertools import product
from math import hypot, inf

from pygame import FRect

from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Block, Layer, Piece, Point

_STEP = 12
_NUDGES = sorted((hypot(x, y), x, y) for x, y in product(range(-264, 265, _STEP), range(-168, 169, _STEP)))
_CLEARANCE = 3


class FreeRoom:
    def __init__(self, table: Box, taken: Iterable[Box], plates: list[Box]) -> None:
        self._plates = [(box.x, box.y, box.right, box.bottom, box) for box in plates]
        self._rail, self._felt = table.grown(10), table.grown(-60)
        self._taken = [FRect(box) for box in taken]

    def put(self, block: Block, owner: Box, near: Point, reach: float, layer: Layer) -> Piece | None:
        """Takes the nearest free spot within reach that nobody would take for another seat's.

        What may go any distance takes any free spot, even on the rail.
        """
        wanted = FRect(Box.at(*near, block.width, block.height).grown(_CLEARANCE))
        for distance, right, down in _NUDGES:
            if distance > reach:
                break
            spot = wanted.move(right, down)
            if spot.collidelist(self._taken) >= 0 or not _is_on(self._rail, *spot.center):
                continue
            if reach == inf or (_is_on(self._felt, *spot.center) and self._nearest(spot) == owner):
                box = Box.at(near[0] + right, near[1] + down, block.width, block.height)
                self._taken.append(FRect(box))
                return Piece(block, box, layer)
        return None

    def _nearest(self, spot: FRect) -> Box:
        x, y = spot.center
        gaps = [
            hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom))
            for left, top, right, bottom, _ in self._plates
        ]
        return self._plates[gaps.index(min(gaps))][-1]


def _is_on(oval: Box, x: float, y: float) -> bool:
    (middle_x, middle_y), radius = oval.centre, oval.height / 2
    return hypot(max(0, abs(x - middle_x) - oval.width / 2 + radius), y - middle_y) <= radius

"""Piles of chips, seen from a seat at the table."""

from functools import lru_cache

import pygame

from assets import palette
from assets.pictures import scaled

MOST_CHIPS = 40

_CHIP_HEIGHT, _THICKNESS = 0.68, 0.12
_TALLEST = 8
_MARGIN = 0.24
# Where each column stands, in chips' widths, in the order in which they are started.
_COLUMNS = ((0.0, 0.26), (0.98, 0.26), (0.49, 0.0), (1.47, 0.0), (1.96, 0.26))


def _columns(count: int) -> list[tuple[float, float, int]]:
    """Each column's place and height. They are uneven, as a real player's are."""
    count = min(max(count, 1), MOST_CHIPS)
    used = min(len(_COLUMNS), 1 + (count > 2) + (count > 6) + (count > 14) + (count > 24))
    heights = [0] * used
    while sum(heights) < count:
        for column in (2, 0, 3, 1, 2, 0, 4, 3):
            if column < used and heights[column] < _TALLEST and sum(heights) < count:
                heights[column] += 1
    return [(x, y, height) for (x, y), height in zip(_COLUMNS, heights, strict=False)]


@lru_cache(maxsize=96)
def pile_size(count: int) -> tuple[float, float]:
    """In chips' widths."""
    columns = _columns(count)
    top = min(y - (height - 1) * _THICKNESS for _, y, height in columns)
    return max(x for x, _, _ in columns) + 1, _COLUMNS[0][1] + _CHIP_HEIGHT - top


@lru_cache(maxsize=96)
def pile(count: int, chip_px: int, first_colour: int = 0) -> pygame.Surface:
    """The picture is a little larger than `pile_size` on every side, for the shadow."""
    wide, high = (length + 2 * _MARGIN for length in pile_size(count))
    picture = pygame.Surface((round(wide * chip_px), round(high * chip_px)), pygame.SRCALPHA)
    floor = high - _MARGIN - _CHIP_HEIGHT - _COLUMNS[0][1]
    for number, (x, y, height) in sorted(enumerate(_columns(count)), key=lambda column: column[1][1]):
        picture.blit(_shadow(chip_px), (round(x * chip_px), round((floor + y + 0.02) * chip_px)))
        for level in range(height):
            # Every other chip is turned, so that the spots on their edges do not line up.
            chip = _chip((first_colour + number) % len(palette.CHIPS), chip_px, level % 2 == 1)
            picture.blit(
                chip, (round((x + _MARGIN) * chip_px), round((floor + y - level * _THICKNESS) * chip_px))
            )
    return picture


@lru_cache(maxsize=8)
def _shadow(chip_px: int) -> pygame.Surface:
    return scaled("chip-shadow", (round(chip_px * (1 + 2 * _MARGIN)), round(chip_px * 0.9)))


@lru_cache(maxsize=64)
def _chip(colour: int, chip_px: int, turned: bool) -> pygame.Surface:
    if turned:
        return pygame.transform.flip(_chip(colour, chip_px, False), True, False)
    return scaled(f"chip-{list(palette.CHIPS)[colour]}", (chip_px, round(chip_px * _CHIP_HEIGHT)))

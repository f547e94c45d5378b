"""Smooth-edged shapes at any size. pygame.draw leaves corners jagged, so these go through SVG."""

import io
from functools import lru_cache

import pygame

from assets import palette
from assets.palette import Colour

CLEAR = "#00000000"


def svg(size: tuple[int, int], body: str) -> pygame.Surface:
    """Draws SVG elements whose unit is the pixel. SDL skips <text>, <use> and clip paths."""
    if min(size) < 1:
        return pygame.Surface((max(size[0], 0), max(size[1], 0)), pygame.SRCALPHA)
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load(io.BytesIO(document.encode()), "shape.svg")


@lru_cache(maxsize=192)
def pill(
    size: tuple[int, int],
    fill: Colour = CLEAR,
    radius_px: int | None = None,
    edge: Colour = CLEAR,
    edge_px: int = 0,
) -> pygame.Surface:
    """A rounded box, with its edge inside it. With no radius the ends are round, and a square is a disc."""
    wide, high = size
    radius = min(size) / 2 if radius_px is None else min(radius_px, min(size) / 2)
    inset = edge_px / 2
    return svg(
        size,
        f'<rect x="{inset}" y="{inset}" width="{wide - edge_px}" height="{high - edge_px}" '
        f'rx="{max(radius - inset, 0)}" {_paint("fill", fill)} {_paint("stroke", edge)} '
        f'stroke-width="{edge_px}"/>',
    )


@lru_cache(maxsize=32)
def chip(diameter_px: int, colour: Colour = palette.HEARTS) -> pygame.Surface:
    """A chip from above."""
    spots = "".join(
        f'<path d="M-12 -48.5A50 50 0 0 1 12 -48.5L8.5 -33H-8.5Z" fill="{palette.CARD}" '
        f'transform="rotate({degrees})"/>'
        for degrees in range(0, 360, 60)
    )
    ring = f'<circle r="26" fill="none" stroke="{palette.CARD}" stroke-opacity=".45" stroke-width="2.5"/>'
    return svg(
        (diameter_px, diameter_px),
        f'<g transform="scale({diameter_px / 100}) translate(50 50)">'
        f'<circle r="50" {_paint("fill", colour)}/>{spots}{ring}</g>',
    )


def _paint(part: str, colour: Colour) -> str:
    return f'{part}="{colour[:7]}" {part}-opacity="{pygame.Color(colour).a / 255:.3f}"'

"""The drawings that only the TV needs, each made at the size in pixels at which it is shown."""

import math
from functools import lru_cache

import pygame
import segno

from assets import palette
from assets.palette import Colour
from assets.shapes import pill, svg
from table_display.screen.picture import IconName

Size = tuple[int, int]

_QUIET_MODULES = 2
_SOFT_PX = 6
"""Glows and gradients have no detail, so they are worked out this many times too small."""

# Each icon fills a square 100 wide. Lines are stroked, and anything with a fill of INK is solid.
_ICONS: dict[IconName, str] = {
    "bot": '<rect x="14" y="32" width="72" height="54" rx="14"/><path d="M50 30V16M38 71H62"/>'
    '<g fill="INK" stroke="none"><circle cx="50" cy="12" r="9"/><circle cx="36" cy="53" r="8"/>'
    '<circle cx="64" cy="53" r="8"/></g>',
    "offline": '<path d="M8 40Q50 4 92 40M25 59Q50 37 75 59M18 12L84 88"/>'
    '<circle cx="50" cy="78" r="9" fill="INK" stroke="none"/>',
    "away": '<path d="M34 22V78M66 22V78" stroke-width="18"/>',
    "standing": '<circle cx="50" cy="14" r="13" fill="INK" stroke="none"/>'
    '<path d="M18 16L38 39H62L82 16M43 62L37 95M57 62L63 95" stroke-width="11"/>'
    '<path d="M37 35H63V66H37Z" fill="INK" stroke="none"/>',
    "trophy": '<path d="M27 16H9C9 36 16 44 32 47M73 16H91C91 36 84 44 68 47" stroke-width="6"/>'
    '<path d="M25 5H75V30C75 50 66 60 55 63V76C55 80 60 82 68 83V86H32V83C40 82 45 80 45 76V63'
    'C34 60 25 50 25 30ZM25 89H75V98H25Z" fill="INK" stroke="none"/>',
}


@lru_cache(maxsize=64)
def icon(name: IconName, size_px: int, colour: Colour) -> pygame.Surface:
    solid = colour[:7]
    return svg(
        (size_px, size_px),
        f'<g transform="scale({size_px / 100})" fill="none" stroke="{solid}" stroke-width="9" '
        f'stroke-linecap="round" stroke-linejoin="round">{_ICONS[name].replace("INK", solid)}</g>',
    )


@lru_cache(maxsize=4)
def qr_code(url: str, size_px: int) -> pygame.Surface:
    """Every module is a whole number of pixels, which is what lets a small code scan."""
    matrix = segno.make_qr(url or " ", error="l").matrix
    module_px = max(1, size_px // (len(matrix) + 2 * _QUIET_MODULES))
    margin = (size_px - module_px * len(matrix)) // 2
    picture = pill((size_px, size_px), "#FFFFFF", size_px // 24).copy()
    for down, modules in enumerate(matrix):
        for across, dark in enumerate(modules):
            if dark:
                picture.fill(
                    "#000000", (margin + across * module_px, margin + down * module_px, module_px, module_px)
                )
    return picture


@lru_cache(maxsize=24)
def glow(size: Size, colour: Colour, radius_px: int | None, spread_px: int) -> pygame.Surface:
    """The light or shadow round a slab of this size. It is `spread_px` larger on every side."""
    spread = max(2, spread_px // _SOFT_PX)
    shrink = spread / spread_px
    small = (round(size[0] * shrink), round(size[1] * shrink))
    source = pygame.Surface((small[0] + 2 * spread, small[1] + 2 * spread), pygame.SRCALPHA)
    source.fill(colour[:7] + "00")
    radius = min(small) // 2 if radius_px is None else round(radius_px * shrink)
    pygame.draw.rect(source, colour, ((spread, spread), small), border_radius=radius)
    blurred = pygame.transform.gaussian_blur(source, max(1, spread // 2))
    return pygame.transform.smoothscale(blurred, (size[0] + 2 * spread_px, size[1] + 2 * spread_px))


def room(size: Size) -> pygame.Surface:
    return _pool_of_light(size, "#121A25", "#06080C", reach=1.45)


@lru_cache(maxsize=1)
def felt(size: Size) -> pygame.Surface:
    wide, high = size
    rail, trim = round(wide * 0.018), max(1, round(wide * 0.0025))
    picture = svg(
        size,
        f'<defs><linearGradient id="rail" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{high}">'
        f'<stop offset="0" stop-color="#463B38"/><stop offset="1" stop-color="#221C1B"/></linearGradient>'
        f'</defs><rect width="{wide}" height="{high}" rx="{high / 2}" fill="url(#rail)"/>'
        f'<rect x="{rail}" y="{rail}" width="{wide - 2 * rail}" height="{high - 2 * rail}" '
        f'rx="{high / 2 - rail}" fill="{palette.RAIL_TRIM}"/>',
    )
    inside = picture.get_rect().inflate(-2 * (rail + trim), -2 * (rail + trim))
    cloth = _pool_of_light(inside.size, "#167050", "#0A3A2A", reach=1.15)
    cloth.blit(pill(inside.size, "#FFFFFF"), special_flags=pygame.BLEND_RGBA_MIN)
    picture.blit(cloth, inside)
    return picture


@lru_cache(maxsize=1)
def veil(size: Size) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill("#05070AB4")
    return picture


def _pool_of_light(size: Size, middle: Colour, edge: Colour, reach: float) -> pygame.Surface:
    """Darkest from `reach` outwards, where 1 is the middle of a side."""
    steps = 48
    small = pygame.Surface((steps, steps), pygame.SRCALPHA)
    light = pygame.Color(middle)
    for x in range(steps):
        for y in range(steps):
            distance = math.hypot(2 * x / (steps - 1) - 1, 2 * y / (steps - 1) - 1) / reach
            small.set_at((x, y), light.lerp(edge, min(distance, 1) ** 2))
    return pygame.transform.smoothscale(small, size)

"""The drawings that only the TV needs, each made at the size in pixels at which it is shown."""

from functools import cache, lru_cache
from itertools import product

import pygame
import segno

from assets import palette
from assets.palette import Colour
from assets.pictures import Size, as_bgra
from assets.shapes import CLEAR, svg
from table_display.screen.picture.pieces import IconName, Mark, Tail, Trace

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
    "die": '<g transform="rotate(12 50 50)"><rect x="14" y="14" width="72" height="72" rx="14" '
    'stroke-width="6"/><g fill="INK" stroke="none">'
    + "".join(
        f'<circle cx="{x}" cy="{y}" r="7"/>' for x, y in ((33, 33), (67, 33), (50, 50), (33, 67), (67, 67))
    )
    + "</g></g>",
}
_MARKS: dict[Mark, str] = {
    "disc": "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z",
    "square": "M-10 -10H10V10H-10Z",
    "triangle": "M0 -14L13 10H-13Z",
    "diamond": "M0 -15L13 0L0 15L-13 0Z",
    "cross": "M-5 -14H5V-5H14V5H5V14H-5V5H-14V-5H-5Z",
}


def icon(name: IconName, size_px: int, colour: Colour) -> pygame.Surface:
    solid = colour[:7]
    return svg(
        (size_px, size_px),
        f'<g transform="scale({size_px / 100})" fill="none" stroke="{solid}" stroke-width="9" '
        f'stroke-linecap="round" stroke-linejoin="round">{_ICONS[name].replace("INK", solid)}</g>',
    )


def plot(traces: tuple[Trace, ...], size: Size, scale: float) -> pygame.Surface:
    lines, marks = [], []
    for trace in traces:
        path = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in run) for run in trace.runs)
        dashes = 'stroke-dasharray="13 8"' if trace.dashed else ""
        lines.append(f'<path d="{path}" fill="none" stroke="{trace.colour}" stroke-width="5" {dashes}/>')
        paint = f'fill="{palette.PANEL if trace.dashed else trace.colour}" stroke="{trace.colour}"'
        marks += [
            f'<path d="{_MARKS[trace.mark]}" transform="translate({x:.1f} {y:.1f})" {paint}/>'
            for x, y in trace.marked
        ]
    body = "".join(lines + marks)
    return svg(size, f'<g transform="scale({scale})" stroke-width="4" stroke-linejoin="round">{body}</g>')


def qr_code(url: str, size_px: int) -> pygame.Surface:
    """Every module is a whole number of pixels, which is what lets a small code scan."""
    matrix = segno.make_qr(url or " ", error="l").matrix
    module_px = max(1, size_px // (len(matrix) + 2 * _QUIET_MODULES))
    margin = (size_px - module_px * len(matrix)) // 2
    picture = slab((size_px, size_px), "#FFFFFF", size_px // 24, CLEAR, 0).copy()
    for down, modules in enumerate(matrix):
        for across, dark in enumerate(modules):
            if dark:
                picture.fill(
                    "#000000", (margin + across * module_px, margin + down * module_px, module_px, module_px)
                )
    return picture


def tail(shape: Tail, size: Size) -> pygame.Surface:
    wide, high = size
    point = svg(size, f'<path d="M{wide * 0.25} 0H{wide}L0 {high}Z" fill="{shape.colour}"/>')
    return as_bgra(pygame.transform.flip(point, shape.rightwards, shape.upwards))


def card(picture: pygame.Surface, tilt: float) -> pygame.Surface:
    """A card with its shadow, which is as wide on every side so that the card stays in the middle."""
    margin = max(2, picture.width // 9)
    whole = _card_shadow(picture.size, margin).copy()
    whole.blit(picture, (margin, margin))
    return pygame.transform.rotozoom(whole, -tilt, 1) if tilt else whole


@lru_cache(maxsize=24)
def _card_shadow(size: Size, margin: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_soft_card(), (size[0] + 2 * margin, size[1] + 2 * margin))


@cache
def _soft_card() -> pygame.Surface:
    shadow = pygame.Surface((44, 58), pygame.SRCALPHA)
    shadow.fill("#00000088", (4, 5, 36, 50))
    return pygame.transform.gaussian_blur(shadow, 2)


def spaced(letters: list[pygame.Surface], spacing_px: float) -> pygame.Surface:
    width = sum(letter.width + spacing_px for letter in letters) - spacing_px
    line, left = pygame.Surface((round(width), letters[0].height), pygame.SRCALPHA), 0.0
    for letter in letters:
        line.blit(letter, (round(left), 0))
        left += letter.width + spacing_px
    return line


def dimmed(image: pygame.Surface, light: float, alpha: float = 1) -> pygame.Surface:
    shade = pygame.Surface(image.size, pygame.SRCALPHA)
    shade.fill([round(share * 255) for share in (light, light, light, alpha)])
    shade.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return shade


def slab(
    size: Size, fill: Colour, radius_px: int, edge: Colour, edge_px: int, foot: Colour | None = None
) -> pygame.Surface:
    """Slabs come in every width, so one narrow drawing serves for all of the same height."""
    narrow = min(size[0], 2 * max(radius_px, edge_px) + 4), size[1]
    return _widened(_narrow_slab(narrow, fill, radius_px, edge, edge_px, foot), size[0])


@lru_cache(maxsize=24)
def glow(size: Size, colour: Colour, radius_px: int, spread_px: int) -> pygame.Surface:
    """The light or shadow round a slab of this size. It is `spread_px` larger on every side."""
    narrow = min(size[0], 2 * (radius_px + spread_px)), size[1]
    return _widened(_coloured(_narrow_glow(narrow, radius_px, spread_px), colour), size[0] + 2 * spread_px)


def _widened(image: pygame.Surface, width: int) -> pygame.Surface:
    """Widens an image by repeating its middle column."""
    if width == image.width:
        return image
    half, high = image.width // 2, image.height
    wide = pygame.transform.scale(image.subsurface(half, 0, 1, high), (width, high))
    for left, part in (
        (0, (0, 0, half, high)),
        (width - image.width + half, (half, 0, image.width - half, high)),
    ):
        wide.fill(CLEAR, (left, 0, part[2], high))
        wide.blit(image, (left, 0), part, pygame.BLEND_RGBA_MAX)
    return wide


@lru_cache(maxsize=128)
def _narrow_slab(
    size: Size, fill: Colour, radius_px: int, edge: Colour, edge_px: int, foot: Colour | None
) -> pygame.Surface:
    """Smooth corners are slow to draw, so slabs of one shape share them, and differ only in colour."""
    picture = _coloured(_corners(size, radius_px, 0), fill, foot)
    if edge_px:
        picture.blit(_coloured(_corners(size, radius_px, edge_px), edge))
    return picture


@lru_cache(maxsize=96)
def _corners(size: Size, radius_px: int, edge_px: int) -> pygame.Surface:
    """A white slab, or only its edge. A quarter of it is drawn, and then mirrored."""
    (wide, high), inset = size, edge_px / 2
    paint = f'fill="none" stroke="#FFF" stroke-width="{edge_px}"' if edge_px else 'fill="#FFF"'
    radius = max(min(radius_px, min(size) / 2) - inset, 0)
    outline = (
        f'<rect x="{inset}" y="{inset}" width="{wide - edge_px}" height="{high - edge_px}" rx="{radius}"'
    )
    quarter = as_bgra(svg(((wide + 1) // 2, (high + 1) // 2), f"{outline} {paint}/>"))
    whole = pygame.Surface(size, pygame.SRCALPHA)
    for right, down in product((False, True), repeat=2):
        corner = right * (wide // 2), down * (high // 2)
        whole.blit(pygame.transform.flip(quarter, right, down), corner, special_flags=pygame.BLEND_RGBA_MAX)
    return whole


def _coloured(white: pygame.Surface, colour: Colour, foot: Colour | None = None) -> pygame.Surface:
    if foot:
        ends = pygame.Surface((1, 2), pygame.SRCALPHA)
        ends.set_at((0, 0), colour)
        ends.set_at((0, 1), foot)
        picture = pygame.transform.scale(pygame.transform.smoothscale(ends, (1, white.height)), white.size)
    else:
        picture = pygame.Surface(white.size, pygame.SRCALPHA)
        picture.fill(colour)
    picture.blit(white, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=24)
def _narrow_glow(size: Size, radius_px: int, spread_px: int) -> pygame.Surface:
    spread = max(2, spread_px // _SOFT_PX)
    shrink = spread / spread_px
    small = (round(size[0] * shrink), round(size[1] * shrink))
    source = pygame.Surface((small[0] + 2 * spread, small[1] + 2 * spread), pygame.SRCALPHA)
    source.fill("#FFFFFF00")
    pygame.draw.rect(source, "#FFFFFF", ((spread, spread), small), border_radius=round(radius_px * shrink))
    blurred = pygame.transform.gaussian_blur(source, max(1, spread // 2))
    return pygame.transform.smoothscale(blurred, (size[0] + 2 * spread_px, size[1] + 2 * spread_px))


def veil(size: Size) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill("#05070AB4")
    return picture

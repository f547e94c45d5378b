"""Loads and scales the art that `draw_art.py` has drawn ahead of time."""

from functools import cache
from pathlib import Path

import pygame

from assets.palette import Colour

DRAWN = Path(__file__).parent / "art" / "drawn"

Size = tuple[int, int]

_GLOOM = ("floor", "room", "spotlight")
"""These are large and dark, and nothing shows through them that matters."""
_SCENERY = ("cloth", "grain", "rail", *_GLOOM)


def as_bgra(image: pygame.Surface) -> pygame.Surface:
    """The image in the window's order of colours. A PNG's or an SVG's own order blits fifty times slower."""
    return pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "BGRA")


@cache
def _loaded(name: str) -> pygame.Surface:
    return pygame.image.load(DRAWN / f"{name}.png")


@cache
def original(name: str) -> pygame.Surface:
    return as_bgra(_loaded(name))


def load_small_pictures() -> None:
    """Loads ahead of need all that a frame may call for. The scenery is never made in one."""
    for file in DRAWN.glob("*.png"):
        if not file.stem.startswith(_SCENERY):
            _loaded(file.stem)


def scaled(name: str, size: Size) -> pygame.Surface:
    """A new surface, which the caller may draw on."""
    # Reordering colours holds up every thread, so it is done at whichever size is the smaller.
    if all(size) and size[0] < _loaded(name).width:
        picture = as_bgra(pygame.transform.smoothscale(_loaded(name), size))
    else:
        picture = pygame.transform.smoothscale(original(name), size)
    if name.startswith(_GLOOM):
        return picture
    # Scaling rounds down, which would let the felt show through a card, so a fiftieth is added back.
    lost = pygame.Surface(size, pygame.SRCALPHA)
    lost.fill((0, 0, 0, 5))
    lost.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(lost, special_flags=pygame.BLEND_RGBA_ADD)
    return picture


def tinted(name: str, size: Size, colour: Colour) -> pygame.Surface:
    """A black drawing, in another colour."""
    picture = scaled(name, size)
    picture.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return picture

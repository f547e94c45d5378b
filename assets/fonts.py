"""Finds a font for each cluster: Roboto if it can, else one of the system's, which are listed only then."""

import string
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import font_roboto
import pygame
import pygame.freetype

from assets import vector_emoji
from assets.scripts import is_emoji

Weight = Literal["regular", "medium", "bold", "black"]

_TRIAL_PX = 32
_MOST_READY = 32
_EMOJI_FAMILIES = ("notocoloremoji", "applecoloremoji", "segoeuiemoji", "twemoji", "notoemoji")
_BROAD_FAMILIES = (
    # Linux
    *("notosans", "notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback", "dejavusans"),
    *("notosanssymbols", "notosanssymbols2", "notosansmath", "freesans", "freeserif"),
    # Windows
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "ebrima"),
    *("segoeuisymbol", "gadugi"),
    # macOS
    *("pingfang", "pingfangsc", "hiraginosansgb", "applesdgothicneo", "geezapro", "thonburi"),
    *("arialunicode", "arialunicodems", "applesymbols", "arial"),
)


class Face(NamedTuple):
    path: str
    scalable: bool = True
    """Colour emoji come at one size, and are scaled after drawing."""
    vector_family: str = ""
    """The family's name, if SDL draws the font blank and `vector_emoji` has to draw it."""


_ready: dict[tuple[Face, int], pygame.Font] = {}


def roboto(weight: Weight) -> Face:
    # The package's own list of files is empty in a folder with brackets in its name.
    return Face(f"{font_roboto.font_directory}/Roboto-{weight.title()}.ttf")


@lru_cache(maxsize=4096)
def face_for(cluster: str, weight: Weight) -> Face | None:
    """The font that draws a cluster, or None if this computer has none."""
    # Probing draws the glyph, which is slow.
    if cluster.isascii() and cluster.isprintable():
        return roboto(weight)
    # Every weight of Roboto has the same glyphs.
    if weight != "medium" and face_for(cluster, "medium") == roboto("medium"):
        return roboto(weight)
    needed = "".join(filter(_has_a_shape, cluster))
    for path in _candidates(cluster, weight):
        probe = _probe(path)
        if not (probe and all(probe.get_metrics(needed))):
            continue
        is_picture = is_emoji(cluster) or unicodedata.category(cluster[0]) == "So"
        for face in (Face(path, probe.scalable), Face(path, vector_family=probe.name)):
            if not is_picture or _leaves_a_mark(face, cluster):
                return face
    return None


def font(face: Face, size_px: int) -> pygame.Font:
    """It is good until the next call, since opening a font afresh for each size takes 2 ms."""
    if ready := _ready.get((face, size_px)):
        return ready
    if not face.scalable:
        return _opened(face, size_px)
    chosen = _opened(face, _TRIAL_PX)
    if chosen.point_size != size_px:
        chosen.point_size = size_px
    return chosen


def keep_ready(weight: Weight, size_px: int) -> None:
    """Gives this size a font of its own. One that is resized must draw each of its glyphs again."""
    _start()
    ready = _ready[roboto(weight), size_px] = pygame.Font(roboto(weight).path, size_px)
    ready.render(string.ascii_letters + string.digits, True, "white")
    if len(_ready) > _MOST_READY:
        del _ready[next(iter(_ready))]


@lru_cache(maxsize=64)
def _opened(face: Face, size_px: int) -> pygame.Font:
    _start()
    return pygame.Font(face.path, size_px)


def _leaves_a_mark(face: Face, cluster: str) -> bool:
    try:
        if face.vector_family:
            line = 2 * _TRIAL_PX, 2 * _TRIAL_PX
            picture = vector_emoji.render(cluster, face.path, face.vector_family, _TRIAL_PX, line, _TRIAL_PX)
        else:
            picture = font(face, _TRIAL_PX).render(cluster, True, "white")
    except (pygame.error, ValueError):
        return False
    return picture.get_bounding_rect().width > 0


def _has_a_shape(character: str) -> bool:
    return unicodedata.category(character) != "Cf" and _first_word(character) != "VARIATION"


def _first_word(character: str) -> str:
    """A letter's Unicode name begins with its script, after which the system's fonts are named."""
    return unicodedata.name(character, "UNNAMED").split()[0]


def _candidates(cluster: str, weight: Weight) -> Iterator[str]:
    bold = weight in ("bold", "black")
    if is_emoji(cluster):
        yield from _installed(_EMOJI_FAMILIES, bold=False)
    yield roboto(weight).path
    script = _first_word(cluster[0]).lower()
    yield from _installed((f"notosans{script}", f"{script}sangammn", *_BROAD_FAMILIES), bold=bold)
    yield from _installed(_EMOJI_FAMILIES, bold=False)


def _installed(families: tuple[str, ...], *, bold: bool) -> Iterator[str]:
    present = _system_families()
    for family in families:
        if family in present and (path := pygame.font.match_font(family, bold=bold)):
            yield path


@cache
def _system_families() -> frozenset[str]:
    # Without fontconfig pygame warns, and finds nothing; names then fall back to "Seat 4".
    with warnings.catch_warnings(action="ignore"):
        return frozenset(pygame.font.get_fonts())


@lru_cache(maxsize=48)
def _probe(path: str) -> pygame.freetype.Font | None:
    """Only pygame.freetype tells a missing glyph from a real one."""
    _start()
    try:
        probe = pygame.freetype.Font(path)
        probe.size = 16 if probe.scalable else probe.get_sizes()[0][0]
        probe.get_metrics("a")
    except (OSError, IndexError, pygame.error):
        return None
    return probe


@cache
def _start() -> None:
    pygame.font.init()
    pygame.freetype.init()
    # An open font does not outlive pygame.quit().
    for opened in (_start, _opened, _probe):
        pygame.register_quit(opened.cache_clear)
    pygame.register_quit(_ready.clear)

"""Measures and draws text in any script. No string makes it raise, and a huge one is cut short."""

from bisect import bisect_right
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import pygame

from assets import palette, vector_emoji
from assets.fonts import Face, Weight, face_for, font, roboto
from assets.palette import Colour
from assets.scripts import clusters, script_code, spans
from assets.short_names import ELLIPSIS, short_names

Align = Literal["left", "centre", "right"]
Names = frozenset[str]
"""The names that a text may hold. A cut that falls within one leaves it different from the others."""

NOBODY: Names = frozenset()

_LONGEST_TEXT = 400
_WIDEST_PX = 4096
_NO_GLYPH = "?"
_LINE_HEIGHT = 1.3
# Where the baseline lies so that capitals and digits sit in the middle of their line.
_BASELINE = 1.005
_EMOJI_HEIGHT = 1.1


class Style(NamedTuple):
    size_px: int
    colour: Colour = palette.TEXT
    weight: Weight = "medium"

    @property
    def line_px(self) -> int:
        """The height of everything that `render` returns in this style."""
        return round(self.size_px * _LINE_HEIGHT)


def render(text: str, style: Style, max_width_px: int = _WIDEST_PX) -> pygame.Surface:
    """One line, cut with an ellipsis if it is too wide."""
    return _render(fit(text, style, max_width_px), style)


def draw(
    surface: pygame.Surface, text: str, style: Style, box: pygame.Rect, align: Align = "centre"
) -> pygame.Rect:
    """Draws one line half-way down `box`, cut to its width, and returns where it went."""
    line = render(text, style, box.width)
    place = line.get_rect(center=box.center)
    if align == "left":
        place.left = box.left
    elif align == "right":
        place.right = box.right
    surface.blit(line, place)
    return place


def width(text: str, style: Style) -> int:
    return _width(text[:_LONGEST_TEXT], style.size_px, style.weight)


def fit(text: str, style: Style, max_width_px: int, names: Names = NOBODY) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    text = text[:_LONGEST_TEXT]
    cut = _fit(text, style, max_width_px)
    return _fit_name(text, cut, style, max_width_px, names) if names and cut != text else cut


def shrink(text: str, style: Style, max_width_px: int, least_px: int) -> Style:
    """The style, made smaller until the text fits, but not below `least_px`."""
    while style.size_px > least_px and (needed := width(text, style)) > max_width_px:
        style = style._replace(size_px=max(least_px, style.size_px * max_width_px // needed))
    return style


def wrap(
    text: str, style: Style, max_width_px: int, max_lines: int = 20, names: Names = NOBODY
) -> tuple[str, ...]:
    """Lines that fit, broken at spaces where there are any. The last takes the ellipsis."""
    return _wrap(text[:_LONGEST_TEXT], style, max_width_px, max_lines, names)


def readable(name: str, fallback: str) -> str:
    """The name, unless this computer has no font for its letters, or for any of it."""
    visible = [cluster for cluster in clusters(name[:_LONGEST_TEXT]) if cluster[0] != " "]
    letters = [cluster for cluster in visible if cluster[0].isalnum()] or visible
    return name if letters and all(face_for(cluster, "medium") for cluster in letters) else fallback


def with_readable_names(sentence: str, fallbacks: Mapping[str, str]) -> str:
    """A sentence from the host, with each name that cannot be drawn swapped for its fallback."""
    sentence = sentence[:_LONGEST_TEXT]
    for name in sorted(filter(None, fallbacks), key=len, reverse=True):
        if name in sentence:
            sentence = sentence.replace(name, readable(name, fallbacks[name]))[:_LONGEST_TEXT]
    return sentence


def initial(name: str) -> str:
    """What goes on an avatar."""
    return "".join(clusters(name[:_LONGEST_TEXT].strip().title())[:1])


class _Run(NamedTuple):
    """Text that one font draws in one direction."""

    text: str
    face: Face
    script: str
    right_to_left: bool

    def set_in(self, size_px: int) -> pygame.Font:
        chosen = font(self.face, max(size_px, 1))
        chosen.set_script(self.script)
        chosen.set_direction(pygame.DIRECTION_RTL if self.right_to_left else pygame.DIRECTION_LTR)
        return chosen

    def width(self, size_px: int) -> int:
        wide, high = self.set_in(size_px).size(self.text)
        return wide if self.face.scalable else round(wide * size_px * _EMOJI_HEIGHT / high)


@lru_cache(maxsize=1024)
def _runs(text: str, weight: Weight) -> list[_Run]:
    """The text's runs, from left to right."""

    def setting(cluster: str) -> tuple[Face, str]:
        return face_for(cluster, weight) or roboto(weight), script_code(cluster[0])

    drawable = [cluster if face_for(cluster, weight) else _NO_GLYPH for cluster in clusters(text)]
    line: list[_Run] = []
    for span in spans(drawable):
        runs = [
            _Run("".join(group), face, script, span.right_to_left)
            for (face, script), group in groupby(span.clusters, key=setting)
        ]
        line += reversed(runs) if span.right_to_left else runs
    return line


@lru_cache(maxsize=4096)
def _width(text: str, size_px: int, weight: Weight) -> int:
    return sum(run.width(size_px) for run in _runs(text, weight))


def _clusters_that_fit(line: list[str], style: Style, max_width_px: int, ending: str = "") -> int:
    return bisect_right(
        range(1, len(line) + 1), max_width_px, key=lambda count: width("".join(line[:count]) + ending, style)
    )


@lru_cache(maxsize=1024)
def _fit(text: str, style: Style, max_width_px: int) -> str:
    if width(text, style) <= max_width_px:
        return text
    line = clusters(text)
    cut = "".join(line[: _clusters_that_fit(line, style, max_width_px, ELLIPSIS)]).rstrip() + ELLIPSIS
    return cut if width(cut, style) <= max_width_px else ""


@lru_cache(maxsize=1024)
def _fit_name(text: str, cut: str, style: Style, max_width_px: int, names: Names) -> str:
    """The cut, unless it falls within a name and leaves that looking like another."""
    end = len(cut) - len(ELLIPSIS)
    broken = [
        (start, -len(name), name)
        for name in names
        if name and 0 <= (start := text.find(name, max(0, end - len(name) + 1))) < end
    ]
    if not broken:
        return cut
    start, _, name = min(broken)
    alike = frozenset(other[:_LONGEST_TEXT] for other in names if other[:1] == name[:1])
    short = _short_names(alike, style, max_width_px - width(text[:start], style)).get(name)
    return text[:start] + short if short and width(text[:start] + short, style) <= max_width_px else cut


@lru_cache(maxsize=64)
def _short_names(names: Names, style: Style, max_width_px: int) -> dict[str, str]:
    return short_names(names, lambda text: width(text, style) <= max_width_px)


@lru_cache(maxsize=256)
def _wrap(text: str, style: Style, max_width_px: int, max_lines: int, names: Names) -> tuple[str, ...]:
    lines: list[str] = []
    rest = "".join(clusters(text)).strip()
    while rest and len(lines) < max_lines - 1 and width(rest, style) > max_width_px:
        line = clusters(rest)
        count = max(1, _clusters_that_fit(line, style, max_width_px))
        count = next(
            (index for index in range(min(count, len(line) - 1), 0, -1) if line[index] == " "), count
        )
        lines.append("".join(line[:count]).rstrip())
        rest = "".join(line[count:]).lstrip()
    # A name that began on an earlier line is told apart by what is left of it.
    above = text[: text.rfind(rest)] if lines and rest else ""
    names |= {name.removeprefix(above) for name in names if above and name.startswith(above)}
    return tuple(fit(line, style, max_width_px, names) for line in [*lines, rest] if line)


@lru_cache(maxsize=512)
def _render(text: str, style: Style) -> pygame.Surface:
    line = pygame.Surface((width(text, style), style.line_px), pygame.SRCALPHA)
    left = 0
    for run in _runs(text, style.weight):
        if wide := run.width(style.size_px):
            picture, top = _drawn(run, style, wide)
            line.blit(picture, (left, top))
            left += wide
    return line


def _drawn(run: _Run, style: Style, wide: int) -> tuple[pygame.Surface, int]:
    """The run's picture, and how far down its line that goes."""
    face, baseline = run.face, round(style.size_px * _BASELINE)
    if face.vector_family:
        line = wide, style.line_px
        return vector_emoji.render(run.text, face.path, face.vector_family, style.size_px, line, baseline), 0
    chosen = run.set_in(style.size_px)
    picture = chosen.render(run.text, True, style.colour)
    if not face.scalable:
        picture = pygame.transform.smoothscale(picture, (wide, round(style.size_px * _EMOJI_HEIGHT)))
        return picture, (style.line_px - picture.height) // 2
    # SDL grows the picture upwards for a mark that rises above the font's ascent.
    tallest = max((box[3] for box in chosen.metrics(run.text) if box), default=0)
    top = baseline - max(chosen.get_ascent(), tallest)
    # Arabic dots hang lower than any Latin tail, and a letter without them is another letter.
    return picture, min(top, style.line_px - picture.get_bounding_rect().bottom)

"""Paints pieces at the window's own resolution, and only where they differ from the last frame."""

import time
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from assets import cards, chips, faces, pictures, shapes, text
from assets.pictures import Size, as_bgra
from table_display.screen.painting import art
from table_display.screen.painting.backdrops import Backdrops, Table
from table_display.screen.picture.pieces import (
    Art,
    CardBack,
    CardFace,
    Chip,
    Felt,
    Icon,
    Layer,
    Piece,
    Pile,
    Plot,
    Portrait,
    QrCode,
    Ring,
    Shape,
    Slab,
    Tail,
    Veil,
    Words,
)
from table_display.screen.picture.stage import WIDTH, Stage

_GLOW_SPREAD = 30
_MOST_IMAGES = 600
_DIMMED = 0.45
_OPENING_SECONDS = 0.0015


class _Stamp(NamedTuple):
    image: pygame.Surface
    rect: pygame.Rect


class Painter:
    """A painter serves one size of window."""

    def __init__(self, stage: Stage, *, live: bool = False) -> None:
        """A live painter holds up no frame for what is slow to draw, but is `unfinished` without it."""
        self.unfinished = False
        self._live = self._is_opening = live
        self._stage = stage
        self._scale = stage.scale
        self._window = pygame.Rect((0, 0), stage.window_px)
        self._left = (self._window.width - WIDTH * stage.scale) / 2
        self._top = (self._window.height - stage.height * stage.scale) / 2
        self._images = lru_cache(_MOST_IMAGES)(self._draw)
        self._backdrops = Backdrops(stage.window_px)
        self._backdrop: pygame.Surface | None = None
        self._painted: dict[Piece, list[_Stamp]] = {}

    def paint(
        self, surface: pygame.Surface, pieces: list[Piece], *, afresh: bool = False
    ) -> list[pygame.Rect]:
        """Brings the surface from the last frame to this one, and returns the areas that it painted."""
        wanted = len(pieces)
        if self._is_opening:
            pieces = self._ready_in_time(pieces)
            self._is_opening = not wanted or len(pieces) < wanted
        backdrop = self._backdrop_for(pieces)
        self.unfinished |= len(pieces) < wanted
        afresh |= backdrop is not self._backdrop
        self._backdrop = backdrop
        before = self._painted
        self._painted = {
            piece: before.get(piece) or list(self._stamps(piece)) for piece in pieces if piece.alpha > 0
        }
        gone = [stamp for piece in before.keys() - self._painted.keys() for stamp in before[piece]]
        come = [stamp for piece in self._painted.keys() - before.keys() for stamp in self._painted[piece]]
        damage = [self._window] if afresh else _merged([stamp.rect for stamp in gone + come])

        stamps = [stamp for each in self._painted.values() for stamp in each]
        rects = [stamp.rect for stamp in stamps]
        for area in damage:
            surface.set_clip(area)
            surface.blit(backdrop)
            surface.blits([stamps[index] for index in area.collidelistall(rects)], doreturn=False)
        surface.set_clip(None)
        return damage

    def prepare(self, piece: Piece) -> None:
        """Draws a piece's shapes ahead of need."""
        list(self._stamps(piece))
        if table := self._table(piece):
            self._backdrops.with_table(table)

    def close(self) -> None:
        self._backdrops.abandon()

    def _ready_in_time(self, pieces: list[Piece]) -> list[Piece]:
        """All of a window's first picture is new, so it comes in over a few frames, the QR code first."""
        deadline = time.perf_counter() + _OPENING_SECONDS
        ready, drawn = set(self._painted), self._images.cache_info().misses
        for piece in sorted(
            pieces, key=lambda piece: not any(isinstance(s, QrCode) for s, _ in piece.block.parts)
        ):
            if piece not in ready:
                self.prepare(piece)
                ready.add(piece)
                # A piece that is moving is new in every frame, and must not use up the time of the rest.
                if time.perf_counter() > deadline and self._images.cache_info().misses > drawn:
                    break
        return [piece for piece in pieces if piece in ready]

    def _backdrop_for(self, pieces: list[Piece]) -> pygame.Surface:
        """The table is part of the backdrop, and is the lowest piece of any picture that has it."""
        table = self._table(pieces[0]) if pieces else None
        drawing = self._backdrops.with_table(table) if table else None
        self.unfinished = self._live and drawing is not None and not drawing.done()
        if self.unfinished:
            return self._backdrop or self._backdrops.room
        return drawing.result() if drawing else self._backdrops.room

    def _table(self, piece: Piece) -> Table | None:
        if piece.layer is not Layer.BACKDROP or not isinstance(felt := piece.block.parts[0].shape, Felt):
            return None
        x, y, wide, high = (units * self._scale for units in piece.box)
        return Table(felt, (round(self._left + x), round(self._top + y), round(wide), round(high)))

    def _stamps(self, piece: Piece) -> Iterator[_Stamp]:
        block, box = piece.block, piece.box
        if not (block.width and block.height):
            return
        across, down = box.width / block.width, box.height / block.height
        for part in block.parts:
            x, y = part.box.centre
            x = self._left + (box.x + x * across) * self._scale
            y = self._top + (box.y + y * down) * self._scale
            for image in self._images(part.shape, (self._px(part.box.width), self._px(part.box.height))):
                size = round(image.width * across), round(image.height * down)
                rect = pygame.Rect((round(x - size[0] / 2), round(y - size[1] / 2)), size)
                if min(size) > 0:
                    yield _Stamp(_adjusted(image, size, piece), rect)

    def _draw(self, shape: Shape, size: Size) -> list[pygame.Surface]:
        """A shape's images, lowest first, each to be centred on the shape's box."""
        match shape:
            case Words():
                style = self._stage.style(shape.size, shape.colour, shape.weight)
                if shape.spacing:
                    letters = [text.render(letter, style) for letter in shape.text]
                    return [art.spaced(letters, shape.spacing * self._scale)]
                return [text.render(shape.text, style)]
            case Slab():
                radius_px = self._px(shape.radius) if shape.radius else (min(size) + 1) // 2
                edge_px = shape.edge_width and self._px(shape.edge_width)
                glow = [art.glow(size, shape.glow, radius_px, self._px(_GLOW_SPREAD))] if shape.glow else []
                return [*glow, art.slab(size, shape.fill, radius_px, shape.edge, edge_px, shape.foot)]
            case CardFace():
                return [
                    art.card(cards.face(shape.card, size[0], shape.four_colour, shape.fanned), shape.tilt)
                ]
            case CardBack():
                return [art.card(cards.back(shape.deck, size[0]), shape.tilt)]
            case Pile():
                chip_px = max(1, round(size[0] / chips.pile_size(shape.count)[0]))
                return [chips.pile(shape.count, chip_px, shape.first_colour)]
            case Art():
                return [pictures.scaled(shape.name, size)]
            case Portrait():
                face = faces.round_face(shape.png, size[0], shape.ground)
                return [art.dimmed(face, _DIMMED) if shape.dimmed else face]
            case Ring():
                return [as_bgra(shapes.ring(size[0], self._px(shape.width), shape.share, shape.colour))]
            case Tail():
                return [art.tail(shape, size)]
            case Chip():
                return [as_bgra(shapes.chip(size[0], shape.colour))]
            case Icon():
                return [as_bgra(art.icon(shape.name, size[0], shape.colour))]
            case QrCode():
                return [art.qr_code(shape.url, size[0])]
            case Plot():
                return [as_bgra(art.plot(shape.traces, size, self._scale))]
            case Felt():
                return []
            case Veil():
                return [art.veil((self._window.width + 2, self._window.height + 2))]

    def _px(self, units: float) -> int:
        return max(1, round(units * self._scale))


def _adjusted(image: pygame.Surface, size: tuple[int, int], piece: Piece) -> pygame.Surface:
    if size != image.size:
        image = pygame.transform.smoothscale(image, size)
    if piece.alpha < 1 or piece.light < 1:
        image = art.dimmed(image, piece.light, piece.alpha)
    return image


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Covers the same ground. Two that overlap become one if that is less to paint than both."""
    merged: list[pygame.Rect] = []
    for rect in rects:
        for index in reversed(rect.collidelistall(merged)):
            if _area(union := rect.union(merged[index])) <= _area(rect) + _area(merged[index]):
                rect = union
                del merged[index]
        merged.append(rect)
    return merged


def _area(rect: pygame.Rect) -> int:
    return rect.width * rect.height

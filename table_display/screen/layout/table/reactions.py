"""Reactions, as speech bubbles by the face of whoever sent them."""

from collections.abc import Iterator
from functools import lru_cache

from assets import palette
from protocol.client.reactions import REACTION_LABELS
from protocol.replies import Reacted
from protocol.requests import Reaction
from table_display.screen.layout.parts.people import Person
from table_display.screen.picture import props
from table_display.screen.picture.blocks import END, START, column, padded, place, row
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Block, CardFace, Layer, Picture, Piece, QrCode, Slab, Words
from table_display.screen.picture.stage import LEAST_TEXT, WIDTH, Stage

_TAIL_X = 30
_EDGE = 12


def bubbles(stage: Stage, reactions: tuple[Reacted, ...], picture: Picture) -> Picture:
    """Each goes where it hides least. One that would hide a face-up card is not shown."""
    parts = [
        (shape, box.moved(piece.box.x, piece.box.y))
        for piece in (picture.values() if reactions else ())
        for shape, box in piece.block.parts
    ]
    cards = [box for shape, box in parts if isinstance(shape, CardFace | QrCode)]
    words = [box for shape, box in parts if isinstance(shape, Words)]
    found: Picture = {}
    for reacted in reactions:
        plate = picture.get(f"seat.{reacted.seat}")
        offers = [*(_by_the_face(stage, reacted, plate) if plate else ()), *_from_the_side(stage, reacted)]
        barred = [*cards, *(piece.box for piece in found.values())]
        if free := [piece for piece in offers if not any(map(piece.box.overlaps, barred))]:
            found[f"reaction.{reacted.name}"] = min(
                free, key=lambda piece: any(map(piece.box.overlaps, words))
            )
    return found


def _by_the_face(stage: Stage, reacted: Reacted, plate: Piece) -> Iterator[Piece]:
    # A plate's largest square is the rim of its face.
    squares = (box for _, box in plate.block.parts if abs(box.width - box.height) < 1)
    face = max(squares, key=lambda box: box.width).moved(plate.box.x, plate.box.y)
    for upwards, rightwards in ((False, True), (False, False), (True, True), (True, False)):
        block = _bubble(stage, reacted.reaction, rightwards, upwards)
        x = face.centre[0] - (block.width - _TAIL_X if rightwards else _TAIL_X)
        y = face.bottom - 14 if upwards else face.y + 14 - block.height
        if x >= _EDGE and x + block.width <= WIDTH - _EDGE:
            yield Piece(block, Box(x, y, block.width, block.height), Layer.AIR)


def _from_the_side(stage: Stage, reacted: Reacted) -> Iterator[Piece]:
    """For someone who has no plate, or no room beside it, the bubble says who they are."""
    saying = column(
        stage.words(stage.called(reacted.name), LEAST_TEXT, palette.INK, within=190),
        stage.words(REACTION_LABELS[reacted.reaction], 36, palette.INK, "black"),
        gap=2,
        align=START,
    )
    words = row(Person(reacted.name, reacted.face).portrait(stage, 66), saying, gap=12)
    # A tail would point at somebody else.
    block = padded(words, Slab(palette.TEXT, glow=palette.SHADOW), 20, 10)
    for y in (170, stage.height - 236, 300, stage.height / 2 - 30, stage.height - 366):
        yield place(block, 3 * _EDGE, y, START, START, Layer.AIR)
        yield place(block, WIDTH - 3 * _EDGE, y, END, START, Layer.AIR)


@lru_cache(maxsize=24)
def _bubble(stage: Stage, reaction: Reaction, rightwards: bool, upwards: bool) -> Block:
    words = stage.words(REACTION_LABELS[reaction], 36, palette.INK, "black")
    return props.bubble(words, rightwards=rightwards, upwards=upwards)

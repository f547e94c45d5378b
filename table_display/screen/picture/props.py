"""What many screens are furnished with: the table, plates, piles of chips and speech bubbles."""

from assets import chips, palette
from assets.palette import Colour
from table_display.screen.picture.blocks import figure, framed, padded, place
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Block, Felt, Layer, Part, Piece, Pile, Slab, Tail

TABLE_SIZE = (1680, 670)
"""The outer edge of the rail, on a 16:9 screen."""

_TAIL = 26
_PLAIN_FELT = Felt()


def felt_piece(rail: Box, felt: Felt = _PLAIN_FELT) -> Piece:
    return place(figure(felt, rail.width, rail.height), *rail.centre, layer=Layer.BACKDROP)


def plate_slab(radius: int | None = 22, accent: Colour | None = None) -> Slab:
    """A dark plate, lit from above, with a shadow. An accent gives it a coloured edge."""
    top, foot = palette.PLATE
    return Slab(top, accent or palette.PLATE_EDGE, 4 if accent else 2, radius, palette.SHADOW, foot)


def gold_slab(radius: int | None = 22) -> Slab:
    """A glowing plate, for words in INK."""
    top, foot = palette.GOLD_PLATE
    return Slab(top, radius=radius, glow=palette.GOLD + "A0", foot=foot)


def rimmed(face: Block, colour: Colour = palette.PANEL, width: float = 7) -> Block:
    """A round face in a rim, with a shadow."""
    return framed(face, Slab(colour, glow=palette.SHADOW), face.width + 2 * width, face.height + 2 * width)


def chip_pile(count: int, chip_width: float = 42, first_colour: int = 0) -> Block:
    """From one chip to `chips.MOST_CHIPS`, in up to five columns."""
    wide, high = chips.pile_size(count)
    return figure(Pile(count, first_colour), wide * chip_width, high * chip_width)


def bubble(words: Block, *, rightwards: bool = False, upwards: bool = False) -> Block:
    """A speech bubble, for words in INK. Its tail is at the bottom left unless it is flipped."""
    body = padded(words, Slab(palette.TEXT, glow=palette.SHADOW), 30, 15)
    down = _TAIL - 4 if upwards else 0
    slab, *rest = (part._replace(box=part.box.moved(0, down)) for part in body.parts)
    x = body.width - 30 - _TAIL * 1.4 if rightwards else 30
    tail = Part(
        Tail(palette.TEXT, rightwards, upwards), Box(x, 0 if upwards else body.height - 4, _TAIL * 1.4, _TAIL)
    )
    return Block(body.width, body.height + _TAIL - 4, (slab, tail, *rest))

"""Shapes, the blocks that hold them, and the pieces that place a block on the screen."""

from enum import IntEnum
from typing import Literal, NamedTuple

from msgspec import Struct

from assets.cards import Deck
from assets.fonts import Weight
from assets.palette import Colour
from assets.scenery import Cloth
from assets.shapes import CLEAR
from table_display.screen.picture.box import Box

IconName = Literal["bot", "offline", "away", "standing", "die"]
Mark = Literal["disc", "square", "triangle", "diamond", "cross"]
Point = tuple[float, float]


class Value(Struct, frozen=True, cache_hash=True):
    """The painter compares every piece in every frame, so each works out its hash only once."""


class Words(Value, frozen=True):
    """One line that is known to fit. Its box is as high as its size."""

    text: str
    size: int
    colour: Colour
    weight: Weight
    spacing: int = 0
    """Extra room between letters."""


class Slab(Value, frozen=True):
    """A rounded box. With no radius its ends are round. A glow or shadow spills outside it."""

    fill: Colour = CLEAR
    edge: Colour = CLEAR
    edge_width: int = 0
    radius: int | None = None
    glow: Colour | None = None
    foot: Colour | None = None
    """The colour that the fill shades down to."""


class CardFace(Value, frozen=True):
    card: str
    four_colour: bool
    tilt: float = 0
    """Degrees clockwise."""
    fanned: bool = False
    """The next card covers its right side."""


class CardBack(Value, frozen=True):
    deck: Deck
    tilt: float = 0


class Pile(Value, frozen=True):
    """Chips lying on the table."""

    count: int
    first_colour: int = 0


class Art(Value, frozen=True):
    """One of the pictures in `assets/art`, stretched to its box."""

    name: str


class Portrait(Value, frozen=True):
    """A face, cut round."""

    png: bytes
    ground: Colour
    dimmed: bool = False


class Ring(Value, frozen=True):
    """`share` of a ring, clockwise from the top."""

    share: float
    colour: Colour
    width: int


class Tail(Value, frozen=True):
    """The point of a speech bubble, which is at the bottom left unless it is flipped."""

    colour: Colour
    rightwards: bool = False
    upwards: bool = False


class Chip(Value, frozen=True):
    colour: Colour


class Icon(Value, frozen=True):
    name: IconName
    colour: Colour


class QrCode(Value, frozen=True):
    url: str


class Trace(NamedTuple):
    """One line of a chart, placed from the top left corner of its plot."""

    colour: Colour
    mark: Mark
    dashed: bool
    """A dashed line's marks are hollow."""
    runs: tuple[tuple[Point, ...], ...]
    marked: tuple[Point, ...]


class Plot(Value, frozen=True):
    traces: tuple[Trace, ...]


class Felt(Value, frozen=True):
    """The table, rail and all."""

    cloth: Cloth = "green"
    spotlit: bool = False


class Veil(Value, frozen=True):
    """Dims the whole window, from its middle."""


_Equipment = CardFace | CardBack | Chip | Pile | Art | Felt
Shape = _Equipment | Words | Slab | Portrait | Ring | Tail | Icon | QrCode | Plot | Veil


class Part(NamedTuple):
    shape: Shape
    box: Box


class Block(Value, frozen=True):
    """Shapes that move as one, lowest first, placed from the block's top left corner."""

    width: float
    height: float
    parts: tuple[Part, ...] = ()


class Layer(IntEnum):
    BACKDROP = 0
    """The backdrop never moves, and is painted once."""
    FELT = 1
    CARDS = 2
    SEATS = 3
    LABELS = 4
    AIR = 5
    PANEL = 6
    """Panels, and all above them, appear at once and are not animated."""
    NOTICE = 7


class Piece(Value, frozen=True):
    block: Block
    box: Box
    """The block is stretched if its box is another size, as when a card turns over."""
    layer: Layer = Layer.SEATS
    alpha: float = 1
    light: float = 1
    """Below 1 the piece is in shadow, but still hides what is under it."""

    def to(self, box: Box) -> "Piece":
        return Piece(self.block, box, self.layer, self.alpha, self.light)

    def over(self, box: Box) -> "Piece":
        return self.to(self.box.centred_on(box))

    def faded(self, alpha: float) -> "Piece":
        return Piece(self.block, self.box, self.layer, alpha, self.light)

    def lit(self, light: float) -> "Piece":
        return Piece(self.block, self.box, self.layer, self.alpha, light)

    def on(self, layer: Layer) -> "Piece":
        return Piece(self.block, self.box, layer, self.alpha, self.light)


Picture = dict[str, Piece]
"""A piece keeps its key from view to view ("seat.3", "board.0.4"), which is how animation knows it."""

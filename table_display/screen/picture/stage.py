"""The space that layout works in, and text measured as the window will really draw it."""

from functools import cached_property, lru_cache

from assets import palette, text
from assets.fonts import Weight
from assets.palette import Colour
from protocol.view import CHIPS, Amounts, Line
from table_display.screen.picture.blocks import BASELINE, MIDDLE, NOTHING, card, column, figure, framed, row
from table_display.screen.picture.pieces import Block, CardFace, Portrait, Slab, Value, Words

WIDTH = 1920
CENTRE_X = WIDTH / 2
MARGIN = 60
LEAST_TEXT = 28
"""The smallest text that reads from three metres."""
SMALL_CARD_WIDTH = 48
PAGE_WIDTH, PAGE_HEIGHT = WIDTH - 2 * MARGIN, 870
"""What a page has to itself once a game is over."""

_LEAST_HEIGHT = 1080
_MOST_HEIGHT = 1440


class Stage(Value, frozen=True, dict=True):
    """The stage is always 1920 wide, from 16:9 to 4:3, and is centred in a window of any other shape."""

    window_px: tuple[int, int]
    four_colour: bool = True
    undrawable: tuple[tuple[str, int], ...] = ()
    """The name and seat of each player whose name this computer has no font for."""
    names: text.Names = text.NOBODY
    amounts: Amounts = CHIPS
    faces: frozenset[tuple[str, bytes]] = frozenset()
    """Each face that has arrived: its id, and its PNG."""

    @cached_property
    def scale(self) -> float:
        """Pixels to the unit."""
        return max(min(self.window_px[0] / WIDTH, self.window_px[1] / _LEAST_HEIGHT), 0.05)

    @property
    def height(self) -> float:
        return min(max(self.window_px[1] / self.scale, _LEAST_HEIGHT), _MOST_HEIGHT)

    @property
    def spare_height(self) -> float:
        return self.height - _LEAST_HEIGHT

    def style(self, size: int, colour: Colour = palette.TEXT, weight: Weight = "medium") -> text.Style:
        return text.Style(max(1, round(size * self.scale)), colour, weight)

    def width(self, string: str, size: int, weight: Weight = "medium") -> float:
        return text.width(self._readable(string), self.style(size, weight=weight)) / self.scale

    def words(
        self,
        string: str,
        size: int,
        colour: Colour = palette.TEXT,
        weight: Weight = "medium",
        *,
        within: float = WIDTH,
        least: int = LEAST_TEXT,
    ) -> Block:
        """One line. If it is too wide it shrinks as far as `least`, and then ends in an ellipsis."""
        return _fitted(self, Words(self._readable(string), size, colour, weight), within, least)

    def capitals(self, label: str, size: int, colour: Colour, weight: Weight = "black") -> Block:
        """One of our own short labels, in widely spaced capitals."""
        letters, spacing = label.upper(), size // 8
        width = sum(self.width(letter, size, weight) + spacing for letter in letters) - spacing
        return figure(Words(letters, size, colour, weight, spacing), width, size)

    def paragraph(
        self,
        string: str,
        size: int,
        colour: Colour = palette.TEXT,
        *,
        within: float,
        lines: int,
        align: float = MIDDLE,
        spacing: float = 0.3,
    ) -> Block:
        wrapped = text.wrap(
            self._readable(string), self.style(size), int(within * self.scale), lines, self.names
        )
        return column(*(self.words(line, size, colour) for line in wrapped), gap=size * spacing, align=align)

    def sentence(self, line: Line, size: int, within: float) -> Block:
        while (
            size > LEAST_TEXT and self.width(line.lead, size, "bold") + self.width(line.text, size) > within
        ):
            size -= 2
        lead_room = max(within - self.width(line.text, size), within / 3)
        lead = self.words(line.lead, size, palette.GOLD, "bold", within=lead_room, least=size)
        return row(lead, self.words(line.text, size, within=within - lead.width, least=size), align=BASELINE)

    def called(self, name: str) -> str:
        """What to call someone, who may not be at this table."""
        return self._fallbacks.get(name) or text.readable(name, "A player")

    def card(self, name: str, width: float) -> Block:
        return card(CardFace(name, self.four_colour), width)

    def face(self, face_id: str, name: str, colour: int, size: float, *, dimmed: bool = False) -> Block:
        """A round face, or an initial on the player's colour until the face arrives."""
        ground, ink = palette.avatar(colour), palette.INK
        if png := self._pngs.get(face_id):
            return figure(Portrait(png, ground, dimmed), size)
        if dimmed:
            ground, ink = palette.mix(palette.PANEL, ground, 0.2), palette.mix(palette.PANEL, ground, 0.9)
        # Someone who is called "Seat 4" is told by the number.
        stand_in = str(dict(self.undrawable).get(name, "?"))
        initial = text.readable(text.initial(name), stand_in)
        letter = self.words(initial, max(int(size) // 4 * 2, LEAST_TEXT), ink, "black", within=size * 0.86)
        return framed(letter, Slab(ground), size, size)

    @cached_property
    def _pngs(self) -> dict[str, bytes]:
        return dict(self.faces)

    @cached_property
    def _fallbacks(self) -> dict[str, str]:
        return {name: f"Seat {seat}" for name, seat in self.undrawable}

    def _readable(self, string: str) -> str:
        return text.with_readable_names(string, self._fallbacks) if self.undrawable else string


@lru_cache(maxsize=512)
def _fitted(stage: Stage, words: Words, within: float, least: int) -> Block:
    """Shrinks to even sizes, since each new size of a font is slow to begin with."""
    size = words.size
    while size > least and (needed := stage.width(words.text, size, words.weight)) > max(within, 0):
        size = max(least, int(size * within / needed) // 2 * 2)
    style = stage.style(size, words.colour, words.weight)
    string = text.fit(words.text, style, round(within * stage.scale), stage.names)
    if not string:
        return NOTHING
    return figure(
        Words(string, size, words.colour, words.weight), text.width(string, style) / stage.scale, size
    )

"""The space that layout works in, and text measured as the window will really draw it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assets import palette, text
from assets.fonts import Weight
from assets.palette import Colour
from protocol.view import Line
from table_display.screen.layout.blocks import BASELINE, MIDDLE, NOTHING, card, column, figure, row
from table_display.screen.picture import Block, CardFace, Words

WIDTH = 1920
CENTRE_X = WIDTH / 2
MARGIN = 60
LEAST_TEXT = 28
"""The smallest that reads from three metres."""
SMALL_CARD_WIDTH = 48

_LEAST_HEIGHT = 1080
_MOST_HEIGHT = 1440


@dataclass(frozen=True)
class Stage:
    """Always 1920 wide, from 16:9 to 4:3, and centred in a window of any other shape."""

    window_px: tuple[int, int]
    four_colour: bool = True
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """What to call each player whose name this computer has no font for."""

    @property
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
        while size > least and (needed := self.width(string, size, weight)) > within:
            size = max(least, int(size * max(within, 0) / needed))
        style = self.style(size, colour, weight)
        fitted = text.fit(self._readable(string), style, round(within * self.scale))
        if not fitted:
            return NOTHING
        return figure(Words(fitted, size, colour, weight), text.width(fitted, style) / self.scale, size)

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
        wrapped = text.wrap(self._readable(string), self.style(size), int(within * self.scale), lines)
        return column(*(self.words(line, size, colour) for line in wrapped), gap=size * spacing, align=align)

    def sentence(self, line: Line, size: int, within: float) -> Block:
        while (
            size > LEAST_TEXT and self.width(line.lead, size, "bold") + self.width(line.text, size) > within
        ):
            size -= 2
        lead_room = max(within - self.width(line.text, size), within / 3)
        lead = self.words(line.lead, size, palette.GOLD, "bold", within=lead_room, least=size)
        return row(lead, self.words(line.text, size, within=within - lead.width, least=size), align=BASELINE)

    def card(self, name: str, width: float) -> Block:
        return card(CardFace(name, self.four_colour), width)

    def _readable(self, string: str) -> str:
        return text.with_readable_names(string, self.stand_ins) if self.stand_ins else string

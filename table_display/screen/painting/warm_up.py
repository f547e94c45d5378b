"""Gets ready, in idle moments, what would otherwise be made in the middle of a movement."""

from collections.abc import Iterator

from assets import fonts, palette, pictures, text
from assets.fonts import Weight
from table_display.screen.layout.table.middle import BOARD_WIDTH, FACE_OFF_BOARD_WIDTH
from table_display.screen.layout.table.places import table_box
from table_display.screen.painting.painter import Painter
from table_display.screen.picture.blocks import place
from table_display.screen.picture.pieces import Felt
from table_display.screen.picture.props import chip_pile, felt_piece
from table_display.screen.picture.stage import LEAST_TEXT, SMALL_CARD_WIDTH, Stage

_TEXT_SIZES: dict[Weight, tuple[int, ...]] = {
    "medium": (28, 32, 38),
    "bold": (28, 30, 38, 40),
    "black": (28, 38, 40, 42, 44, 46, 56, 60, 64, 88),
}
"""The sizes that a hand uses most."""
_CHIP_WIDTHS = (38, 42, 44)
_CARD_WIDTHS = (BOARD_WIDTH, FACE_OFF_BOARD_WIDTH, SMALL_CARD_WIDTH, 64, 76, 96, 140)
_FELTS = (Felt("green"), Felt("green", spotlit=True), Felt("blue"), Felt("blue", spotlit=True))


def warm_up(stage: Stage, painter: Painter) -> Iterator[None]:
    """What any first frame needs is done at once, and the rest in short steps."""
    pictures.load_small_pictures()
    for weight in _TEXT_SIZES:
        # This opens the font, and each of these has to be looked for in it.
        text.width("é·…", stage.style(LEAST_TEXT, weight=weight))
    return _steps(stage, painter)


def _steps(stage: Stage, painter: Painter) -> Iterator[None]:
    for width in _CHIP_WIDTHS:
        for colour in range(len(palette.CHIPS)):
            painter.prepare(place(chip_pile(1, width, colour), 0, 0))
        yield
    for weight, sizes in _TEXT_SIZES.items():
        for size in sizes:
            yield
            fonts.keep_ready(weight, stage.style(size).size_px)
    for width in _CARD_WIDTHS:
        painter.prepare(place(stage.card("Ks", width), 0, 0))
        yield
    for felt in _FELTS:
        painter.prepare(felt_piece(table_box(stage), felt))

"""A player's cards, fanned."""

from functools import lru_cache

from assets.cards import FANNED_SHARE, HEIGHT_PER_WIDTH, Deck
from protocol.view import SeatView, TableView
from table_display.screen.layout.table.places import centres
from table_display.screen.picture.blocks import START, card, gathered, place
from table_display.screen.picture.pieces import Block, CardBack, CardFace, Layer, Picture, Piece
from table_display.screen.picture.stage import SMALL_CARD_WIDTH, Stage

FACE_DOWN_WIDTH = 68

_SHADE = 0.6
_PAIR_SHARE = 1.0


def shaded_unless_it_plays(table: TableView, name: str, piece: Piece) -> Piece:
    playing = table.awards[-1].playing if table.awards else []
    return piece.lit(_SHADE) if playing and name not in playing else piece


def card_width(count: int, within: float, widest: float) -> int:
    """How wide each card may be. There are few widths, since the first card of each is slow to draw."""
    return max(int(min(widest, within / _span(count)) // 4 * 4), SMALL_CARD_WIDTH)


def fan_width(count: int, width: float) -> float:
    return width * _span(count)


def face_up(
    stage: Stage, table: TableView, seat: SeatView, x: float, y: float, width: int, layer: Layer
) -> Picture:
    """The cards that they have shown, and then the backs of any others."""
    count = len(seat.shown) + seat.hidden
    picture: Picture = {}
    for index, across in enumerate(centres(x, count, width * _share(count))):
        tilt, key = _tilt(index, count, 4 if count == 2 else 1.5), f"hole.{index}.{seat.seat}"
        if index < len(seat.shown):
            face = card(CardFace(seat.shown[index], stage.four_colour, tilt, count > 2), width)
            picture[key] = shaded_unless_it_plays(
                table, seat.shown[index], place(face, across, y, layer=layer)
            )
        else:
            picture[key] = place(card(CardBack(table.deck, tilt), width), across, y, layer=layer)
    return picture


@lru_cache(maxsize=32)
def face_down(deck: Deck, seat: int, count: int, x: float, y: float) -> Picture:
    picture: Picture = {}
    for index, across in enumerate(centres(x, count, min(40, 116 / max(count - 1, 1)))):
        tilt = _tilt(index, count, 8 if count == 2 else 6)
        back = card(CardBack(deck, tilt), FACE_DOWN_WIDTH)
        picture[f"hole.{index}.{seat}"] = place(back, across, y + tilt**2 / 18, layer=Layer.CARDS)
    return picture


def small_fan(stage: Stage, cards: list[str]) -> Block:
    """A hand at the smallest size, as one block."""
    width = SMALL_CARD_WIDTH
    pitch = width * FANNED_SHARE if len(cards) > 2 else width + 3
    faces = (card(CardFace(name, stage.four_colour, fanned=len(cards) > 2), width) for name in cards)
    pieces = [place(face, index * pitch, 0, START, START) for index, face in enumerate(faces)]
    return gathered(pieces, width + pitch * max(len(cards) - 1, 0), width * HEIGHT_PER_WIDTH)


def _share(count: int) -> float:
    return FANNED_SHARE if count > 2 else _PAIR_SHARE


def _span(count: int) -> float:
    return 1 + _share(count) * max(count - 1, 0)


def _tilt(index: int, count: int, step: float) -> float:
    return (index - (count - 1) / 2) * step

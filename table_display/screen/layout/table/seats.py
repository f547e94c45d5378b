"""What has a fixed place at each seat: its plate, its clock, its label and its cards."""

from assets.cards import HEIGHT_PER_WIDTH
from protocol.view import SeatView, TableView
from table_display.screen.layout.table import hands, plate
from table_display.screen.layout.table.places import SIDE_X, Place
from table_display.screen.picture.blocks import NOTHING, figure, place
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Layer, Picture, Piece, Slab
from table_display.screen.picture.stage import Stage

CARDS_X = 226
"""How far the middle of a hand is from its plate's left edge."""
PEEK = 68
"""How far face-down cards stand out from behind the plate."""
END_MARGIN = 36

_HAND_WIDTH = 210
_STANDING_RISE = 10
_TUCK = 2


def seats(stage: Stage, table: TableView, spots: dict[int, Place]) -> dict[int, Picture]:
    """Each place's own pieces."""
    width = plate.plate_width(stage, table)
    empty = figure(Slab("#FFFFFF12", "#FFFFFF48", 3), 72)
    pictures = {
        number: {f"empty.{number}": place(empty, spot.x, spot.y, layer=Layer.FELT)}
        for number, spot in spots.items()
    }
    placed = (seat for seat in table.seats if seat.seat in spots)
    return pictures | {seat.seat: _seat(stage, table, seat, spots[seat.seat], width) for seat in placed}


def _seat(stage: Stage, table: TableView, seat: SeatView, spot: Place, width: float) -> Picture:
    to_act = seat.seat == table.to_act
    # A wide plate at either end grows inwards, since the screen's edge leaves no room the other way.
    x = spot.x + spot.across * max(0, width / 2 + END_MARGIN - SIDE_X) * (spot.side == "end")
    block = plate.plate(stage, plate.occupant(seat, to_act=to_act), width)
    piece = place(block, x, spot.y - (_STANDING_RISE if seat.all_in else 0))
    slab = block.parts[0].box.moved(piece.box.x, piece.box.y)
    picture = {f"seat.{seat.seat}": piece}
    if to_act:
        ring = plate.clock_ring(table)
        picture[f"ring.{seat.seat}"] = place(ring, *plate.face_box(piece.box).centre, layer=Layer.LABELS)

    # Along the top there is no room above for cards that must be read, so they swap with the label.
    cards_are_below = spot.side == "top" and bool(seat.shown)
    labels = plate.labels(stage, seat, table.ms_left if to_act else None, width - 24)
    if labels != NOTHING:
        picture[f"label.{seat.seat}"] = _hung(place(labels, 0, 0, layer=Layer.LABELS), slab, cards_are_below)
    cards_x = piece.box.x + CARDS_X
    if not seat.shown:
        y = slab.y - PEEK + hands.FACE_DOWN_WIDTH * HEIGHT_PER_WIDTH / 2
        return picture | hands.face_down(table.deck, seat.seat, seat.hidden, cards_x, y)
    is_tight = cards_are_below or len(table.boards) > 1
    card_width = hands.card_width(len(seat.shown) + seat.hidden, _HAND_WIDTH, 76 if is_tight else 96)
    reach = card_width * HEIGHT_PER_WIDTH / 2 - _TUCK
    y = slab.bottom + reach + 4 if cards_are_below else slab.y - reach
    return picture | hands.face_up(stage, table, seat, cards_x, y, card_width, Layer.CARDS)


def _hung(label: Piece, slab: Box, above: bool) -> Piece:
    width, height = label.box.width, label.box.height
    x = min(slab.centre[0] + 30, slab.right - width / 2)
    return label.to(
        Box.at(x, slab.y + 3 - height / 2 if above else slab.bottom - 3 + height / 2, width, height)
    )

"""What lies on the felt before each seat: its pile of chips, its bet or winnings, and the button."""

from functools import lru_cache
from math import inf

from assets import palette
from assets.chips import MOST_CHIPS
from protocol.view import SeatView, TableView
from table_display.screen.layout.table.free_room import FreeRoom
from table_display.screen.layout.table.places import TOP_PITCH, Place
from table_display.screen.layout.table.plate import FACE_SIZE, SLAB_INSET
from table_display.screen.layout.table.seats import CARDS_X, PEEK
from table_display.screen.picture.blocks import END, START, figure, framed, gathered, padded, place
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Art, Block, Layer, Picture, Point, Slab
from table_display.screen.picture.props import chip_pile
from table_display.screen.picture.stage import LEAST_TEXT, Stage

_AVERAGE_PILE = 14
_WIDEST_BET = 290
_NEAR, _FAR = 60, 150


def chips_for(table: TableView, amount: int) -> int:
    """How many chips stand for an amount. The same amount is the same pile at every seat."""
    in_play = table.pot + sum(seat.stack for seat in table.seats)
    share = amount * len(table.seats) / max(in_play, 1)
    return min(max(round(_AVERAGE_PILE * share), 1), MOST_CHIPS)


def on_the_felt(
    stage: Stage, table: TableView, spots: dict[int, Place], felt: Box, taken: Picture
) -> Picture:
    """Only the seats in `spots` are served."""
    seated = [seat for seat in table.seats if seat.seat in spots]
    owners = {n: (taken.get(f"seat.{n}") or taken[f"empty.{n}"]).box for n in spots}
    # Room is kept for cards that have been folded, so that no pile shifts when they go.
    hands = [
        Box.at(owners[seat.seat].x + CARDS_X, owners[seat.seat].y + SLAB_INSET - PEEK / 2, 130, PEEK)
        for seat in seated
    ]
    room = FreeRoom(felt, [*hands, *(piece.box for piece in taken.values())], list(owners.values()))
    anchors = {n: _anchors(spots[n], owners[n], felt, len(table.boards)) for n in spots}
    picture: Picture = {}

    def put(
        key: str, seat: int, near: Point, *offers: tuple[Block, float], layer: Layer = Layer.SEATS
    ) -> None:
        """Each offer is a block, and how far from its spot it may go."""
        if piece := next(
            filter(None, (room.put(block, owners[seat], near, reach, layer) for block, reach in offers)), None
        ):
            picture[key] = piece

    def spot_for_amount(seat: SeatView) -> Point:
        # A face-up hand lies where the bet would.
        return anchors[seat.seat][0 if seat.shown and spots[seat.seat].side != "end" else 1]

    # What matters most chooses first. Winnings and piles, which the plate also tells, may find no room.
    if table.button in spots:
        near, button = _button_spot(spots[table.button], owners[table.button], felt), _button(stage)
        put("button", table.button, near, (button, _NEAR), (button, inf), layer=Layer.LABELS)
    for seat in (seat for seat in seated if seat.bet):
        written, is_raise = stage.amounts.write(seat.bet), seat.tone in ("bet", "all_in")
        large = _bet(stage, written, 38, min(chips_for(table, seat.bet * 2) + 1, 6), is_raise)
        small = _bet(stage, written, LEAST_TEXT, 0, is_raise)
        usual = large if large.width <= _WIDEST_BET else small
        put(f"bet.{seat.seat}", seat.seat, spot_for_amount(seat), (usual, _NEAR), (small, _FAR), (small, inf))
    for seat in (seat for seat in seated if seat.won):
        large, small = (_won(stage, stage.amounts.write(seat.won), size) for size in (40, LEAST_TEXT))
        put(f"won.{seat.seat}", seat.seat, spot_for_amount(seat), (large, _NEAR), (small, 2 * _FAR))
    for seat in (seat for seat in seated if seat.stack):
        pile, (x, y) = chip_pile(chips_for(table, seat.stack), 42, seat.colour), anchors[seat.seat][0]
        put(f"pile.{seat.seat}", seat.seat, (x, y + 30 - pile.height / 2), (pile, _NEAR), layer=Layer.FELT)
    return picture


def _anchors(spot: Place, plate: Box, felt: Box, boards: int) -> tuple[Point, Point]:
    """Where a seat's pile and its bet would like to be."""
    # Two boards and their pot reach the chips of the seats on the right, which then lie on the far side.
    face_x = plate.right + 76 if boards > 1 and spot.across < 0 else plate.x + FACE_SIZE / 2
    if spot.side == "top":
        return (face_x - 10, spot.y + 118), (plate.x + CARDS_X + 10, spot.y + 122)
    if spot.side == "bottom":
        return (face_x, spot.y - 108), (plate.x + CARDS_X - 10, spot.y - 156)
    edge = plate.right if spot.across > 0 else plate.x
    pile_y, bet_y = (
        (10, 92) if spot.y < felt.centre[1] else (-34, -112) if spot.y > felt.centre[1] else (44, -40)
    )
    return (edge + spot.across * 70, spot.y + pile_y), (edge + spot.across * 90, spot.y + bet_y)


def _button_spot(spot: Place, owner: Box, felt: Box) -> Point:
    if spot.side == "end":
        # Between two seats at one end it could be either's, so it keeps to the corner of its own plate.
        edge = owner.right if spot.across > 0 else owner.x
        return edge + spot.across * 36, spot.y + (70 if spot.y < felt.centre[1] else -78)
    x, from_middle = min(owner.x + CARDS_X + 104, owner.right + 30), spot.x - felt.centre[0]
    # Three along a side are so close that it would lie between two of them, or by the seat at the end.
    if spot.side == "top" and abs(from_middle) in (0, TOP_PITCH):
        x = owner.x + FACE_SIZE + 10
    elif from_middle == TOP_PITCH:
        x = owner.x - 4
    return x, spot.y + (104 if spot.side == "top" else -104)


@lru_cache(maxsize=32)
def _bet(stage: Stage, written: str, size: int, chips: int, is_raise: bool) -> Block:
    amount = stage.words(written, size, weight="black")
    slab = Slab(palette.BLUE if is_raise else "#04140FC0")
    if not chips:
        return padded(amount, slab, 8, 5)
    pile = chip_pile(chips, 38, 3 if is_raise else 0)
    pill = framed(amount, slab, amount.width + 54, 50, 36)
    width = pile.width + pill.width - 28
    return gathered([place(pill, width, 25, END), place(pile, 0, 25, START)], width, 50)


def _won(stage: Stage, written: str, size: int) -> Block:
    top, foot = palette.GOLD_PLATE
    amount = stage.words(f"+{written}", size, palette.INK, "black")
    return padded(amount, Slab(top, foot=foot), 16 if size > LEAST_TEXT else 4, 6)


@lru_cache(maxsize=2)
def _button(stage: Stage) -> Block:
    letter = place(stage.words("D", 32, palette.INK, "black"), 31, 24)
    return gathered([place(figure(Art("button"), 62, 57), 0, 0, START, START), letter], 62, 57)

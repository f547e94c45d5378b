"""An all-in: a panel for each hand along the foot of the table, under a bar of their chances."""

from functools import lru_cache
from typing import NamedTuple

from assets import palette
from assets.cards import HEIGHT_PER_WIDTH
from assets.palette import Colour
from protocol.client.face_off import FACE_OFF_COLOURS
from protocol.view import SeatView, TableView
from table_display.screen.layout.table import hands, plate
from table_display.screen.layout.table.places import centres
from table_display.screen.picture import props
from table_display.screen.picture.blocks import END, MIDDLE, START, figure, gathered, place
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Block, Layer, Picture, Piece, Slab
from table_display.screen.picture.stage import CENTRE_X, LEAST_TEXT, Stage

_ROW_WIDTH, _BAR_WIDTH = 1830, 1640
_BAR_HEIGHT, _BAR_GAP = 20, 6
_MOST_IN_A_ROW = 5
_GAP = 12
_PAD = 14
_MOST_WIDE_PANELS = 3


class _Contender(NamedTuple):
    """What a panel says."""

    who: plate.Occupant
    figure: str
    """Their chance, or what they have won or have left."""
    is_news: bool
    """Only a chance or a win is worth the largest type."""
    hand: str
    colour: Colour
    is_busted: bool


def contenders(table: TableView) -> list[SeatView]:
    by_number = {seat.seat: seat for seat in table.seats}
    return [by_number[number] for number in dict.fromkeys(table.face_off) if number in by_number]


def face_off(stage: Stage, table: TableView) -> tuple[Picture, float]:
    """The pieces, and how far up the screen they reach."""
    seats = contenders(table)
    boxes = _panel_boxes(stage, len(seats))
    picture: Picture = {}
    for seat, box, colour in zip(seats, boxes, FACE_OFF_COLOURS, strict=False):
        contender, count = _contender(stage, table, seat, colour), len(seat.shown) + seat.hidden
        if len(seats) <= _MOST_WIDE_PANELS:
            is_right, room = len(seats) == 2 and box.x > CENTRE_X, _cards_room(box.width)
            block = _wide_panel(stage, contender, box.width, box.height, is_right)
            width = hands.card_width(count, room, 140)
            x = box.x + _PAD + room / 2 if is_right else box.right - _PAD - room / 2
            y = box.centre[1] - (18 if width > 130 else 0)
        else:
            tallest = box.height - _heading_height(box.height) - 2 * _PAD + 6
            width = hands.card_width(count, box.width * 0.53, tallest / HEIGHT_PER_WIDTH)
            spread = hands.fan_width(count, width)
            block = _stacked_panel(stage, contender, box.width, box.height, spread)
            x, y = box.x + _PAD + spread / 2, box.bottom - _PAD + 4 - tallest / 2
        picture[f"seat.{seat.seat}"] = Piece(block, box)
        picture |= hands.face_up(stage, table, seat, x, y, width, Layer.LABELS)
    top = boxes[0].y - (54 if len(seats) <= 2 else 38)
    return picture | _bar(seats, top), top


def _panel_boxes(stage: Stage, count: int) -> list[Box]:
    bottom = stage.height - 106 - stage.spare_height * 0.15
    if count <= 2:
        return [Box.at(x, bottom - 105, 780, 210) for x in centres(CENTRE_X, count, _BAR_WIDTH - 780)]
    if count == _MOST_WIDE_PANELS:
        pitch = (_ROW_WIDTH + _GAP) / count
        return [Box.at(x, bottom - 105, pitch - _GAP, 210) for x in centres(CENTRE_X, count, pitch)]
    rows = [count] if count <= _MOST_IN_A_ROW else [count - count // 2, count // 2]
    width = min((_ROW_WIDTH + _GAP) // rows[0] - _GAP, (_BAR_WIDTH + _GAP) // 3 - _GAP)
    height = 232 if len(rows) == 1 else 166
    top = bottom - len(rows) * (height + _GAP) + _GAP
    return [
        Box(x - width / 2, top + down * (height + _GAP), width, height)
        for down, across in enumerate(rows)
        for x in centres(CENTRE_X, across, width + _GAP)
    ]


def _contender(stage: Stage, table: TableView, seat: SeatView, colour: Colour) -> _Contender:
    is_busted = bool(table.awards) and not (table.pot or seat.stack)
    if seat.won:
        said = f"+{stage.amounts.write(seat.won)}"
    elif seat.odds is not None:
        said = f"{seat.odds}%"
    elif seat.stack:
        said = f"{stage.amounts.write(seat.stack)} left"
    else:
        said = "Busted" if is_busted else "All in"
    is_news = seat.won > 0 or seat.odds is not None
    who = plate.occupant(seat)._replace(dimmed=is_busted)
    return _Contender(
        who, said, is_news, seat.label, palette.MUTED if table.awards and not is_news else colour, is_busted
    )


def _slab(contender: _Contender) -> Slab:
    top, foot = palette.PLATE
    if contender.who.won:
        return Slab(top, contender.colour, 6, 26, contender.colour + "A0", foot)
    return props.plate_slab(26, None if contender.is_busted else contender.colour)


def _figure(stage: Stage, contender: _Contender, size: int, within: float) -> Block:
    return stage.words(
        contender.figure,
        size if contender.is_news else max(size // 3 * 2, 40),
        contender.colour,
        "black",
        within=within,
    )


def _cards_room(panel_width: float) -> float:
    return panel_width * (0.39 if panel_width > 700 else 0.35)


@lru_cache(maxsize=16)
def _wide_panel(stage: Stage, contender: _Contender, width: float, height: float, is_right: bool) -> Block:
    face = plate.portrait(stage, contender.who, 176 if width > 700 else 132)
    room = width - face.width - _cards_room(width) - 48
    pieces = [place(figure(_slab(contender), width, height), 0, 0, START, START)]

    def put(block: Block, x: float, y: float) -> None:
        pieces.append(place(block, width - x if is_right else x, y))

    put(face, 18 + face.width / 2, height / 2)
    middle = 24 + face.width + room / 2
    hand = stage.paragraph(contender.hand, LEAST_TEXT, palette.MUTED, within=room, lines=2, spacing=0.05)
    is_tall = hand.height > LEAST_TEXT
    put(stage.words(contender.who.name, 40, weight="bold", within=room), middle, 34 if is_tall else 40)
    put(_figure(stage, contender, 76 if is_tall else 88, room), middle, 97 if is_tall else 108)
    put(hand, middle, 168 if is_tall else 176)
    return gathered(pieces, width, height)


def _heading_height(height: float) -> int:
    return 80 if height > 200 else 56


@lru_cache(maxsize=48)
def _stacked_panel(stage: Stage, contender: _Contender, width: float, height: float, cards: float) -> Block:
    """The face and the name are above the cards, and the figure is beside them unless it is too long."""
    heading = _heading_height(height)
    is_tall, y = heading > 60, 8 + heading / 2
    beside = width - cards - 2 * _PAD - 10
    name_room = width - heading - 2 * _PAD - 6
    least_name = min(stage.width(contender.who.name, LEAST_TEXT, "bold") + 1, name_room * 0.45)
    said = _figure(stage, contender, 60 if is_tall else 44, name_room - least_name - 8)
    hand = stage.paragraph(
        contender.hand, LEAST_TEXT, palette.MUTED, within=beside, lines=3, align=END, spacing=0.05
    )
    name = stage.words(
        contender.who.name, 34 if is_tall else 30, weight="bold", within=name_room - said.width - 8
    )
    pieces = [
        place(figure(_slab(contender), width, height), 0, 0, START, START),
        place(plate.portrait(stage, contender.who, heading), _PAD - 2, y, START),
        place(name, _PAD + heading + 6, y, START),
        place(said, width - _PAD, y, END),
        place(hand, width - _PAD, (heading + height) / 2, END, MIDDLE),
    ]
    return gathered(pieces, width, height)


def _bar(seats: list[SeatView], top: float) -> Picture:
    """Each hand's stretch is in the same order as its panel, and a gap parts it from the next."""
    chances = [(seat, colour) for seat, colour in zip(seats, FACE_OFF_COLOURS, strict=False) if seat.odds]
    total = sum(seat.odds or 0 for seat, _ in chances)
    picture: Picture = {}
    x = CENTRE_X - _BAR_WIDTH / 2
    for seat, colour in chances:
        width = round((_BAR_WIDTH + _BAR_GAP) * (seat.odds or 0) / total) - _BAR_GAP
        stretch = figure(Slab(colour, foot=palette.mix(colour, palette.INK, 0.2)), width, _BAR_HEIGHT)
        picture[f"equity.{seat.seat}"] = place(stretch, x, top, START, START)
        x += width + _BAR_GAP
    return picture

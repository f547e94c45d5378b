"""The lobby's table. Everyone is on the side where they will play, so that seats can match the sofa."""

from itertools import groupby

from assets import palette
from protocol.view import CHIPS, SeatView, TableView, View
from table_display.screen.layout.table.places import centres, places
from table_display.screen.picture.blocks import (
    END,
    NOTHING,
    START,
    column,
    framed,
    gathered,
    padded,
    place,
    row,
)
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Block, Picture, Point, Slab
from table_display.screen.picture.props import TABLE_SIZE, chip_pile, felt_piece, plate_slab, rimmed
from table_display.screen.picture.stage import CENTRE_X, LEAST_TEXT, Stage

_WIDTH, _HEIGHT = 364, 126
_FACE = 98
_PLATE_HEIGHT = 88
_TEXT_LEFT = 124


def guests(stage: Stage, view: View, room: Box) -> Picture:
    felt = Box.at(*room.centre, room.width - 60, room.height - 100)
    picture = {"felt": felt_piece(felt)}
    spots = _spots(view.table, room)
    for seat in view.table.seats:
        is_organiser = seat.name == view.night.organiser
        picture[f"seat.{seat.seat}"] = place(_guest(stage, seat, is_organiser), *spots[seat.seat])
    picture["count"] = place(_head_count(stage, view, room.width - 2 * _WIDTH - 30), *felt.centre)
    return picture


def _spots(table: TableView, room: Box) -> dict[int, Point]:
    middle_x, middle_y = room.centre
    playing = places(table, Box.at(CENTRE_X, 0, *TABLE_SIZE))
    spots: dict[int, Point] = {}
    along_sides = []
    for number, spot in playing.items():
        if spot.side == "end":
            x = room.right - _WIDTH / 2 if spot.x > CENTRE_X else room.x + _WIDTH / 2
            lean = 0 if abs(spot.y) < 60 else (room.height - _HEIGHT) / (6 if spot.y > 0 else -6)
            spots[number] = x, middle_y + lean
        else:
            along_sides.append((spot.side == "bottom", spot.x, number))
    for is_bottom, side in groupby(sorted(along_sides), key=lambda each: each[0]):
        numbers = [number for *_, number in side]
        y = room.bottom - _HEIGHT / 2 if is_bottom else room.y + _HEIGHT / 2
        across = centres(middle_x, len(numbers), _WIDTH + (60 if len(numbers) == 2 else 8))
        spots |= {number: (x, y) for number, x in zip(numbers, across, strict=True)}
    return spots


def _head_count(stage: Stage, view: View, within: float) -> Block:
    count, organiser = len(view.table.seats), view.night.organiser
    title = {0: "Nobody here yet", 1: "1 player"}.get(count, f"{count} players")
    role = f"{organiser} is the organiser" if organiser else "The first to join is the organiser"
    within = within if count > 1 else 2 * within
    chips = row(chip_pile(22, 46), chip_pile(9, 46, 2), gap=8, align=END)
    return column(
        stage.words("Room locked", 30, palette.GOLD, "bold") if view.night.locked else chips,
        stage.words(
            f"Table {view.table.id}" if view.night.tables > 1 else title, 60, weight="black", within=within
        ),
        stage.paragraph(role, 30, within=within, lines=2, spacing=0.15),
        gap=10,
    )


def _guest(stage: Stage, seat: SeatView, is_organiser: bool) -> Block:
    face = rimmed(stage.face(seat.face, seat.name, seat.colour, _FACE, dimmed=seat.offline or seat.away))
    middle_y, left = face.height / 2, face.width / 2
    # In a game for stakes, each chooses their own.
    buy_in = f" · {stage.amounts.write(seat.stack)}" if stage.amounts != CHIPS else ""
    lines = column(
        stage.words(seat.name, 38, weight="bold", within=_WIDTH - _TEXT_LEFT - 12),
        stage.words(f"Seat {seat.seat}{buy_in}", LEAST_TEXT, palette.MUTED, within=_WIDTH - _TEXT_LEFT - 12),
        gap=2,
        align=START,
    )
    plate = framed(lines, plate_slab(), _WIDTH - left, _PLATE_HEIGHT, _TEXT_LEFT - left)
    pieces = [
        place(plate, left, middle_y - 2, START),
        place(face, left, middle_y),
        place(_mark(stage, seat, is_organiser), _WIDTH - 12, _HEIGHT, END, END),
    ]
    return gathered(pieces, _WIDTH, _HEIGHT)


def _mark(stage: Stage, seat: SeatView, is_organiser: bool) -> Block:
    marks = (
        (seat.offline, "Offline", palette.RED, palette.TEXT),
        (seat.away, "Away", palette.EDGE, palette.TEXT),
        (seat.unencrypted, "Unencrypted", palette.RED, palette.TEXT),
        (is_organiser, "Organiser", palette.GOLD, palette.INK),
        (seat.bot, "Bot", palette.BLUE, palette.TEXT),
    )
    for holds, label, ground, ink in marks:
        if holds:
            return padded(stage.words(label, LEAST_TEXT, ink, "bold"), Slab(ground), 16, 5)
    return NOTHING

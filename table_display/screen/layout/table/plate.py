"""A player's plate (face, name and stack) and the labels that hang on it."""

from functools import lru_cache
from typing import NamedTuple

from assets import palette
from assets.clock import LOW_TIME_MS, clock_face
from assets.palette import Colour
from protocol.view import SeatView, TableView
from table_display.screen.picture import props
from table_display.screen.picture.blocks import (
    END,
    NOTHING,
    START,
    column,
    figure,
    framed,
    gathered,
    padded,
    place,
    row,
)
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Block, Icon, IconName, Ring, Slab
from table_display.screen.picture.stage import LEAST_TEXT, Stage

FACE_SIZE = 128
"""With its rim. It is also the height of the whole plate."""
SLAB_INSET = 15
"""How far the face stands out above and below the slab."""

_STACK_TEXT, _NAME_TEXT = 42, 32
_TEXT_LEFT, _TEXT_RIGHT = 142, 14
_NARROWEST, _WIDEST = 328, 388
_TONES = {"plain": "#3A4759", "bet": palette.BLUE, "all_in": palette.RED, "best": palette.GREEN}


class Occupant(NamedTuple):
    """What a plate shows of a seat, and no more, so that most plates are the same from view to view."""

    name: str
    face: str
    colour: int
    icon: IconName | None
    dimmed: bool
    stack: int
    folded: bool
    all_in: bool
    won: bool
    to_act: bool


def occupant(seat: SeatView, *, to_act: bool = False) -> Occupant:
    dimmed = seat.folded or seat.offline or seat.away
    state = seat.stack, seat.folded, seat.all_in, seat.won > 0, to_act
    return Occupant(seat.name, seat.face, seat.colour, _icon(seat), dimmed, *state)


def plate_width(stage: Stage, table: TableView) -> float:
    """All plates have one width, which follows from the chips in play, so it stays as they move."""
    chips = table.pot + sum(seat.stack for seat in table.seats)
    # Money may have cents at any moment, even if the total has none.
    widest_amount = stage.amounts.write(chips | 1)
    names = (stage.width(seat.name, _NAME_TEXT) for seat in table.seats)
    needed = max([stage.width(widest_amount, _STACK_TEXT, "black"), *names]) + _TEXT_LEFT + _TEXT_RIGHT
    return min(max(needed, _NARROWEST), _WIDEST)


def face_box(plate: Box) -> Box:
    return Box(plate.x, plate.y, FACE_SIZE, FACE_SIZE)


@lru_cache(maxsize=64)
def plate(stage: Stage, seat: Occupant, width: float) -> Block:
    room = width - _TEXT_LEFT - _TEXT_RIGHT + 1
    colour = palette.INK if seat.to_act else palette.MUTED if seat.folded else palette.TEXT
    amount = stage.amounts.write(seat.stack)
    figures = palette.GOLD if seat.won and not seat.to_act else colour
    stack = stage.words(amount, _STACK_TEXT, figures, "black", within=room)
    if stage.width(seat.name, LEAST_TEXT) <= room:
        name = stage.words(seat.name, _NAME_TEXT, colour, within=room)
        lines, height = column(name, stack, gap=5, align=START), FACE_SIZE - 2 * SLAB_INSET
    else:
        name = stage.paragraph(seat.name, LEAST_TEXT, colour, within=room, lines=2, align=START, spacing=0.05)
        lines, height = column(name, stack, gap=1, align=START), FACE_SIZE - 2 * SLAB_INSET + 10
    middle = FACE_SIZE / 2
    pieces = [
        place(figure(_slab(seat), width - middle, height), middle, middle, START),
        place(portrait(stage, seat, FACE_SIZE), middle, middle),
        place(lines, _TEXT_LEFT, middle, START),
    ]
    return gathered(pieces, width, FACE_SIZE)


def portrait(stage: Stage, seat: Occupant, size: float) -> Block:
    """The face in its rim, with a badge for a player who is offline, away, standing or a bot."""
    rim = max(3, round(size * 0.055))
    face = stage.face(seat.face, seat.name, seat.colour, size - 2 * rim, dimmed=seat.dimmed)
    pieces = [place(props.rimmed(face, palette.PANEL, rim), 0, 0, START, START)]
    if seat.icon:
        across = max(size * 0.33, 24)
        ground = Slab(palette.RED if seat.icon == "standing" else palette.EDGE, palette.PANEL, 2)
        badge = framed(figure(Icon(seat.icon, palette.TEXT), across * 0.64), ground, across, across)
        pieces.append(place(badge, 0, size, START, END))
    return gathered(pieces, size, size)


def clock_ring(table: TableView) -> Block:
    """It runs down round the face of the player to act, and is whole if they have no clock."""
    left_ms = table.ms_left
    share = 1.0 if left_ms is None else left_ms / max(table.turn_ms, left_ms, 1)
    colour = "#FF4D5E" if left_ms is not None and left_ms <= LOW_TIME_MS else palette.GOLD
    return figure(Ring(round(share, 3), colour, 10), FACE_SIZE + 8)


def labels(stage: Stage, seat: SeatView, ms_left: int | None, within: float) -> Block:
    """The clock or the last thing they did, and how they are. The face's badge says the latter too."""
    standing = seat.all_in and not seat.shown
    mark = "Offline" if seat.offline else "Away" if seat.away else "Standing" if standing else ""
    if ms_left is None:
        label = _tag(stage, seat.label, _TONES[seat.tone], within)
    elif ms_left <= LOW_TIME_MS:
        label = _tag(stage, f"{clock_face(ms_left)} left", palette.RED, within)
    else:
        label = _tag(stage, clock_face(ms_left), palette.PANEL, within)
    if not mark:
        return label
    both = row(label, _tag(stage, mark, _TONES["plain"]), gap=6)
    return both if both.width <= within else label


@lru_cache(maxsize=64)
def _tag(stage: Stage, string: str, ground: Colour, within: float = 400) -> Block:
    words = stage.words(string, LEAST_TEXT, weight="bold", within=within - 24)
    if words == NOTHING:
        return NOTHING
    return padded(words, Slab(ground), min(18, (within - words.width) / 2), 6)


def _icon(seat: SeatView) -> IconName | None:
    if seat.offline:
        return "offline"
    if seat.away:
        return "away"
    if seat.all_in:
        return "standing"
    return "bot" if seat.bot else None


def _slab(seat: Occupant) -> Slab:
    if seat.to_act:
        return props.gold_slab()
    if seat.won:
        return Slab("#16523A", palette.MINT, 5, 22, palette.MINT + "90", palette.FELT_PILL)
    return props.plate_slab(accent=palette.RED if seat.all_in else None)

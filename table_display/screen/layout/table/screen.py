"""Puts the table's screen together."""

from protocol.view import TableView, View
from table_display.screen.keys import Key
from table_display.screen.layout.local import Local
from table_display.screen.layout.parts.header import header
from table_display.screen.layout.table import face_off
from table_display.screen.layout.table.chips import on_the_felt
from table_display.screen.layout.table.footer import footer
from table_display.screen.layout.table.middle import middle
from table_display.screen.layout.table.places import Place, places, table_box
from table_display.screen.layout.table.plate import plate_width
from table_display.screen.layout.table.reactions import bubbles
from table_display.screen.layout.table.seats import END_MARGIN, seats
from table_display.screen.layout.table.title import title
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Felt, Picture
from table_display.screen.picture.props import felt_piece
from table_display.screen.picture.stage import CENTRE_X, Stage

_FACE_OFF_WIDTH = 1400
_BYSTANDER_LIGHT = 0.8


def table_screen(stage: Stage, view: View, local: Local, keys: list[Key], *, top_is_free: bool) -> Picture:
    table, felt = view.table, table_box(stage)
    is_face_off = bool(face_off.contenders(table))
    picture = (_face_off if is_face_off else _round_the_table)(stage, table, felt)
    if top_is_free and not view.replay:
        picture |= title(stage, table)
    picture |= header(stage, view, middle_is_free=top_is_free and "title" not in picture)
    picture |= footer(stage, table, keys)
    picture |= bubbles(stage, local.reactions, picture)
    picture["felt"] = felt_piece(felt, Felt("blue" if table.bomb_pot else "green", is_face_off))
    return picture


def _round_the_table(stage: Stage, table: TableView, felt: Box) -> Picture:
    spots = places(table, felt)
    own = seats(stage, table, spots)
    picture = {key: piece for pieces in own.values() for key, piece in pieces.items()}
    picture |= middle(stage, table, _room_between(stage, table, spots, own), felt.centre[1] - 4)
    return picture | on_the_felt(stage, table, spots, felt, picture)


def _room_between(stage: Stage, table: TableView, spots: dict[int, Place], own: dict[int, Picture]) -> Box:
    """A seat straight above or below the board needs room for its bet, and any seat for its cards."""
    felt, left = table_box(stage), END_MARGIN + plate_width(stage, table) + 6
    pots_reach_bets = len(table.pots) > 2 and any(seat.bet for seat in table.seats)
    top, bottom = felt.y + 96, felt.bottom - 152
    for number, spot in spots.items():
        reach, is_central = Box.around(piece.box for piece in own[number].values()), spot.x == CENTRE_X
        if spot.side == "top":
            top = max(top, reach.bottom + 6, felt.y + 156 * (is_central or pots_reach_bets))
        elif spot.side == "bottom":
            bottom = min(bottom, reach.y - 6, felt.bottom - 216 * is_central)
    return Box(left, top, 2 * (CENTRE_X - left), bottom - top)


def _face_off(stage: Stage, table: TableView, felt: Box) -> Picture:
    """Those who only watch keep their seats, unless the face-off needs the room."""
    picture, reach = face_off.face_off(stage, table)
    top = felt.y + 74 if reach > felt.centre[1] + 80 else felt.y - 80
    room = Box(CENTRE_X - _FACE_OFF_WIDTH / 2, top, _FACE_OFF_WIDTH, reach - 26 - top)
    picture |= middle(stage, table, room, felt.centre[1])
    needed = [piece.box for piece in picture.values()]
    spots, watching = places(table, felt), {}
    bystanders = {seat.seat for seat in table.seats} - set(table.face_off)
    for number, pieces in seats(stage, table, {each: spots[each] for each in sorted(bystanders)}).items():
        box = Box.around(piece.box for piece in pieces.values())
        if box.bottom < reach and not any(map(box.overlaps, needed)):
            picture |= {key: piece.lit(_BYSTANDER_LIGHT) for key, piece in pieces.items()}
            watching[number] = spots[number]
    return picture | on_the_felt(stage, table, watching, felt, picture)

"""A break: a clock on the empty table that reads from the kitchen, and how everyone stands."""

from assets import palette
from assets.clock import clock_face
from protocol.view import Stoppage, View
from table_display.screen.keys import Key, only
from table_display.screen.layout.parts.header import header
from table_display.screen.layout.parts.key_hints import key_hints
from table_display.screen.layout.parts.line_up import line_up
from table_display.screen.picture.blocks import END, START, framed, place
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Picture, Slab
from table_display.screen.picture.props import TABLE_SIZE, felt_piece
from table_display.screen.picture.stage import CENTRE_X, PAGE_WIDTH, Stage

_CLOTH_WIDTH = 1240


def break_screen(stage: Stage, view: View, stop: Stoppage, keys: list[Key]) -> Picture:
    felt = Box.at(CENTRE_X, stage.height / 2 - 20, *TABLE_SIZE)
    left = "" if stop.ms_left is None else clock_face(stop.ms_left)
    title = stage.words(stop.title, 72, weight="black", within=_CLOTH_WIDTH - 300)
    figures = stage.words(left, 240, palette.GOLD, "black", within=_CLOTH_WIDTH - 120)
    clock = framed(figures, Slab(palette.FELT_PILL, radius=60), max(figures.width + 120, 800), 250)
    detail = stage.paragraph(stop.text, 44, within=_CLOTH_WIDTH, lines=2, spacing=0.1)
    hints = key_hints(stage, only(keys, "resume", "end_break"), PAGE_WIDTH)
    picture = {
        "felt": felt_piece(felt),
        "break.title": place(title, CENTRE_X, felt.y + 86, down=START),
        "break.detail": place(detail, CENTRE_X, felt.y + 434, down=START),
        "keys": place(hints, CENTRE_X, felt.bottom + 176),
    }
    if left:
        picture["break.clock"] = place(clock, CENTRE_X, felt.y + 168, down=START)
    # One table of several is not how the room stands.
    if view.night.tables == 1:
        richest_first = sorted(view.table.seats, key=lambda seat: -seat.stack)
        stacks = [(seat, stage.amounts.write(seat.stack)) for seat in richest_first]
        players = line_up(stage, stacks, palette.GOLD, PAGE_WIDTH)
        picture["break.players"] = place(players, CENTRE_X, felt.bottom + 124, down=END)
    return picture | header(stage, view, middle_is_free=False)

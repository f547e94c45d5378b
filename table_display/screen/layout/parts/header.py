"""The top of the screen: the blinds, the clock, the name of the table, and notices."""

from assets import palette
from assets.clock import clock_face
from protocol.view import Level, ReplayMark, View
from table_display.screen.keys import Key
from table_display.screen.layout.parts.headings import barred
from table_display.screen.layout.parts.invitation import corner_invite
from table_display.screen.layout.parts.key_hints import key_hints
from table_display.screen.picture.blocks import (
    BASELINE,
    END,
    NOTHING,
    START,
    column,
    figure,
    framed,
    padded,
    place,
    row,
)
from table_display.screen.picture.pieces import Block, Chip, Layer, Picture, Piece, Slab
from table_display.screen.picture.props import gold_slab, plate_slab
from table_display.screen.picture.stage import CENTRE_X, LEAST_TEXT, WIDTH, Stage

_CORNER_WIDTH = 334
_ASKING_WIDTH = 1300
_EDGE = 48
_QR_SIZE = 132
"""At 720p this is the least that gives each module of the usual address three pixels."""


def header(stage: Stage, view: View, *, middle_is_free: bool) -> Picture:
    top = 22 + stage.spare_height * 0.08
    picture: Picture = {}
    if level := view.night.level:
        game = view.table.game or ("Practice · Blinds" if view.table.lesson else "")
        picture["blinds"] = place(_blinds(stage, level, game), _EDGE, top + 14, START, START)
    if middle_is_free and view.replay:
        picture["replay"] = place(_replay(stage, view.replay), CENTRE_X, top + 30)
    elif middle_is_free and level:
        picture["clock"] = place(level_clock(stage, level, 62), CENTRE_X, top + 52)
    if view.invite:
        invite = corner_invite(stage, view.invite, view.night.locked, _QR_SIZE)
        picture["invite"] = place(invite, WIDTH - _EDGE, top, END, START)
    if view.replay or view.night.tables > 1 or view.night.is_final:
        table = "Final table" if view.night.is_final else f"Table {view.table.id}"
        called, ground = ("Replay", palette.BLUE) if view.replay else (table, palette.GREEN)
        words = stage.words(called, 44, weight="black", within=_CORNER_WIDTH - 60)
        picture["table"] = place(padded(words, Slab(ground, radius=14), 20, 8), WIDTH - _EDGE, top + 172, END)
    return picture


def logo(stage: Stage) -> Block:
    return row(figure(Chip(palette.HEARTS), 52), stage.words("Cardroom", 52, weight="black"), gap=14)


def notice(stage: Stage, string: str) -> Piece:
    words = stage.words(string, 36, palette.INK, "bold", within=1020, least=32)
    if stage.width(string, 32, "bold") > 1020:
        words = stage.paragraph(string, LEAST_TEXT, palette.INK, within=1020, lines=2, spacing=0.15)
    banner = padded(words, gold_slab(20), 30, (76 - words.height) / 2)
    return place(banner, CENTRE_X, 52 + stage.spare_height * 0.08, layer=Layer.NOTICE)


def asking(stage: Stage, question: str, keys: list[Key]) -> Piece:
    """An open question goes at the foot, where it covers no seat and no notice."""
    answers = key_hints(stage, keys, 500)
    words = stage.paragraph(question, 32, within=_ASKING_WIDTH - answers.width, lines=2, spacing=0.1)
    content = row(words, answers, gap=36)
    banner = framed(content, plate_slab(20, palette.GOLD), _ASKING_WIDTH + 100, 88)
    return place(banner, CENTRE_X, stage.height - 50 - stage.spare_height * 0.1, layer=Layer.NOTICE)


def _blinds(stage: Stage, level: Level, game: str) -> Block:
    small, big = map(stage.amounts.write, (level.small_blind, level.big_blind))
    blinds = stage.words(f"{small} / {big}", 62, weight="black", within=_CORNER_WIDTH)
    if stage.width(f"{small} / {big}", LEAST_TEXT, "black") > _CORNER_WIDTH:
        lines = (stage.words(line, 32, weight="black", within=_CORNER_WIDTH) for line in (f"{small} /", big))
        blinds = column(*lines, gap=2, align=START)
    called = level_title(level, game)
    size = 30 if stage.width(called, 30) <= _CORNER_WIDTH else LEAST_TEXT
    colour = palette.TEXT if game else palette.MUTED
    title = stage.paragraph(called, size, colour, within=_CORNER_WIDTH, lines=2, align=START, spacing=0.1)
    ante = stage.words(level.ante, 32, palette.GOLD, "bold", within=_CORNER_WIDTH)
    return barred(column(title, blinds, ante, gap=6, align=START))


def level_title(level: Level, game: str = "") -> str:
    if level.is_cash:
        return game or "Cash game · Blinds"
    return f"Level {level.number} · " * bool(level.number) + (game or "Blinds")


def level_clock(stage: Stage, level: Level, size: int) -> Block:
    if 0 in (level.ms_left, level.hands_left):
        rise = f"Blinds go up to {level.next_blinds}" if level.next_blinds else "Blinds go up"
        news = "A break after this hand" if level.break_is_next else f"{rise} next hand"
        return stage.words(news, 38, palette.GOLD, "bold", within=860)
    if level.ms_left is not None:
        left = clock_face(level.ms_left)
    elif level.hands_left is not None:
        left = "1 hand" if level.hands_left == 1 else f"{level.hands_left} hands"
    else:
        return NOTHING
    figures = stage.words(left, size, weight="black", within=400)
    until = f"until {level.next_blinds}" if level.next_blinds else ""
    aside = stage.words(until, max(32, size * 2 // 5), palette.MUTED, within=850 - figures.width)
    return row(figures, aside, gap=18, align=BASELINE)


def _replay(stage: Stage, mark: ReplayMark) -> Block:
    step = stage.words(f"step {mark.step} of {mark.steps}", 32, within=300)
    title = stage.words(mark.title, 40, weight="bold", within=960 - step.width)
    return padded(row(title, step, gap=28, align=BASELINE), Slab(palette.BLUE, radius=20), 30, 14)

"""The screen before a game: how to join, who has, and what will be played."""

from assets import palette
from protocol.view import Invite, SeatView, View
from table_display.screen.box import Box
from table_display.screen.keys import Key
from table_display.screen.layout.blocks import END, NOTHING, START, column, figure, framed, place, row
from table_display.screen.layout.legend import legend
from table_display.screen.layout.plate import avatar, sitter
from table_display.screen.layout.stage import CENTRE_X, LEAST_TEXT, MARGIN, WIDTH, Stage
from table_display.screen.picture import Block, Chip, Layer, Picture, QrCode, Slab

_INVITE_WIDTH = 580
_PADDING = 28
_GAP = 12
_ROWS = 5


def lobby(stage: Stage, view: View, keys: list[Key]) -> Picture:
    top = stage.spare_height / 2
    left = MARGIN + _INVITE_WIDTH + 50
    felt = Box(left, top + 110, WIDTH - MARGIN - left, 590)
    title = row(figure(Chip(palette.HEARTS), 52), stage.words("Cardroom", 52, weight="black"), gap=14)
    picture = {"title": place(title, MARGIN, top + 56, START)}
    if view.invite:
        picture["invite"] = place(_invite(stage, view.invite), MARGIN, felt.y, START, START)
    cloth = figure(Slab(palette.FELT_DARK, palette.RAIL_TRIM, 3, 32), felt.width, felt.height)
    picture["felt"] = place(cloth, *felt.centre, layer=Layer.BACKDROP)
    picture |= _company(stage, view, felt.grown(-_PADDING))
    summary = _summary(stage, view.night.summary, felt.width - 2 * _PADDING)
    picture["summary"] = place(summary, felt.x + _PADDING, felt.bottom + 28, START, START)
    commands = [key for key in keys if key.control or key.action == "enlarge"]
    others = [key for key in keys if key not in commands and key.action != "keys"]
    hints = column(*(legend(stage, group, WIDTH - 2 * MARGIN) for group in (commands, others)), gap=14)
    picture["keys"] = place(hints, CENTRE_X, top + 1056, down=END)
    return picture


def how_to_type(stage: Stage, invite: Invite, within: float) -> Block:
    code = row(
        stage.words("with the code", 32, palette.MUTED),
        stage.words(invite.code, 64, palette.GOLD, "black", within=within - 230),
        gap=16,
    )
    return column(
        stage.words("Scan with your phone, or browse to", 32, palette.MUTED, within=within),
        stage.words(invite.address, 56, weight="bold", within=within),
        code,
        gap=14,
    )


def _invite(stage: Stage, invite: Invite) -> Block:
    return column(
        figure(QrCode(invite.url), _INVITE_WIDTH), how_to_type(stage, invite, _INVITE_WIDTH), gap=36
    )


def _company(stage: Stage, view: View, room: Box) -> Picture:
    seats, organiser = view.table.seats, view.night.organiser
    count = {0: "Nobody here yet", 1: "1 player"}.get(len(seats), f"{len(seats)} players")
    count += " · Room locked" if view.night.locked else ""
    heading = stage.words(count, 40, weight="bold")
    role = f"{organiser} is the organiser" if organiser else "The first to join is the organiser"
    picture = {
        "count": place(heading, room.x + 8, room.y + 20, START),
        "organiser": place(
            stage.words(role, 32, palette.GOLD, within=room.width - heading.width - 50),
            room.right - 8,
            room.y + 20,
            END,
        ),
    }
    grid = Box(room.x, room.y + 62, room.width, room.height - 62)
    if view.invite and view.invite.advice:
        picture["advice"] = place(_advice(stage, view.invite.advice, grid), *grid.centre)
        return picture
    width, height = (grid.width - _GAP) / 2, (grid.height + _GAP) / _ROWS - _GAP
    for index in range(2 * _ROWS):
        x, y = grid.x + index % 2 * (width + _GAP), grid.y + index // 2 * (height + _GAP)
        if index < len(seats):
            guest = _guest(stage, seats[index], seats[index].name == organiser, width, height)
            picture[f"seat.{seats[index].seat}"] = place(guest, x, y, START, START)
        else:
            empty = figure(Slab("#00000018"), width, height)
            picture[f"empty.{index}"] = place(empty, x, y, START, START, Layer.FELT)
    return picture


def _guest(stage: Stage, seat: SeatView, organiser: bool, width: float, height: float) -> Block:
    facts = {"Organiser": organiser, "Bot": seat.bot, "Offline": seat.offline, "Away": seat.away}
    about = " · ".join(fact for fact, true in facts.items() if true)
    room = width - 116
    lines = column(
        stage.words(seat.name, 34 if about else 38, within=room),
        stage.words(about, LEAST_TEXT, palette.GOLD if organiser else palette.MUTED, within=room),
        gap=3,
        align=START,
    )
    return framed(
        row(avatar(stage, sitter(seat), 64), lines, gap=16),
        Slab(palette.PANEL, palette.EDGE, 2),
        width,
        height,
        11,
    )


def _advice(stage: Stage, advice: list[str], room: Box) -> Block:
    lines = [stage.words("Can’t get in?", 36, palette.GOLD, "bold")]
    for cause in advice[:8]:
        words = stage.paragraph(cause, 30, within=room.width - 100, lines=2, align=START, spacing=0.15)
        lines.append(row(stage.words("•", 30, palette.GOLD), words, gap=14, align=START))
    while (block := column(*lines, gap=16, align=START)).height > room.height - 30:
        lines.pop()
    return framed(block, Slab(palette.PANEL, radius=20), room.width, room.height, 32)


def _summary(stage: Stage, summary: list[str], within: float) -> Block:
    if not summary:
        return NOTHING
    summary = summary[:8]
    half = (len(summary) + 1) // 2
    short = all(stage.width(line, 32) <= (within - 30) / 2 for line in summary)
    columns = [summary[:half], summary[half:]] if len(summary) > (3 if short else 4) else [summary]
    room = (within - 30 * (len(columns) - 1)) / len(columns)
    lists = (
        column(*(stage.words(line, 32, within=room) for line in lines), gap=9, align=START)
        for lines in columns
    )
    heading = stage.words("Tonight’s game", LEAST_TEXT, palette.MUTED)
    return column(
        heading,
        row(*(framed(each, None, room, each.height, 0) for each in lists), gap=30, align=START),
        gap=12,
        align=START,
    )

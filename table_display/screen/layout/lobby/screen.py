"""The screen before a game: how to join, who has, and what will be played."""

from assets import palette
from protocol.board import Board
from protocol.view import View
from table_display.screen.keys import Key, only
from table_display.screen.layout.lobby.guests import guests
from table_display.screen.layout.lobby.summaries import GAME_HEIGHT, SEASON_HEIGHT, season_strip, tonight
from table_display.screen.layout.parts.header import logo
from table_display.screen.layout.parts.headings import barred
from table_display.screen.layout.parts.invitation import LOBBY_INVITE_WIDTH, lobby_invite
from table_display.screen.layout.parts.key_hints import key_hints
from table_display.screen.layout.parts.player_lists import who_is_here
from table_display.screen.picture.blocks import END, START, column, framed, place, row
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Block, Picture
from table_display.screen.picture.props import plate_slab
from table_display.screen.picture.stage import CENTRE_X, MARGIN, WIDTH, Stage

_GAP = 14
_TOP, _BOTTOM = 96, 984
_EVERYDAY_KEYS = ("keys", "full_screen", "next_display", "quit")
"""As many as fit are named, in this order."""


def lobby(stage: Stage, view: View, board: Board | None, page: int, keys: list[Key]) -> Picture:
    """Given a room board, the lobby lists the whole room in place of one table's seats."""
    above = stage.spare_height / 2
    top, bottom = above + _TOP, above + _BOTTOM
    left = MARGIN + LOBBY_INVITE_WIDTH + 36
    width = WIDTH - MARGIN - left
    picture = {
        "title": place(logo(stage), MARGIN, above + 52, START),
        "keys": place(_keys(stage, keys), CENTRE_X, above + 1034),
    }
    if view.invite:
        picture["invite"] = place(
            lobby_invite(stage, view.invite, bottom - top - 8), MARGIN, bottom, START, END
        )
    if view.season:
        picture["season"] = place(season_strip(stage, view.season, page, width), left, bottom, START, END)
        bottom -= SEASON_HEIGHT + _GAP
    picture["summary"] = place(tonight(stage, view.night, width), left, bottom - GAME_HEIGHT / 2, START)
    room = Box(left, top, width, bottom - GAME_HEIGHT - _GAP - top)
    if view.invite and view.invite.advice:
        picture["advice"] = place(_advice(stage, view.invite.advice, room), *room.centre)
    elif board:
        count = sum(len(table.seats) for table in board.tables)
        state = "Room locked" if view.night.locked else "Seats are drawn at the start"
        title, organiser = f"{count} players · {state}", view.night.organiser
        aside = f"Organiser: {organiser}" if organiser else ""
        names = who_is_here(stage, board, title, aside, page, room.width, room.height - 8)
        picture["directory"] = place(names, room.x, room.bottom, START, END)
    else:
        picture |= guests(stage, view, room)
    return picture


def _keys(stage: Stage, keys: list[Key]) -> Block:
    shown = [*(key for key in keys if key.control or key.action == "enlarge"), *only(keys, *_EVERYDAY_KEYS)]
    while (hints := key_hints(stage, shown, float("inf"))).width > WIDTH - 2 * MARGIN:
        shown.pop()
    return hints


def _advice(stage: Stage, advice: list[str], room: Box) -> Block:
    title = barred(stage.words("Can’t get in?", 52, weight="black"))
    for size in (44, 40, 36, 32, 28):
        lines = [
            title,
            *(_numbered(stage, *each, size, room.width - 80) for each in enumerate(advice[:8], 1)),
        ]
        if column(*lines, gap=size / 2).height <= room.height - 50:
            break
    while (block := column(*lines, gap=size / 2, align=START)).height > room.height - 30:
        lines.pop()
    return framed(block, plate_slab(28, palette.GOLD), room.width, room.height - 16, 40)


def _numbered(stage: Stage, number: int, sentence: str, size: int, within: float) -> Block:
    words = stage.paragraph(sentence, size, within=within - 44, lines=2, align=START, spacing=0.15)
    return row(stage.words(str(number), size, palette.GOLD, "black"), words, gap=20, align=START)

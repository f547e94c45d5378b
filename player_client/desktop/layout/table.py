"""The screen of someone who has joined: the lobby, a hand, or the final standings."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import Rect

from assets import palette, text
from assets.clock import LOW_TIME_MS, clock_face
from assets.shapes import CLEAR
from player_client.desktop.layout import zones
from player_client.desktop.layout.actions import (
    control_button,
    hand_rows,
    main_controls,
    main_row,
    show_controls,
)
from player_client.desktop.layout.face_off import contenders, face_off
from player_client.desktop.layout.joining_in import picks, reactions
from player_client.desktop.layout.live_table import live_table
from player_client.desktop.layout.lobby import lobby
from player_client.desktop.layout.own_cards import own_cards
from player_client.desktop.layout.question import news, question
from player_client.desktop.layout.results import results
from player_client.desktop.layout.side import side
from player_client.desktop.play import Play
from player_client.desktop.session import Session
from player_client.desktop.widgets import CANVAS, Button, Label, Panel, Portrait, Widget
from protocol.view import Control, Level

_CLOCK_BUTTON_WIDTH = 200
_NEXT_WIDTH = 240
_WAY_OUT = "For a different game, choose “Join another table” in the menu."


def table_screen(session: Session, play: Play) -> Iterator[Widget]:
    view = play.view
    names = {each.name: "A player" for each in (view.settlement.accounts if view.settlement else ())}
    names |= {standing.name: f"Number {standing.place}" for standing in view.night.standings}
    names |= {seat.name: f"Seat {seat.seat}" for seat in view.table.seats}
    undrawable = {name: seat for name, seat in names.items() if text.readable(name, seat) != name}
    for widget in _parts(session, play):
        if undrawable and isinstance(widget, Label):
            yield replace(widget, text=text.with_readable_names(widget.text, undrawable))
        elif undrawable and isinstance(widget, Button):
            yield replace(widget, label=text.with_readable_names(widget.label, undrawable))
        else:
            yield widget


def menu_controls(play: Play) -> list[Control]:
    """Every control with no button of its own."""
    placed = [*main_controls(play), _clock_control(play)]
    if _shows_table(play):
        placed += [
            *show_controls(play, of_last_hand=True),
            *(show_controls(play, False) if play.you.seat else []),
        ]
    return [control for control in play.controls if control not in placed]


def _parts(session: Session, play: Play) -> Iterator[Widget]:
    view, you = play.view, play.you
    if play.offer or you.moved:
        edge = palette.GOLD if play.offer else palette.MINT
        yield Panel(CANVAS.inflate(-6, -6), CLEAR, edge, radius=18)
    stack = f" · {play.chips(you.stack)}" if you.seat else ""
    room = zones.TITLE.width - text.width(stack, style := text.Style(22, weight="black"))
    name = text.fit(text.readable(you.name, "You"), style, room, play.names)
    yield Label(zones.TITLE, name + stack, 22, weight="black")
    yield Button(zones.OWN_FACE, "", press=play.open_faces, tone="outline", is_ground=True)
    yield Portrait(zones.OWN_FACE, play.face(you.face), you.name, play.seat.colour if play.seat else 0)
    yield from reactions(play)
    yield from side(session, play, menu_controls(play))
    yield from _message(play, is_move_hidden=bool(play.confirmation or play.prompt))
    asked = list(question(play))
    if _shows_table(play):
        yield from live_table(play)
        yield from _banner(play, zones.BANNER)
        yield from own_cards(play)
        yield from _below_the_banner(play, asked)
        return
    sheet = zones.SHEET_OVER_QUESTION if asked else zones.SHEET
    yield from _banner(play, zones.HEAD_BANNER)
    yield from lobby(play, sheet) if view.night.phase == "lobby" else results(play, sheet)
    yield from asked
    yield from main_row(play, zones.WIDE_ACTIONS)


def _shows_table(play: Play) -> bool:
    return bool(play.view.night.phase in ("playing", "paused") or play.you.offer or play.view.replay)


def _below_the_banner(play: Play, asked: list[Widget]) -> Iterator[Widget]:
    you = play.you
    if contenders(play.view.table) and not (asked or you.offer or main_controls(play)):
        yield from face_off(play, zones.QUESTION)
        yield from news(play, zones.BUTTON_ROWS)
        return
    picking = None if you.offer else you.picking
    # Picks lie where no bet's button can appear, so the news makes way for them.
    yield from asked or (picks(play, picking, zones.QUESTION) if picking else news(play, zones.QUESTION))
    if picking and not main_controls(play):
        yield from news(play, zones.BUTTON_ROWS)
    else:
        yield from (
            hand_rows(play) if (you.seat and not picking) or you.offer else main_row(play, zones.ACTIONS)
        )


def _message(play: Play, is_move_hidden: bool) -> Iterator[Widget]:
    night, toast = play.view.night, play.toast
    messages = (
        (toast.words if toast else "", palette.RED if toast and toast.is_refusal else palette.BLUE),
        ("" if play.online else _WAY_OUT, palette.BUTTON),
        (play.sizing.problem if play.sizing and play.sizing.typed else "", palette.BRONZE),
        (play.you.moved if is_move_hidden else "", palette.MINT),
    )
    pressing = next((each for each in messages if each[0]), None)
    words, ground = pressing or (play.notices.line(play.now_ms), palette.BLUE)
    if words:
        size, ink = (22, palette.INK) if ground == palette.MINT else (16, palette.TEXT)
        yield Panel(zones.MESSAGE, ground)
        yield Label(zones.MESSAGE.inflate(-24, 0), words, size, ink, "bold", "centre", wraps=True)
    elif night.level and night.phase in ("playing", "paused"):
        left, right = zones.MESSAGE.copy(), zones.MESSAGE.copy()
        left.width -= _NEXT_WIDTH
        right.left, right.width = left.right, _NEXT_WIDTH
        yield Label(left, _stakes(play, night.level), 17, palette.MUTED)
        yield Label(right, _next_level(play, night.level), 17, palette.MUTED, align="right")


def _stakes(play: Play, level: Level) -> str:
    view = play.view
    blinds = f"Blinds {play.chips(level.small_blind)} / {play.chips(level.big_blind)}"
    # A bomb pot has no blinds, and its title does not name the game.
    is_bomb_pot = view.table.bomb_pot
    facts = (
        view.table.game if is_bomb_pot else "",
        str(view.table.title or view.table.game),
        f"Table {view.table.id}" if view.night.tables > 1 else "",
        f"Seat {view.you.seat}" if view.night.tables > 1 and view.you and view.you.seat else "",
        f"Hand {view.table.hand:,}" if view.table.hand else "",
        *(() if is_bomb_pot else (blinds, level.ante)),
    )
    return " · ".join(filter(None, facts))


def _next_level(play: Play, level: Level) -> str:
    stoppage = play.view.night.stoppage
    if stoppage and stoppage.reason == "break":
        # The countdown is here too, as a prompt may have its panel.
        return (
            "" if stoppage.ms_left is None else f"Break ends in {clock_face(play.ms_left(stoppage.ms_left))}"
        )
    if level.is_cash:
        return "Practice" if play.view.table.lesson else "Cash game"
    left_ms = play.game_ms_left(level.ms_left)
    if not level.next_blinds or (left_ms is None and level.hands_left is None):
        return ""
    if level.hands_left:
        when = "in 1 hand" if level.hands_left == 1 else f"in {level.hands_left:,} hands"
    else:
        when = f"in {clock_face(left_ms)}" if left_ms else "next hand"
    return f"{'The break' if level.break_is_next else level.next_blinds} {when}"


def _clock_control(play: Play) -> Control | None:
    return next((control for control in play.view.controls if control.place == "clock"), None)


def _banner(play: Play, zone: Rect) -> Iterator[Widget]:
    box = zone.copy()
    if control := _clock_control(play):
        box.width -= _CLOCK_BUTTON_WIDTH + zones.GAP
        place = Rect(box.right + zones.GAP, box.top, _CLOCK_BUTTON_WIDTH, box.height)
        yield control_button(play, control, place, "T", "outline", 16)
    words, ground, ink = play.you.status, palette.BANNER, palette.MUTED
    left_ms = play.game_ms_left(play.view.table.ms_left)
    # Beside a status that is not about the turn, the clock would seem to be the reader's own.
    if (
        left_ms is not None
        and play.view.night.phase == "playing"
        and (play.you.offer or play.you.status_is_turn)
    ):
        words += f" · {clock_face(left_ms)}"
    if not play.online:
        words, ground, ink = "Reconnecting… Your seat is safe.", palette.BRONZE, palette.TEXT
    elif play.offer and left_ms is not None and left_ms <= LOW_TIME_MS:
        ground, ink = palette.RED, palette.TEXT
    elif play.offer:
        ground, ink = palette.GOLD, palette.INK
    elif play.you.net > 0:
        ground, ink = palette.GREEN, palette.TEXT
    top, foot = palette.GOLD_PLATE if ground == palette.GOLD else (ground, None)
    yield Panel(box, top, foot=foot)
    yield Label(box.inflate(-24, 0), words, 22, ink, "bold", "centre")

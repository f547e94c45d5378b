"""The screen of someone who has joined: the lobby, a hand, or the final standings."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import Rect

from assets import palette, text
from player_client.desktop.layout import zones
from player_client.desktop.layout.actions import control_button, hand_rows, main_controls, main_row
from player_client.desktop.layout.question import news, question
from player_client.desktop.layout.side import side
from player_client.desktop.layout.zones import clock, columns, strip
from player_client.desktop.play import TIME_LOW_MS, Play
from player_client.desktop.session import Session
from player_client.desktop.widgets import CANVAS, Button, CardSpot, Label, Panel, Widget
from protocol.view import Control, Standing, View

_CLOCK_BUTTON_WIDTH = 200
_SHEET_PITCH = 32
_SHEET_ROWS = 9


def table_screen(session: Session, play: Play) -> Iterator[Widget]:
    view = play.view
    names = {seat.name: f"Seat {seat.seat}" for seat in view.table.seats}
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
    return [control for control in play.controls if control not in placed]


def _parts(session: Session, play: Play) -> Iterator[Widget]:
    view, you = play.view, play.you
    if play.offer:
        yield Panel(CANVAS.inflate(-6, -6), palette.BACKGROUND, palette.GOLD, radius=18)
    stack = f" · {you.stack:,}" if you.seat else ""
    room = zones.TITLE.width - text.width(stack, style := text.Style(22, weight="black"))
    name = text.fit(text.readable(you.name, "You"), style, room)
    yield Label(zones.TITLE, name + stack, 22, weight="black")
    yield from side(session, play, menu_controls(play))
    yield from _message(play)
    yield from _banner(play)
    asked = list(question(play))
    if view.night.phase in ("playing", "paused") or you.offer:
        yield from _board(view)
        yield from _cards(play)
        yield from asked or news(view.table)
        yield from hand_rows(play) if you.seat or you.offer else main_row(play, zones.ACTIONS)
        return
    sheet = zones.SHEET.copy()
    if asked:
        sheet.width = zones.QUESTION.left - zones.GAP - sheet.left
    yield Panel(sheet)
    yield from _lobby(view, sheet) if view.night.phase == "lobby" else _standings(play, sheet)
    yield from asked
    yield from main_row(play, zones.ACTIONS)


def _message(play: Play) -> Iterator[Widget]:
    night = play.view.night
    mistyped = play.sizing.problem if play.sizing and play.sizing.typed else ""
    notice = night.notice.text if night.notice and play.ms_left(night.notice.ms_left) else ""
    if words := play.toast or mistyped or notice:
        yield Panel(
            zones.MESSAGE, palette.RED if play.toast else palette.BRONZE if mistyped else palette.BLUE
        )
        yield Label(zones.MESSAGE.inflate(-24, 0), words, 16, weight="bold", align="centre", wraps=True)
    elif (level := night.level) and night.phase in ("playing", "paused"):
        left, right = columns(zones.MESSAGE, 2)
        hand = f"Hand {play.view.table.hand:,} · " if play.view.table.hand else ""
        blinds = f"{hand}Blinds {level.small_blind:,} / {level.big_blind:,}"
        yield Label(left, blinds, 17, palette.MUTED)
        if (left_ms := play.game_ms_left(level.ms_left)) is not None and level.next_blinds:
            when = f"in {clock(left_ms)}" if left_ms else "next hand"
            yield Label(right, f"{level.next_blinds} {when}", 17, palette.MUTED, align="right")


def _clock_control(play: Play) -> Control | None:
    return next((control for control in play.view.controls if control.place == "clock"), None)


def _banner(play: Play) -> Iterator[Widget]:
    box = zones.BANNER.copy()
    if control := _clock_control(play):
        box.width -= _CLOCK_BUTTON_WIDTH + zones.GAP
        place = Rect(box.right + zones.GAP, box.top, _CLOCK_BUTTON_WIDTH, box.height)
        yield control_button(play, control, place, "T", "outline", 16)
    words, ground, ink = play.you.status, palette.BANNER, palette.MUTED
    left_ms = play.game_ms_left(play.view.table.ms_left)
    if left_ms is not None and play.view.night.phase == "playing":
        words += f" · {clock(left_ms)}"
    if not play.online:
        words, ground, ink = "Reconnecting… Your seat is safe.", palette.BRONZE, palette.TEXT
    elif play.offer and left_ms is not None and left_ms <= TIME_LOW_MS:
        ground, ink = palette.RED, palette.TEXT
    elif play.offer:
        ground, ink = palette.GOLD, palette.INK
    yield Panel(box, ground)
    yield Label(box.inflate(-24, 0), words, 22, ink, "bold", "centre")


def _board(view: View) -> Iterator[Widget]:
    table = view.table
    playing = table.awards[-1].playing if table.awards else []
    for index, box in enumerate(columns(zones.BOARD, 5, gap=8)):
        card = table.board[index] if index < len(table.board) else None
        yield CardSpot(box, card, faded=bool(card and playing and card not in playing))
    yield Label(strip(zones.POT, 8, 24), "Pot", 17, palette.MUTED, align="right")
    yield Label(strip(zones.POT, 32, 52), f"{table.pot:,}", 40, palette.GOLD, "black", "right")
    if len(table.pots) > 1:
        main, *sides = (f"{pot.amount:,}" for pot in table.pots[:10])
        yield Label(
            strip(zones.POT, 86, 24),
            f"Main {main} · side {', '.join(sides)}",
            15,
            palette.MUTED,
            align="right",
        )


def _cards(play: Play) -> Iterator[Widget]:
    you = play.you
    if not you.seat:
        yield Panel(box := zones.CARDS.union(zones.CARDS_CAPTION).union(zones.CARDS_SWITCH))
        yield Label(box, "Watching", 23, palette.MUTED, "bold", "centre")
        return
    tabled = play.seat.shown if play.seat else []
    # In the draw for the button, the one card is on the table and not in the hand.
    cards = you.cards or tabled
    for index, box in enumerate(columns(zones.CARDS, 2)):
        if index >= len(cards):
            yield CardSpot(box)
        elif play.peeking or cards[index] in tabled:
            yield CardSpot(box, cards[index], faded=you.folded)
        else:
            yield CardSpot(box, deck=play.view.table.deck, faded=you.folded)
    if you.cards and (play.peeking or set(you.cards) <= set(tabled)):
        yield Label(zones.CARDS_CAPTION, you.hand_name, 19, weight="bold", align="centre")
    elif you.cards:
        yield Label(zones.CARDS_CAPTION, "Hold the cards or Space to peek", 15, palette.MUTED, align="centre")
    label = f"Stay face up: {'on' if play.cards_stay_up else 'off'}"
    yield Button(
        zones.CARDS_SWITCH,
        label,
        "S",
        play.switch_cards_up,
        tone="outline",
        selected=play.cards_stay_up,
        size=14,
    )


def _lobby(view: View, sheet: Rect) -> Iterator[Widget]:
    yield Label(strip(zones.TOP, 0, 60), "You’re in", 42, weight="black", align="centre")
    if invite := view.invite:
        words = f"Friends scan the TV, or open {invite.address} and type {invite.code}"
        yield Label(strip(zones.TOP, 64, 30), words, 18, palette.MUTED, align="centre")
    yield Label(strip(sheet, 14, 28, 20), "Tonight’s game", 16, palette.MUTED, "bold")
    organiser = [f"{view.night.organiser} is the organiser"] if view.night.organiser else []
    for row, line in enumerate([*view.night.summary, *organiser][:_SHEET_ROWS]):
        yield Label(strip(sheet, 46 + row * _SHEET_PITCH, _SHEET_PITCH, 20), line, 19)


def _standings(play: Play, sheet: Rect) -> Iterator[Widget]:
    standings = play.view.night.standings
    winners = [_name(standing) for standing in standings if standing.place == 1]
    title = f"{winners[0]} wins" if len(winners) == 1 else "Final standings"
    yield Label(zones.TOP, title, 42, palette.GOLD, "black", "centre")
    shown = standings[: _SHEET_ROWS + 1]
    if own := [standing for standing in standings[len(shown) :] if standing.name == play.you.name]:
        shown[-1] = own[0]
    for index, standing in enumerate(shown):
        row = strip(sheet, 13 + index * _SHEET_PITCH, _SHEET_PITCH, 10)
        if standing.name == play.you.name:
            yield Panel(row, palette.BUTTON, radius=8)
        ink = palette.GOLD if standing.place == 1 else palette.TEXT
        yield Label(
            Rect(row.left, row.top, 36, row.height), str(standing.place), 19, palette.MUTED, "bold", "right"
        )
        yield Label(
            Rect(row.left + 52, row.top, row.width - 162, row.height), _name(standing), 19, ink, "bold"
        )
        yield Label(Rect(row.right - 110, row.top, 100, row.height), standing.prize, 19, ink, "bold", "right")


def _name(standing: Standing) -> str:
    return text.readable(standing.name, f"Number {standing.place}")

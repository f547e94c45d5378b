"""Chooses the screen that a view calls for, and puts any panel, question or notice over it."""

from functools import lru_cache

from msgspec.structs import replace

from assets import text
from protocol.board import Board
from protocol.view import Stoppage, View
from table_display.screen.keys import TRUST, Key, keys_for, only
from table_display.screen.layout import panels
from table_display.screen.layout.break_screen import break_screen
from table_display.screen.layout.lobby.screen import lobby
from table_display.screen.layout.local import Local, Question
from table_display.screen.layout.parts.header import asking, notice
from table_display.screen.layout.results.pages import results
from table_display.screen.layout.room_board import room_board
from table_display.screen.layout.table.screen import table_screen
from table_display.screen.picture.pieces import Block, Picture
from table_display.screen.picture.stage import Stage

_ALONG_THE_FOOT = ("keys", "commentary", "hints.0", "hints.1", "note", "lesson", "last_hand", "shown")


def lay_out(stage: Stage, view: View | None, local: Local) -> Picture:
    keys = [] if local.kiosk and not local.opened else keys_for(None if local.trouble else view)
    announcement = local.toast
    picture: Picture = {}
    if view:
        seated = tuple((seat.name, seat.seat) for seat in view.table.seats)
        names, amounts = _names(view, local.board), view.night.amounts
        stage = replace(
            stage, undrawable=_undrawable(seated), names=names, amounts=amounts, faces=local.faces
        )
        if view.night.notice and not local.trouble:
            announcement = announcement or view.night.notice.text
        if view.night.phase == "lobby" and not view.replay:
            picture = lobby(stage, view, local.board, local.page, keys)
        elif view.night.phase == "finished" and not view.replay:
            picture = results(stage, view, local.page, keys)
        elif (stop := view.night.stoppage) and stop.reason == "break" and not view.replay:
            picture = break_screen(stage, view, stop, keys)
        elif local.board:
            picture = room_board(stage, view, local.board, local.page, keys)
        else:
            picture = table_screen(stage, view, local, keys, top_is_free=not announcement)
    if content := _panel(stage, view, local, keys):
        picture |= panels.covering(stage, content)
    if view and view.night.asking and not local.trouble:
        picture = {key: piece for key, piece in picture.items() if key not in _ALONG_THE_FOOT}
        picture["asking"] = asking(stage, view.night.asking, only(keys, "answer:yes", "answer:no"))
    if announcement:
        picture["notice"] = notice(stage, announcement)
    return picture


@lru_cache(maxsize=4)
def _undrawable(seated: tuple[tuple[str, int], ...]) -> tuple[tuple[str, int], ...]:
    return tuple((name, seat) for name, seat in seated if not text.readable(name, ""))


def _names(view: View, board: Board | None) -> text.Names:
    names = [
        *(each.name for each in view.table.seats),
        *(each.name for each in view.night.standings),
        *(each.name for each in (view.settlement.accounts if view.settlement else [])),
        *(each.name for each in (view.season.rows if view.season else [])),
        *(each.name for slide in view.reel for each in slide.series),
        *(each.name for slide in view.reel for each in slide.holdings),
        *(each.name for table in (board.tables if board else []) for each in table.seats),
    ]
    return _as_before(frozenset(names))


@lru_cache(maxsize=4)
def _as_before(names: text.Names) -> text.Names:
    """The very same set as last time, since every cached block compares its stage with the new one."""
    return names


def _panel(stage: Stage, view: View | None, local: Local, keys: list[Key]) -> Block | None:
    if isinstance(local.opened, Question):
        return panels.question(stage, local.opened.title, local.opened.detail)
    if local.opened == "keys":
        return panels.all_keys(stage, keys)
    if trouble := local.trouble:
        answers = [*([TRUST] if trouble.changed_key else []), *only(keys, "quit")]
        return panels.message(stage, trouble.title, trouble.detail, answers)
    if view is None:
        return None
    if local.opened == "invite" and view.invite:
        return panels.large_invite(stage, view.invite, keys)
    stop = view.night.stoppage or (Stoppage("organiser", "Paused") if view.night.phase == "paused" else None)
    # A break has a screen of its own. Play stands still for a replay, which is then the thing to see.
    if (
        stop is None
        or stop.reason == "break"
        or (view.replay and stop.reason in ("organiser", "hold", "offline"))
    ):
        return None
    needs_scanning = stop.reason == "address" or (local.kiosk and stop.reason == "restart")
    return panels.stoppage(stage, view, stop, view.invite if needs_scanning else None, keys)

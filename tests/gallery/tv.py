"""A picture of every screen of the TV."""

from functools import cache
from pathlib import Path

import pygame
from msgspec.structs import replace

from protocol.view import Line, Outs
from table_display.host.views.room.computer import HostComputer
from table_display.screen.keyboard import Keyboard
from table_display.screen.layout.local import Local, Trouble
from table_display.screen.preferences import Preferences
from tests.screen import other_games, rooms, scenes, tables, views
from tests.screen.camera import FULL_HD, photograph

PLAN = "A tournament for £20 each, which should take about two and a half hours."
ADVICE = HostComputer("10.8.0.2", ("10.8.0.2", "192.168.1.20"), 7770, is_unvisited=True).invite("").advice


def unencrypted(view):
    seats = [replace(seat, unencrypted=not seat.bot) for seat in view.table.seats]
    return replace(view, table=replace(view.table, seats=seats))


@cache
def screens():
    """By name: the view, and what the TV adds of its own."""
    breath = views.with_table(
        views.all_in(),
        board=["Jh", "7h", "2c", "9s"],
        seats=[replace(seat, odds={1: 73, 3: 27}.get(seat.seat)) for seat in views.all_in().table.seats],
        held_breath=True,
        outs=Outs(Line("Brooke", " has 12 outs"), [*(rank + "h" for rank in "AT9865432"), "Ts", "Td", "Tc"]),
    )
    shuffle = views.playing(
        [views.seat(n) for n in range(1, 6)], stage="shuffle", deck="blue", headline=Line("Dana", " may cut")
    )
    plain = {
        "lobby": views.with_night(views.lobby(), plan=PLAN),
        "lobby-unencrypted": unencrypted(views.lobby(10)),
        "lobby-empty": views.lobby(0),
        "lobby-advice": views.lobby(0, advice=ADVICE),
        "draw": views.draw(),
        "shuffle": shuffle,
        "betting": views.betting(),
        "dead-button": views.dead_button(),
        "all-in": views.all_in(),
        "held-breath": breath,
        "showdown": views.showdown(),
        "heads-up": views.crowded(2, "betting", views.NAMES, 1200),
        "nine-pots": views.crowded(10, "run_out", views.NAMES, 1200),
        "longest-betting": views.crowded(10, "betting"),
        "longest-showdown": views.crowded(10, "showdown"),
        "paused": views.stopped("organiser", "Paused", "Chris paused the game.", "resume"),
        "claim": views.with_night(views.betting(), asking="A new device says it is Zoë. Is it?"),
        "restart": views.stopped(
            "restart",
            "Carry on with the saved game?",
            "The organiser can answer too.",
            "resume",
            "fresh_start",
        ),
        "address": views.stopped(
            "address", "The address has changed", "Scan again, and type your name.", "resume", "next_address"
        ),
        "lobby-season": replace(scenes.lobby(), season=rooms.SEASON),
        "lobby-seats": scenes.lobby(),
        "ante": scenes.tournament()["ante"],
        "break": scenes.tournament()["break"],
        "deal": scenes.tournament()["deal"],
        "twice": next(view for view in scenes.run_twice() if [*map(len, view.table.boards[1:])] == [4]),
        "twice-paid": next(view for view in scenes.run_twice() if len(view.table.awards) == 2),
        "rabbit": scenes.cash()["rabbit"],
        "held": scenes.cash()["held"],
        "replay": rooms.replay(views.all_in(), 14),
        "final-table": views.with_night(views.betting(), is_final=True),
        "table-3": views.with_table(views.with_night(views.betting(), tables=6), id=3),
        "standings": rooms.closing(7),
        "podium-of-2": rooms.closing(2),
        "podium-of-10": rooms.closing(10),
        "podium-of-14": rooms.closing(14),
    }
    pages = {
        "settlement": (rooms.closing(7), 1),
        "settlement-500": (rooms.closing(500), 3),
        "standings-500": (rooms.closing(500), 40),
        "reel-chart": (rooms.closing(7), 2),
        "reel-moment": (rooms.closing(7), 3),
        "reel-best-hand": (rooms.closing(7), 4),
        "reel-award": (rooms.closing(7), 5),
    }
    boards = {f"board-{count}": rooms.room(count) for count in (12, 60, 500)}
    boards["lobby-of-24"] = rooms.room(24, phase="lobby")
    boards["lobby-board"] = rooms.room(60, phase="lobby")
    keyboard = Keyboard(Preferences(), hosts=True)
    keyboard.close_window(0)
    return {name: (view, Local()) for name, view in plain.items()} | {
        **{name: (view, Local(page=page)) for name, (view, page) in pages.items()},
        **{name: (view, Local(board=board)) for name, (view, board) in boards.items()},
        **tables.screens(),
        **other_games.screens(),
        "large-qr": (views.betting(), Local("invite")),
        "keys": (views.betting(), Local("keys")),
        "quit": (views.betting(), keyboard.local(None, None, 0)),
        "reconnecting": (views.betting(), Local(trouble=Trouble.reconnecting())),
        "key-changed": (None, Local(trouble=Trouble.key_changed(b"new"))),
        "refused": (None, Local(trouble=Trouble.refused("That is not this room’s code."))),
    }


def with_faces(view, local, size=FULL_HD):
    return photograph(rooms.with_faces(view), size, local._replace(board=rooms.with_faces(local.board)))


def render(folder: Path) -> None:
    pictures = {name: with_faces(view, local) for name, (view, local) in screens().items()}
    pictures["two-colour-720p"] = photograph(views.betting(), (1280, 720), four_colour=False)
    pictures["four-by-three"] = photograph(views.all_in(), (1024, 768))
    for name, picture in pictures.items():
        pygame.image.save(picture, folder / f"tv-{name}.png")

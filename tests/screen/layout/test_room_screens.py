"""The screens round the game: each can be joined from, and shows people by their faces."""

import pygame
import pytest
import zxingcpp
from msgspec.structs import replace

from protocol.replies import Reacted
from protocol.view import Amounts, Event, Invite, Level, Share, Stoppage
from table_display.screen.faces import faces_for
from table_display.screen.layout.compose import lay_out
from table_display.screen.layout.local import Local
from table_display.screen.layout.parts.lists import MOST_WITH_FACES
from table_display.screen.motion.animator import Animator
from table_display.screen.picture.pieces import Portrait, Words
from tests.screen import rooms, views
from tests.screen.camera import photograph
from tests.screen.pictures import FULL_HD
from tests.support.faces import png

LONGEST_INVITE = Invite("http://192.168.178.200:7770/#KQJT", "192.168.178.200:7770", "KQJT")
DOLLARS = Amounts("$", "", 2)
BREAK = views.stopped("break", "Break", "Next: blinds 80 / 160", "end_break", ms_left=600_000)


def shapes(pieces, kind):
    return [part.shape for piece in pieces for part in piece.block.parts if isinstance(part.shape, kind)]


def words(pieces):
    return [each.text for each in shapes(pieces, Words)]


def test_the_smallest_qr_code_scans_at_720p_with_the_longest_usual_address():
    picture = photograph(replace(BREAK, invite=LONGEST_INVITE), (1280, 720))
    pixels = pygame.surfarray.array3d(picture).swapaxes(0, 1).copy()
    assert [code.text for code in zxingcpp.read_barcodes(pixels)] == [LONGEST_INVITE.url]


def scenes_with_faces():
    deal = Stoppage("vote", "A deal?", shares=[Share(name, "£5") for name in views.NAMES[:3]])
    party, board = rooms.room(12)
    return {
        "lobby": (views.lobby(10), Local(), 10),
        "season": (replace(views.lobby(0), season=rooms.SEASON), Local(), 4),
        "big lobby": (views.with_night(party, phase="lobby"), Local(board=board), 12),
        "room board": (party, Local(board=board), 12),
        "break": (BREAK, Local(), 9),
        "pause": (views.stopped("organiser", "Paused", ""), Local(), 9),
        "deal": (views.with_night(views.betting(), stoppage=deal), Local(), 3),
        "podium": (rooms.closing(10), Local(), 10),
        "settlement": (rooms.closing(10), Local(page=1), 10),
        "chart": (rooms.closing(10), Local(page=2), 10),
        "moment": (rooms.closing(10), Local(page=3), 3),
        "award": (rooms.closing(10), Local(page=5), 1),
    }


@pytest.mark.parametrize(("view", "local", "count"), scenes_with_faces().values(), ids=scenes_with_faces())
def test_everyone_who_is_named_has_their_face(view, local, count):
    view, board = rooms.with_faces(view), rooms.with_faces(local.board)
    picture = lay_out(FULL_HD, view, local._replace(board=board, faces=faces_for(view, board, (), png)))
    seen = [picture["panel"]] if "panel" in picture else picture.values()
    assert len({each.png for each in shapes(seen, Portrait)}) == count


def test_a_room_of_500_asks_only_for_the_faces_that_it_shows():
    view, board = rooms.room(500)
    for shown in (view, rooms.closing(500)):
        asked = []
        faces_for(
            rooms.with_faces(shown), rooms.with_faces(board), [Reacted("wow", "Jo", face="x")], asked.append
        )
        assert "x" in asked and len(asked) <= MOST_WITH_FACES + 2


def test_the_lobby_gives_the_whole_plan_and_every_particular():
    plan = (
        "A cash game of pot-limit five-card Omaha hi-lo at 25c / 50c, for $20 to $100 each, " * 2
        + "all night."
    )
    view = views.with_night(views.lobby(), plan=plan)
    said = " ".join(words([lay_out(FULL_HD, view, Local())["summary"]]))
    assert all(each in said for each in [plan, *view.night.summary])


def test_a_break_shows_its_clock_and_the_stacks_richest_first():
    picture = lay_out(FULL_HD, BREAK, Local())
    assert words([picture["break.clock"]]) == ["10:00"] and "panel" not in picture
    stacks = [int(each.replace(",", "")) for each in words([picture["break.players"]]) if each[0].isdigit()]
    assert stacks == sorted((seat.stack for seat in BREAK.table.seats), reverse=True)


@pytest.mark.parametrize(("reduced_motion", "order"), [(False, ["Brooke", "Chris", "Bob"]), (True, None)])
def test_the_podium_fills_from_third_place_to_the_winner_unless_motion_is_reduced(reduced_motion, order):
    show, local = Animator(FULL_HD), Local(reduced_motion=reduced_motion)
    show.take(views.betting(), 0)
    show.frame(FULL_HD, local, 0)
    show.take(replace(rooms.closing(3), events=[Event("finish")]), 0)
    assert show.sounds(0) == {"podium"}
    frames = [
        [piece for piece in show.frame(FULL_HD, local, ms) if piece.alpha] for ms in range(100, 6000, 200)
    ]
    if order:
        assert (
            list(dict.fromkeys(name for frame in frames for name in words(frame) if name in order)) == order
        )
    else:
        assert {piece.box for frame in frames for piece in frame} == {piece.box for piece in frames[-1]}
    assert not show.moving


@pytest.mark.parametrize("game", ["Pot-limit Omaha", "Fixed-limit five-card Omaha hi-lo"])
def test_the_header_names_the_game_in_full_over_its_blinds(game):
    def corner(level):
        view = views.with_night(views.with_table(views.betting(), game=game), level=level, amounts=DOLLARS)
        return " ".join(words([lay_out(FULL_HD, view, Local())["blinds"]]))

    assert corner(Level(1, 25, 50, is_cash=True)) == f"{game} $0.25 / $0.50"
    assert corner(Level(20, 100, 200)) == f"Level 20 · {game} $1 / $2"


def test_the_lobby_shows_what_each_sits_down_with_only_when_it_is_money():
    def plate(view):
        return words([lay_out(FULL_HD, view, Local())["seat.1"]])

    lobby = views.lobby()
    seats = [replace(seat, stack=3550) for seat in lobby.table.seats]
    lobby = views.with_table(lobby, seats=seats)
    assert "Seat 1" in plate(lobby)
    assert "Seat 1 · $35.50" in plate(views.with_night(lobby, amounts=DOLLARS))

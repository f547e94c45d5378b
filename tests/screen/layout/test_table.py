"""What the table's screen tells the room."""

import itertools
from math import hypot
from typing import get_args

import pytest
from msgspec.structs import replace

from protocol.replies import Reacted
from protocol.requests import Reaction
from protocol.view import Holding, LastHand, Level, Line
from table_display.screen.layout.compose import lay_out
from table_display.screen.layout.local import Local
from table_display.screen.layout.table.plate import face_box
from table_display.screen.picture.pieces import CardFace, Pile, Portrait, Ring, Words
from tests.screen import scenes, tables, views
from tests.screen.pictures import FULL_HD, faults, parts, picture_of, said


def shape_of(piece, kind):
    ((shape, _),) = parts(piece, kind)
    return shape


def test_a_richer_player_has_a_larger_pile():
    view = tables.turn()
    picture, poorest_first = picture_of(view), sorted(view.table.seats, key=lambda seat: seat.stack)
    piles = [shape_of(picture[f"pile.{seat.seat}"], Pile).count for seat in poorest_first]
    assert piles == sorted(piles) and piles[-1] > 10 * piles[0]


def test_the_pot_is_the_one_that_every_screen_shows_at_each_step_of_a_real_hand():
    steps = [view for view in scenes.run_twice() if view.table.pot]
    assert {view.table.stage for view in steps} >= {"betting", "run_out", "showdown"}
    for view in steps:
        assert said(picture_of(view)["pot"]) == ["Pot", f"{view.table.pot:,}"]


@pytest.mark.parametrize(("ms_left", "share"), [(60_000, 1), (15_000, 0.25), (0, 0), (None, 1)])
def test_the_clock_is_a_ring_round_the_face(ms_left, share):
    picture = picture_of(views.with_table(tables.turn(), ms_left=ms_left))
    assert shape_of(picture["ring.2"], Ring).share == share
    assert picture["ring.2"].box.centre == face_box(picture["seat.2"].box).centre


def test_a_face_is_an_initial_until_its_picture_arrives():
    view = tables.turn()
    arrived = lay_out(FULL_HD, view, Local(faces=frozenset({(view.table.seats[0].face, b"picture")})))
    assert shape_of(arrived["seat.1"], Portrait).png == b"picture"
    assert (said(arrived["seat.1"])[0], said(arrived["seat.2"])[0]) == ("Chris", "B")


@pytest.mark.parametrize("count", range(2, 11))
def test_a_face_off_gives_every_hand_its_chance_its_name_and_its_stretch_of_the_bar(count):
    view = tables.all_in_of(count)
    picture = picture_of(view)
    bar = [picture[f"equity.{seat.seat}"].box for seat in view.table.seats]
    assert bar == sorted(bar)
    for seat, stretch in zip(view.table.seats, bar, strict=True):
        assert {seat.name, f"{seat.odds}%", seat.label} <= set(said(picture[f"seat.{seat.seat}"]))
        assert [shape_of(picture[f"hole.{n}.{seat.seat}"], CardFace).card for n in (0, 1)] == seat.shown
        assert stretch.width / (bar[-1].right - bar[0].x) == pytest.approx(seat.odds / 100, abs=0.02)
    assert sum(key.startswith("pot.") and key != "pot.pile" for key in picture) == (count > 2) * (count - 1)
    assert said(picture["title"])[0] == "ALL IN"


def test_any_two_may_face_off_while_the_rest_watch():
    for count, pair in itertools.product((3, 6, 8, 10), ((1, 2), (2, 3))):
        live = [views.seat(n, shown=list(views.DECK[n * 2 : n * 2 + 2]), odds=50) for n in pair]
        view = views.with_table(
            views.all_in(), seats=views.folded_but(*live, count=count), face_off=list(pair)
        )
        assert faults(FULL_HD, picture_of(views.with_table(view, ring=[]))) == [], (count, pair)


def test_the_result_of_a_face_off_says_who_won_and_who_has_nothing_left():
    picture = picture_of(tables.paid())
    assert "Busted" in said(picture["seat.1"]) and "+1,880" in said(picture["seat.3"])
    assert said(picture["title"]) == ["KNOCKOUT", "Bob is knocked out"]


def test_the_last_hand_stays_in_view_at_the_fullest_table():
    name = views.LONG_NAMES[0]
    shown = [Holding(each, list(views.DECK[:5])) for each in views.LONG_NAMES]
    last = LastHand(Line(name, " won 888,888,888"), "Full house, sevens over queens", shown[0].cards, shown)
    last = replace(last, picks=f"{name} and 6 others guessed right")
    picture = picture_of(views.with_table(views.crowded(10, "betting"), last_hand=last))
    assert faults(FULL_HD, picture) == []
    _, winner, winnings, *_ = said(picture["last_hand"])
    assert winner.startswith("Maximiliana Feather") and winnings == "won 888,888,888"
    assert len(parts(picture["last_hand"], CardFace)) == 5 and parts(picture["shown"], CardFace)


@pytest.mark.parametrize("moment", ["betting", "run_out", "showdown"])
def test_a_lesson_is_whole_and_large_and_covers_nothing(moment):
    picture = picture_of(views.with_table(views.crowded(10, moment, views.NAMES, 1200), lesson=tables.LESSON))
    assert faults(FULL_HD, picture) == []
    assert " ".join(said(picture["lesson"])).split() == (tables.LESSON.lead + tables.LESSON.text).split()
    assert min(words.size for words, _ in parts(picture["lesson"], Words)) >= 38
    assert said(picture["title"])[0] == "Bob"


@pytest.mark.parametrize("moment", ["betting", "run_out", "showdown"])
def test_a_reaction_is_shown_from_any_seat_or_none_and_never_hides_a_card(moment):
    view = views.crowded(10, moment, views.NAMES, 1200)
    for seat, reaction in zip([*range(1, 11), None], itertools.cycle(get_args(Reaction))):
        picture = lay_out(FULL_HD, view, Local(reactions=(Reacted(reaction, "Ana", seat),)))
        bubble = picture["reaction.Ana"]
        assert not any(
            bubble.box.overlaps(box) for each in picture.values() for _, box in parts(each, CardFace)
        )
        assert "Ana" in said(bubble) or bubble.box.overlaps(picture[f"seat.{seat}"].box)


@pytest.mark.parametrize("count", range(2, 11))
def test_the_button_is_plainly_nearer_its_own_seat_than_any_other(count):
    def gap(button, plate):
        x, y = button.centre
        return hypot(max(plate.x - x, 0, x - plate.right), max(plate.y - y, 0, y - plate.bottom))

    for own in range(1, count + 1):
        picture = picture_of(views.with_table(views.crowded(count, "betting", views.NAMES, 1200), button=own))
        gaps = {seat: gap(picture["button"].box, picture[f"seat.{seat}"].box) for seat in range(1, count + 1)}
        assert gaps.pop(own) + 30 < min(gaps.values()), own


def test_a_lesson_is_not_called_a_cash_game():
    view = views.with_table(views.betting(), lesson=Line("The flop", " is three cards for everyone."))
    view = views.with_night(view, level=Level(1, 10, 20, is_cash=True))
    assert said(picture_of(view)["blinds"]) == ["Practice · Blinds", "10 / 20"]


def test_a_face_off_has_no_empty_places_and_says_what_a_bare_stack_is():
    view = views.all_in()
    seats = [
        replace(seat, odds=None, stack=90) for seat in view.table.seats if seat.seat in view.table.face_off
    ]
    picture = picture_of(views.with_table(view, seats=seats, ring=list(range(1, 9))))
    assert [key for key in picture if key.startswith("empty.")] == []
    assert "90 left" in said(picture[f"seat.{seats[0].seat}"])


def test_a_lessons_note_gives_way_to_the_outs():
    note = "Practice hand 1 of 3: the chips are worth nothing"
    view = views.with_table(views.all_in(), lesson=tables.LESSON, note=note)
    assert not any(words.startswith("Practice") for words in said(picture_of(view)["title"]))

import itertools
import re

import pytest
from msgspec.structs import replace

from protocol.view import Level, Line, Notice, Share, Stoppage
from table_display.screen.layout.compose import lay_out
from table_display.screen.layout.local import Local
from table_display.screen.picture.pieces import CardFace, Slab, Words
from table_display.screen.picture.stage import Stage
from tests.gallery.tv import screens
from tests.screen import rooms, scenes, views
from tests.screen.pictures import FULL_HD, MOMENTS, faults, parts, picture_of, said

SHAPES = [(1280, 720), (1920, 1080), (3840, 2160), (1024, 768), (1920, 1200), (2560, 1080), (811, 903)]


@pytest.mark.parametrize("size", SHAPES)
def test_the_fullest_table_has_no_overlap_or_clipping(size):
    stage = Stage(size)
    for count, moment in itertools.product(range(2, 11), MOMENTS):
        assert faults(stage, picture_of(views.crowded(count, moment), stage)) == [], (count, moment)


@pytest.mark.parametrize("moment", ["betting", "showdown"])
@pytest.mark.parametrize(("names", "chips"), [(views.LONG_NAMES, 888_888_888), (views.NAMES, 1200)])
def test_the_button_finds_room_at_every_seat(moment, names, chips):
    for count in range(2, 11):
        for button in range(1, count + 1):
            view = views.with_table(views.crowded(count, moment, names, chips), button=button)
            picture = picture_of(view)
            others = (piece for key, piece in picture.items() if key not in ("button", "felt"))
            assert not any(picture["button"].box.overlaps(other.box) for other in others), (count, button)
            assert all(f"bet.{seat.seat}" in picture for seat in view.table.seats if seat.bet), (
                count,
                button,
            )


def test_any_hands_may_be_the_ones_face_up():
    view = views.crowded(10, "showdown", views.NAMES, 12_000)
    for showing in (*((n, n % 10 + 1) for n in range(1, 11)), (2, 10), (5, 7), (1, 2, 10), (5, 6, 7)):
        seats = [
            seat if seat.seat in showing else replace(seat, shown=[], hidden=2, won=0)
            for seat in view.table.seats
        ]
        assert faults(FULL_HD, picture_of(views.with_table(view, seats=seats, pots=[]))) == [], showing


def fullest_screens():
    """The longest names and amounts, on each page that differs from its neighbours."""
    names, unit, longest = views.LONG_NAMES, 10_000, views.LONG_NAMES[0]
    level = Level(20, 44_444_444, 88_888_888, 7_610_000, "88,888,888 / 177,777,777", ante="Ante 8,888,888")
    notice = Notice(f"{longest} finishes 499th · {names[1]} moves to table 50, seat 10", 5000)

    def busy(view, level=level):
        return views.with_table(views.with_night(view, level=level, tables=50, notice=notice), id=50)

    for count in (12, 500):
        for phase in ("lobby", "playing"):
            view, board = rooms.room(count, names, phase, unit)
            yield f"{phase} of {count}", busy(view), Local(board=board, page=-1)
    view, board = rooms.room(60)
    for facts in ({"ms_left": 0}, {"ms_left": None, "hands_left": 200}):
        yield f"board with {facts}", busy(view, replace(level, **facts)), Local(board=board)
    for count, pages in ((1, [0]), (10, range(6)), (16, [1, 2]), (20, [0]), (48, [4]), (500, [1, 32, 33])):
        for page in pages:
            yield f"page {page} for {count}", busy(rooms.closing(count, names, unit)), Local(page=page)
    rows = [
        replace(row, name=name, winnings="−£1,000.50")
        for row, name in zip(rooms.SEASON.rows, names, strict=True)
    ]
    season = replace(rooms.SEASON, rows=rows, records=[f"Biggest pot: {longest}, 888,888,888"] * 6)
    for count in range(2, 11):
        view = views.with_table(scenes.lobby(), seats=views.crowded(count, "betting").table.seats, ring=[])
        view = views.with_night(view, organiser=names[1], locked=True)
        yield f"lobby of {count}", replace(view, season=season if count % 2 else None), Local(page=count)
    for count, shared in ((2, 4), (6, 3), (10, 0), (10, 4)):
        view = views.crowded(count, "showdown")
        second = [*view.table.board[:shared], *views.DECK[40 + shared : 45]]
        yield f"twice for {count}", busy(views.with_table(view, boards=[view.table.board, second])), Local()
    view = views.crowded(10, "betting")
    for dealt in (0, 3, 4):
        hunted = views.with_table(
            view, board=view.table.board[:dealt], rabbit=view.table.board[dealt:], pots=[]
        )
        yield f"rabbit after {dealt}", hunted, Local()
    why = Line("", " and ".join(names[:4]) + " may rebuy")
    yield "held", views.with_table(view, stage="idle", board=[], pots=[], headline=why), Local()
    yield "replay", rooms.replay(views.crowded(10, "showdown"), 22, "W" * 99), Local()
    deal = Stoppage("vote", "A deal by ICM?", "", 90_000, [Share(name, "1,000,000.50 kr") for name in names])
    yield "deal", views.with_night(views.betting(), phase="paused", stoppage=deal), Local()
    yield (
        "break",
        views.stopped("break", "Break", f"Next: blinds {level.next_blinds}", "resume", ms_left=7_200_000),
        Local(),
    )
    yield "keys", busy(views.lobby()), Local("keys")


@pytest.mark.parametrize("size", SHAPES)
def test_the_fullest_of_every_other_screen_has_no_overlap_clipping_or_cut_amount(size):
    stage = Stage(size)
    for name, view, local in fullest_screens():
        picture = lay_out(stage, view, local)
        assert faults(stage, picture) == [], name
        words = [words for piece in picture.values() for words, _ in parts(piece, Words)]
        assert min(each.size for each in words) >= 28, name
        assert [each.text for each in words if re.search(r"[\d,]…", each.text)] == [], name


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1024, 768)])
def test_no_other_screen_has_overlap_or_clipping(size):
    stage = Stage(size)
    long_seats = views.crowded(10, "betting").table.seats
    notice = Notice(f"{views.LONG_NAMES[0]} passed the organiser’s role to {views.LONG_NAMES[1]}", 5000)
    full_lobby = views.with_night(views.lobby(), organiser="W" * 24, summary=views.SUMMARY * 2, notice=notice)
    cases = screens() | {
        "full lobby": (views.with_table(full_lobby, seats=long_seats), Local()),
        "long standings": (views.finished(views.LONG_NAMES * 2), Local()),
        "long notice": (views.with_night(views.crowded(10, "run_out"), notice=notice), Local()),
    }
    for name, (view, local) in cases.items():
        assert faults(stage, lay_out(stage, view, local)) == [], name


@pytest.mark.parametrize("size", SHAPES)
def test_names_of_24_letters_and_stacks_of_nine_digits_are_whole(size):
    picture = picture_of(views.crowded(10, "betting"), Stage(size))
    for number in (1, 3, 6, 8, 10):
        plate = picture[f"seat.{number}"]
        assert views.LONG_NAMES[number - 1].replace(" ", "") in "".join(said(plate)).replace(" ", "")
        assert said(plate)[-1] == said(picture[f"bet.{number}"])[0] == "888,888,888"


def test_no_amount_is_ever_cut_short():
    for moment in MOMENTS:
        everything = [
            words for piece in picture_of(views.crowded(10, moment)).values() for words in said(piece)
        ]
        assert [words for words in everything if re.search(r"[\d,]…", words)] == []


def test_it_reads_from_three_metres():
    for name, (view, local) in screens().items():
        for key, piece in lay_out(FULL_HD, view, local).items():
            sizes = [words.size for words, _ in parts(piece, Words)]
            assert min(sizes, default=28) >= 28, (name, key)
            # A card's rank is 0.62 of its width.
            assert all(box.width * 0.62 >= 28 for _, box in parts(piece, CardFace)), (name, key)
            if key.startswith("seat.") and view.night.phase != "lobby":
                assert max(sizes) >= 40, (name, key)


def test_seats_go_clockwise_and_an_empty_place_can_hold_the_button():
    picture = picture_of(views.dead_button())
    x, y = zip(
        *((picture.get(f"seat.{n}") or picture["empty.3"]).box.centre for n in range(1, 7)), strict=True
    )
    assert x[1] < x[2] < x[3] < x[4] and x[0] < x[5]
    assert y[2] < y[1] < y[0] and y[3] < y[4] < y[5]
    assert picture["button"].box.overlaps(picture["empty.3"].box.grown(60))


def test_a_name_that_no_font_can_draw_becomes_its_seat():
    name = "\U0010fffd\U0010fffc"
    picture = picture_of(views.playing([views.seat(4, name=name)], headline=Line(name, " to act")))
    assert said(picture["seat.4"])[:2] == ["4", "Seat 4"]
    assert said(picture["commentary"]) == ["Seat 4", " to act"]


def test_a_showdown_names_the_hand_and_dims_the_cards_that_do_not_play():
    picture = picture_of(views.showdown())
    bright = {
        face.card
        for key, piece in picture.items()
        for face, _ in parts(piece, CardFace)
        if piece.light == 1 and key != "commentary"
    }
    assert bright == {"As", "Ah", "Kd", "Jc", "9h"}
    assert said(picture["commentary"]) == ["Bob", " wins the main pot, 2,640", "Pair of aces · king kicker"]
    assert said(picture["pot.0"]) == ["Bob", "2,640"]


def test_each_state_of_a_seat_differs_by_more_than_colour():
    def without_colour(facts, **table):
        picture = picture_of(views.playing([views.seat(1, **({"hidden": 2} | facts))], **table))
        return tuple(
            (key, getattr(shape, "text", getattr(shape, "name", None)), getattr(shape, "edge_width", 0))
            for key, piece in picture.items()
            for shape, _ in parts(piece, object)
            if not isinstance(shape, Slab) or key == "seat.1"
        )

    states = [{}, {"folded": True, "hidden": 0}, {"won": 5}]
    states += [{mark: True} for mark in ("all_in", "offline", "away", "bot")]
    looks = [*map(without_colour, states), without_colour({}, to_act=1)]
    assert len(set(looks)) == len(looks)

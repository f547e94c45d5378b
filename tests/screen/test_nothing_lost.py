"""The TV drops no notice, keeps an open question up, and never shows two people as one."""

from itertools import product

import pytest
from msgspec.structs import replace

from assets.short_names import short_names
from protocol.client.notices import LONGEST_WAIT_MS
from protocol.view import Standing, Stoppage
from table_display.screen.layout.compose import lay_out
from table_display.screen.layout.local import Local
from table_display.screen.motion.animator import Animator
from table_display.screen.picture.pieces import Words
from tests.screen import views
from tests.screen.pictures import FULL_HD


def words(pieces):
    return [part.shape.text for each in pieces for part in each.block.parts if isinstance(part.shape, Words)]


def banners(view, seconds):
    show = Animator(FULL_HD)
    show.take(view, 0)
    return " ".join(text for n in range(seconds) for text in words(show.frame(FULL_HD, Local(), n * 1000)))


def test_notices_that_come_at_once_are_each_shown():
    told = [f"Player number {n} moves to table 2, seat {n}" for n in range(1, 8)]
    seen = banners(views.with_night(views.betting(), notice=views.notice(*told)), 22)
    assert [each for each in told if each not in seen] == []


def test_a_flood_of_notices_ends_in_a_count_of_the_rest():
    told = [f"Player number {n} moves to table 22, seat {n}" for n in range(1, 21)]
    seen = banners(views.with_night(views.betting(), notice=views.notice(*told)), LONGEST_WAIT_MS // 1000 + 5)
    assert f"{sum(each not in seen for each in told)} more under “What happened”" in seen


def test_an_open_question_stays_up_over_a_pause():
    question = "A new device says it is Ana. Is it?"
    paused = views.with_night(views.betting(), asking=question, stoppage=Stoppage("organiser", "Paused"))
    show = Animator(FULL_HD)
    show.take(paused, 0)
    assert words(show.frame(FULL_HD, Local(), 60_000))[-1] == question


@pytest.mark.parametrize("pattern", ["WWWWWWWWWWWWWWWWWWWWWWW{}", "Al WWWWWWWWWWWWWWWWW{}WWW"])
def test_long_names_stay_different_on_plates_and_in_lists(pattern):
    view = views.crowded(10, "run_out")
    seats = [replace(seat, name=pattern.format(seat.seat % 10)) for seat in view.table.seats]
    picture = lay_out(FULL_HD, views.with_table(view, seats=seats), Local())
    plates = [[text for text in words([picture[f"seat.{n}"]]) if "W" in text] for n in range(1, 11)]
    assert len(set(map(tuple, plates))) == 10

    standings = [Standing(seat.name, seat.seat) for seat in seats]
    page = lay_out(FULL_HD, views.with_night(view, phase="finished", standings=standings), Local())
    steps = {"".join(text for text in words([page[f"step.{n}"]]) if "W" in text) for n in range(3)}
    assert len(steps) == 3 and len({text for text in words([page["page"]]) if "…" in text}) == 7


def test_any_names_are_cut_to_different_forms_that_fit():
    names = [
        "".join(each) for each in product(["Alex", "Alek"], ["ander", "andra"], ["", " Smith", " Smyth"])
    ]
    for room in range(4, 16):
        short = short_names(names, lambda text, room=room: len(text) <= room)
        plain = {name: name if len(name) <= room else name[: room - 1].rstrip() + "…" for name in names}
        shown = (plain | short).values()
        assert (len(set(shown)), max(map(len, shown)) <= room) == (len(names), True), room
    pair = short_names(["Alexander", "Alexandra", "Bartholomew"], lambda text: len(text) <= 7)
    assert pair == {"Alexander": "Alex…er", "Alexandra": "Alex…ra"}

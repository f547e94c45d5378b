import csv
import json

import pytest

from table_display.host.views.wording.phrases import day
from tests.host.past.scenes import (
    arrive,
    begin,
    control_of,
    finish,
    game,
    in_the_season,
    merging,
    next_night,
    press,
    read,
    rename,
    section,
)
from tests.host.past.standings import points, standings


@pytest.fixture
def back(open_evening):
    """The lobby of a second night. On the first, Ana beat Ben and Cy for $20 each."""
    evening = open_evening(buy_in=20, currency="$")
    game(evening, "Ana Ben Cy")
    evening.tokens = next_night(evening)
    return evening


def test_the_lobby_shows_the_season(back):
    season = back.tv.view.season
    assert season.title == "Season 1 · 1 night"
    assert [(row.place, row.name, row.points, row.winnings) for row in season.rows] == [
        (1, "Ana", 3, "+$40"),
        (2, "Ben", 2, "−$20"),
        (3, "Cy", 1, "−$20"),
    ]
    assert season.records == [
        "Biggest pot: Ana, 5,600",
        "Best hand: Ana, pair of aces",
        "Best night: Ana, +$40",
    ]


def test_a_device_is_recognised_under_any_name_and_after_a_lobby_that_came_to_nothing(back):
    arrive(back, "Ben", back.tokens["Ben"])
    ben = arrive(back, "Benny", next_night(back)["Ben"])
    assert ben.view.night.notice.text == "Benny is Ben in the season"
    arrive(back, "Ana", back.tokens["Ana"])
    assert ben.view.you.prompt is None
    game(back, "Benny Ana")
    assert points(back) == {"Ana": 4, "Ben": 4, "Cy": 1}
    back.tv.press("Play again")
    assert back.tv.view.season.title == "Season 1 · 2 nights"


@pytest.mark.parametrize(
    "answer, expected",
    [("yes", {"Ben": 4}), ("no", {"Ben": 2, "ben (2)": 2}), (None, {"Ben": 2, "ben (2)": 2})],
)
def test_a_name_without_its_device_needs_its_players_own_yes_and_plays_meanwhile(back, answer, expected):
    ana, ben = arrive(back, "Ana", back.tokens["Ana"]), arrive(back, "ben")
    assert ben.view.you.prompt.text == "Are you the ben from earlier nights?"
    assert ana.ask("answer", prompt=ben.view.you.prompt.id, choice="yes") == "stale"
    if answer:
        ben.answer(answer)
    game(back, "ben Ana")
    assert points(back) == {"Ana": 4, "Cy": 1} | expected


def test_a_borrowed_phone_does_not_carry_its_owners_record(back):
    arrive(back, "Cy", back.tokens["Cy"])
    arrive(back, "Ben", back.tokens["Ana"]).answer("yes")
    arrive(back, "Di", back.tokens["Cy"])
    game(back, "Ben Di Cy")
    assert points(back) == {"Ben": 5, "Ana": 3, "Di": 2, "Cy": 2}


def test_currencies_are_never_added_together(back):
    ana = arrive(back, "Ana", back.tokens["Ana"])
    assert ana.ask("configure", settings={"currency": "¥", "buy_in": "500"}) is None
    game(back, "=Di Ana")
    assert json.loads(standings(back, "--json"))["players"][0]["net"] == {"$": 4000, "¥": -500}
    assert "+$40 · −¥500" in standings(back)
    heads, first, second, *_ = csv.reader(standings(back, "--csv").lstrip("\ufeff").splitlines())
    assert (heads[-2:], first[-2:], second[1]) == (["net $", "net ¥"], ["40.00", "-500"], "'=Di")


def use(organiser, heading, row=None):
    part = section(read(organiser, "season"), heading)
    return press(organiser, (part if row is None else part.rows[row]).controls[0])


def test_the_organiser_renames_merges_and_separates(back):
    ana = arrive(back, "Ana", back.tokens["Ana"])
    assert rename(ana, "Cy", "BEN") == "bad_name"
    assert rename(ana, "Cy", " Cyrus ") is None
    assert back.tv.view.night.notice.text == "Ana renamed Cy to Cyrus"
    merge = merging(ana, "Ben", "Cyrus")
    assert ana.ask("merge_people", person=merge.send["person"], into=merge.send["person"]) == "illegal"
    assert press(ana, merge) is None
    assert [(row.name, row.points) for row in back.tv.view.season.rows] == [("Ana", 3), ("Cyrus", 3)]
    arrive(back, "Ben", back.tokens["Ben"])
    game(back, "Ben Ana")
    assert points(back) == {"Cyrus": 5, "Ana": 4}
    assert use(ana, "Merged", row=0) is None
    assert points(back) == {"Ana": 4, "Ben": 4, "Cyrus": 1}


def test_the_organiser_leaves_a_night_out_and_starts_a_new_season(back):
    ana = arrive(back, "Ana", back.tokens["Ana"])
    assert use(ana, "Nights", row=0) is None
    assert (points(back), back.tv.view.season) == ({}, None)
    assert use(ana, "Nights", row=0) is None
    assert use(ana, "Seasons") is None
    assert ana.ask("new_season", season=2) == ana.ask("new_season", season=3) == "stale"
    game(back, "Di Ana")
    assert points(back) == {"Di": 2, "Ana": 1}
    assert points(back, "--season", 1) == {"Ana": 3, "Ben": 2, "Cy": 1}


def once(organiser, control, question, **values):
    """It asks this first, and sending it again changes nothing more."""
    assert control.confirm == question
    assert press(organiser, control, **values) is None
    after = read(organiser, "season")
    assert press(organiser, control, **values) == "stale"
    assert read(organiser, "season") == after


def on_the_season(organiser, heading, first_words, label):
    return control_of(section(read(organiser, "season"), heading).rows, first_words, label)


def test_a_merge_names_both_people_counts_once_and_is_undone(back):
    ana = arrive(back, "Ana", back.tokens["Ana"])
    before = read(ana, "season")
    assert not any(each.fields for each in before.sections)
    once(ana, merging(ana, "Cy", "Ben"), "Merge Cy into Ben? All of Cy's results will count for Ben.")
    assert points(back) == {"Ana": 3, "Ben": 3}
    separate = on_the_season(ana, "Merged", "Cy counts as Ben", "Separate")
    once(ana, separate, "Separate Cy from Ben? Each will have their own results again.")
    assert read(ana, "season") == before


def test_renames_are_undone_one_at_a_time(back):
    ana = arrive(back, "Ana", back.tokens["Ana"])
    (control,) = section(in_the_season(ana, "Cy"), "Rename").controls
    once(ana, control, "Rename Cy in the season?", name="Cyrus")
    assert rename(ana, "Cyrus", "Cyril") is None
    once(ana, on_the_season(ana, "Renamed", "Cyrus is now Cyril", "Undo"), "Rename Cyril back to Cyrus?")
    assert "Cyrus" in points(back)
    once(ana, on_the_season(ana, "Renamed", "Cy is now Cyrus", "Undo"), "Rename Cyrus back to Cy?")
    assert points(back) == {"Ana": 3, "Ben": 2, "Cy": 1}


def test_leaving_a_night_out_names_it_and_counts_once(back):
    ana = arrive(back, "Ana", back.tokens["Ana"])
    night = f"night 1, {day(back.wall_ms / 1000)},"
    once(ana, on_the_season(ana, "Nights", "Night 1", "Leave out"), f"Leave {night} out of the season?")
    once(ana, on_the_season(ana, "Nights", "Night 1", "Put back"), f"Count {night} in the season again?")


def test_a_new_season_is_undone_and_so_is_that(back):
    ana = arrive(back, "Ana", back.tokens["Ana"])
    (start,) = section(read(ana, "season"), "Seasons").controls
    once(ana, start, "Start season 2? The standings go back to nothing, and season 1 is kept.")
    game(back, "Di Ana")
    _, undo = section(read(ana, "season"), "Seasons").controls
    once(ana, undo, "Go back to season 1? Season 2's 1 night will count in it.")
    assert points(back) == {"Ana": 4, "Ben": 2, "Di": 2, "Cy": 1}
    assert press(ana, on_the_season(ana, "Nights", "Night 2", "Start a season here")) is None
    assert points(back) == {"Di": 2, "Ana": 1}


def test_other_players_only_read_the_season(back):
    _, di = back.join("Eli Di")
    assert "Season" in di.controls
    assert [each.heading for each in read(di, "season").sections] == ["Standings", "Records"]
    assert di.ask("count_night", night=1, counts=False) == di.ask("open", page="season/1") == "not_allowed"


def test_practice_against_bots_does_not_count(open_evening):
    evening = open_evening(bots=1)
    begin(evening, "Ana")
    evening.play_hand()
    finish(evening)
    assert points(evening) == {}

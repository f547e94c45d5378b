from datetime import datetime

import pytest
from msgspec.structs import replace

from table_display.host.errors import CannotHost
from table_display.host.settings import time_of_day
from table_display.host.settings.reading import read
from table_display.host.views.wording.settings_text import as_written
from table_display.night.games.levels import blinds_at
from table_display.night.state.settings import Settings
from tests.host.settings.entering import from_file


@pytest.mark.parametrize(
    "content, changes",
    [
        ("", {}),
        ('\ufeffGame = "CASH"\r\n"Big Blind" = 50\r\n', {"game": "cash", "big_blind": 50}),
        ('rules\xa0= "ｃａｓｉｎｏ"', {"rules": "casino"}),
        ("buy_in = 7.50", {"buy_in": 750}),
        ("buy_in = 19.99", {"buy_in": 1999}),
        ('buy_in = "€7,50"', {"buy_in": 750, "currency": "€"}),
        ('starting-stack = "1,500"', {"starting_stack": 1500}),
        ("starting_stack = 1.500", {"starting_stack": 1500}),
        ("starting_stack = 1500.0", {"starting_stack": 1500}),
        ('level_minutes = "20 min"', {"level_minutes": 20}),
        ('level_minutes = "1 Hour"', {"level_minutes": 60}),
        ('action_seconds = "2 min"', {"action_seconds": 120}),
        ('least_raise = "Last raise"', {"least_raise": "last_raise"}),
        ('straddle = "Yes"\nrun_it_twice = true', {"straddle": True, "run_it_twice": True}),
        ('levels = "10/20,20/40, 500/1,000"', {"levels": ((10, 20), (20, 40), (500, 1000))}),
        ('levels = [[10, 20], "25/50", 200]', {"levels": ((10, 20), (25, 50), (100, 200))}),
        ('prizes = "50%, 30%, 20%"', {"prizes": (50, 30, 20)}),
        ("prizes = [62.5, 37.5]", {"prizes": (62.5, 37.5)}),
        ('prizes = "Winner takes all"', {}),
        ('preset = "Quick"\nbuy_in = 5', {"level_minutes": 20, "buy_in": 500}),
        ('banker = " Zoë "', {"banker": "Zoë"}),
    ],
)
def test_a_file_is_read_as_people_write_it(tmp_path, content, changes):
    assert from_file(tmp_path, content) == replace(Settings(), **changes)


@pytest.mark.parametrize(
    "content, words",
    [
        ("buyin = 20", "did you mean buy_in?"),
        ("level_mins = 20", "did you mean level_minutes?"),
        ('rules = "vegas"', "rules cannot be “vegas”: choose house or casino"),
        ("rules = house", "line 1"),
        ("seats = 11", "seats must be from 2 to 10"),
        ("seats = true", "seats cannot be"),
        ("buy_in = -5", "buy_in cannot be"),
        ("buy_in = 0.125", "buy_in cannot be"),
        ("buy_in = 7.500", "ambiguous"),
        ("buy_in = 20\nbounty = 1.005", "ambiguous"),
        ('starting_stack = "1,200k"', "ambiguous"),
        ('levels = "50,100"', "ambiguous"),
        ('level_minutes = "1,500"', "level_minutes cannot be"),
        ("level_minutes = nan", "level_minutes cannot be"),
        ("small_blind = 30", "small_blind must be 20 at most"),
        ('prizes = "50/30"', "80%"),
        ("buy_in = 5\nbounty = 6", "bounty"),
        ('buy_in = 7.5\ncurrency = "JPY"', "whole in JPY"),
        ("buy_in = 1\nBuy_In = 2", "twice"),
        ("[game]\nrules = 1", "single value"),
        ('rules = "house"'.encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_file_gets_one_line_that_names_the_cause(tmp_path, content, words):
    with pytest.raises(CannotHost) as problem:
        from_file(tmp_path, content)
    assert words in str(problem.value)
    assert "\n" not in str(problem.value)


def test_what_is_printed_reads_back_as_the_same_game():
    written = {"buy_in": "$1,007.50", "levels": "500/1,000, 2k", "prizes": "62.5/37.5", "rules": "casino"}
    printed = as_written(read(written, Settings()))
    assert as_written(read(printed, Settings())) == printed
    assert (printed["buy_in"], printed["least_raise"]) == ("1,007.50", "last_raise")


@pytest.mark.parametrize(
    "written, blinds",
    [
        ({}, "10/20 20/40 40/80 80/160 160/320"),
        ({"ladder": "gentle"}, "10/20 15/30 20/40 30/60 40/80 50/100 80/160 100/200"),
        ({"levels": "5/10, 25/25"}, "5/10 25/25 50/50"),
        ({"big_blind": 25}, "12/25 25/50"),
    ],
)
def test_the_ladders(written, blinds):
    levels = (blinds_at(read(written, Settings()), level) for level in range(1, len(blinds.split()) + 1))
    assert " ".join(f"{each.small}/{each.big}" for each in levels) == blinds


@pytest.mark.parametrize(
    "typed, hours_away",
    [
        ("23:00", 3),
        ("11", 3),
        ("11 PM", 3),
        ("11:00\u202fPM", 3),
        ("1h30", 5.5),
        ("11.30p.m.", 3.5),
        ("2300", 3),
        ("midnight", 4),
        ("1", 5),
        ("0:30", 4.5),
    ],
)
def test_a_finishing_time_is_read_as_people_type_it(typed, hours_away):
    eight = datetime(2030, 1, 15, 20).timestamp()
    assert time_of_day.next_after(eight, typed) == eight + hours_away * 3600


def test_next_time_starts_from_last_time(evening):
    ana, _ = evening.join("Ana Ben")
    ana.ask("configure", settings={"preset": "deep_stack", "buy_in": "$15"})
    chosen = evening.night.settings
    evening.settings = None
    evening.restart(new=True)
    assert (evening.night.id, evening.night.settings) == (2, chosen)
    assert (chosen.starting_stack, chosen.price) == (6000, 1500)

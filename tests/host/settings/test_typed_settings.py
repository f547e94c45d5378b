"""What people type as settings is read right, or refused with the cause."""

import re
import tomllib

import pytest
import tomli_w

from table_display.host.errors import CannotHost
from table_display.host.settings.reading import read
from table_display.host.views.wording.settings_text import as_written, explained
from table_display.night.state.declarations import BadSetting
from table_display.night.state.settings import Settings
from tests.host.settings.entering import from_file


def typed(**written):
    return read(written, Settings())


@pytest.mark.parametrize(
    "text, levels",
    [
        ("20,40,80,160", "10/20 20/40 40/80 80/160"),
        ("100,200,400", "50/100 100/200 200/400"),
        ("500,1000,2000", "250/500 500/1000 1000/2000"),
        ("20,40", "10/20 20/40"),
        ("500, 1,000, 1,500", "250/500 500/1000 750/1500"),
        ("100 200, 200 400", "100/200 200/400"),
        ("20,40\n40,80", "20/40 40/80"),
        ("25-50, 50-100", "25/50 50/100"),
        ("25 – 50; 50 / 100;", "25/50 50/100"),
        ("25/50\n50/100\r\n\n100/200\n", "25/50 50/100 100/200"),
        ("25/50 50/100 100/200", "25/50 50/100 100/200"),
        ("50/100,200/400", "50/100 200/400"),
        ("500/1,000,1,000/2,000", "500/1000 1000/2000"),
        ("500/1 000 1 000/2 000", "500/1000 1000/2000"),
        ("10/20,40,80", "10/20 20/40 40/80"),
        ("$1/$2, 0/4, 1k/1,5k", "1/2 0/4 1000/1500"),
        ("none", ""),
    ],
)
def test_levels(text, levels):
    assert " ".join(f"{small}/{big}" for small, big in typed(levels=text).levels) == levels


@pytest.mark.parametrize(
    "text", ["50,100", "100 200", "10 20 30 60", "10/20/40", "100/200 200", "10/20,400", "20,40,40,80"]
)
def test_levels_that_read_two_ways_are_refused(text):
    with pytest.raises(BadSetting) as refusal:
        typed(levels=text, starting_stack="100m")
    assert re.search(r'ambiguous.*"10/20, 20/40"', explained(refusal.value))


@pytest.mark.parametrize(
    "text, prizes",
    [
        ("62,5/37,5", (62.5, 37.5)),
        ("62,5 %, 37,5 %", (62.5, 37.5)),
        ("50,30,20", (50, 30, 20)),
        ("50,30, 20", (50, 30, 20)),
        ("70:30", (70, 30)),
        ("60 – 40", (60, 40)),
        ("50\n30\n20", (50, 30, 20)),
        ("Winner take all", "winner"),
    ],
)
def test_prizes(text, prizes):
    assert typed(prizes=text).prizes == prizes


@pytest.mark.parametrize(
    "text, price, currency",
    [
        ("20 CHF", 2000, "CHF"),
        ("chf 20.-", 2000, "CHF"),
        ("100 kr", 10000, "kr"),
        ("kr. 100,–", 10000, "kr"),
        ("10,-", 1000, ""),
        ("10,- €", 1000, "€"),
        ("$.50", 50, "$"),
        ("R$ 7,50", 750, "R$"),
        ("20 euros", 2000, "€"),
        ("50zł", 5000, "zł"),
        ("2k", 200000, ""),
        ("2k kr", 200000, "kr"),
        ("5.000 Ft", 5000, "Ft"),
        ("50000 PYG", 50000, "PYG"),
        ("￥500", 500, "¥"),
        ("2.5 KWD", 2500, "KWD"),
        ("free", 0, ""),
    ],
)
def test_money_names_its_currency_and_counts_in_its_smallest_unit(text, price, currency):
    settings = typed(buy_in=text)
    assert (settings.price, settings.currency) == (price, currency)


@pytest.mark.parametrize(
    "written, key, value",
    [
        ({"currency": "none"}, "currency", ""),
        ({"currency": "dollars"}, "currency", "$"),
        ({"currency": "CAD", "buy_in": "$20"}, "currency", "CAD"),
        ({"currency": "NOK", "buy_in": "20 kr"}, "currency", "NOK"),
        ({"buy_in": 20, "bounty": "€5"}, "currency", "€"),
        ({"banker": "None"}, "banker", ""),
        ({"banker": "nobody"}, "banker", ""),
        ({"banker": False}, "banker", ""),
        ({"banker": "Nona"}, "banker", "Nona"),
        ({"level_minutes": "1h30"}, "level_minutes", 90),
        ({"level_minutes": "1 hour and 15 mins"}, "level_minutes", 75),
        ({"level_minutes": "20:00"}, "level_minutes", 20),
        ({"level_minutes": "7:30"}, "level_minutes", 7.5),
        ({"level_minutes": "1:30:00"}, "level_minutes", 90),
        ({"action_seconds": "1:30"}, "action_seconds", 90),
        ({"action_seconds": "1m30"}, "action_seconds", 90),
        ({"action_seconds": "unlimited"}, "action_seconds", 0),
        ({"time_bank_seconds": "off"}, "time_bank_seconds", 0),
        ({"rebuys": "none"}, "rebuys", 0),
        ({"ante": False}, "ante", "none"),
        ({"starting_stack": "$50"}, "starting_stack", 50),
        ({"starting_stack": 20}, "big_blind", 20),
        ({"starting_stack": 10, "levels": "1/2"}, "starting_stack", 10),
        ({"min_stack": 5000}, "min_stack", 5000),
    ],
)
def test_plain_words(written, key, value):
    assert getattr(typed(**written), key) == value


@pytest.mark.parametrize(
    "written, cause",
    [
        ({"big_blind": 5000}, "big_blind (5,000) cannot be more than starting_stack (2,000)"),
        ({"game": "cash", "starting_stack": 10}, "big_blind (20) cannot be more than starting_stack (10)"),
        ({"levels": "2,500/5,000"}, "first big blind in levels (5,000)"),
        ({"buy_in": "50c"}, "0.50"),
        ({"buy_in": "20 each"}, "“each” is not a currency"),
        ({"buy_in": "$20 €"}, "one currency"),
        ({"buy_in": "€20", "currency": "USD"}, "buy_in is in €, but currency is USD"),
        ({"buy_in": "€20", "bounty": "$5"}, "bounty is in $, but currency is €"),
        ({"buy_in": "2.500 KWD"}, "ambiguous"),
        ({"buy_in": "2.500", "currency": "KWD"}, "ambiguous"),
        ({"buy_in": "7.50 HUF"}, "whole in HUF"),
        ({"banker": True}, "name"),
        ({"rebuys": "yes"}, "unlimited"),
        ({"rebuys": 101}, "unlimited"),
        ({"level_minutes": "1:30"}, "ambiguous"),
        ({"level_minutes": "1h75"}, "length of time"),
        ({"level_minutes": "20 30"}, "length of time"),
        ({"prizes": "62,5/30,5"}, "93%"),
        ({"decimals": 0}, "not a setting"),
    ],
)
def test_a_refusal_names_the_key_and_the_cause(written, cause):
    with pytest.raises(BadSetting) as refusal:
        typed(**written)
    assert cause in explained(refusal.value)


@pytest.mark.parametrize(
    "written",
    [{"rebuys": "Unlimited"}, {"buy_in": "2500 KWD"}, {"buy_in": "5.000 Ft"}, {"prizes": "33.33333/" * 3}],
)
def test_what_is_printed_is_read_back(written):
    printed = as_written(typed(**written))
    back = read(tomllib.loads(tomli_w.dumps(printed)), Settings())
    assert as_written(back) == printed
    assert (back.price, back.rebuys) == (typed(**written).price, typed(**written).rebuys)


def test_unlimited_rebuys_are_printed_as_that():
    assert as_written(typed(rebuys="no limit"))["rebuys"] == "unlimited"


def test_a_stored_game_that_would_now_be_refused_can_still_be_changed():
    stored = Settings(big_blind=5000, currency="HUF", decimals=2, buy_in=750)
    changed = read({"seats": "6", "currency": "HUF"}, stored)
    assert (changed.seats, changed.big_blind, changed.price) == (6, 5000, 750)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_may_list_levels_one_to_a_line(tmp_path, ending):
    text = '\ufeff# Zoë’s “night”\nlevels = """\n25/50\n50/100\n"""\n'.replace("\n", ending)
    assert from_file(tmp_path, text).levels == ((25, 50), (50, 100))


@pytest.mark.parametrize(
    "content, cause",
    [
        ("seats = 6\nrules = “casino”\n", "Line 2 has curly quotes"),
        ('rules = "casino”', "Line 1 has curly quotes"),
        ("rules = „casino“\r\n", "Line 1 has curly quotes"),
        ("# Ana’s game\nrules = casino", "not valid TOML"),
        ("{\\rtf1\\ansi\\ansicpg1252 seats = 6}", "Make Plain Text"),
        ('banker = "Zoë"'.encode("cp1252"), "UTF-8"),
        ("seats = 6".encode("utf-16-le"), "UTF-8"),
        ("a." * 30_000 + "a = 1", "dotted key"),
        ("#" * 70_000, "64 KB"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_file_that_an_editor_spoilt_is_named_for_it(tmp_path, content, cause):
    with pytest.raises(CannotHost, match=cause):
        from_file(tmp_path, content)

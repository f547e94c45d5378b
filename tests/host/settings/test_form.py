"""The organiser's form keeps what was set, says what else changed, and speaks in its own labels."""

import re

import pytest

from table_display.host.views.player.form import fields
from table_display.night.state.settings import Settings
from tests.host.settings.entering import fill

MONEY = {"buy_in": "$20", "split": "70/30", "rebuys": "2", "bounty": "5", "add_on_chips": "500"}


def form(device):
    return {field.key: field.value for field in device.view.form}


def refusal(device, **written):
    assert device.ask("configure", settings=written) == "bad_setting"
    return device.replies[-1].message


@pytest.mark.parametrize("presets", [["quick"], ["deep_stack", "classic"], ["cash_game", "quick"]])
def test_a_preset_leaves_the_money_alone(evening, presets):
    ana, _ = evening.join("Ana Ben")
    fill(ana, **MONEY)
    before = form(ana)
    for preset in presets:
        fill(ana, preset=preset)
    assert form(ana)["preset"] == presets[-1]
    assert {key: form(ana)[key] for key in MONEY} == {key: before[key] for key in MONEY}


def test_a_cash_games_limits_outlast_a_preset(evening):
    ana, _ = evening.join("Ana Ben")
    fill(ana, preset="cash_game", min_stack="1500", max_stack="3000")
    fill(ana, preset="deep_stack")
    fill(ana, preset="cash_game")
    assert (form(ana)["min_stack"], form(ana)["max_stack"]) == ("1,500", "3,000")


@pytest.mark.parametrize(
    "before, change, news",
    [
        ([], {"seats": "6"}, ""),
        ([], {"split": "70/30"}, ""),
        ([], {"preset": "quick"}, " · Minutes a level: 20"),
        ([], {"buy_in": "20 CHF"}, " · Currency: CHF"),
        ([{"stakes": "25c/50c"}], {"stakes": "$1/$2"}, " · Buy-in: $200"),
        ([{"stakes": "25c/50c", "max_buy_in": "60"}], {"buy_in": "80"}, " · Most buy-in: the usual"),
        ([{"mix": "holdem, omaha"}], {"variant": "omaha"}, " · A mix of games: none"),
        ([{"levels": "5/10"}], {"preset": "classic"}, " · Your own blinds: none"),
        ([{"beaten_hands": "mucked"}], {"rules": "house"}, " · Beaten hands: Are shown"),
        (
            [{"buy_in": "20", "bounty": "5"}, {"preset": "cash_game"}, {"buy_in": "2"}],
            {"preset": "classic"},
            " · Bounty: 0",
        ),
    ],
)
def test_whatever_else_changes_is_announced(evening, before, change, news):
    ana, _ = evening.join("Ana Ben")
    for written in before:
        fill(ana, **written)
    fill(ana, **change)
    assert evening.tv.view.night.notice.text == f"Ana changed the game{news}"


@pytest.mark.parametrize(
    "written, message",
    [
        ({"big_blind": "0"}, "Big blind must be from 1 to 100,000,000."),
        ({"starting_stack": "10"}, "Big blind (20) cannot be more than Chips each (10)."),
        ({"split": "50/30"}, "Your own split must add up to 100%, not 80%."),
        ({"bounty": "5"}, "Bounty is part of Buy-in, and cannot exceed it."),
        ({"seats": "{seats}"}, "Seats a table cannot be “{seats}”: type an amount in figures"),
    ],
)
def test_an_error_names_the_field_by_its_label(evening, written, message):
    ana, _ = evening.join("Ana Ben")
    assert refusal(ana, **written).startswith(message)


@pytest.mark.parametrize("preset", ["classic", "cash_game"])
def test_no_error_quotes_a_key(evening, preset):
    ana, _ = evening.join("Ana Ben")
    fill(ana, preset=preset)
    keys, refused = "|".join(key for key in Settings.__struct_fields__ if "_" in key), 0
    for field in fields(evening.night):
        for text in ("?" * 30, "999999999", "0"):
            if not field.choices and ana.ask("configure", settings={field.key: text}):
                refused += 1
                assert not re.search(keys, ana.replies[-1].message)
    assert refused > 15

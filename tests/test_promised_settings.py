"""The settings page promises each key's default and words, as well as its name."""

import re

import pytest

from table_display.host.settings.reading import read
from table_display.host.views.wording.settings_text import as_written
from table_display.night.state.presets import EVERY_KEY
from table_display.night.state.settings import Settings
from tests.settings_tables import rewritten
from tests.support.docs import page, rows

# The page follows the declarations, so it cannot guard them. These are as the first release listed them.
RELEASED_DEFAULTS = """
    game=tournament buy_in=0 starting_stack=2000 big_blind=20 small_blind=10 action_seconds=60
    time_bank_seconds=90 seats=10 pace=normal currency= approval=organiser banker= level_minutes=40
    level_hands=0 ladder=doubling levels= ante=none ante_from_level=1 break_every=0 break_minutes=10
    late_entry_levels=2 rebuys=0 rebuy_levels=2 add_on_chips=0 add_on_levels=2 bounty=0 prizes=winner
    min_stack=1000 max_stack=4000 straddle=false run_it_twice=false rabbit_hunting=false rules=house
    least_raise=big_blind first_to_show=aggressor beaten_hands=shown all_in_cards=two_at_once
"""
RELEASED_WORDS = {
    "preset": "classic quick deep_stack cash_game",
    "game": "tournament cash",
    "pace": "normal fast instant",
    "approval": "organiser automatic",
    "ladder": "doubling gentle",
    "ante": "none everyone big_blind",
    "rules": "house casino",
    "least_raise": "big_blind last_raise",
    "first_to_show": "aggressor left_of_button",
    "beaten_hands": "shown mucked",
    "all_in_cards": "two_at_once all_at_once",
}


def test_the_pages_tables_are_what_the_declarations_give():
    assert page("settings") == rewritten(page("settings")), "Run `make docs`."


def test_each_released_key_keeps_its_default():
    released = dict(pair.split("=") for pair in RELEASED_DEFAULTS.split())
    assert {key: str(as_written(Settings())[key]).lower() for key in released} == released


def test_each_released_word_is_still_taken():
    for key, words in RELEASED_WORDS.items():
        assert set(words.split()) <= set(EVERY_KEY[key].words)


def test_each_listed_default_reads_as_the_default():
    listed = dict(
        re.findall(
            r'^\| `(\w+)` \| (\d+|false|`"\w+"`) \|', page("settings").split("## Rules")[0], re.MULTILINE
        )
    )
    assert {"buy_in", "pace", "level_minutes", "straddle"} <= set(listed)
    assert read({key: value.strip('`"') for key, value in listed.items()}, Settings()) == Settings()


def test_the_form_offers_only_words_that_are_taken():
    for key, setting in EVERY_KEY.items():
        for word in setting.choices or ():
            read({key: word}, Settings())


@pytest.mark.parametrize(("column", "book"), [(0, "house"), (1, "casino")])
def test_each_rule_book_is_as_listed(column, book):
    listed = {key: cells[column][0].strip('"') for (key,), *cells in rows("settings", "Rules")}
    in_force = as_written(read({"rules": book}, Settings()))
    assert listed == {key: in_force[key] for key in listed}

"""A regular whose browser has forgotten its token: their word gives a season and a face, and no more."""

import pytest

from tests.host.past.returning import by_own_word, open_nights, owed, season
from tests.host.past.scenes import arrive, game, next_night, vouch_for


@pytest.fixture
def back(open_evening):
    """The lobby of a second night. On the first, Ana won $20 from Ben."""
    evening = open_evening(buy_in=20, currency="$")
    game(evening, "Ana Ben")
    evening.faces = {name: device.view.you.face for name, device in evening.devices.items()}
    evening.tokens = next_night(evening)
    return evening


def test_their_own_word_gives_their_season_and_face_and_asks_nobody_else(back):
    ana, ben = arrive(back, "Ana", back.tokens["Ana"]), by_own_word(back, "Ben")
    assert (ana.view.you.prompt, ben.view.you.face) == (None, back.faces["Ben"])
    assert (open_nights(ben), owed(ben)) == ([], [])
    game(back, "Ben Ana")
    assert season(back) == {"Ana": 3, "Ben": 3}


def test_an_organiser_cannot_vouch_for_themselves(back):
    ana = by_own_word(back, "Ana")
    assert ana.view.you.organiser and ana.ask("ask_for_vouching") == "stale"
    ben = arrive(back, "Ben", back.tokens["Ben"])
    assert ana.ask("ask_for_vouching") is None
    assert ana.ask("answer", prompt=ben.view.you.prompt.id, choice="yes") == "stale"
    assert ana.ask("mark_payments", night=1, payments=[(2, 1, 2000)]) == "not_allowed"
    ben.answer("yes")
    assert (open_nights(ana), owed(ana)) == ([1], ["Ben still owes you $20"])


def test_playing_a_night_under_a_name_opens_that_night_and_no_other(back):
    arrive(back, "Ana", back.tokens["Ana"])
    by_own_word(back, "Ben")
    game(back, "Ana Ben")
    tokens = next_night(back)
    ana, ben = (arrive(back, name, tokens[name]) for name in ("Ana", "Ben"))
    assert (ben.view.you.prompt, ben.view.you.face) == (None, back.faces["Ben"])
    assert (open_nights(ben), owed(ben)) == ([2], ["You still owe Ana $20"])
    vouch_for(ben, ana)
    assert (open_nights(ben), owed(ben)) == ([1, 2], ["2 payments still to settle"])
    game(back, "Ana Ben")
    assert season(back) == {"Ana": 6, "Ben": 3}


def test_the_regulars_own_device_takes_the_season_and_face_from_a_namesake(back):
    namesake, ben = by_own_word(back, "Ben"), arrive(back, "Benny", back.tokens["Ben"])
    assert ben.view.you.face == back.faces["Ben"] != namesake.view.you.face
    game(back, "Benny Ben")
    assert season(back) == {"Ben": 3, "Ana": 2, "Ben (2)": 1}


def test_a_second_tap_does_not_spoil_the_answer_to_the_first(back):
    ana, ben = by_own_word(back, "Ana"), arrive(back, "Ben", back.tokens["Ben"])
    ana.ask("ask_for_vouching")
    asked = ben.view.you.prompt.id
    ana.ask("ask_for_vouching")
    assert ben.ask("answer", prompt=asked, choice="yes") is None
    assert open_nights(ana)

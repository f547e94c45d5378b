"""Someone who takes a regular's name by their own word alone can spoil nothing of that regular's."""

import pytest

from tests.host.faces.requests import fetch, offered, take_photo
from tests.host.past.returning import by_own_word, open_nights, owed, season
from tests.host.past.scenes import arrive, game, in_the_season, next_night, press, section, vouch_for


@pytest.fixture
def back(open_evening):
    """The lobby of a second night. On the first, Ben took a photo, and lost $20 to Ana."""
    evening = open_evening(buy_in=20, currency="$")
    evening.photo = take_photo(evening.join("Ana Ben")[1])
    game(evening, "Ana Ben")
    evening.tokens = next_night(evening)
    return evening


def face_of_real_ben(evening):
    next_night(evening)
    ben = arrive(evening, "Ben", evening.tokens["Ben"])
    return ben.view.you.face, list(fetch(ben, ben.view.you.face))


@pytest.mark.parametrize(
    "change",
    [
        lambda device, photo: take_photo(device, shade=1),
        lambda device, photo: device.ask("choose_face", face=offered(device)[0]),
        lambda device, photo: [device.ask("remove_photo", face=photo) for _ in range(2)],
    ],
    ids=["photo", "stock", "removal"],
)
def test_a_change_of_face_holds_for_tonight_only_even_for_the_organiser(back, change):
    namesake = by_own_word(back, "Ben")
    arrive(back, "Ana", back.tokens["Ana"])
    assert namesake.view.you.organiser and namesake.view.you.face == back.photo
    change(namesake, back.photo)
    tonight = namesake.view.you.face
    game(back, "Ben Ana")
    assert tonight != back.photo and list(fetch(namesake, tonight)) == [tonight]
    assert face_of_real_ben(back) == (back.photo, [back.photo])


def test_a_photo_taken_before_saying_yes_does_not_replace_the_regulars(back):
    namesake = arrive(back, "Ben")
    own = take_photo(namesake, shade=1)
    namesake.answer("yes")
    assert namesake.ask("remove_photo", face=own) is None and fetch(namesake, own) == {}
    assert face_of_real_ben(back) == (back.photo, [back.photo])


def test_once_vouched_for_tonights_photo_is_the_regulars(back):
    ana, ben = arrive(back, "Ana", back.tokens["Ana"]), by_own_word(back, "Ben")
    new = take_photo(ben, shade=1)
    vouch_for(ben, ana)
    assert face_of_real_ben(back) == (new, [new]) and fetch(back.tv, back.photo) == {}


def test_the_organiser_takes_back_a_result_that_was_not_the_regulars(back):
    ana, _ = arrive(back, "Ana", back.tokens["Ana"]), by_own_word(back, "Ben")
    game(back, "Ben Ana")
    (row,) = section(in_the_season(ana, "Ben"), "By their own word").rows
    assert row.cells == ["Ben on night 2"]
    assert (press(ana, row.controls[0]), press(ana, row.controls[0])) == (None, "stale")
    token = back["Ben"].token
    assert season(back) == {"Ana": 3, "Ben": 1, "Ben (2)": 2}
    ben, other = arrive(back, "Ben", back.tokens["Ben"]), arrive(back, "Bob", token)
    assert (open_nights(ben), owed(ben), ben.view.you.face) == ([1], ["You still owe Ana $20"], back.photo)
    assert (open_nights(other), owed(other)) == ([2], ["Ana still owes you $20"])

"""Stock faces and photos: who has which, how they travel, and how they follow a regular."""

import io

import pygame
import pytest

from assets.palette import AVATARS
from table_display.host.faces import stock
from table_display.host.store import faces as stored_faces
from table_display.night.people import faces, lobby
from table_display.night.state.night import new_night
from table_display.night.state.player import STOCK_FACES
from table_display.night.state.settings import Settings
from tests.host.faces.requests import fetch, offered, pixels, take_photo
from tests.host.past.scenes import arrive, control_of, game, merging, next_night, press, read, section


def is_on_disk(evening, png):
    """A large row is cut into pages, so it is looked for a little at a time."""
    files = b"".join(path.read_bytes() for path in evening.folder.glob("*.sqlite3*"))
    return any(png[at : at + 64] in files for at in range(64, len(png) - 64, 64))


def test_no_two_stock_faces_are_the_same_picture():
    assert len({stock.png(str(number)) for number in range(STOCK_FACES)} - {None}) == STOCK_FACES


def test_a_face_is_drawn_on_the_colour_that_stands_for_its_player():
    corners = [pygame.image.load(io.BytesIO(stock.png(str(number)))).get_at((0, 0)) for number in range(10)]
    assert corners == list(map(pygame.Color, AVATARS))


def test_a_full_room_has_no_face_twice():
    night = new_night(1, "KQJT", Settings(), luck=7)
    for number in range(lobby.MOST_PLAYERS):
        night = lobby.join(night, f"Guest {number}", f"device {number}")
    assert len({player.face for player in night.players.values()}) == lobby.MOST_PLAYERS
    assert len(faces.on_offer(night, 1)) >= 12


def test_guests_and_bots_have_a_face_at_once_that_any_screen_can_fetch(open_evening):
    evening = open_evening(bots=2)
    ana, _ = evening.join("Ana Ben")
    worn = [seat.face for seat in evening.tv.view.table.seats]
    assert len({face[-1] for face in worn}) == 4 and ana.view.you.face == ana.seats["Ana"].face
    pngs = fetch(evening.hello(role="screen"), *worn, "9999", "../x")
    assert {face: pygame.image.load(io.BytesIO(png)).size for face, png in pngs.items()} == dict.fromkeys(
        worn, (256, 256)
    )
    assert evening.connect().ask("fetch_faces", faces=worn) == "not_allowed"
    assert ana.ask("fetch_faces", faces=["1"] * 9) == "bad_message"


def test_a_player_picks_among_faces_that_nobody_has(evening):
    ana, ben = evening.join("Ana Ben")
    first, second = offered(ana), offered(ana, 1)
    assert len({*first, *second} - {ana.view.you.face, ben.view.you.face}) == 24
    assert ana.ask("choose_face", face=first[0]) is ana.ask("choose_face", face=first[0]) is None
    assert evening.tv.seats["Ana"].face == first[0]
    assert ben.ask("choose_face", face=first[0]) == "stale"
    for face in (take_photo(ana), "", "520", "01"):
        assert ben.ask("choose_face", face=face) == "stale"


def test_a_photo_comes_back_pixel_for_pixel_and_only_over_a_sealed_link(evening):
    (ana,) = evening.join("Ana")
    face = take_photo(ana)
    assert take_photo(ana) == face == evening.tv.seats["Ana"].face and len(face) <= 8
    evening.restart()
    picture = pygame.image.load(io.BytesIO(fetch(evening.tv, face)[face]))
    assert pygame.image.tobytes(picture, "RGB") == pixels()
    assert list(fetch(evening.hello(role="screen", sealed=False), face, "1")) == ["1"]


@pytest.mark.parametrize("sent", [b"", pixels()[:-1], pixels() + b"\0", stock.png("1")], ids=len)
def test_a_photo_of_the_wrong_size_is_refused(evening, sent):
    (ana,) = evening.join("Ana")
    before = evening.night
    assert ana.ask("set_photo", pixels=sent) == "illegal" and "144 pixels" in ana.replies[-1].message
    assert evening.night is before


@pytest.mark.parametrize("remover", ["Ben", "Ana"])
def test_its_owner_or_the_organiser_really_deletes_a_photo(evening, remover):
    _, ben, cy = evening.join("Ana Ben Cy")
    face = take_photo(ben)
    png = fetch(cy, face)[face]
    assert cy.ask("remove_photo", face=face) == "stale" and is_on_disk(evening, png)
    assert evening[remover].ask("remove_photo", face=face) is None
    assert stock.png(ben.view.you.face) and fetch(cy, face) == {} and not is_on_disk(evening, png)


def test_a_photo_that_is_replaced_is_deleted(evening):
    (ana,) = evening.join("Ana")
    first, second = take_photo(ana, 1), take_photo(ana, 2)
    assert list(fetch(ana, first, second)) == [second]
    ana.ask("choose_face", face=offered(ana)[0])
    assert fetch(ana, first, second) == {}


def test_past_the_limit_the_photo_of_whoever_was_away_longest_goes(evening, monkeypatch):
    monkeypatch.setattr(stored_faces, "MOST_PHOTOS", 2)
    taken = []
    for name in ("Ana", "Ben", "Cy"):
        next_night(evening)
        evening.wait(1)
        taken.append(take_photo(arrive(evening, name)))
    assert set(fetch(evening.tv, *taken)) == set(taken[1:])


def test_a_face_follows_its_regular_into_the_season_and_the_next_night(evening):
    ana, ben = evening.join("Ana Ben")
    worn = {"Ana": take_photo(ana), "Ben": ben.view.you.face}
    game(evening, "Ana Ben")
    assert {each.name: each.face for each in evening.tv.view.night.standings} == worn
    assert {slide.face for slide in evening.tv.view.reel if slide.line} <= set(worn.values())
    tokens = next_night(evening)
    assert {row.name: row.face for row in evening.tv.view.season.rows} == worn
    di = arrive(evening, "Di")
    assert worn["Ben"] not in [face for batch in range(43) for face in offered(di, batch)]
    assert {name: arrive(evening, name, tokens[name]).view.you.face for name in worn} == worn


def test_a_merge_keeps_the_face_that_was_chosen_and_separating_gives_each_theirs(evening):
    game(evening, "Ana Ben")
    given, tokens = evening["Ben"].view.you.face, next_night(evening)
    ana, photo = arrive(evening, "Ana", tokens["Ana"]), take_photo(arrive(evening, "Benny"))
    game(evening, "Ana Benny")
    assert press(ana, merging(ana, "Benny", "Ben")) is None
    ana = arrive(evening, "Ana", next_night(evening)["Ana"])
    assert arrive(evening, "Ben", tokens["Ben"]).view.you.face == photo
    assert press(ana, control_of(section(read(ana, "season"), "Merged").rows, "Benny", "Separate")) is None
    rows = {row.name: row.face for row in evening.tv.view.season.rows}
    assert (rows["Ben"], rows["Benny"]) == (given, photo)


def test_the_organiser_removes_the_photo_of_a_regular_who_is_away(evening):
    photo = take_photo(evening.join("Ana Ben")[1])
    game(evening, "Ana Ben")
    ana = arrive(evening, "Ana", next_night(evening)["Ana"])
    ben = arrive(evening, "Ben")
    assert ben.ask("open", page="photos") == "not_allowed"
    (row,) = section(read(ana, "photos"), "Photos").rows
    assert (row.cells, row.face, press(ana, row.controls[0])) == (["Ben"], photo, None)
    ben.answer("yes")
    assert fetch(ana, photo) == {} and stock.png(ben.view.you.face)
    assert photo not in [row.face for row in evening.tv.view.season.rows]

"""The TV draws as many cards and boards as it is sent, and writes amounts as the view says."""

import itertools
import math

import pytest
from msgspec.structs import replace

from protocol.view import Amounts, Event, PotView, Share, Stoppage
from table_display.screen.motion.events import script_for
from table_display.screen.picture.pieces import CardBack, CardFace, Felt
from tests.screen import other_games, views
from tests.screen.pictures import FULL_HD, MOMENTS, faults, parts, picture_of, said


def with_two_boards(view, hole_cards, face_up=range(1, 11)):
    hand = list(views.DECK[20 : 20 + hole_cards])
    seats = [
        replace(seat, shown=hand, hidden=0)
        if seat.shown and seat.seat in face_up
        else replace(seat, shown=[], hidden=hole_cards, odds=None)
        for seat in view.table.seats
    ]
    boards = [view.table.board, list(views.DECK[40 : 40 + len(view.table.board)])]
    return views.with_table(view, seats=seats, boards=boards, hole_cards=hole_cards)


def cards_in(picture, prefix):
    return sum(
        len(parts(piece, CardFace | CardBack)) for key, piece in picture.items() if key.startswith(prefix)
    )


def words_in(view):
    return [words for piece in picture_of(view).values() for words in said(piece)]


@pytest.mark.parametrize("hole_cards", [4, 5])
@pytest.mark.parametrize("moment", MOMENTS)
def test_long_hands_and_two_boards_are_drawn_whole_with_no_overlap(moment, hole_cards):
    for count in range(2, 11):
        view = with_two_boards(views.crowded(count, moment, views.NAMES, 12_000), hole_cards)
        picture = picture_of(view)
        assert faults(FULL_HD, picture) == [], count
        assert cards_in(picture, "hole.") == count * hole_cards
        assert cards_in(picture, "board.") == 2 * len(view.table.board)
        assert not any(
            "…" in words for key in picture if key.startswith("won.") for words in said(picture[key])
        )


def test_four_cards_may_be_face_up_beside_four_face_down_with_the_button_anywhere():
    view = views.with_table(views.crowded(10, "run_out", views.NAMES, 12_000), pots=[])
    for face_up, button in itertools.product((range(1, 11, 2), range(2, 11, 2)), range(1, 11)):
        shown = views.with_table(with_two_boards(view, 4, face_up), button=button)
        assert faults(FULL_HD, picture_of(shown)) == [], (face_up, button)


def test_all_four_cards_are_dealt_from_the_deck():
    view = with_two_boards(views.crowded(3, "betting", views.NAMES, 1200), 4)
    script = script_for(
        {}, picture_of(view), [Event("deal", seats=[1, 2, 3])], view.table, breath_was_held=False
    )
    assert len(script.sounds) == 12


def test_every_amount_reads_as_the_view_says():
    view = views.with_night(views.betting(), amounts=Amounts("$", "", 2))
    assert {"$0.40 / $0.80", "$26.40", "$4", "$1.20", "$46"} <= set(words_in(view))
    assert "+$26.40" in words_in(replace(views.showdown(), night=view.night))


def test_pots_breaks_and_deals_are_laid_out_by_fields_whatever_their_words():
    pots = [PotView("Pot principal", 900), PotView("Pot annexe", 300, 1)]
    view = views.with_table(views.betting(), pots=pots)
    assert [words for words in words_in(view) if words.startswith("Pot ")] == ["Pot principal", "Pot annexe"]
    level = replace(views.LEVEL, ms_left=0, next_blinds="la pause", break_is_next=True)
    assert "A break after this hand" in words_in(views.with_night(view, level=level))
    deal = Stoppage("vote", "?", shares=[Share("Agent 7 · Jr", "60 €")])
    assert {"Agent 7 · Jr", "60 €"} <= set(words_in(views.with_night(view, stoppage=deal)))


REAL_HANDS = {
    "bomb pot": lambda: other_games.bomb_pot(variant="omaha_hi_lo"),
    "five cards on two boards": lambda: other_games.bomb_pot(2, True, "omaha_5"),
    "nine pots": other_games.nine_pots,
    "seven-deuce": other_games.seven_deuce,
}


@pytest.mark.parametrize("name", REAL_HANDS)
def test_every_step_of_a_real_hand_has_no_overlap_and_shows_every_bet(name):
    for view in REAL_HANDS[name]():
        picture = picture_of(view)
        assert faults(FULL_HD, picture) == [], view.events
        assert view.table.face_off or all(
            f"bet.{seat.seat}" in picture for seat in view.table.seats if seat.bet
        )


def test_each_half_of_each_board_is_explained_beside_it():
    view = other_games.last_paid(other_games.bomb_pot(variant="omaha_hi_lo"))
    picture, names = picture_of(view), {seat.seat: seat.name for seat in view.table.seats}
    assert [(award.board, award.share) for award in view.table.awards] == [
        (0, "high"),
        (0, "low"),
        (1, "high"),
        (1, "low"),
    ]
    for award in view.table.awards:
        tag, card = picture[f"tag.{award.board}.{award.share}"], picture[f"board.{award.board}.2"].box
        assert " ".join(said(tag)) == f"{award.share.title()} {names[award.seats[0]]} {award.hand}"
        assert card.y <= tag.box.centre[1] <= card.bottom and (tag.box.x < card.x) == (award.share == "high")


def test_winnings_lie_nearer_their_own_seat_than_any_other():
    picture = picture_of(other_games.last_paid(other_games.bomb_pot(variant="omaha_hi_lo")))
    plates = {
        key.replace("seat", "won"): piece.box for key, piece in picture.items() if key.startswith("seat.")
    }
    winnings = [key for key in plates if key in picture]
    assert len(winnings) > 1
    for key in winnings:
        assert min(plates, key=lambda each: math.dist(plates[each].centre, picture[key].box.centre)) == key


def test_a_bomb_pot_is_named_on_blue_felt_before_a_card_is_dealt():
    picture = picture_of(other_games.bomb_pot()[0])
    assert said(picture["title"]) == ["Bomb pot", "two boards · $1 each"]
    assert parts(picture["felt"], Felt)[0][0].cloth == "blue" and cards_in(picture, "hole.") == 0


def test_seven_deuce_is_not_counted_as_part_of_the_pot():
    picture = picture_of(other_games.last_paid(other_games.seven_deuce()))
    assert said(picture["pot.0"]) == ["Ana", "$1.50"] and said(picture["title"]) == ["Seven-deuce"]

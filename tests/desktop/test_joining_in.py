"""Picks, reactions, showing cards, the cut, help, faces and the receipt, on the laptop."""

import pytest
from msgspec.structs import replace

from player_client.desktop.guard import GUARD_MS
from player_client.desktop.layout import zones
from player_client.desktop.widgets import Button, CardSpot, Portrait, Slider
from protocol import requests as ask
from protocol import view as v
from protocol.client.face_off import FACE_OFF_COLOURS
from protocol.client.reveal import REVEAL_MS
from tests.desktop import scenes
from tests.desktop.scenes import (
    CUT,
    FOLDED,
    HELPED,
    LOBBY,
    OMAHA,
    STILL,
    TURN,
    WAITING,
    Laptop,
    offering,
    vary,
)
from tests.gallery.laptop import FACE_OFF
from tests.support.faces import FACES, png

RIVER = vary(
    STILL,
    table={"boards": [[*STILL.table.board, "2c"]], "step_ms": 3000},
    events=[v.Event("board", cards=["2c"])],
)


def test_the_table_shows_each_face_and_who_raised(tmp_path):
    laptop = Laptop(tmp_path, TURN)
    widgets = [each for each in laptop.router.widgets if zones.TABLE.contains(each.box)]
    assert [each.png for each in widgets if isinstance(each, Portrait)] == [png(face) for face in FACES[:7]]
    assert {"Bets 120", "Folded", "3,160", "Chris won 3,240"} <= set(laptop.words)


def test_a_card_is_not_shown_before_the_tv_has_turned_it_unless_the_turn_has_come(tmp_path):
    laptop = Laptop(tmp_path, STILL)
    laptop.play.receive(RIVER)
    laptop.play.receive(replace(RIVER, events=[]))
    assert "2c" not in laptop.wait(REVEAL_MS - 1).faces
    assert "2c" in laptop.wait(1).faces
    laptop = Laptop(tmp_path, STILL)
    laptop.play.receive(RIVER)
    laptop.play.receive(replace(TURN, table=RIVER.table))
    assert "2c" in laptop.wait(0).faces and laptop.play.offer


def test_a_pick_goes_by_its_seats_number_until_picks_close(tmp_path):
    laptop = Laptop(tmp_path, FOLDED).press("1", "3")
    laptop.show(vary(FOLDED, you={"picking": replace(FOLDED.you.picking, seats=[])})).wait(GUARD_MS).press(
        "2"
    )
    assert laptop.sent == [{"type": "pick", "table": 1, "hand": 14, "seat": 1}]
    assert {"Your pick", "Called right: 7 of 11"} <= set(laptop.words)


def test_a_click_meant_for_a_pick_does_nothing_in_the_next_hand(tmp_path):
    for next_hand in (WAITING, TURN):
        laptop = Laptop(tmp_path, FOLDED)
        pick = laptop.button("2").box
        laptop.show(next_hand).wait(GUARD_MS)
        for y in range(pick.top, pick.bottom, 8):
            laptop.click((pick.centerx, y))
        assert laptop.sent == []


def test_someone_who_is_out_has_their_place_the_table_a_pick_and_a_rebuy(tmp_path):
    laptop = Laptop(tmp_path, scenes.OUT).press("1", "Enter")
    assert {"You finished 7th", "Bets 120"} <= set(laptop.words)
    assert [each["type"] for each in laptop.sent] == ["pick", "buy_in"]


def test_reactions_rest_after_each_and_can_be_switched_off(tmp_path):
    laptop = Laptop(tmp_path, FOLDED).press("F3", "F2").wait(ask.REACTION_GAP_MS).press("F6")
    laptop.show(vary(FOLDED, night={"no_reactions": True})).wait(ask.REACTION_GAP_MS).press("F1")
    assert laptop.sent == [ask.React("wow"), ask.React("applause")]


def test_showing_the_last_hand_is_never_beside_the_new_cards(tmp_path):
    laptop = Laptop(tmp_path, scenes.WON_UNSEEN)
    was_at = laptop.button("Show my cards").box.center
    laptop.show(vary(WAITING, controls=scenes.show_controls("show_last", "Show last hand"))).wait(GUARD_MS)
    assert zones.SIDE.contains(laptop.button("Show last hand").box)
    assert laptop.click(was_at).sent == []
    assert laptop.press("Ctrl+S").sent == [{"type": "show", "hand": 14}]


def test_the_cut_stays_folded_and_takes_no_keys_until_it_is_opened(tmp_path):
    laptop = Laptop(tmp_path, vary(WAITING, you={"prompt": CUT})).press("9", "I", "Enter")
    assert laptop.sent == [] and "Chris to act" in laptop.words
    assert laptop.press("X").wait(GUARD_MS).button("Call any").enabled
    assert laptop.press("1", "2", "Enter").sent == [ask.Answer(9, "cut", 12)]


def test_an_open_cut_gives_way_to_the_turn_and_its_digits_make_no_bet(tmp_path):
    laptop = Laptop(tmp_path, vary(WAITING, you={"prompt": CUT})).press("X", "2").show(TURN).wait(GUARD_MS)
    assert laptop.press(*"300", "Enter").sent == []


def test_help_explains_the_buttons_openly_and_the_cards_only_while_they_are_held(tmp_path):
    laptop = Laptop(tmp_path, HELPED)
    assert "puts in 120 to match the bet and stay in" in laptop.words
    assert HELPED.you.help.holding not in laptop.words
    assert HELPED.you.help.holding in laptop.press("Space").words


def test_the_enter_that_joined_does_not_turn_on_help(tmp_path):
    help = v.Control("New to poker? Turn on help", {"type": "set_help", "on": True}, "main", id="help")
    laptop = Laptop(tmp_path, vary(LOBBY, you={"organiser": False}, controls=[help]))
    assert laptop.press("Enter").sent == []
    assert laptop.press("B").sent == [help.send]


def test_the_cards_that_play_are_marked_only_while_they_are_held(tmp_path):
    def own_cards(view, *keys):
        widgets = Laptop(tmp_path, view).press(*keys).router.widgets
        return [each for each in widgets if isinstance(each, CardSpot) and zones.CARDS.contains(each.box)]

    assert own_cards(OMAHA) == own_cards(vary(OMAHA, you={"playing": ["3d", "Ac"]}))
    assert [each.card for each in own_cards(OMAHA, "Space") if each.marked] == ["Qs", "Js"]


@pytest.mark.parametrize(
    ("keys", "to"), [("3", 300), ("2 . 5", 250), ("2 , 5 0", 250), ("$ 1 2", 1200), ("+ Backspace 5", 245)]
)
def test_money_is_typed_and_stepped_as_money(tmp_path, keys, to):
    assert Laptop(tmp_path, OMAHA).press(*keys.split(), "R").sent == [ask.Act(7, "raise", to)]


def test_a_fixed_limit_has_one_raise_and_nothing_to_size(tmp_path):
    laptop = Laptop(tmp_path, offering(raise_to=(240, 240), most_is_all_in=False, presets=[]))
    assert not any(isinstance(each, Slider) for each in laptop.router.widgets)
    assert laptop.press("9", "Enter").sent == []
    assert laptop.press("R").sent == [ask.Act(7, "raise", 240)]


def test_the_organiser_sets_the_game_on_one_screen(tmp_path):
    teach = v.Option("Teach us", {"type": "configure", "settings": {"teach": "true"}}, "Three hands")
    other = v.Option("Other", {"type": "open_in_browser"}, asks="stakes")
    setup = [v.OptionGroup("", [teach]), v.OptionGroup("Stakes", [other])]
    laptop = Laptop(tmp_path, vary(LOBBY, night={"players": 7}, setup=setup))
    for label in ("Teach us", "Other", "Start with 7 players"):
        laptop.click(laptop.button(label).box.center)
    assert laptop.sent == [teach.send, ask.OpenInBrowser(), {"type": "start"}]


def test_a_face_is_chosen_and_a_photo_removed(tmp_path):
    laptop = Laptop(tmp_path, vary(LOBBY, you={"face": "p0123"})).click(zones.OWN_FACE.center)
    laptop.play.face_choices = ["11", "22"]
    laptop.wait(0).wait(GUARD_MS).click(laptop.button("Remove my photo").box.center)
    second = next(each for each in laptop.router.widgets if isinstance(each, Button) and each.meaning == "22")
    assert laptop.click(second.box.center).sent == [
        ask.BrowseFaces(0),
        ask.RemovePhoto("p0123"),
        ask.ChooseFace("22"),
    ]


def test_the_whole_receipt_is_read_in_the_window(tmp_path):
    receipt = v.Control("Receipt and hands", {"type": "open", "page": "receipt"}, "main")
    laptop = Laptop(tmp_path, vary(scenes.SETTLED, controls=[receipt])).press("Enter")
    assert laptop.sent == [ask.Open("receipt")]
    laptop.play.read(scenes.RECEIPT)
    assert {"3rd of 7", "Paid in", "Your chips"} <= set(laptop.wait(0).words)
    assert laptop.click(laptop.button("More").box.center).words.count("hand 14") == 3


def test_an_all_in_is_drawn_large_over_a_bar_of_its_chances(tmp_path):
    drawn = [each for each in Laptop(tmp_path, FACE_OFF).router.widgets if zones.QUESTION.contains(each.box)]
    assert [each.card for each in drawn if isinstance(each, CardSpot)] == ["As", "Ad", "Kh", "Td"]
    behind, ahead = (each.box.width for each in drawn if getattr(each, "fill", "") in FACE_OFF_COLOURS)
    assert round(100 * behind / (behind + ahead)) == 18

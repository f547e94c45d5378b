"""Omaha, hi-lo and bomb pots on the phone, all drawn from the view's fields."""

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.web.support import game_scenes as scenes
from tests.web.support.scenes import changed


def test_the_cards_that_play_are_marked_only_while_they_are_face_up(phone, fake_host):
    fake_host.seat(phone, scenes.OMAHA)
    phone.sees("Pot-limit Omaha", "header")
    assert phone.page.locator(".plays").count() == 0
    with phone.finger_on(phone.button("Hold to peek")):
        phone.sees("Three queensExactly two of yours, and three from the board", ".caption")
        assert (phone.faces(), phone.faces(".plays")) == (scenes.OMAHA.you.cards, ["Qs", "Qh"])
    phone.button("Say my cards").press("Enter")
    phone.sees("Three queens. Playing queen of spades, queen of hearts", "[aria-live=assertive]")


def test_a_hi_lo_bomb_pot_is_named_paid_by_halves_and_explained(phone, fake_host):
    fake_host.seat(phone, scenes.BOMB_POT)
    phone.sees("Chris bets $8Bomb pot · two boards · $2 each", ".news")
    fake_host.show(phone, scenes.SPLIT)
    phone.sees("Bob wins the low half of the first board, $12.50Low, 8-4-3-2-A", ".news")
    phone.sees("Brooke wins the high half", ".paid")
    hands = phone.page.get_by_role("list", name="Hands face up").get_by_role("listitem")
    lit = hands.evaluate_all(
        """(all) => all.map((it) =>
            [...it.querySelectorAll(".face:not(.faded)")].map((card) => card.textContent).join(""))"""
    )
    assert lit == ["A4", "KK992", "QQ"]

    phone.tap("Menu")
    phone.tap("Help")
    steps = phone.page.locator("section", has_text="How a hand goes")
    for words in (
        "You get five cards",
        "exactly two of your cards with three",
        "best low",
        "size of the pot",
        "bomb pot",
    ):
        expect(steps).to_contain_text(words)
    holdem = {"hole_cards": 2, "must_play": 0, "hi_lo": False, "bomb_pot": False, "limit": "fixed"}
    fake_host.show(phone, changed(scenes.OMAHA, table=holdem))
    expect(steps.get_by_role("listitem")).to_have_count(5)
    expect(steps).to_contain_text("best five of your seven")
    expect(steps).to_contain_text("fixed size")


def test_a_win_with_no_showdown_carries_the_tables_note(phone, fake_host):
    unseen = replace(scenes.SPLIT.table.awards[-1], hand="", edge="")
    note = "Seven-deuce? Show it now to collect"
    fake_host.seat(phone, changed(scenes.SPLIT, table={"awards": [unseen], "note": note, "at_stake": ""}))
    phone.sees(note, ".news")

"""The laptop draws and decides by a view's fields, whatever the game and whatever the host's words."""

from player_client.desktop.layout import zones
from player_client.desktop.widgets import CardSpot
from protocol.requests import Act
from protocol.view import Amounts, Control, Line
from tests.desktop.scenes import FOUR_CARDS, LOBBY, PICK_SEAT, TURN, WAITING, Laptop, offering, vary


def test_a_confirmation_is_its_question_and_then_its_detail(tmp_path):
    leave = Control("Leave", {"type": "leave"}, "main", "Cash out?", "Your hand is folded.")
    laptop = Laptop(tmp_path, vary(WAITING, controls=[leave])).press("Enter")
    assert "Cash out? Your hand is folded." in laptop.words


def test_the_clock_goes_beside_a_status_that_the_host_says_is_about_the_turn(tmp_path):
    assert (
        "Waiting on Chris · 0:22" in Laptop(tmp_path, vary(WAITING, you={"status": "Waiting on Chris"})).words
    )
    other = vary(WAITING, you={"status": "Chris wins", "status_is_turn": False})
    assert "Chris wins" in Laptop(tmp_path, other).words


def test_the_largest_raise_under_a_limit_is_not_all_in(tmp_path):
    laptop = Laptop(tmp_path, offering(raise_to=(200, 3400), most_is_all_in=False)).press("A")
    assert (laptop.button("R").label, laptop.button("R").detail) == ("Raise to", "3,400")
    assert laptop.press("R").sent == [Act(7, "raise", 3400)]


def test_a_raise_steps_to_multiples_of_the_hosts_step(tmp_path):
    laptop = Laptop(tmp_path, offering(raise_to=(210, 300)))
    assert [laptop.press(key).button("R").detail for key in "++---"] == ["240", "280", "240", "210", "210"]


def test_amounts_read_as_the_host_says_and_counts_stay_figures(tmp_path):
    dollars = {"amounts": Amounts("$", "", 2)}
    laptop = Laptop(tmp_path, vary(TURN, dollars))
    assert {"Brooke · $46", "$31.60", "Main $26.40 · side $4", "$10.80", "in $1.20"} <= set(laptop.words)
    assert "Hand 14 · Blinds $0.40 / $0.80" in laptop.words
    assert [laptop.button(key).detail for key in "CR"] == ["$1.20", "$2"]
    assert "Seat: 1 to 10" in Laptop(tmp_path, vary(LOBBY, dollars, you={"prompt": PICK_SEAT})).words


def test_four_hole_cards_and_two_boards_are_all_drawn(tmp_path):
    """test_layout.py checks that nothing overlaps on this screen, as it is in the gallery."""
    laptop = Laptop(tmp_path, FOUR_CARDS).press("Space")

    def cards_in(zone):
        spots = [each for each in laptop.router.widgets if isinstance(each, CardSpot)]
        return [spot.card for spot in spots if zone.contains(spot.box)]

    assert cards_in(zones.CARDS) == FOUR_CARDS.you.cards
    boards = [card for board in FOUR_CARDS.table.boards for card in board]
    assert cards_in(zones.TABLE) == [*boards, "As", "Ad", "8c", "7c", *[None] * 8]


def test_a_bomb_pot_is_headed_by_its_game_and_no_blinds(tmp_path):
    bomb_pot = {"game": "Pot-limit Omaha", "bomb_pot": True, "title": Line("Bomb pot", " · $1 each")}
    words = Laptop(tmp_path, vary(FOUR_CARDS, table=bomb_pot)).words
    assert "Pot-limit Omaha · Bomb pot · $1 each · Hand 14" in words

"""The page draws and decides by a view's fields, whatever the game and whatever the host's words."""

from msgspec.structs import replace

from protocol import view as v
from protocol.sheet import Section, Sheet
from tests.web.support import room_scenes, scenes

_LINES = """(element) => {
    const words = new Range();
    words.selectNodeContents(element);
    return words.getClientRects().length;
}"""


def test_a_confirmation_is_its_question_and_then_its_detail(phone, fake_host):
    leave = v.Control("Leave", {"type": "leave"}, "main", "Cash out?", "Your hand is folded.")
    form = Section("Form", fields=[v.Field("chips", "Chips", "5")], controls=[leave])
    fake_host.sheets["ledger"] = Sheet("ledger", "Ledger", [Section("Plain", controls=[leave]), form])
    fake_host.seat(
        phone, scenes.changed(scenes.WAITING, controls=[leave, room_scenes.opens("Ledger", "ledger")])
    )

    def asked_by(button):
        phone.page.touchscreen.tap(*phone.wait_until_live(button))
        text = phone.page.locator("#asked").inner_text()
        phone.page.keyboard.press("Escape")
        return text

    assert asked_by(phone.button("Leave")) == "Cash out? Your hand is folded."
    phone.tap("Menu")
    phone.tap("Ledger")
    plain, with_fields = (phone.page.get_by_label(name).get_by_role("button") for name in ("Plain", "Form"))
    assert asked_by(plain) == "Cash out? Your hand is folded."
    assert asked_by(with_fields) == "Cash out? Your hand is folded. Chips: 5"


def test_a_raise_steps_as_on_the_laptop_and_its_largest_under_a_limit_is_not_all_in(phone, fake_host):
    offer = replace(scenes.OFFER, raise_to=(210, 300), most_is_all_in=False)
    fake_host.seat(phone, scenes.changed(scenes.TURN, you={"offer": offer}))
    amounts = []
    for label in ("More", "More", "Less", "Less", "Less", "More", "More", "More"):
        phone.tap(label)
        amounts.append(int(phone.page.locator(".amount").input_value()))
    assert amounts == [240, 280, 240, 210, 210, 240, 280, 300]
    phone.tap("Raise to 300")
    assert fake_host.next_request() == {"type": "act", "turn": 7, "action": "raise", "to": 300}


def test_amounts_read_as_the_host_says_and_counts_stay_figures(phone, fake_host):
    dollars = {"amounts": v.Amounts("$", "", 2)}
    fake_host.seat(phone, scenes.changed(room_scenes.NO_TV, dollars))
    phone.sees("$46", "[data-screen] h1")
    phone.sees("Blinds $0.40 / $0.80", "header")
    phone.sees("Pot $31.60", ".pot")
    phone.sees("FoldCall $1.20Raise to $2", ".actions")
    phone.sees("Farid$124$1.20", ".places")
    fake_host.show(phone, scenes.changed(room_scenes.NO_TV_CROWDED, dollars))
    phone.sees("$9.87M", ".places")
    fake_host.show(phone, scenes.changed(scenes.CUT, dollars))
    assert phone.page.locator(".amount").input_value() == "26"


def test_a_seat_shows_a_check_whatever_its_words(phone, fake_host):
    checked = replace(scenes.SEATS[2], label="Taps the table", checked=True)
    other = replace(scenes.SEATS[2], seat=4, name="Dana", label="Straddles")
    fake_host.seat(phone, room_scenes.without_tv(scenes.WAITING, [checked, other]))
    assert phone.page.locator(".places small").all_inner_texts() == ["Taps the table"]


def test_every_hole_card_and_board_is_drawn_on_the_smallest_phone(phone, fake_host):
    """test_layout.py checks that these screens fit."""
    phone.resize((320, 454))
    view = room_scenes.without_tv(room_scenes.FOUR_CARDS)
    fake_host.seat(phone, view)
    assert phone.faces(".boards") == [card for board in view.table.boards for card in board]
    assert phone.faces(".places") == view.table.seats[0].shown
    with phone.finger_on(phone.button("Hold to peek")):
        assert phone.faces() == view.you.cards


def test_the_list_of_players_marks_those_on_a_plain_link(phone, fake_host):
    fake_host.seat(phone, room_scenes.UNENCRYPTED)
    phone.tap("Players")
    marks = phone.page.get_by_role("list", name="Players").locator("small").all_inner_texts()
    assert marks == ["", "Unencrypted", "You · Organiser", "", "Unencrypted · Watching"]
    phone.resize((320, 454))
    assert phone.page.get_by_text("Unencrypted", exact=True).evaluate(_LINES) == 1


def test_a_bet_in_money_is_typed_in_dollars_and_steps_by_the_coin(phone, fake_host):
    offer = replace(scenes.OFFER, call=50, raise_to=(100, 4600), step=25)
    fake_host.seat(
        phone, scenes.changed(scenes.TURN, {"amounts": v.Amounts("$", "", 2)}, you={"offer": offer})
    )
    for typed, read in [
        ("20", "Raise to $20"),
        ("7,50", "Raise to $7.50"),
        ("75c", "The least is $1."),
        ("7.5055", "The smallest amount is $0.01."),
        ("7.50", "Raise to $7.50"),
    ]:
        phone.page.get_by_role("textbox").fill(typed)
        phone.sees(read)
    phone.tap("More")
    phone.tap("Raise to $7.75")
    assert fake_host.next_request()["to"] == 775


def test_a_fixed_bet_has_no_sizes_to_choose_from(phone, fake_host):
    offer = replace(scenes.OFFER, raise_to=(240, 240), most_is_all_in=False, presets=[])
    fake_host.seat(phone, scenes.changed(scenes.TURN, you={"offer": offer}))
    assert phone.page.locator(".dock button, .dock input").count() == 3
    phone.tap("Raise to 240")
    assert fake_host.next_request()["to"] == 240

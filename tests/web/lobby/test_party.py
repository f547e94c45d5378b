"""The lobby of a party, and of a regular whose browser has forgotten them."""

from tests.web.support.scenes import GUEST_LOBBY, changed, control


def test_the_whole_list_and_the_way_to_earlier_nights_need_no_menu(phone, fake_host):
    controls = [
        control("Everyone here", "open", id="open:tables", page="tables"),
        control("Unlock my earlier nights", "ask_for_vouching"),
    ]
    fake_host.seat(phone, changed(GUEST_LOBBY, night={"tables": 3, "players": 24}, controls=controls))
    phone.sees("Everyone here", "section:has(.crowd)")
    phone.tap("Unlock my earlier nights")
    assert fake_host.next_request() == {"type": "ask_for_vouching"}

"""The TV's settlement says what is already paid."""

import pytest
from msgspec.structs import replace

from protocol.view import Payment
from table_display.screen.layout.results import settlement
from table_display.screen.picture.pieces import Words
from tests.screen import rooms
from tests.screen.pictures import FULL_HD


@pytest.mark.parametrize("people, payments, pages", [(5, 1, 1), (8, 7, 1), (16, 20, 2)])
def test_every_payment_made_is_shown_and_beside_the_rest_if_it_fits(people, payments, pages):
    paid = [Payment(f"Payer {n}", "Bob", f"£{n}.25") for n in range(payments)]
    whole = replace(rooms.closing(people).settlement, paid=paid)
    assert settlement.page_count(whole) == pages
    parts = [part for index in range(pages) for part in settlement.page(FULL_HD, whole, index, {}).parts]
    words = {part.shape.text for part in parts if isinstance(part.shape, Words)}
    assert {"Who pays whom", "Already paid", *(each.amount for each in paid)} <= words

"""A laptop that arrives is level with the room, and its settlement says what is already paid."""

from msgspec.structs import replace

from protocol.view import Payment
from tests.desktop.scenes import SETTLED, WAITING, Laptop, vary
from tests.support.notices import LATEST, OVERTAKEN


def test_a_laptop_that_arrives_is_told_only_the_latest_news(tmp_path):
    assert LATEST in Laptop(tmp_path, vary(WAITING, night={"notice": OVERTAKEN})).words


def test_the_settlement_says_what_is_already_paid(tmp_path):
    me = SETTLED.you.name
    paid = [Payment("Cy", "Di", "$7"), Payment("Cy", me, "$41"), Payment(me, "Di", "$6")]
    words = Laptop(tmp_path, vary(SETTLED, settlement=replace(SETTLED.settlement, paid=paid))).words
    assert {"Cy already paid you", "$41", "You already paid Di", "Cy already paid Di"} <= set(words)


def test_a_laptop_that_returns_is_told_only_the_latest_news(tmp_path):
    laptop = Laptop(tmp_path, WAITING)
    laptop.play.lose_link()
    laptop.play.online = True
    assert LATEST in laptop.show(vary(WAITING, night={"notice": OVERTAKEN})).words

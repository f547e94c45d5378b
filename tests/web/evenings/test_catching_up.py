"""A phone that arrives is level with the room, and its settlement says what is already paid."""

from msgspec.structs import replace

from protocol import view as v
from tests.support.notices import LATEST, OVERTAKEN
from tests.web.support import room_scenes
from tests.web.support.scenes import WAITING, changed


def test_a_phone_that_arrives_is_told_only_the_latest_news(timed_phone, fake_host):
    fake_host.seat(timed_phone, changed(WAITING, night={"notice": OVERTAKEN}))
    timed_phone.sees(LATEST, ".news")
    assert "Bob" not in timed_phone.read(".news")


def test_the_settlement_says_what_is_already_paid(phone, fake_host):
    paid = [
        v.Payment("Bob", "Brooke", "$40"),
        v.Payment("Brooke", "Eli", "$5"),
        v.Payment("Bob", "Eli", "$7"),
    ]
    fake_host.seat(
        phone,
        changed(room_scenes.SETTLEMENT, settlement=replace(room_scenes.SETTLEMENT.settlement, paid=paid)),
    )
    phone.sees("Bob has already paid you $40", ".dues")
    phone.sees("You have already paid Eli $5", ".dues")
    phone.sees("Already paid")


def test_a_phone_that_returns_is_told_only_the_latest_news(phone, fake_host):
    fake_host.seat(phone, WAITING)
    fake_host.answers["hello"][-1] = changed(WAITING, night={"notice": OVERTAKEN})
    fake_host.hang_up()
    phone.sees("organiser", ".news")
    assert "Bob" not in phone.read(".news")

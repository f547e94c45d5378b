"""The phone of someone who has been knocked out of a party."""

from protocol.view import Line
from tests.web.support import room_scenes
from tests.web.support import table_scenes as scenes
from tests.web.support.scenes import changed


def test_someone_who_is_out_follows_the_hand_and_its_odds_at_any_table(phone, fake_host):
    turn = {"to_act": 2, "headline": Line("Chris", " to act")}
    fake_host.seat(phone, changed(scenes.OUT, night={"is_final": True}, table=turn))
    phone.sees("Chris to act", ".banner")
    phone.sees("Final table", "header")
    out = {"you": {"seat": None, "cards": [], "place": 8}, "controls": room_scenes.OPENERS}
    fake_host.show(phone, changed(scenes.OUT, night={"tables": 3}, **out))
    assert phone.button("Tables").is_visible()
    fake_host.show(phone, changed(scenes.FACE_OFF, night={"tables": 3}, **out))
    assert not phone.button("Tables").is_visible()

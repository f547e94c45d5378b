"""Corners of a night that the simulator has walked into."""

from tests.support.rigging import rig


def test_a_hand_with_nothing_in_the_pot_is_announced_like_any_other(open_evening):
    evening = open_evening(small_blind=0)
    ana, ben, cy = rig(evening, {"Ana": "AsAh", "Ben": "KsKh", "Cy": "QsQh"})
    evening.play_hand(lambda device: device.act("fold"))
    assert [device.view.you.stack for device in (ana, ben, cy)] == [2000, 2000, 2000]
    assert [ana.view.you.status, cy.view.you.status] == ["You folded", "Everyone else folded"]

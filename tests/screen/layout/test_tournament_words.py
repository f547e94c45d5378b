"""What a real tournament for money tells its players at a break and over a deal."""

from tests.screen.pictures import words_on
from tests.support.rigging import THREE, TWO, rig


def test_the_add_on_comes_out_of_the_menu_at_a_break(open_evening):
    evening = open_evening(buy_in=10, add_on_chips=1000, level_hands=1, break_every=1)
    _, ben = rig(evening, TWO)
    assert ben.controls["Take the add-on"].place == "menu"
    evening.play_hand()
    evening.until(lambda: ben.view.night.stoppage)
    assert (ben.view.night.stoppage.title, ben.controls["Take the add-on"].place) == ("Break", "main")
    ben.press("Propose a deal")
    ben.answer("icm")
    assert ben.controls["Take the add-on"].place == "menu"


def test_a_deal_counts_those_who_agree_and_tells_each_all_that_they_would_get(open_evening):
    evening = open_evening(buy_in="$20", bounty="$5")
    ana, ben, _ = rig(evening, THREE, stacks=[2000, 3000, 1000])
    evening.next_to_act()
    ana.press("Propose a deal")
    ana.act("raise", 1000)
    ana.answer("chips")
    evening.play_hand(lambda device: device.act("fold" if device is ben else "call"))
    evening.until(lambda: evening.tv.view.night.stoppage)
    assert "A deal by chips?" in words_on(evening)
    assert ana.view.you.prompt.text.endswith("You would get $27.58, and keep $5 won in bounties.")
    assert ben.view.you.prompt.text.endswith("You would get $27.42.")
    ben.answer("yes")
    assert "A deal by chips? 1 agreed" in words_on(evening)
    ana.answer("yes")
    assert [each.prize for each in evening.tv.view.night.standings] == ["$32.58", "$27.42", ""]

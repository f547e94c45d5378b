"""Those without cards pick who takes the hand, in secret."""

import pytest

from protocol import sealing
from tests.host.past.scenes import begin, bet, deal, finish

CARDS = {"Ana": "AsAh", "Ben": "KsKh", "Cy": "QsQh", "Di": "6c4d"}


def pick(device, name):
    send = device.view.you.picking.send | {"seat": device.seats[name].seat}
    return device.ask(send.pop("type"), **send)


def check_it_down(evening):
    evening.play_hand(lambda device: device.act("call"))


def with_di_folded(evening, stacks=None):
    devices = begin(evening, "Ana Ben Cy Di", stacks)
    deal(evening, CARDS)
    assert [each.view.you.picking for each in devices] == [None] * 4
    bet(evening, "Di folds")
    return devices


def test_a_pick_can_be_changed_and_is_told_and_scored_when_the_hand_is_over(evening):
    _, _, cy, di = with_di_folded(evening)
    (watcher,) = evening.join("Eli")
    assert di.view.you.picking.seats == [1, 2, 3]
    assert (pick(di, "Ben"), pick(di, "Ana"), pick(watcher, "Ben"), pick(di, "Di")) == (
        None,
        None,
        None,
        "stale",
    )
    assert di.view.you.picking.chosen == 1
    assert cy.ask("pick", table=1, hand=1, seat=1) == "not_allowed"
    evening.restart()
    devices = [evening.rejoin(name) for name in evening.devices]
    evening.tv.press("Resume")
    check_it_down(evening)
    assert [(each.view.you.picking.right, each.view.you.picking.made) for each in devices[3:]] == [
        (1, 1),
        (0, 1),
    ]
    evening.until(lambda: evening.tv.view.table.last_hand)
    assert evening.tv.view.table.last_hand.picks == "Di guessed right"
    assert devices[3].ask("pick", table=1, hand=1, seat=1) == "stale"


def test_a_pick_reaches_nobody_else_changes_no_length_and_holds_nothing_up(open_evening, monkeypatch):
    monkeypatch.setattr(sealing, "PADDING_STEP_BYTES", 1)

    def until_the_showdown(picked):
        evening = open_evening()
        *others, di = with_di_folded(evening)
        assert picked is None or pick(di, picked) is None
        heard = len(di.sizes)
        while evening.tv.view.table.stage != "showdown":
            evening.to_act().act("call") if evening.to_act() else evening.tick()
        seen = [list(device.raw) for device in (*others, evening.tv)], di.sizes[heard:]
        check_it_down(evening)
        return seen, evening.night.stacks(), evening.monotonic_ms

    assert until_the_showdown("Ana") == until_the_showdown("Cy") == until_the_showdown(None)


@pytest.mark.parametrize("script", ["Ana shoves; Ben calls; Cy folds", "Ana raises 60; Ben folds; Cy folds"])
def test_no_pick_is_taken_once_a_card_is_up_or_one_player_is_left(evening, script):
    *_, di = with_di_folded(evening)
    bet(evening, script)
    evening.until(lambda: len(evening.night.tables[1].hand.contenders) == 1 or di.seats["Ana"].shown)
    assert di.view.you.picking.seats == [] and pick(di, "Ana") == "stale"


def test_a_side_pot_alone_is_not_the_hand_and_the_reel_names_the_best_picker(evening):
    _, _, cy, di = with_di_folded(evening, [300, 2000, 2000, 2000])
    (eli,) = evening.join("Eli")
    assert (pick(di, "Ana"), pick(eli, "Ben")) == (None, None)
    bet(evening, "Ana shoves; Ben shoves; Cy calls")
    check_it_down(evening)
    evening.until(lambda: cy.view.you.seat is None)
    assert (cy.view.you.place, di.view.you.place) == (4, 0)
    finish(evening)
    (slide,) = [each for each in evening.tv.view.reel if each.title == "The best judge of a hand"]
    assert (str(slide.line), slide.text) == ("Di called 1 of 1 right", "")
    assert slide.face == di.view.you.face

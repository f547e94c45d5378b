""" "Teach us": a few hands for nothing, explained on the TV, and then the lobby again."""

from random import Random

import pytest

from protocol.view import View
from table_display.host.store.reader import reading
from table_display.night.games.teaching import HANDS
from table_display.night.play.lesson_pace import READING_MS, REMINDER_MS
from tests.support.rigging import rig


def said(evening):
    line = evening.tv.view.table.lesson
    return str(line)


def finish_lesson(evening, move):
    """Returns each sentence that the TV showed, in order."""
    while evening.night.game.phase != "lobby":
        assert sum(seat.stack for seat in evening.tv.view.table.seats) + evening.tv.view.table.pot == (
            evening.night.game.chips_in_play
        )
        move(device) if (device := evening.to_act()) else evening.tick(60_000)
    lines = (reply.table.lesson for reply in evening.tv.replies if isinstance(reply, View))
    return [str(line) for line in lines if line]


def test_a_lesson_leaves_nothing_behind_and_the_real_game_ready(open_evening):
    evening = open_evening(teach=True, buy_in=20, starting_stack=500, pace="instant")
    ana, _, cy = evening.join("Ana Ben Cy")
    cy.press("Pick a seat")
    cy.answer("yes", 9)
    before = evening.night
    evening.tv.press("Start")
    dealt_in = {}

    def shove(device):
        dealt_in[device.view.table.hand] = sum(bool(each.view.you.cards) for each in evening.devices.values())
        device.shove()

    finish_lesson(evening, shove)
    night = evening.night
    assert dealt_in == dict.fromkeys(range(1, HANDS + 1), 3)
    assert night.tables[1].seats == before.tables[1].seats
    assert (len(night.games), night.game.buy_ins, night.biggest_pot, night.best_hand) == (1, (), None, None)
    assert (night.settings.teach, night.settings.buy_in, ana.view.table.lesson) == (False, 2000, None)
    with reading(evening.folder) as store:
        assert list(store.hands(night.id)) == []
    evening.tv.press("Start")
    assert [(each.chips, each.cost) for each in evening.night.game.buy_ins] == [(500, 2000)] * 3
    assert ana.view.you.help is None


def test_nobody_is_timed_out_and_a_latecomer_joins_in_even_after_a_restart(open_evening):
    evening = open_evening(teach=True, action_seconds=5)
    evening.start("Ana Ben")
    evening.wait(20)
    assert evening.to_act().view.table.ms_left is None
    assert not any("Call the clock" in device.controls for device in evening.devices.values())
    evening.restart()
    for name in ("Ana", "Ben"):
        evening.rejoin(name)
    evening.tv.press("Resume")
    (cy,) = evening.join("Cy")
    assert cy.view.you.seat and cy.view.you.prompt is None
    evening.tv.press("End the lesson")
    finish_lesson(evening, lambda device: device.act("fold"))
    assert set(evening.tv.seats) == {"Ana", "Ben", "Cy"}


def test_each_step_is_explained_for_long_enough_to_read(open_evening):
    evening = open_evening(teach=True, pace="fast")
    rig(evening, {"Ana": "AsQh", "Ben": "AhJd", "Cy": "7c2h"}, "Ad9c5s4hKd")
    moves = iter([("raise", 60), ("call",), ("fold",), ("check",), ("raise", 40), *[("call",)] * 5])
    leads, heard, began_ms = [], set(), evening.monotonic_ms
    while evening.tv.view.table.stage != "result":
        lead, device = evening.tv.view.table.lesson.lead, evening.to_act()
        leads += [lead] * (lead not in leads[-1:])
        before = said(evening)
        device.act(*next(moves)) if device else evening.tick()
        if said(evening) != before:
            needed_ms = REMINDER_MS if lead in heard else READING_MS
            assert device or evening.monotonic_ms - began_ms >= needed_ms
            heard.add(lead)
            began_ms = evening.monotonic_ms
    assert leads[:11] == [
        "The aim", "The blinds", "Your two cards", "Raising", "Calling", "Folding", "A round of betting ends",
        "The flop", "A new round of betting", "Checking", "Betting",
    ]  # fmt: skip
    assert {"The turn", "No limit", "The river", "The showdown"} < set(leads)
    assert (
        said(evening)
        == "Ana wins the pot. Ben has the same pair, so the next cards decide: queen beats jack."
    )
    assert evening.tv.view.table.note == "Practice hand 1 of 3: the chips are worth nothing"


def test_what_has_been_explained_is_not_waited_for_again(open_evening):
    evening = open_evening(teach=True)
    evening.start("Ana Ben")
    began_ms = {}
    while (hand := evening.tv.view.table.hand) < 3:
        began_ms.setdefault(hand, evening.monotonic_ms)
        device.act("call") if (device := evening.to_act()) else evening.tick()
    assert evening.monotonic_ms - began_ms[2] < 0.8 * (began_ms[2] - began_ms[1])


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ["Your two cards", "the best five out of your own two", "All in", "A side pot"]),
        ({"variant": "omaha_5", "limit": "fixed"}, ["exactly two of your own five", "Fixed limit"]),
        ({"variant": "omaha_hi_lo"}, ["Your four cards", "Pot limit", "Half the pot", "the low half"]),
        (
            {"game": "cash", "bomb_pot_every": 9, "bomb_pot_boards": 2},
            ["A bomb pot", "Two boards", "second board"],
        ),
    ],
)
def test_the_lesson_is_about_the_game_that_will_be_played(open_evening, settings, expected):
    evening, chance = open_evening(teach=True, pace="instant", **settings), Random(1)
    evening.join("Ana Ben Cy")
    evening.tv.press("Start")

    def move(device):
        is_last = device.view.table.hand == HANDS and device.view.table.board
        device.shove() if is_last and chance.random() < 0.9 else device.act("call")

    text = " ".join(finish_lesson(evening, move))
    assert [words for words in expected if words not in text] == []


def test_the_switch_for_reactions_holds_into_a_lesson_and_out_of_it(open_evening):
    evening = open_evening(teach=True, reactions=False, pace="instant")
    ana, _ = evening.start("Ana Ben")
    assert ana.ask("react", reaction="ha") == "not_allowed"
    evening.tv.ask("allow_reactions", allowed=True)
    finish_lesson(evening, lambda device: device.act("fold"))
    assert ana.ask("react", reaction="ha") is None

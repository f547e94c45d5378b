"""A full hall: who is sent a change, and in what order."""

from contextlib import closing
from functools import partial

import pytest

from table_display.host.outbox import MOST_AT_ONCE
from table_display.night.people import lobby
from table_display.night.play import dealing
from tests.support.room import Evening

WATCHING = MOST_AT_ONCE + 5


@pytest.fixture
def hall(tmp_path):
    """Three play, and the rest came too late."""
    with closing(Evening(tmp_path, buy_in=20, late_entry_levels=0)) as evening:
        evening.start("Ana Ben Cy")
        evening.watchers = evening.join(" ".join(f"Guest{number}" for number in range(WATCHING)))
        yield evening


def work(evening):
    """Do all that is due now, and leave the crowd's views to wait for their time."""
    while evening._loop.run_until_complete(evening.engine.work()):
        pass


def call(evening):
    actor = evening.to_act()
    actor.post("act", turn=actor.view.you.offer.turn, action="call")
    evening._loop.run_until_complete(evening.engine.work())


def sent_by(evening, do):
    before = {name: len(device.replies) for name, device in evening.devices.items()}
    do()
    return {name for name, device in evening.devices.items() if len(device.replies) > before[name]}


def tables_timed(monkeypatch):
    timed = set()

    def due_ms(night, table, real=dealing.due_ms):
        timed.add(table.id)
        return real(night, table)

    monkeypatch.setattr(dealing, "due_ms", due_ms)
    return timed


def test_those_who_are_playing_hear_first_and_watchers_within_a_quarter_of_a_second(hall):
    assert sent_by(hall, lambda: call(hall)) == {"Ana", "Ben", "Cy"}
    assert hall.tv.view.seq == hall.night.seq
    hall.monotonic_ms += 250
    work(hall)
    assert {each.view.seq for each in hall.watchers} == {hall.night.seq}
    assert {each.view.table.pot for each in hall.watchers} == {hall.tv.view.table.pot}


def test_two_quick_moves_cost_a_watcher_one_view(hall):
    heard = len(hall.watchers[0].replies)
    call(hall)
    call(hall)
    hall.monotonic_ms += 250
    work(hall)
    assert [each.seq for each in hall.watchers[0].replies[heard:]] == [hall.night.seq]


def test_a_pong_does_not_overtake_the_view_that_a_watcher_is_owed(hall):
    watcher = hall.watchers[-1]
    call(hall)
    heard = len(watcher.replies)
    watcher.post("ping")
    assert [type(each).__name__ for each in watcher.replies[heard:]] == ["View", "Pong"]
    assert watcher.view.seq == hall.night.seq


def test_a_watcher_s_phone_sleeps_and_wakes_without_anyone_else_being_told(hall):
    assert sent_by(hall, hall["Guest7"].hang_up) == set()
    assert sent_by(hall, lambda: hall.hello(token=hall["Guest7"].token)) == set()


def test_once_the_game_is_over_neither_is_anyone_told_of_a_finalist_s_phone(hall):
    hall["Ana"].press("End the game")
    hall["Ben"].answer("yes")
    while hall.night.game.phase != "finished":
        hall.to_act().act("call") if hall.to_act() else hall.tick()
    assert sent_by(hall, hall["Cy"].hang_up) == set()
    assert sent_by(hall, lambda: hall.hello(token=hall["Cy"].token)) == set()


def test_an_answer_that_leaves_a_vote_open_reaches_only_its_voter(hall):
    hall["Ana"].press("End the game")
    assert sent_by(hall, lambda: hall["Ben"].answer("no")) == {"Ben"}
    assert hall["Cy"].view.you.prompt and hall.night.game.phase == "playing"


def test_a_first_move_ends_the_walk_to_a_table_and_has_no_other_looked_at(open_evening, monkeypatch):
    evening = open_evening(seats=2)
    evening.start("Ana Ben Cy Di Eli Fay")
    actor = evening.next_to_act()
    assert actor.view.you.moved.startswith("Move to table")
    timed = tables_timed(monkeypatch)
    told = sent_by(evening, lambda: (call(evening), work(evening)))
    assert told == {seat.name for seat in actor.view.table.seats}
    assert (timed, actor.view.you.moved) == ({actor.view.table.id}, "")


def test_a_seat_taken_in_the_lobby_is_counted_at_every_table(open_evening):
    evening = open_evening(seats=3)
    *seated, eli = evening.join("Ana Ben Cy Di Eli")
    stand_up = partial(lobby.stand_up, player=lobby.named(evening.night, "Eli").id)
    evening.engine.post(partial(evening.engine.apply, stand_up))
    evening.settle()
    assert [device.view.night.players for device in seated] == [4] * 4
    eli.press("Take a seat")
    assert [device.view.night.players for device in seated] == [5] * 4


def test_the_last_deal_at_another_table_takes_away_the_button_that_ends_the_game(cash):
    evening = cash(seats=2, action_seconds=600)
    evening.start("Ana Ben Cy Di")
    organiser = evening["Ana"]
    own = organiser.view.table.id

    def on_turn(at_own_table):
        waiting = (each for each in evening.devices.values() if each.view.you.offer)
        return next((each for each in waiting if (each.view.table.id == own) == at_own_table), None)

    def play_until_dealt(at_own_table):
        (table,) = (each for each in evening.night.tables if (each == own) == at_own_table)
        while evening.night.tables[table].hands_to_go:
            on_turn(at_own_table).act("fold") if on_turn(at_own_table) else evening.tick()

    assert organiser.ask("last_hand") is None
    play_until_dealt(at_own_table=True)
    while on_turn(at_own_table=True) in (None, organiser):
        organiser.act("call") if organiser.view.you.offer else evening.tick()
    assert "End the game" in organiser.controls
    play_until_dealt(at_own_table=False)
    assert "End the game" not in organiser.controls


def test_a_move_during_a_claim_has_only_its_own_table_and_the_claimed_seat_s_timed_again(
    open_evening, monkeypatch
):
    evening = open_evening(seats=2)
    evening.start("Ana Ben Cy Di Eli Fay")
    table = evening.next_to_act().view.table.id
    name, owner = next(each for each in evening.devices.items() if each[1].view.table.id != table)
    evening.hello(name=name, code=evening.night.code, claim=True)
    timed = tables_timed(monkeypatch)
    call(evening)
    work(evening)
    assert (len(evening.night.tables), len(evening.night.ballots)) == (3, 1)
    assert timed == {table, owner.view.table.id}

"""What an unattended TV shows of several tables."""

from itertools import groupby

import pytest
from msgspec.structs import replace

from protocol.board import Board
from protocol.view import ReplayMark
from table_display.screen.pager import PAGE_MS
from table_display.screen.rotation import (
    BOARD_MS,
    LONGEST_WITHOUT_BOARD_MS,
    OVERTIME_MS,
    RESULT_MS,
    TABLE_MS,
    Rotation,
)
from tests.screen import rooms, scenes, views


class Hall:
    """A host that turns the screen to whichever table it asks for."""

    def __init__(self, choice="rotation", players=30):
        self.rotation, self.now_ms = Rotation(choice), 0
        view, self.rotation.board = rooms.room(players)
        self.view = views.with_table(view, board=[])

    def all_in_at(self, *tables):
        plans = [replace(plan, all_in=plan.id in tables) for plan in self.rotation.board.tables]
        self.rotation.board = replace(self.rotation.board, tables=plans)

    def shown_over(self, ms):
        shown = []
        for _ in range(ms // 250):
            self.now_ms += 250
            if table := self.rotation.showing(self.view, self.now_ms).table:
                self.view = views.with_table(self.view, id=table)
            shown.append(
                "board" if self.rotation.showing(self.view, self.now_ms).board else self.view.table.id
            )
        return [each for each, _ in groupby(shown)]


def test_it_shows_every_table_in_turn_and_the_board_often():
    assert Hall().shown_over(160_000) == ["board", 1, 2, "board", 3, 1, "board"]


def test_it_waits_for_the_end_of_a_hand_that_has_reached_the_flop_but_not_for_ever():
    hall = Hall()
    hall.view = views.with_table(hall.view, board=["As", "Kd", "2c"])
    assert hall.shown_over(BOARD_MS + TABLE_MS + OVERTIME_MS - 1000) == ["board", 1]
    assert hall.shown_over(2000) == [1, 2]
    assert hall.shown_over(TABLE_MS + 1000) == [2]
    hall.view = views.with_table(hall.view, stage="shuffle", board=[])
    assert hall.shown_over(500) == ["board"]


@pytest.mark.parametrize("choice", ["rotation", "board", 2])
def test_every_tv_shows_a_replay(choice):
    hall = Hall(choice)
    hall.view = replace(hall.view, replay=ReplayMark("Replay of hand 3", 1, 9))
    assert hall.shown_over(1000) == [hall.view.table.id]


def test_the_board_stays_longer_while_a_large_room_finds_its_seats():
    hall = Hall(players=500)
    hall.view = views.with_table(hall.view, hand=0)
    assert hall.shown_over(13 * PAGE_MS) == ["board"]


def test_the_board_stays_while_three_tables_find_their_seats():
    hall = Hall()
    hall.view = views.with_table(hall.view, hand=0)
    assert hall.shown_over(2 * BOARD_MS) == ["board"]


def test_when_another_table_breaks_up_the_board_comes_back_to_say_who_sits_where():
    hall = Hall()
    assert hall.shown_over(BOARD_MS + 5000) == ["board", 1]
    hall.rotation.board = replace(hall.rotation.board, tables=hall.rotation.board.tables[:2])
    assert hall.shown_over(BOARD_MS + 1000) == ["board", 2]


def test_the_board_stays_up_until_the_next_table_has_come():
    hall = Hall()
    hall.view = views.with_table(hall.view, id=3)
    hall.rotation.showing(hall.view, 0)
    assert hall.rotation.showing(hall.view, BOARD_MS) == (hall.rotation.board, 1)


def test_it_cuts_to_an_all_in_and_stays_until_the_result_has_been_seen():
    hall = Hall()
    hall.shown_over(3000)
    hall.all_in_at(3)
    assert hall.shown_over(5000) == [3]
    hall.all_in_at(2, 3)
    assert hall.shown_over(60_000) == [3]
    hall.all_in_at(2)
    assert hall.shown_over(RESULT_MS - 500) == [3]
    assert hall.shown_over(1000) == [3, 2]


def test_all_ins_without_end_do_not_keep_the_board_off():
    hall, shown = Hall(), []
    for turn in range(LONGEST_WITHOUT_BOARD_MS // 10_000 + 3):
        hall.all_in_at(turn % 3 + 1)
        shown += hall.shown_over(10_000)
    assert "board" in shown[3:]


@pytest.mark.parametrize("choice", ["board", 2])
def test_a_tv_that_is_told_to_stay_ignores_all_ins(choice):
    hall = Hall(choice)
    hall.all_in_at(3)
    assert hall.shown_over(100_000) == [choice]


def test_one_table_needs_no_board():
    assert Hall(players=9).shown_over(100_000) == [1]


def test_tables_are_chosen_by_key_and_by_number():
    hall = Hall(players=120)
    said = [hall.rotation.choose(key, hall.view, ms) for key, ms in (("1", 0), ("2", 400), ("0", 9000))]
    assert said == ["Staying on table 1", "Staying on table 12", "There is no table 0"]
    hall.rotation.choose("next_table", hall.view, 0)
    assert hall.rotation.pinned == 1


def test_the_board_names_the_bounty_that_is_kept_out_of_the_pool():
    with scenes.evening_of(seats=2, buy_in="$20", bounty="5") as evening:
        evening.start("Ana Ben Cy Di")
        board = next(
            each for each in evening.hello(role="screen", board=True).replies if isinstance(each, Board)
        )
    assert [(each.label, each.value) for each in board.prizes] == [("1st", "$60"), ("Bounty", "$5")]


def test_it_follows_a_real_room_from_its_lobby_to_an_all_in_and_its_result():
    rotation = Rotation("rotation")
    with scenes.evening_of(seats=2) as evening:
        evening.join("Ana Ben Cy Di")
        screen = evening.hello(role="screen", board=True)

        def shown():
            rotation.board = next(reply for reply in reversed(screen.replies) if isinstance(reply, Board))
            if table := rotation.showing(screen.view, evening.monotonic_ms).table:
                assert screen.ask("watch", table=table) is None
            return (
                "board" if rotation.showing(screen.view, evening.monotonic_ms).board else screen.view.table.id
            )

        assert shown() == "board"
        evening.tv.press("Start")
        at_two = [device for device in evening.devices.values() if device.view.table.id == 2]
        for _ in at_two:
            evening.until(lambda: next((device for device in at_two if device.view.you.offer), None)).shove()
        assert shown() == "board"
        evening.until(lambda: shown() == 2, most_seconds=3)
        evening.until(lambda: shown() != 2 or screen.view.table.stage == "result")
        assert shown() == 2

from urllib.parse import parse_qs

from protocol.board import Board
from tests.night.seating.party import at_table, knock_out_one, names, play_at, sizes, start
from tests.support.books import fold, open_sheet, row_control, submit
from tests.support.rigging import deck_dealing, shuffle_to


def test_the_eleventh_guest_opens_a_table_and_the_start_draws_everyone_to_the_fewest(evening):
    evening.join(names(10))
    assert sizes(evening) == [10]
    (late,) = evening.join("Late")
    assert (sizes(evening), late.view.table.id, late.view.you.seat) == ([1, 10], 2, 1)
    evening.tv.press("Start")
    assert sizes(evening) == [5, 6]
    assert late.view.you.moved == f"Move to table {late.view.table.id}, seat {late.view.you.seat}"
    assert {device.name for device in at_table(evening, 1)} != set(names(6).split())


def test_tables_left_thin_in_the_lobby_fill_the_fewest(open_evening):
    evening = open_evening(seats=3)
    devices = evening.join(names(7))
    devices[1].ask("leave")
    evening.tv.press("Start")
    assert sizes(evening) == [3, 3]


def test_an_action_is_sent_only_to_its_own_table_and_saves_only_its_own_rows(room):
    evening = room(12, 4)
    evening.to_act().act("call")
    heard = {device: len(device.raw) for device in evening.devices.values()}
    actor = evening.to_act()
    changes = evening.store._db.total_changes
    actor.act("call")
    assert {device for device in heard if len(device.raw) > heard[device]} == set(
        at_table(evening, actor.view.table.id)
    )
    # The night's counters, the table, and the player, who has now arrived at it.
    assert evening.store._db.total_changes - changes == 3


def test_the_player_due_the_big_blind_moves_between_hands_to_the_seat_that_pays_it_soonest(room):
    evening = room(9, 5)
    knock_out_one(evening, 2)
    assert sizes(evening) == [3, 5]
    evening.until(lambda: evening.night.tables[2].turn)
    giver, taker = evening.night.tables[1], evening.night.tables[2]
    due = next(
        device for device in at_table(evening, 1) if device.view.you.seat == giver.positions.big_blind % 5 + 1
    )
    soonest = next(
        s for step in range(5) if (s := (taker.positions.big_blind + step) % 5 + 1) not in taker.seats
    )
    play_at(evening, 1, fold)
    assert (sizes(evening), due.view.you.moved) == ([4, 4], f"Move to table 2, seat {soonest}")
    assert (due.view.table.id, due.view.you.stack, due.view.you.cards) == (2, 2000, [])


def test_a_moved_player_has_a_minute_to_walk_before_their_clock_runs(open_evening):
    evening = open_evening(seats=2, action_seconds=10)
    evening.start(names(4))
    assert evening.to_act().view.table.ms_left == 70_000 - evening.night.play_ms


def test_a_table_breaks_as_soon_as_the_others_can_seat_its_players(room):
    evening = room(9, 4)
    out = knock_out_one(evening, 3)
    assert (sizes(evening), sorted(evening.night.tables), out.view.table.id) == ([4, 4], [1, 2], 1)
    assert out.view.you.status == "You finished 9th"


def test_the_final_table_waits_for_both_hands_and_draws_again(room):
    evening = room(7, 6)
    knock_out_one(evening, 1)
    evening.wait(30)
    assert (sizes(evening), evening.tv.view.table.headline.text) == ([3, 3], "Waiting for the other tables")
    play_at(evening, 2, fold)
    assert (sizes(evening), evening.tv.view.table.stage) == ([6], "draw")
    assert all(device.view.you.moved for device in at_table(evening, 1))


def test_one_place_from_the_prizes_tables_go_hand_for_hand_and_those_out_together_tie(room):
    evening = room(6, 3, buy_in=10, prizes="40/25/15/12/8")
    assert "Hand for hand" in evening.tv.view.table.note
    first = knock_out_one(evening, 1)
    evening.wait(60)
    assert (evening.tv.view.table.hand, evening.tv.view.night.standings) == (1, [])
    second = knock_out_one(evening, 2)
    assert {(each.name, each.place) for each in evening.tv.view.night.standings} == {
        (first.name, 5),
        (second.name, 5),
    }


def test_a_late_entry_to_a_full_room_opens_a_table(room):
    evening = room(4, 4, approval="automatic")
    (late,) = evening.join("Late")
    late.answer("yes")
    play_at(evening, 1, fold)
    assert sizes(evening) == [2, 3]
    evening.until(lambda: late.view.you.cards)


def test_one_level_clock_runs_the_room(room):
    evening = room(8, 4, level_minutes=1)
    evening.wait(60)
    play_at(evening, 2, fold)
    assert {device.view.night.level.big_blind for device in evening.devices.values()} == {40}


def test_someone_who_is_out_can_watch_any_table_but_sees_no_cards(room):
    evening = room(8, 4)
    out = knock_out_one(evening, 1)
    submit(out, row_control(open_sheet(out, "tables")["The room"], "Table 2", "Watch"))
    assert (out.view.table.id, out.view.you.cards) == (2, [])
    assert at_table(evening, 1)[0].ask("watch", table=2) == "not_allowed"


def test_phones_are_told_when_their_table_has_no_tv(room):
    evening = room(8, 4)
    phone = at_table(evening, 2)[0]
    assert phone.view.you.no_tv
    screen = evening.hello(role="screen", table=2)
    assert (screen.view.table.id, phone.view.you.no_tv) == (2, False)
    screen.ask("watch", table=1)
    assert (screen.view.table.id, phone.view.you.no_tv) == (1, True)


def test_the_room_board(room):
    evening = room(8, 4, buy_in="$10", prizes="suggested", break_every=2)
    screen = evening.hello(role="screen", board=True)
    knock_out_one(evening, 2)
    evening.wait(1)
    boards = [reply for reply in screen.replies if isinstance(reply, Board)]
    assert [each.value for each in boards[-1].figures] == ["7 of 8", "2,285", "$80", "In 80 min"]
    assert [each.value for each in boards[-1].prizes] == ["$40", "$24", "$16"]
    assert (boards[-1].leaders[0].value, [len(plan.seats) for plan in boards[-1].tables]) == ("4,000", [4, 3])
    assert {plan.id for board in boards for plan in board.tables if plan.all_in} == {2}


def test_a_deputy_shares_the_organisers_powers_but_not_over_the_role(room):
    evening = room(8, 4)
    organiser, other = evening["P1"], evening["P2"]
    seats = open_sheet(organiser, f"tables/{other.view.table.id}")["Seats"]
    submit(organiser, row_control(seats, "P2", "Make deputy"))
    other.press("Pause")
    assert organiser.view.night.phase == "paused"
    assert other.ask("pass_role") == other.ask("remove", player=evening.night.organiser) == "not_allowed"


def test_a_laptops_browser_gets_the_sheets_with_a_ticket_that_works_once_and_never_gets_cards(evening):
    ana, _ = evening.start("Ana Ben")
    ana.ask("open_in_browser", page="ledger")
    (ticket,) = parse_qs(ana.replies[-1].path.removeprefix("/#"))["ticket"]
    browser = evening.hello(ticket=ticket, code=None)
    assert (browser.view.you.companion, browser.view.you.cards, ana.closed) == (True, [], False)
    assert "Buy-ins" in open_sheet(browser, "ledger")
    assert browser.ask("act", turn=evening.to_act().view.you.offer.turn, action="fold") == "not_allowed"
    assert evening.hello(ticket=ticket, code=None).refusal == "unknown_token"
    browser.hang_up()
    assert not evening.tv.seats["Ana"].offline
    assert evening.hello(token=browser.token).view.you.companion


def test_the_organiser_can_call_the_clock_at_a_table_where_everyone_has_gone(room):
    evening = room(4, 2)
    organiser = evening["P1"]
    other = 3 - organiser.view.table.id
    for device in at_table(evening, other):
        device.hang_up()
    controls = {each.label: each for each in open_sheet(organiser, f"tables/{other}")["Seats"].controls}
    neighbour = next(each for each in at_table(evening, organiser.view.table.id) if each is not organiser)
    assert submit(neighbour, controls["Call the clock"]) == "not_allowed"
    assert submit(organiser, controls["Call the clock"]) is None
    evening.until(lambda: evening.night.tables[other].stage == "result", 100)


def waiting_organiser(evening):
    """The organiser when it is not their turn, both tables, and their button if the other is deserted."""
    organiser = evening["P1"]
    if organiser.view.you.offer:
        organiser.act("call")
    own, other = organiser.view.table.id, 3 - organiser.view.table.id
    return organiser, own, other, f"Table {other} is offline: call the clock"


def test_the_organiser_is_offered_the_clock_for_each_turn_at_a_deserted_table_until_someone_is_back(room):
    evening = room(6, 3)
    organiser, own, other, label = waiting_organiser(evening)
    *first, last = at_table(evening, other)
    for device in first:
        device.hang_up()
    assert label not in organiser.controls
    last.hang_up()
    assert [device for device in at_table(evening, own) if label in device.controls] == [organiser]
    turn = evening.night.tables[other].turn.id
    organiser.press(label)
    assert label not in organiser.controls
    evening.until(lambda: evening.night.tables[other].turn.id != turn, 100)
    assert organiser.controls[label].send["turn"] == evening.night.tables[other].turn.id
    evening.hello(token=last.token)
    assert label not in organiser.controls


def test_a_deserted_table_is_news_only_to_those_in_charge_even_while_a_clock_runs_at_their_own(room):
    evening = room(6, 3)
    organiser, own, other, label = waiting_organiser(evening)
    evening.wait(60)
    organiser.press("Call the clock")
    heard = {device: len(device.raw) for device in at_table(evening, own)}
    for device in at_table(evening, other):
        device.hang_up()
    organiser.press(label)
    assert label not in organiser.controls
    assert [device for device in heard if len(device.raw) > heard[device]] == [organiser]


def test_a_level_by_hands_does_not_grow_when_the_quickest_table_closes(room):
    evening = room(5, 4, level_hands=10)
    for _ in range(3):
        play_at(evening, 2, fold)
        evening.until(lambda: evening.night.tables[2].turn)
    hands_left = at_table(evening, 2)[0].view.night.level.hands_left
    at_table(evening, 2)[0].press("Leave the game")
    play_at(evening, 2, fold)
    play_at(evening, 1, fold)
    assert (sizes(evening), evening.tv.view.night.level.hands_left) == ([4], hands_left)


def test_the_last_with_chips_at_two_cash_tables_are_brought_together(open_evening):
    evening = open_evening(game="cash", seats=2, approval="automatic")
    shuffle_to(evening, deck_dealing("AsAh KsKh", "2c7d9hJs3d"))
    start(evening, 4)
    for number in (1, 2):
        play_at(evening, number, lambda device: device.shove())
    view = evening.until(evening.to_act, most_seconds=20).view
    assert [seat.stack + seat.bet for seat in view.table.seats] == [4000, 4000]
    assert not evening.night.game.notes

    busted = next(device for device in evening.devices.values() if device.view.you.seat is None)
    busted.answer("yes", 2000)
    assert busted.seats[busted.name].stack == 2000

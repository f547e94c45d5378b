"""What a party is told: who is here, who has won what, and that it is down to its final table."""

from tests.night.seating.party import at_table, knock_out_one, play_at
from tests.support.books import fold, open_sheet, row_control, submit

FOR_MONEY = {"buy_in": "$10", "prizes": "40/25/15/12/8", "late_entry_levels": 0}


def cells(section):
    return [row.cells for row in section.rows]


def test_before_the_draw_the_organiser_finds_everyone_on_one_list_and_can_hand_over_to_any(open_evening):
    evening = open_evening(seats=2)
    organiser, *_, last = evening.join("Zoë Ben Émile Ana Cy")
    assert "Everyone here" in organiser.controls
    (everyone,) = open_sheet(organiser, "tables").values()
    assert cells(everyone) == [["Ana"], ["Ben"], ["Cy"], ["Émile"], ["Zoë · organiser"]]
    assert submit(organiser, row_control(everyone, "Cy", "Make organiser")) is None
    assert last.view.you.organiser


def test_those_who_go_out_in_the_money_are_told_what_they_are_paid_in_the_end(room):
    evening = room(6, 3, bounty="2", **FOR_MONEY)
    out = [knock_out_one(evening, table) for table in (1, 2)]
    assert {device.view.you.status for device in out} == {"You finished 5th and won $1.92"}
    assert f"{out[0].name} finishes 5th and wins $1.92" in " ".join(
        each.text for each in evening.tv.view.night.notice.each
    )
    evening.until(
        lambda: (evening.to_act() and evening.to_act().shove()) or evening.night.game.phase == "finished"
    )
    assert [each.prize for each in evening.tv.view.night.standings if each.place == 5] == ["$1.92"] * 2


def test_no_prize_is_named_while_a_latecomer_could_still_change_it(room):
    evening = room(5, 4, **FOR_MONEY | {"late_entry_levels": 1})
    assert knock_out_one(evening, 1).view.you.status == "You finished 5th"
    play_at(evening, 2, fold)
    assert evening.tv.view.table.title.text == " · 4 left of 5"


def test_the_final_table_is_announced_until_its_first_flop_and_named_from_then_on(room):
    evening = room(7, 6, **FOR_MONEY)
    out = knock_out_one(evening, 1)
    assert not evening.tv.view.night.is_final
    play_at(evening, 2, fold)
    title = evening.next_to_act().view.table.title
    assert str(title) == "The final table · 6 left of 7 · $28 to the winner"
    while not evening.tv.view.table.board:
        evening.to_act().act("call") if evening.to_act() else evening.tick()
    assert (evening.tv.view.table.title, evening.tv.view.night.is_final) == (None, True)
    assert all("Standings" in device.controls for device in (out, *at_table(evening, 1)))


def test_a_phone_has_the_room_boards_figures_prizes_and_leaders_and_who_finished_where(room):
    evening = room(8, 4, **FOR_MONEY)
    first, second = (knock_out_one(evening, table) for table in (1, 2))
    sheet = open_sheet(first, "tables")
    assert sheet["The room"].text == "Players left: 6 of 8 · Average stack: 2,666 · Prize pool: $80"
    assert (cells(sheet["Prizes"])[0], cells(sheet["Chip leaders"])[0][1][:2]) == (["1st", "$32"], "4,")
    watching = cells(open_sheet(first, "tables/watchers")["Not at a table"])
    assert [row[0].split(" · ")[:2] for row in watching] == [[second.name, "7th"], [first.name, "8th"]]

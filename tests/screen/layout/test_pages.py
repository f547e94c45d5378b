"""Whoever needs a page can find it, and the clock comes round to it."""

from collections import Counter

import pytest
from msgspec.structs import replace

from table_display.screen.layout.compose import lay_out
from table_display.screen.layout.local import Local
from table_display.screen.layout.results.pages import running_order
from table_display.screen.pager import CLOSING_PAGE_MS, READING_MS, Pager
from table_display.screen.picture.pieces import Plot, QrCode, Words
from tests.screen import rooms, scenes, views
from tests.screen.layout.pages import read, shapes
from tests.screen.pictures import FULL_HD


@pytest.mark.parametrize("count", [2, 17, 500])
def test_everyones_place_account_and_payment_come_round(count):
    view = rooms.closing(count)
    text = "".join(read(view, "page", page=page) for page in set(running_order(view)))
    assert "|Paid in|Got back|Net|" in text
    for each in view.settlement.accounts:
        assert f"|{each.name}|{each.paid_in}|{each.paid_out}|{each.net}|" in text
    for each in view.settlement.payments:
        assert f"|{each.payer}|pays|{each.payee}|{each.amount}|" in text
    for each in view.night.standings[3:]:
        assert f"|{each.place}|{each.name}|" in text


@pytest.mark.parametrize(("count", "pages"), [(12, 1), (60, 2), (500, 13)])
def test_the_board_lists_everyone_once_in_order_of_name(count, pages):
    view, board = rooms.room(count)
    text = "".join(read(view, "directory", board=board, page=page) for page in range(pages))
    found = {
        occupant.name: text.index(f"|{occupant.name}|{table.id}|{occupant.seat}|")
        for table in board.tables
        for occupant in table.seats
    }
    assert len(found) == count and max(Counter(text.split("|"))[name] for name in ("Ana", "Zoë")) == 1
    assert found["Ana"] < found["Eli"] < found["Émile"] < found["Farid"] < found["Zoë"]


def test_a_seat_number_is_further_from_the_next_name_than_from_its_own_table():
    view, board = rooms.room(13)
    words = shapes(view, "directory", Words, board=board)
    level = next(box.y for shape, box in words if shape.text == "Ana")
    _, table, seat, next_name, *_ = (box for _, box in words if box.y == level)
    assert next_name.x - seat.right > seat.x - table.right


def test_a_lobby_of_several_tables_gives_no_seats_since_they_are_yet_to_be_drawn():
    view, board = rooms.room(13, phase="lobby")
    title, organiser, *names = read(view, "directory", board=board).strip("|").split("|")
    assert organiser == "Organiser: Chris"
    assert (title, sorted(names)) == ("13 players · Seats are drawn at the start", sorted(rooms.people(13)))


def test_money_that_needs_two_lists_is_shared_evenly_between_them():
    view = rooms.closing(24)
    lists = read(view, "page", page=1).split("The night’s money")[1:]
    assert [sum(f"|{each.name}|" in one for each in view.settlement.accounts) for one in lists] == [12, 12]


def test_the_podium_and_the_settlement_come_back_after_every_two_slides():
    pager, view = Pager(), rooms.closing(7)
    assert [pager.page(view, turn * CLOSING_PAGE_MS) for turn in range(9)] == [0, 1, 2, 3, 0, 1, 4, 5, 0]


def test_a_bluff_comes_up_as_it_is_revealed_though_the_reel_itself_waits_for_the_podium():
    pager, view = Pager(), rooms.closing(7)
    reels = [], view.reel[:-1], view.reel, view.reel
    assert [pager.page(replace(view, reel=reel), ms) for ms, reel in enumerate(reels)] == [0, 0, 5, 5]
    assert pager.page(view, 2 + CLOSING_PAGE_MS) == 0


@pytest.mark.parametrize(("count", "sizes"), [(14, []), (21, [21]), (49, [24, 25])])
def test_no_page_of_standings_is_nearly_empty(count, sizes):
    view = rooms.closing(count)
    pages = [read(view, "page", page=page).split("|") for page in sorted(set(running_order(view)))]
    names = set(rooms.people(count))
    assert [len(names.intersection(page)) for page in pages[1:] if "Standings" in page] == sizes


def test_an_arrow_turns_one_page_and_holds_it():
    pager, view = Pager(), rooms.closing(7)
    pager.turn(-1, view, 0)
    assert pager.page(view, READING_MS - 1) == 5
    pager.turn(-1, view, 0)
    assert [pager.page(view, ms) for ms in (0, READING_MS)] == [4, 5]
    pager.page(views.lobby(), READING_MS)
    assert pager.page(view, READING_MS) == 0


def test_ten_lines_on_the_chart_differ_by_more_than_colour():
    (plot, _), *samples = shapes(rooms.closing(10), "page", Plot, page=2)
    looks = {(trace.mark, trace.dashed) for trace in plot.traces}
    assert len(looks) == 10
    assert {(sample.traces[0].mark, sample.traces[0].dashed) for sample, _ in samples} == looks


def test_the_season_turns_its_pages_and_takes_nothing_from_the_qr_code_or_the_summary():
    plain, view = scenes.lobby(), replace(scenes.lobby(), season=rooms.SEASON)
    text = "".join(read(view, "season", page=page) for page in range(4))
    assert all(each in text for each in [*views.NAMES, *rooms.SEASON.records])
    assert shapes(view, "invite", QrCode) == shapes(plain, "invite", QrCode)
    assert all(line in read(view, "summary") for line in view.night.summary)


def test_one_point_is_not_plural():
    season = replace(rooms.SEASON, rows=[replace(rooms.SEASON.rows[0], points=1), rooms.SEASON.rows[1]])
    text = read(replace(scenes.lobby(), season=season), "season")
    assert "|1 pt|" in text and "|36 pts|" in text


def test_winnings_in_several_currencies_give_way_to_the_names_and_points():
    def card(winnings):
        season = replace(rooms.SEASON, rows=[replace(rooms.SEASON.rows[0], name="Brooke", winnings=winnings)])
        return read(replace(scenes.lobby(), season=season), "season")

    assert card("+£1,234.50").endswith("|1|Brooke|40 pts|+£1,234.50|")
    assert card("+€41.25 · −£20.40 · −$10").endswith("|1|Brooke|40 pts|")


def test_the_lobby_seats_people_on_the_sides_where_they_will_play():
    def sides(view):
        picture = lay_out(FULL_HD, view, Local())
        x, y = picture["felt"].box.centre
        centres = [picture[f"seat.{seat.seat}"].box.centre for seat in view.table.seats]
        return [(across > x + 1, down > y + 1) for across, down in centres]

    for count in range(2, 11):
        lobby = views.lobby(count)
        assert sides(lobby) == sides(views.playing(lobby.table.seats))
        assert f"|Seat {count}|" in read(lobby, f"seat.{count}")


def test_a_deal_lists_each_share_and_a_level_by_hands_counts_them():
    assert "|Chris|199.10 kr|Bob|200.90 kr|" in read(scenes.tournament()["deal"], "panel")
    view = views.with_night(views.betting(), level=replace(views.LEVEL, ms_left=None, hands_left=7))
    assert read(view, "clock") == "|7 hands|until 80 / 160|"

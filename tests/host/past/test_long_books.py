"""Nothing is cut short, and no message is large."""

from msgpack import packb
from msgspec.json import encode

from protocol import wire
from table_display.facts import fact
from table_display.host.requests.routing import carry_out
from table_display.host.views.sheets.live import sheet
from table_display.night.money import ledger
from table_display.night.state.game import BuyIn, CashOut, Game
from table_display.night.state.night import Night
from table_display.night.state.player import Player
from table_display.night.state.settings import Settings
from table_display.night.stats.results import Result, Results
from tests.host.past.scenes import begin, game, in_the_season, read_all

MOST_BYTES = 64_000


def test_the_ledger_lists_every_buy_in_and_note(open_evening):
    evening = open_evening(game="cash", buy_in=20)
    ana, _ = begin(evening, "Ana Ben")
    bought = evening.night.game.buy_ins
    undone = tuple(BuyIn(1000 + n, bought[0].player, "chips", n, 0, undone=True) for n in range(1, 651))
    notes = tuple(fact("as_written", text=str(n)) for n in range(650))
    evening.engine.night = evening.night.with_game(buy_ins=bought + undone, notes=notes)
    chips = [row.cells[1] for row in read_all(ana, "ledger", "Buy-ins")]
    assert chips == [*map(str, range(650, 0, -1)), "2,000", "2,000"]
    assert [row.cells[0] for row in read_all(ana, "ledger", "Notes")] == [str(n) for n in range(650)][::-1]
    assert max(map(len, ana.raw)) < MOST_BYTES


def test_the_season_lists_every_player_and_night(evening):
    with evening.store._db as db:
        for night in range(-70, 0):
            people = tuple(Result(night * 10 - n, f"P{night}.{n}", 1, 0, 1, 0) for n in range(9))
            db.execute("INSERT INTO nights VALUES (?, 0, 0, '')", (night,))
            db.execute(
                "INSERT INTO results VALUES (?, ?)",
                (night, encode(Results(None, people, None, None)).decode()),
            )
    game(evening, "Ana Ben")
    ana = evening["Ana"]
    assert len(read_all(ana, "season", "Standings")) == 632
    assert len(read_all(ana, "season", "Nights")) == 71
    assert len(read_all(ana, in_the_season(ana, "Ben").page, "Merge")) == 631
    assert max(map(len, ana.raw)) < MOST_BYTES


def test_every_notice_of_the_night_can_be_read_by_anyone(evening):
    ana, ben = begin(evening, "Ana Ben")
    for turn in range(61):
        assert ana.ask("lock", locked=turn % 2 == 0) is None
    evening.restart()
    ben = evening.rejoin("Ben")
    said = [row.cells[0] for row in read_all(ben, ben.controls["What happened"].send["page"], "Tonight")]
    assert [each for each in said if "lock" in each] == [
        *["Ana locked the room", "Ana unlocked the room"] * 30,
        "Ana locked the room",
    ]


def test_a_page_that_does_not_exist_is_refused_or_empty(evening):
    ana, _ = begin(evening, "Ana Ben")
    for page in ("ledger~", "ledger~buy-ins~0", "ledger~buy-ins~x", "square/0", "season/0", "news/x"):
        assert ana.ask("open", page=page) == "not_allowed"
    assert read_all(ana, "ledger~buy-ins~999999999", "Buy-ins") == []


def test_a_list_of_more_payments_than_a_request_can_hold_is_marked_whole():
    people = range(2 * wire.MAX_REQUEST_ITEMS + 2)
    game = Game(
        1,
        Settings(game="cash", buy_in=2000),
        "finished",
        buy_ins=tuple(BuyIn(n, n, "chips", 2000, 2000) for n in people),
        cash_outs=tuple(CashOut(n, 4000 * (n % 2)) for n in people),
    )
    players = {n: Player(n, f"P{n}", 0, 1) for n in people}
    night = Night(1, "", game.settings, (game,), players, {}, organiser=0)
    mark_all = sheet(night, "payments", 0).sections[0].controls[-1]
    night = carry_out(night, wire.read_request(packb(mark_all.send)), 0)
    assert (len(night.transfers), ledger.payments(night)) == (wire.MAX_REQUEST_ITEMS + 1, [])

"""The rest of Brooke's night: setting up, money, sheets, and a table with no TV."""

from msgspec.structs import replace

from protocol import view as v
from protocol.sheet import Row, Section, Sheet
from table_display.host.settings.reading import read
from table_display.host.views.player import form, setup
from table_display.host.views.room import summary
from table_display.host.views.room.summary import LastGame
from table_display.night.people import lobby
from table_display.night.state.night import new_night
from table_display.night.state.settings import Settings
from tests.web.support import scenes
from tests.web.support.scenes import (
    CROWDED,
    HUGE,
    LONG_NAMES,
    MENU,
    RESULT,
    TURN,
    WAITING,
    changed,
    choices,
    control,
)

NAMES = ["Bob", "Chris", "Brooke", "Dana", "Eli", "Zoë", "Farid", "Gus", "Hana", "Alexandra"]


def opens(label, page, place="menu"):
    return control(label, "open", place, id=f"open:{page}", page=page)


def asked(view, text, labels, amount=None, urgent=False):
    prompt = v.Prompt(5, text, choices(*labels), labels[0].lower(), 45_000, amount, urgent)
    return changed(view, you={"prompt": prompt})


SEATING = [control("Pick a seat", "pick_seat"), control("Draw for seats", "draw_seats", "organiser")]


def setting_up(**written):
    """The lobby as the host words it, a week after the same game was played."""
    night = replace(new_night(1, "KQJT", read(written, Settings()), luck=0), wall_time=1_800_000_000)
    for name in NAMES[:8]:
        night = lobby.join(night, name, name)
    last_game = LastGame(night.settings, night.wall_time - 7 * 86_400)
    return changed(
        scenes.LOBBY,
        night={"plan": summary.plan(night), "summary": summary.summary(night), "players": 8},
        controls=[*scenes.LOBBY.controls, *SEATING],
        setup=setup.groups(night, last_game),
        form=form.fields(night),
    )


SETUP = setting_up(stakes="25c/50c", buy_in=50, mix="holdem, omaha", bomb_pot_every=10)
SETUP_TOURNAMENT = setting_up(buy_in="$20")
SEAT = asked(
    SETUP,
    "Which seat? If it is taken, you swap.",
    ["Stay", "Move"],
    v.Amount(1, 10, 3, "seat", is_seat=True, is_count=True),
)
FINISH_BY = asked(
    SETUP, "Levels of 18 minutes should finish by about 23:00.", ["Ignore", "Use them"], None, True
)

UNENCRYPTED = changed(
    SETUP,
    table={"seats": [replace(seat, unencrypted=seat.name == "Chris") for seat in SETUP.table.seats]},
    roster=[*SETUP.roster, v.Member(9, "Hana", watching=True, unencrypted=True)],
)

OPENERS = [opens("Ledger", "ledger"), opens("Earlier hands", "history"), opens("Tables", "tables")]
BETWEEN = changed(
    WAITING,
    table={
        "stage": "shuffle",
        "boards": [[]],
        "pot": 0,
        "log": [],
        "to_act": None,
        "seats": [v.SeatView(n + 1, name, 2140 + 360 * n, 0, [], n) for n, name in enumerate(NAMES)],
    },
    you={"cards": [], "ahead": None, "status": "Shuffling"},
    controls=[*OPENERS, opens("Clock and corrections", "tools", "organiser"), *MENU],
)
BUYING = asked(
    BETWEEN,
    "How many chips?",
    ["Not now", "Buy"],
    v.Amount(100_000, 4_000_000, 200_000, "chips", 100, v.Price("They cost $", ".", 1, 2)),
)
RETURNING = changed(
    BETWEEN,
    night={"level": v.Level(1, 10, 20, is_cash=True)},
    you={"status": "You are sitting out"},
    controls=[
        control("Buy in", "buy_in", "main"),
        control("Post 30 to play now", "post_blinds", "main"),
        control("I'm back", "come_back", "main"),
    ],
)
FOUR_CONTROLS = changed(RETURNING, controls=[control("Resume", "resume", "main"), *RETURNING.controls])
REPLAY = changed(
    RESULT,
    you={"seat": None, "cards": []},
    replay=v.ReplayMark("Replay of hand 12", 14, 17),
    controls=[
        control("Back", "replay_step", "main", id="replay_step:back", to=13),
        control("Next", "replay_step", "main", id="replay_step:next", to=15),
        control("End the replay", "replay_end", "main"),
    ],
)
BREAK = changed(
    BETWEEN,
    night={"phase": "paused", "stoppage": v.Stoppage("break", "Break", "Next: blinds 80 / 160", 581_000)},
    controls=[control("End the break", "resume", "main")],
)
SHARES = [v.Share(name, f"${11 + 2 * n}.50") for n, name in enumerate(NAMES)]
_TERMS = " · ".join(f"{share.name} {share.amount}" for share in SHARES)
DEAL = asked(
    changed(
        BETWEEN,
        night={"phase": "paused", "stoppage": v.Stoppage("vote", "A deal by ICM?", _TERMS, 45_000, SHARES)},
    ),
    "End the game with a deal? You would get $15.50.",
    ["Play on", "Deal"],
    urgent=True,
)
TWICE = changed(
    RESULT,
    table={
        "boards": [["Ks", "9h", "4d", "Tc", "2d"], ["Ks", "9h", "4d", "4s", "Ac"]],
    },
)
FOUR_CARDS = changed(
    TURN,
    table={
        "hole_cards": 4,
        "boards": TWICE.table.boards,
        "seats": [replace(scenes.SEATS[0], shown=["As", "Ad", "8c", "7c"], hidden=0), *scenes.SEATS[1:]],
    },
    you={"cards": ["Qs", "Js", "Th", "3d"]},
)
FOUR_CARDS_WATCHING = changed(FOUR_CARDS, you={"seat": None, "cards": [], "offer": None}, controls=MENU)
RABBIT = changed(
    scenes.SHOW, table={"boards": [["Ks", "9h", "4d"]], "rabbit": ["Tc", "2d"]}, you={"prompt": None}
)

NOTED = changed(
    TURN, table={"note": "That all-in was less than a full raise, so it does not reopen the betting"}
)
TEN_SEATS = [
    *scenes.SEATS,
    v.SeatView(7, "Farid", 12_400, 120, [], 6, hidden=2, label="Calls 120"),
    v.SeatView(8, "Gus", 3050, 0, [], 7, hidden=2, label="Checks", checked=True),
    v.SeatView(9, "Hana", 760, 0, [], 8, away=True),
    v.SeatView(10, "Alexandra", 5200, 0, [], 9, folded=True),
]
ROOM = {"tables": 3, "level": v.Level(3, 40, 80, next_blinds="80 / 160", hands_left=4, ante="Big blind ante")}


def without_tv(view, seats=None):
    """Filled to ten seats, at the second of three tables."""
    seats = seats or [*view.table.seats, *TEN_SEATS[len(view.table.seats) :]]
    level = view.night.level if view.you.stack == HUGE else ROOM["level"]
    return changed(view, night=ROOM | {"level": level}, table={"id": 2, "seats": seats}, you={"no_tv": True})


NO_TV = without_tv(TURN)
NO_TV_SHOWDOWN = without_tv(TWICE, [*RESULT.table.seats, *(replace(s, bet=0) for s in TEN_SEATS[6:])])
NO_TV_CROWDED = without_tv(
    CROWDED, [replace(s, stack=999_999, bet=888_888) if s.seat % 2 else s for s in CROWDED.table.seats]
)
MOVED = changed(without_tv(WAITING), you={"moved": "Move to table 2, seat 3"})
VISITING = changed(
    without_tv(WAITING),
    you={"seat": None, "cards": [], "ahead": None, "name": "Ivan", "status": "You finished 21st"},
    controls=OPENERS,
)
COMPANION = changed(
    BETWEEN, you={"seat": None, "status": "", "companion": True}, controls=BETWEEN.controls[:4]
)

SETTLEMENT = changed(
    scenes.FINISHED,
    night={
        "standings": [
            v.Standing(name, place, prize)
            for place, (name, prize) in enumerate(
                [("Dana", "$72"), ("Eli", "$48"), ("Brooke", ""), ("Bob", "")], 1
            )
        ]
    },
    settlement=v.Settlement(
        [
            v.Account("Dana", "$20", "$72", "+$52", 1),
            v.Account("Eli", "$20", "$48", "+$28", 1),
            v.Account("Bob", "$40", "$0", "−$40", -1),
            v.Account("Brooke", "$40", "$0", "−$40", -1),
        ],
        [
            v.Payment("Bob", "Dana", "$40"),
            v.Payment("Brooke", "Dana", "$12"),
            v.Payment("Brooke", "Eli", "$28"),
        ],
    ),
    controls=[
        *scenes.FINISHED.controls,
        opens("Receipt and hands", "history", "main"),
        OPENERS[0],
    ],
)

_BUY_IN = [
    control("Mark paid", "mark_paid", buy_in=4, paid=True),
    control("Undo", "undo_buy_in", confirm="Ask Eli to give these chips back?", buy_in=4),
]
SHEETS = {
    "Ledger": Sheet(
        "ledger",
        "Ledger",
        [
            Section(
                "The night",
                "So far, as if the prizes were shared by chips.",
                ["Player", "Paid in", "Got back", "Net"],
                [
                    Row([LONG_NAMES[4], "$1,020", "$1,072.50", "+$52.50"]),
                    Row([LONG_NAMES[1], "$20", "$7.50", "−$12.50"]),
                    Row(["Brooke", "$40", "$0", "−$40"]),
                ],
            ),
            Section("Still to pay", rows=[Row([f"Brooke pays {LONG_NAMES[4]}", "$40"])]),
            Section(
                "Buy-ins",
                "The latest first.",
                ["Player", "Chips", "Cost"],
                [
                    Row(["Eli · rebuy", "2,000", "$20"], _BUY_IN),
                    Row(["Dana · entry, paid to Bob", "2,000", "$20"]),
                ],
            ),
        ],
    ),
    "Earlier hands": Sheet(
        "history",
        "Earlier hands",
        [
            Section(
                "Tonight",
                rows=[
                    Row(
                        ["Hand 23 · Brooke wins 3,280", "+2,160"], [opens("Read", "history/23")], ["Qs", "Js"]
                    ),
                    Row(["Hand 22 · Dana wins 360", "−40"], [opens("Read", "history/22")], ["7d", "2c"]),
                ],
                controls=[control("Download my hands", "download", what="hands")],
            )
        ],
    ),
    "Tables": Sheet(
        "tables",
        "Tables",
        [
            Section(
                "The room",
                columns=["Table", "Players", "Hand"],
                rows=[
                    Row(
                        [f"Table {n}", "9", "24"],
                        [opens("Seats", f"tables/{n}"), control("Watch", "watch", table=n)],
                    )
                    for n in (1, 2, 3)
                ],
            )
        ],
    ),
    "Clock and corrections": Sheet(
        "tools",
        "Clock and corrections",
        [
            Section(
                "Level 3",
                "Blinds 40 / 80. A change counts from the next hand.",
                controls=[
                    control("Add five minutes", "add_time"),
                    control("Back to 20 / 40", "step_level", to=2),
                    control("On to 80 / 160", "step_level", to=4),
                ],
            ),
            Section(
                "Correct stacks",
                "Chips move between hands, once whoever loses them agrees.",
                fields=[
                    v.Field("from", "From", "Bob", [v.Choice(name, name) for name in NAMES]),
                    v.Field("to", "To", "", [v.Choice(name, name) for name in NAMES]),
                    v.Field("chips", "Chips", ""),
                    v.Field("reason", "Reason", ""),
                ],
                controls=[control("Ask", "correct", values={})],
            ),
        ],
    ),
}

"""Every screen of the laptop client, as pictures."""

import tempfile
from pathlib import Path
from types import SimpleNamespace

import pygame
from msgspec.structs import replace

from player_client.desktop.guard import GUARD_MS
from player_client.desktop.join_form import JoinForm
from player_client.desktop.painter import Painter
from player_client.desktop.widgets import CANVAS
from protocol import view as v
from protocol.client.address import Address
from protocol.client.discovery import FoundTable
from protocol.replies import Claiming
from tests.desktop.scenes import (
    AHEAD,
    CONTROLS,
    CUT,
    DEAL,
    FINISHED,
    FOLDED,
    FOUR_CARDS,
    HELPED,
    LOBBY,
    MOVED,
    OMAHA,
    ON_BREAK,
    OUT,
    PICK_SEAT,
    RABBIT,
    REBUY,
    RECEIPT,
    SEATS,
    SETTLED,
    SHOW,
    STILL,
    TURN,
    TWICE,
    WAITING,
    WON_UNSEEN,
    Laptop,
    offering,
    show_controls,
    vary,
)
from tests.support.faces import FACES
from tests.web.support.room_scenes import SETUP

PAUSED = vary(
    STILL,
    night={
        "phase": "paused",
        "stoppage": v.Stoppage("hold", "On hold", "Zoë asked for two minutes.", 95_000),
        "notice": v.Notice("Brooke locked the room", 6000, [v.Announcement(1, "Brooke locked the room")]),
    },
    you={"status": "Paused"},
    controls=[v.Control("Resume", {"type": "resume"}, "main")],
)
WINNING_FIVE = ["Ks", "Qs", "Js", "Tc", "9h"]
SHOWDOWN = vary(
    STILL,
    table={
        "boards": [["Ks", "9h", "4d", "Tc", "2c"]],
        "seats": [
            replace(SEATS[0], shown=["As", "Ad"], hidden=0, label="Pair of aces", tone="plain"),
            replace(SEATS[1], bet=0, shown=["Kh", "Td"], hidden=0, label="Two pair", tone="plain"),
            replace(SEATS[2], shown=["Qs", "Js"], hidden=0, label="Straight", tone="best", won=2640),
            *SEATS[3:],
        ],
        "awards": [
            v.PaidPot(
                "Main pot",
                2640,
                [3],
                v.Line("Brooke", " wins the main pot, 2,640"),
                "Straight, nine to king",
                playing=WINNING_FIVE,
            )
        ],
    },
    you={"status": "You win 2,640"},
)
FACE_OFF = vary(
    STILL,
    table={
        "seats": [
            replace(SEATS[0], shown=["As", "Ad"], hidden=0, label="Pair of aces", tone="plain", odds=18),
            replace(SEATS[1], bet=0, shown=["Kh", "Td"], hidden=0, label="Two pair", tone="best", odds=82),
            replace(SEATS[2], hidden=0, folded=True),
            *SEATS[3:],
        ],
        "face_off": [1, 2],
        "at_stake": "Bob's tournament is at stake",
        "outs": v.Outs(v.Line("Bob", " has 8 outs"), ["Ah", "Ac", "9s", "9d", "9c", "4s", "4h", "4c"]),
    },
    you={"folded": True, "status": "You folded", "picking": replace(FOLDED.you.picking, seats=[])},
)
NEXT_HAND = vary(
    WAITING,
    table={
        "last_hand": replace(
            TURN.table.last_hand,
            shown=[v.Holding("Zoë", ["7c", "2d"]), v.Holding("The rabbit", ["Ts", "3c"])],
            picks="Bob and Zoë guessed right",
        )
    },
    you={"prompt": CUT},
    controls=show_controls("show_last", "Show last hand", "1st", "2nd", "3rd", "4th", "5th"),
)
LONG_NAME = "Wolfeschlegelsteinhausen"
CROWDED = vary(
    offering(call=123_456_789, raise_to=(246_913_578, 987_654_321)),
    table={
        "pot": 999_999_999,
        "pots": [v.PotView("Side pot", 111_111_111)] * 9,
        "seats": [
            v.SeatView(
                seat,
                LONG_NAME,
                987_654_321,
                123_456_789,
                ["Ts", "Th"][: seat % 2 * 2],
                seat,
                label="Raises to 123,456,789",
            )
            for seat in range(1, 11)
        ],
    },
    you={"name": LONG_NAME, "stack": 987_654_321, "prompt": replace(REBUY, choices=SHOW.choices)},
)
FULL_TABLE = vary(
    MOVED,
    night={
        "level": v.Level(
            4, 100, 200, next_blinds="the break", hands_left=3, ante="Big blind ante", break_is_next=True
        )
    },
    table={
        "seats": [
            *SEATS,
            v.SeatView(8, "Hana", 12_400, 120, [], 7, hidden=2, label="Calls 120"),
            v.SeatView(9, "Ines", 760, 0, [], 8, away=True, folded=True),
            v.SeatView(10, "Jo", 2000, 0, [], 9, label="Dealt in soon"),
        ]
    },
    you={"moved": ""},
)
SITTING_OUT = vary(
    PAUSED,
    night={"level": v.Level(1, 40, 80, is_cash=True), "notice": None},
    controls=[
        *PAUSED.controls,
        v.Control("Fresh start", {"type": "fresh_start"}, "main"),
        v.Control("Post 120 to play now", {"type": "post_blinds"}, "main"),
        v.Control("I'm back", {"type": "come_back"}, "main"),
    ],
)
DESERTED = vary(
    WAITING,
    controls=[*CONTROLS, v.Control("Table 12 is offline: call the clock", {"type": "call_clock"}, "main")],
)
LONG_MENU = vary(
    WAITING,
    controls=[*CONTROLS, v.Control("Ledger", {"type": "open", "page": "ledger"})],
    roster=[v.Member(seat.seat, seat.name) for seat in SEATS if seat.name != "Brooke"],
)
BIG_SETTLEMENT = vary(
    SETTLED,
    night={"standings": [v.Standing(LONG_NAME, place, "$12,345.50") for place in range(1, 17)]},
    settlement=v.Settlement(
        [v.Account(LONG_NAME, "$1,234.50", "$12,345.50", "+$11,111", 1)] * 16,
        [*[v.Payment(LONG_NAME, LONG_NAME, "$1,234.50")] * 14, v.Payment(LONG_NAME, "Brooke", "$1,234.50")],
    ),
)


def joining(folder, problem="", **facts):
    form = JoinForm(code="KQJT", name="Brooke")
    form.list_tables(
        [
            FoundTable("Bob’s table", Address("192.168.1.20", 7771)),
            FoundTable("Kitchen", Address("192.168.1.34", 7771)),
        ]
    )
    form.problem = problem
    laptop = Laptop(folder, form=form)
    vars(laptop.session).update(facts)
    return laptop.wait(0)


def screens(folder):
    """Each screen's name, and a client that shows it."""
    refused, offline, two_colours = Laptop(folder, TURN), Laptop(folder, TURN), Laptop(folder / "two", TURN)
    offline.play.lose_link()
    choosing, reading = Laptop(folder, vary(LOBBY, you={"organiser": False})), Laptop(folder, SETTLED)
    choosing.play.open_faces()
    choosing.play.face_choices = [*FACES, "100", "211"]
    reading.play.read(RECEIPT)
    claim = Claiming("The TV is asking whether anyone objects.", 10_000)
    laptops = {
        "searching": Laptop(folder),
        "join": joining(folder),
        "name-taken": joining(folder, "Someone here is already called Brooke.", name_taken=True),
        "claiming": joining(folder, claim=claim, claim_ends_ms=10_000),
        "replaced": joining(folder, replaced=True),
        "key-changed": joining(folder, _link=SimpleNamespace(changed_key=b"new")),
        "lobby": Laptop(folder, LOBBY),
        "unencrypted": Laptop(
            folder, vary(WAITING, table={"seats": [replace(seat, unencrypted=True) for seat in SEATS]})
        ),
        "waiting": Laptop(folder, vary(WAITING, you={"ahead": replace(AHEAD, chosen="check")})),
        "turn": Laptop(folder, TURN),
        "peek": Laptop(folder, TURN).press("Space", "W"),
        "mistyped": Laptop(folder, TURN).press("1", "5", "0"),
        "all-in": Laptop(folder, TURN).press("A", "R"),
        "hand-ranks": two_colours.press("H", "D", "S"),
        "menu": Laptop(folder, WAITING).press("Esc"),
        "prompt": Laptop(folder, vary(STILL, you={"prompt": SHOW, "status": "You win 3,160"})),
        "prompt-amount": Laptop(folder, vary(STILL, you={"prompt": REBUY, "status": "Out of chips"})),
        "showdown": Laptop(folder, SHOWDOWN),
        "paused": Laptop(folder, PAUSED),
        "refused": refused.wait(13_000),
        "reconnecting": offline,
        "watching": Laptop(
            folder, vary(WAITING, you={"seat": None, "cards": [], "name": "Hana", "ahead": None})
        ),
        "crowded": Laptop(folder, CROWDED),
        "finished": Laptop(folder, FINISHED),
        "settlement": Laptop(folder, SETTLED),
        "settlement-crowded": Laptop(folder, BIG_SETTLEMENT),
        "pick-a-seat": Laptop(folder, vary(LOBBY, you={"prompt": PICK_SEAT})),
        "odd-amount": Laptop(folder, vary(ON_BREAK, you={"prompt": REBUY})).press(*"1250"),
        "break": Laptop(folder, ON_BREAK),
        "deal": Laptop(folder, DEAL),
        "moved": Laptop(folder, MOVED),
        "moved-and-asked": Laptop(folder, vary(MOVED, you={"prompt": SHOW})),
        "full-table": Laptop(folder, FULL_TABLE),
        "twice": Laptop(folder, TWICE),
        "four-cards": Laptop(folder, FOUR_CARDS).press("Space"),
        "omaha": Laptop(folder, OMAHA).press("Space"),
        "fixed-limit": Laptop(folder, offering(raise_to=(240, 240), most_is_all_in=False, presets=[])),
        "face-off": Laptop(folder, FACE_OFF),
        "folded": Laptop(folder, FOLDED),
        "out": Laptop(folder, OUT),
        "won-unseen": Laptop(folder, WON_UNSEEN),
        "cut-offered": Laptop(folder, NEXT_HAND),
        "cut": Laptop(folder, NEXT_HAND).press("X"),
        "lesson": Laptop(folder, HELPED).press("Space"),
        "setup": Laptop(folder, vary(LOBBY, {"plan": SETUP.night.plan, "players": 7}, setup=SETUP.setup)),
        "faces": choosing,
        "receipt": reading,
        "rabbit": Laptop(folder, RABBIT),
        "sitting-out": Laptop(folder, SITTING_OUT),
        "deserted-table": Laptop(folder, DESERTED),
        "long-menu": Laptop(folder, LONG_MENU).press("Esc"),
    }
    refused.play.refused("That raise is below the least, 200.")
    return {name: laptop.wait(0).wait(GUARD_MS) for name, laptop in laptops.items()}


def render(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as storage:
        for name, laptop in screens(Path(storage)).items():
            surface = pygame.Surface(CANVAS.size)
            Painter(surface, laptop.session.storage.preferences.four_colour).paint(laptop.router.widgets)
            pygame.image.save(surface, folder / f"laptop-{name}.png")

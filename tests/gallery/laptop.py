"""Every screen of the laptop client, as pictures."""

import tempfile
from pathlib import Path

import pygame
from msgspec.structs import replace

from player_client.desktop.form import Form
from player_client.desktop.guard import GUARD_MS
from player_client.desktop.painter import Painter
from player_client.desktop.widgets import CANVAS
from protocol import view as v
from protocol.address import Address
from protocol.discovery import FoundTable
from protocol.replies import Claiming
from tests.desktop.scenes import AHEAD, REBUY, SEATS, SHOW, STILL, TURN, WAITING, Laptop, offering, vary

IDLE_SEATS = [v.SeatView(seat.seat, seat.name, 2000, 0, [], seat.colour) for seat in SEATS]
LOBBY = vary(
    STILL,
    night={
        "phase": "lobby",
        "summary": [
            "Tournament, for fun",
            "2,000 chips each",
            "Blinds 10 / 20, doubling every 40 minutes",
            "House rules",
        ],
    },
    table={"hand": 0, "board": [], "pot": 0, "seats": IDLE_SEATS, "button": None, "log": []},
    you={"cards": [], "stack": 2000, "status": "Start when everyone is in"},
    controls=[
        v.Control("Start", {"type": "start"}, "main"),
        v.Control("Add a bot", {"type": "add_bot"}, "main"),
    ],
    invite=v.Invite("http://192.168.1.20:7770/#KQJT", "192.168.1.20:7770", "KQJT"),
)
FINISHED = vary(
    LOBBY,
    night={
        "phase": "finished",
        "standings": [v.Standing(seat.name, seat.seat, "140" if seat.seat == 1 else "") for seat in SEATS],
    },
    table={"seats": [replace(IDLE_SEATS[0], stack=14_000)]},
    you={"seat": None, "status": "You came 3rd"},
    controls=[v.Control("Play again", {"type": "play_again"}, "main")],
)
PAUSED = vary(
    STILL,
    night={
        "phase": "paused",
        "stoppage": v.Stoppage("hold", "On hold", "Zoë asked for two minutes.", 95_000),
        "notice": v.Notice("Brooke locked the room", 6000),
    },
    you={"status": "Paused"},
    controls=[v.Control("Resume", {"type": "resume"}, "main")],
)
WINNING_FIVE = ["Ks", "Qs", "Js", "Tc", "9h"]
SHOWDOWN = vary(
    STILL,
    table={
        "board": ["Ks", "9h", "4d", "Tc", "2c"],
        "seats": [
            replace(SEATS[0], shown=["As", "Ad"], label="Pair of aces", tone="plain"),
            replace(SEATS[1], bet=0, shown=["Kh", "Td"], label="Two pair", tone="plain"),
            replace(SEATS[2], shown=["Qs", "Js"], label="Straight", tone="best", won=2640),
            *SEATS[3:],
        ],
        "awards": [
            v.Award(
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


def joining(folder, problem="", **facts):
    form = Form(code="KQJT", name="Brooke")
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
    claim = Claiming("The TV is asking whether anyone objects.", 10_000)
    laptops = {
        "searching": Laptop(folder),
        "join": joining(folder),
        "name-taken": joining(folder, "Someone here is already called Brooke.", name_taken=True),
        "claiming": joining(folder, claim=claim, claim_ends_ms=10_000),
        "replaced": joining(folder, replaced=True),
        "lobby": Laptop(folder, LOBBY),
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
    }
    refused.play.refused("That raise is below the least, 200.")
    return {name: laptop.wait(0).wait(GUARD_MS) for name, laptop in laptops.items()}


def render(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as memory:
        for name, laptop in screens(Path(memory)).items():
            surface = pygame.Surface(CANVAS.size)
            Painter(surface, laptop.session.memory.preferences.four_colour).paint(laptop.desk.widgets)
            pygame.image.save(surface, folder / f"laptop-{name}.png")

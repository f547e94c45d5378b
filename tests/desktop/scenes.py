"""Views built by hand, and a laptop client that shows them with no window and no network."""

from msgspec.structs import replace

from player_client.desktop.guard import GUARD_MS
from player_client.desktop.input_router import InputRouter
from player_client.desktop.join_form import JoinForm
from player_client.desktop.play import Play
from player_client.desktop.session import Session
from player_client.desktop.storage import Storage
from player_client.desktop.widgets import Button, CardSpot, Label
from protocol import view as v
from protocol.sheet import Row, Section, Sheet
from tests.support.faces import FACES, png

SEATS = [
    v.SeatView(1, "Bob", 0, 0, [], 0, hidden=2, all_in=True, label="All in", tone="all_in"),
    v.SeatView(2, "Chris", 1080, 120, [], 2, hidden=2, label="Bets 120", tone="bet"),
    v.SeatView(3, "Brooke", 4600, 0, [], 1, hidden=2),
    v.SeatView(4, "Иван", 2140, 0, [], 3, folded=True),
    v.SeatView(5, "李雷", 1660, 0, [], 4, folded=True),
    v.SeatView(6, "Zoë", 980, 0, [], 5, folded=True, offline=True),
    v.SeatView(7, "محمد", 3020, 0, [], 6, folded=True),
]
SEATS = [replace(seat, face=face) for seat, face in zip(SEATS, FACES, strict=False)]
LOG = [
    "Bob posts the small blind, 40",
    "Chris posts the big blind, 80",
    "Brooke raises to 240",
    "محمد folds",
    "Bob is all in for 880",
    "Chris calls 800",
    "Brooke calls 640",
    "Flop: K♠ 9♥ 4♦",
    "Chris bets 200",
    "Brooke calls 200",
    "Turn: 10♣",
    "Chris bets 120",
]
PRESETS = [v.Preset("Min", 200), v.Preset("½ pot", 1760), v.Preset("Pot", 3400), v.Preset("All in", 4600)]
OFFER = v.Offer(7, 120, (200, 4600), most_is_all_in=True, presets=PRESETS, step=40)
AHEAD = v.Ahead(
    "3:turn",
    [v.Choice("check_fold", "Check / Fold"), v.Choice("check", "Check"), v.Choice("call_any", "Call any")],
)
SHOW = v.Prompt(
    4,
    "Show your cards?",
    [v.Choice("no", "No"), v.Choice("both", "Both"), v.Choice("left", "Left"), v.Choice("right", "Right")],
    "no",
    8000,
)
REBUY = v.Prompt(
    5,
    "You are out of chips. Buy back in?",
    [v.Choice("no", "No thanks"), v.Choice("yes", "Buy in")],
    "no",
    30_000,
    v.Amount(1000, 4000, 2000, "chips", 100),
)
CONTROLS = [
    v.Control("Sit out", {"type": "sit_out"}),
    v.Control("Ask for a two-minute hold", {"type": "hold"}),
    v.Control("Pause", {"type": "pause"}, "organiser"),
    v.Control("End the game", {"type": "end"}, "organiser", "End the game after this hand?"),
]
TIME_BANK = v.Control("Time bank +30 s", {"type": "take_time", "turn": 7, "banked": 30}, "clock")
TURN = v.View(
    1,
    v.NightView("playing", [], v.Level(3, 40, 80, 761_000, "80 / 160"), "Brooke"),
    v.TableView(
        1,
        14,
        ["Ks", "9h", "4d", "Tc"],
        3160,
        SEATS,
        variant="holdem",
        boards=[["Ks", "9h", "4d", "Tc"]],
        stage="betting",
        button=7,
        to_act=3,
        ms_left=22_700,
        turn_ms=60_000,
        last_hand=v.LastHand(
            v.Line("Chris", " won 3,240"), "Flush, ace high", ["Ah", "Jh", "8h", "6h", "2h"]
        ),
        pots=[v.PotView("Main pot", 2640), v.PotView("Side pot", 400)],
        headline=v.Line("Brooke", " to act · 120 to call"),
        log=LOG,
    ),
    v.You(
        3,
        ["Qs", "Js"],
        OFFER,
        "Brooke",
        4600,
        hand_name="Straight, nine to king",
        status="Your turn",
        face=FACES[2],
    ),
    [],
    [*CONTROLS, TIME_BANK],
)


def vary(view, night=(), table=(), you=(), **fields):
    return replace(
        view,
        night=replace(view.night, **dict(night)),
        table=replace(view.table, **dict(table)),
        you=replace(view.you, **dict(you)),
        **fields,
    )


def offering(**fields):
    return vary(TURN, you={"offer": replace(OFFER, **fields)})


WAITING = vary(
    TURN,
    table={"to_act": 2, "headline": v.Line("Chris", " to act")},
    you={"offer": None, "ahead": AHEAD, "status": "Chris is thinking", "status_is_turn": True},
    controls=CONTROLS,
)
STILL = vary(
    WAITING,
    table={"to_act": None, "ms_left": None, "headline": None},
    you={"ahead": None, "status_is_turn": False},
)
IDLE_SEATS = [v.SeatView(seat.seat, seat.name, 2000, 0, [], seat.colour, face=seat.face) for seat in SEATS]
LOBBY = vary(
    STILL,
    night={
        "phase": "lobby",
        "summary": [
            "No-limit Hold'em · house rules",
            "Buy-in $20 · winner takes all",
            "2,000 chips · blinds 10 / 20",
            "Blinds double every 40 minutes",
        ],
    },
    table={"hand": 0, "boards": [[]], "pot": 0, "seats": IDLE_SEATS, "button": None, "log": []},
    you={"cards": [], "stack": 2000, "status": "Start when everyone is in", "organiser": True},
    controls=[v.Control("Start", {"type": "start"}, "main")],
    invite=v.Invite("http://192.168.1.20:7770/#KQJT", "192.168.1.20:7770", "KQJT"),
)
FINISHED = vary(
    LOBBY,
    night={
        "phase": "finished",
        "standings": [
            v.Standing(seat.name, seat.seat, {1: "$98", 2: "$42"}.get(seat.seat, "")) for seat in SEATS
        ],
    },
    table={"seats": [replace(IDLE_SEATS[0], stack=14_000)]},
    you={"seat": None, "status": "You finished 3rd"},
    controls=[v.Control("Play again", {"type": "play_again"}, "main")],
)
SETTLED = vary(
    FINISHED,
    settlement=v.Settlement(
        [
            v.Account("Bob", "$20", "$98", "+$78", 1),
            v.Account("Chris", "$20", "$42", "+$22", 1),
            *(v.Account(seat.name, "$20", "$0", "−$20", -1) for seat in SEATS[2:]),
        ],
        [
            *(v.Payment(seat.name, "Bob", "$20") for seat in SEATS[3:6]),
            v.Payment("Brooke", "Bob", "$18"),
            v.Payment("محمد", "Chris", "$20"),
            v.Payment("Brooke", "Chris", "$2"),
        ],
    ),
)
PICK_SEAT = v.Prompt(
    6,
    "Which seat? If it is taken, you swap.",
    [v.Choice("no", "Stay"), v.Choice("yes", "Move")],
    "no",
    30_000,
    v.Amount(1, 10, 3, "seat", is_seat=True, is_count=True),
)
ON_BREAK = vary(
    STILL,
    night={"phase": "paused", "stoppage": v.Stoppage("break", "Break", "Next: blinds 80 / 160", 540_000)},
    table={"boards": [[]], "pot": 0, "pots": [], "seats": IDLE_SEATS, "log": []},
    you={"cards": [], "status": "On a break"},
)
DEAL = vary(
    ON_BREAK,
    night={"stoppage": v.Stoppage("vote", "A deal by ICM?", "Bob $61 · Chris $34 · Brooke $45", 50_000)},
    you={
        "status": "Paused",
        "prompt": v.Prompt(
            8,
            "End the game with a deal? You would get $45.",
            [v.Choice("no", "Play on"), v.Choice("yes", "Deal")],
            "no",
            50_000,
            urgent=True,
        ),
    },
)
MOVED = vary(WAITING, night={"tables": 3}, table={"id": 2}, you={"moved": "Move to table 2, seat 3"})
TWICE = vary(
    STILL,
    table={
        "boards": [["Ks", "9h", "4d", "Tc", "2c"], ["Ks", "9h", "4d", "Ac", "7h"]],
        "awards": [
            v.PaidPot(
                "Pot",
                1580,
                [1],
                v.Line("Bob", " wins the second board, 1,580"),
                "Three aces",
                playing=["As", "Ad", "Ac", "Ks", "9h"],
                board=1,
            )
        ],
    },
    you={"status": "Showdown"},
)
FOUR_CARDS = vary(
    TURN,
    table={
        "hole_cards": 4,
        "boards": TWICE.table.boards,
        "seats": [
            replace(SEATS[0], shown=["As", "Ad", "8c", "7c"], hidden=0),
            *(replace(seat, hidden=2 * seat.hidden) for seat in SEATS[1:]),
        ],
    },
    you={"cards": ["Qs", "Js", "Th", "3d"]},
)
RABBIT = vary(
    STILL,
    night={"level": v.Level(1, 40, 80, is_cash=True)},
    table={
        "boards": [["Ks", "9h", "4d"]],
        "rabbit": ["Tc", "2c"],
        "pot": 0,
        "pots": [],
        "headline": v.Line("Chris", " wins 3,160"),
    },
    you={"status": "Chris wins", "folded": True},
)
PICKING = v.Picking([1, 2], {"type": "pick", "table": 1, "hand": 14}, 2, 7, 11)
FOLDED = vary(WAITING, you={"folded": True, "ahead": None, "picking": PICKING})
OUT = vary(
    FOLDED,
    table={"seats": [seat for seat in SEATS if seat.name != "Brooke"], "ring": list(range(1, 8))},
    you={"seat": None, "cards": [], "place": 7, "status": "You finished 7th", "status_is_turn": False},
    controls=[v.Control("Rebuy", {"type": "buy_in"}, "main")],
)
CUT = v.Prompt(
    9,
    "Cut the deck for the next hand?",
    [v.Choice("no", "No cut"), v.Choice("cut", "Cut")],
    "no",
    0,
    v.Amount(4, 48, 26, "cards", is_count=True),
    button="Cut",
)


def show_controls(name, label, *singles):
    send = {"type": "show", "hand": 14}
    each = (v.Control(word, send | {"card": n}, "cards", id=f"{name}:{n}") for n, word in enumerate(singles))
    return [v.Control(label, send, "cards", id=name), *each]


WON_UNSEEN = vary(
    STILL,
    you={"status": "You win 3,160", "net": 1900},
    controls=show_controls("show", "Show my cards", "Left", "Right"),
)
HELPED = vary(
    TURN,
    table={
        "lesson": v.Line(
            "Betting", " sets a price. The others must match the 120 from Chris, raise it, or fold."
        )
    },
    you={
        "help": v.Help(
            "A straight is five in a row, here with your queen and jack. You are one card short of a flush.",
            [
                v.Line("Fold", " gives up this hand, and pays no more"),
                v.Line("Call", " puts in 120 to match the bet and stay in"),
                v.Line("Raise", " sets a higher price to stay in: 200 or more"),
            ],
        )
    },
)
OMAHA = vary(
    offering(raise_to=(200, 3400), most_is_all_in=False),
    night={"amounts": v.Amounts("$", "", 2), "level": v.Level(1, 25, 50, is_cash=True)},
    table={
        "hole_cards": 5,
        "must_play": 2,
        "game": "Pot-limit five-card Omaha hi-lo",
        "seats": [replace(seat, hidden=5 * bool(seat.hidden)) for seat in SEATS],
    },
    you={
        "cards": ["Qs", "3d", "Js", "Th", "Ac"],
        "playing": ["Qs", "Js"],
        "hand_name": "Straight, nine to king · No low",
    },
)
RECEIPT = Sheet(
    "receipt",
    "Receipt",
    [
        Section("Poker night · 7 May 2026", rows=[Row(["Brooke"]), Row(["Tournament", "3rd of 7"])]),
        Section("Money", rows=[Row(["Paid in", "$20"]), Row(["Got back", "$0"]), Row(["Pay Bob", "$18"])]),
        Section(
            "Your chips",
            "From 2,000 up to 5,200, and out in hand 61.",
            chart=[2000, 1800, 5200, 4100, 900, 0],
        ),
        Section(
            "Your best hands", rows=[Row(["Straight", "hand 14"], cards=["Ks", "Qs", "Js", "Tc", "9h"])] * 3
        ),
    ],
)


class Laptop:
    def __init__(self, folder, view=None, form=None):
        self.sent = []
        self.session = Session(form or JoinForm(), Storage(folder), "127.0.0.1")
        self.router = InputRouter(self.session)
        if view:
            self.play = self.session.play = Play(view, 0, self._send, png)
        self.router.lay_out()
        self.wait(GUARD_MS)

    def _send(self, request):
        self.sent.append(request)
        return True

    def wait(self, ms):
        self.session.now_ms += ms
        if self.session.play:
            self.session.play.move_on(self.session.now_ms)
        self.router.lay_out()
        return self

    def show(self, view):
        self.play.show(view)
        return self.wait(0)

    def press(self, *keys):
        for key in keys:
            self.router.key_down(key)
            self.wait(0)
        return self

    def button(self, key):
        return next(w for w in self.router.widgets if isinstance(w, Button) and key in (w.key, w.label))

    def click(self, point):
        self.router.mouse_down(point)
        self.router.mouse_up(point)
        return self.wait(0)

    @property
    def words(self):
        return [widget.text for widget in self.router.widgets if isinstance(widget, Label)]

    @property
    def faces(self):
        return {widget.card for widget in self.router.widgets if isinstance(widget, CardSpot) and widget.card}

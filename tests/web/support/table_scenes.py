"""Brooke's hands at a table of eight: folded, all in, out, and being taught."""

from msgspec.structs import replace

from protocol import view as v
from tests.support.faces import FACES
from tests.web.support import room_scenes, scenes
from tests.web.support.scenes import MENU, changed, control


def with_faces(view):
    seats = [replace(seat, face=FACES[seat.seat - 1]) for seat in view.table.seats]
    return changed(view, table={"seats": seats}, you={"face": FACES[2]})


def with_seats(view, **changes):
    """Each keyword is a player's name, and its value the fields of their seat to change."""
    seats = [replace(seat, **changes.get(seat.name, {})) for seat in view.table.seats]
    return changed(view, table={"seats": seats})


FLUSH = ["Ah", "Jh", "8h", "5h", "2h"]
LAST_HAND = v.LastHand(
    v.Line("Farid", " won 3,240"), "Flush, ace high", FLUSH, picks="Dana and Eli guessed right"
)
PICKING = v.Picking([1, 2, 8], {"type": "pick", "table": 1, "hand": 24}, right=7, made=11)
_EIGHT = with_faces(
    changed(scenes.WAITING, table={"seats": room_scenes.TEN_SEATS[:8], "last_hand": LAST_HAND, "pot": 1440})
)
WAITING = with_seats(
    changed(
        _EIGHT,
        table={"to_act": 8, "turn_ms": 30_000, "log": ["Chris raises to 360"]},
        you={"status": "Gus is thinking"},
    ),
    Bob={"stack": 1850, "bet": 120, "all_in": False, "label": "Calls 120", "tone": "plain"},
    Chris={"stack": 2980, "bet": 360, "label": "Raises to 360"},
    Farid={"bet": 0, "hidden": 0, "folded": True, "label": ""},
    Gus={"checked": False, "label": ""},
)
TURN = changed(
    WAITING,
    table={"to_act": 3},
    you={
        "offer": replace(scenes.OFFER, call=360, raise_to=(600, 4600)),
        "ahead": None,
        "status": "Your turn",
    },
    controls=scenes.TURN.controls,
)
FOLDED = with_seats(
    changed(WAITING, you={"folded": True, "ahead": None, "picking": replace(PICKING, chosen=2)}),
    Brooke={"folded": True, "hidden": 0},
)
_ALL_STILL_IN = [replace(seat, folded=False, away=False, hidden=2) for seat in room_scenes.TEN_SEATS]
NINE_TO_PICK = with_seats(
    with_faces(
        changed(
            FOLDED,
            table={"seats": _ALL_STILL_IN},
            you={"picking": replace(PICKING, seats=[1, 2, 4, 5, 6, 7, 8, 9, 10])},
        )
    ),
    Brooke={"folded": True, "hidden": 0},
)
OUT = changed(
    FOLDED,
    table={"seats": [seat for seat in FOLDED.table.seats if seat.name != "Brooke"], "ring": [*range(1, 9)]},
    you={"seat": None, "cards": [], "stack": 0, "place": 8, "status": "You finished 8th", "picking": PICKING},
    controls=[control("Rebuy for $20", "buy_in", "main"), *MENU],
)
OUT_BETWEEN_HANDS = changed(OUT, you={"picking": None})

_CUT = v.Prompt(
    2,
    "Cut the next deck?",
    scenes.choices("No cut", "Cut"),
    "no cut",
    0,
    v.Amount(1, 51, 26, "Cards", is_count=True),
    button="Cut",
)
MAY_CUT = changed(WAITING, you={"prompt": _CUT})
SHOWING = [
    control(label, "show", "cards", id=id, hand=24, **which)
    for label, id, which in [
        ("Show my cards", "show", {}),
        ("Left", "show:0", {"card": 0}),
        ("Right", "show:1", {"card": 1}),
    ]
]
MAY_SHOW = with_seats(
    changed(
        MAY_CUT,
        table={
            "stage": "result",
            "pot": 0,
            "to_act": None,
            "awards": [v.PaidPot("Pot", 1440, [3], v.Line("Brooke", " wins 1,440"))],
        },
        you={"ahead": None, "status": "You win 1,440", "net": 960},
        controls=[*SHOWING, *MENU],
    ),
    **{name: {"bet": 0, "hidden": 0, "folded": True} for name in ("Bob", "Chris", "Gus")},
    Brooke={"won": 1440},
)
SHOWN = changed(
    WAITING,
    table={
        "last_hand": replace(
            LAST_HAND, hand="", cards=[], shown=[v.Holding("Farid", ["7d", "2c"]), v.Holding("Gus", ["As"])]
        )
    },
)

_FLOP = ["Jh", "7h", "2c"]
_ALL_IN = {"stack": 0, "bet": 0, "hidden": 0, "all_in": True, "tone": "plain"}
FACE_OFF = with_seats(
    changed(
        WAITING,
        table={
            "stage": "run_out",
            "board": _FLOP,
            "boards": [_FLOP],
            "pot": 4880,
            "to_act": None,
            "face_off": [1, 3],
            "at_stake": "Bob's tournament is at stake",
            "outs": v.Outs(v.Line("Brooke", " has 9 outs"), [f"{rank}h" for rank in "AT9865432"]),
        },
        you={"cards": ["Kh", "Qh"], "ahead": None, "status": "You are all in", "stack": 0},
    ),
    Bob=_ALL_IN | {"shown": ["As", "Ad"], "odds": 62, "label": "Pair of aces"},
    Brooke=_ALL_IN | {"shown": ["Kh", "Qh"], "odds": 38, "label": "Flush draw"},
    **{name: {"bet": 0, "hidden": 0, "folded": True} for name in ("Chris", "Gus")},
)
FOUR_WAY = with_seats(
    changed(FACE_OFF, table={"face_off": [1, 2, 3, 8], "outs": None}),
    Bob={"odds": 41},
    Brooke={"odds": 33},
    Chris=_ALL_IN | {"folded": False, "shown": ["Js", "Td"], "odds": 9, "label": "Pair of jacks"},
    Gus=_ALL_IN | {"folded": False, "shown": ["9s", "8s"], "odds": 17, "label": "Inside straight draw"},
)
_HEARTS = ["Kh", "Qh", "Jh", "7h", "4h"]
_WON = v.PaidPot("Pot", 4880, [3], v.Line("Brooke", " wins 4,880"), "Flush, king high", "", _HEARTS, _HEARTS)
KNOCKOUT = with_seats(
    changed(
        FACE_OFF,
        table={
            "stage": "result",
            "boards": [[*_FLOP, "3s", "4h"]],
            "pot": 0,
            "outs": None,
            "awards": [_WON],
            "at_stake": "Bob is knocked out",
            "moment": "knockout",
        },
        you={"status": "You win 4,880", "stack": 4880, "net": 2440},
    ),
    Bob={"odds": None},
    Brooke={"odds": None, "won": 4880, "stack": 4880, "label": "Flush, king high"},
)

_HELP = v.Help(
    "Five cards in a row. It beats three of a kind.",
    [
        v.Line("Fold", " gives up this hand"),
        v.Line("Call", " puts in 360 to stay in the hand"),
        v.Line("Raise", " puts in more, which the others must match"),
    ],
)
TAUGHT = changed(
    TURN,
    table={
        "lesson": v.Line(
            "The turn", " is a fourth card that everyone shares. Another round of betting follows it."
        )
    },
    you={"help": _HELP},
)

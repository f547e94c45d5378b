"""Tables in play, as the host would send them, for the gallery and the tests of the table's screen."""

from msgspec.structs import replace

from protocol.replies import Reacted
from protocol.view import Event, Holding, LastHand, Line, PaidPot, PotView
from table_display.screen.layout.local import Local
from tests.screen.views import DECK, NAMES, all_in, crowded, playing, seat, with_table
from tests.support.faces import FACES

LAST_HAND = LastHand(Line("Farid", " won 3,240"), "Flush, ace high", ["Ah", "Jh", "9h", "6h", "2h"])
LESSON = Line(
    "The flop",
    " is three cards that everyone shares. Each player makes their best five from these and their own two.",
)


def turn():
    """Eight players on the turn, with a bet to call."""
    seats = [
        seat(1, name="Chris", stack=3120, hidden=2, bet=720, label="Bets 720", tone="bet"),
        seat(2, name="Brooke", stack=4600, hidden=2),
        seat(3, name="Dana", stack=2140, folded=True),
        seat(4, name="Eli", stack=1660, folded=True),
        seat(5, name="Zoë", stack=380, folded=True),
        seat(6, name="Farid", stack=9020, folded=True),
        seat(7, name="Gus", stack=1500, hidden=2, label="Checks"),
        seat(8, name="Bob", stack=2380, hidden=2),
    ]
    clock = {"to_act": 2, "ms_left": 41_000, "turn_ms": 60_000}
    line = Line("Brooke", " to act · 720 to call")
    pots = [PotView("Pot", 2160)]
    return playing(seats, "Ks 9h 4d Tc", pots=pots, headline=line, last_hand=LAST_HAND, **clock)


def shown_afterwards():
    shown = [Holding("Zoë", ["7c", "2d"]), Holding("The rabbit", ["Qs", "5d", "5c"])]
    return with_table(
        turn(), last_hand=LastHand(Line("Zoë", " won 240"), shown=shown, picks="Eli guessed right")
    )


def all_in_of(count, names=NAMES, chips=1200):
    """Everyone is all in, and has a different chance."""
    view = crowded(count, "run_out", names, chips)
    shares = [(2 * n + 1) * 100 // count**2 for n in range(count)]
    seats = [replace(each, odds=odds) for each, odds in zip(view.table.seats, shares, strict=True)]
    return with_table(
        view, seats=seats, at_stake=f"{names[0]} and {names[1]} have their tournaments at stake"
    )


def paid(moment="knockout", at_stake="Bob is knocked out"):
    """The end of `views.all_in`: the flush came."""
    view, five = all_in(), ["Kh", "Qh", "Jh", "7h", "4h"]
    ends = {1: {"odds": None}, 3: {"odds": None, "won": 1880, "stack": 2680, "label": "Flush"}}
    seats = [replace(each, **ends.get(each.seat, {})) for each in view.table.seats]
    award = PaidPot("Pot", 1880, [3], Line("Brooke", " wins 1,880"), "Flush, king high", "", five, five)
    view = with_table(view, seats=seats, board=["Jh", "7h", "2c", "9s", "4h"], pot=0, pots=[], outs=None)
    view = with_table(view, stage="showdown", awards=[award], moment=moment, at_stake=at_stake, step_ms=6000)
    return replace(view, events=[Event("win", 3, 1880)])


def screens():
    """By name: the view, and what the TV adds of its own."""
    reactions = (
        Reacted("wow", "Farid", 6),
        Reacted("nice_hand", "Eli", 4),
        Reacted("ha", "Hana", None, FACES[8]),
    )
    plain = {
        "shown-afterwards": shown_afterwards(),
        "lesson": with_table(turn(), lesson=LESSON, board=list(DECK[5:20:5])),
        "all-in-of-three": all_in_of(3),
        "all-in-of-five": all_in_of(5),
        "knockout": paid(),
    }
    return {name: (view, Local()) for name, view in plain.items()} | {
        "turn": (turn(), Local(reactions=reactions))
    }

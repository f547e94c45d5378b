"""Large rooms, finished nights and replays, of any size and with any names."""

from itertools import product
from random import Random
from zlib import crc32

from msgspec import Struct
from msgspec.structs import asdict, replace

from protocol.board import Board, Figure, Sitter, TablePlan
from protocol.view import (
    Account,
    Holding,
    Line,
    Payment,
    ReplayMark,
    Season,
    SeasonRow,
    Series,
    Settlement,
    Slide,
    Standing,
)
from table_display.host.views.player.controls import for_replay
from tests.screen import views

_MORE_NAMES = (
    "Ana",
    "Émile",
    "Jo",
    "Kemal",
    "Lucy",
    "Mateo",
    "Nadia",
    "Omar",
    "Priya",
    "Ravi",
    "Sam",
    "Tess",
)
SEASON = Season(
    "Season 2 · 5 nights",
    [
        SeasonRow(n, name, 44 - 4 * n, f"+£{60 - n * 10}" if n < 4 else f"−£{n * 3}")
        for n, name in enumerate(views.NAMES, 1)
    ],
    ["Biggest pot: Dana, 12,400", "Best hand: Eli, four nines"],
)


def people(count, names=None):
    names = names or (*views.NAMES, *_MORE_NAMES)
    initials = ("", *(f" {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" * 2))
    return [name[: 24 - len(initial)] + initial for initial, name in product(initials, names)][:count]


def with_faces(part):
    """A view or a board, in which everyone has the stock face that goes with their name."""
    if isinstance(part, list):
        return [with_faces(each) for each in part]
    if not isinstance(part, Struct):
        return part
    fields = {name: with_faces(value) for name, value in asdict(part).items()}
    if "face" in fields:
        name = fields.get("name") or fields.get("label") or (fields.get("line") and fields["line"].lead)
        number = views.NAMES.index(name) * 11 if name in views.NAMES else crc32(str(name).encode()) % 500
        fields["face"] = str(number)
    return replace(part, **fields)


def room(count, names=None, phase="playing", unit=1):
    """A view and its board. Every amount is `unit` times the usual."""
    everyone, tables = people(count, names), -(-count // 10)
    plans = [
        TablePlan(table + 1, [Sitter(seat, name) for seat, name in enumerate(everyone[table::tables], 1)])
        for table in range(tables)
    ]
    paid = min(10, count // 10 + 2)
    figures = {
        "Players left": f"{count} of {count + count // 5}",
        "Average stack": f"{2400 * unit:,}",
        "Prize pool": f"£{24 * count * unit:,}",
        "Next break": "In 13 min",
    }
    places = ("1st", "2nd", "3rd", *(f"{n}th" for n in range(4, 11)))[:paid]
    board = Board(
        [Figure(*each) for each in figures.items()],
        [Figure(place, f"£{count * 12 * unit // n:,}") for n, place in enumerate(places, 1)],
        [Figure(name, f"{(9000 - 640 * n) * unit:,}") for n, name in enumerate(everyone[:10])],
        plans,
        "Hand for hand" if count < 20 else "",
    )
    return views.with_night(views.lobby() if phase == "lobby" else views.betting(), tables=tables), board


def closing(count, names=None, unit=1):
    everyone = people(count, names)
    won = [14 * count * unit, 6 * count * unit, *[0] * count][:count]
    stake = 20 * unit
    accounts = [
        Account(
            name,
            f"£{stake:,}",
            f"£{prize:,}",
            f"{'+' if prize > stake else '−'}£{abs(prize - stake):,}",
            1 if prize > stake else -1,
        )
        for name, prize in zip(everyone, won, strict=True)
    ]
    payments, due = [], won[0] - stake
    for name in everyone[2:]:
        first = min(stake, due)
        due -= first
        shares = zip(everyone, (first, stake - first), strict=False)
        payments += [Payment(name, winner, f"£{amount:,}") for winner, amount in shares if amount]
    standings = [Standing(name, n + 1, f"£{won[n]:,}" if won[n] else "") for n, name in enumerate(everyone)]
    view = views.with_night(views.finished(), standings=standings)
    return replace(view, settlement=Settlement(accounts, payments), reel=reel(everyone[:10], unit))


def reel(names, unit):
    first, second, third = (names * 3)[:3]
    five = ["9s", "9h", "9d", "9c", "Ah"]
    beat = [
        Holding(second, ["As", "Ad"], "92% when the chips went in"),
        Holding(first, ["9s", "9h"], "5% when the chips went in"),
        Holding(third, ["Kh", "Qh"], "3% when the chips went in"),
    ]
    return [
        Slide("Chips through the night", series=_series(names, unit)),
        Slide(
            "The worst beat",
            Line(second, f" lost {4200 * unit:,}"),
            "Hand 31",
            beat,
            ["9d", "4c", "2s", "Jc", "9c"],
        ),
        Slide("The best hand", Line(first, " had four nines"), "Hand 31", [Holding(first, five)]),
        Slide(
            "The luckiest",
            Line(first, f" beat the odds by {3100 * unit:,}"),
            f"Won {8200 * unit:,} from all-ins that were worth {5100 * unit:,}",
        ),
    ]


def _series(names, unit):
    """Chips change hands at random, and the first name tends to get them."""
    chance, stacks, history = Random(3), [2000] * len(names), []
    for _ in range(120):
        history.append([chips * unit for chips in stacks])
        if len(live := [seat for seat, chips in enumerate(stacks) if chips]) > 1:
            loser, winner = sorted(chance.sample(live, 2), reverse=chance.random() < 0.65)
            lost = min(stacks[loser], chance.randrange(100, 900))
            stacks[loser], stacks[winner] = stacks[loser] - lost, stacks[winner] + lost
    return [
        Series(
            name,
            n,
            [
                now[n] if before[n] else None
                for before, now in zip([history[0], *history], history, strict=False)
            ],
        )
        for n, name in enumerate(names)
    ]


def replay(view, step, title="Replay of hand 12"):
    return replace(view, replay=ReplayMark(title, step, 23), controls=for_replay(step, 23))

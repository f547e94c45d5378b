"""What format 1 stored, rewritten as format 2 stores it. These are pure functions on JSON bodies.

A field that is new and has a default needs nothing here. Any other change to a stored value goes in
`REWRITES`, until format 2 is released.
"""

from collections.abc import Callable
from typing import Any

Body = dict[str, Any]

# Format 1 counted every other currency in hundredths.
_WHOLE_CURRENCIES = ("¥", "₩", "₫", "JPY", "KRW", "VND", "CLP", "ISK")
_HOLDEM = {"name": "holdem", "hole_cards": 2, "hole_cards_used": None, "shares": ["high"], "limit": "no"}
_BOARD_SIZES = (0, 3, 4, 5)
_BOARD_INDEXES = {"only": None, "first": 0, "second": 1}
_IN_PLAY = ("hand", "entries", "dealt_to", "positions_before", "turn", "ahead", "volunteered", "rabbit")
_SHUFFLED = ("deck", "straddler")


def _night(polls: list[Body], launched_with: Body, **rest: Any) -> Body:
    """Claims to a seat are left out, since a restart ends them in any case."""
    ballots = [_ballot(poll) for poll in polls if not poll["device"]]
    new = {"notices": [], "reminds_of_debts": False}
    return rest | new | {"ballots": ballots, "launched_with": _settings(launched_with)}


def _ballot(poll: Body) -> Body:
    """Format 1 had one shape for every kind of ballot, and called them polls."""
    return (
        {"type": poll["kind"]} | _only(poll, "id", "until_ms", "voters", "ayes", "noes") | _own_fields(poll)
    )


def _own_fields(poll: Body) -> Body:
    """What this kind of ballot has beyond the votes."""
    match poll["kind"]:
        case "remove" | "propose":
            return _only(poll, "about")
        case "seat":
            return _only(poll, "about", "bounds")
        case "regular":
            return {"about": poll["about"], "regular": poll["figures"][0]}
        case "buy":
            return {"purchase": _order(poll["order"]), "bounds": poll["bounds"]}
        case "rebuy" | "approve_entry" | "approve_more" | "appeal":
            return {"purchase": _order(poll["order"])}
        case "consent":
            return {"type": poll["order"]["kind"], "order": _order(poll["order"])}
        case "void":
            return _only(poll, "table")
        case "deal":
            return {"split": poll["deal"], "amounts": poll["figures"]}
        case "finish_by":
            return {"minutes": poll["figures"][0]}
    return {}


def _game(settings: Body, orders: list[Body], deal: str | None, notes: list[str], **rest: Any) -> Body:
    return rest | {
        "settings": _settings(settings),
        "orders": [_order(each) for each in orders],
        "proposed_split": deal,
        "notes": [{"kind": "as_written", "details": [["text", note]]} for note in notes],
    }


def _order(old: Body) -> Body:
    """Format 1 had one shape for every order."""
    match old["kind"]:
        case "undo":
            return {"type": "undo"} | _only(old, "player", "buy_in")
        case "correct":
            return {"type": "correction"} | _only(old, "player", "to", "chips", "reason")
    return {"type": "purchase"} | _only(old, "kind", "player", "chips")


def _table(table: Body) -> Body:
    """Format 1 kept the fields of the shuffled deck and of the hand in play loose among a table's own."""
    # The cards of the draw for the button were kept as if players had chosen to show them.
    drawn = table["volunteered"] if table.get("stage") == "draw" else {}
    return {key: value for key, value in table.items() if key not in _IN_PLAY + _SHUFFLED} | {
        "drawn": {seat: card for seat, (card,) in drawn.items()},
        "shuffled": _only(table, *_SHUFFLED) if table.get("stage") == "shuffle" else None,
        "in_play": with_variant(_only(table, *_IN_PLAY)) if table.get("hand") else None,
        "notices": [],
        # Mucking and showing were questions, and their default is what now happens unasked.
        "questions": [each for each in table.get("questions", []) if each["kind"] not in ("muck", "show")],
    }


def with_variant(holder: Body) -> Body:
    """For a hand in play or a finished hand's record. In format 1 the game was always Hold'em."""
    return holder | {"hand": _hand(**holder["hand"])} if holder.get("hand") else holder


def _hand(board: list[str], second_board: list[str] | None, awards: list[Body], **rest: Any) -> Body:
    boards = [board] if second_board is None else [board, second_board]
    # No card is dealt twice, so the cards that are on both boards came before they parted.
    shared = len(set(board).intersection(boards[-1]))
    latest = int(len(boards[-1]) > shared)
    return rest | {
        "variant": _HOLDEM,
        "boards": boards,
        "latest_board": latest,
        "street": _BOARD_SIZES.index(len(boards[latest])),
        "parted_on": None if second_board is None else _BOARD_SIZES.index(shared),
        "awards": [_award(**award) for award in awards],
    }


def _award(shares: list[list[int]], board: str, **rest: Any) -> Body:
    return rest | {"winnings": shares, "board": _BOARD_INDEXES[board]}


def _settings(body: Body) -> Body:
    """In format 1 a cash game had no antes, whatever was kept from a tournament."""
    return _with_decimals(body) | ({"ante": "none"} if body.get("game") == "cash" else {})


def _with_decimals(body: Body) -> Body:
    """For anything that names a currency: settings, and a night's results."""
    return body | {"decimals": 0 if (body.get("currency") or "").upper() in _WHOLE_CURRENCIES else 2}


def _only(body: Body, *keys: str) -> Body:
    return {key: body[key] for key in keys}


REWRITES: dict[str, Callable[[Body], Body]] = {
    "nights": lambda body: _night(**body),
    "tables": _table,
    "hands": with_variant,
    "games": lambda body: _game(**body),
    "results": _with_decimals,
    # Format 1 did not tell leaving from being removed, and neither could be taken back.
    "players": lambda body: body | ({"removal": {"by": None, "at_ms": 0}} if body.get("leaving") else {}),
}
"""By table: what turns a `body` as format 1 wrote it into one of format 2."""

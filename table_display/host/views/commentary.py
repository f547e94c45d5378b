"""The table in words: labels, the headline, why the rules did something, and the hand so far."""

from typing import Literal

from protocol.view import Line
from table_display.night.state import Night
from table_display.night.table import Positions, Table
from table_display.poker.betting import options
from table_display.poker.cards import Cards
from table_display.poker.events import Event
from table_display.poker.hand import Hand

_SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_DEEDS = {
    "ante": "antes {amount:,}",
    "blind": "posts {amount:,}",
    "fold": "folds",
    "check": "checks",
    "call": "calls {amount:,}",
    "bet": "bets {total:,}",
    "raise": "raises to {total:,}",
    "all_in": "is all in",
    "return": "takes back {amount:,}",
    "muck": "mucks",
    "win": "wins {amount:,}",
    "cut": "cuts the deck",
}
_ACTIONS = ("fold", "check", "call", "bet", "raise", "muck")


def _deed(event: Event) -> str:
    return _DEEDS[event.kind].format(amount=event.amount, total=event.total)


def last_actions(table: Table) -> dict[int | None, Event]:
    """Each seat's latest action this street."""
    actions: dict[int | None, Event] = {}
    for event in reversed(table.history):
        if event.kind in ("gather", "board"):
            break
        if event.kind in _ACTIONS:
            actions.setdefault(event.seat, event)
    return actions


def action_label(event: Event | None) -> tuple[str, Literal["plain", "bet", "all_in", "best"]]:
    if event is None:
        return "", "plain"
    return _deed(event).capitalize(), "bet" if event.kind in ("bet", "raise") else "plain"


def _written(cards: Cards) -> str:
    return " ".join(rank.replace("T", "10") + _SUIT_SIGNS[suit] for rank, suit in map(tuple, cards))


def log(night: Night, table: Table) -> list[str]:
    lines = []
    streets = iter(("Flop", "Turn", "River"))
    for event in table.history:
        if event.kind == "board":
            lines.append(f"{next(streets)}: {_written(event.cards)}")
        elif event.seat in table.seats and (event.kind == "show" or event.kind in _DEEDS):
            deed = f"shows {_written(event.cards)}" if event.kind == "show" else _deed(event)
            lines.append(f"{night.sitting_at(table, event.seat).name} {deed}")
    return lines


def headline(night: Night, table: Table) -> Line | None:
    def about(seat: int, text: str) -> Line:
        return Line(night.sitting_at(table, seat).name, text)

    last = table.history[-1] if table.history else None
    if table.hand and table.turn:
        call = options(table.hand, table.turn.seat).call
        return about(table.turn.seat, f" to act · {call:,} to call" if call else " to act")
    if table.stage == "draw" and table.positions:
        return about(table.positions.button, " draws the highest card and takes the button")
    if table.questions and table.questions[0].kind != "show":
        question = table.questions[0]
        return about(question.seat, " may cut the deck" if question.kind == "cut" else " may show or muck")
    if last and last.seat in table.seats and last.kind in _DEEDS:
        return about(last.seat, f" {_deed(last)}")
    return Line("", f"Shuffling for hand {table.hands_dealt + 1}") if table.stage == "shuffle" else None


def note(night: Night, table: Table) -> str:
    hand = table.hand
    if not hand or not table.positions:
        return ""
    if hand.awards:
        is_uneven = len({chips for _, chips in hand.awards[-1].shares}) > 1
        return "The odd chip goes to the winner nearest the button's left" if is_uneven else ""
    if table.turn and _is_closed_by_short_all_in(hand, table.turn.seat):
        return "That all-in was less than a full raise, so it does not reopen the betting"
    if any(event.kind == "return" for event in table.history[-2:]) and len(hand.contenders) > 1:
        return "The part of a bet that nobody can match goes back"
    return "" if hand.board or hand.stage != "betting" else _note_on_blinds(table, hand, table.positions)


def _is_closed_by_short_all_in(hand: Hand, seat: int) -> bool:
    acted_at = hand.player(seat).acted_at
    return acted_at is not None and hand.price - acted_at < hand.full_raise


def _note_on_blinds(table: Table, hand: Hand, positions: Positions) -> str:
    big_blind = hand.player(positions.big_blind)
    if not big_blind.stack and big_blind.bet < hand.big_blind:
        return "The big blind is short, but it still costs a whole one to play"
    if len(hand.players) == 2:
        return "Heads-up: the button posts the small blind and acts first"
    if positions.small_blind not in table.seats:
        return "No small blind this hand: that seat is empty"
    if positions.button not in table.seats:
        return "The button is on an empty seat, so that nobody skips a blind"
    return ""

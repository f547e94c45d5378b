"""A lesson waits for an explanation to be read the first time, and only for a glance when it comes again."""

from msgspec.structs import replace

from table_display.night.state.night import Night
from table_display.night.state.pace import Step
from table_display.night.state.table import Table
from table_display.poker.events import Event
from table_display.poker.hand import Hand
from table_display.poker.pots import pots
from table_display.poker.ranking import category_of, strength

READING_MS = 7000
"""This is time to read some twenty words aloud."""
REMINDER_MS = 2000

_ACTIONS = ("fold", "check", "call", "bet", "raise", "all_in", "muck")
_EXPLAINED = (*_ACTIONS, "deal", "return", "gather", "board", "show")


def step_ms(night: Night, table: Table, step: Step) -> int:
    """How long this table waits, in any game. A result repeats what was said as its last pot was paid."""
    usual_ms = night.step_ms(step)
    if not (night.game.is_lesson and usual_ms) or step == "result":
        return usual_ms
    return max(usual_ms, REMINDER_MS if _topic(table) in table.explained else READING_MS)


def moving_on(night: Night, table: Table) -> Table:
    """The table just before its next move, by when what is on the TV has been read."""
    topic = _topic(table) if night.game.is_lesson else None
    return (
        replace(table, explained=(*table.explained, topic))
        if topic and topic not in table.explained
        else table
    )


def event_to_explain(table: Table) -> Event:
    return next(each for each in reversed(table.history) if each.kind in _EXPLAINED)


def unmatched_bet(table: Table) -> Event | None:
    return next((each for each in table.history[-2:] if each.kind == "return"), None)


def _topic(table: Table) -> str | None:
    """What the TV is explaining. There is none between hands or as a pot is paid, which differ each time."""
    hand = table.hand
    if hand is None or hand.awards:
        return None
    event = event_to_explain(table)
    match event.kind:
        case "deal" | "board":
            kind = "opening" if table.turn else "run_out" if hand.betting_is_over else "cards"
            return f"{kind} {hand.street.name} {hand.terms.bomb_boards}"
        case "gather" | "return":
            return _end_of_round(table, hand)
        case "show" if not hand.has_cards_to_come:
            return category_of(strength(hand.variant.best_hand(event.cards, hand.boards[0]))).name
        case "check" if event.total:
            return "big_blind_checks"
        case _:
            return event.kind


def _end_of_round(table: Table, hand: Hand) -> str:
    if len(hand.contenders) == 1:
        return "all_fold"
    return "side_pot" if len(pots(hand)) > 1 else "return" if unmatched_bet(table) else "gather"

"""Answers to a table's optional questions: the cut, mucking, and showing after a hand."""

from msgspec.structs import replace

from table_display.night.dealing import make_dealer_move
from table_display.night.state import Night, Refused, require
from table_display.night.table import Question, QuestionKind, Table
from table_display.poker.cards import DECK, cut
from table_display.poker.events import Event
from table_display.poker.hand import Hand
from table_display.poker.play import Muck, Show

# A cut leaves at least four cards on either side, as it does by hand.
LEAST_CUT = 4
MOST_CUT = len(DECK) - LEAST_CUT
MIDDLE_CUT = len(DECK) // 2

CHOICES: dict[QuestionKind, dict[str, str]] = {
    "cut": {"no": "No cut", "cut": "Cut"},
    "muck": {"no": "Muck", "show": "Show"},
    "show": {"no": "Keep hidden", "left": "Left card", "right": "Right card", "both": "Both"},
}
"""Each answer's key and label. "no" is always the default."""

_CARDS_SHOWN = {"left": slice(0, 1), "right": slice(1, 2), "both": slice(0, 2)}


def open_to(night: Night, player: int) -> Question | None:
    table = night.table_of(player)
    if not table.questions or not night.is_running:
        return None
    return next((question for question in table.questions if question.seat == table.seat_of(player)), None)


def answer(night: Night, by: int, question_id: int, choice: str, amount: int | None) -> Night:
    question = open_to(night, by)
    if question is None or question.id != question_id:
        raise Refused("That question has passed.", "stale")
    require(choice in CHOICES[question.kind], "That is not one of the choices.", "illegal")
    table = night.table_of(by)
    table = replace(table, questions=tuple(other for other in table.questions if other != question))
    if table.hand and question.kind == "muck":
        move = Show((question.seat,)) if choice == "show" else Muck(question.seat)
        return make_dealer_move(night, table, table.hand, move)
    if choice == "no":
        return night.with_table(table)
    if table.hand:
        return _show(night, table, table.hand, question.seat, choice)
    return _cut(night, table, question.seat, MIDDLE_CUT if amount is None else amount)


def _cut(night: Night, table: Table, seat: int, depth: int) -> Night:
    require(LEAST_CUT <= depth <= MOST_CUT, f"Cut from {LEAST_CUT} to {MOST_CUT} cards.", "illegal")
    table = replace(table, deck=cut(table.deck, depth), step_at_ms=night.play_ms + night.step_ms("show"))
    return night.with_table(table.telling(Event("cut", seat, depth)))


def _show(night: Night, table: Table, hand: Hand, seat: int, choice: str) -> Night:
    cards = hand.player(seat).cards[_CARDS_SHOWN[choice]]
    # However late they are shown, the table gets a look at them.
    step_at_ms = max(table.step_at_ms or 0, night.play_ms + night.step_ms("pay"))
    table = replace(table, volunteered=table.volunteered | {seat: cards}, step_at_ms=step_at_ms)
    return night.with_table(table.telling(Event("show", seat, cards=cards)))

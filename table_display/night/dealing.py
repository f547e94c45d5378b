"""A table's round: draw for the button, shuffle, deal, run the hand step by step, show the result."""

from msgspec.structs import replace

from table_display.night import levels, tournament, turns
from table_display.night.pace import Step
from table_display.night.positions import (
    clockwise_from,
    cutter,
    first_positions,
    next_positions,
    positions_from,
)
from table_display.night.state import Night
from table_display.night.table import Positions, Question, QuestionKind, Table
from table_display.poker.cards import Cards
from table_display.poker.dealer import next_step
from table_display.poker.events import Event
from table_display.poker.hand import BOARD_SIZE, Hand
from table_display.poker.play import DealBoard, Entry, Gather, Move, Muck, PayPot, deal, play


def due_ms(night: Night, table: Table) -> int | None:
    return turns.due_ms(night, table, table.turn) if table.turn else table.step_at_ms


def needs_deck(table: Table) -> bool:
    return table.stage != "hand"


def step(night: Night, table_id: int, fresh_deck: Cards) -> Night:
    """Do what is due at this table. The deck may be empty unless `needs_deck`."""
    table = night.tables[table_id]
    hand = table.hand
    if hand and table.turn:
        return turns.play_for_them(night, table, hand, table.turn)
    asked = bool(table.questions)
    table = replace(table, questions=())
    if hand and table.stage == "hand":
        return _step_hand(night, table, hand, asked)
    if table.positions is None:
        return _draw(night, table, fresh_deck)
    if table.stage == "shuffle" and not _has_departures(night, table):
        return _deal(night, table, table.positions)
    return _clear_and_shuffle(night, table, table.positions, fresh_deck)


def _wait(night: Night, table: Table, *steps: Step) -> Night:
    return night.with_table(replace(table, step_at_ms=night.play_ms + sum(map(night.step_ms, steps))))


def _ask(night: Night, table: Table, kind: QuestionKind, seats: list[int]) -> tuple[Night, Table]:
    """Put an optional question to those of these players who could answer it."""
    if night.settings.pace == "instant":
        return night, table
    questions = []
    for seat in seats:
        player = night.sitting_at(table, seat)
        if not player.bot and not player.away:
            night, number = night.numbered()
            questions.append(Question(number, kind, seat))
    return night, replace(table, questions=tuple(questions))


def _draw(night: Night, table: Table, deck: Cards) -> Night:
    draw = dict(zip(sorted(table.seats), deck, strict=False))
    table = replace(
        table,
        stage="draw",
        positions=first_positions(draw),
        volunteered={seat: (card,) for seat, card in draw.items()},
    )
    events = (Event("draw", seat, cards=(card,)) for seat, card in draw.items())
    return _wait(night, table.telling(*events), "draw")


def _has_departures(night: Night, table: Table) -> bool:
    return night.game.ending or any(night.sitting_at(table, seat).leaving for seat in table.seats)


def _clear_and_shuffle(night: Night, table: Table, last: Positions, deck: Cards) -> Night:
    began_with = {player.seat: player.began_with for player in table.hand.players} if table.hand else {}
    table = replace(table, hand=None, volunteered={}, history=())
    night = tournament.knock_out(night.with_table(table), table, began_with)
    if tournament.is_over(night):
        return tournament.finish(night)
    table = replace(night.tables[table.id], stage="shuffle", deck=deck).telling(Event("shuffle"))
    night, table = _ask(night, table, "cut", [cutter(coming_positions(table, last), table.seats)])
    return _wait(night, table, "shuffle")


def coming_positions(table: Table, last: Positions) -> Positions:
    """For the hand about to be dealt. Before the first hand, `last` is the result of the draw."""
    return (
        next_positions(last, table.seats) if table.hands_dealt else positions_from(last.button, table.seats)
    )


def _deal(night: Night, table: Table, last: Positions) -> Night:
    level = night.game.level
    night = levels.catch_up(night)
    blinds = levels.blinds_at(night.game, night.game.level)
    if night.game.level > level:
        night = night.announcing(f"Blinds are up to {blinds}")
        table = table.telling(Event("level"))
    positions = coming_positions(table, last)
    posts = {positions.small_blind: blinds.small, positions.big_blind: blinds.big}
    entries = [
        Entry(seat, table.seats[seat].stack, posts.get(seat, 0))
        for seat in clockwise_from(positions.button, table.seats)
    ]
    hand, events = deal(entries, blinds.big, table.deck, night.settings.hand_rules)
    table = replace(
        table, stage="hand", hands_dealt=table.hands_dealt + 1, positions=positions, deck=(), hand=hand
    )
    cards: list[Step] = ["card" for player in hand.players for _ in player.cards]
    return _wait(night, table.telling(*events), "deal", *cards)


def _step_hand(night: Night, table: Table, hand: Hand, asked: bool) -> Night:
    if hand.to_act is not None:
        return turns.open_turn(night, table, hand, hand.to_act)
    move = next_step(hand)
    if move is None:
        return _show_result(night, table, hand)
    if isinstance(move, Muck) and not asked:
        night, table = _ask(night, table, "muck", [move.seat])
        if table.questions:
            return _wait(night, table, "muck")
    return make_dealer_move(night, table, hand, move)


def make_dealer_move(night: Night, table: Table, hand: Hand, move: Move) -> Night:
    hand, events = play(hand, move)
    table = replace(table, hand=hand).telling(*events)
    return _wait(night, table, _time_for(move, hand)) if events else _wait(night, table)


def _time_for(move: Move, hand: Hand) -> Step:
    if is_held_breath(hand):
        return "held_breath"
    match move:
        case Gather():
            return "gather"
        case DealBoard():
            return "run_out" if hand.betting_is_over else "board"
        case PayPot():
            return "pay" if any(player.shown for player in hand.players) else "pay_unseen"
        case _:
            return "run_out" if is_face_up_race(hand) else "show"


def is_face_up_race(hand: Hand) -> bool:
    """Every hand is face up, and there are cards to come."""
    return hand.stage == "dealing" and all(player.shown for player in hand.contenders)


def is_held_breath(hand: Hand) -> bool:
    return is_face_up_race(hand) and len(hand.board) == BOARD_SIZE - 1


def _show_result(night: Night, table: Table, hand: Hand) -> Night:
    seats = table.seats | {p.seat: replace(table.seats[p.seat], stack=p.stack) for p in hand.players}
    table = replace(table, stage="result", seats=seats)
    # Someone who has just chosen to muck is not asked again.
    mucked = {event.seat for event in table.history if event.kind == "muck"}
    unseen = [player.seat for player in hand.players if not player.shown and player.seat not in mucked]
    night, table = _ask(night, table, "show", unseen)
    return _wait(night, table, "result")

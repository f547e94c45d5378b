"""A hand, move by move, from the store or from a PHH file."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from table_display.night.state.names import LONGEST_NAME
from table_display.night.state.player import COLOURS
from table_display.night.state.table import Positions
from table_display.night.stats.hand_record import DealtIn, HandRecord
from table_display.poker import phh
from table_display.poker.cards import UNKNOWN, Cards
from table_display.poker.events import Event, Events
from table_display.poker.hand import Hand
from table_display.poker.play import (
    CheckOrCall,
    DealBoard,
    Fold,
    Gather,
    Move,
    Muck,
    PayPot,
    RaiseTo,
    RunTwice,
    Show,
    deal,
    play,
)
from table_display.poker.rules import Rules
from table_display.poker.spelling import known

# A file does not say whose rules it was played by. These allow whatever either book does.
_LENIENT = Rules("big_blind", "aggressor", "mucked", "two_at_once")
_MOST_CHIPS = 2**53


class HandSteps(Struct, frozen=True):
    players: dict[int, DealtIn]
    """Who was dealt in, by seat."""
    positions: Positions
    blinds: tuple[int, int]
    moments: list[tuple[Hand, Events]]
    """The hand after each move, and what the table saw of that move."""
    shown_afterwards: dict[int, Cards]
    number: int
    table: int = 1
    level: int = 1


def from_store(record: HandRecord) -> HandSteps:
    blinds = {entry.seat: entry.blind for entry in record.entries}
    return HandSteps(
        record.players,
        record.positions,
        (blinds.get(record.positions.small_blind) or record.hand.small_blind, record.hand.big_blind),
        list(_played_again(record)),
        record.volunteered,
        record.number,
        record.table,
        record.level,
    )


def _played_again(record: HandRecord) -> Iterator[tuple[Hand, Events]]:
    final = record.hand
    deck = phh.stacked_deck([player.cards for player in final.players], final.boards, final.terms)
    hand, events = deal(
        record.entries,
        final.big_blind,
        deck,
        final.rules,
        final.variant,
        trim_antes=record.trim_antes,
        terms=final.terms,
    )
    yield hand, events
    moves = [move for event in record.history if (move := _move(event, final))]
    while hand.stage != "done":
        is_gathering = hand.stage == "gathering"
        hand, events = play(hand, Gather() if is_gathering else moves.pop(0) if moves else PayPot())
        yield hand, events


def _move(event: Event, final: Hand) -> Move | None:
    match event.kind, event.seat:
        case "board", _:
            return DealBoard()
        case "twice", _:
            return RunTwice()
        case "fold", int(seat):
            return Fold(seat)
        case "check" | "call", int(seat):
            return CheckOrCall(seat)
        case "bet" | "raise", int(seat):
            return RaiseTo(seat, event.total)
        case "muck", int(seat):
            return Muck(seat)
        case "show", int(seat) if final.player(seat).shown and event.cards == final.player(seat).cards:
            return Show((seat,))
    return None


def from_file(record: phh.Record, number: int) -> HandSteps:
    """Cards that the file names, and nobody showed, are turned up at the end. Raises as `phh.replay` does."""
    moments = [_without_unknown_shows(step.hand, step.events) for step in phh.replay(record, _LENIENT)]
    if not moments:
        raise phh.Unreadable("phh_stops_early")
    final = moments[-1][0]
    if any(UNKNOWN in board for board in final.boards):
        raise phh.Unreadable("phh_unknown_board")
    if sum(entry.stack for entry in record.entries) + record.big_blind > _MOST_CHIPS:
        raise phh.Unreadable("phh_stacks_too_large")
    count = len(record.entries)
    blinds = {entry.seat: 0 if entry.out_of_turn else entry.blind for entry in record.entries}
    if count == 2:
        positions = Positions(2, 2, 1)
    else:
        positions = Positions(count, 1, 2) if blinds[2] else Positions(count, 0, 1)
    named = enumerate(record.names, 1)
    players = {seat: DealtIn(seat, _fit(name), "", (seat - 1) % COLOURS) for seat, name in named}
    small_blind = final.small_blind if final.terms.bomb_boards else blinds.get(positions.small_blind, 0)
    unshown = {held.seat: cards for held in final.players if not held.shown and (cards := known(held.cards))}
    return HandSteps(players, positions, (small_blind, record.big_blind), moments, unshown, number)


def _fit(name: str) -> str:
    return "".join(filter(str.isprintable, name))[:LONGEST_NAME]


def _without_unknown_shows(hand: Hand, events: Events) -> tuple[Hand, Events]:
    """A file may have a winner show "As??", or even "????"."""
    players = tuple(replace(each, shown=False) if UNKNOWN in each.cards else each for each in hand.players)
    return replace(hand, players=players), tuple(event for event in events if UNKNOWN not in event.cards)

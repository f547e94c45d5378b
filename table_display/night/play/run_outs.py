"""Whether a run-out is in doubt. Only face-up cards may decide that, as everyone sees how long it takes."""

from functools import lru_cache

from table_display.poker.cards import DECK, Cards
from table_display.poker.hand import Hand
from table_display.poker.odds import equities
from table_display.poker.pots import pots
from table_display.poker.streets import Street
from table_display.poker.variant import Variant


def is_face_up(hand: Hand) -> bool:
    """Every hand is face up, and there are cards to come."""
    return hand.stage == "dealing" and all(player.shown for player in hand.contenders)


def has_odds(hand: Hand) -> bool:
    """Every hand is face up, and the board being dealt is unfinished. Each of two runs has its own odds."""
    return is_face_up(hand) and len(hand.boards_being_dealt[0]) < Street.RIVER.board_size


def open_boards(hand: Hand) -> list[Cards]:
    """The boards that are being dealt. A hand that is run twice finishes one before it starts the next."""
    unfinished = [board for board in hand.boards if len(board) < Street.RIVER.board_size]
    return unfinished if hand.parted_on is None else unfinished[:1]


def is_in_doubt(hand: Hand) -> bool:
    """Hands are face up, and the cards to come can still change who takes some pot."""
    if not is_face_up(hand):
        return False
    seen = frozenset(card for player in hand.contenders for card in player.cards).union(*hand.boards)
    races = (tuple(hand.player(seat).cards for seat in pot.seats) for pot in pots(hand) if pot.seats[1:])
    return any(_is_open(hand.variant, holes, board, seen) for holes in races for board in open_boards(hand))


def is_held_breath(hand: Hand) -> bool:
    """Only a river is to come, and it matters."""
    return all(len(board) == Street.TURN.board_size for board in open_boards(hand)) and is_in_doubt(hand)


@lru_cache(maxsize=256)
def _is_open(variant: Variant, holes: tuple[Cards, ...], board: Cards, seen: frozenset[str]) -> bool:
    if not board:
        return True
    if len(board) < Street.TURN.board_size:
        return max(equities(variant, holes, board, tuple(seen.difference(board, *holes)))) < 1
    # Shares of the pot cannot tell a certain split from an even chance, so each river is tried.
    rivers = (card for card in DECK if card not in seen)
    results = ([variant.leaders(holes, (*board, card), share) for share in variant.shares] for card in rivers)
    first = next(results)
    return any(other != first for other in results)

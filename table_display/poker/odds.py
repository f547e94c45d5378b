"""Each face-up hand's exact chances, and the cards that would save it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from table_display.poker.cards import DECK, UNKNOWN, Cards
from table_display.poker.spelling import read_cards
from table_display.poker.streets import BOARD_SIZE, Street
from table_display.poker.variant import MOST_SEATS, Variant
from table_display.poker.variants import VARIANTS


class Outs(NamedTuple):
    cards: Cards = ()
    """The cards run from the highest."""
    to_share: int = 0
    """How many of them win only part of what is at stake on that board."""
    board: int = 0


def equity(hands: Sequence[str], board: str = "") -> list[float]:
    """Each hand's exact share of the pot, from 0 to 1, with ties split.

    >>> [round(share, 4) for share in equity(["AsAh", "KsKh"])]
    [0.8264, 0.1736]

    Takes 2 to 10 hands, and a board of 0, 3, 4 or 5 cards. Hands of two cards are judged as Hold'em, and
    hands of four or five as Omaha. Raises ValueError for anything else.
    """
    return list(equities(*read_showdown(hands, board)))


def read_showdown(
    hands: Sequence[str], board: str, shares: tuple[str, ...] = ("high",)
) -> tuple[Variant, list[Cards], Cards]:
    """Hands and a board as people type them ("AsAh", "10h 9h", "a♠ k♠"), and the variant that they imply."""
    if isinstance(hands, str) or not 2 <= len(hands) <= MOST_SEATS:
        raise ValueError(f"Give 2 to {MOST_SEATS} hands, each by itself, such as AsAh and KsKh.")
    holes = [read_cards(hand) for hand in hands]
    games = {variant.hole_cards: variant for variant in VARIANTS.values() if variant.shares == shares}
    for hand, hole in zip(hands, holes, strict=True):
        if len(hole) not in games:
            sizes = (
                "two cards, such as AsKh, or four or five for Omaha" if 2 in games else "four or five cards"
            )
            raise ValueError(f"A hand is {sizes}, but {hand!r} has {len(hole)}.")
        if len(hole) != len(holes[0]):
            counts = f"{hands[0]!r} has {len(holes[0])} cards and {hand!r} has {len(hole)}"
            raise ValueError(f"Hands must be of one size, but {counts}.")
    shared = read_cards(board)
    if len(shared) not in [street.board_size for street in Street]:
        raise ValueError(f"A board is three, four or five cards, but {board!r} has {len(shared)}.")
    given = Counter(card for cards in (*holes, shared) for card in cards)
    if UNKNOWN in given:
        raise ValueError("Exact odds need every card named, so none can be ??.")
    card, times = given.most_common(1)[0]
    if times > 1:
        raise ValueError(f"{card} is given more than once, and a deck has only one.")
    if (left := len(DECK) - sum(map(len, holes))) < BOARD_SIZE:
        raise ValueError(f"These hands leave only {left} cards, and a board needs five.")
    return games[len(holes[0])], holes, shared


def equities(variant: Variant, hands: Sequence[Cards], board: Cards, dead: Cards = ()) -> tuple[float, ...]:
    """Each hand's share of the pot over every way that the board can be finished. Safe on any thread.

    `dead` cards cannot come: they are on another board, or in hands that have no part in this pot.
    """
    # NumPy takes longer to load than the rest of the rules together, so it waits for the first all-in.
    from table_display.poker.runouts import count_wins

    wins = count_wins(variant, hands, board, dead)
    return tuple(won / sum(wins) for won in wins)


def shares_of_pot(
    variant: Variant, hands: Sequence[Cards], boards: Sequence[Cards], dead: Cards = ()
) -> tuple[float, ...]:
    """The same as `equities`, where several boards are worth equal parts.

    What will come on one board is as unknown as a burnt card, so each is counted exactly by itself.
    """
    dead += tuple(card for board in boards for card in board)
    by_board = [equities(variant, hands, board, dead) for board in boards]
    return tuple(sum(shares) / len(boards) for shares in zip(*by_board, strict=True))


def outs(variant: Variant, hands: Sequence[Cards], boards: Sequence[Cards], dead: Cards = ()) -> list[Outs]:
    """On the flop or turn, the next cards that win something for each hand that wins nothing as things stand.

    With two boards, they are for the one on which that hand is behind and has the most.
    """
    best = [Outs()] * len(hands)
    seen = set(dead).union(*hands, *boards)
    for number, board in enumerate(boards):
        if not 0 < len(board) < BOARD_SIZE:
            continue
        after = {
            card: _leaders(variant, hands, (*board, card)) for card in reversed(DECK) if card not in seen
        }
        for index in set(range(len(hands))) - _leaders(variant, hands, board):
            cards = tuple(card for card, leaders in after.items() if index in leaders)
            if len(cards) > len(best[index].cards):
                best[index] = Outs(cards, sum(len(after[card]) > 1 for card in cards), number)
    return best


def _leaders(variant: Variant, hands: Sequence[Cards], board: Cards) -> set[int]:
    return {index for share in variant.shares for index in variant.leaders(hands, board, share)}

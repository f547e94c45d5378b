"""What makes one game differ from another. A variant is plain data, so that it can be stored with a hand."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, cycle, product
from operator import add

from msgspec import Struct
from msgspec.structs import replace

from table_display.poker.cards import DECK, SUITS, Cards
from table_display.poker.ranking import RANKINGS, Ranking, category_of, strength
from table_display.poker.streets import Street

MOST_SEATS = 10


class Variant(Struct, frozen=True):
    """A method that takes a `share` judges by the first of `shares` when it is given None."""

    name: str
    hole_cards: int
    hole_cards_used: int | None
    """A hand is exactly this many hole cards, and the rest from the board. With None, any five will do."""
    shares: tuple[str, ...]
    """A pot is divided evenly between those of these `ranking.RANKINGS` for which some hand qualifies."""
    limit: str
    """A key of `limits.LIMITS`."""

    @property
    def pays_low(self) -> bool:
        return "low" in self.shares

    def with_limit(self, limit: str | None) -> "Variant":
        """None keeps the usual one."""
        return replace(self, limit=limit or self.limit)

    def most_seats(self, boards: int = 1, parted_on: Street = Street.PREFLOP) -> int:
        """How many players the deck serves, with so many boards and their burns. Boards may share streets."""
        return min(MOST_SEATS, (len(DECK) - _cards_for_boards(boards, parted_on)) // self.hole_cards)

    def ways(self, hole: Cards, board: Cards, to_come: int = 0) -> list[tuple[Cards, Cards]]:
        """Each choice of hole cards and board cards that may play together, with room for `to_come` more."""
        if self.hole_cards_used is None:
            return [(hole, board)]
        from_board = min(len(board), 5 - self.hole_cards_used - to_come)
        return list(product(combinations(hole, self.hole_cards_used), combinations(board, from_board)))

    def strength(self, hole: Cards, board: Cards, share: str | None = None) -> int:
        """Higher wins, and 0 does not qualify."""
        return self.strengths([hole], board, share)[0]

    def strengths(self, holes: Iterable[Cards], board: Cards, share: str | None = None) -> list[int]:
        ranking, used = self._ranking(share), self.hole_cards_used
        if used is None:
            return [ranking.strength(hole + board) for hole in holes]
        judge = _judge_of(ranking, board, used).strength
        return [max(map(judge, combinations(hole, used))) for hole in holes]

    def best_hand(self, hole: Cards, board: Cards, share: str | None = None) -> Cards:
        """The cards that play, most telling first. It is empty if the hand does not qualify."""
        ranking, used = self._ranking(share), self.hole_cards_used
        if used is None:
            return ranking.best_five(hole + board)
        judge = _judge_of(ranking, board, used)
        return ranking.best_five(judge.best(max(combinations(hole, used), key=judge.strength)))

    def hole_cards_playing(self, hole: Cards, board: Cards, share: str | None = None) -> Cards:
        """Those of the hole cards that are in the best hand, in the order that they were dealt."""
        playing = self.best_hand(hole, board, share)
        return tuple(card for card in hole if card in playing)

    def leaders(self, holes: Sequence[Cards], board: Cards, share: str | None = None) -> list[int]:
        """The indexes of the best of these hands. It is empty if none qualifies."""
        strengths = self.strengths(holes, board, share)
        best = max(strengths, default=0)
        return [index for index, held in enumerate(strengths) if held and held == best]

    def improves(self, hole: Cards, board: Cards) -> bool:
        """Whether the hole cards make a better category of hand than the board gives everyone."""
        given = max(map(strength, {shared for _, shared in self.ways(hole, board)}))
        return category_of(strength(self.best_hand(hole, board))) > category_of(given)

    def _ranking(self, share: str | None) -> Ranking:
        return RANKINGS[share or self.shares[0]]


@cache
def _cards_for_boards(boards: int, parted_on: Street) -> int:
    return sum(street.cards_used * (boards if street > parted_on else 1) for street in Street.PREFLOP.later)


class _Judge:
    """What a few hole cards make with the rest from one board. Those that cannot make a flush go by ranks."""

    def __init__(self, ranking: Ranking, board: Cards, used: int) -> None:
        self._ranking = ranking
        self._parts = list(combinations(board, min(len(board), 5 - used)))
        self._parts_ranks = {"".join(sorted(card[0] for card in part)) for part in self._parts}
        suits = "".join(card[1] for card in board)
        self._flushes = {suit * used for suit in suits if suits.count(suit) + used >= 5}
        self._known: dict[str, int] = {}

    def best(self, own: Cards) -> Cards:
        return max((own + part for part in self._parts), key=self._ranking.strength)

    def strength(self, own: Cards) -> int:
        spelt = "".join(sorted(own))
        may_flush = spelt[1::2] in self._flushes
        key = spelt if may_flush else spelt[::2]
        if key not in self._known:
            self._known[key] = self._ranking.strength(self.best(own)) if may_flush else self._by_ranks(key)
        return self._known[key]

    def _by_ranks(self, own: str) -> int:
        return max([_unsuited(self._ranking, "".join(sorted(own + part))) for part in self._parts_ranks])


@cache
def _unsuited(ranking: Ranking, ranks: str) -> int:
    """The strength of up to five ranks that make no flush. There are about 8,500 such hands."""
    return ranking.strength(tuple(map(add, ranks, cycle(SUITS))))


# An Omaha hand is the best of 60 or 100, and every view of a showdown asks about the same few boards.
_judge_of = lru_cache(maxsize=128)(_Judge)

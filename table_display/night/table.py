"""The state of one table. Its times are play time, which stands still in a pause."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from table_display.poker.cards import Cards
from table_display.poker.events import Event, Events
from table_display.poker.hand import Hand

AheadChoice = Literal["check_fold", "check", "call", "call_any"]
QuestionKind = Literal["cut", "show", "muck"]


class Seat(Struct, frozen=True):
    player: int
    stack: int
    """As of the last hand to finish."""


class Positions(Struct, frozen=True):
    """Seat numbers. The button and the small blind may fall on an empty seat."""

    button: int
    small_blind: int
    big_blind: int


class Turn(Struct, frozen=True):
    id: int
    seat: int
    began_ms: int
    deadline_ms: int | None


class Question(Struct, frozen=True):
    """Something a player may answer before the table's next step. It holds nobody up."""

    id: int
    kind: QuestionKind
    seat: int


class Table(Struct, frozen=True):
    id: int
    seats: dict[int, Seat] = {}
    ring: tuple[int, ...] = ()
    """Every seat that has been taken this game."""
    stage: Literal["idle", "draw", "shuffle", "hand", "result"] = "idle"
    step_at_ms: int | None = None
    """When the dealer next moves. None during a turn, and when no game is on."""
    hands_dealt: int = 0
    positions: Positions | None = None
    deck: Cards = ()
    """Shuffled and waiting for the cut."""
    hand: Hand | None = None
    turn: Turn | None = None
    questions: tuple[Question, ...] = ()
    ahead: dict[int, AheadChoice] = {}
    volunteered: dict[int, Cards] = {}
    """Cards that players chose to turn up outside the showdown."""
    history: Events = ()
    """Since the cards were last cleared away."""
    events_told: int = 0

    def seat_of(self, player: int) -> int | None:
        for number, seat in self.seats.items():
            if seat.player == player:
                return number
        return None

    def stack(self, seat: int) -> int:
        if self.hand:
            for player in self.hand.players:
                if player.seat == seat:
                    return player.stack
        return self.seats[seat].stack

    def telling(self, *events: Event) -> "Table":
        return replace(self, history=self.history + events, events_told=self.events_told + len(events))

    def news_since(self, earlier: "Table | None") -> Events:
        count = self.events_told - (earlier.events_told if earlier else 0)
        return self.history[-count:] if count > 0 else ()

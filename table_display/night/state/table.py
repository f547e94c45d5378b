"""The state of one table. Its times are play time, which stands still in a pause."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from table_display.facts import Fact
from table_display.poker.cards import Card, Cards
from table_display.poker.events import Event, Events
from table_display.poker.hand import Hand, InHand
from table_display.poker.play import Entry

AheadChoice = Literal["check_fold", "check", "call", "call_any"]
QuestionKind = Literal["cut", "straddle", "twice", "game", "seven_deuce"]


class Seat(Struct, frozen=True):
    player: int
    stack: int
    """Their chips when the last hand finished. The hand in play keeps its own count."""
    is_new: bool = False
    """They have not yet been dealt in at this table."""
    owes_small: bool = False
    owes_big: bool = False
    will_post: bool = False

    @property
    def owes(self) -> bool:
        return self.owes_small or self.owes_big


class Notice(Struct, frozen=True):
    fact: Fact
    until_ms: int
    """When it fades, by the night's `now_ms`."""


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
    """Something optional that a player is asked."""

    id: int
    kind: QuestionKind
    seat: int

    @property
    def is_about_next_hand(self) -> bool:
        """It is open until that hand is dealt, and holds nobody up. Any other lasts for one step."""
        return self.kind != "twice"


class Shuffled(Struct, frozen=True):
    """The next hand's deck, which is shuffled while the hand before is played."""

    deck: Cards
    straddler: int | None = None


class Rota(Struct, frozen=True):
    """Where a table is in the night's games and bomb pots."""

    game: int = 0
    """An index into the settings' `variants`."""
    is_new: bool = True
    """No hand has been played out since the game last changed."""
    orbit_began: int | None = None
    """The big blind of this orbit's first hand, once that is over."""
    picked: int | None = None
    """The dealer's choice for the next hand."""
    bomb_pot_for: tuple[int, ...] = ()
    """The players who have agreed to make the next hand a bomb pot."""
    is_bomb_pot: bool = False
    """The hand about to be dealt has been announced as one."""


class HandInPlay(Struct, frozen=True):
    """All that a table knows of one hand, from the deal until the cards are cleared away."""

    hand: Hand
    entries: tuple[Entry, ...] = ()
    dealt_to: dict[int, str] = {}
    """The device that each seat had when the cards went out. A claim does not change it."""
    positions_before: Positions | None = None
    """Where the button and blinds go back to if this hand is void, or a bomb pot."""
    turn: Turn | None = None
    ahead: dict[int, AheadChoice] = {}
    """What each seat has chosen before its turn."""
    volunteered: dict[int, Cards] = {}
    """Cards that players chose to turn up outside the showdown."""
    rabbit: Cards = ()
    picks: dict[int, int] = {}
    """The seat that each player without cards thinks will take the hand. It is hidden until the end."""
    began: float | None = None
    """The Unix time of the deal."""


class Unseen(Struct, frozen=True):
    """Hole cards that no showdown turned up, and who may still show them."""

    player: int
    device: str
    cards: Cards


class LastHand(Struct, frozen=True):
    """The hand before, which stays in view while the next is played."""

    number: int
    winnings: tuple[tuple[int, int], ...]
    """Each winning player and their chips, the most first."""
    five: Cards = ()
    """The biggest winner's best hand, if there was a showdown."""
    share: str | None = None
    """The share of the pot that `five` won."""
    seven_deuce: Cards = ()
    """The cards with which the first of the winners collected for it."""
    unseen: dict[int, Unseen] = {}
    volunteered: dict[int, Cards] = {}
    to_come: Cards = ()
    """The rest of the board, where the rabbit may be hunted. It is secret until it is `rabbit`."""
    rabbit: Cards = ()
    called_it: tuple[str, ...] | None = None
    """The names of those whose pick came true. None if nobody picked."""
    is_open: bool = True
    """Cards may still be shown. That ends with the next hand's first round of betting."""


class Table(Struct, frozen=True):
    id: int
    seats: dict[int, Seat] = {}
    ring: tuple[int, ...] = ()
    """Every seat that has been taken this game."""
    stage: Literal["idle", "between", "draw", "shuffle", "hand", "result"] = "idle"
    step_at_ms: int | None = None
    """When the dealer next moves. None during a turn, and while the table is held between hands."""
    hands_dealt: int = 0
    hands_at_arrival: int = 0
    """How many had been dealt when the latest player sat down."""
    hands_to_go: int = 0
    """How many more are to be dealt, once the game is ending."""
    level: int = 1
    """The level of the latest hand dealt. The game's may have moved on since."""
    positions: Positions | None = None
    """The button and blinds of the latest hand dealt. None until the button has been drawn for."""
    busted: dict[int, int] = {}
    """Tournament seats with no chips left, and what each began that hand with."""
    drawn: dict[int, Card] = {}
    """Each seat's card, during the draw for the button."""
    shuffled: Shuffled | None = None
    in_play: HandInPlay | None = None
    last_hand: LastHand | None = None
    rota: Rota = Rota()
    questions: tuple[Question, ...] = ()
    notices: tuple[Notice, ...] = ()
    history: Events = ()
    """What has happened since the cards were last cleared away."""
    events_told: int = 0
    explained: tuple[str, ...] = ()
    """The topics that a lesson has been through."""

    @property
    def hand(self) -> Hand | None:
        return self.in_play.hand if self.in_play else None

    @property
    def turn(self) -> Turn | None:
        return self.in_play.turn if self.in_play else None

    @property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats.values()]

    @property
    def is_free(self) -> bool:
        """No cards are out, so players and chips may come and go."""
        return self.stage in ("between", "shuffle")

    @property
    def has_cards_out(self) -> bool:
        """Outside a game a table has none, and is not free either."""
        return self.stage in ("draw", "hand", "result")

    @property
    def is_held(self) -> bool:
        return self.stage == "between" and self.step_at_ms is None

    @property
    def is_shuffling(self) -> bool:
        """The table waits for a deck, as it does for the first hand and after a break."""
        return self.stage == "shuffle" and any(event.kind == "shuffle" for event in self.history)

    @property
    def waits_for_answers(self) -> bool:
        return any(not question.is_about_next_hand for question in self.questions)

    def moved_on(self) -> "Table":
        """The table without the questions that lapse at its next step."""
        return replace(self, questions=tuple(each for each in self.questions if each.is_about_next_hand))

    def cleared(self) -> "Table":
        """The table with no cards out and no step due, until `between_hands` lets it go on."""
        return replace(self.moved_on(), stage="between", step_at_ms=None, drawn={}, in_play=None)

    def held(self) -> "Table":
        """The table cleared for a longer wait, which no shuffled deck should lie through."""
        return replace(self.cleared(), shuffled=None, questions=())

    def with_play(self, **changes: Any) -> "Table":
        assert self.in_play
        return replace(self, in_play=replace(self.in_play, **changes))

    def with_seat(self, number: int, **changes: Any) -> "Table":
        return replace(self, seats=self.seats | {number: replace(self.seats[number], **changes)})

    def without_seat(self, number: int) -> "Table":
        shuffled = self.shuffled
        return replace(
            self,
            seats={other: seat for other, seat in self.seats.items() if other != number},
            busted={other: chips for other, chips in self.busted.items() if other != number},
            questions=tuple(question for question in self.questions if question.seat != number),
            shuffled=replace(shuffled, straddler=None)
            if shuffled and shuffled.straddler == number
            else shuffled,
        )

    def vacated(self, number: int) -> "Table":
        """The table without this seat, whose player is seen to leave it."""
        return self.without_seat(number).telling(Event("out", number))

    def seat_of(self, player: int) -> int | None:
        for number, seat in self.seats.items():
            if seat.player == player:
                return number
        return None

    def is_turn_of(self, seat: int | None) -> bool:
        turn = self.turn
        return turn is not None and turn.seat == seat

    def stack(self, seat: int) -> int:
        return (self.dealt_in(seat) or self.seats[seat]).stack

    def dealt_in(self, seat: int | None) -> InHand | None:
        """This seat's part in the hand in play, if it has one."""
        for player in self.in_play.hand.players if self.in_play else ():
            if player.seat == seat:
                return player
        return None

    def telling(self, *events: Event) -> "Table":
        return replace(self, history=self.history + events, events_told=self.events_told + len(events))

    def news_since(self, earlier: "Table | None") -> Events:
        count = self.events_told - (earlier.events_told if earlier else 0)
        return self.history[-count:] if count > 0 else ()

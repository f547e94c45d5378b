"""The state of a night: its players, games and tables.

A night keeps two times, both in milliseconds. `now_ms` runs whenever the host does. `play_ms` runs only while
cards are being played, so every clock that is set by it stands still in a pause.
"""

from enum import IntEnum
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from table_display.facts import Detail, Fact, FactError, fact
from table_display.night.state.game import Correction, Game
from table_display.night.state.pace import NORMAL_MS, SPEED, Step
from table_display.night.state.player import Player
from table_display.night.state.settings import Settings
from table_display.night.state.table import Notice, Table
from table_display.poker.cards import Cards

NOTICE_MS = 6000

StoppageReason = Literal[
    "organiser", "hold", "offline", "restart", "sleep", "address", "store", "break", "lost"
]


class Refused(FactError):
    """A command that changes nothing. `fact` says why, and `code` is the wire's word for it."""

    def __init__(self, kind: str, code: str = "not_allowed", /, **details: Detail) -> None:
        super().__init__(kind, **details)
        self.code = code


def require(allowed: object, otherwise: str, code: str = "not_allowed", /, **details: Detail) -> None:
    if not allowed:
        raise Refused(otherwise, code, **details)


class Stoppage(Struct, frozen=True):
    reason: StoppageReason
    by: int | None = None
    until_ms: int | None = None
    was_paused: bool = False
    """A break has been resumed into, so another resume is a repeat and must not end it."""


class Bounds(NamedTuple):
    least: int
    most: int
    suggested: int
    step: int


class Urgency(IntEnum):
    """A player who has several ballots to answer is shown the most urgent."""

    LOW = 0
    USUAL = 1
    HIGH = 2
    PRESSING = 3
    """The ballot is shown even in place of a question that decides the player's hand."""


class Ballot(Struct, frozen=True, kw_only=True):
    """One question, put to one or more players at once.

    Each kind is a tagged subclass beside its feature, and overrides what differs. `ballots.put` fills in
    these fields. A ballot and a night refer to each other, which is why they share a file.
    """

    id: int = 0
    until_ms: int = 0
    voters: tuple[int, ...] = ()
    ayes: tuple[int, ...] = ()
    noes: tuple[int, ...] = ()
    host_says: bool | None = None
    """The answer from the host's keyboard, which settles it."""

    asks: ClassVar[str]
    """The kind of fact that is its question. A ballot with more than a name to tell overrides `question`."""
    if_failed: ClassVar[str] = ""
    """The kind of fact that is announced if it fails."""
    open_ms: ClassVar[int] = 30_000
    choices: ClassVar[tuple[str, ...]] = ("no", "yes")
    """Any choice but "no" counts as an aye."""
    unit: ClassVar[Literal["chips", "seat"]] = "chips"
    """What its `bounds` count."""
    urgency: ClassVar[Urgency] = Urgency.USUAL
    is_own_request: ClassVar[bool] = False
    """Its one voter opened it, so their device need not call for their attention."""
    waits_for_turn: ClassVar[bool] = False
    """The ballot is not shown to a player while it is their turn."""
    waits_out_pauses: ClassVar[bool] = False
    """The ballot cannot close while play stands still, and its time begins again when play does."""
    holds_play: ClassVar[bool] = False
    holds_resuming: ClassVar[bool] = False
    """While it is open, only the host's keyboard can resume the game."""
    hides_controls: ClassVar[bool] = False
    """The ballot takes a control away from people who are not its voters, so every view changes with it."""
    is_for_companion: ClassVar[bool] = False
    """A laptop's companion page may answer it, because one of that page's own forms leads to it."""
    outlasts_game: ClassVar[bool] = False

    @property
    def about(self) -> int | None:
        """The player whom it concerns. It is withdrawn if they leave the room."""
        return None

    @property
    def holds_turn_of(self) -> int | None:
        """The player whose turn waits for it."""
        return None

    @property
    def bounds(self) -> Bounds | None:
        """A ballot has these if a yes comes with an amount."""
        return None

    def verdict(self, closed: bool, /) -> bool | None:
        """None while the votes to come could still change it. `votes/rules.py` has the usual rules."""
        raise NotImplementedError

    def question(self, night: "Night", voter: int) -> Fact:
        return fact(self.asks, name=night.actor(self.about))

    def question_on_tv(self, night: "Night") -> Fact | None:
        """A ballot that has one is shown on the TV, and the host's keyboard can answer it."""
        return None

    def with_answer(self, choice: str, amount: int) -> Self:
        """Keep what a voter's yes came with. `amount` is within `bounds`, or 0 if there are none."""
        return self

    def current_voters(self, night: "Night") -> tuple[int, ...]:
        """Who has a say by now. The votes of anyone else are dropped."""
        return self.voters

    def review(self, night: "Night") -> "Night":
        """Before each count, act on what has overtaken it, or else return the very same night."""
        return night

    def may_close(self, night: "Night") -> bool:
        """This is asked when its time is up. If it may not, its time begins again."""
        return night.is_running or not self.waits_out_pauses

    def passed(self, night: "Night") -> "Night":
        """Carry it out. Here and in `failed`, the ballot has already been withdrawn from `night`."""
        raise NotImplementedError

    def failed(self, night: "Night") -> "Night":
        return night.announcing(self.if_failed) if self.if_failed else night

    def awaits(self, player: int) -> bool:
        return player in self.voters and player not in self.ayes and player not in self.noes

    def among(self, voters: tuple[int, ...]) -> Self:
        ayes, noes = (tuple(each for each in group if each in voters) for group in (self.ayes, self.noes))
        return replace(self, voters=voters, ayes=ayes, noes=noes)


class Transfer(Struct, frozen=True):
    """Money that passes from one player to another, outside the game."""

    id: int
    payer: int
    payee: int
    amount: int


class HighScore(Struct, frozen=True):
    """A record of the night or the season, such as its biggest pot."""

    player: int
    figure: int
    """The more the better: chips, money, or a hand's strength."""
    cards: Cards = ()


class Replay(Struct, frozen=True):
    hand: int
    """Its id in the store."""
    steps: int
    step: int = 0
    """Steps count from 1. This is 0 while it waits for the hands in play."""
    until_ms: int | None = None


class Night(Struct, frozen=True):
    id: int
    code: str
    launched_with: Settings
    games: tuple[Game, ...]
    players: dict[int, Player]
    tables: dict[int, Table]
    seq: int = 0
    serial: int = 0
    """The last number given to a player, a turn or a prompt. None is used twice."""
    now_ms: int = 0
    play_ms: int = 0
    wall_time: float = 0
    """Unix time, as of the latest command."""
    luck: int = 0
    """The seed of the draws for seats, and of views' stamps. It has nothing to do with any deck."""
    organiser: int | None = None
    deputies: tuple[int, ...] = ()
    locked: bool = False
    taken_up: bool = False
    """The host has restarted into this night, and nobody has carried on with it yet."""
    stoppages: tuple[Stoppage, ...] = ()
    ballots: tuple[Ballot, ...] = ()
    notices: tuple[Notice, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    listed_payments: tuple[Transfer, ...] = ()
    """The settlement's list as of the latest marked payment or new game, so that its payments stay put."""
    reminds_of_debts: bool = True
    """The first release could not mark a payment as made, so on its nights an unmarked one is no debt."""
    revealed_bluff: tuple[int, int, int] | None = None
    """The game, table and number of the hand whose bluffer agreed to show it in the reel."""
    skipped: tuple[tuple[int, int], ...] = ()
    """The first and last of each run of `seq` that a restart passed over. No device should have seen one."""
    replay: Replay | None = None
    biggest_pot: HighScore | None = None
    biggest_money_pot: HighScore | None = None
    """A pot in money is never compared with one in chips."""
    best_hand: HighScore | None = None
    stand_in: int | None = None
    """The player who has a deputy's powers until the organiser's device is back."""
    deposed: int | None = None
    """The organiser whose seat was claimed, and who may ask for the role again."""
    origin: str = ""
    """The address and port under which browsers keep their tokens."""
    origin_left: str = ""
    awaited: tuple[int, ...] = ()
    """Those who have not been back since the host moved from `origin_left`."""
    last_correction: tuple[Correction, int] | None = None
    """The latest correction, and when it was asked for."""

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def settings(self) -> Settings:
        return self.games[-1].settings

    @property
    def is_running(self) -> bool:
        return (
            self.game.phase == "playing"
            and not self.stoppages
            and not self.is_replaying
            and not (self.ballots and any(ballot.holds_play for ballot in self.ballots))
        )

    @property
    def hands_played(self) -> int:
        """With several tables, the quickest counts."""
        return max(table.hands_dealt for table in self.tables.values())

    @property
    def is_replaying(self) -> bool:
        return self.replay is not None and self.replay.step > 0

    @property
    def has_dealt_its_last(self) -> bool:
        return self.game.ending and not any(table.hands_to_go for table in self.tables.values())

    def at(self, now_ms: int) -> "Night":
        played_ms = now_ms - self.now_ms if self.is_running else 0
        return replace(self, now_ms=now_ms, play_ms=self.play_ms + played_ms)

    def following(self, last: "Night") -> "Night":
        """A new night on the same running host goes on with the last one's numbers, clocks and address."""
        clocks = {"now_ms": last.now_ms, "wall_time": last.wall_time}
        return replace(self, seq=last.seq, serial=last.serial, origin=last.origin, **clocks)

    def step_ms(self, step: Step) -> int:
        return round(NORMAL_MS[step] * SPEED[self.settings.pace])

    def table_of(self, player: int) -> Table:
        return self.tables[self.players[player].table]

    def is_seated(self, player: int) -> bool:
        return self.table_of(player).seat_of(player) is not None

    def sitting_at(self, table: Table, seat: int) -> Player:
        return self.players[table.seats[seat].player]

    def seated(self) -> list[Player]:
        return [self.players[seat.player] for table in self.tables.values() for seat in table.seats.values()]

    @property
    def seats_taken(self) -> int:
        return sum(len(table.seats) for table in self.tables.values())

    def is_playing(self, player: int) -> bool:
        return self.game.phase == "playing" and self.is_seated(player)

    def seat_of(self, player: int) -> tuple[Table, int]:
        table = self.table_of(player)
        if (seat := table.seat_of(player)) is None:
            raise Refused("has_no_seat", name=self.name_of(player))
        return table, seat

    def stack_of(self, player: int) -> int:
        """Their chips as of their last finished hand, or 0 with no seat."""
        return next((seat.stack for seat in self.table_of(player).seats.values() if seat.player == player), 0)

    def stacks(self) -> dict[int, int]:
        """Each seated player's chips."""
        return {seat.player: seat.stack for table in self.tables.values() for seat in table.seats.values()}

    def in_charge(self) -> tuple[int, ...]:
        return tuple(each for each in (self.organiser, *self.deputies, self.stand_in) if each is not None)

    @property
    def is_unattended(self) -> bool:
        """Nobody in charge has a device awake."""
        return not any(self.players[each].is_here for each in self.in_charge())

    def offline_ms(self, player: Player) -> int:
        return 0 if player.offline_since_ms is None else self.now_ms - player.offline_since_ms

    def drawing_lots(self) -> tuple["Night", Random]:
        night, number = self.numbered()
        return night, Random(f"{self.luck}.{number}")

    def name_of(self, player: int) -> str:
        return self.players[player].name

    def actor(self, by: int | None) -> str | None:
        """Their name, for a fact. None is whoever is at the host's keyboard."""
        return None if by is None else self.players[by].name

    def numbered(self) -> tuple["Night", int]:
        return replace(self, serial=self.serial + 1), self.serial + 1

    def with_table(self, table: Table) -> "Night":
        return replace(self, tables=self.tables | {table.id: table})

    def with_player(self, player: int, **changes: Any) -> "Night":
        return replace(self, players=self.players | {player: replace(self.players[player], **changes)})

    def with_game(self, **changes: Any) -> "Night":
        return replace(self, games=(*self.games[:-1], replace(self.game, **changes)))

    def announcing(self, kind: str, /, **details: Detail) -> "Night":
        return replace(self, notices=self._noting(self.notices, fact(kind, **details)))

    def announcing_at(self, table: int, kind: str, /, **details: Detail) -> "Night":
        """Announce it to one table only."""
        notices = self._noting(self.tables[table].notices, fact(kind, **details))
        return self.with_table(replace(self.tables[table], notices=notices))

    def recording(self, kind: str, /, **details: Detail) -> "Night":
        """Announce it, and keep it in the ledger."""
        return self.with_game(notes=(*self.game.notes, fact(kind, **details))).announcing(kind, **details)

    def _noting(self, notices: tuple[Notice, ...], news: Fact) -> tuple[Notice, ...]:
        live = (each for each in notices if each.until_ms > self.now_ms)
        return (*live, Notice(news, self.now_ms + NOTICE_MS))


def new_night(number: int, code: str, settings: Settings, luck: int) -> Night:
    return Night(number, code, settings, (Game(1, settings),), {}, {1: Table(1)}, luck=luck)

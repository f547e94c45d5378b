"""Everything that one device may know, ready to draw.

A field with a default is left off the wire while it has that value. Every time is milliseconds left when the
view was sent, and the game's clocks stand still while the phase is "paused". Cards are strings: "As", "Td".
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from protocol.requests import Message

Card = Annotated[str, Meta(pattern=r"^[2-9TJQKA][cdhs]\Z")]
Count = Annotated[int, Meta(ge=0, le=2**53)]
SeatNumber = Annotated[int, Meta(ge=1, le=10)]
Percent = Annotated[int, Meta(ge=0, le=100)]
CardCount = Annotated[int, Meta(ge=0, le=52)]
FaceId = Annotated[str, Meta(pattern=r"^[0-9a-z]{0,16}\Z")]
"""Names a picture, which never changes and is asked for once. It is empty for someone with no face."""
PHOTO_MARK = "p"
"""A photo's id begins with it."""


Stage = Literal["idle", "draw", "shuffle", "deal", "betting", "run_out", "showdown", "result"]
Tone = Literal["plain", "bet", "all_in", "best"]
Place = Literal["main", "clock", "cards", "menu", "organiser"]


class Part(Struct, frozen=True, omit_defaults=True):
    """A map inside a view. One that a view has many of is `array_like`, which saves its fields' names."""


class Line(Part, frozen=True):
    """A sentence whose first words stand out: `lead` "Brooke", `text` " to act · 120 to call"."""

    lead: str
    text: str

    def __str__(self) -> str:
        return self.lead + self.text


class Amounts(Part, frozen=True):
    """How amounts read. They are whole chips on the wire, and with these defaults they read as chips."""

    before: str = ""
    after: str = ""
    decimals: Annotated[int, Meta(ge=0, le=4)] = 0

    def write(self, amount: int) -> str:
        """The TV's and the laptop's one formatter. Whole amounts have no decimals: "1,200", "$7.50"."""
        whole, rest = divmod(amount, 10**self.decimals)
        return f"{self.before}{whole:,}{f'.{rest:0{self.decimals}}' if rest else ''}{self.after}"


CHIPS = Amounts()


class Standing(Part, frozen=True):
    name: str
    place: Count
    prize: str = ""
    """Money won, as people write it. In a cash game it is net, and has its sign."""
    face: FaceId = ""


class Level(Part, frozen=True):
    number: Count
    small_blind: Count
    big_blind: Count
    ms_left: Count | None = None
    """At 0 the blinds go up with the next hand."""
    next_blinds: str = ""
    """ "80 / 160", or "the break"."""
    hands_left: Count | None = None
    """In place of `ms_left`, where levels go by hands."""
    ante: str = ""
    """ "Ante 10", or "Big blind ante"."""
    is_cash: bool = False
    """A cash game has no levels."""
    break_is_next: bool = False


class Announcement(Part, frozen=True):
    id: int
    """With the text, it tells this one from any other."""
    text: str


class Notice(Part, frozen=True):
    """What the whole room should hear now, such as each use of the organiser's powers."""

    text: str
    """The latest two, as one line."""
    ms_left: Count
    each: list[Announcement] = []
    """All of them, oldest first, for a client that shows them in turn."""


class Share(Part, frozen=True):
    """One player's money in a proposed deal, as people write it."""

    name: str
    amount: str


class Stoppage(Part, frozen=True):
    """Why play stands still, or the lobby waits. Its own `ms_left` does run."""

    reason: Literal[
        "organiser", "hold", "offline", "claim", "restart", "sleep", "address", "store", "break", "vote"
    ]
    title: str
    text: str = ""
    ms_left: Count | None = None
    shares: list[Share] = []
    """While a deal is voted on: what `text` says, as rows."""


class NightView(Part, frozen=True):
    phase: Literal["lobby", "playing", "paused", "finished"]
    standings: list[Standing]
    """Best place first."""
    level: Level | None = None
    organiser: str = ""
    plan: str = ""
    """In the lobby, one sentence: what game was chosen, what it costs and about how long it will last."""
    summary: list[str] = []
    """The game's other particulars, in a few short lines, in the lobby."""
    players: Count = 0
    """In the lobby, how many are seated at all the tables."""
    no_reactions: bool = False
    notice: Notice | None = None
    stoppage: Stoppage | None = None
    locked: bool = False
    amounts: Amounts = CHIPS
    tables: Count = 1
    is_final: bool = False
    """A tournament of several tables is down to its last."""
    asking: str = ""
    """A question that the host's keyboard may answer, for screens to show for as long as it is open."""
    edition: int = 0
    """It changes when a sheet does for a reason that the rest of the view does not show."""


class SeatView(Part, frozen=True):
    seat: SeatNumber
    name: str
    stack: Count
    bet: Count
    shown: list[Card]
    colour: Count = 0
    """Which of ten colours stands for them, 0 to 9."""
    face: FaceId = ""
    hidden: CardCount = 0
    """How many cards the player holds face down."""
    folded: bool = False
    all_in: bool = False
    offline: bool = False
    away: bool = False
    bot: bool = False
    unencrypted: bool = False
    """Their token was given over a plain link."""
    label: str = ""
    """The last thing they did this street ("Bets 120"), or their face-up hand's name ("Flush draw")."""
    tone: Tone = "plain"
    """What kind of label it is."""
    checked: bool = False
    """The last thing they did this street was to check."""
    odds: Percent | None = None
    """Their exact share of the pot, rounded, while hands are face up and cards are to come."""
    won: Count = 0
    """Chips paid to them so far this hand."""


class PotView(Part, frozen=True):
    name: str
    """ "Pot", "Main pot", "Side pot" or "Side pot 2"."""
    amount: Count
    number: Count = 0
    """0 is the main or only pot, and 1 the first side pot."""


class PaidPot(Part, frozen=True):
    """One pot, paid."""

    pot: str
    amount: Count
    seats: list[SeatNumber]
    line: Line
    """ "Bob" + " wins the main pot, 2,640"."""
    hand: str = ""
    """ "Pair of aces"; empty when everyone else folded."""
    edge: str = ""
    """What settled a close result: "king kicker"."""
    cards: list[Card] = []
    """The winning five, most telling first. For a split, the first winner's."""
    playing: list[Card] = []
    """Every card that plays for any winner. The rest fade."""
    pot_number: Count = 0
    board: Count = 0
    """Which of the table's `boards` it was won on, from 0."""
    share: str = ""
    """ "high" or "low", if the pot was halved between them."""
    is_bonus: bool = False
    """It is paid by the other players, and is no part of the pot."""


class Outs(Part, frozen=True):
    line: Line
    """ "Brooke" + " has 9 outs"."""
    cards: list[Card]


class Holding(Part, frozen=True):
    name: str
    cards: Annotated[list[Card], Meta(max_length=5)]
    text: str = ""
    """ "92% when the chips went in"."""
    face: FaceId = ""


class LastHand(Part, frozen=True):
    """The result of the hand before, which stays in view while the next is played."""

    line: Line
    """ "Farid" + " won 3,240"."""
    hand: str = ""
    """ "Flush, ace high"; empty when everyone else folded."""
    cards: list[Card] = []
    """The winning five."""
    shown: list[Holding] = []
    """Cards that players chose to show once it was over."""
    picks: str = ""
    """ "Ana and Eli guessed right"."""


class TableView(Part, frozen=True):
    id: Count
    hand: Count
    board: Annotated[list[Card], Meta(max_length=5)]
    """The first of `boards`."""
    pot: Count
    """What every screen shows as the pot: all chips that have left a stack and are not yet paid."""
    seats: Annotated[list[SeatView], Meta(max_length=10)]
    variant: str = ""
    """The game's key, such as "holdem". The host always sends it."""
    game: str = ""
    """ "Pot-limit Omaha", from before the deal. It is empty on a night of nothing but no-limit Hold'em."""
    limit: str = "no"
    """It is "no", "pot" or "fixed"."""
    must_play: CardCount = 0
    """A hand is exactly this many hole cards and the rest from the board. With 0, any five will do."""
    hi_lo: bool = False
    bomb_pot: bool = False
    title: Line | None = None
    """What is special now: "Bomb pot" + " · two boards · $2 each", or a game that has just begun."""
    boards: list[list[Card]] = []
    """The host always sends one or more. A second run starts with the cards that it shares with the first."""
    board_size: CardCount = 5
    """How many cards a finished board has."""
    hole_cards: CardCount = 2
    """How many cards each player is dealt."""
    ring: Annotated[list[SeatNumber], Meta(max_length=10)] = []
    """The places round the table, clockwise. It is sent only once a player has gone and left one empty."""
    stage: Stage = "idle"
    """In "draw", each seat's `shown` is its card for the first button. "idle" is before and after a game."""
    step_ms: Count = 0
    """How long the host waits before its next step. This view's animation should fit within it."""
    held_breath: bool = False
    """Hands are face up, the result is open, and only the river is to come."""
    deck: Literal["red", "blue"] = "red"
    button: SeatNumber | None = None
    to_act: SeatNumber | None = None
    ms_left: Count | None = None
    """The action clock of the seat to act."""
    turn_ms: Count = 0
    """That clock's whole length, with any time that was drawn from the bank."""
    pots: list[PotView] = []
    """What `pot` is made of, main pot first. They add up to it, so this street's bets are in them."""
    awards: list[PaidPot] = []
    """The pots paid so far, in order. The last is the one being paid."""
    face_off: list[SeatNumber] = []
    """Those in an all-in whose hands are face up, in a fixed order, from then until the hand is cleared."""
    at_stake: str = ""
    """During a face-off: "Bob's tournament is at stake". Once it is paid: "Bob is knocked out"."""
    moment: Literal["", "big_pot", "knockout", "win"] = ""
    """How much ceremony the result deserves, from when its pots are paid. `step_ms` leaves time for it."""
    last_hand: LastHand | None = None
    lesson: Line | None = None
    """In a teaching game, what this step is and why: "The flop" + " is three cards that everyone shares"."""
    outs: Outs | None = None
    headline: Line | None = None
    """There is none once a pot is paid: the last of `awards` has the line to show."""
    note: str = ""
    """Why the rules did something unusual: "No small blind: that player is out"."""
    rabbit: Annotated[list[Card], Meta(max_length=5)] = []
    """The rest of the board, had the hand gone on. They are not in play."""
    log: list[str] = []
    """The latest that has happened this hand, oldest first, for players. The sheet "hand" has it all."""


class Preset(Part, frozen=True):
    label: str
    to: Count
    all_in: bool = False


class Offer(Part, frozen=True):
    turn: int
    call: Count
    raise_to: tuple[Count, Count] | None
    """The least and the most."""
    raise_label: str = "Raise to"
    """It is "Bet" until someone has bet on this street."""
    call_is_all_in: bool = False
    most_is_all_in: bool = False
    """The largest raise takes every chip. Under a limit it may not."""
    presets: list[Preset] = []
    """Four, the largest last, of which two may be the same amount. Under a fixed limit there are none."""
    step: Count = 1
    """The slider and the + and − buttons stop at each multiple of this, and at both ends of `raise_to`."""
    automatic: bool = False
    """The host is about to play it, since they chose ahead, sit out or are leaving. Nobody need be called."""


class Choice(Part, frozen=True):
    key: str
    label: str


class Ahead(Part, frozen=True):
    """Choices for a turn that has not come. Always three, in fixed places: check/fold, check or call, any."""

    spot: str
    choices: list[Choice]
    chosen: str | None = None


class Price(Part, frozen=True):
    """For a sentence that follows the amount as it is chosen: "They cost $" + "7.50" + "."."""

    before: str
    after: str
    a_step: Count
    """In the currency's smallest unit."""
    decimals: Literal[0, 2, 3, 4]


class Amount(Part, frozen=True):
    least: Count
    most: Count
    start: Count
    label: str
    step: Count = 1
    price: Price | None = None
    is_seat: bool = False
    """It is a seat's number, and not chips."""
    is_count: bool = False
    """It counts cards or seats, so it does not read as chips."""


class Prompt(Part, frozen=True):
    """Any question but a turn. Its clock runs even in a pause; left alone, it takes its default."""

    id: int
    text: str
    choices: list[Choice]
    default: str
    ms_left: Count
    amount: Amount | None = None
    urgent: bool = False
    """It is about the room rather than the hand (a seat claim, a vote), and deserves a cue."""
    button: str = ""
    """It is about the next hand, and has no clock. A device folds it into a small button with this label."""


class Picking(Part, frozen=True):
    """Someone with no cards may guess who takes the hand. `send` with a `seat` added makes the pick."""

    seats: list[SeatNumber]
    """Who may be picked. It is empty once picks have closed."""
    send: dict[str, Any]
    chosen: SeatNumber | None = None
    right: Count = 0
    made: Count = 0
    """Their picks in this game's earlier hands, of which `right` came true."""


class Help(Part, frozen=True):
    """For a beginner. It explains, and never advises."""

    holding: str = ""
    """What they hold. It is as secret as the cards: draw it only while they are face up."""
    buttons: list[Line] = []
    """What each of the offer's buttons would do: "Call" + " puts in 40 to stay in the hand"."""


class You(Part, frozen=True):
    seat: SeatNumber | None
    cards: list[Card]
    offer: Offer | None
    name: str = ""
    stack: Count = 0
    folded: bool = False
    """`cards` stay after a fold, until the hand is cleared away."""
    hand_name: str = ""
    """As secret as the cards: draw it only while they are face up."""
    playing: list[Card] = []
    """Where only some of `cards` may play, those that do, in any half or on any board. It is as secret."""
    status: str = ""
    """The banner: "Your turn", "Chris is thinking", "You are all in"."""
    status_is_turn: bool = False
    """`status` is about the seat to act, so the table's `ms_left` belongs beside it."""
    organiser: bool = False
    ahead: Ahead | None = None
    prompt: Prompt | None = None
    moved: str = ""
    """ "Move to table 2, seat 5", until they act there."""
    no_tv: bool = False
    """No screen stays on this table, so the device should show every seat, stack and bet."""
    companion: bool = False
    """This is a browser that a laptop client opened. It has no cards and no turns."""
    net: int = 0
    """Chips gained or lost in this hand, once its pots are being paid."""
    face: FaceId = ""
    place: Count = 0
    """Where they finished, once they are out of a tournament."""
    picking: Picking | None = None
    help: Help | None = None


class Control(Part, frozen=True, array_like=True):
    """Something that this device may do now. To do it, send `send` as it is."""

    label: str
    send: dict[str, Any]
    place: Place = "menu"
    """A large button (Start), one beside the clock (time bank) or the cards (show), or a row in a menu."""
    confirm: str = ""
    """A question to ask first."""
    detail: str = ""
    """What is said after that question."""
    id: str = ""
    """Which control it is, where its request's type does not say: "open:ledger", "answer:yes"."""

    @property
    def key(self) -> str:
        return self.id or str(self.send["type"])


class Member(Part, frozen=True, array_like=True):
    """Someone whom the organiser can `remove` or, if a person, `pass_role` to."""

    id: int
    name: str
    bot: bool = False
    watching: bool = False
    unencrypted: bool = False
    face: FaceId = ""


class Field(Part, frozen=True):
    """One setting on the organiser's form: a choice if it has choices, else text."""

    key: str
    label: str
    value: str
    choices: list[Choice] = []
    hint: str = ""
    group: str = ""
    """A heading shared by a run of fields."""


class Option(Part, frozen=True):
    """One way to set the game. To choose it, send `send` as it is."""

    label: str
    send: dict[str, Any]
    detail: str = ""
    chosen: bool = False
    asks: str = ""
    """The key of a field of the `form` that it leads to. A client that cannot show one sends `send`."""


class OptionGroup(Part, frozen=True):
    label: str
    """It is empty for the first group, which chooses the kind of game."""
    options: list[Option]


class Account(Part, frozen=True):
    """One person's night. Money is as people write it."""

    name: str
    paid_in: str
    paid_out: str
    net: str
    """ "+$12.50", "−$20" or "$0"."""
    sign: Annotated[int, Meta(ge=-1, le=1)] = 0
    """Whether `net` is a loss, nothing or a gain."""
    face: FaceId = ""


class Payment(Part, frozen=True):
    payer: str
    payee: str
    amount: str


class Settlement(Part, frozen=True):
    """For all the night's games. In a room of over 16, a player is sent only their own part."""

    accounts: list[Account]
    """Biggest winner first."""
    payments: list[Payment]
    """Those still to be made."""
    paid: list[Payment] = []
    """What has changed hands already, buy-ins too, as one sum for each payer and payee."""


class Invite(Part, frozen=True):
    url: Annotated[str, Meta(max_length=200)]
    """For the QR code: "http://192.168.1.20:7770/#KQJT"."""
    address: str
    """To type in a browser: "192.168.1.20:7770"."""
    code: str
    advice: list[str] = []
    """Why nobody may be getting in, once a minute has passed without anyone."""


class Event(Part, frozen=True):
    """What has just happened, for motion and sound only. A client skips a kind that it does not know.

    `draw` (seat, cards), `shuffle`, `cut` (seat, amount of cards), `post` (seat, amount), `deal` (seats, in
    dealing order), `turn` (seat), `fold`, `check` (seat), `call`, `raise` (seat, amount added), `all_in`
    (seat), `return` (seat, amount unmatched), `gather`, `board` (cards, after one burn), `show` (seat,
    cards), `muck` (seat), `win` (seat, amount), `out` (seat), `level`, `join` (seat), `twice`, `rabbit`
    (cards), `void`, `finish`, `forfeit` (seat, amount paid to seven-deuce, before its `win`).
    A street of a bomb pot with two boards has a `board` for each.
    """

    kind: str
    seat: SeatNumber | None = None
    amount: Count = 0
    cards: list[Card] = []
    seats: list[SeatNumber] = []


class ReplayMark(Part, frozen=True):
    """This view's table is an earlier hand. Whoever drives it has `replay_step` and `replay_end` controls."""

    title: str
    """ "Replay of hand 12"."""
    step: Count
    steps: Count


class Series(Part, frozen=True):
    name: str
    colour: Count
    chips: Annotated[list[Count | None], Meta(max_length=200)]
    """At even steps through the night, the same for every series. None while they had no seat."""


class Slide(Part, frozen=True):
    """One page of the closing reel, after the podium: a chart if it has series, else a moment or an award."""

    title: str
    """ "The biggest pot"."""
    line: Line | None = None
    text: str = ""
    holdings: Annotated[list[Holding], Meta(max_length=3)] = []
    board: Annotated[list[Card], Meta(max_length=5)] = []
    series: Annotated[list[Series], Meta(max_length=10)] = []
    face: FaceId = ""
    """Whom `line` is about."""
    amounts: Amounts = CHIPS
    """How its `series` read, which need not be as the night's latest game does."""


class SeasonRow(Part, frozen=True):
    place: Count
    name: str
    points: Count
    winnings: str = ""
    face: FaceId = ""


class Season(Part, frozen=True):
    title: str
    """ "Season 2 · 5 nights"."""
    rows: list[SeasonRow]
    """The top ten."""
    records: list[str] = []
    """ "Biggest pot: Ana, 12,400"."""


class View(Message, frozen=True):
    seq: int
    night: NightView
    table: TableView
    you: You | None
    events: list[Event]
    controls: list[Control] = []
    """A player's, or the host's own TV's. Any other screen has none."""
    invite: Invite | None = None
    """For screens, and for players in the lobby."""
    roster: list[Member] = []
    """For the organiser: everyone else at their table."""
    settlement: Settlement | None = None
    """Once a game is finished, if the night was for money."""
    reel: list[Slide] = []
    """For screens, once a game is finished."""
    season: Season | None = None
    """For screens, in the lobby."""
    replay: ReplayMark | None = None
    setup: list[OptionGroup] = []
    """For the organiser, in the lobby: the usual choices, which fit one screen."""
    form: list[Field] = []
    """Beside `setup`: every setting."""
    stamp: int = 0
    """For a player: it goes with `seq`, and cannot be guessed, so a `hello` can prove what it has seen."""

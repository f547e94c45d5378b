"""What a device may send. Each is a map whose `type` is the class's name in snake case."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

VERSION = 1
Reaction = Literal["nice_hand", "ouch", "wow", "show_it", "ha", "applause"]
REACTION_GAP_MS = 2000
"""A device rests its reaction buttons for this long after a tap. The host refuses many that come sooner."""
FACES_A_FETCH = 8
PHOTO_SIDE_PX = 144
"""The largest square whose pixels fit in one request."""


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Message(Struct, frozen=True, omit_defaults=True, tag_field="type", tag=_snake_case):
    """Anything that crosses the wire, in either direction."""


class Request(Message, frozen=True):
    """Who may send each is in `table_display/host/requests/table.py`."""


class Hello(Request, frozen=True):
    """The first message on a connection. A `token` needs no code, and outranks a name."""

    version: int
    code: str | None = None
    role: Literal["player", "screen"] = "player"
    name: str | None = None
    token: str | None = None
    table: int | None = None
    claim: bool = False
    """ "That's me": ask for the seat of the player who already has this name.

    With the token of a device that has lost its seat, take the seat back.
    """
    claim_key: str | None = None
    """Any secret of the device's own. A later hello with it takes up the same claim, after a lost link."""
    key: str | None = None
    """The one-run key that lets the host's own TV give the organiser's commands."""
    heartbeat: bool = False
    """A promise to ping every few seconds, so that the host may take silence for a dead link."""
    former_token: str | None = None
    """With a name: this device's token from an earlier night, by which the season knows who is back."""
    board: bool = False
    """A screen's wish for a `board` each second that it changes."""
    ticket: str | None = None
    """From a `browser_link`, and good once. It opens a companion: a player's sheets and forms, with no cards.

    The welcome's token brings the companion back until the host stops. It never displaces the seat's device.
    """
    seen: int = 0
    """With a token: the highest `seq` that this device was sent, by which a host knows that it lost play."""
    stamp: int = 0
    """That view's `stamp`, without which no hand is made void."""


class Ping(Request, frozen=True):
    pass


class Act(Request, frozen=True):
    turn: int
    action: Literal["fold", "check", "call", "raise"]
    to: int | None = None


class ChooseAhead(Request, frozen=True):
    """Pick one of `you.ahead.choices`, or None to take it back. `spot` is `you.ahead.spot`."""

    spot: str
    choice: Literal["check_fold", "check", "call", "call_any"] | None = None


class Answer(Request, frozen=True):
    prompt: int
    choice: str
    amount: int | None = None


class TakeTime(Request, frozen=True):
    """Draw on the time bank. `banked` is the seconds in it now, so that a double tap draws once."""

    turn: int
    banked: int


class CallClock(Request, frozen=True):
    turn: int


class SitOut(Request, frozen=True):
    pass


class ComeBack(Request, frozen=True):
    pass


class SetHelp(Request, frozen=True):
    """Turn one's own beginner's help on or off. Nobody else is told."""

    on: bool


class Hold(Request, frozen=True):
    pass


class Leave(Request, frozen=True):
    playing: bool = False
    """Leave the game, and not the room, so that a second tap does not do both."""


class Stay(Request, frozen=True):
    """Take back one's own leaving, while the hand is still on."""


class TakeRole(Request, frozen=True):
    """Ask the table to stand in for an organiser who is offline, or for a role that a claim took away."""


class BuyIn(Request, frozen=True):
    """Ask to be asked about a late entry, an add-on, or chips for a cash game. A prompt follows."""


class PickSeat(Request, frozen=True):
    """Ask to change seats in the lobby. A prompt follows."""


class ProposeDeal(Request, frozen=True):
    """Ask to propose a split of the prizes. A prompt follows."""


class PostBlinds(Request, frozen=True):
    """Post the missed blinds and play the next hand, rather than wait for the big blind."""


class Show(Request, frozen=True):
    """Turn up one's own cards from a hand that is over. It names the hand, so it never shows newer ones."""

    hand: int
    card: int | None = None
    """Only the card in this place, from 0."""


class ProposeBombPot(Request, frozen=True):
    pass


class SitOutBombPots(Request, frozen=True):
    out: bool


class Rabbit(Request, frozen=True):
    pass


class Pick(Request, frozen=True):
    """Guess which seat takes this hand. It is `you.picking.send`, with the seat added."""

    table: int
    hand: int
    seat: int


class React(Request, frozen=True):
    """The sender's table's screens are sent `reacted`."""

    reaction: Reaction


class FetchFaces(Request, frozen=True):
    """Answered by `faces`. Ask for no more until it has come."""

    faces: Annotated[list[str], Meta(max_length=FACES_A_FETCH)]


class BrowseFaces(Request, frozen=True):
    """Answered by `face_choices`. Each `batch` has others, until they come round again."""

    batch: int = 0


class ChooseFace(Request, frozen=True):
    face: str


class SetPhoto(Request, frozen=True):
    pixels: bytes
    """A square of `PHOTO_SIDE_PX`, row by row from the top left, as red, green and blue bytes."""


class RemovePhoto(Request, frozen=True):
    """Open to whoever has it, and to those in charge. It is deleted from the host."""

    face: str


class AllowReactions(Request, frozen=True):
    allowed: bool


class AskForVouching(Request, frozen=True):
    """A regular on a new device asks that someone say who they are, which opens their earlier nights."""


class Watch(Request, frozen=True):
    """Turn a screen, or a player with no seat, to another table."""

    table: int


class Open(Request, frozen=True):
    """Answered by a `sheet`."""

    page: str


class OpenInBrowser(Request, frozen=True):
    """Answered by a `browser_link` to that sheet, or with no page to the lobby's form."""

    page: str = ""


class Download(Request, frozen=True):
    """Answered by a `file`."""

    what: Literal["hands", "pokerstars"]
    night: int | None = None
    """By default, tonight."""
    after: int = 0
    part: int = 0
    written: int = 0
    """These three come from the `rest` of the part before."""


class MarkPayments(Request, frozen=True):
    """These of a night's settlement were made. Open to whoever is owed them, and to those in charge."""

    night: int
    payments: list[tuple[int, int, int]]
    """Each payer, payee and amount, as the list gave them."""
    whole_list: tuple[int, int] | None = None
    """Sent in place of `payments`, which may be too long: how many are left on the list, and their total."""


class Unsettle(Request, frozen=True):
    """Take back that a payment was made. Open to whoever may mark it."""

    night: int
    payment: int


class Replay(Request, frozen=True):
    """Show an earlier hand on the TV, once the hand in play is over. `hand` comes from the history sheet."""

    hand: int


class ReplayStep(Request, frozen=True):
    to: int


class ReplayEnd(Request, frozen=True):
    pass


class RenamePerson(Request, frozen=True):
    """Rename someone in the season. `was` is their name now, so that it counts once. `values` has `name`."""

    person: int
    was: str
    values: dict[str, str]


class UndoRename(Request, frozen=True):
    person: int
    renames: int
    """How many they have had, so that a second tap undoes no more."""


class MergePeople(Request, frozen=True):
    person: int
    into: int


class SeparatePerson(Request, frozen=True):
    """Undo a merge."""

    person: int


class CountNight(Request, frozen=True):
    night: int
    counts: bool


class NewSeason(Request, frozen=True):
    season: int
    first_night: int | None = None
    """By default, the first that has no result yet."""


class UndoSeason(Request, frozen=True):
    """Take back the start of this season, the latest."""

    season: int


class DrawSeats(Request, frozen=True):
    draw: int = 0
    """As the control gave it, so that a second tap does not draw again."""


class AddTime(Request, frozen=True):
    ends: int = 0
    """The level's end as the control gave it, so that a second tap adds nothing."""


class StepLevel(Request, frozen=True):
    to: int


class FinishBy(Request, frozen=True):
    """`values` has `time`, as typed. A prompt follows."""

    values: dict[str, str]


class CallLastHand(Request, frozen=True, tag="last_hand"):
    pass


class VoidHand(Request, frozen=True):
    table: int


class Correct(Request, frozen=True):
    """`values` has `from` and `to` (names), `chips` and `reason`."""

    values: dict[str, str]


class UndoBuyIn(Request, frozen=True):
    buy_in: int


class MarkPaid(Request, frozen=True):
    buy_in: int
    paid: bool


class MarkSettled(Request, frozen=True):
    """Someone who is out of the game has squared up with another person."""

    player: int
    other: int
    owed: int
    """What they were to collect, as the ledger gave it. Below zero, to pay."""


class Deputise(Request, frozen=True):
    player: int
    deputy: bool


class Start(Request, frozen=True):
    pass


class Pause(Request, frozen=True):
    pass


class Resume(Request, frozen=True):
    """Open to those in charge, and to a player who asked for the hold."""


class EndBreak(Request, frozen=True):
    pass


class End(Request, frozen=True):
    pass


class PlayAgain(Request, frozen=True):
    pass


class FreshStart(Request, frozen=True):
    pass


class Configure(Request, frozen=True):
    """Change the game in the lobby. Keys are those of `view.form`, and values are as typed."""

    settings: dict[str, str]


class AddBot(Request, frozen=True):
    level: Literal["easy", "medium", "hard"] = "medium"
    bots: int = 0
    """How many there are now, so that a second tap adds none."""


class Remove(Request, frozen=True):
    player: int


class PassRole(Request, frozen=True):
    """Make another person the organiser: this one, or else the next round the table."""

    player: int | None = None


class Lock(Request, frozen=True):
    locked: bool


class NextAddress(Request, frozen=True):
    """Move to another of the computer's network addresses."""

    to: str = ""


REQUESTS = tuple(Request.__subclasses__())

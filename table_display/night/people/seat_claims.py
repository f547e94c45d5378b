"""Taking a seat over on another device. It takes a yes, and the device that had the seat can take it back.

A claim is one ballot, whose kind says how far it has got: `Handover`, then `ClaimAtTable` and perhaps
`ClaimAfterHand`, or else `ClaimOnList`. `Vouching.verdict` counts the answers, and `passed` acts.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from table_display.facts import Fact, fact
from table_display.night.games import pauses
from table_display.night.people import lobby, organiser
from table_display.night.play import turns
from table_display.night.state import names
from table_display.night.state.night import Night, Refused, Urgency, require
from table_display.night.state.player import Player
from table_display.night.votes import ballots
from table_display.night.votes.witnesses import Vouching, is_in_the_room, witnesses, yeses_needed

# Without a gap, a player could claim their own seat again and again, and never have to act.
DELAY_GAP_MS = 10 * 60_000


class SeatClaim(Vouching, frozen=True):
    device: str
    """The device that wants the seat."""
    claimant: int | None
    """The player from whose own phone or computer the claim comes."""
    holds_turn: bool

    urgency = Urgency.PRESSING
    asks = "ask_to_hand_seat_over"
    if_failed = "seat_claim_refused"

    @property
    def holds_turn_of(self) -> int | None:
        return self.about if self.holds_turn else None

    def passed(self, night: Night) -> Night:
        """One other person may be the claimant, after a look at the cards, so that yes waits for the hand."""
        is_handed_over = self.about in self.ayes
        if len(self.ayes) == 1 and not (is_handed_over or self.host_says) and _has_cards(night, self.about):
            return _moved_on(night, replace(self, holds_turn=False), ClaimAfterHand, [], 1)
        night = move_seat(night, self, is_handed_over)
        return night if is_handed_over else organiser.take_powers_from(night, self.about)


class Handover(SeatClaim, frozen=True, tag="handover"):
    """The seat's own device is asked alone."""

    open_ms = 10_000

    def failed(self, night: Night) -> Night:
        """A phone may be awake and out of reach, so its silence leaves the claim to the table."""
        return super().failed(night) if self.noes else ask_table(night, self)


class ClaimAtTable(SeatClaim, frozen=True, tag="claim"):
    """The witnesses are asked too."""

    def question(self, night: Night, voter: int) -> Fact:
        return super().question(night, voter) if voter == self.about else self.question_on_tv(night)

    def question_on_tv(self, night: Night) -> Fact:
        owner = night.players[self.about]
        return fact("ask_is_it_them_back" if owner.gone else "ask_is_it_them", name=owner.name)


class ClaimAfterHand(SeatClaim, frozen=True, tag="claim_after_hand"):
    """The claim has its one yes, and passes when the seat's hand is over."""

    open_ms = 60_000

    def question_on_tv(self, night: Night) -> Fact:
        return fact("ask_room_about_claim_after_hand", name=night.name_of(self.about))

    def review(self, night: Night) -> Night:
        is_due = not (self.noes or _has_cards(night, self.about))
        return self.passed(ballots.withdraw(night, self.id)) if is_due else night

    def may_close(self, night: Night) -> bool:
        return False


class ClaimOnList(SeatClaim, frozen=True, tag="claim_on_list"):
    """The host's address has changed, and the claim waits for its table's roll call."""

    open_ms = 300_000
    holds_resuming = True

    def question_on_tv(self, night: Night) -> Fact:
        owner = night.players[self.about]
        if not (back := back_at(night, owner.table)):
            return fact("ask_room_about_claim", name=owner.name)
        names, most = names_on_list(night, back), len(expected_at(night, owner.table))
        return fact("ask_room_about_list", name=owner.name, names=names, back=len(back), expected=most)


def claim(night: Night, typed_name: str, device: str, claimant: int | None = None) -> Night:
    """`claimant` is the player who seems to be asking, from a second tab."""
    owner = lobby.named(night, names.tidy(typed_name))
    if owner is None or owner.bot:
        raise Refused("nobody_to_claim", "claim_refused")
    if owner.gone:
        lobby.require_room(night)
    is_claimed = any(each.about == owner.id for each in ballots.of(night, SeatClaim))
    require(not is_claimed, "seat_already_claimed", "claim_refused")
    holds_turn = night.is_playing(owner.id) and owner.may_delay_at_ms <= night.now_ms
    if holds_turn:
        night = night.with_player(owner.id, may_delay_at_ms=night.now_ms + DELAY_GAP_MS)
    night = ballots.put(night, Handover(owner.id, 1, device, claimant, holds_turn), [owner.id])
    return night if owner.is_here else ask_table(night, ballots.of(night, Handover)[-1])


def claim_by(night: Night, device: str) -> SeatClaim | None:
    return next((each for each in ballots.of(night, SeatClaim) if each.device == device), None)


def ask_table(night: Night, claim: SeatClaim) -> Night:
    """The seat's own device is still asked, in case it wakes."""
    owner = night.players[claim.about]
    if is_roll_call(night, owner.table):
        return _moved_on(pauses.stop(night, "address"), claim, ClaimOnList, [], 1)
    others = witnesses(night, owner.id, but=claim.claimant)
    return _moved_on(night, claim, ClaimAtTable, others, yeses_needed(night, others))


def _moved_on(night: Night, claim: SeatClaim, kind: type[SeatClaim], others: list[int], needed: int) -> Night:
    """The claim keeps its id, so that an answer on its way from the seat's own device still counts."""
    voters = (*others, claim.about) if night.players[claim.about].is_person else tuple(others)
    moved = kind(claim.about, needed, claim.device, claim.claimant, claim.holds_turn, id=claim.id)
    return ballots.put(ballots.withdraw(night, claim.id), moved, voters)


def expected_at(night: Night, table: int) -> list[int]:
    """The people whom a roll call counts. Sleeping phones never leave one person to vouch alone."""
    people = [
        player.id
        for player in night.players.values()
        if player.is_person
        and player.table == table
        and (night.game.phase != "playing" or night.is_seated(player.id))
    ]
    in_the_room = [each for each in people if is_in_the_room(night, each)]
    return in_the_room if len(in_the_room) > 1 else people


def waiting_at(night: Night, table: int) -> list[ClaimOnList]:
    return [each for each in ballots.of(night, ClaimOnList) if night.players[each.about].table == table]


def back_at(night: Night, table: int) -> list[int]:
    claimed = {each.about for each in waiting_at(night, table)}
    return [each for each in expected_at(night, table) if each in claimed or night.players[each].is_here]


def names_on_list(night: Night, people: Iterable[int]) -> tuple[Fact, ...]:
    return tuple(
        fact("listed_organiser" if each == night.organiser else "listed_player", name=night.name_of(each))
        for each in people
    )


def is_roll_call(night: Night, table: int) -> bool:
    """The address has changed, and too few have kept their token to vouch for the rest."""
    expected = expected_at(night, table) if night.awaited else []
    back = sum(each not in night.awaited for each in expected)
    return back < len(expected) and back < (2 if len(expected) > 2 else 1)


def restart_clocks(night: Night, from_ms: int) -> Night:
    """Each claim's time for an answer begins again at `from_ms`."""
    return ballots.restart_clocks(night, ballots.of(night, ClaimAtTable), from_ms)


def _has_cards(night: Night, player: int) -> bool:
    table = night.table_of(player)
    return table.dealt_in(table.seat_of(player)) is not None


def move_seat(night: Night, claim: SeatClaim, is_handed_over: bool = False) -> Night:
    owner = night.players[claim.about]
    if owner.gone and not lobby.has_room(night):
        return night
    night = night.with_player(
        owner.id,
        device=claim.device,
        earlier_devices=lobby.devices_so_far(owner),
        inherited_devices=owner.card_devices[: lobby.MOST_DEVICES] if is_handed_over else (),
    )
    night = mark_online(night, owner.id)
    if owner.gone:
        return lobby.welcome_back(night, owner.id)
    night = turns.after_claim(night, owner.id, claim.holds_turn)
    return night.recording("on_new_device", name=owner.name)


def displaced(night: Night, device: str) -> Player | None:
    """The player whose seat this device had, and can take back."""
    people = (player for player in night.players.values() if player.is_person)
    return next((player for player in people if device in player.earlier_devices), None)


def take_back(night: Night, device: str) -> Night:
    """The devices that came after it lose all right to the seat, or a thief could take it again."""
    if (owner := displaced(night, device)) is None:
        raise Refused("no_seat_to_take_back", "unknown_token")
    index = owner.earlier_devices.index(device)
    later = dict.fromkeys((*owner.earlier_devices[index + 1 :], *owner.card_devices))
    night = night.with_player(
        owner.id,
        device=device,
        earlier_devices=owner.earlier_devices[:index],
        inherited_devices=tuple(each for each in later if each != device)[: lobby.MOST_DEVICES],
    )
    night = mark_online(night, owner.id).recording("took_seat_back", name=owner.name)
    return organiser.appoint(night, owner.id) if night.deposed == owner.id else night


def mark_online(night: Night, player: int) -> Night:
    night = night.with_player(player, offline_since_ms=None)
    if player == night.organiser:
        night = organiser.relieve_stand_in(night)
    if player not in night.awaited:
        return night
    return replace(night, awaited=tuple(each for each in night.awaited if each != player))

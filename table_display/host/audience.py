"""Whose views a change may have altered. The simulator checks that nobody is left with an old one."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from table_display.host.views.room import votes
from table_display.night.decide import Change
from table_display.night.people import organiser
from table_display.night.play.turns import deserted_turn
from table_display.night.state.game import BuyIn, CashOut, Game, Order
from table_display.night.state.night import Ballot, Night
from table_display.night.votes.ballots import for_host


class Audience(NamedTuple):
    tables: set[int]
    """Everyone who looks at these."""
    players: set[int]
    """These players' own devices."""
    is_whole_room: bool = False
    has_screens: bool = False
    has_host_tv: bool = False


def audience(before: Night, change: Change) -> Audience:
    after = change.night
    if change.reach == "room":
        return Audience(set(change.events), set(), is_whole_room=True)
    offered_clock = after.in_charge() if _desertion_changed(before, change) else ()
    if change.reach == "hands":
        return Audience(set(change.events), set(offered_clock))
    if _room_facts(before.at(after.now_ms)) != _room_facts(after) or _changes_a_face_on_show(before, change):
        return Audience(set(change.events), set(), is_whole_room=True)
    shown_at_table = {*change.players, *_with_new_books(before.game, after.game)}
    answered: set[int] = set()
    for was, ballot in _changed_ballots(before, after):
        if was and ballot and replace(was, ayes=ballot.ayes, noes=ballot.noes) == ballot:
            answered.update(set(was.ayes).symmetric_difference(ballot.ayes))
            answered.update(set(was.noes).symmetric_difference(ballot.noes))
        else:
            for each in filter(None, (was, ballot)):
                shown_at_table.update(each.voters, () if each.about is None else [each.about])
    has_new_roster = any(_on_roster(before, each) != _on_roster(after, each) for each in change.players)
    tells_those_in_charge = has_new_roster or after.game.phase == "lobby"
    in_charge = after.in_charge() if tells_those_in_charge else offered_clock
    players = {*shown_at_table, *answered, *in_charge}
    players.intersection_update(after.players)
    tables = set(change.events)
    if after.game.phase != "finished":
        tables.update(after.players[each].table for each in players & shown_at_table if after.is_seated(each))
    has_screens = _asked_on_tv(before) != _asked_on_tv(after)
    return Audience(tables, players, has_screens=has_screens, has_host_tv=tells_those_in_charge)


def _desertion_changed(before: Night, change: Change) -> bool:
    """Those in charge, wherever they sit, are offered the clock for a table that nobody is at."""
    after = change.night
    if after.settings.action_seconds:
        return False
    touched = tables_touched(before, change, change.players)
    return any(deserted_turn(before, each) != deserted_turn(after, each) for each in touched)


def tables_touched(before: Night, change: Change, people: Collection[int]) -> set[int]:
    """The tables that changed, and those that these people were or are at."""
    seen = (night.players.get(each) for night in (before, change.night) for each in people)
    return {*change.events, *(player.table for player in seen if player)}


def _changed_ballots(before: Night, after: Night) -> Iterator[tuple[Ballot | None, Ballot | None]]:
    if after.ballots is not before.ballots:
        earlier = {ballot.id: ballot for ballot in before.ballots}
        for ballot in after.ballots:
            if (was := earlier.pop(ballot.id, None)) is not ballot:
                yield was, ballot
        yield from ((was, None) for was in earlier.values())


def _with_new_books(before: Game, after: Game) -> Iterator[int]:
    """Those whose purchases or cashing out have changed."""
    for was, now in zip(_books(before), _books(after), strict=True):
        if was is not now:
            added = now[len(was) :] if now[: len(was)] == was else set(was).symmetric_difference(now)
            yield from (each.player for each in added)


def _books(game: Game) -> tuple[tuple[Order | BuyIn | CashOut, ...], ...]:
    return game.orders, game.buy_ins, game.cash_outs


def _on_roster(night: Night, number: int) -> object:
    """The organiser's list of people does not say who is offline."""
    player = night.players.get(number)
    return player and replace(player, offline_since_ms=None)


def _asked_on_tv(night: Night) -> tuple[str, int | None]:
    ballot = for_host(night)
    return votes.asking(night), ballot.id if ballot else None


def _yet_to_scan(night: Night) -> list[tuple[int, bool]]:
    return [(each, night.players[each].is_here) for each in night.awaited if each in night.players]


def _changes_a_face_on_show(before: Night, change: Change) -> bool:
    """Everyone is shown the faces of those who have a place, or are in a replay."""
    after = change.night
    both = (each for each in change.players if each in before.players and each in after.players)
    with_new_faces = {each for each in both if before.players[each].face != after.players[each].face}
    placed = (each.player in with_new_faces for each in after.game.finishes)
    return bool(with_new_faces) and (after.is_replaying or any(placed))


def _room_facts(night: Night) -> tuple[object, ...]:
    """All that every device's view may depend on."""
    game = night.game
    return (
        night.id,
        night.games[:-1],
        # During play, a line in the books shows only in its own player's view.
        replace(game, orders=(), buy_ins=(), cash_outs=()) if game.phase == "playing" else game,
        game.phase == "lobby" and night.seats_taken,
        night.in_charge(),
        organiser.is_abandoned(night),
        night.locked,
        night.taken_up,
        night.stoppages,
        # Anyone may resume a night that is unattended.
        bool(night.stoppages) and (night.is_unattended, _yet_to_scan(night)),
        night.notices,
        night.replay,
        night.transfers,
        len(night.tables),
        [ballot for ballot in night.ballots if ballot.holds_play],
        # These take a control away from everyone while they are open.
        {type(ballot) for ballot in night.ballots if ballot.hides_controls},
    )

"""The one way that a night moves on: a command, at a time, gives a change."""

from collections.abc import Callable, Mapping
from itertools import compress
from operator import is_not
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from table_display.night import between_hands
from table_display.night.games import replays
from table_display.night.people import roll_call
from table_display.night.people.presence import pause_while_empty
from table_display.night.state.night import Night
from table_display.night.votes import settling
from table_display.poker.events import Events

Command = Callable[[Night], Night]
"""One of this package's functions with its arguments bound. It may raise `Refused`."""

Reach = Literal["hands", "unknown", "room"]
"""How far a change shows: only at tables that are mid-hand, as far as a closer look finds, or everywhere."""


class Change(Struct, frozen=True):
    night: Night
    events: dict[int, Events]
    """The events at each table that changed."""
    replay_steps_on: bool = False
    players: tuple[int, ...] = ()
    """Those who changed, came or went."""
    reach: Reach = "unknown"


def decide(night: Night, command: Command, now_ms: int, *, public: bool = True) -> Change:
    """A change that is not public has no consequences, and leaves `seq` alone: a gap would give it away."""
    after = command(night.at(now_ms))
    if public and after.ballots is not night.ballots:
        after = _settled(after)
    tables = changed_rows(night.tables, after.tables)
    players = changed_rows(night.players, after.players)
    reach: Reach = "hands" if _is_within_hands(night, after, tables, players) else "unknown"
    if reach != "hands":
        after = pause_while_empty(replays.begin_if_clear(_attended(after)) if public else after)
        tables = changed_rows(night.tables, after.tables)
        if after.is_running and not night.is_running:
            after = settling.after_pause(after)
        players = changed_rows(night.players, after.players)
    events = {
        each: after.tables[each].news_since(night.tables.get(each)) for each in tables if each in after.tables
    }
    return Change(
        replace(after, seq=night.seq + 1) if public else after,
        events,
        replays.has_stepped_on(night, after),
        players,
        "room" if _deal_concerns_room(night, after, events) else reach,
    )


def changed_rows(before: Mapping[int, object], after: Mapping[int, object]) -> tuple[int, ...]:
    """Values are frozen, so one that is still the same object is unchanged."""
    if after is before:
        return ()
    if list(after) == list(before):
        # This is the usual case, and takes no step of Python for each row.
        return tuple(compress(after, map(is_not, after.values(), before.values())))
    return tuple(each for each in {**before, **after} if after.get(each) is not before.get(each))


def _settled(night: Night) -> Night:
    """One ballot's result may decide another, or change who is on a roll call's list."""
    while (after := settling.settle_one(roll_call.attend(night))) is not night:
        night = after
    return night


def _attended(night: Night) -> Night:
    """A player's going out can decide a vote, and that leaves more to do between hands."""
    night = between_hands.attend(night)
    settled = _settled(night)
    return night if settled is night else _attended(settled)


def _is_within_hands(before: Night, after: Night, tables: tuple[int, ...], players: tuple[int, ...]) -> bool:
    moved_on = {"serial": after.serial, "now_ms": after.now_ms, "play_ms": after.play_ms}
    return (
        all(each in after.tables and after.tables[each].has_cards_out for each in tables)
        and replace(before, tables=after.tables, players=after.players, **moved_on) == after
        and all(_only_sat_down(before, after, each, tables) for each in players)
    )


def _only_sat_down(before: Night, after: Night, player: int, tables: tuple[int, ...]) -> bool:
    """A player's first move ends their walk to the table, and nobody else is shown that."""
    was = before.players.get(player)
    return (
        was is not None
        and was.table in tables
        and replace(was, walking_until_ms=0) == after.players.get(player)
    )


def _deal_concerns_room(before: Night, after: Night, events: dict[int, Events]) -> bool:
    """One table's deal may count down a level that goes by hands, or be the game's last."""
    if after.game.ending and after.has_dealt_its_last != before.has_dealt_its_last:
        return True
    return (
        bool(after.settings.level_hands)
        and any(event.kind == "deal" for news in events.values() for event in news)
        and after.hands_played != before.hands_played
    )

"""The overview of the tables, and the people at one of them."""

from protocol import requests as ask
from protocol.sheet import Row, Section
from protocol.view import Control
from table_display.host.tokens import is_unencrypted
from table_display.host.views.control import control
from table_display.host.views.wording import numbers
from table_display.night.play import turns
from table_display.night.state.night import Night
from table_display.night.state.player import Player
from table_display.night.state.table import Table

_WATCHERS = "watchers"


def tables_sheet(night: Night, viewer: int, which: str) -> tuple[str, list[Section]]:
    watchers = [
        player for player in night.players.values() if player.is_person and not night.is_seated(player.id)
    ]
    if which == _WATCHERS:
        rows = [Row([_described(night, player)], _powers(night, viewer, player)) for player in watchers]
        return "Watching", [Section("Not at a table", rows=rows)]
    if table := next((table for table in night.tables.values() if str(table.id) == which), None):
        return f"Table {table.id}", [_people_at(night, viewer, table)]
    rows = [_overview(night, viewer, table) for table in night.tables.values()]
    others = [control(f"{len(watchers)} watching", ask.Open(f"tables/{_WATCHERS}"))] if watchers else []
    return "Tables", [Section("The room", columns=["Table", "Players", "Hand"], rows=rows, controls=others)]


def _overview(night: Night, viewer: int, table: Table) -> Row:
    offline = sum(night.sitting_at(table, seat).offline_since_ms is not None for seat in table.seats)
    states = [f"Table {table.id}", *["waiting"] * table.is_held, *[f"{offline} offline"] * bool(offline)]
    controls = [control("Seats", ask.Open(f"tables/{table.id}"))]
    if not night.is_seated(viewer) and night.players[viewer].table != table.id:
        controls.append(control("Watch", ask.Watch(table.id)))
    return Row([" · ".join(states), str(len(table.seats)), str(table.hands_dealt)], controls)


def _people_at(night: Night, viewer: int, table: Table) -> Section:
    rows = []
    for seat in sorted(table.seats):
        player, stack = night.sitting_at(table, seat), numbers.chips(night.settings, table.stack(seat))
        rows.append(Row([_described(night, player), str(seat), stack], _powers(night, viewer, player)))
    may_correct = viewer in night.in_charge() and night.game.phase == "playing"
    controls = [control("Corrections", ask.Open(f"tools/{table.id}"))] if may_correct else []
    if table.turn and turns.may_call_clock(night, viewer, table):
        controls.append(control("Call the clock", ask.CallClock(table.turn.id)))
    if night.games[0].phase != "lobby":
        controls.append(control("Earlier hands", ask.Open(f"history/table/{table.id}/0")))
    return Section(
        "Seats",
        columns=["Player", "Seat", numbers.chips_heading(night.settings)],
        rows=rows,
        controls=controls,
    )


def _described(night: Night, player: Player) -> str:
    states = {
        "organiser": player.id == night.organiser,
        "deputy": player.id in night.deputies,
        "offline": player.offline_since_ms is not None,
        "sitting out": player.away,
        "unencrypted": is_unencrypted(player),
    }
    return " · ".join([player.name, *(state for state, holds in states.items() if holds)])


def _powers(night: Night, viewer: int, player: Player) -> list[Control]:
    if viewer not in night.in_charge() or player.id in (viewer, night.organiser):
        return []
    powers = [control("Remove", ask.Remove(player.id), confirm=f"Remove {player.name}?")]
    if viewer == night.organiser and not player.bot:
        is_deputy = player.id in night.deputies
        label = "Stand down" if is_deputy else "Make deputy"
        powers.append(control(label, ask.Deputise(player.id, not is_deputy)))
    return powers

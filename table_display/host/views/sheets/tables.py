"""A party on a phone: who is here, the tables, the prizes and leaders, and the people at one table."""

import unicodedata

from protocol import requests as ask
from protocol.board import Figure
from protocol.sheet import Row, Section
from protocol.view import Control
from table_display.host.tokens import is_unencrypted
from table_display.host.views.control import control
from table_display.host.views.room.board import board
from table_display.host.views.sheets.paging import Contents, Listing
from table_display.host.views.wording import numbers
from table_display.night.play import turns
from table_display.night.state.night import Night
from table_display.night.state.player import Player
from table_display.night.state.table import Table

_WATCHERS = "watchers"


def title(night: Night) -> str:
    if night.game.phase != "playing":
        return "Everyone here"
    return "Tables" if len(night.tables) > 1 else "Standings"


def tables_sheet(night: Night, viewer: int, which: str) -> Contents:
    def row(player: Player) -> Row:
        return Row([_described(night, player)], _powers(night, viewer, player), face=player.face)

    game = night.game
    people = sorted((each for each in night.players.values() if not each.gone), key=_alphabetical)
    watchers = [player for player in people if player.is_person and not night.is_seated(player.id)]
    if which == _WATCHERS:
        watchers.sort(key=lambda player: game.places.get(player.id, game.entrants + 1))
        return "Watching", [Listing("people", Section("Not at a table"), watchers, row)]
    if table := next((table for table in night.tables.values() if str(table.id) == which), None):
        return f"Table {table.id}", [_people_at(night, viewer, table)]
    if game.phase != "playing":
        # Before the draw and after the game, a table's number tells nobody anything.
        heading = numbers.counted(len(people), "player")
        return title(night), [Listing("people", Section(heading), people, row)]
    rows = [_overview(night, viewer, table) for table in night.tables.values()]
    others = [control(f"{len(watchers)} watching", ask.Open(f"tables/{_WATCHERS}"))] if watchers else []
    shown = board(night)
    figures = " · ".join(f"{each.label}: {each.value}" for each in shown.figures)
    return title(night), [
        Section("The room", figures, ["Table", "Players", "Hand"], rows, controls=others),
        *_ranking("Prizes", shown.prizes),
        *_ranking("Chip leaders", shown.leaders),
    ]


def _alphabetical(player: Player) -> str:
    return unicodedata.normalize("NFKD", player.name).casefold()


def _ranking(heading: str, figures: list[Figure]) -> list[Section]:
    rows = [Row([each.label, each.value], face=each.face) for each in figures]
    return [Section(heading, rows=rows)] if rows else []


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
        cells = [_described(night, player), str(seat), stack]
        rows.append(Row(cells, _powers(night, viewer, player), face=player.face))
    may_correct = viewer in night.in_charge() and night.game.phase == "playing"
    controls = [control("Corrections", ask.Open(f"tools/{table.id}"))] if may_correct else []
    if table.turn and turns.may_call_clock(night, viewer, table):
        controls.append(control("Call the clock", ask.CallClock(table.turn.id)))
    if night.games[0].is_played:
        controls.append(control("Earlier hands", ask.Open(f"history/table/{table.id}/0")))
    return Section(
        "Seats",
        columns=["Player", "Seat", numbers.chips_heading(night.settings)],
        rows=rows,
        controls=controls,
    )


def _described(night: Night, player: Player) -> str:
    place = None if night.settings.is_cash else night.game.places.get(player.id)
    states = {
        numbers.ordinal(place or 0): place is not None,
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
        question = f"Make {player.name} the organiser instead of you?"
        powers.append(control("Make organiser", ask.PassRole(player.id), confirm=question))
    return powers

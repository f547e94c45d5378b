"""What a player without cards is sent of the picks: their own, and nobody else's."""

import msgspec

from protocol import requests as ask
from protocol import view
from table_display.night.state.night import Night
from table_display.night.state.player import Player
from table_display.night.state.table import Table
from table_display.night.stats import picks


def for_anyone(night: Night, table: Table) -> view.Picking | None:
    if not table.in_play or night.is_replaying:
        return None
    send = msgspec.to_builtins(ask.Pick(table.id, table.hands_dealt, 0))
    del send["seat"]
    return view.Picking(picks.open_seats(table.in_play.hand), send)


def for_player(shared: view.Picking | None, table: Table, player: Player) -> view.Picking | None:
    if not (shared and table.in_play):
        return None
    chosen = table.in_play.picks.get(player.id)
    return view.Picking(shared.seats, shared.send, chosen, player.picks_right, player.picks_made)

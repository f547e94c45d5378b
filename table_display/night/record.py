"""A finished hand, as it is kept."""

from msgspec import Struct

from table_display.night.state import Night
from table_display.night.table import Positions, Table
from table_display.poker.cards import Cards
from table_display.poker.events import Events
from table_display.poker.hand import Hand
from table_display.poker.play import Entry


class DealtIn(Struct, frozen=True):
    player: int
    name: str
    device: str


class HandRecord(Struct, frozen=True):
    game: int
    table: int
    number: int
    level: int
    players: dict[int, DealtIn]
    """By seat."""
    positions: Positions
    entries: tuple[Entry, ...]
    hand: Hand
    history: Events
    volunteered: dict[int, Cards]


def record_of(night: Night, table: Table) -> HandRecord | None:
    """None unless the table is showing a result."""
    if table.stage != "result" or not table.hand or not table.positions:
        return None
    people = {player.seat: night.sitting_at(table, player.seat) for player in table.hand.players}
    return HandRecord(
        game=night.game.number,
        table=table.id,
        number=table.hands_dealt,
        level=night.game.level,
        players={seat: DealtIn(player.id, player.name, player.device) for seat, player in people.items()},
        positions=table.positions,
        entries=table.entries,
        hand=table.hand,
        history=table.history,
        volunteered=table.volunteered,
    )

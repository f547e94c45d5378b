"""Giving players seats: opening and closing tables, the draw, newcomers and watchers."""

from msgspec.structs import replace

from table_display.night.state.night import Night, require
from table_display.night.state.table import Seat, Table
from table_display.poker.events import Event

WALK_MS = 60_000


def empty_seats(night: Night, table: Table) -> list[int]:
    return [seat for seat in range(1, night.settings.table_size + 1) if seat not in table.seats]


def emptiest(night: Night, but: int | None = None) -> Table | None:
    """The table with the fewest players, or None if all are full. A tie goes to one between hands."""
    tables = [t for t in night.tables.values() if t.id != but and len(t.seats) < night.settings.table_size]
    return min(tables, key=lambda table: (len(table.seats), not table.is_free), default=None)


def open_table(night: Night) -> tuple[Night, Table]:
    """A number is never used twice in a game, so that it names the same table in the hand records."""
    is_playing = night.game.phase == "playing"
    number = (night.game.tables_opened if is_playing else max(night.tables)) + 1
    table = Table(number, stage="between" if is_playing else "idle")
    return (night.with_game(tables_opened=number) if is_playing else night).with_table(table), table


def close_table(night: Night, table: int) -> Night:
    """The table must be empty. Whoever watched it now watches the first table."""
    tables = {number: each for number, each in night.tables.items() if number != table}
    watchers = {p.id: replace(p, table=min(tables)) for p in night.players.values() if p.table == table}
    after = replace(night, tables=tables, players=night.players | watchers)
    # Levels count hands at the quickest table, which may have been this one.
    lost = night.hands_played - after.hands_played
    return after.with_game(level_ends_hand=night.game.level_ends_hand - lost)


def sit(night: Night, table_id: int, number: int, seat: Seat) -> Night:
    table = night.tables[table_id]
    ring = tuple(sorted({*table.ring, number})) if night.game.phase == "playing" else ()
    history = table.history if table.hand else table.history[-night.settings.table_size :]
    table = replace(table, seats=table.seats | {number: seat}, ring=ring, history=history)
    table = replace(table, hands_at_arrival=table.hands_dealt)
    return night.with_table(table.telling(Event("join", number))).with_player(seat.player, table=table_id)


def seat_newcomer(night: Night, player: int, chips: int) -> Night:
    """Nobody gets free hands by joining a cash game, and coming back to one does not refill the time bank."""
    is_back = night.settings.is_cash and any(each.player == player for each in night.game.cash_outs)
    owes_big = night.settings.is_cash and night.hands_played > 0
    if (table := emptiest(night)) is None:
        night, table = open_table(night)
    night, lots = night.drawing_lots()
    seat = Seat(player, chips, is_new=True, owes_big=owes_big)
    night = sit(night, table.id, lots.choice(empty_seats(night, table)), seat)
    banked = night.players[player].banked_seconds if is_back else night.settings.time_bank_seconds
    night = night.with_player(
        player, leaving=False, removal=None, away=False, timeouts_running=0, banked_seconds=banked
    )
    return walking(night, player) if len(night.tables) > 1 else night


def draw_all(night: Night, tables: list[int]) -> Night:
    """Deal everyone who is seated, at random and evenly, to these tables. The others close."""
    night, lots = night.drawing_lots()
    seats = [
        Seat(seat.player, seat.stack) for table in night.tables.values() for seat in table.seats.values()
    ]
    lots.shuffle(seats)
    for table in night.tables.values():
        night = night.with_table(replace(table, seats={}, ring=(), positions=None, history=()))
    for index, seat in enumerate(seats):
        lap, turn = divmod(index, len(tables))
        night = sit(night, tables[turn], lap + 1, seat)
    for spare in sorted(night.tables.keys() - tables):
        night = close_table(night, spare)
    return night


def tables_needed(night: Night) -> int:
    waiting = sum(not night.is_seated(order.player) for order in night.game.orders)
    players = night.seats_taken + waiting
    return max(1, -(-players // night.settings.table_size))


def walking(night: Night, player: int) -> Night:
    """Their clock waits while they walk to their seat."""
    return night.with_player(player, walking_until_ms=night.play_ms + WALK_MS)


def watch(night: Night, by: int, table: int) -> Night:
    require(table in night.tables, "no_table_to_watch", "stale", table=table)
    require(not night.is_seated(by), "cannot_watch_while_seated")
    return night.with_player(by, table=table)

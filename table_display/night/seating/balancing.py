"""Moving players between tables: keeping tables level, breaking them up, and the final table."""

from msgspec.structs import replace

from table_display.night.seating import seating
from table_display.night.seating.positions import clockwise_from, is_in_the_way
from table_display.night.state.night import Night
from table_display.night.state.table import Seat, Table


def awaits_final_table(night: Night) -> bool:
    return len(night.tables) > 1 and not night.settings.is_cash and seating.tables_needed(night) == 1


def is_final_table(night: Night) -> bool:
    game = night.game
    is_tournament = game.phase == "playing" and not (game.settings.is_cash or game.is_lesson)
    return is_tournament and game.tables_opened > 1 and len(night.tables) == 1


def balance(night: Night) -> Night:
    """Only a table that is between hands, with nobody out or rebuying, gives up players."""
    if len(night.tables) == 1:
        return night
    settled = [table.id for table in night.tables.values() if table.is_free and not table.busted]
    if awaits_final_table(night):
        return _final_table(night) if len(settled) == len(night.tables) else night
    while settled and seating.tables_needed(night) < len(night.tables) and not awaits_final_table(night):
        night = _break_up(night, settled.pop())
    while settled:
        fullest = max((night.tables[table] for table in settled), key=lambda table: len(table.seats))
        target = seating.emptiest(night)
        if target is None or len(fullest.seats) - len(target.seats) <= 1:
            break
        due = from_big_blind(fullest, list(fullest.seats))[0]
        to = from_big_blind(target, seating.empty_seats(night, target))[0]
        night = _move(night, fullest, due, target, to)
    return balance(night) if awaits_final_table(night) else night


def from_big_blind(table: Table, seats: list[int]) -> list[int]:
    """These seats, in the order that the big blind will reach them. The coming small blind is last."""
    return clockwise_from(table.positions.big_blind if table.positions else 0, seats)


def _break_up(night: Night, table_id: int) -> Night:
    night, lots = night.drawing_lots()
    seats = list(night.tables[table_id].seats)
    for seat in lots.sample(seats, len(seats)):
        target = seating.emptiest(night, but=table_id)
        assert target
        night = _move(night, night.tables[table_id], seat, target, lots.choice(_best_seats(night, target)))
    return seating.close_table(night, table_id).announcing("table_broke_up", table=table_id)


def _best_seats(night: Night, table: Table) -> list[int]:
    """Empty seats where a newcomer would not have to miss a hand, if there are any."""
    empty, last = seating.empty_seats(night, table), table.positions
    if last is None:
        return empty
    return [seat for seat in empty if not is_in_the_way(seat, last)] or empty


def _move(night: Night, table: Table, number: int, target: Table, to: int) -> Night:
    night = night.with_table(table.vacated(number))
    return _arrive(night, table.seats[number], table.id, target.id, to)


def swap(night: Night, one: Table, one_seat: int, other: Table, other_seat: int) -> Night:
    night = night.with_table(other.vacated(other_seat))
    night = _move(night, one, one_seat, other, other_seat)
    return _arrive(night, other.seats[other_seat], other.id, one.id, one_seat)


def _arrive(night: Night, seat: Seat, source: int, target: int, to: int) -> Night:
    night = seating.walking(seating.sit(night, target, to, replace(seat, is_new=True)), seat.player)
    name = night.players[seat.player].name
    for table in (source, target):
        night = night.announcing_at(table, "moved_table", name=name, table=target, seat=to)
    return night


def _final_table(night: Night) -> Night:
    final = min(night.tables)
    night = seating.draw_all(night, [final])
    night = night.with_table(night.tables[final].held())
    for player in night.seated():
        night = seating.walking(night, player.id)
    return night.announcing("final_table")

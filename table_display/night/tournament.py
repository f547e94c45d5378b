"""Places and prizes: who goes out, in what order, and when the game is over."""

from collections.abc import Mapping

from msgspec.structs import replace

from table_display.night.money import apportion
from table_display.night.state import Finish, Night
from table_display.night.table import Table
from table_display.poker.events import Event


def knock_out(night: Night, table: Table, began_with: Mapping[int, int]) -> Night:
    """Unseat those with no chips, by what they began the hand with, and then those who are leaving."""
    busted = {seat: began_with[seat] for seat in table.seats if table.seats[seat].stack == 0}
    night = _unseat(night, table, busted)
    table = night.tables[table.id]
    leavers = {seat: table.seats[seat].stack for seat in table.seats if night.sitting_at(table, seat).leaving}
    # If everyone left at once, nobody would be there to win: the game ends on their chips instead.
    if len(leavers) == _left(night):
        return night.with_game(ending=True)
    return _unseat(night, table, leavers)


def is_over(night: Night) -> bool:
    return night.game.ending or _left(night) == 1


def finish(night: Night) -> Night:
    """Place those who remain by their chips, which is also how they share the prize."""
    game = night.game
    chips = {seat.player: seat.stack for table in night.tables.values() for seat in table.seats.values()}
    prizes = apportion(game.settings.buy_in * game.entrants, list(chips.values()))
    prize_of = dict(zip(chips, prizes, strict=True))
    finishes = [replace(each, prize=prize_of[each.player]) for each in _placed(night, chips)]
    for table in night.tables.values():
        night = night.with_table(replace(table, stage="idle", step_at_ms=None).telling(Event("finish")))
    night = replace(night, stoppages=(), polls=tuple(poll for poll in night.polls if poll.device))
    return night.with_game(phase="finished", finishes=(*game.finishes, *finishes), ending=False)


def ordinal(place: int) -> str:
    suffix = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"


def _left(night: Night) -> int:
    return night.game.entrants - len(night.game.finishes)


def _placed(night: Night, chips: Mapping[int, int]) -> list[Finish]:
    """Give these players the lowest places that are left, fewest chips first. Equal chips share a place."""
    above = _left(night) - len(chips)
    return [
        Finish(player, night.name_of(player), above + 1 + sum(other > own for other in chips.values()))
        for player, own in sorted(chips.items(), key=lambda item: item[1])
    ]


def _unseat(night: Night, table: Table, chips_by_seat: Mapping[int, int]) -> Night:
    if not chips_by_seat:
        return night
    finishes = _placed(night, {table.seats[seat].player: chips for seat, chips in chips_by_seat.items()})
    seats = {number: seat for number, seat in table.seats.items() if number not in chips_by_seat}
    table = replace(table, seats=seats).telling(*(Event("out", seat) for seat in chips_by_seat))
    night = night.with_table(table).with_game(finishes=(*night.game.finishes, *finishes))
    return night.announcing(", ".join(f"{each.name} finishes {ordinal(each.place)}" for each in finishes))

"""The hands of an all-in, large enough to follow, over a bar of their chances."""

from collections.abc import Iterator

from pygame import Rect

from assets import palette
from player_client.desktop.layout.zones import columns, fan, strip
from player_client.desktop.play import Play
from player_client.desktop.widgets import CardSpot, Label, Panel, Widget
from protocol.client.face_off import FACE_OFF_COLOURS
from protocol.view import SeatView, TableView

_MOST_HANDS = 4
_BAR_HEIGHT = 10


def contenders(table: TableView) -> list[SeatView]:
    """There are none if they are too many to draw larger than at their seats."""
    by_number = {seat.seat: seat for seat in table.seats}
    seats = [by_number[number] for number in dict.fromkeys(table.face_off) if number in by_number]
    return seats if len(seats) <= _MOST_HANDS else []


def face_off(play: Play, zone: Rect) -> Iterator[Widget]:
    seats = contenders(play.view.table)
    panels = columns(strip(zone, 0, zone.height - _BAR_HEIGHT - 6), len(seats))
    left, total = zone.left, sum(seat.odds or 0 for seat in seats)
    for seat, panel, colour in zip(seats, panels, FACE_OFF_COLOURS, strict=False):
        yield from _hand(play, seat, panel, colour)
        if seat.odds:
            width = zone.width * seat.odds // total
            yield Panel(
                Rect(left, zone.bottom - _BAR_HEIGHT, max(width - 3, 1), _BAR_HEIGHT), colour, radius=3
            )
            left += width


def _hand(play: Play, seat: SeatView, panel: Rect, colour: str) -> Iterator[Widget]:
    awards = play.view.table.awards
    playing = {card for award in awards for card in award.playing}
    figure = f"+{play.chips(seat.won)}" if seat.won else "" if seat.odds is None else f"{seat.odds}%"
    yield Panel(panel, edge=palette.EDGE if awards and not seat.won else colour)
    name, chance = columns(strip(panel, 6, 28, 10), 2, gap=2)
    yield Label(name, seat.name, 17, weight="bold")
    yield Label(chance, figure, 24 if panel.width > 200 else 17, colour, "black", "right")
    for box, card in zip(fan(strip(panel, 38, 78, 8), len(seat.shown)), seat.shown, strict=True):
        yield CardSpot(box, card, faded=bool(playing) and card not in playing)
    yield Label(strip(panel, 119, 20, 6), seat.label, 14, palette.MUTED, align="centre")

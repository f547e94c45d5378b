"""The table in the TV's look, with the seats clockwise from the near right."""

from collections.abc import Iterator

from pygame import Rect

from assets import palette, text
from assets.clock import LOW_TIME_MS
from player_client.desktop.layout.middle import middle
from player_client.desktop.layout.zones import TABLE, fan, strip
from player_client.desktop.play import Play
from player_client.desktop.widgets import CardSpot, Felt, Label, Panel, Portrait, Widget
from protocol.view import SeatView

_PLACE = Rect(0, 0, 196, 88)
_FACE = 48
_ROW = 38
_RAIL = TABLE.inflate(-150, -44)
_MIDDLE = Rect(0, 0, TABLE.width - 2 * _PLACE.width - 12, 148).move_to(center=TABLE.center)
_TAGS = {"plain": palette.EDGE, "bet": palette.BLUE, "all_in": palette.RED, "best": palette.GREEN}


def live_table(play: Play) -> Iterator[Widget]:
    table = play.view.table
    yield Felt(_RAIL, "blue" if table.bomb_pot else "green")
    yield from middle(play, _MIDDLE)
    seats = {seat.seat: seat for seat in table.seats}
    ring = sorted({*table.ring, *seats})
    for number, place in zip(ring, _places(len(ring)), strict=True):
        if number in seats:
            yield from _seat(play, seats[number], place)


def _places(count: int) -> list[Rect]:
    ends = 2 if count > 3 else 0
    near = (count - ends) // 2

    def row(seats: int, top: int) -> list[Rect]:
        pitch = min(TABLE.width // max(seats, 1), 290)
        centres = (TABLE.centerx + (2 * index - seats + 1) * pitch // 2 for index in range(seats))
        return [_PLACE.move_to(centerx=x, top=top) for x in centres]

    return [
        *reversed(row(near, TABLE.bottom - _PLACE.height)),
        *[_PLACE.move_to(midleft=TABLE.midleft)][:ends],
        *row(count - ends - near, TABLE.top),
        *[_PLACE.move_to(midright=TABLE.midright)][:ends],
    ]


def _seat(play: Play, seat: SeatView, place: Rect) -> Iterator[Widget]:
    """A seat's cards and what it did lie on the felt's side of its plate."""
    is_near = place.bottom == TABLE.bottom
    yield from _plate(play, seat, strip(place, place.height - _FACE if is_near else 0, _FACE))
    row = strip(place, 0 if is_near else place.height - _ROW, _ROW)
    cards = [*seat.shown, *[None] * seat.hidden]
    if cards:
        high = _ROW if seat.shown else 28
        held = Rect(row.left, 0, min(high * (len(cards) + 1) // 2, 100), high).move_to(centery=row.centery)
        for box, card in zip(fan(held, len(cards)), cards, strict=True):
            yield CardSpot(box, card, play.view.table.deck)
        row = Rect(held.right + 4, row.top, row.right - held.right - 4, row.height)
    yield from _tag(play, seat, row.inflate(0, -14))


def _plate(play: Play, seat: SeatView, row: Rect) -> Iterator[Widget]:
    table = play.view.table
    is_to_act = seat.seat == table.to_act
    top, foot = palette.GOLD_PLATE if is_to_act else palette.PLATE
    plate = Rect(row.left + _FACE // 2, row.top + 2, row.width - _FACE // 2, row.height - 4)
    yield Panel(plate, top, palette.TEXT if seat is play.seat else palette.PLATE_EDGE, 10, foot)
    left_ms = play.game_ms_left(table.ms_left) if is_to_act else None
    # The ring moves a second at a time, as the figures do, so a still table is not painted again and again.
    clock = 1 if left_ms is None else min(1, -(-left_ms // 1000) * 1000 / max(table.turn_ms, 1))
    ring = palette.ALERT if left_ms is not None and left_ms <= LOW_TIME_MS else palette.GOLD
    face = Rect(row.topleft, (_FACE, _FACE))
    yield Portrait(face, play.face(seat.face), seat.name, seat.colour, seat.folded, clock * is_to_act, ring)

    ink = palette.INK if is_to_act else palette.FADED if seat.folded else palette.TEXT
    words = Rect(face.right + 6, plate.top + 2, plate.right - face.right - 12, 20)
    name, stack = words.copy(), words.move(0, 20)
    if seat.seat == table.button:
        name.width -= 22
        disc = Rect(name.right + 4, name.top + 2, 18, 18)
        yield Panel(disc, palette.CARD, radius=9)
        yield Label(disc, "D", 12, palette.INK, "black", "centre")
    yield Label(name, seat.name, 15, ink)
    if figure := _figure(play, seat):
        stack.width = words.width // 2
        tint = palette.INK if is_to_act else palette.GOLD if seat.bet else palette.MINT
        yield Label(stack.move(stack.width, 0), figure, 15, tint, "bold", "right")
    yield Label(stack, play.chips(seat.stack), 17, ink, "black")


def _figure(play: Play, seat: SeatView) -> str:
    if seat.won:
        return f"+{play.chips(seat.won)}"
    if seat.odds is not None:
        return f"{seat.odds}%"
    return f"in {play.chips(seat.bet)}" if seat.bet else ""


def _tag(play: Play, seat: SeatView, row: Rect) -> Iterator[Widget]:
    notes = (
        "Offline" if seat.offline else "Away" if seat.away else "",
        seat.label or ("Folded" if seat.folded else "All in" if seat.all_in else ""),
    )
    if words := " · ".join(filter(None, notes)) or "Unencrypted" * seat.unencrypted:
        tag = row.move_to(width=min(row.width, text.width(words, text.Style(14, weight="bold")) + 18))
        tag.centerx = row.centerx
        yield Panel(tag, palette.PANEL if seat.folded else _TAGS[seat.tone], radius=12)
        yield Label(
            tag.inflate(-8, 0), words, 14, palette.MUTED if seat.folded else palette.TEXT, "bold", "centre"
        )

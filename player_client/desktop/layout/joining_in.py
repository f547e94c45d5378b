"""What there is to do with no cards: pick who takes the hand, and react on the TV."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from assets import palette
from player_client.desktop.layout import zones
from player_client.desktop.layout.zones import columns, strip
from player_client.desktop.play import Play
from player_client.desktop.widgets import Button, Label, Panel, Portrait, Widget
from protocol.client.reactions import REACTION_LABELS
from protocol.view import Picking

_WIDEST_PICK = 120


def reactions(play: Play) -> Iterator[Widget]:
    if play.view.night.no_reactions:
        return
    boxes = [box for top in (0, 44) for box in columns(strip(zones.REACTIONS, top, 38), 3, gap=6)]
    for number, (box, (reaction, label)) in enumerate(
        zip(boxes, REACTION_LABELS.items(), strict=True), start=1
    ):
        yield Button(box, label, f"F{number}", partial(play.react, reaction), play.may_react, size=14)


def picks(play: Play, picking: Picking, zone: Rect) -> Iterator[Widget]:
    numbers = picking.seats or [picking.chosen or 0]
    seats = list({each.seat: each for each in play.view.table.seats if each.seat in numbers}.values())
    score = f"Called right: {picking.right} of {picking.made}" if picking.made else "Hidden until the end"
    yield Panel(zone)
    title, aside = columns(strip(zone, 6, 24, 14), 2)
    yield Label(title, "Who takes this one?" if picking.seats else "Picks are closed", 17, weight="bold")
    yield Label(aside, score, 14, palette.MUTED, align="right")
    row = strip(zone, 34, zone.height - 42, max(20, zone.width - _WIDEST_PICK * len(seats)) // 2)
    # Digits belong to an amount or to the menu while either is open.
    has_keys = not (play.sizing or play.tab == "menu")
    for box, seat in zip(columns(row, len(seats), gap=6), seats, strict=True):
        is_chosen = seat.seat == picking.chosen
        live = bool(picking.seats) and play.online and not play.confirmation
        key = str(seat.seat % 10) if has_keys else ""
        press = partial(play.pick, picking, seat.seat)
        yield Button(
            box,
            "",
            key,
            press,
            live,
            "outline",
            selected=is_chosen,
            meaning=("pick", seat.seat),
            is_ground=True,
        )
        side = min(box.width - 6, box.height - 48)
        yield Portrait(
            strip(box, 4, side, (box.width - side) // 2), play.face(seat.face), seat.name, seat.colour
        )
        yield Label(strip(box, side + 6, 20, 3), seat.name, 14, weight="bold", align="centre")
        caption = "Your pick" if is_chosen else f"Key {key}" if key and live else ""
        yield Label(
            strip(box, side + 26, 18, 3),
            caption,
            13,
            palette.GOLD if is_chosen else palette.MUTED,
            align="centre",
        )

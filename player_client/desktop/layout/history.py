"""The side panel during play: how the last hand ended, and what has happened in this one."""

from collections.abc import Iterator

from pygame import Rect

from assets import palette, text
from player_client.desktop.layout.actions import show_row
from player_client.desktop.layout.zones import SIDE, fan, strip
from player_client.desktop.play import Play
from player_client.desktop.widgets import CardSpot, Label, Panel, Widget
from protocol.view import LastHand

_LAST_HAND = strip(SIDE, 8, 268, 14)
_LOG = strip(SIDE, 284, SIDE.height - 292, 14)
_LOG_STYLE = text.Style(15, weight="regular")
_LOG_PITCH = 21
_LONGEST_LOG = 200
_MOST_SHOWN = 2


def history(play: Play) -> Iterator[Widget]:
    table = play.view.table
    yield Label(strip(_LAST_HAND, 0, 22), "Last hand", 13, palette.MUTED, "bold")
    if table.last_hand:
        yield from _last_hand(table.last_hand)
    else:
        yield Label(strip(_LAST_HAND, 22, 26), "None yet", 15, palette.FADED)
    yield from show_row(play, strip(_LAST_HAND, _LAST_HAND.height - 34, 34), of_last_hand=True)
    yield Panel(strip(_LOG, 0, 1), palette.EDGE, radius=0)
    yield from _log(play)


def _last_hand(last: LastHand) -> Iterator[Widget]:
    yield Label(strip(_LAST_HAND, 22, 26), str(last.line), 18, weight="bold")
    top = 48
    if last.hand:
        yield Label(strip(_LAST_HAND, top, 22), last.hand, 15, palette.MUTED)
        top += 24
    if cards := last.cards[:5]:
        row = strip(_LAST_HAND, top, 52).move_to(width=40 * len(cards))
        yield from map(CardSpot, fan(row, len(cards)), cards)
        top += 56
    for held in last.shown[:_MOST_SHOWN]:
        row = strip(_LAST_HAND, top, 38)
        yield Label(row.move_to(width=140), held.name, 15)
        cards_row = Rect(0, top, 30 * len(held.cards), row.height).move_to(topright=row.topright)
        yield from map(CardSpot, fan(cards_row, len(held.cards)), held.cards)
        top += 41
    yield Label(strip(_LAST_HAND, top, 22), last.picks, 14, palette.MINT)


def _log(play: Play) -> Iterator[Widget]:
    room = (_LOG.height - 30) // _LOG_PITCH
    lines = [
        line
        for entry in play.view.table.log[-_LONGEST_LOG:]
        for line in text.wrap(entry, _LOG_STYLE, _LOG.width, max_lines=3)
    ]
    # The log rests on its newest line, so it scrolls from 0 downwards.
    end = len(lines) + play.scroll_within(min(0, room - len(lines)), 0)
    title = "This hand · scroll for more" if len(lines) > room else "This hand"
    yield Label(strip(_LOG, 6, 22), title, 13, palette.MUTED, "bold")
    for row, line in enumerate(lines[:end][-room:]):
        yield Label(strip(_LOG, 30 + row * _LOG_PITCH, _LOG_PITCH), line, *_LOG_STYLE)

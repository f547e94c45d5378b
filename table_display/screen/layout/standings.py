"""The screen after a game: the winner, and where everyone came."""

from typing import NamedTuple

from assets import palette, text
from protocol.view import View
from table_display.screen.keys import Key, only
from table_display.screen.layout.blocks import START, column, figure, framed, place, row
from table_display.screen.layout.legend import legend
from table_display.screen.layout.stage import CENTRE_X, MARGIN, WIDTH, Stage
from table_display.screen.picture import Block, Icon, Picture, Slab

_MOST_LISTED = 10
_PODIUM_WIDTH = 780
_ROW_WIDTH, _ROW_HEIGHT, _ROW_GAP = 960, 76, 10


class _Result(NamedTuple):
    place: int
    name: str
    takings: str


def standings(stage: Stage, view: View, keys: list[Key]) -> Picture:
    results = _results(view)
    middle_y = stage.height / 2 - 6
    picture = {"podium": place(_podium(stage, results), MARGIN, middle_y, START)}
    listed = results[:_MOST_LISTED]
    for index, result in enumerate(listed):
        y = middle_y + (index - (len(listed) - 1) / 2) * (_ROW_HEIGHT + _ROW_GAP)
        picture[f"standing.{index}"] = place(_row(stage, result), WIDTH - MARGIN - _ROW_WIDTH, y, START)
    hints = legend(stage, only(keys, "play_again", "fresh_start", "pass_role", "keys", "quit"), WIDTH)
    picture["keys"] = place(hints, CENTRE_X, middle_y + 486)
    return picture


def _results(view: View) -> list[_Result]:
    """A cash game has no places, so it is told by the final stacks."""
    if view.night.standings:
        return [_Result(each.place, each.name, each.prize) for each in view.night.standings]
    seats = sorted(view.table.seats, key=lambda seat: -seat.stack)
    return [
        _Result(1 + sum(other.stack > seat.stack for other in seats), seat.name, f"{seat.stack:,}")
        for seat in seats
    ]


def _podium(stage: Stage, results: list[_Result]) -> Block:
    winners = [result for result in results if result.place == 1]
    room = _PODIUM_WIDTH - 70
    title = {0: "Game over", 1: "The winner"}.get(len(winners), f"{len(winners)} share first place")
    size = 110 if len(winners) == 1 else 60
    lines = column(
        figure(Icon("trophy", palette.GOLD), 260),
        stage.words(title, 44, palette.MINT, within=room),
        *(stage.words(_name(stage, winner), size, weight="black", within=room) for winner in winners[:3]),
        stage.words(winners[0].takings if len(winners) == 1 else "", 72, palette.GOLD, "bold", within=room),
        gap=26,
    )
    height = _MOST_LISTED * (_ROW_HEIGHT + _ROW_GAP) - _ROW_GAP
    return framed(lines, Slab(palette.FELT_DARK, palette.RAIL_TRIM, 3, 32), _PODIUM_WIDTH, height)


def _row(stage: Stage, result: _Result) -> Block:
    first = result.place == 1
    number = stage.words(str(result.place), 34, palette.INK if first else palette.TEXT, "black", within=56)
    medal = framed(number, Slab(palette.GOLD if first else palette.EDGE), 58, 58)
    takings = stage.words(result.takings, 40, palette.GOLD, "bold", within=260)
    room = _ROW_WIDTH - 150 - takings.width
    name = framed(stage.words(_name(stage, result), 40, within=room), None, room, 40, 0)
    slab = Slab(palette.TURN_PANEL, palette.GOLD, 3) if first else Slab(palette.PANEL, palette.EDGE, 2)
    return framed(row(medal, name, takings, gap=24), slab, _ROW_WIDTH, _ROW_HEIGHT, 10)


def _name(stage: Stage, result: _Result) -> str:
    return dict(stage.stand_ins).get(result.name) or text.readable(result.name, "A player")

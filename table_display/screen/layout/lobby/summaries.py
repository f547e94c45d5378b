"""Under the lobby's table: tonight's game, and the season."""

from assets import palette
from protocol.view import NightView, Season, SeasonRow
from table_display.screen.layout.parts.headings import BAR_ROOM, barred
from table_display.screen.layout.parts.lists import chunks, signed_colour
from table_display.screen.layout.parts.people import Person
from table_display.screen.picture.blocks import NOTHING, START, aligned, column, figure, flow, framed, row
from table_display.screen.picture.pieces import Block, Slab
from table_display.screen.picture.props import plate_slab, rimmed
from table_display.screen.picture.stage import LEAST_TEXT, Stage

GAME_HEIGHT, SEASON_HEIGHT = 196, 150
_SEASON_ROWS, _SEASON_RECORDS = 4, 2
_MOST_PARTICULARS = 8
_PADDING = 24
_FACE = 76


def tonight(stage: Stage, night: NightView, width: float) -> Block:
    """The plan is as large as leaves room for every particular."""
    within = width - BAR_ROOM
    dot = figure(Slab(palette.GOLD), 10)
    particulars = [
        row(dot, stage.words(line, LEAST_TEXT, palette.MUTED, within=within - 20), gap=10)
        for line in night.summary[:_MOST_PARTICULARS]
    ]
    details = column(*(row(*each, gap=28) for each in flow(particulars, within, 28)[:3]), gap=8, align=START)
    for size in (52, 46, 40, 36, 32):
        plan = stage.paragraph(night.plan, size, within=within, lines=3, align=START, spacing=0.16)
        if (whole := column(plan, details, gap=14, align=START)).height <= GAME_HEIGHT:
            break
    else:
        plan = stage.paragraph(night.plan, 32, within=within, lines=2, align=START, spacing=0.16)
        whole = column(plan, details, gap=14, align=START)
    return NOTHING if whole == NOTHING else barred(whole)


def season_strip(stage: Stage, season: Season, page: int, width: float) -> Block:
    """The season's players are shown a few at a time, and then its records."""
    within = width - 2 * _PADDING
    tables, records = chunks(season.rows, _SEASON_ROWS), chunks(season.records, _SEASON_RECORDS)
    page %= len(tables) + len(records) or 1
    if page < len(tables):
        content = row(*(_contender(stage, each, within / _SEASON_ROWS) for each in tables[page]))
    else:
        lines = records[page - len(tables)] if records else ()
        content = column(*(stage.words(line, 34, within=within) for line in lines), gap=10, align=START)
    title = stage.words(season.title, LEAST_TEXT, palette.GOLD, "bold", within=within)
    whole = column(title, framed(content, None, within, 90, 0), gap=8, align=START)
    return framed(whole, plate_slab(24), width, SEASON_HEIGHT)


def _contender(stage: Stage, each: SeasonRow, width: float) -> Block:
    within = width - _FACE - 34
    place = stage.words(str(each.place), 30, palette.GOLD, "black", within=within / 2)
    name = stage.words(stage.called(each.name), 30, weight="bold", within=within - place.width - 10)
    points = "1 pt" if each.points == 1 else f"{each.points:,} pts"
    # Winnings in several currencies would not fit.
    winnings = each.winnings if stage.width(each.winnings, LEAST_TEXT) <= within else ""
    lines = column(
        row(place, name, gap=10),
        stage.words(points, LEAST_TEXT, palette.MUTED, within=within),
        stage.words(winnings, LEAST_TEXT, signed_colour(winnings, palette.MUTED)),
        gap=2,
        align=START,
    )
    face = rimmed(Person(each.name, each.face).portrait(stage, _FACE), width=4)
    return aligned(row(face, lines, gap=14), width, START)

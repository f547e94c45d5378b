"""A slide of the closing reel: a chart, a moment with its cards, or an award."""

from collections.abc import Mapping

from msgspec.structs import replace

from assets import palette
from protocol.view import Holding, Slide
from table_display.screen.layout.parts.lists import titled
from table_display.screen.layout.parts.people import Person
from table_display.screen.layout.results.chart import chart
from table_display.screen.picture.blocks import END, NOTHING, START, column, figure, framed, place, row
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Art, Block, Icon, Layer, Picture
from table_display.screen.picture.props import felt_piece, plate_slab, rimmed
from table_display.screen.picture.stage import LEAST_TEXT, Stage

_GAP = 24
_CARD_GAP = 12
_HOLDING_HEIGHT = 230
_MOST_HOLDING_WIDTH = 900
_BOARD_CARD_WIDTH = 160
_RAYS = 1200


def slide(stage: Stage, shown: Slide, faces: Mapping[str, str], area: Box) -> Picture:
    if shown.series:
        aside = str(shown.line or shown.text)
        drawn = chart(replace(stage, amounts=shown.amounts), shown.series, faces)
        return {"page": place(titled(stage, shown.title, aside, drawn, *area[2:]), *area.centre)}
    return (_moment if shown.holdings or shown.board else _award)(stage, shown, area)


def _moment(stage: Stage, shown: Slide, area: Box) -> Picture:
    """The hand is back on the table. With no board, its one holding is the best five, and lies there."""
    middle_x = area.centre[0]
    felt = Box.at(middle_x, area.y + 520, 1560, 622)
    holdings, board = shown.holdings, shown.board
    words = column(
        _title(stage, shown.title, 40, area.width),
        stage.sentence(shown.line, 72, area.width) if shown.line else NOTHING,
        stage.words(shown.text, 34, palette.MUTED, within=area.width),
        gap=14,
    )
    is_alone = len(holdings) == 1 and not board
    cards = _cards(stage, holdings[0].cards if is_alone else board, _BOARD_CARD_WIDTH)
    width = min(_MOST_HOLDING_WIDTH, (area.width + _GAP) / max(len(holdings), 2) - _GAP)
    plates = (_holding(stage, each, width, with_cards=not is_alone) for each in holdings)
    return {
        "felt": felt_piece(felt),
        "page": place(words, middle_x, area.y, down=START),
        "page.board": place(cards, middle_x, felt.centre[1] - 44),
        "page.holdings": place(row(*plates, gap=_GAP), middle_x, area.bottom, down=END),
    }


def _award(stage: Stage, shown: Slide, area: Box) -> Picture:
    emblem = figure(Icon("die", palette.GOLD), 260)
    if shown.face:
        face = Person(shown.line.lead if shown.line else "", shown.face).portrait(stage, 340)
        emblem = rimmed(face, palette.GOLD, 10)
    words = column(
        emblem,
        Block(0, 0.1),
        _title(stage, shown.title, 52, area.width),
        stage.sentence(shown.line, 96, area.width) if shown.line else NOTHING,
        stage.paragraph(shown.text, 44, palette.MUTED, within=area.width - 300, lines=3),
        gap=28,
    )
    page = place(words, *area.centre)
    heart = area.centre[0], page.box.y + emblem.height / 2
    return {"page": page, "rays": place(figure(Art("rays"), _RAYS), *heart, layer=Layer.BACKDROP)}


def _title(stage: Stage, title: str, size: int, within: float) -> Block:
    """Capitals are set letter by letter, which suits only a short title in plain letters."""
    if title.strip() and title.isascii() and title.isprintable() and len(title) < within / size / 1.2:
        return stage.capitals(title, size, palette.MINT)
    return stage.words(title, size, palette.MINT, "bold", within=within)


def _holding(stage: Stage, holding: Holding, width: float, *, with_cards: bool) -> Block:
    cards, is_roomy = holding.cards * with_cards, width > 700
    face = Person(holding.name, holding.face).portrait(stage, 170 if is_roomy else 104)
    if len(cards) > 2 and not is_roomy:
        # Beside the name, so many cards would be too small to read.
        words = _about(stage, holding, width - face.width - 60, 36, lines=2)
        content = column(row(face, words, gap=16), _cards(stage, cards, 72, gap=6), gap=8)
        return framed(content, plate_slab(28), width, _HOLDING_HEIGHT + 14)
    card_width = int(min(120 if is_roomy else 84, width * 0.44 / max(len(cards), 1) - 4))
    hand = _cards(stage, cards, card_width, gap=4)
    within = width - face.width - hand.width - 76
    words = _about(stage, holding, within, 52 if is_roomy else 40, lines=4)
    if not cards:
        content = row(face, words, gap=28)
        return framed(content, plate_slab(28), content.width + 60, _HOLDING_HEIGHT)
    content = row(face, framed(words, None, within, words.height), hand, gap=16)
    return framed(content, plate_slab(28), width, _HOLDING_HEIGHT)


def _about(stage: Stage, holding: Holding, within: float, size: int, lines: int) -> Block:
    text_size = max(size * 2 // 3, LEAST_TEXT)
    return column(
        stage.words(stage.called(holding.name), size, weight="bold", within=within),
        stage.paragraph(holding.text, text_size, palette.GOLD, within=within, lines=lines, spacing=0.15),
        gap=8,
    )


def _cards(stage: Stage, cards: list[str], width: int, gap: float = _CARD_GAP) -> Block:
    return row(*(stage.card(name, width) for name in cards), gap=gap)

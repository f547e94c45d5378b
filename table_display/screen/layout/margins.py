"""What surrounds the table: blinds, clock and invitation above it, and the commentary below."""

from assets import palette
from protocol.view import Invite, Level, Line, TableView, View
from table_display.screen.clocks import clock_face
from table_display.screen.keys import Key, only
from table_display.screen.layout.blocks import END, NOTHING, START, column, figure, padded, place, row
from table_display.screen.layout.legend import hint
from table_display.screen.layout.stage import CENTRE_X, LEAST_TEXT, MARGIN, SMALL_CARD_WIDTH, WIDTH, Stage
from table_display.screen.picture import Block, Layer, Picture, Piece, QrCode, Slab

_FOOTER_WIDTH = 1380
_CORNER_WIDTH = 320


def header(stage: Stage, view: View, *, with_clock: bool) -> Picture:
    top = 28 + stage.spare_height * 0.08
    picture: Picture = {}
    if level := view.night.level:
        picture["blinds"] = place(_blinds(stage, level), MARGIN, top, START, START)
        if with_clock and level.ms_left is not None:
            picture["clock"] = place(_level_clock(stage, level, level.ms_left), CENTRE_X, top + 28)
    if view.invite:
        invite = _invite(stage, view.invite, view.night.locked)
        picture["invite"] = place(invite, WIDTH - MARGIN, top, END, START)
    return picture


def notice(stage: Stage, string: str) -> Piece:
    words = stage.words(string, 36, palette.INK, "bold", within=1020, least=32)
    if stage.width(string, 32, "bold") > 1020:
        words = stage.paragraph(string, LEAST_TEXT, palette.INK, within=1020, lines=2, spacing=0.15)
    banner = padded(words, Slab(palette.GOLD, radius=20), 30, (76 - words.height) / 2)
    return place(banner, CENTRE_X, 52 + stage.spare_height * 0.08, layer=Layer.NOTICE)


def footer(stage: Stage, table: TableView, keys: list[Key]) -> Picture:
    y = stage.height - 50 - stage.spare_height * 0.1
    picture = {"commentary": place(_commentary(stage, table), CENTRE_X, y)}
    for key in only(keys, "pause"):
        picture["hint.pause"] = place(hint(stage, key), MARGIN, y, START)
    for key in only(keys, "keys"):
        picture["hint.keys"] = place(hint(stage, key), WIDTH - MARGIN, y, END)
    return picture


def _blinds(stage: Stage, level: Level) -> Block:
    small, big = f"{level.small_blind:,}", f"{level.big_blind:,}"
    title = f"Level {level.number} · Blinds" if level.number else "Blinds"
    blinds = stage.words(f"{small} / {big}", 62, weight="black", within=_CORNER_WIDTH)
    if stage.width(f"{small} / {big}", LEAST_TEXT, "black") > _CORNER_WIDTH:
        lines = (stage.words(line, 32, weight="black", within=_CORNER_WIDTH) for line in (f"{small} /", big))
        blinds = column(*lines, gap=2, align=START)
    return column(stage.words(title, 30, palette.MUTED, within=_CORNER_WIDTH), blinds, gap=8, align=START)


def _level_clock(stage: Stage, level: Level, ms_left: int) -> Block:
    if ms_left == 0:
        rise = f"Blinds go up to {level.next_blinds}" if level.next_blinds else "Blinds go up"
        return stage.words(f"{rise} next hand", 38, palette.GOLD, "bold", within=1000)
    until = f"until {level.next_blinds}" if level.next_blinds else ""
    return row(
        stage.words(clock_face(ms_left), 62, weight="black", within=400),
        stage.words(until, 30, palette.MUTED, within=560),
        gap=18,
    )


def _invite(stage: Stage, invite: Invite, locked: bool) -> Block:
    words = column(
        stage.words("Locked" if locked else "Scan to join", 30, palette.MUTED),
        stage.words(invite.code, 48, weight="black", within=160),
        gap=6,
        align=END,
    )
    return row(words, figure(QrCode(invite.url), 120), gap=16)


def _commentary(stage: Stage, table: TableView) -> Block:
    line, details, cards = table.headline or Line("", ""), [table.note], []
    if table.awards:
        award = table.awards[-1]
        if table.stage != "result" or not table.headline:
            line = award.line
        if line == award.line:
            details, cards = [award.hand, award.edge, table.note], award.cards
    elif table.outs:
        line, cards = table.outs.line, table.outs.cards

    room = _FOOTER_WIDTH - min(len(cards), 9) * (SMALL_CARD_WIDTH + 4) - (90 if cards else 0)
    detail = " · ".join(filter(None, details))
    if table.note and stage.width(detail, LEAST_TEXT) > room:
        # The hand's name is on the winner's seat too, but the note is nowhere else.
        detail = table.note
    words = column(
        stage.sentence(line, 38 if detail else 42, room),
        stage.words(detail, 30, palette.MINT if table.awards else palette.MUTED, within=room),
        gap=7,
    )
    return row(words, _small_cards(stage, cards, _FOOTER_WIDTH - words.width - 20), gap=20)


def _small_cards(stage: Stage, cards: list[str], within: float) -> Block:
    pitch = SMALL_CARD_WIDTH + 4
    count = len(cards) if len(cards) * pitch <= within else int((within - 66) // pitch)
    more = NOTHING
    if count < len(cards):
        more = stage.words(f" +{len(cards) - count}", 30, weight="bold", within=62)
    return row(*(stage.card(name, SMALL_CARD_WIDTH) for name in cards[:count]), more, gap=4)

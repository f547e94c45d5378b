"""An emoji is never a blank, whatever kind of emoji font the computer has."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.otTables import PaintFormat

from assets import fonts, text

FOX = "🦊"
STYLE = text.Style(40)
ORANGE = (255, 128, 0, 255)


def emoji_font(file, *, painted):
    """As in Noto's COLRv1 font, the emoji's own glyph has no outline."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 800), (900, 800), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "fox": TTGlyphPen(None).glyph(), "square": pen.glyph()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(FOX): "fox"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=900, descent=-200)
    font.setupNameTable({"familyName": "Trial Emoji 1", "styleName": "Regular", "psName": "TrialEmoji"})
    font.setupOS2()
    font.setupPost()
    if painted:
        fill = {"Format": PaintFormat.PaintSolid, "PaletteIndex": 0, "Alpha": 1}
        font.setupCOLR({"fox": {"Format": PaintFormat.PaintGlyph, "Glyph": "square", "Paint": fill}})
        font.setupCPAL([[tuple(part / 255 for part in ORANGE)]])
    font.save(file)
    return str(file)


@pytest.fixture
def only_font(monkeypatch):
    def forget():
        for cached in (fonts.face_for, text._runs, text._width, text._fit, text._render):
            cached.cache_clear()

    def install(path):
        monkeypatch.setattr(fonts, "_installed", lambda families, bold: iter([path]))
        forget()

    yield install
    forget()


def test_a_colr_v1_emoji_is_drawn_in_colour_beside_the_name(only_font, tmp_path):
    only_font(emoji_font(tmp_path / "emoji.ttf", painted=True))
    picture = text.render(f"<Sam> {FOX}", STYLE)
    assert picture.get_at((text.width("<Sam> ", STYLE) + 20, 25)) == ORANGE
    assert text.readable(FOX, "Seat 4") == FOX


def test_an_emoji_that_nothing_can_draw_is_a_question_mark_or_the_seat(only_font, tmp_path):
    only_font(emoji_font(tmp_path / "emoji.ttf", painted=False))
    assert text.render(FOX, STYLE).get_bounding_rect() == text.render("?", STYLE).get_bounding_rect()
    assert text.readable(FOX, "Seat 4") == "Seat 4"

"""The top of the screen, when the hand has more to say there than the level's clock."""

from msgspec.structs import replace

from assets import palette
from protocol.view import TableView
from table_display.screen.layout.table.footer import commentary
from table_display.screen.picture import props
from table_display.screen.picture.blocks import NOTHING, START, padded, place, row
from table_display.screen.picture.pieces import Block, Picture
from table_display.screen.picture.stage import CENTRE_X, LEAST_TEXT, Stage

_WIDTH = 1040
_MOMENTS = {"big_pot": "Big pot", "knockout": "Knockout", "win": "Champion"}


def title(stage: Stage, table: TableView) -> Picture:
    block = _title(stage, table)
    return {"title": place(block, CENTRE_X, 72 + stage.spare_height * 0.08)} if block != NOTHING else {}


def _title(stage: Stage, table: TableView) -> Block:
    if table.lesson:
        # The lesson has the commentary's place. Up here there is no room for its note beside any cards.
        return commentary(stage, replace(table, note="") if table.outs or table.awards else table, _WIDTH)
    if table.awards and table.awards[-1].is_bonus:
        return padded(
            stage.words(table.awards[-1].pot, 60, palette.INK, "black", within=600),
            props.gold_slab(18),
            28,
            12,
        )
    if table.moment:
        name = stage.capitals(_MOMENTS[table.moment], 60, palette.INK)
        return _explained(stage, padded(name, props.gold_slab(18), 28, 12), table.at_stake, palette.TEXT)
    if table.face_off or table.stage == "run_out":
        return _explained(stage, stage.capitals("All in", 64, "#FF5468"), table.at_stake, palette.TEXT)
    if table.title:
        # The two sizes of type part the lead from the rest, so they need no dot between them.
        lead = stage.words(table.title.lead, 60, weight="black", within=_WIDTH * 0.55)
        return _explained(stage, lead, table.title.text.lstrip(" ·"), palette.MUTED)
    return NOTHING


def _explained(stage: Stage, heading: Block, text: str, colour: str) -> Block:
    room = _WIDTH - heading.width - 24
    if stage.width(text, LEAST_TEXT) <= room:
        return row(heading, stage.words(text, 36, colour, within=room), gap=24)
    return row(heading, stage.paragraph(text, LEAST_TEXT, colour, within=room, lines=2, align=START), gap=24)

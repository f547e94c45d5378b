"""The middle of the felt: the pots above the board, or the deck, or why the table waits."""

from assets import palette
from assets.cards import HEIGHT_PER_WIDTH, Deck
from protocol.view import TableView
from table_display.screen.layout.table import boards, pots, shares
from table_display.screen.picture.blocks import card, padded, place
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Block, CardBack, Layer, Picture, Slab
from table_display.screen.picture.stage import Stage

BOARD_WIDTH, FACE_OFF_BOARD_WIDTH = 144, 160

_TWO_BOARDS_WIDTH = 116
_UNDER_POTS = 10
_ROOMY = 380
_FOR_BETS = 186
_WIDEST_POTS = 1040


def middle(stage: Stage, table: TableView, room: Box, board_y: float) -> Picture:
    """The board is as large, and its middle as near to `board_y`, as the room allows."""
    rows = pots.pot_rows(
        stage,
        table,
        room.width if table.face_off else _WIDEST_POTS,
        3 if room.height > _ROOMY and len(table.boards) < 2 else 2,
    )
    above = pots.rows_height(rows) + _UNDER_POTS
    width = _card_width(table, room, room.height - above)
    height = boards.board_box(table, width, 0).height
    board = boards.board_box(
        table, width, max(min(board_y - height / 2, room.bottom - height), room.y + above)
    )
    if is_held(table):
        return _waiting(stage, table, board)
    picture = boards.boards(stage, table, board) | pots.placed(
        table, rows, board.y - above, board.y - above - room.y
    )
    if shares.is_paid_in_parts(table):
        picture |= shares.tags(stage, table, board, room)
    if table.stage == "shuffle":
        picture[f"deck.{table.deck}"] = place(deck(table.deck), *board.centre, layer=Layer.CARDS)
    return picture


def deck(colour: Deck) -> Block:
    back = card(CardBack(colour), 108)
    (part,) = back.parts
    parts = tuple(part._replace(box=part.box.moved(0, down)) for down in (8, 4, 0))
    return Block(back.width, back.height + 8, parts)


def is_held(table: TableView) -> bool:
    """Whether the table waits between hands, with nothing on the felt but the reason."""
    return table.stage == "idle" and not any(table.boards)


def _card_width(table: TableView, room: Box, height: float) -> int:
    count = max(len(table.boards), 1)
    widest = FACE_OFF_BOARD_WIDTH if table.face_off else BOARD_WIDTH
    across = room.width - 2 * (
        shares.TAG_WIDTH + boards.CARD_GAP if shares.is_paid_in_parts(table) else _FOR_BETS
    )
    width = min(
        _TWO_BOARDS_WIDTH if count > 1 else widest,
        ((height + boards.ROW_GAP) / count - boards.ROW_GAP) / HEIGHT_PER_WIDTH,
        (across + boards.CARD_GAP) / max(table.board_size, 1) - boards.CARD_GAP,
    )
    return max(int(width // 4 * 4), 4)


def _waiting(stage: Stage, table: TableView, board: Box) -> Picture:
    if not (reason := str(table.headline or "")):
        return {}
    words = stage.paragraph(reason, 52 if len(reason) < 60 else 36, within=760, lines=3)
    return {"waiting": place(padded(words, Slab(palette.FELT_PILL, radius=28), 44, 22), *board.centre)}

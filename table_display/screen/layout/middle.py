"""The middle of the felt: the board, the deck, the muck and the pots."""

from functools import lru_cache
from typing import NamedTuple

from assets import palette
from protocol.view import TableView
from table_display.screen.box import Box
from table_display.screen.layout.blocks import (
    BASELINE,
    END,
    START,
    card,
    column,
    flow,
    framed,
    padded,
    place,
    row,
)
from table_display.screen.layout.stage import CENTRE_X, LEAST_TEXT, Stage
from table_display.screen.picture import CARD_HEIGHT_PER_WIDTH, Block, CardBack, Layer, Picture, Piece, Slab

BACK_WIDTH = 60

_BOARD_WIDTH, _CROWDED_BOARD_WIDTH = 144, 116
_POT_ROW_WIDTH = 1000
_POT_GAP = 10
_MOST_POTS = 10
_MOST_LARGE_POTS = 3
_SHADE = 0.55


class _Pot(NamedTuple):
    name: str
    amount: int
    winners: str = ""
    being_paid: bool = False


def middle(stage: Stage, table: TableView, felt: Box) -> tuple[Picture, Box]:
    """The pieces, and the room that they need, which the seats' cards keep out of."""
    pots = _pots(table)
    rows = _pot_rows(stage, pots)
    crowded = len(rows) > 1
    width = _CROWDED_BOARD_WIDTH if crowded else _BOARD_WIDTH
    board_y = felt.centre[1] + (0 if crowded else 14)
    board = Box.at(CENTRE_X, board_y, 5 * width + 4 * 14, width * CARD_HEIGHT_PER_WIDTH)
    picture = _shuffling(table, board) if table.stage == "shuffle" else _board(stage, table, board, width)

    names = (pot.name for pot in pots)
    for blocks, y, down in zip(rows, (board.y - 10, board.bottom + 10), (END, START), strict=False):
        x = CENTRE_X - row(*blocks, gap=_POT_GAP).width / 2
        for block in blocks:
            picture[f"pot.{next(names)}"] = place(block, x, y, START, down)
            x += block.width + _POT_GAP
    # Kept whether or not there is a pot yet, with a gap below so that no hand seems part of the board.
    kept = Box(board.x, board.y - 70, board.width, board.height + 70 + 26)
    return picture, Box.around([kept, *(piece.box for piece in picture.values())])


def showing(table: TableView, name: str, piece: Piece) -> Piece:
    """A face-up card, in shadow if it does not play for the pot being paid."""
    playing = table.awards[-1].playing if table.awards else []
    return piece.lit(_SHADE) if playing and name not in playing else piece


def _board(stage: Stage, table: TableView, board: Box, width: float) -> Picture:
    picture: Picture = {}
    y = board.centre[1]
    for index in range(5):
        x = board.x + index * (width + 14)
        if index < len(table.board):
            face = place(stage.card(table.board[index], width), x, y, START, layer=Layer.CARDS)
            picture[f"board.{index}"] = showing(table, table.board[index], face)
        slot = card(Slab("#00000014", "#FFFFFF24", 3, 12), width)
        picture[f"slot.{index}"] = place(slot, x, y, START, layer=Layer.FELT)
    if table.held_breath and len(table.board) < 5:
        last = picture["slot.4"].box
        glowing = Slab(palette.FELT_PILL, palette.GOLD, 5, 12, glow=palette.GOLD + "B0")
        river = framed(stage.words("River", 36, palette.GOLD, "bold"), glowing, last.width, last.height)
        picture["river"] = Piece(river, last, Layer.FELT)
    back = card(CardBack(table.deck), BACK_WIDTH)
    picture[f"deck.{table.deck}"] = place(_pile(back), board.x - 22, y, END, layer=Layer.CARDS)
    # Cards need somewhere to go before the first of them gets there, so an empty muck is only unseen.
    used = bool(table.board) or any(seat.folded for seat in table.seats)
    muck = place(back, board.right + 22, y, START, layer=Layer.CARDS)
    picture["muck"] = muck.lit(0.7).faded(1 if used else 0)
    return picture


def _shuffling(table: TableView, board: Box) -> Picture:
    deck = _pile(card(CardBack(table.deck), 130))
    return {f"deck.{table.deck}": place(deck, *board.centre, layer=Layer.CARDS)}


def _pile(back: Block) -> Block:
    (part,) = back.parts
    parts = tuple(part._replace(box=part.box.moved(0, down)) for down in (8, 4, 0))
    return Block(back.width, back.height + 8, parts)


def _pots(table: TableView) -> list[_Pot]:
    """Paid pots keep their places, and say who took them."""
    names = {seat.seat: seat.name for seat in table.seats}
    pots = {pot.name: _Pot(pot.name, pot.amount) for pot in table.pots}
    for award in table.awards:
        winners = names.get(award.seats[0], "Paid") if len(award.seats) == 1 else "Split"
        pots[award.pot] = _Pot(award.pot, award.amount, winners, award is table.awards[-1])
    # "Main pot", "Side pot", "Side pot 2", whichever end they are paid from.
    return sorted(pots.values(), key=lambda pot: (len(pot.name), pot.name))[:_MOST_POTS]


def _pot_rows(stage: Stage, pots: list[_Pot]) -> list[list[Block]]:
    """Above the board, large if they fit on one row. Small ones may run on below it."""
    if len(pots) <= _MOST_LARGE_POTS:
        rows = flow([_large_pot(stage, pot) for pot in pots], _POT_ROW_WIDTH, _POT_GAP)
        if len(rows) <= 1:
            return rows
    return flow([_stacked_pot(stage, pot) for pot in pots], _POT_ROW_WIDTH, _POT_GAP)


@lru_cache(maxsize=32)
def _large_pot(stage: Stage, pot: _Pot) -> Block:
    words = row(
        stage.words(pot.name, 32, within=240),
        stage.words(f"{pot.amount:,}", 42, palette.GOLD, "bold"),
        stage.words(pot.winners and f"·  {pot.winners}", 32, palette.MINT, "bold", within=420),
        gap=12,
        align=BASELINE,
    )
    return padded(words, _pot_slab(pot, None), 24, 9)


@lru_cache(maxsize=32)
def _stacked_pot(stage: Stage, pot: _Pot) -> Block:
    room = (_POT_ROW_WIDTH + _POT_GAP) / 5 - _POT_GAP - 26
    colour = palette.MINT if pot.winners else palette.TEXT
    words = column(
        stage.words(pot.winners or pot.name, LEAST_TEXT, colour, within=room),
        stage.words(f"{pot.amount:,}", 30, palette.GOLD, "bold", within=room),
        gap=2,
    )
    return padded(words, _pot_slab(pot, 16), 12, 5)


def _pot_slab(pot: _Pot, radius: int | None) -> Slab:
    if pot.being_paid:
        return Slab(palette.FELT_PILL, palette.MINT, 3, radius)
    return Slab(palette.FELT_PILL, radius=radius)

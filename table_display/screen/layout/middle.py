"""The middle of the felt: the board, the deck, the muck and the pots."""

from functools import lru_cache
from typing import NamedTuple

from assets import palette
from protocol.view import TableView
from table_display.screen.box import Box
from table_display.screen.layout.blocks import (
    BASELINE,
    END,
    MIDDLE,
    START,
    aligned,
    card,
    column,
    flow,
    padded,
    place,
    row,
)
from table_display.screen.layout.boards import CARD_GAP, boards, winners
from table_display.screen.layout.stage import CENTRE_X, LEAST_TEXT, Stage
from table_display.screen.picture import CARD_HEIGHT_PER_WIDTH, Block, CardBack, Layer, Picture, Slab

BACK_WIDTH = 60

BOARD_WIDTH, CROWDED_BOARD_WIDTH = 144, 116
_POT_ROW_WIDTH = 1000
_POT_GAP = 10
_MOST_POTS = 10
_MOST_LARGE_POTS = 3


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
    width = CROWDED_BOARD_WIDTH if crowded else BOARD_WIDTH
    board_y = felt.centre[1] + (0 if crowded else 14)
    across = 5 * (width if table.second_board is None else BOARD_WIDTH) + 4 * CARD_GAP
    board = Box.at(CENTRE_X, board_y, across, width * CARD_HEIGHT_PER_WIDTH)
    if table.stage == "shuffle":
        picture = _shuffling(table, board)
    elif is_held(table):
        picture = _waiting(stage, table, board)
    else:
        picture = boards(stage, table, board) | _deck_and_muck(table, board)

    names = (pot.name for pot in pots)
    for blocks, y, down in zip(rows, (board.y - 10, board.bottom + 10), (END, START), strict=False):
        x = CENTRE_X - row(*blocks, gap=_POT_GAP).width / 2
        for block in blocks:
            picture[f"pot.{next(names)}"] = place(block, x, y, START, down)
            x += block.width + _POT_GAP
    # Kept whether or not there is a pot yet, with a gap below so that no hand seems part of the board.
    kept = Box(board.x, board.y - 70, board.width, board.height + 70 + 26)
    return picture, Box.around([kept, *(piece.box for piece in picture.values())])


def _deck_and_muck(table: TableView, board: Box) -> Picture:
    back, y = card(CardBack(table.deck), BACK_WIDTH), board.centre[1]
    # Cards need somewhere to go before the first of them gets there, so an empty muck is only unseen.
    used = bool(table.board) or any(seat.folded for seat in table.seats)
    return {
        f"deck.{table.deck}": place(_pile(back), board.x - 22, y, END, layer=Layer.CARDS),
        "muck": place(back, board.right + 22, y, START, layer=Layer.CARDS).lit(0.7).faded(1 if used else 0),
    }


def is_held(table: TableView) -> bool:
    """Between hands, with nothing on the felt but the reason."""
    return table.stage == "idle" and not table.board


def _waiting(stage: Stage, table: TableView, board: Box) -> Picture:
    reason = table.headline.lead + table.headline.text if table.headline else ""
    if not reason:
        return {}
    words = stage.paragraph(reason, 52 if len(reason) < 60 else 36, within=board.width, lines=3)
    return {"waiting": place(padded(words, Slab(palette.FELT_PILL, radius=28), 44, 22), *board.centre)}


def _shuffling(table: TableView, board: Box) -> Picture:
    deck = _pile(card(CardBack(table.deck), 130))
    return {f"deck.{table.deck}": place(deck, *board.centre, layer=Layer.CARDS)}


def _pile(back: Block) -> Block:
    (part,) = back.parts
    parts = tuple(part._replace(box=part.box.moved(0, down)) for down in (8, 4, 0))
    return Block(back.width, back.height + 8, parts)


def _pots(table: TableView) -> list[_Pot]:
    """Paid pots keep their places, and say who took them."""
    pots: dict[str, _Pot] = {}
    for name in dict.fromkeys(award.pot for award in table.awards):
        halves = [award for award in table.awards if award.pot == name]
        taken_by = winners(table, [seat for award in halves for seat in award.seats])
        pots[name] = _Pot(name, sum(each.amount for each in halves), taken_by, name == table.awards[-1].pot)
    # A pot that is run twice still holds its second half while the first is paid.
    pots |= {pot.name: _Pot(pot.name, pot.amount) for pot in table.pots}
    # "Main pot", "Side pot", "Side pot 2", whichever end they are paid from.
    return sorted(pots.values(), key=lambda pot: (len(pot.name), pot.name))[:_MOST_POTS]


def _pot_rows(stage: Stage, pots: list[_Pot]) -> list[list[Block]]:
    """Above the board, large if they fit on one row. Small ones may run on below it."""
    # Rather than have them all shrink as one is paid, its winner takes the place of its name.
    for brief in (False, True) if len(pots) <= _MOST_LARGE_POTS else ():
        rows = flow([_large_pot(stage, pot, brief) for pot in pots], _POT_ROW_WIDTH, _POT_GAP)
        if len(rows) <= 1:
            return rows
    return flow([_stacked_pot(stage, pot) for pot in pots], _POT_ROW_WIDTH, _POT_GAP)


@lru_cache(maxsize=32)
def _large_pot(stage: Stage, pot: _Pot, brief: bool) -> Block:
    name = stage.words(pot.name, 32, within=240)
    if brief and pot.winners:
        name = aligned(
            stage.words(pot.winners, 32, palette.MINT, "bold", within=name.width), name.width, MIDDLE
        )
        pot = pot._replace(winners="")
    words = row(
        name,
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

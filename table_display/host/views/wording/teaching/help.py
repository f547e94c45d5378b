"""What one beginner is told in private: what they hold, and what each button would do."""

from functools import lru_cache

from protocol.view import Line, Offer
from table_display.host.views.wording import numbers
from table_display.host.views.wording.teaching import terms
from table_display.night.state.settings import Settings
from table_display.poker.cards import Cards
from table_display.poker.draws import has_flush_draw, straight_fillers
from table_display.poker.ranking import Category, category_of, strength
from table_display.poker.streets import BOARD_SIZE
from table_display.poker.variant import Variant

FOLDED = "You have folded, so these cards cannot win this hand."


def buttons(settings: Settings, offer: Offer, has_bet: bool) -> list[Line]:
    """`has_bet` is whether anyone has bet in this round, which a blind counts as."""
    call = numbers.chips(settings, offer.call)
    lines = [Line("Fold", " gives up this hand, and pays no more")]
    if not offer.call:
        lines.append(Line("Check", " stays in for free, and passes the turn"))
    elif offer.call_is_all_in:
        lines.append(Line("Call", f" puts in your last {call}, to stay to the end"))
    else:
        lines.append(Line("Call", f" puts in {call} to match the bet and stay in"))
    if offer.raise_to:
        least, most = (numbers.chips(settings, total) for total in offer.raise_to)
        size = (
            least if least == most else f"{least} or more" if offer.most_is_all_in else f"{least} to {most}"
        )
        lead, price = ("Raise", "a higher price") if has_bet else ("Bet", "a price")
        lines.append(Line(lead, f" sets {price} to stay in: {size}"))
    return lines


@lru_cache(maxsize=256)
def holding(variant: Variant, hole: Cards, boards: tuple[Cards, ...]) -> str:
    if len(dealt := list(dict.fromkeys(boards))) > 1:
        first, second = (terms.kind_of(variant.best_hand(hole, board)).name for board in dealt[:2])
        return f"Each board is worth half the pot. You have {first} on the first, and {second} on the second."
    board = boards[0]
    five = variant.best_hand(hole, board)
    sentences = (_made(five, hole), _aside(variant, five, hole, board))
    return " ".join(filter(None, sentences))


def _made(five: Cards, hole: Cards) -> str:
    kind = terms.kind_of(five)
    own = [card for card in five[: kind.cards] if card in hole]
    if kind.cards == 1:
        whose = "your" if own else "the shared"
        return f"Nothing matches, so the highest card counts: {whose} {terms.rank(five[0])}."
    start = f"{kind.name.capitalize()} is {kind.meaning}"
    if not own:
        return f"{start}. This is in the shared cards, so everyone has it."
    is_pair = len(own) == 2 and own[0][0] == own[1][0]
    used = terms.ranks(own[0]) if is_pair else numbers.listed(map(terms.rank, own))
    return f"{start}, here with your {used}."


def _aside(variant: Variant, five: Cards, hole: Cards, board: Cards) -> str:
    """The one further thing that is most worth knowing about these cards."""
    if not board and variant.hole_cards_used is not None:
        return f"Exactly {numbers.spelt(variant.hole_cards_used)} of your cards will play."
    if variant.pays_low and variant.strength(hole, board, "low"):
        return f"You also have a low: {terms.LOW}."
    if not 0 < len(board) < BOARD_SIZE:
        return ""
    category = category_of(strength(five))
    if category < Category.FLUSH and has_flush_draw(variant, hole, board):
        return "You are one card short of a flush."
    if category < Category.STRAIGHT and straight_fillers(variant, hole, board):
        return "You are one card short of a straight."
    return ""

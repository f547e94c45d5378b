"""A pot's caption: its name while it lies in the middle, and the line that says who took it."""

from protocol.view import Line
from table_display.host.views.wording import numbers
from table_display.night.state.settings import Settings
from table_display.poker.hand import PotAward

SEVEN_DEUCE = "Seven-deuce"
NO_LOW = "no low"


def pot_name(index: int, count: int) -> str:
    if index == 0:
        return "Pot" if count == 1 else "Main pot"
    return "Side pot" if count == 2 else f"Side pot {index}"


def the_pot(index: int, count: int) -> str:
    """Its name within a sentence: "the main pot", or "side pot 2"."""
    return "the " * (not _is_numbered(index, count)) + pot_name(index, count).lower()


def _is_numbered(index: int, count: int) -> bool:
    return index > 0 and count > 2


def board_name(index: int) -> str:
    return f"the {('first', 'second')[index]} board"


def seven_deuce_line(settings: Settings, name: str, chips: int) -> Line:
    return Line(name, f" collects {numbers.chips(settings, chips)} for seven-deuce")


def paid_line(settings: Settings, winners: list[str], award: PotAward, pot_count: int) -> Line:
    pot, chips = the_pot(award.index, pot_count), numbers.chips(settings, award.pot.amount)
    if award.share:
        pot += f" for {award.share}"
    if award.board is not None:
        pot += f" on {board_name(award.board)}"
    # "Side pot 4, 80" would read as one number.
    won = f"{chips} from {pot}" if _is_numbered(award.index, pot_count) else f"{pot}, {chips}"
    return Line(numbers.listed(winners), f" split {won}" if winners[1:] else f" wins {won}")

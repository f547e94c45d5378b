"""Phrases that several views and sheets share."""

from datetime import datetime

from table_display.host.views.wording import numbers
from table_display.host.views.wording.sentences import sentence
from table_display.night.games import levels, replays
from table_display.night.state.night import Night
from table_display.night.state.settings import Settings
from table_display.night.stats.attendance import Attendance, Debt
from table_display.night.stats.hand_record import HandRecord

SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


def hand_label(night: Night, record: HandRecord) -> str:
    """ "hand 12", and its table and game where the night has had several."""
    return sentence(replays.label(night, record))


def settings_of(night: Night, record: HandRecord) -> Settings:
    """A night's games may count in different ways, so a hand's amounts read as its own game's did."""
    return night.games[record.game - 1].settings


def owed_on(night: Attendance, debt: Debt) -> str:
    return numbers.written(numbers.in_currency(night.currency, night.decimals), debt.payment.amount)


def blinds_of(settings: Settings, level: int) -> str:
    blinds = levels.blinds_at(settings, level)
    return f"{numbers.chips(settings, blinds.small)} / {numbers.chips(settings, blinds.big)}"


def as_if_over(settings: Settings) -> str:
    """How the ledger counts a game that has not ended."""
    return "as if everyone had cashed out" if settings.is_cash else "as if the prizes were shared by chips"


def ledger_notes(night: Night) -> list[str]:
    return [sentence(note, game.settings) for game in night.games for note in game.notes]


def file_name(night: Night, began: float, what: str) -> str:
    """The name has the night's number, because two nights may begin on one day."""
    return f"cardroom-{datetime.fromtimestamp(began):%Y-%m-%d}-night-{night.id}-{what}"


def day(time: float) -> str:
    date = datetime.fromtimestamp(time)
    return f"{date.day} {date:%B %Y}"

"""Collecting for seven-deuce after everyone has folded, which takes showing the cards.

Who holds it is secret, so the table waits the same for any winner. It need not wait for one who has said once
and for all that theirs are to be shown.
"""

from table_display.night.games import levels
from table_display.night.state.night import Night
from table_display.night.state.table import Table
from table_display.poker.hand import Hand
from table_display.poker.play import Show
from table_display.poker.seven_deuce import due_to
from table_display.poker.variant import Variant


def forfeit(night: Night, variant: Variant) -> int:
    """What each other player pays. A hand of more than two cards is never seven-deuce."""
    is_played = night.settings.is_cash and variant.hole_cards == 2
    return night.settings.seven_deuce * levels.current(night.game).big * is_played


def _always_shows(night: Night, table: Table, seat: int) -> bool:
    """At instant pace nobody is asked or has time to show, and a program could do neither."""
    player = night.sitting_at(table, seat)
    return bool(player.bot or player.shows_seven_deuce or night.settings.pace == "instant")


def shown_unasked(night: Night, table: Table, hand: Hand) -> Show | None:
    winner = due_to(hand)
    return Show((winner.seat,)) if winner and _always_shows(night, table, winner.seat) else None


def awaited(night: Night, table: Table, hand: Hand) -> int | None:
    """The seat that has won unseen, and is given time to show."""
    winner, *others = hand.contenders
    is_unseen = hand.terms.seven_deuce and hand.awards and not (others or winner.shown)
    return winner.seat if is_unseen and not _always_shows(night, table, winner.seat) else None


def yet_to_say(night: Night, table: Table) -> list[int]:
    """The seats that have not been heard on whether a winning seven-deuce is to be shown for them."""
    held = table.hand.players if table.hand and table.hand.terms.seven_deuce else ()
    return [each.seat for each in held if night.sitting_at(table, each.seat).shows_seven_deuce is None]

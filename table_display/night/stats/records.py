"""The night's biggest pot and best hand, kept up as it goes so that the season need never read a hand."""

from msgspec.structs import replace

from table_display.night.state.night import HighScore, Night
from table_display.night.state.table import Table
from table_display.night.stats import picks
from table_display.poker.cards import Cards
from table_display.poker.hand import Hand, InHand
from table_display.poker.ranking import strength
from table_display.poker.streets import BOARD_SIZE


def pot_size(hand: Hand) -> int:
    """All the pots together, without any bet that nobody matched."""
    return sum(award.pot.amount for award in hand.awards)


def chief_winner(hand: Hand) -> InHand:
    return max(hand.contenders, key=lambda player: hand.won(player.seat))


def made_hand(hand: Hand, cards: Cards) -> Cards:
    """The best five that these hole cards made, on any board. It is empty if they added nothing to it."""
    fives = [(hand.variant.best_hand(cards, board), board) for board in hand.boards if board]
    own = [five for five, board in fives if len(board) < BOARD_SIZE or strength(five) != strength(board)]
    return max(own, key=strength, default=())


def note(night: Night, table: Table, hand: Hand) -> Night:
    """Update the night's records and the pickers' scores with a finished hand. Bots set no records."""
    if night.game.is_lesson:
        return night
    night = picks.score(night, hand, table.in_play.picks if table.in_play else {})
    winner = night.sitting_at(table, chief_winner(hand).seat)
    is_in_money, pot = night.settings.is_in_money, HighScore(winner.id, pot_size(hand))
    biggest = night.biggest_money_pot if is_in_money else night.biggest_pot
    if not winner.bot and pot.figure > (biggest.figure if biggest else 0):
        night = replace(night, biggest_money_pot=pot) if is_in_money else replace(night, biggest_pot=pot)
    for held in hand.players:
        player = night.sitting_at(table, held.seat)
        five = made_hand(hand, held.cards) if held.shown and not player.bot else ()
        if five and strength(five) > (night.best_hand.figure if night.best_hand else 0):
            night = replace(night, best_hand=HighScore(player.id, strength(five), five))
    return night

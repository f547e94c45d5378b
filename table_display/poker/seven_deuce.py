"""The seven-deuce game: the worst starting hand collects from everyone when it wins and is shown."""

from msgspec.structs import replace

from table_display.poker.events import Event, Events
from table_display.poker.hand import Hand, InHand


def due_to(hand: Hand) -> InHand | None:
    """Who has won the whole main pot with seven-deuce, and has yet to collect.

    Until that player's cards are shown, the answer is as secret as they are.
    """
    if not hand.terms.seven_deuce or hand.forfeits:
        return None
    winners = hand.main_pot_winners
    if len(winners) != 1 or hand.pot:
        return None
    winner = hand.player(winners.pop())
    others_have_chips = any(other.stack for other in hand.players if other is not winner)
    return winner if others_have_chips and sorted(card[0] for card in winner.cards) == ["2", "7"] else None


def collect(hand: Hand, winner: InHand) -> tuple[Hand, Events]:
    """Everyone else who was dealt in pays, as far as the chips that the pots have left them."""
    owed = {each.seat: min(each.stack, hand.terms.seven_deuce) for each in hand.players if each is not winner}
    forfeits = tuple((seat, chips) for seat, chips in owed.items() if chips)
    total = sum(owed.values())
    players = tuple(
        replace(each, stack=each.stack + total, shown=True)
        if each is winner
        else replace(each, stack=each.stack - owed[each.seat])
        for each in hand.players
    )
    events = (
        *(() if winner.shown else (Event("show", winner.seat, cards=winner.cards),)),
        *(Event("forfeit", seat, chips) for seat, chips in forfeits),
        Event("seven_deuce", winner.seat, total),
    )
    return replace(hand, players=players, forfeits=forfeits, stage="done"), events

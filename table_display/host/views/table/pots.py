"""The pots in the middle, and who took those that are paid. `wording/pots.py` words their captions."""

from collections import Counter

from msgspec.structs import replace

from protocol import view
from table_display.host.views.wording.hand_names import edge, hand_name
from table_display.host.views.wording.pots import NO_LOW, SEVEN_DEUCE, paid_line, pot_name, seven_deuce_line
from table_display.night.state.night import Night
from table_display.night.state.table import Table
from table_display.poker.hand import Hand, PotAward
from table_display.poker.pots import to_pay


def unpaid_pots(hand: Hand) -> list[view.PotView]:
    unpaid: Counter[int] = Counter()
    for part in reversed(to_pay(_with_bets_in(hand))):
        # A bet that nobody can match is about to go back, and makes no side pot of its own.
        is_unmatched = part.index and len(part.pot.seats) == 1 and hand.player(part.pot.seats[0]).bet
        unpaid[part.index - bool(is_unmatched)] += part.pot.amount
    count = hand.pot_count if hand.awards else len(unpaid)
    return [view.PotView(pot_name(index, count), amount, index) for index, amount in unpaid.items()]


def _with_bets_in(hand: Hand) -> Hand:
    """The hand as if this street's bets were in the middle, so that the pots add up to the pot."""
    if not any(player.bet for player in hand.players):
        return hand
    return replace(hand, players=tuple(replace(p, bet=0, put_in=p.put_in + p.bet) for p in hand.players))


def paid_pots(night: Night, table: Table, hand: Hand) -> list[view.PaidPot]:
    paid = [_paid(night, table, hand, award) for award in hand.awards]
    return [*paid, _seven_deuce(night, table, hand)] if hand.forfeits else paid


def _seven_deuce(night: Night, table: Table, hand: Hand) -> view.PaidPot:
    """It is no pot, but every screen can tell of it as one more."""
    winner = max(hand.players, key=lambda held: hand.seven_deuce_net(held.seat))
    chips, cards = hand.seven_deuce_net(winner.seat), list(winner.cards)
    line = seven_deuce_line(night.settings, night.sitting_at(table, winner.seat).name, chips)
    return view.PaidPot(SEVEN_DEUCE, chips, [winner.seat], line, cards=cards, playing=cards, is_bonus=True)


def _paid(night: Night, table: Table, hand: Hand, award: PotAward) -> view.PaidPot:
    count, winners = hand.pot_count, [seat for seat, _ in award.winnings]
    line = paid_line(night.settings, [night.sitting_at(table, seat).name for seat in winners], award, count)
    name, amount = pot_name(award.index, count), award.pot.amount
    paid = view.PaidPot(
        name, amount, winners, line, pot_number=award.index, board=award.board or 0, share=award.share or ""
    )
    holes = {seat: hand.player(seat).cards for seat in award.pot.seats if hand.player(seat).shown}
    if winners[0] not in holes:
        return paid
    board = hand.board_of(award)
    fives = {seat: hand.variant.best_hand(hole, board, award.share) for seat, hole in holes.items()}
    beaten = [seat for seat in holes if seat not in winners]
    second = max(beaten, key=lambda seat: hand.variant.strength(holes[seat], board, award.share), default=0)
    why = edge(fives[winners[0]], fives[second], award.share) if beaten and fives[second] else ""
    if (
        len(holes) > 1
        and hand.variant.pays_low
        and not any(hand.variant.strengths(holes.values(), board, "low"))
    ):
        why = ", ".join(filter(None, (why, NO_LOW)))
    return replace(
        paid,
        hand=hand_name(fives[winners[0]], award.share),
        edge=why,
        cards=list(fives[winners[0]]),
        playing=list(dict.fromkeys(card for seat in winners for card in fives[seat])),
    )

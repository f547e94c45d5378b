"""What is at stake in an all-in, and the result of the hand before."""

from protocol import view
from table_display.host.views.wording import results as words
from table_display.host.views.wording.social import called_it
from table_display.night.play import ceremony
from table_display.night.state.night import Night
from table_display.night.state.table import LastHand, Table
from table_display.night.stats.records import chief_winner
from table_display.poker.hand import Hand, InHand


def face_off(hand: Hand) -> list[int]:
    return sorted(player.seat for player in hand.contenders) if ceremony.is_face_off(hand) else []


def at_stake(night: Night, table: Table, hand: Hand) -> str:
    """Once the last pot is paid, it says what came of it."""

    def names(players: list[InHand]) -> list[str]:
        return [night.sitting_at(table, held.seat).name for held in players]

    moment = ceremony.moment(night, table, hand)
    if moment == "win":
        return words.wins_tournament(*names([chief_winner(hand)]))
    if moment == "knockout":
        return words.knocked_out(names(ceremony.knocked_out(night, table, hand)))
    if not ceremony.is_face_off(hand) or not (at_risk := ceremony.at_risk(hand)):
        return ""
    if hand.stage == "done":
        broke = [held for held in at_risk if not held.stack]
        return words.lost_stacks(names(broke)) if broke else words.survived(names(at_risk))
    if final := [held for held in at_risk if ceremony.would_be_out(night, table, held)]:
        return words.at_stake(names(final), "tournament", len(hand.contenders))
    return words.at_stake(names(at_risk), "stack", len(hand.contenders))


def last_hand(night: Night, table: Table, last: LastHand) -> view.LastHand:
    winnings = [(night.name_of(player), chips) for player, chips in last.winnings]
    showing = ((night.players[last.unseen[seat].player], cards) for seat, cards in last.volunteered.items())
    # Nothing tells this table when someone who has left it changes their face.
    shown = [
        view.Holding(player.name, list(cards), face=player.face if table.seat_of(player.id) else "")
        for player, cards in showing
    ]
    if last.rabbit:
        shown.append(view.Holding(words.RABBIT, list(last.rabbit)))
    return view.LastHand(
        line=words.won_last_hand(night.settings, winnings, bool(last.seven_deuce)),
        hand=words.winning_hand(last.five, last.share) if last.five and not last.seven_deuce else "",
        cards=list(last.seven_deuce or last.five),
        shown=shown,
        picks=called_it(last.called_it),
    )

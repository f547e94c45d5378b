"""Making a hand void, so that every bet goes back, when all who are still in it agree."""

from msgspec.structs import replace

from table_display.night.money.consent import without_bots
from table_display.night.state.night import Ballot, Night, Refused, Urgency
from table_display.night.state.table import Table
from table_display.night.votes import ballots, rules
from table_display.poker.events import Event


class VoidHand(Ballot, frozen=True, tag="void"):
    table: int

    verdict = rules.everyone
    urgency = Urgency.PRESSING
    holds_play = True
    asks = "ask_void"
    if_failed = "hand_stands"

    def passed(self, night: Night) -> Night:
        return void(night, self.table)


def may_void(night: Night, table: Table) -> bool:
    hand = table.hand
    is_undecided = hand and len(hand.contenders) > 1 and not any(player.shown for player in hand.players)
    return bool(is_undecided) and not ballots.is_open(night, VoidHand)


def ask(night: Night, by: int | None, table_id: int) -> Night:
    table = night.tables.get(table_id)
    if table is None or table.hand is None or not may_void(night, table):
        raise Refused("cannot_void")
    still_in = without_bots(night, (table.seats[player.seat].player for player in table.hand.contenders))
    return ballots.put(night.announcing("asks_to_void", by=night.actor(by)), VoidHand(table.id), still_in, by)


def void(night: Night, table_id: int) -> Night:
    """The seats still hold the stacks from before the hand, so dropping it returns every bet.

    A last hand is dealt again, and so is a bomb pot.
    """
    table = night.tables[table_id]
    assert table.in_play
    hand, positions = table.in_play.hand, table.in_play.positions_before
    # The button goes back, so the next button's choice of game is not for the hand that is dealt again.
    rota = replace(table.rota, picked=None)
    if hand.terms.bomb_boards:
        rota = replace(rota, bomb_pot_for=tuple(table.seats[held.seat].player for held in hand.players))
    hands_to_go = table.hands_to_go + night.game.ending
    cleared = replace(table.held(), hands_to_go=hands_to_go, positions=positions, rota=rota, history=())
    night = night.with_table(cleared.telling(Event("void")))
    news = "voided_at_table" if len(night.tables) > 1 else "voided"
    return night.recording(news, number=table.hands_dealt, table=table.id)

"""Who is there to play: devices that come and go, and a room that has emptied."""

from msgspec.structs import replace

from table_display.night.games.pauses import is_stopped_for, lift, stop
from table_display.night.people import roll_call, seat_claims
from table_display.night.state.night import Night
from table_display.night.votes import ballots


def disconnect(night: Night, player: int) -> Night:
    night = night.with_player(player, offline_since_ms=night.now_ms)
    # A dead phone may look connected for a few seconds. The question that it cannot answer goes to the table.
    for claim in ballots.of(night, seat_claims.Handover):
        if claim.about == player:
            night = seat_claims.ask_table(night, claim)
    return night


def is_everyone_sitting_out(night: Night) -> bool:
    is_anyone_out = False
    for table in night.tables.values():
        for seat in table.seats:
            player = night.sitting_at(table, seat)
            if not (player.bot or player.leaving):
                if not player.away:
                    return False
                is_anyone_out = True
    return is_anyone_out and not night.game.ending


def pause_while_empty(night: Night) -> Night:
    """Play waits while people are seated and all are offline or sitting out, until one is back.

    Play does not wait for those who are leaving, nor to finish a last hand, or they could never be let go.
    """
    if night.game.phase != "playing":
        return night
    is_empty = False
    for table in night.tables.values():
        people = [player for seat in table.seats if not (player := night.sitting_at(table, seat)).bot]
        if any(player.is_here for player in people):
            is_empty = False
            break
        is_empty = is_empty or (not night.game.ending and not all(player.leaving for player in people))
    if is_everyone_sitting_out(night) and all(table.is_held for table in night.tables.values()):
        is_empty = True
    if is_empty == is_stopped_for(night, "offline"):
        return night
    return stop(night, "offline") if is_empty else lift(night, "offline")


def take_up(night: Night) -> Night:
    """The host has restarted: no device is connected, and any claim or replay is over."""
    night = ballots.withdraw_each(ballots.withdraw_each(night, seat_claims.SeatClaim), roll_call.RollCall)
    for player in night.players.values():
        if player.is_here:
            night = disconnect(night, player.id)
    replay = night.replay and replace(night.replay, until_ms=night.now_ms)
    # A night that the first release began is settled under this one, where its payments can be marked.
    night = replace(night, taken_up=True, notices=(), replay=replay, reminds_of_debts=True)
    return stop(night, "restart")

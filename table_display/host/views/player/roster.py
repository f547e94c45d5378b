"""The people whom those in charge can remove, or hand a role to."""

from protocol.view import Member
from table_display.host.tokens import is_unencrypted
from table_display.night.state.night import Night
from table_display.night.state.player import Player

ROSTER_SIZE = 16


def roster(night: Night, viewer: Player) -> list[Member]:
    """In a large room, the overview of the tables lists the rest."""
    seated = [night.players[seat.player] for seat in night.tables[viewer.table].seats.values()]
    is_small_room = len(night.tables) == 1 and len(night.players) <= ROSTER_SIZE
    people = night.players.values() if is_small_room else seated
    return [
        Member(
            player.id,
            player.name,
            player.bot is not None,
            player not in seated,
            is_unencrypted(player),
            # Those who are seated have theirs in the table's part of the view.
            "" if player in seated else player.face,
        )
        for player in people
        if player.id != viewer.id
        and not player.gone
        and (player.id != night.organiser or viewer.id == night.stand_in)
    ]

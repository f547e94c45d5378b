"""Knowing who is back: by their device, or by their name if the organiser agrees. They play meanwhile."""

from msgspec import Struct

from table_display.night import names, polls
from table_display.night.state import Night, Poll


class Likeness(Struct, frozen=True):
    """Whom, of the season's people, a newcomer may be."""

    by_device: int | None = None
    known_as: str = ""
    """That person's name in the season."""
    by_name: tuple[int, ...] = ()
    """The likeliest first."""


def recognise(night: Night, device: str, likeness: Likeness) -> Night:
    """For the player who has just joined. A borrowed phone, with another regular's name, proves nothing."""
    player = next(player for player in night.players.values() if player.device == device)
    taken = {other.person for other in night.players.values() if other is not player and not other.gone}
    owner = likeness.by_device
    if owner is not None and owner not in taken and (owner in likeness.by_name or not likeness.by_name):
        night = night.with_player(player.id, regular=owner)
        is_renamed = likeness.known_as and names.identity(likeness.known_as) != names.identity(player.name)
        return (
            night.announcing(f"{player.name} is {likeness.known_as} in the season") if is_renamed else night
        )
    if player.regular is not None:
        night = night.with_player(player.id, regular=None)
    namesake = next((person for person in likeness.by_name if person not in taken), player.id)
    if namesake == player.id:
        return night
    return polls.put(night, "regular", night.in_charge(), about=player.id, figures=(namesake,))


def vouch(night: Night, poll: Poll) -> Night:
    night = night.with_player(poll.subject, regular=poll.figures[0])
    return night.announcing(f"{night.name_of(poll.subject)} is back in the season")

"""The organiser's role, and their powers over people. Each use is announced."""

from msgspec.structs import replace

from table_display.night import lobby, polls, turns
from table_display.night.state import Night, Refused, require

ABANDONED_MS = 2 * 60_000


def is_in_charge(night: Night, by: int | None) -> bool:
    """None is whoever is at the host's keyboard."""
    return by is None or by == night.organiser


def abandoned_at_ms(night: Night) -> int | None:
    if night.organiser is None:
        return None
    since_ms = night.players[night.organiser].offline_since_ms
    return None if since_ms is None else since_ms + ABANDONED_MS


def may_take_role(night: Night) -> bool:
    at_ms = abandoned_at_ms(night)
    return at_ms is not None and at_ms <= night.now_ms


def take_role(night: Night, by: int) -> Night:
    require(may_take_role(night), "The role is free once the organiser has been offline for two minutes.")
    return _appoint(night, by)


def successors(night: Night) -> list[int]:
    """The other people, in order of arrival from the organiser on."""
    people = [
        player.id for player in night.players.values() if not player.bot and player.id != night.organiser
    ]
    return sorted(people, key=lambda person: (person < (night.organiser or 0), person))


def pass_role(night: Night, to: int | None) -> Night:
    people = successors(night)
    require(people and (to is None or to in people), "The role can only go to another person here.")
    return _appoint(night, people[0] if to is None else to)


def _appoint(night: Night, person: int) -> Night:
    return replace(night, organiser=person).announcing(f"{night.name_of(person)} is now the organiser")


def lock(night: Night, by: int | None, locked: bool) -> Night:
    verb = "locked" if locked else "unlocked"
    return replace(night, locked=locked).announcing(f"{night.name_of(by)} {verb} the room")


def remove(night: Night, by: int | None, player: int) -> Night:
    """With money at stake the table votes, or an organiser could win by removing the chip leader."""
    if player not in night.players:
        raise Refused("That player has already gone.", "stale")
    if player == by:
        return leave(night, player)
    who, whom = night.name_of(by), night.name_of(player)
    if not turns.is_playing(night, player):
        return lobby.dismiss(night.announcing(f"{who} removed {whom}"), player)
    if not night.settings.buy_in:
        return night.with_player(player, leaving=True).announcing(f"{who} removes {whom} after this hand")
    require(not _is_open(night, "remove"), "The table is already voting on a removal.")
    voters = {other.id for other in night.seated()} | ({by} if by is not None else set())
    night = night.announcing(f"{who} asks to remove {whom}")
    return polls.put(night, "remove", sorted(voters), by, about=player)


def leave(night: Night, by: int) -> Night:
    if turns.is_playing(night, by):
        return night.with_player(by, leaving=True).announcing(f"{night.name_of(by)} leaves after this hand")
    return lobby.dismiss(night.announcing(f"{night.name_of(by)} has left"), by)


def may_end(night: Night) -> bool:
    return night.game.phase == "playing" and not night.game.ending and not _is_open(night, "end")


def end(night: Night, by: int | None) -> Night:
    require(may_end(night), "There is no game to end, or it is already ending.")
    night = night.announcing(f"{night.name_of(by)} asks to end the game")
    if not night.settings.buy_in:
        return polls.end_after_hand(night)
    return polls.put(night, "end", [player.id for player in night.seated()], by)


def _is_open(night: Night, kind: str) -> bool:
    return any(poll.kind == kind for poll in night.polls)

"""The organiser's role, and their powers over people. Each use is announced."""

from msgspec.structs import replace

from table_display.night import buying, lobby, polls
from table_display.night.state import Night, Poll, Refused, require

ABANDONED_MS = 2 * 60_000
MOST_DEPUTIES = 10


def is_in_charge(night: Night, by: int | None) -> bool:
    """None is whoever is at the host's keyboard."""
    return by is None or by in night.in_charge()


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
    return lobby.appoint(night, by)


def successors(night: Night) -> list[int]:
    """The other people, in order of arrival from the organiser on."""
    people = [
        player.id for player in night.players.values() if player.is_person and player.id != night.organiser
    ]
    return sorted(people, key=lambda person: (person < (night.organiser or 0), person))


def pass_role(night: Night, by: int | None, to: int | None) -> Night:
    require(by in (None, night.organiser), "Only the organiser passes the role on.")
    people = successors(night)
    require(people and (to is None or to in people), "The role can only go to another person here.")
    return lobby.appoint(night, people[0] if to is None else to)


def lock(night: Night, by: int | None, locked: bool) -> Night:
    verb = "locked" if locked else "unlocked"
    return replace(night, locked=locked).announcing(f"{night.name_of(by)} {verb} the room")


def deputise(night: Night, by: int | None, person: int, deputy: bool) -> Night:
    require(by in (None, night.organiser), "Only the organiser names deputies.")
    require(person in successors(night), "A deputy is another person here.")
    deputies = tuple(each for each in night.deputies if each != person) + (person,) * deputy
    require(len(deputies) <= MOST_DEPUTIES, f"There can be {MOST_DEPUTIES} deputies at most.")
    news = f"{night.name_of(person)} is {'now' if deputy else 'no longer'} a deputy"
    return replace(night, deputies=deputies).announcing(news)


def remove(night: Night, by: int | None, player: int) -> Night:
    """In a tournament for money the table votes, or an organiser could win by removing the chip leader."""
    if player not in night.players or night.players[player].gone:
        raise Refused("That player has already gone.", "stale")
    if player == by:
        return leave(night, player)
    require(by is None or player != night.organiser, "A deputy cannot remove the organiser.")
    who, whom = night.name_of(by), night.name_of(player)
    if not night.is_playing(player):
        return lobby.dismiss(night.announcing(f"{who} removed {whom}"), player)
    if not night.settings.is_for_a_prize:
        return _leaving(night, player).announcing(f"{who} removes {whom} after this hand")
    require(not polls.is_open(night, "remove"), "A removal is already being voted on.")
    if not (voters := polls.electorate(night, player)):
        return _leaving(night, player).recording(f"{who} removes {whom}, whose whole table has gone home")
    return polls.put(night.announcing(f"{who} asks to remove {whom}"), "remove", voters, by, about=player)


def remove_after_hand(night: Night, poll: Poll) -> Night:
    if not night.is_playing(poll.subject):
        return night
    news = f"The table removes {night.name_of(poll.subject)} after this hand"
    return _leaving(night, poll.subject).recording(news)


def leave(night: Night, by: int) -> Night:
    if night.is_playing(by):
        is_at_once = night.table_of(by).is_free
        night = _leaving(night, by)
        return night if is_at_once else night.announcing(f"{night.name_of(by)} leaves after this hand")
    return lobby.dismiss(night.announcing(f"{night.name_of(by)} has left"), by)


def _leaving(night: Night, player: int) -> Night:
    return buying.cancel(night, player).with_player(player, leaving=True)


def may_end(night: Night) -> bool:
    return night.game.phase == "playing" and not night.has_dealt_its_last and not polls.is_open(night, "end")


def end(night: Night, by: int | None) -> Night:
    require(may_end(night), "There is no game to end, or it is already ending.")
    night = night.announcing(f"{night.name_of(by)} asks to end the game")
    if night.settings.is_for_a_prize:
        return polls.put(night, "end", [player.id for player in night.seated()], by)
    return end_after_hand(night)


def end_after_hand(night: Night) -> Night:
    # Nothing more will be sold, so nobody is left choosing or approving a purchase.
    night = polls.withdraw_all(night, lambda poll: poll.order and poll.order.buys_for(poll.order.player))
    return _ending(night, hands_to_go=0).announcing("The game ends after this hand")


def may_call_last_hand(night: Night) -> bool:
    return night.game.phase == "playing" and night.settings.is_cash and not night.game.ending


def call_last_hand(night: Night, by: int | None) -> Night:
    require(may_call_last_hand(night), "Only a cash game has a last-hand call.")
    return _ending(night, hands_to_go=1).announcing(
        f"{night.name_of(by)} calls it: the next hand is the last"
    )


def _ending(night: Night, hands_to_go: int) -> Night:
    tables = {number: replace(table, hands_to_go=hands_to_go) for number, table in night.tables.items()}
    return replace(night, tables=tables).with_game(ending=True)

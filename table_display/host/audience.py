"""The devices that have been let in, and sending each one its view."""

from collections import defaultdict
from collections.abc import Iterable

from protocol.replies import Welcome
from table_display.host.guest import Guest
from table_display.host.odds import OddsDesk
from table_display.host.reception import Reception
from table_display.host.views.compose import Composer
from table_display.host.views.venue import Venue
from table_display.night.decide import Change
from table_display.night.state import Night

MOST_SCREENS = 100


class Audience:
    def __init__(self, reception: Reception, odds: OddsDesk) -> None:
        self.players: dict[int, Guest] = {}
        self.screens: list[Guest] = []
        self._reception = reception
        self._odds = odds
        self._by_table: dict[int, list[Guest]] | None = None

    def admit(self, guest: Guest, token: str | None) -> None:
        """The guest already knows whether it is a player or a screen."""
        guest.hello_by_ms, guest.token = None, ""
        self._reception.know(guest)
        if guest.player is None:
            self.screens.append(guest)
        else:
            if earlier := self.players.get(guest.player):
                self._replace(earlier)
            self.players[guest.player] = guest
        self._by_table = None
        guest.send(Welcome(token))

    def drop(self, guest: Guest) -> bool:
        """True if that leaves a player with no device."""
        self._by_table = None
        if guest in self.screens:
            self.screens.remove(guest)
        if guest.player is None or self.players.get(guest.player) is not guest:
            return False
        del self.players[guest.player]
        return True

    def follow(self, night: Night) -> None:
        """Close the devices that no longer speak for anyone."""
        self._by_table = None
        for number, guest in list(self.players.items()):
            if number not in night.players:
                self.drop(guest)
                self._reception.turn_away(guest, "removed", "You are no longer in this room.")
            elif night.players[number].device != guest.device:
                self._replace(guest)

    def _replace(self, guest: Guest) -> None:
        self.drop(guest)
        self._reception.turn_away(
            guest, "replaced", "Your seat is now open in another tab or on another device."
        )

    def concerned_by(self, before: Night, change: Change) -> Iterable[Guest]:
        """An action reaches its own table; anything about the night reaches the room."""
        after = change.night
        if _room_facts(before) != _room_facts(after):
            return self.everyone()
        tables = set(change.events)
        if after.players is not before.players:
            tables |= {p.table for p in after.players.values() if p is not before.players.get(p.id)}
        return [guest for table in sorted(tables) for guest in self.at_table(after, table)]

    def everyone(self) -> list[Guest]:
        return [*self.screens, *self.players.values()]

    def at_table(self, night: Night, table: int) -> list[Guest]:
        if self._by_table is None:
            self._by_table = defaultdict(list)
            for guest in self.everyone():
                self._by_table[_table_for(night, guest)].append(guest)
        return self._by_table[table]

    def send_views(self, change: Change, venue: Venue, guests: Iterable[Guest]) -> None:
        # With no pauses, nobody would see the odds.
        odds = None if change.night.settings.pace == "instant" else self._odds
        composer = Composer(change, venue, odds)
        for guest in guests:
            if guest.player is None:
                view = composer.for_screen(_table_for(change.night, guest), guest.has_key)
            else:
                view = composer.for_player(guest.player)
                guest.offered_turn = view.you.offer.turn if view.you and view.you.offer else None
            guest.send(view)


def _table_for(night: Night, guest: Guest) -> int:
    if guest.player is not None:
        return night.players[guest.player].table
    return guest.screen if guest.screen in night.tables else min(night.tables)


def _room_facts(night: Night) -> tuple[object, ...]:
    return (
        night.id,
        night.game,
        night.organiser,
        night.locked,
        night.taken_up,
        night.stoppages,
        night.polls,
        night.notices,
        len(night.players),
    )

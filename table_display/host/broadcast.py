"""The devices that have been let in, and sending each one its view."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain

from msgspec.structs import replace

from protocol.board import Board
from protocol.replies import Welcome
from table_display.host.audience import Audience, audience, tables_touched
from table_display.host.engine import Engine
from table_display.host.net.client import Client
from table_display.host.net.connections import Connections
from table_display.host.odds import BackgroundOdds
from table_display.host.outbox import MOST_AT_ONCE, Outbox, Views, table_for
from table_display.host.views.compose import Composer, KeptParts
from table_display.host.views.room.board import board
from table_display.host.views.room.computer import HostComputer
from table_display.host.views.room.past import ShownPast
from table_display.night.decide import Change
from table_display.night.people import organiser
from table_display.night.state.night import Night, Refused

MOST_SCREENS = 100
ADVICE_AFTER_MS = 60_000
# A view's clocks are those of the moment that its shared parts were made.
_LATE_VIEWS_KEEP_MS = 50


class Broadcast:
    def __init__(self, engine: Engine, connections: Connections, computer: HostComputer) -> None:
        self.computer = computer
        self.odds = BackgroundOdds(lambda table: engine.post(partial(self._show_odds, table)))
        self.screens: list[Client] = []
        self.past = ShownPast()
        self._players: dict[tuple[int, bool], Client] = {}
        """By player, and whether it is their companion."""
        self._connections = connections
        self._engine = engine
        self._advise_at_ms: int | None = engine.clock.now_ms() + ADVICE_AFTER_MS
        """When the TV begins to say why nobody may be getting in. None once a player has."""
        self.outbox = Outbox()
        self._latest = Change(engine.night, {})
        """The last public change, whose events go with the views that are sent late."""
        self._kept: dict[int, KeptParts] = {}
        """By table."""
        self._prepared: Views | None = None
        self._late: Views | None = None
        self._by_table: dict[int, dict[Client, None]] | None = None
        self._boards_sent: dict[Client, Board] = {}

    def admit(self, client: Client, token: str | None) -> None:
        """The client already knows whether it is a player or a screen."""
        client.hello_by_ms, client.token = None, ""
        self._connections.know(client)
        if client.player is None:
            self.screens.append(client)
        else:
            if earlier := self._players.get((client.player, client.is_companion)):
                self._close(earlier, Refused("seat_open_elsewhere", "replaced"))
            self._players[client.player, client.is_companion] = client
            self._advise_at_ms = None
        if self._by_table is not None:
            self._by_table[table_for(self._engine.night, client)][client] = None
        client.send(Welcome(token))
        client.catch_up = self._catch_up

    def speaks_for_player(self, client: Client) -> bool:
        return client.player is not None and self._players.get((client.player, client.is_companion)) is client

    def drop(self, client: Client) -> bool:
        """True if that leaves a player with no device."""
        if client.screen is not None and client in self.screens:
            self.screens.remove(client)
            self._boards_sent.pop(client, None)
        elif client.player is not None and self.speaks_for_player(client):
            del self._players[client.player, client.is_companion]
        else:
            return False
        self.outbox.remove(client)
        for looking in (self._by_table or {}).values():
            looking.pop(client, None)
        return client.player is not None and not client.is_companion

    def turn_screen(self, client: Client, table: int) -> None:
        with self.changing_screens():
            client.screen, client.is_pinned, self._by_table = table, False, None
        self.show([client])

    @contextmanager
    def changing_screens(self) -> Iterator[None]:
        """Tell the players whose table gains or loses its TV."""
        before = self._tables_on_tv(self._engine.night)
        yield
        night = self._engine.night
        for table in before ^ self._tables_on_tv(night):
            self.show([client for client in self._at_table(night, table) if client.screen is None])

    def follow(self, before: Night, change: Change) -> None:
        """Close the devices that no longer speak for anyone, and note who looks at another table."""
        night = change.night
        if len(night.tables) != len(before.tables) or night.id != before.id:
            self._by_table = None
        for number in change.players:
            was, player = before.players.get(number), night.players.get(number)
            if was and player and was.table != player.table:
                self._by_table = None
            for client in self._links_of([number]):
                if not night.players and night.id != before.id:
                    self._close(client, Refused("night_closed", "closed"))
                elif player is None or player.gone:
                    self._close(client, Refused("no_longer_in_room", "removed"))
                elif player.device != client.device:
                    self._close(client, Refused("seat_open_elsewhere", "replaced"))

    def _close(self, client: Client, why: Refused) -> None:
        self.drop(client)
        self._connections.turn_away(client, why)

    def prepare(self, change: Change) -> None:
        """Make a move's views while it is being saved. Nothing is sent unless `announce` follows."""
        if change.reach == "hands" and not self._engine.fault:
            views = self._prepared = self._views_of(change)
            for client in self._playing_at(change.night, change.events):
                views.for_device(client)

    def announce(
        self, before: Night, change: Change, private_to: int | None, newcomers: list[Client]
    ) -> None:
        prepared, self._prepared, self._late = self._prepared, None, None
        concerned = audience(before, change) if private_to is None else Audience(set(), {private_to})
        if change.reach != "hands":
            self._forget_kept(before, change, concerned)
        views = prepared if prepared and prepared.change is change else self._views_of(change)
        if private_to is not None:
            self._send(views, dict.fromkeys([*newcomers, *self.devices_of([private_to])]))
            return
        night, self._latest = change.night, change
        screens = (s for s in self.screens if concerned.has_screens or (concerned.has_host_tv and s.has_key))
        first = [*newcomers, *self._playing_at(night, sorted(concerned.tables)), *screens]
        others = self.everyone() if concerned.is_whole_room else self._links_of(concerned.players)
        self._send_in_turn(
            views, first, [others, *(self._at_table(night, each) for each in concerned.tables)]
        )

    def _forget_kept(self, before: Night, change: Change, concerned: Audience) -> None:
        if concerned.is_whole_room:
            self._kept = {}
            return
        people = {*concerned.players, *change.players}
        for table in concerned.tables | tables_touched(before, change, people):
            self._kept.pop(table, None)

    def show(self, clients: Iterable[Client]) -> None:
        """Send views when nothing has happened: on arrival, or when only the time has moved."""
        self._prepared, self._kept = None, {}
        self._send(self._views_of(Change(self._engine.night_now(), {})), clients)

    def _send_in_turn(self, views: Views, first: list[Client], others: list[Iterable[Client]]) -> None:
        self._send(views, dict.fromkeys(first))
        rest = dict.fromkeys(chain(*others))
        for client in first:
            rest.pop(client, None)
        if len(rest) <= MOST_AT_ONCE:
            self._send(views, rest)
        else:
            self.outbox.add(rest, self._engine.clock.now_ms())

    def send_owed(self) -> None:
        """Send a few of the views that had to wait. The engine calls this when it has nothing else to do."""
        self._send_late(self.outbox.next_few(self._engine.clock.now_ms()))

    def _catch_up(self, client: Client) -> None:
        if self.outbox.owes(client):
            self._send_late([client])

    def _send_late(self, clients: list[Client]) -> None:
        """What a table shows to everyone is built once for a round, unless the night moves on."""
        night, late = self._engine.night_now(), self._late
        if late is None or night.now_ms - late.change.night.now_ms > _LATE_VIEWS_KEEP_MS:
            late = self._views_of(replace(self._latest, night=night))
        self._send(late, clients)
        self._late = late

    def _views_of(self, change: Change) -> Views:
        self._late = None
        if self.computer.fault != self._engine.fault:
            self.computer = replace(self.computer, fault=self._engine.fault)
        # With no pauses, nobody would see the odds.
        odds = None if change.night.settings.pace == "instant" else self.odds
        return Views(
            change,
            Composer(change, self.computer, odds, self.past, self._kept),
            self._tables_on_tv(change.night),
        )

    def _send(self, views: Views, clients: Iterable[Client]) -> None:
        for client in clients:
            self.outbox.remove(client)
            views.send_to(client)

    def each_second(self, last_ms: int, now_ms: int) -> None:
        """Send what time alone has changed."""
        self.send_board(self._engine.night.at(now_ms))
        is_unvisited = self._advise_at_ms is not None and self._advise_at_ms <= now_ms
        abandoned_ms = organiser.abandoned_at_ms(self._engine.night)
        if is_unvisited != self.computer.is_unvisited or (abandoned_ms and last_ms < abandoned_ms <= now_ms):
            self.computer = replace(self.computer, is_unvisited=is_unvisited)
            self.show(self.everyone())

    async def _show_odds(self, table: int) -> None:
        night = self._engine.night
        if table in night.tables and self.odds.for_table(night.tables[table]):
            views = self._views_of(Change(self._engine.night_now(), {}))
            if self.outbox.due_ms() is None:
                # Everyone has had the last change's events.
                self._latest = views.change
            self._send_in_turn(views, self._playing_at(night, [table]), [self._at_table(night, table)])

    def everyone(self) -> list[Client]:
        return [*self.screens, *self._players.values()]

    def screens_at(self, table: int) -> list[Client]:
        return [screen for screen in self.screens if table_for(self._engine.night, screen) == table]

    def devices_of(self, players: Iterable[int]) -> list[Client]:
        return [client for player in players if (client := self._players.get((player, False)))]

    def _links_of(self, players: Iterable[int]) -> list[Client]:
        """Their devices, and their companion pages."""
        links = (self._players.get((player, kind)) for player in players for kind in (False, True))
        return [client for client in links if client]

    def _playing_at(self, night: Night, tables: Collection[int]) -> list[Client]:
        """The devices of those who are seated there, and then the tables' screens."""
        players = self.devices_of(player for table in tables for player in night.tables[table].players)
        return [*players, *(screen for screen in self.screens if table_for(night, screen) in tables)]

    def _at_table(self, night: Night, table: int) -> dict[Client, None]:
        if self._by_table is None:
            self._by_table = defaultdict(dict)
            for client in self.everyone():
                self._by_table[table_for(night, client)][client] = None
        return self._by_table[table]

    def _tables_on_tv(self, night: Night) -> set[int]:
        """The tables that a screen shows all the time."""
        if len(night.tables) == 1:
            return set(night.tables) if self.screens else set()
        return {table_for(night, screen) for screen in self.screens if screen.is_pinned}

    def send_board(self, night: Night) -> None:
        """Send the room's board to each screen that wants it and does not yet have it."""
        if screens := [screen for screen in self.screens if screen.wants_board]:
            latest = board(night)
            for screen in screens:
                if self._boards_sent.get(screen) != latest:
                    self._boards_sent[screen] = latest
                    screen.send(latest)

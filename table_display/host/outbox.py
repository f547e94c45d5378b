"""Views on their way out. In a full hall, those who are only watching must not hold up play."""

from collections.abc import Iterable
from itertools import islice

import msgspec

from protocol.view import TableView
from table_display.host.net.client import Client, Packed
from table_display.host.views.compose import Composer
from table_display.night.decide import Change
from table_display.night.state.night import Night

MOST_AT_ONCE = 32
"""No more devices than this are sent a view together, unless they are playing at the table that changed."""
ROUND_MS = 120
"""Those who must wait get one view in this time, however many changes it holds."""
_FEW = 8
"""A request that comes during a round waits for no more views than this."""


def table_for(night: Night, client: Client) -> int:
    if client.player is not None:
        return night.players[client.player].table
    return client.screen if client.screen in night.tables else min(night.tables)


class Views:
    """The views of one change. Each is made when it is first asked for, which may be before it is sent."""

    def __init__(self, change: Change, composer: Composer, tables_on_tv: set[int]) -> None:
        self.change = change
        self._composer = composer
        self._tables_on_tv = tables_on_tv
        self._made: dict[Client, tuple[Packed, int | None]] = {}
        self._tables: dict[int, tuple[TableView, msgspec.Raw]] = {}

    def for_device(self, client: Client) -> tuple[Packed, int | None]:
        """Its view, and the turn that this offers."""
        if client not in self._made:
            table = table_for(self.change.night, client)
            if client.player is None:
                view = self._composer.for_screen(table, client.has_key)
            elif client.is_companion:
                view = self._composer.for_companion(client.player)
            else:
                view = self._composer.for_player(client.player, table in self._tables_on_tv)
            self._made[client] = (
                client.pack_view(view, self._encoded_table(view.table)),
                view.you.offer.turn if view.you and view.you.offer else None,
            )
        return self._made[client]

    def _encoded_table(self, table: TableView) -> msgspec.Raw:
        """Everyone who looks at a table is given the very same value, so it is encoded once."""
        if id(table) not in self._tables:
            self._tables[id(table)] = table, msgspec.Raw(msgspec.msgpack.encode(table))
        return self._tables[id(table)][1]

    def send_to(self, client: Client) -> None:
        packed, client.offered_turn = self.for_device(client)
        client.send_packed(packed)


class Outbox:
    """The devices that are owed a view. Views are whole, so each is sent only the latest."""

    def __init__(self) -> None:
        self._this_round: dict[Client, None] = {}
        self._next_round: dict[Client, None] = {}
        self._round_began_ms = self._next_round_ms = 0

    def add(self, clients: Iterable[Client], now_ms: int) -> None:
        if not self._next_round:
            self._next_round_ms = max(now_ms, self._next_round_ms)
        self._next_round.update(dict.fromkeys(clients))

    def remove(self, client: Client) -> None:
        self._this_round.pop(client, None)
        self._next_round.pop(client, None)

    def owes(self, client: Client) -> bool:
        return client in self._this_round or client in self._next_round

    def due_ms(self) -> int | None:
        if self._this_round:
            return self._round_began_ms
        return self._next_round_ms if self._next_round else None

    def next_few(self, now_ms: int) -> list[Client]:
        if not self._this_round:
            self._this_round, self._next_round = self._next_round, {}
            self._round_began_ms, self._next_round_ms = now_ms, now_ms + ROUND_MS
        return list(islice(self._this_round, _FEW))

"""Putting views together. What several devices share is built once."""

from functools import cached_property

from msgspec.structs import replace

from protocol import view
from table_display.host.odds import OddsDesk
from table_display.host.views import commentary, controls, form
from table_display.host.views.night import night_view
from table_display.host.views.table import event_view, table_view
from table_display.host.views.venue import Venue
from table_display.host.views.you import you_view
from table_display.night.decide import Change


class Composer:
    """Makes the views that announce one change."""

    def __init__(self, change: Change, venue: Venue, odds: OddsDesk | None) -> None:
        self._night = change.night
        self._venue = venue
        self._odds = odds
        self._events = {
            table: [event_view(each) for each in events] for table, events in change.events.items()
        }
        self._tables: dict[int, view.TableView] = {}
        self._tables_with_log: dict[int, view.TableView] = {}

    def for_screen(self, table: int, has_key: bool) -> view.View:
        night = self._night
        return view.View(
            seq=night.seq,
            night=self._night_view,
            table=self._table(table),
            you=None,
            events=self._events.get(table, []),
            controls=controls.for_host_tv(night, self._venue) if has_key else [],
            invite=self._venue.invite(night.code),
        )

    def for_player(self, number: int) -> view.View:
        night = self._night
        player = night.players[number]
        in_lobby = night.game.phase == "lobby"
        in_charge = night.organiser == number
        return view.View(
            seq=night.seq,
            night=self._night_view,
            table=self._table_with_log(player.table),
            you=you_view(night, player),
            events=self._events.get(player.table, []),
            controls=controls.for_player(night, self._venue, player),
            invite=self._venue.invite(night.code) if in_lobby else None,
            roster=controls.roster(night) if in_charge else [],
            form=form.fields(night.settings) if in_charge and in_lobby else [],
        )

    @cached_property
    def _night_view(self) -> view.NightView:
        return night_view(self._night, self._venue)

    def _table(self, number: int) -> view.TableView:
        if number not in self._tables:
            table = self._night.tables[number]
            self._tables[number] = table_view(
                self._night, table, self._odds.for_table(table) if self._odds else None
            )
        return self._tables[number]

    def _table_with_log(self, number: int) -> view.TableView:
        if number not in self._tables_with_log:
            log = commentary.log(self._night, self._night.tables[number])
            self._tables_with_log[number] = replace(self._table(number), log=log)
        return self._tables_with_log[number]

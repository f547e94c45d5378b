"""Putting views together. What several devices share is built once."""

from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from protocol import view
from table_display.host.odds import BackgroundOdds
from table_display.host.views.player import controls, form, picking, setup
from table_display.host.views.player.past_controls import past_controls
from table_display.host.views.player.roster import roster
from table_display.host.views.player.you import after_anothers_move, companion_view, you_view
from table_display.host.views.room import settlement, votes
from table_display.host.views.room.computer import HostComputer
from table_display.host.views.room.night import night_view, notice
from table_display.host.views.room.past import Playback, ShownPast
from table_display.host.views.room.reel import with_faces
from table_display.host.views.table import commentary
from table_display.host.views.table.table_view import event_view, table_view
from table_display.host.views.wording.teaching import lesson
from table_display.night.decide import Change
from table_display.night.money import ledger
from table_display.night.play import showing
from table_display.night.starting import lost_play
from table_display.night.state.player import Player
from table_display.night.state.table import Table
from table_display.night.stats import picks

_NO_PAST = ShownPast()
# Any other reason for standing still can wait until the replay is over.
_SHOWN_OVER_A_REPLAY = ("claim", "vote", "store", "address")


@dataclass
class KeptParts:
    """Parts of one table's views that no move within a hand can alter. Any other change there ends them."""

    past_controls: dict[int, list[view.Control]] = field(default_factory=dict)
    views: dict[tuple[int, bool], tuple[object, view.View]] = field(default_factory=dict)
    """Each player's last view, by whether their table is on a TV, with the situation that it holds for."""


def _situation(table: Table, player: Player) -> object | None:
    """All that the kept parts of a player's view take from the hand in play. None if they cannot be kept."""
    turn, seat = table.turn, table.seat_of(player.id)
    if seat is None:
        return ()
    # With no clock running, there is a button to call one on this turn.
    if not (table.hand and turn) or turn.deadline_ms is None or seat == turn.seat:
        return None
    held, boards = table.dealt_in(seat), table.hand.boards
    return table.hands_dealt, held, boards, table.seats, table.last_hand, table.rota, player.walking_until_ms


class Composer:
    """Makes the views that announce one change."""

    def __init__(
        self,
        change: Change,
        computer: HostComputer,
        odds: BackgroundOdds | None,
        past: ShownPast = _NO_PAST,
        kept: dict[int, KeptParts] | None = None,
    ) -> None:
        self._kept = {} if kept is None else kept
        self._night = change.night
        self._computer = computer
        self._odds = odds
        self._past = past
        self._playback = past.playback_showing(change.night)
        self._replay_steps_on = change.replay_steps_on
        self._events = {
            table: [event_view(each) for each in events] for table, events in change.events.items()
        }
        self._nights: dict[int, view.NightView] = {}
        self._tables: dict[int, view.TableView] = {}
        self._tables_with_log: dict[int, view.TableView] = {}
        self._open_picks: dict[int, view.Picking | None] = {}

    def for_screen(self, table: int, has_key: bool) -> view.View:
        night = self._night
        live = view.View(
            seq=night.seq,
            night=replace(self._night_at(table), asking=votes.asking(night)),
            table=self._table(table),
            you=None,
            events=self._events.get(table, []),
            controls=controls.for_host_tv(night, self._computer) if has_key else [],
            invite=self._computer.invite(night.code),
            settlement=self._settlement,
            reel=with_faces(self._past.reel, night) if night.game.phase == "finished" else [],
            season=self._past.season if night.game.phase == "lobby" else None,
        )
        return self._replaying(self._playback, live, has_key) if self._playback else live

    def for_player(self, number: int, has_tv: bool = True) -> view.View:
        night, player = self._night, self._night.players[number]
        situation = _situation(night.tables[player.table], player)
        kept = self._kept_at(player.table)
        kept_for, earlier = kept.views.get((number, has_tv), (None, None))
        if earlier and situation is not None and situation == kept_for:
            return self._with_table_as_it_is(earlier, player)
        you = you_view(night, player, has_tv, self._picking(player))
        if you.prompt is None and (prompt := self._past.bluff_prompt(night, player)):
            you = replace(you, prompt=prompt)
        made = self._for_person(player, you, controls.for_player(night, self._computer, player))
        if self._may_keep(made, you, number):
            kept.views[number, has_tv] = situation, made
        return made

    def _may_keep(self, made: view.View, you: view.You, number: int) -> bool:
        # With no clock, those in charge may be offered one for a turn at any table.
        if made.replay or (you.organiser and not self._night.settings.action_seconds):
            return False
        # For a watcher too, a turn may need a clock, a prompt's time runs, and a chance to show cards passes.
        return bool(you.seat) or not (you.organiser or you.prompt or showing.showable(self._night, number))

    def _kept_at(self, table: int) -> KeptParts:
        return self._kept.get(table) or self._kept.setdefault(table, KeptParts())

    def _picking(self, player: Player) -> view.Picking | None:
        table = self._night.tables[player.table]
        if not picks.may_take_part(table, player.id):
            return None
        if table.id not in self._open_picks:
            self._open_picks[table.id] = picking.for_anyone(self._night, table)
        return picking.for_player(self._open_picks[table.id], table, player)

    def _with_table_as_it_is(self, earlier: view.View, player: Player) -> view.View:
        night, table = self._night, player.table
        assert earlier.you
        return replace(
            earlier,
            seq=night.seq,
            stamp=self._stamp,
            night=self._night_at(table),
            table=self._table_with_log(table),
            you=after_anothers_move(earlier.you, night, player, self._picking(player)),
            events=self._events.get(table, []),
        )

    def for_companion(self, number: int) -> view.View:
        night, player = self._night, self._night.players[number]
        you = companion_view(night, player)
        return self._for_person(player, you, controls.for_companion(night, self._computer, player))

    def _for_person(self, player: Player, you: view.You, buttons: list[view.Control]) -> view.View:
        night = self._night
        in_lobby = night.game.phase == "lobby"
        if player.id not in (kept := self._kept_at(player.table).past_controls):
            kept[player.id] = list(past_controls(night, self._past, player, self._settlement))
        live = view.View(
            seq=night.seq,
            stamp=self._stamp,
            night=self._night_at(player.table),
            table=self._table_with_log(player.table),
            you=you,
            events=self._events.get(player.table, []),
            # Leaving stays at the foot of the menu.
            controls=sorted(buttons + kept[player.id], key=lambda each: each.send["type"] == "leave"),
            invite=self._computer.invite(night.code) if in_lobby else None,
            roster=roster(night, player) if you.organiser else [],
            setup=setup.groups(night, self._past.last_game) if you.organiser and in_lobby else [],
            form=form.fields(night) if you.organiser and in_lobby else [],
            settlement=settlement.own_part(self._settlement, player.name) if self._settlement else None,
        )
        return self._replaying(self._playback, live, you.organiser) if self._playback else live

    def _replaying(self, playback: Playback, live: view.View, in_charge: bool) -> view.View:
        """Everyone watches the earlier hand, and nobody has a seat in it."""
        replay, stoppage = self._night.replay, live.night.stoppage
        assert replay
        frame = playback.frames[replay.step - 1]
        faces = {player.name: player.face for player in self._night.players.values()}
        seats = [replace(seat, face=faces.get(seat.name, "")) for seat in frame.table.seats]
        answers = [each for each in live.controls if each.send["type"] == "answer"]
        you = live.you and replace(live.you, seat=None, status=playback.title, moved="")
        if you and you.prompt and you.prompt.amount and playback.amounts != live.night.amounts:
            # A device would read the amount that it asks for in the terms of the replayed game.
            you = replace(you, prompt=None)
        return view.View(
            seq=live.seq,
            stamp=live.stamp,
            night=replace(
                live.night,
                level=playback.level,
                amounts=playback.amounts,
                # The title names the hand's table. A header that did would pass it off as the viewer's own.
                tables=1,
                stoppage=stoppage if stoppage and stoppage.reason in _SHOWN_OVER_A_REPLAY else None,
            ),
            table=replace(frame.table, seats=seats),
            you=you,
            events=frame.events if self._replay_steps_on else [],
            controls=[*controls.for_replay(replay.step, replay.steps), *answers] if in_charge else [],
            replay=view.ReplayMark(playback.title, replay.step, replay.steps),
        )

    @cached_property
    def _stamp(self) -> int:
        return lost_play.stamp(self._night, self._night.seq)

    @cached_property
    def _settlement(self) -> view.Settlement | None:
        is_due = self._night.game.phase == "finished" and ledger.is_for_money(self._night)
        return settlement.settlement(self._night) if is_due else None

    @cached_property
    def _night_view(self) -> view.NightView:
        return night_view(self._night, self._computer)

    def _night_at(self, table: int) -> view.NightView:
        if table not in self._nights:
            news = notice(self._night, self._night.tables[table])
            self._nights[table] = replace(self._night_view, notice=news, edition=self._past.edition)
        return self._nights[table]

    def _table(self, number: int) -> view.TableView:
        if number not in self._tables:
            table = self._night.tables[number]
            odds = self._odds.for_table(table) if self._odds else None
            self._tables[number] = table_view(self._night, table, odds)
            if self._night.game.is_lesson:
                line, note = lesson.lesson(self._night, table), lesson.progress(table)
                self._tables[number] = replace(self._tables[number], lesson=line, note=note)
        return self._tables[number]

    def _table_with_log(self, number: int) -> view.TableView:
        if number not in self._tables_with_log:
            log = commentary.latest_of_log(self._night, self._night.tables[number])
            self._tables_with_log[number] = replace(self._table(number), log=log)
        return self._tables_with_log[number]

"""Promises about what a room does around the rules: sleeping phones, double taps and people who have gone."""

from collections import defaultdict
from contextlib import suppress
from functools import partial

import msgpack
from msgspec.structs import replace

from protocol import wire
from table_display.host import tokens
from table_display.host.requests.routing import carry_out
from table_display.night.decide import decide
from table_display.night.money.buy_in_approval import ApproveEntry, ApproveMore
from table_display.night.people import roll_call, seat_claims
from table_display.night.play import dealing
from table_display.night.state.night import Refused
from table_display.night.votes import ballots
from tests.simulation.promise import Promise


class BetweenSteps(Promise):
    """Compares the night before each step with the night after it."""

    _before = None

    def forget(self):
        """A restart may find a write that was never confirmed, which is not one step."""
        self._before = None

    def after_step(self, night):
        before, self._before = self._before, night
        if before and before.id == night.id and before is not night:
            self.compare(before, night)


class SilenceGivesNothing(BetweenSteps):
    """It counts the yeses that were really sent, and not those that the night says it has."""

    def __init__(self):
        self._yeses = defaultdict(set)
        self._owners = defaultdict(set)
        """The devices that each player has had, and any that showed the token of one."""
        self._returning = set()

    def heard(self, line, request):
        if request["type"] == "answer" and request["choice"] == "yes":
            self._yeses[request["prompt"]].add(line.name or "the keyboard")
        if request["type"] == "hello" and request.get("former_token"):
            self._returning.add(tokens.device_of(request["former_token"]))

    def compare(self, before, night):
        if night.players is before.players:
            return
        for player in night.players.values():
            was = before.players.get(player.id)
            if was and was.device:
                self._owners[player.id].add(was.device)
            if was and player.device and player.device != was.device:
                self._check_move(before, night, was, player)

    def _check_move(self, before, night, was, player):
        claim = seat_claims.claim_by(before, player.device)
        if claim is None:
            is_own = player.device in was.earlier_devices or (
                was.gone and self._returning & set(was.earlier_devices)
            )
            self.hold(is_own, f"{was.name}'s seat moved with no claim")
            return
        yeses = self._yeses[claim.id]
        lists = [each for each in ballots.of(before, roll_call.RollCall) if claim.id in each.claims]
        if was.name in yeses or any(len(self._yeses[ballot.id]) >= ballot.needed for ballot in lists):
            return
        table = night.table_of(player.id)
        has_cards = table.hand and any(each.seat == table.seat_of(player.id) for each in table.hand.players)
        is_vouched = "the keyboard" in yeses or len(yeses) >= (2 if has_cards else 1)
        self.hold(is_vouched, f"{was.name}'s seat moved on the word of {yeses or 'nobody'}")
        has_company = sum(each.is_person for each in night.players.values()) > 1
        self.hold(night.organiser != player.id or not has_company, "the role went with a claim")


class ATapCountsOnce(Promise):
    def heard(self, host, line, request):
        player = line.token and tokens.holder_of(host.night, line.token)
        if request["type"] in ("act", "hello") or not (player or line is host.tv):
            return
        asked = wire.read_request(msgpack.packb(request))
        tap = partial(carry_out, request=asked, by=player.id if player else None)
        with suppress(Refused):
            once = decide(host.night, tap, host.night.now_ms).night
            if player is None or (
                player.id in once.players and once.players[player.id].device == player.device
            ):
                twice = decide(once, tap, once.now_ms).night
                self.hold(
                    _effects(once) == _effects(twice), f"{request} counts twice, in {host.night.stoppages}"
                )


def _effects(night):
    """Asking again may put the same question under a new number."""
    asked = sorted(repr(replace(ballot, id=0)) for ballot in night.ballots)
    return replace(night, seq=0, serial=0, notices=(), ballots=(), stoppages=()), asked, set(night.stoppages)


class NobodyWaitsForTheGone(Promise):
    LEAVERS_TURN_MS = 10_000

    def after_step(self, night):
        for table in night.tables.values():
            if table.turn and night.sitting_at(table, table.turn.seat).leaving:
                due_ms = dealing.due_ms(night, table)
                is_prompt = due_ms is not None and due_ms <= night.play_ms + self.LEAVERS_TURN_MS
                self.hold(
                    is_prompt or self._is_coming_back_to_a_pot(night, table),
                    "the table waits for someone who has left",
                )
        if "store" in (each.reason for each in night.stoppages):
            return
        for ballot in night.ballots:
            if isinstance(ballot, ApproveEntry | ApproveMore):
                table = night.table_of(ballot.about)
                others = (
                    night.sitting_at(table, seat)
                    for seat in table.seats
                    if seat != table.seat_of(ballot.about)
                )
                is_asked = any(night.players[each].is_here for each in ballot.voters)
                self.hold(is_asked or not any(each.is_here for each in others), "only sleepers can approve")
        staying = [each for each in night.seated() if not (each.bot or each.leaving)]
        if staying and all(each.away for each in staying) and not night.game.ending:
            is_dealing = any(table.stage == "shuffle" for table in night.tables.values())
            self.hold(not is_dealing, "cards are dealt while everyone sits out")

    @staticmethod
    def _is_coming_back_to_a_pot(night, table):
        """Whoever removed them would otherwise win money because their phone has died."""
        player = night.sitting_at(table, table.turn.seat)
        in_pot = [night.sitting_at(table, each.seat).id for each in table.hand.contenders]
        is_claiming = any(ballot.holds_turn_of == player.id for ballot in night.ballots)
        return is_claiming and night.settings.buy_in and player.removal and player.removal.by in in_pot


class NobodyPlaysCashForLess(BetweenSteps):
    def compare(self, before, night):
        game = night.game
        if not game.settings.is_cash or before.game.number != game.number or before.game.phase != "playing":
            return
        # A lesson's chips are worth nothing, and a latecomer to it owes no blind.
        if game.is_lesson:
            return
        for bought in game.buy_ins[len(before.game.buy_ins) :]:
            taken = [each.chips for each in before.game.cash_outs if each.player == bought.player]
            if bought.player in before.players and not before.is_seated(bought.player):
                self.hold(bought.chips >= (taken or [0])[-1], "someone came back with less than they took")
                table, seat = night.seat_of(bought.player)
                is_under_way = any(each.hands_dealt for each in before.tables.values())
                self.hold(table.seats[seat].owes_big or not is_under_way, "a newcomer owes no blind")


class AStallCostsNoTime(Promise):
    MOST_MS = 2000

    def stalled(self, counted_ms):
        self.hold(counted_ms <= self.MOST_MS, f"{counted_ms} ms of the host's own stall were counted")

"""What must hold at every step of every night. Each class guards one promise, and raises `Broken`."""

import re
from collections import Counter

import msgspec
from msgspec.structs import replace

from protocol.sheet import Sheet
from protocol.view import View
from table_display.host import tokens
from table_display.host.views.sheets.paging import sheet_named_in
from table_display.night.money import ledger
from tests.simulation.between_hands import (
    NoResultIsToldEarly,
    NothingOptionalHoldsTheTable,
    TheDeckThatWasCutIsDealt,
    TheGameIsAsAnnounced,
)
from tests.simulation.freshness import NoViewIsStale
from tests.simulation.past import Past
from tests.simulation.promise import Promise
from tests.simulation.safety import (
    AStallCostsNoTime,
    ATapCountsOnce,
    NobodyPlaysCashForLess,
    NobodyWaitsForTheGone,
    SilenceGivesNothing,
)

_RANK, _SUIT = "[2-9TJQKA]", "[cdhs]"
_CARDS_IN_CODE = re.compile(rf"{_RANK}{_SUIT}(?<!\w..)(?:{_RANK}{_SUIT})*\b")
_CARD_IN_WORDS = re.compile(rf"(10|{_RANK})([♣♦♥♠])")
_PLAN = ("plan", "summary")
_SUITS = dict(zip("♣♦♥♠", "cdhs", strict=True))


def chips_on(table):
    return sum(map(table.stack, table.seats)) + (table.hand.pot if table.hand else 0)


class ChipsAreConserved(Promise):
    def __init__(self):
        self._before = None

    def after_step(self, night):
        before, self._before = self._before, night
        game = night.game
        seated = [player.id for player in night.seated()]
        self.hold(len(seated) == len(set(seated)), "someone has two seats")
        stacks = [table.stack(seat) for table in night.tables.values() for seat in table.seats]
        self.hold(min(stacks, default=0) >= 0, "a stack is negative")
        is_same_game = before and (before.id, before.game.number) == (night.id, game.number)
        if not is_same_game or before.game.phase == "finished":
            return
        if game.phase == "playing":
            chips = sum(map(chips_on, night.tables.values()))
            self.hold(chips == game.chips_in_play, f"{chips} chips are in play, not {game.chips_in_play}")
            self._only_leavers_take_chips(before, night)
        if game.phase == "finished" and not game.settings.is_cash:
            chips = sum(map(chips_on, night.tables.values()))
            self.hold(chips == game.chips_in_play, "the final stacks are not the chips that were bought")

    def _only_leavers_take_chips(self, before, night):
        for taken in night.game.cash_outs[len(before.game.cash_outs) :]:
            player = night.players[taken.player]
            was_undone = any(each.undone and each.player == player.id for each in night.game.buy_ins)
            self.hold(player.leaving or was_undone or not taken.chips, f"{player.name} lost their chips")

    def sent(self, night, view, replayed):
        shown = sum(seat.stack for seat in view.table.seats) + view.table.pot
        chips = replayed.chips if replayed else chips_on(night.tables[view.table.id])
        self.hold(shown == chips, "a view's chips do not add up")
        self.hold(sum(each.amount for each in view.table.pots) == view.table.pot, "the pots are not the pot")


class TheLedgerSumsToZero(Promise):
    def __init__(self):
        self._checked = None

    def after_step(self, night):
        if (facts := (night.games, night.transfers)) == self._checked:
            return
        self._checked = facts
        accounts = ledger.accounts(night)
        self.hold(sum(each.net for each in accounts) == 0, "money was made or lost")
        self.hold(all(each.paid_out >= 0 for each in accounts), "someone won less than nothing")
        owed = Counter(ledger.balances(night))
        for payment in ledger.payments(night):
            self.hold(payment.amount > 0, "a payment is not above zero")
            owed.update({payment.payer: payment.amount, payment.payee: -payment.amount})
        self.hold(not any(owed.values()), "the payments do not square everyone")


class EveryoneHasASeatOrAPlace(Promise):
    def __init__(self):
        self._hands = {}

    def after_step(self, night):
        game = night.game
        seated = [player.id for player in night.seated()]
        self.hold(all(night.is_seated(player) for player in seated), "someone is shown another table")
        self.hold(all(player.table in night.tables for player in night.players.values()), "a table is gone")
        sizes = [len(table.seats) for table in night.tables.values()]
        self.hold(max(sizes) <= game.settings.seats, "a table is over full")
        for table in night.tables.values():
            dealt = night.id, game.number, table.hands_dealt
            if table.hand and self._hands.get(table.id) != dealt:
                self._hands[table.id] = dealt
                self.hold(
                    len(table.seats) <= min(sizes) + 1, f"table {table.id} dealt with tables of {sizes}"
                )
        if game.phase == "lobby" or game.settings.is_cash:
            return
        entered = sorted(each.player for each in game.bought if each.kind == "entry")
        placed = [each.player for each in game.finishes]
        self.hold(
            sorted(placed + seated * (game.phase == "playing")) == entered, "someone is in no place, or two"
        )
        places = sorted(each.place for each in game.finishes)
        first = game.entrants - len(places) + 1
        self.hold(all(place == first + places.index(place) for place in places), f"the places are {places}")


def _facts(night):
    """All but the clocks, and the presence and pauses that a restart works out afresh."""
    return replace(
        night,
        now_ms=0,
        play_ms=0,
        wall_time=0,
        stoppages=(),
        origin="",
        origin_left="",
        awaited=(),
        stand_in=None,
        players={number: replace(player, offline_since_ms=None) for number, player in night.players.items()},
        ballots=tuple(ballot for ballot in night.ballots if not ballot.outlasts_game),
    )


class NothingAnnouncedIsLost(Promise):
    def __init__(self):
        self._on_disk = []
        """As read back: the last confirmed write, and any since that the host could not be sure of."""
        self._announced = None
        self._seq = 0
        self._turns = {}

    def written(self, night, is_confirmed):
        self._on_disk = [_facts(night)] if is_confirmed else [*self._on_disk, _facts(night)]

    def opened(self, found, night, is_new):
        if self._on_disk:
            self.hold(_facts(found) == self._on_disk[-1], "the restart found something else on the disk")
            if found.game.phase == "playing" and not is_new:
                kept = [
                    (each.id, each.code, each.games, each.tables, _facts(each).players)
                    for each in (found, night)
                ]
                self.hold(kept[0] == kept[1], "the unfinished game was not taken up as it was")
                self.hold(not night.is_running, "the game was taken up running")

    def sent(self, night, view):
        self.hold(view.seq >= self._seq, f"seq fell from {self._seq} to {view.seq}")
        self._seq = view.seq
        self.hold(view.seq <= self._on_disk[-1].seq, f"seq {view.seq} was announced before it was saved")
        if night is not self._announced:
            # Saying the same again is no news, though the disk may have moved on.
            known = [*self._on_disk, self._announced and _facts(self._announced)]
            self.hold(_facts(night) in known, "what was announced is not what was saved")
            self._announced = night
        if view.you and (offer := view.you.offer):
            table = night.tables[view.table.id]
            moment = night.id, night.game.number, table.id, view.you.seat, table.hand
            self.hold(self._turns.setdefault(offer.turn, moment) == moment, f"turn {offer.turn} was reused")


class NoHiddenCardLeaks(Promise):
    def __init__(self):
        self.past = Past()

    def written(self, night):
        for table in night.tables.values():
            if table.hand:
                self.past.note(night, table, self._face_up(table))
            elif night.game.phase == "playing":
                # A lesson leaves a lobby with its own number, and may be shown once more after that is saved.
                self.past.forget_next_hand(night, table)
            if table.last_hand:
                self._note_shown_late(night, table, table.last_hand)

    def _note_shown_late(self, night, table, last):
        """Only a player's own request may turn up their cards."""
        noted = self.past.last_hand(night, table)
        for seat, cards in last.volunteered.items():
            name = night.name_of(last.unseen[seat].player)
            self.hold(self.past.has_asked_to_show(night, name, last.number), f"{name} was made to show")
            self.hold(set(cards) <= noted.held[name], f"{name} showed the cards of another hand")
            noted.face_up = noted.face_up.union(cards)
        noted.face_up = noted.face_up.union(last.rabbit)

    def sent(self, host, line, payload, reply, replayed):
        night = host.night
        if isinstance(reply, Sheet) and sheet_named_in(reply.page) == "hand":
            table = night.table_of(tokens.holder_of(night, line.token).id)
            parts, rest = [(reply, [self._face_up(table)])], None
        else:
            parts, rest = self.past.split(host, line.token and tokens.device_of(line.token), reply)
        for part, hands in parts:
            cards = cards_in(msgspec.json.encode(part).decode())
            self.hold(
                any(cards <= allowed for allowed in hands), f"{line.name or 'a screen'} was sent {part}"
            )
        message = msgspec.to_builtins(rest) if parts else msgspec.msgpack.decode(payload)
        allowed = set()
        if replayed:
            allowed = replayed.face_up
            if not any(seat.hidden for seat in reply.table.seats):
                message["table"].pop("outs", None)
        elif isinstance(reply, View):
            table = night.tables[reply.table.id]
            allowed = self._face_up(table) | self._own(night, line, reply)
            # These are made of settings alone, and stakes such as 5c/10c read like a card.
            for part, key in [(message, "setup"), (message, "form"), *((message["night"], k) for k in _PLAN)]:
                part.pop(key, None)
            if last := message["table"].pop("last_hand", None):
                leaked = (
                    cards_in(msgspec.json.encode(last).decode()) - self.past.last_hand(night, table).face_up
                )
                self.hold(not leaked, f"the last hand gave away {sorted(leaked)}")
            if table.hand and all(player.shown for player in table.hand.contenders):
                # Outs are drawn from every card that the room has not seen, wherever it lies.
                message["table"].pop("outs", None)
        leaked = cards_in(msgspec.json.encode(message).decode()) - allowed
        self.hold(not leaked, f"{line.name or 'a screen'} was sent {sorted(leaked)}")

    def _face_up(self, table):
        in_play = table.in_play
        volunteered = in_play.volunteered.values() if in_play else ()
        cards = {*table.drawn.values(), *(card for shown in volunteered for card in shown)}
        is_over = table.stage == "draw" or (table.hand and table.hand.stage == "done")
        self.hold(not cards or is_over, "a card was turned up during a hand")
        if hand := table.hand:
            tabled = {card for player in hand.players if player.shown for card in player.cards}
            self.hold(not tabled or hand.betting_is_over, "a hand was turned up with betting to come")
            self.hold(
                not in_play.rabbit or hand.stage == "done", "the rabbit was hunted before the pot was paid"
            )
            cards |= tabled | set(in_play.rabbit).union(*hand.boards)
        return cards

    def _own(self, night, line, view):
        if not view.you:
            return set()
        device = tokens.device_of(line.token)
        player = next((each for each in night.players.values() if each.device == device), None)
        self.hold(player and player.name == line.name == view.you.name, f"{line.name} has another's view")
        table = night.table_of(player.id)
        held = table.hand.players if table.hand else ()
        return {card for each in held if each.seat == table.seat_of(player.id) for card in each.cards}


def cards_in(text):
    cards = {run[at : at + 2] for run in _CARDS_IN_CODE.findall(text) for at in range(0, len(run), 2)}
    if any(sign in text for sign in _SUITS):
        cards |= {rank.replace("10", "T") + _SUITS[sign] for rank, sign in _CARD_IN_WORDS.findall(text)}
    return cards


class TheNightIsNeverStuck(Promise):
    # Mishaps stop long before this, and guests who dawdle never all do so for this long.
    PATIENCE_MS = 30 * 60_000
    MOST_IDLE_STEPS = 200

    def __init__(self):
        self._night = self._progress = None
        self._progress_ms = self._idle_steps = 0

    def after_step(self, host, has_worked):
        night = host.night
        # A hall can queue hundreds of requests that change nothing. If they never end, patience runs out.
        is_idle = has_worked and night is self._night
        self._idle_steps = self._idle_steps + (not host.was_asked) if is_idle else 0
        self._night = night
        self.hold(self._idle_steps < self.MOST_IDLE_STEPS, "the room is spinning")
        asked = [type(ballot).__name__ for ballot in night.ballots]
        hands = [(table.stage, table.hand) for table in night.tables.values()]
        if (progress := (night.id, night.game.number, hands)) != self._progress:
            self._progress, self._progress_ms = progress, host.monotonic_ms
        break_ms = night.settings.break_minutes * 60_000 if night.game.on_break == "taken" else 0
        self.hold(
            self.stalled_ms(host) < self.PATIENCE_MS + break_ms,
            f"no progress in the {night.game.phase} phase, with {night.stoppages} and {asked}",
        )

    def stalled_ms(self, host):
        return host.monotonic_ms - self._progress_ms


class Inspector:
    """Hands each thing that happens to the promises that it concerns."""

    def __init__(self):
        self._chips = ChipsAreConserved()
        self._money = TheLedgerSumsToZero()
        self._seats = EveryoneHasASeatOrAPlace()
        self._saved = NothingAnnouncedIsLost()
        self._cards = NoHiddenCardLeaks()
        self._moving = TheNightIsNeverStuck()
        self._claims = SilenceGivesNothing()
        self._taps = ATapCountsOnce()
        self._waiting = NobodyWaitsForTheGone()
        self._cash = NobodyPlaysCashForLess()
        self._deck = TheDeckThatWasCutIsDealt()
        self._game = TheGameIsAsAnnounced()
        self._optional = NothingOptionalHoldsTheTable()
        self._results = NoResultIsToldEarly()
        self.stalled = AStallCostsNoTime().stalled
        self.at_rest = NoViewIsStale().at_rest
        self.stalled_ms = self._moving.stalled_ms

    def heard(self, host, line, request):
        self._cards.past.heard(host.night, line.name, request)
        self._claims.heard(line, request)
        self._taps.heard(host, line, request)
        self._optional.heard(host, line, request)

    def written(self, night, is_confirmed):
        self._saved.written(night, is_confirmed)
        self._cards.written(night)

    def opened(self, host, on_disk, is_new):
        found = host.store.latest and host.store.latest.night
        self._saved.opened(found, host.night, is_new)
        self._saved.written(on_disk, is_confirmed=True)
        if found:
            self._chips.after_step(found)
        for promise in (self._claims, self._cash, self._deck, self._game):
            promise.forget()

    def sent(self, host, line, payload, reply):
        replayed = None
        if isinstance(reply, View):
            replayed = reply.replay and self._cards.past.stored(host, host.night.replay.hand)
            self._saved.sent(host.night, reply)
            self._chips.sent(host.night, reply, replayed)
            self._optional.sent(reply)
            self._results.sent(reply)
        self._cards.sent(host, line, payload, reply, replayed)

    def after_step(self, host, has_worked):
        if has_worked:
            self._chips.after_step(host.night)
            self._money.after_step(host.night)
            self._seats.after_step(host.night)
            self._claims.after_step(host.night)
            self._waiting.after_step(host.night)
            self._cash.after_step(host.night)
            self._deck.after_step(host.night)
            self._game.after_step(host.night)
        self._moving.after_step(host, has_worked)

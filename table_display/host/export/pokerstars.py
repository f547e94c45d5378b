"""A finished hand in PokerStars' text, which hand trackers import."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from table_display.host.export import pokerstars_terms as terms
from table_display.host.export.pokerstars_terms import bracketed
from table_display.night.games import levels
from table_display.night.state.settings import Settings
from table_display.night.stats.hand_record import HandRecord
from table_display.poker.cards import UNKNOWN
from table_display.poker.events import Event
from table_display.poker.hand import InHand, PotAward
from table_display.poker.limits import fixed_bet
from table_display.poker.streets import Street

_BOARDS = ("FIRST ", "SECOND ")
_DEEDS = {"fold": "folds", "check": "checks", "call": "calls {added}", "bet": "bets {added}"}


def written(
    record: HandRecord, settings: Settings, hero: int | None, hand_id: str, game_id: str, started: datetime
) -> str:
    """`hero` is the seat whose history it is. No other card is written unless it was turned up."""
    writer = _Writer(record, settings)
    lines = (
        *writer.heading(hand_id, game_id, started),
        *writer.posts(),
        "*** HOLE CARDS ***",
        *writer.dealt(hero),
        *writer.betting(),
        *writer.showdown(),
        *writer.summary(),
    )
    return "\n".join(lines) + "\n\n\n\n"


def _with_idle_raises_as_calls(record: HandRecord) -> Iterator[Event]:
    """A raise that nobody has the chips to answer comes straight back, and PokerKit reads it as a fold."""
    stacks = {held.seat: held.began_with - held.ante for held in record.hand.players}
    bets, idle = Counter[int](), None
    for event in record.history:
        seat, highest = event.seat or 0, max(bets.values(), default=0)
        if seat == idle and event.kind in ("all_in", "return"):
            continue
        reach = (stack + bets[other] for other, stack in stacks.items() if other != seat)
        if event.kind == "raise" and bets[seat] < highest and all(most <= highest for most in reach):
            idle = seat
            yield Event("call", seat, highest - bets[seat], highest)
            continue
        if event.kind in ("blind", "call", "bet", "raise"):
            stacks[seat], bets[seat] = stacks[seat] - event.amount, event.total
        elif event.kind == "fold":
            del stacks[seat]
        elif event.kind == "board":
            bets.clear()
        yield event


class _Writer:
    def __init__(self, record: HandRecord, settings: Settings) -> None:
        self._record, self._hand, self._settings = record, record.hand, settings
        self._names = {seat: terms.safe_name(each.name) for seat, each in sorted(record.players.items())}
        self._mucked = {event.seat for event in record.history if event.kind == "muck"}
        self._is_contested = len(self._hand.contenders) + len(self._mucked) > 1
        # A bomb pot has no blinds to tell the order by, so its button must be someone who is dealt in.
        self._button = (
            self._hand.players[-1].seat if self._hand.terms.bomb_boards else record.positions.button
        )
        self._labels = _BOARDS if self._hand.boards[1:] else ("",)

    def _amount(self, chips: int) -> str:
        return terms.money(self._settings, chips) if self._settings.is_in_money else str(chips)

    def heading(self, hand_id: str, game_id: str, started: datetime) -> Iterator[str]:
        record, settings, game = self._record, self._settings, terms.game(self._hand.variant)
        stakes = "/".join(map(self._amount, self._stakes()))
        if settings.is_cash:
            title = f" {game} ({stakes}{terms.currency_code(settings) * settings.is_in_money})"
            table = f"Cardroom {record.table}"
        else:
            level = f"Level {terms.roman(record.level)} ({stakes})"
            title = f"Tournament #{game_id}, {self._buy_in()} {game} - {level}"
            table = f"{game_id} {record.table}"
        utc, eastern = (
            f"{started.astimezone(zone):%Y/%m/%d %H:%M:%S}" for zone in (UTC, ZoneInfo("America/New_York"))
        )
        yield f"PokerStars Hand #{hand_id}: {title} - {utc} UTC [{eastern} ET]"
        play_money = " (Play Money)" * (settings.is_cash and not settings.is_in_money)
        button = f"Seat #{self._button} is the button"
        yield f"Table '{table}' {settings.table_size}-max{play_money} {button}"
        for seat, name in self._names.items():
            yield f"Seat {seat}: {name} ({self._amount(self._hand.player(seat).began_with)} in chips)"

    def _stakes(self) -> tuple[int, int]:
        """A fixed-limit game is known by its bets, and any other by its blinds."""
        hand = self._hand
        if hand.variant.limit == "fixed":
            return hand.big_blind, fixed_bet(hand, Street.RIVER)
        blinds = levels.blinds_at(self._settings, self._record.level)
        return blinds.small if blinds.big == hand.big_blind else hand.big_blind // 2, hand.big_blind

    def _buy_in(self) -> str:
        """The prize money, any bounty, and a fee of nothing."""
        settings = self._settings
        if not settings.price:
            return "Freeroll "
        bounty = settings.price_on_head
        parts = (settings.price - bounty, *[bounty] * (bounty > 0), 0)
        return "+".join(terms.money(settings, part) for part in parts) + terms.currency_code(settings)

    def posts(self) -> Iterator[str]:
        """A missed small blind is kept as an ante above the table's own, and the format names it apart."""
        record, hand = self._record, self._hand
        entries = {entry.seat: entry for entry in record.entries}
        usual = min(entry.ante for entry in record.entries)
        left = {held.seat: held.began_with for held in hand.players}
        dead = Counter[int]()

        def post(seat: int, what: str, chips: int) -> str:
            left[seat] -= chips
            return f"{self._names[seat]}: posts {what} {self._amount(chips)}" + " and is all-in" * (
                not left[seat]
            )

        for held in hand.players:
            ante = held.ante if held.seat == record.positions.big_blind else min(held.ante, usual)
            dead[held.seat] = held.ante - ante
            if ante:
                yield post(held.seat, "the ante", ante)
        for event in record.history:
            if event.kind == "blind" and (seat := event.seat):
                if not entries[seat].out_of_turn and entries[seat].blind > hand.big_blind:
                    yield post(seat, "straddle", event.amount)
                elif seat == record.positions.small_blind:
                    yield post(seat, "small blind", event.amount)
                elif dead[seat]:
                    yield post(seat, "small & big blinds", event.amount + dead.pop(seat))
                else:
                    yield post(seat, "big blind", event.amount)
        yield from (post(seat, "small blind", chips) for seat, chips in dead.items() if chips)

    def dealt(self, hero: int | None) -> Iterator[str]:
        if hero is not None and UNKNOWN not in (cards := self._hand.player(hero).cards):
            yield f"Dealt to {self._names[hero]} {bracketed(cards)}"

    def betting(self) -> Iterator[str]:
        history, hand = tuple(_with_idle_raises_as_calls(self._record)), self._hand
        street, board, highest = Street.PREFLOP, 0, 0
        for event, after in zip(history, (*history[1:], None), strict=True):
            if event.kind == "board":
                if street == Street.RIVER and hand.parted_on is not None:
                    street, board = hand.parted_on, 1
                street, highest = Street(street + 1), 0
                yield self._street(street, board)
            elif event.kind == "second_board":
                yield self._street(street, 1)
            elif event.kind == "return" and event.seat:
                yield f"Uncalled bet ({self._amount(event.amount)}) returned to {self._names[event.seat]}"
            elif event.seat and (event.kind in _DEEDS or event.kind == "raise"):
                is_all_in = after == Event("all_in", event.seat)
                yield (
                    f"{self._names[event.seat]}: {self._deed(event, highest)}" + " and is all-in" * is_all_in
                )
            highest = max(highest, event.total)

    def _deed(self, event: Event, highest: int) -> str:
        if event.kind == "raise":
            return f"raises {self._amount(event.total - highest)} to {self._amount(event.total)}"
        return _DEEDS[event.kind].format(added=self._amount(event.amount))

    def _street(self, street: Street, board: int) -> str:
        cards = self._hand.boards[board][: street.board_size]
        is_shared = self._hand.parted_on is not None and street <= self._hand.parted_on
        parts = filter(None, (cards[: -street.cards_dealt], cards[-street.cards_dealt :]))
        label = "" if is_shared else self._labels[board]
        return f"*** {label}{street.name} *** {' '.join(map(bracketed, parts))}"

    def showdown(self) -> Iterator[str]:
        hand, record = self._hand, self._record
        turns = [event for event in record.history if event.kind in ("show", "muck")]
        in_order = [hand.player(seat) for seat in dict.fromkeys(event.seat for event in turns) if seat]
        for board, label in enumerate(self._labels if self._is_contested else ("",)):
            if self._is_contested:
                yield f"*** {label}SHOW DOWN ***"
                for held in in_order:
                    if held.shown:
                        holding = terms.holding(hand.variant, held.cards, hand.boards[board])
                        yield f"{self._names[held.seat]}: shows {bracketed(held.cards)} ({holding})"
                    elif held.seat in self._mucked and not board:
                        yield f"{self._names[held.seat]}: mucks hand"
            for award in self._awards_on(board):
                for seat, chips in award.winnings:
                    yield f"{self._names[seat]} collected {self._amount(chips)} from {self._pot(award.index)}"
        afterwards = dict(record.volunteered)
        if not self._is_contested:
            (winner,) = hand.contenders
            if winner.shown:
                afterwards[winner.seat] = winner.cards
            elif winner.seat not in afterwards:
                yield f"{self._names[winner.seat]}: doesn't show hand"
        yield from (f"{self._names[seat]}: shows {bracketed(cards)}" for seat, cards in afterwards.items())

    def _awards_on(self, board: int) -> list[PotAward]:
        return [award for award in self._hand.awards if (award.board or 0) == board]

    def _pot(self, index: int) -> str:
        side_pots = self._hand.pot_count - 1
        if not index:
            return "main pot" if side_pots else "pot"
        return "side pot" if side_pots == 1 else f"side pot-{index}"

    def summary(self) -> Iterator[str]:
        hand, pots = self._hand, Counter[int]()
        for award in reversed(hand.awards):
            pots[award.index] += award.pot.amount
        each = "".join(
            f" {self._pot(index).capitalize()} {self._amount(chips)}." for index, chips in pots.items()
        )
        yield "*** SUMMARY ***"
        yield f"Total pot {self._amount(pots.total())}{each * (len(pots) > 1)} | Rake {self._amount(0)}"
        if hand.boards[1:]:
            yield "Hand was run twice"
        for label, board in zip(self._labels, hand.boards, strict=True):
            if board:
                yield f"{label}Board {bracketed(board)}"
        positions = self._record.positions
        roles = [(self._button, "button")]
        if not hand.terms.bomb_boards:
            roles += [(positions.small_blind, "small blind"), (positions.big_blind, "big blind")]
        for seat, name in self._names.items():
            own = "".join(f" ({role})" for at, role in roles if at == seat)
            yield f"Seat {seat}: {name}{own} {self._outcome(hand.player(seat))}"

    def _outcome(self, held: InHand) -> str:
        if held.seat in self._mucked:
            return "mucked"
        if held.folded:
            kinds = [
                each.kind for each in self._record.history if each.kind == "board" or each.seat == held.seat
            ]
            if street := Street(kinds[: kinds.index("fold")].count("board")):
                return f"folded on the {street.name.capitalize()}"
            return "folded before Flop" + " (didn't bet)" * (not held.put_in)
        if not self._is_contested:
            return f"collected ({self._amount(self._hand.won(held.seat))})"
        results = []
        for index, board in enumerate(self._hand.boards):
            won = sum(dict(award.winnings).get(held.seat, 0) for award in self._awards_on(index))
            result = f"won ({self._amount(won)})" if won else "lost"
            results.append(f"{result} with {terms.holding(self._hand.variant, held.cards, board)}")
        return f"showed {bracketed(held.cards)} and {', and '.join(results)}"

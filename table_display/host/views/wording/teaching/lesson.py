"""What the TV says at each step of a lesson. It knows only what the whole room has seen."""

from collections.abc import Callable

from protocol.view import Line
from table_display.host.views.wording import numbers
from table_display.host.views.wording.pots import board_name, the_pot
from table_display.host.views.wording.teaching import terms
from table_display.night.play.ceremony import is_face_off
from table_display.night.play.lesson_pace import event_to_explain, unmatched_bet
from table_display.night.state.night import Night
from table_display.night.state.table import Table
from table_display.poker.cards import Cards
from table_display.poker.events import Event
from table_display.poker.hand import Hand, PotAward
from table_display.poker.pots import pots
from table_display.poker.streets import Street

_BUTTON = Line("The button", ", marked D, shows who deals. To begin with, the highest card takes it.")
_BEFORE_A_HAND = (
    Line("The aim", " is to win the pot: with the best five cards, or as the last one left in."),
    Line("The button", " moves one seat left each hand, and the blinds too, so all take turns to pay."),
    Line(
        "Rarer hands win.",
        " Going up: pair, two pair, three of a kind, straight, flush, full house, four of a kind.",
    ),
)
_LIMITS = {
    "no": Line(
        "No limit", " means that a bet may be any size, from the big blind up to every chip you have."
    ),
    "pot": Line(
        "Pot limit", " means that a bet may be any size, from the big blind up to the size of the pot."
    ),
    "fixed": Line(
        "Fixed limit", " means that every bet and raise is a set size, which doubles from this round on."
    ),
}


def progress(table: Table) -> str:
    number = min(table.hands_dealt + (table.hand is None), total := table.hands_dealt + table.hands_to_go)
    return f"Practice hand {number} of {total}: the chips are worth nothing"


def lesson(night: Night, table: Table) -> Line:
    if table.stage == "draw" or table.positions is None:
        return _BUTTON
    if table.hand is None:
        return _BEFORE_A_HAND[table.hands_dealt % len(_BEFORE_A_HAND)]
    return _Teacher(night, table, table.hand).line()


class _Teacher:
    """Explains the latest thing that has happened in a hand."""

    def __init__(self, night: Night, table: Table, hand: Hand) -> None:
        self._table, self._hand = table, hand
        self._name: Callable[[int | None], str] = lambda seat: night.sitting_at(table, seat or 0).name
        self._chips: Callable[[int], str] = lambda amount: numbers.chips(night.settings, amount)

    def line(self) -> Line:
        hand = self._hand
        if hand.awards:
            return self._award(hand.awards[-1])
        event = event_to_explain(self._table)
        match event.kind:
            case "deal" | "board" if self._table.turn:
                return self._first_turn(self._name(self._table.turn.seat))
            case "deal":
                return self._forced_bets()
            case "board":
                return self._street()
            case "gather" | "return":
                return self._round_over()
            case "show":
                return self._showing(event)
            case _:
                return self._action(event)

    def _forced_bets(self) -> Line:
        blinds = [each for each in self._table.history if each.kind == "blind"]
        if not blinds:
            ante = self._chips(max(player.ante for player in self._hand.players))
            return Line(
                "A bomb pot",
                f" has no blinds. All pay {ante}, and betting starts after the flop.",
            )
        sizes = ("small", "big")[-len(blinds) :]
        paid = numbers.listed(
            f"the {size} blind ({self._chips(each.amount)} from {self._name(each.seat)})"
            for size, each in zip(sizes, blinds, strict=False)
        )
        return Line(
            "The blinds",
            f" are forced bets that start the pot: {paid}.",
        )

    def _first_turn(self, name: str) -> Line:
        hand = self._hand
        if hand.street == Street.PREFLOP:
            own, price = numbers.spelt(hand.variant.hole_cards), self._chips(hand.price)
            return Line(
                f"Your {own} cards",
                f" are on your screen alone. {name} may call (match the {price}), raise or fold (give up).",
            )
        if hand.street == Street.FLOP and hand.variant.pays_low:
            return Line(
                "Half the pot", f" goes to the best hand, and half to the best low, if any: {terms.LOW}."
            )
        if hand.street == Street.FLOP:
            return Line(
                "A new round of betting",
                f" starts left of the button. {name} may bet, or pass for free with a check.",
            )
        if hand.street == Street.TURN:
            return _LIMITS[hand.variant.limit]
        return Line(
            "The last round of betting.", " If two or more are still in after it, they show their cards."
        )

    def _street(self) -> Line:
        hand = self._hand
        if len(hand.boards) > 1 and hand.street == Street.FLOP:
            return Line(
                "Two boards",
                " of shared cards are dealt. You make a hand on each, and each is worth half the pot.",
            )
        if hand.street == Street.FLOP:
            return Line(
                "The flop",
                f" is three cards for everyone. Your hand is {terms.how_a_hand_is_made(hand.variant)}.",
            )
        then = "Nobody can bet any more." if hand.betting_is_over else "Another round of betting follows."
        if is_face_off(hand):
            then = "An out is a last card that would save whoever is behind."
        if hand.street == Street.TURN:
            return Line("The turn", f" is a fourth card that everyone shares. {then}")
        return Line(
            "The river", " is the fifth and last shared card. Every hand is now as good as it will get."
        )

    def _action(self, event: Event) -> Line:
        name, total = self._name(event.seat), self._chips(event.total)
        match event.kind:
            case "fold":
                return Line("Folding", f" gives up the hand. {name} pays no more, and cannot win this pot.")
            case "check" if event.total:
                return Line(
                    "Checking", f" stays in for free. {name} has already paid the {total}, as the big blind."
                )
            case "check":
                return Line(
                    "Checking",
                    f" passes the turn for free. {name} may, because nobody has bet in this round.",
                )
            case "call":
                return Line(
                    "Calling",
                    f" matches the highest bet, to stay in. {name} has now bet {total} this round.",
                )
            case "bet":
                return Line(
                    "Betting",
                    f" sets a price. The others must match the {total} from {name}, raise it, or fold.",
                )
            case "raise":
                return Line(
                    "Raising",
                    f" puts the price up. {name} makes it {total}: the others must call, raise or fold.",
                )
            case "muck":
                return Line(
                    "Mucking", f" throws a beaten hand away unseen. {name} cannot win, so need not show."
                )
            case _:
                return Line(
                    "All in",
                    f" means every chip. {name} has no more to pay, and stays in to the end of the hand.",
                )

    def _round_over(self) -> Line:
        hand = self._hand
        if len(hand.contenders) == 1:
            return Line(
                "The hand is over", " as soon as only one player is left in. No more cards are dealt."
            )
        main, *sides = pots(hand)
        if sides:
            short = numbers.listed(self._name(seat) for seat in main.seats if seat not in sides[0].seats)
            return Line(
                "A side pot",
                f" holds the bets that {short} ran out of chips to match. Only the others can win it.",
            )
        if back := unmatched_bet(self._table):
            return Line(
                "Nobody can match",
                f" {self._chips(back.amount)} of the bet from {self._name(back.seat)}, so it goes back.",
            )
        return Line(
            "A round of betting ends", " once all have had a turn and the bets are level. They join the pot."
        )

    def _showing(self, event: Event) -> Line:
        hand = self._hand
        if hand.has_cards_to_come:
            return Line(
                "The cards are turned up",
                " because nobody can bet any more. A percentage is that hand's chance of winning.",
            )
        kind = terms.kind_of(hand.variant.best_hand(event.cards, hand.boards[0]))
        where = " on the first board" * (len(hand.boards) > 1)
        return Line(
            "The showdown",
            f" compares the hands. {self._name(event.seat)} has {kind.name}{where}: {kind.meaning}.",
        )

    def _award(self, award: PotAward) -> Line:
        hand, winners = self._hand, [seat for seat, _ in award.winnings]
        names = numbers.listed(map(self._name, winners))
        holes = {seat: hand.player(seat).cards for seat in award.pot.seats if hand.player(seat).shown}
        beaten = [seat for seat in holes if seat not in winners]
        prize = self._prize(award)
        if len(winners) > 1:
            return Line(
                f"{names} share {prize}",
                ": their five cards are equal in value, and suits never break a tie.",
            )
        lead = f"{names} wins {prize}"
        if not beaten:
            if len(hand.contenders) > 1:
                return Line(lead, " as the only one left of those who paid into it.")
            is_shown = winners[0] in holes
            return Line(
                lead,
                " as the only one left in."
                if is_shown
                else " as the only one left in, and need not show any cards.",
            )
        if award.share not in (None, hand.variant.shares[0]):
            return Line(lead, f" with the lowest {terms.LOW}. An ace counts as one.")
        board, variant = hand.board_of(award), hand.variant
        second = max(beaten, key=lambda seat: variant.strength(holes[seat], board))
        won, lost = (variant.best_hand(holes[seat], board) for seat in (winners[0], second))
        no_low = " Nobody has a low." * (variant.pays_low and award.share is None)
        return Line(lead, _why_it_won(won, lost, self._name(second)) + no_low)

    def _prize(self, award: PotAward) -> str:
        prize = the_pot(award.index, self._hand.pot_count)
        if award.share:
            prize = f"the {award.share} half" + f" of {prize}" * (self._hand.pot_count > 1)
        return prize if award.board is None else f"{prize} on {board_name(award.board)}"


def _why_it_won(won: Cards, lost: Cards, loser: str) -> str:
    """Both hands have their most telling cards first."""
    kind, other = terms.kind_of(won), terms.kind_of(lost)
    if kind != other:
        return f" with {kind.name} ({kind.meaning}). It beats {other.name}, which {loser} has."
    place = next(place for place in range(len(won)) if won[place][0] != lost[place][0])
    high, low = won[place], lost[place]
    beats = f"{terms.rank(high)} beats {terms.rank(low)}"
    if place >= kind.cards:
        return f". {loser} has the same {kind.name.removeprefix('a ')}, so the next cards decide: {beats}."
    if sum(card[0] == high[0] for card in won) > 1:
        return f". {loser} has {kind.name} too, but {terms.ranks(high)} beat {terms.ranks(low)}."
    return f". {loser} has {kind.name} too, so the higher card decides: {beats}."

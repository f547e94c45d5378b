"""Dealing a hand and moving it on: `deal` once, then `play` one move at a time."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from table_display.poker import betting, pots, seven_deuce
from table_display.poker.cards import Cards
from table_display.poker.events import Event, Events
from table_display.poker.hand import Hand, Illegal, InHand, Stage
from table_display.poker.limits import LIMITS
from table_display.poker.rules import Rules
from table_display.poker.streets import Street
from table_display.poker.terms import USUAL, Terms
from table_display.poker.variant import Variant


class Entry(Struct, frozen=True):
    """A player about to be dealt in, and what they must post. A straddle is a larger blind."""

    seat: int
    stack: int
    blind: int = 0
    ante: int = 0
    out_of_turn: bool = False
    """The blind is one that they missed: it is live, but they act in their usual turn."""


class Fold(Struct, frozen=True):
    seat: int


class CheckOrCall(Struct, frozen=True):
    seat: int


class RaiseTo(Struct, frozen=True):
    seat: int
    total: int


class Show(Struct, frozen=True):
    seats: tuple[int, ...]


class Muck(Struct, frozen=True):
    seat: int


class Gather(Struct, frozen=True):
    pass


class DealBoard(Struct, frozen=True):
    pass


class RunTwice(Struct, frozen=True):
    pass


class PayPot(Struct, frozen=True):
    pass


Move = Fold | CheckOrCall | RaiseTo | Show | Muck | Gather | DealBoard | RunTwice | PayPot


def deal(
    entries: Sequence[Entry],
    big_blind: int,
    deck: Cards,
    rules: Rules,
    variant: Variant,
    *,
    trim_antes: bool = False,
    terms: Terms = USUAL,
) -> tuple[Hand, Events]:
    """Post and deal. `entries` run clockwise from the button's left, so heads-up the big blind is first.

    With `trim_antes`, a player who pays part of an ante can win only that much of each other ante. That is
    always so in a bomb pot, which has no betting before the flop.
    """
    count, boards = len(entries), terms.bomb_boards or 1
    if count > variant.most_seats(boards):
        raise Illegal("deck_too_small", most=variant.most_seats(boards))
    trim_antes = trim_antes or terms.bomb_boards > 0
    dealt = count * variant.hole_cards
    antes = [entry.ante for entry in entries if entry.ante]
    # A big-blind ante is the only one, but for the dead small blinds of players who come back.
    one_for_all = antes[0] if len(antes) == 1 else big_blind if len(antes) < count else None
    players = tuple(
        _post(entry, deck[position:dealt:count], entry.ante == one_for_all, trim_antes)
        for position, entry in enumerate(entries)
    )
    price, last_blind = max((0 if e.out_of_turn else e.blind, position) for position, e in enumerate(entries))
    full_raise = max(big_blind, price) if rules.least_raise == "last_raise" else big_blind
    hand = Hand(variant, rules, big_blind, players, deck[dealt:], price, full_raise, terms=terms)
    events = (
        *(Event("ante", p.seat, p.ante) for p in players if p.ante),
        *(Event("blind", p.seat, p.bet, p.bet) for p in (players[::-1] if count == 2 else players) if p.bet),
        *(Event("all_in", p.seat) for p in players if not p.stack),
        Event("deal", seats=tuple(entry.seat for entry in entries)),
    )
    if terms.bomb_boards:
        return replace(hand, stage="dealing", boards=((),) * boards), events
    hand = LIMITS[variant.limit].opened(hand, _blinds_short(entries, hand))
    return betting.turn_from(hand, 1 if count == 2 and price else last_blind + 1), events


def _blinds_short(entries: Sequence[Entry], hand: Hand) -> int:
    """A hand that has only one blind, leaving straddles and late posts aside, lacks its small blind."""
    posts = [(entry, player) for entry, player in zip(entries, hand.players, strict=True) if entry.blind]
    short = sum(entry.blind - player.bet for entry, player in posts)
    in_turn = [entry.blind for entry, _ in posts if entry.blind <= hand.big_blind and not entry.out_of_turn]
    if in_turn != [hand.big_blind]:
        return short
    return short + hand.small_blind


def _post(entry: Entry, cards: Cards, blind_first: bool, trim_antes: bool) -> InHand:
    ante = min(entry.ante, max(0, entry.stack - entry.blind) if blind_first else entry.stack)
    blind = min(entry.blind, entry.stack - ante)
    return InHand(
        seat=entry.seat,
        cards=cards,
        began_with=entry.stack,
        stack=entry.stack - ante - blind,
        ante=ante,
        ante_cap=ante if trim_antes and ante < entry.ante and not blind_first else None,
        bet=blind,
    )


def play(hand: Hand, move: Move) -> tuple[Hand, Events]:
    """Make one move, a player's or the dealer's, or raise `Illegal`.

    Once a hand is done, the one move left is for a winner with seven-deuce to show it and collect.
    """
    if hand.stage == "done":
        if (winner := seven_deuce.due_to(hand)) and move == Show((winner.seat,)):
            return seven_deuce.collect(hand, winner)
        raise Illegal("hand_over")
    match move:
        case Fold(seat):
            return betting.fold(hand, seat)
        case CheckOrCall(seat):
            return betting.check_or_call(hand, seat)
        case RaiseTo(seat, total):
            return betting.raise_to(hand, seat, total)
        case Gather():
            _expect(hand, "gathering", "betting_not_over")
            hand, events = pots.gather(hand)
            return _with_next_stage(hand), events
        case DealBoard():
            _expect(hand, "dealing", "no_board_card_due")
            return _deal_board(hand)
        case RunTwice():
            if not may_run_twice(hand):
                raise Illegal("cannot_run_twice")
            return replace(hand, boards=hand.boards * 2, parted_on=hand.street), (Event("twice"),)
        case Show(seats):
            return _show(hand, seats)
        case Muck(seat):
            return _muck(hand, seat)
        case PayPot():
            _expect(hand, "paying", "hand_not_decided")
            return pots.pay_next_pot(hand)


def may_muck(hand: Hand) -> bool:
    return (
        hand.stage == "showdown"
        and hand.rules.beaten_hands == "mucked"
        and all(player.stack for player in hand.contenders)
    )


def may_run_twice(hand: Hand) -> bool:
    if hand.stage != "dealing" or not hand.betting_is_over or len(hand.boards) > 1:
        return False
    return hand.variant.most_seats(boards=2, parted_on=hand.street) >= len(hand.players)


def rabbit(hand: Hand, board: int = 0) -> Cards:
    """The rest of that board, had the hand gone on."""
    cards: Cards = ()
    deck = hand.deck
    for street in hand.street.later:
        turned, deck = _burn_and_turn(deck, street, len(hand.boards))
        cards += turned[board]
    return cards


def _expect(hand: Hand, stage: Stage, otherwise: str) -> None:
    if hand.stage != stage:
        raise Illegal(otherwise)


def _with_next_stage(hand: Hand) -> Hand:
    """With no bets on the table, find what the hand needs next."""
    contenders = hand.contenders
    if len(contenders) == 1:
        return replace(hand, stage="paying")
    if hand.has_cards_to_come:
        return replace(hand, stage="dealing")
    return replace(hand, stage="paying" if all(player.shown for player in contenders) else "showdown")


def _burn_and_turn(deck: Cards, street: Street, boards: int) -> tuple[list[Cards], Cards]:
    """That street's cards for each board, each after a burn of its own, and the deck after them."""
    used = street.cards_used
    return [deck[start + 1 : start + used] for start in range(0, boards * used, used)], deck[boards * used :]


def _deal_board(hand: Hand) -> tuple[Hand, Events]:
    """A hand that is run twice finishes one board before it starts on the next."""
    index, street = hand.latest_board, hand.street
    if street == Street.RIVER and hand.parted_on is not None:
        index, street = index + 1, hand.parted_on
    street = Street(street + 1)
    turned, deck = _burn_and_turn(hand.deck, street, len(hand.boards_being_dealt))
    boards = list(hand.boards)
    for each, cards in enumerate(turned, index):
        boards[each] += cards
    dealt = replace(hand, deck=deck, boards=tuple(boards), latest_board=index, street=street, aggressor=None)
    dealt = _with_next_stage(dealt) if hand.betting_is_over else betting.turn_from(dealt, 0)
    return dealt, (Event("board", cards=turned[0]), *(Event("second_board", cards=c) for c in turned[1:]))


def _show(hand: Hand, seats: tuple[int, ...]) -> tuple[Hand, Events]:
    for seat in seats:
        hand = replace(hand, players=hand.players_with(replace(_face_down(hand, seat), shown=True)))
    return _with_next_stage(hand), tuple(Event("show", seat, cards=hand.player(seat).cards) for seat in seats)


def _muck(hand: Hand, seat: int) -> tuple[Hand, Events]:
    player = _face_down(hand, seat)
    if not may_muck(hand):
        raise Illegal("rules_allow_no_muck" if hand.rules.beaten_hands == "shown" else "no_muck_when_all_in")
    hand = replace(hand, players=hand.players_with(replace(player, folded=True)))
    return _with_next_stage(hand), (Event("muck", seat),)


def _face_down(hand: Hand, seat: int) -> InHand:
    player = hand.player(seat)
    if not hand.betting_is_over:
        raise Illegal("cards_stay_down")
    if player.folded:
        raise Illegal("hand_was_folded")
    if player.shown:
        raise Illegal("hand_already_face_up")
    return player

"""Random hands played move for move in our casino rules and in PokerKit.

Where PokerKit departs from the rule books, a comment that begins with its name says how.
"""

from dataclasses import replace
from math import lcm
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import (
    Automation,
    BettingStructure,
    FixedLimitOmahaHoldemHighLowSplitEightOrBetter,
    FixedLimitTexasHoldem,
    NoLimitTexasHoldem,
    PotLimitOmahaHoldem,
)

from table_display.poker.betting import Options, options
from table_display.poker.cards import shuffled
from table_display.poker.dealer import next_step
from table_display.poker.limits import fixed_bet
from table_display.poker.phh.games import CODES
from table_display.poker.play import CheckOrCall, DealBoard, Fold, RaiseTo, deal, play
from table_display.poker.rules import CASINO, HOUSE
from table_display.poker.variants.holdem import HOLDEM
from tests.poker.scene import entries
from tests.soak.size import IS_FULL

# PokerKit gives all odd chips to one player, so every amount here splits evenly among twice ten.
CHIP = 2 * lcm(*range(1, 11))
GAMES = {
    "NT": NoLimitTexasHoldem,
    "FT": FixedLimitTexasHoldem,
    "PO": PotLimitOmahaHoldem,
    "FO/8": FixedLimitOmahaHoldemHighLowSplitEightOrBetter,
}
BY_US = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
STACKS = st.lists(st.integers(1, 12) | st.integers(5, 40) | st.integers(20, 200), min_size=2, max_size=9)
POSTS = [{}, {"ante": 2 * CHIP}, {"big_blind_ante": 4 * CHIP}]


def seated(stacks, straddle, posts):
    blinds = (2 * CHIP, 4 * CHIP, 8 * CHIP)[: 3 if straddle and len(stacks) > 3 else 2]
    return entries(range(len(stacks)), [stack * CHIP for stack in stacks], blinds, **posts)


def any_move(seat, offer, chance):
    roll = chance.random()
    if offer.raise_to and roll < 0.35:
        least, most = offer.raise_to
        return RaiseTo(seat, chance.choice([least, least, most, chance.randrange(least, most + 1, CHIP)]))
    return Fold(seat) if offer.call and roll > 0.8 else CheckOrCall(seat)


def pokerkit_state(code, table, hand, trim_antes):
    is_fixed = hand.variant.limit == "fixed"
    written = table[::-1] if len(table) == 2 else table
    state = GAMES[code].create_state(
        tuple(set(Automation) - BY_US),
        trim_antes,
        [entry.ante for entry in written],
        [entry.blind for entry in written],
        *(hand.big_blind, 2 * hand.big_blind)[: 1 + is_fixed],
        [entry.stack for entry in table],
        len(table),
    )
    first, *later = state.streets
    if is_fixed:
        # PokerKit's fixed-limit Omaha allows bets up to the pot, and has no cap, so it is told of both.
        state.betting_structure = BettingStructure.FIXED_LIMIT
        first = replace(first, max_completion_betting_or_raising_count=4)
        # PokerKit counts the opening bet after the flop as one of the four raises, so it is told of a fifth.
        later = [replace(street, max_completion_betting_or_raising_count=5) for street in later]
    else:
        # PokerKit does not count a straddle as the size of a full raise, so it is told.
        first = replace(first, min_completion_betting_or_raising_amount=max(e.blind for e in table))
    state.streets = (first, *later)
    for player in hand.players:
        state.deal_hole("".join(player.cards), player.seat)
    return state


def agreed_offer(hand, state):
    seat = hand.to_act
    ours, player = options(hand, seat), hand.player(seat)
    assert (seat, ours.call) == (state.actor_index, state.checking_or_calling_amount)
    theirs = None
    if state.can_complete_bet_or_raise_to():
        theirs = (
            state.min_completion_betting_or_raising_to_amount,
            state.max_completion_betting_or_raising_to_amount,
        )
    if ours.raise_to and all(
        rival.bet + rival.stack <= hand.price for rival in hand.contenders if rival != player
    ):
        # PokerKit refuses a raise when no opponent could put in more than the call.
        assert theirs is None
        return Options(ours.call, None)
    if has_short_fixed_bet(hand):
        # PokerKit has no rule for an all-in of part of a fixed bet, so only a raise that both allow is made.
        return Options(ours.call, ours.raise_to if ours.raise_to == theirs else None)
    least_bet = state.street.min_completion_betting_or_raising_amount
    if player.acted_at is not None and hand.price - player.acted_at < least_bet:
        # PokerKit lets a player who has acted raise an all-in that adds less than the least bet.
        assert ours.raise_to is None
        return ours
    if theirs is None and state.consecutive_short_all_in_amounts and player.acted_at is not None:
        # PokerKit forgets that short all-ins have added up to a full raise, once another follows them.
        assert not ours.raise_to or hand.price - player.acted_at >= state.completion_betting_or_raising_amount
        return Options(ours.call, None)
    assert ours.raise_to == theirs
    return ours


def has_short_fixed_bet(hand):
    prices = (hand.price, *(each.acted_at or 0 for each in hand.players), *hand.full_bets)
    return hand.variant.limit == "fixed" and any(price % fixed_bet(hand, hand.street) for price in prices)


def play_in_both(code, seed):
    chance, variant = Random(seed), CODES[code]
    stacks = [
        chance.randint(*chance.choice([(1, 12), (5, 40), (20, 200)])) for _ in range(chance.randint(2, 9))
    ]
    straddle, posts = chance.random() < 0.3, chance.choice(POSTS)
    for entry in (table := seated(stacks, straddle, posts)):
        # PokerKit lowers the price when the big blind is short, takes the ante before the blind, and does not
        # count a short blind in full toward the pot limit.
        is_big = entry is max(table, key=lambda each: each.blind)
        if is_big or (entry.ante and "big_blind_ante" in posts) or (entry.blind and variant.limit == "pot"):
            stacks[entry.seat] = max(entry.stack, entry.blind + entry.ante) // CHIP
    table = seated(stacks, straddle, posts)
    trim_antes = chance.random() < 0.5 and "ante" in posts
    hand, _ = deal(table, 4 * CHIP, shuffled(chance), CASINO, variant, trim_antes=trim_antes)
    state = pokerkit_state(code, table, hand, trim_antes)

    while hand.stage != "done":
        if hand.to_act is None and state.actor_index is not None and hand.stage == "gathering":
            # PokerKit wants a check from a big blind whom nobody can bet against.
            assert state.checking_or_calling_amount == 0
            assert [player.seat for player in hand.contenders if player.stack] == [state.actor_index]
            state.check_or_call()
        move = next_step(hand) or any_move(hand.to_act, agreed_offer(hand, state), chance)
        hand, events = play(hand, move)
        match move:
            case Fold():
                state.fold()
            case CheckOrCall():
                state.check_or_call()
            case RaiseTo(_, total):
                state.complete_bet_or_raise_to(total)
            case DealBoard():
                state.burn_card("??")
                state.deal_board("".join(events[0].cards))

    assert not state.status
    shares = {award.share for award in hand.awards if len(award.pot.seats) > 1}
    # PokerKit halves a side pot for a low that none of its own players has, and splits that half among them.
    if not {"low", None} <= shares:
        assert [player.stack for player in hand.players] == state.stacks, seed


@pytest.mark.parametrize(("code", "hands"), [("NT", 200), ("FT", 30), ("PO", 15), ("FO/8", 15)])
def test_random_hands_go_as_in_pokerkit(code, hands):
    for seed in range(3000 if IS_FULL else hands):
        play_in_both(code, seed)


@settings(max_examples=300)
@given(
    STACKS,
    st.booleans(),
    st.sampled_from(POSTS),
    st.booleans(),
    st.sampled_from([HOUSE, CASINO]),
    st.integers(0, 2**32),
)
def test_every_hand_ends_with_no_chip_made_or_lost(stacks, straddle, posts, trim_antes, rules, seed):
    """Short blinds and house rules too, where PokerKit cannot follow."""
    chance = Random(seed)
    table = seated(stacks, straddle, posts)
    hand, _ = deal(table, 4 * CHIP, shuffled(chance), rules, HOLDEM, trim_antes=trim_antes)
    while hand.stage != "done":
        hand, _ = play(hand, next_step(hand) or any_move(hand.to_act, options(hand, hand.to_act), chance))
        assert all(player.stack >= 0 for player in hand.players)
    assert sum(player.stack for player in hand.players) == sum(stacks) * CHIP
    antes = sum(player.ante for player in hand.players)
    for player in hand.players:
        matched = sum(min(player.put_in, other.put_in) for other in hand.players)
        assert hand.won(player.seat) <= (0 if player.folded else matched + antes)

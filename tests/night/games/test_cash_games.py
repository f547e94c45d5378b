import pytest

from protocol.view import Price
from tests.support.books import (
    accounts,
    all_in_between,
    fold,
    next_hand,
    payments,
    stacks,
    until_finished,
)
from tests.support.rigging import FOUR, THREE, TWO, deck_dealing, rig, stack_deck


def bets(evening):
    return {name: seat.bet for name, seat in evening.tv.seats.items() if seat.hidden}


def test_cash_blinds_never_rise(cash):
    evening = cash(level_minutes=0.1)
    ana, _ = evening.start("Ana Ben")
    for _ in range(3):
        next_hand(evening)
    assert (ana.view.night.level.big_blind, ana.view.night.level.ms_left) == (20, None)


def test_a_latecomer_buys_in_within_the_limits_and_a_top_up_waits_for_the_hand(cash):
    evening = cash()
    _, ben = rig(evening, TWO)
    evening.next_to_act()
    (cy,) = evening.join("Cy")
    amount = cy.view.you.prompt.amount
    assert (amount.least, amount.start, amount.most) == (1000, 2000, 4000)
    assert cy.ask("answer", prompt=cy.view.you.prompt.id, choice="yes", amount=4001) == "illegal"
    cy.answer("yes", 1500)
    ben.press("Top up")
    ben.answer("yes", 2000)
    assert stacks(evening) == {"Ana": 1990, "Ben": 1980}
    evening.play_hand(fold)
    evening.until_stage("shuffle")
    assert stacks(evening) == {"Ana": 1990, "Ben": 4000, "Cy": 1500}
    assert accounts(evening) == {"Ana": (2000, 1990), "Ben": (3990, 4000), "Cy": (1500, 1500)}


def test_a_busted_player_keeps_the_seat_and_the_table_waits(cash):
    evening = cash()
    ana, ben = rig(evening, TWO)
    evening.play_hand(lambda device: device.shove())
    evening.wait(120)
    assert (evening.tv.view.table.headline.text, ben.view.you.status) == (
        "Waiting for players",
        "You have no chips",
    )
    ben.press("Buy in")
    ben.answer("yes")
    next_hand(evening, fold)
    ana.press("End the game")
    evening.play_hand(fold)
    until_finished(evening)
    assert (payments(ben), stacks(evening)) == ([("Ben", "Ana", "$20")], {"Ana": 4000, "Ben": 2000})


def sit_out_past_the_blinds(evening):
    """Di sits out while her big and small blinds go by. Then Ana is the big blind."""
    devices = rig(evening, FOUR)
    evening.next_to_act()
    devices[3].press("Sit out")
    evening.play_hand(lambda device: evening.tick() if device is devices[3] else device.act("fold"))
    evening.next_to_act()
    assert bets(evening) == {"Ana": 20, "Ben": 0, "Cy": 10}
    devices[3].press("I'm back")
    return devices


def test_a_returning_player_waits_for_the_big_blind(cash):
    evening = cash()
    di = sit_out_past_the_blinds(evening)[3]
    for _ in range(2):
        next_hand(evening)
        assert (di.view.you.cards, di.view.you.status) == ([], "Waiting for the big blind")
    next_hand(evening)
    assert (bets(evening)["Di"], evening.tv.view.table.pot) == (20, 30)


def test_or_posts_the_big_blind_live_and_the_small_dead_but_never_between_button_and_small_blind(cash):
    evening = cash()
    ana, _, _, di = sit_out_past_the_blinds(evening)
    di.press("Post 30 to play now")
    next_hand(evening)
    assert "Di" not in bets(evening)
    next_hand(evening)
    assert bets(evening) == {"Ana": 0, "Ben": 10, "Cy": 20, "Di": 20}
    assert (evening.tv.view.table.pot, evening.to_act(), di.view.you.offer.call) == (60, di, 0)
    di.act("check")
    assert evening.to_act() is ana


def test_leaving_with_your_chips_and_coming_back(cash):
    evening = cash()
    ana, _, cy = rig(evening, THREE)
    evening.next_to_act()
    cy.press("Leave with my chips")
    assert cy.view.you.seat == 3
    next_hand(evening)
    assert (cy.view.you.seat, accounts(evening)["Cy"]) == (None, (2000, 2010))
    cy.press("Buy in")
    cy.answer("yes")
    evening.play_hand(fold)
    evening.until_stage("shuffle")
    assert cy.view.you.status == "Waiting for the big blind"
    ana.press("End the game")
    assert accounts(evening)["Cy"] == (4010, 4020)


def test_the_last_hand_call_deals_one_more(cash):
    evening = cash()
    ana, _ = evening.start("Ana Ben")
    ana.press("Call last hand")
    next_hand(evening)
    assert ana.view.table.hand == 2
    evening.play_hand(fold)
    until_finished(evening)
    assert ana.view.table.hand == 2


def test_a_straddler_acts_last_and_the_least_casino_raise_doubles_it(cash):
    evening = cash(straddle=True, rules="casino")
    ana, _, _, di = rig(evening, FOUR)
    di.answer("yes")
    assert (evening.next_to_act(), ana.view.you.offer.call, ana.view.you.offer.raise_to[0]) == (ana, 40, 80)
    for _ in range(3):
        evening.to_act().act("call")
    assert (di.view.you.offer.call, di.view.you.offer.raise_to[0]) == (0, 80)


def test_the_options_are_off_by_default(cash):
    evening = cash()
    ana, ben, _, di = rig(evening, FOUR)
    assert "traddle" not in di.view.you.prompt.text
    evening.play_hand(all_in_between(ana, ben))
    assert (len(ana.view.table.boards), ana.ask("rabbit")) == (1, "stale")


@pytest.mark.parametrize(
    "bens_answer, left", [("yes", [2011, 2010, 1979]), ("no", [4021, 0, 1979]), (None, [4021, 0, 1979])]
)
def test_running_it_twice_needs_everyone_and_the_first_board_gets_the_odd_chip(cash, bens_answer, left):
    evening = cash(run_it_twice=True, big_blind=21)
    ana, ben, _ = rig(evening, THREE)
    deck = deck_dealing("KsKh QsQh AsAh", "2c7d9hJs3d")
    deck.remove("Kc")
    deck.insert(15, "Kc")
    stack_deck(evening, deck)
    while not (ana.view.you.prompt and "twice" in ana.view.you.prompt.text):
        all_in_between(ana, ben)(evening.to_act()) if evening.to_act() else evening.tick()
    ana.answer("yes")
    if bens_answer:
        ben.answer(bens_answer)
    evening.until_stage("result")
    assert list(stacks(evening).values()) == left
    if bens_answer == "yes":
        assert [(award.amount, award.board) for award in ana.view.table.awards] == [
            (2011, 0),
            (2010, 1),
        ]
        assert (len(ana.view.table.boards[1]), ana.view.table.boards[1][0]) == (5, "Kc")


def test_the_rabbit_is_the_board_that_would_have_come_and_only_after_the_pot_is_paid(cash):
    evening = cash(rabbit_hunting=True)
    ana, _ = rig(evening, TWO)
    evening.next_to_act()
    assert ana.ask("rabbit") == "stale"
    evening.play_hand(fold)
    ana.press("Rabbit")
    assert (evening.tv.view.table.board, evening.tv.view.table.rabbit) == ([], ["2c", "7d", "9h", "Js", "3d"])


def test_a_void_hand_returns_its_bets_and_is_dealt_again_from_the_same_button(cash):
    evening = cash()
    ana, ben, cy = rig(evening, THREE)
    evening.next_to_act().act("raise", 500)
    ben.act("fold")
    ana.ask("void_hand", table=1)
    assert (ben.view.you.prompt, evening.to_act()) == (None, None)
    cy.answer("no")
    ana.ask("void_hand", table=1)
    cy.answer("yes")
    assert set(stacks(evening).values()) == {2000}
    evening.next_to_act()
    assert bets(evening) == {"Ana": 0, "Ben": 10, "Cy": 20}
    while not evening.tv.seats["Ana"].shown:
        all_in_between(ana, ben)(evening.to_act()) if evening.to_act() else evening.tick()
    assert ana.ask("void_hand", table=1) == "not_allowed"


def test_a_top_up_that_would_leave_less_than_the_least_is_asked_for_again(cash):
    evening = cash()
    _, ben = rig(evening, TWO)
    evening.next_to_act()
    ben.press("Top up")
    ben.answer("yes", 100)
    evening.play_hand(lambda device: device.shove())
    evening.wait(5)
    assert (accounts(evening)["Ben"], ben.view.you.prompt.amount.least) == ((2000, 0), 1000)
    assert "Ben's top-up is now below the least buy-in" in ben.view.night.notice.text


def test_a_removed_players_top_up_does_not_seat_them_again(cash):
    evening = cash(approval="organiser")
    ana, ben, _ = rig(evening, THREE)
    ben.press("Top up")
    ben.answer("yes", 1500)
    ana.ask("remove", player=ana.view.roster[0].id)
    assert (ben.view.you.seat, ana.view.you.prompt) == (None, None)


def test_coming_back_does_not_refill_the_time_bank(cash):
    evening = cash()
    ana, _, _ = rig(evening, THREE)
    evening.next_to_act().press("+30 s")
    ana.press("Leave with my chips")
    evening.play_hand(fold)
    evening.until_stage("shuffle")
    ana.press("Buy in")
    ana.answer("yes")
    assert (ana.view.you.stack, evening.night.players[evening.night.organiser].banked_seconds) == (2000, 60)


def test_a_top_up_suggests_a_useful_amount_names_its_price_and_says_what_it_waits_for(cash):
    evening = cash(approval="organiser", currency="kr", buy_in=20)
    ana, ben = rig(evening, TWO, stacks=[2030, 1970])
    evening.next_to_act()
    ben.press("Top up")
    amount = ben.view.you.prompt.amount
    assert (amount.start, amount.step, amount.price) == (2000, 1, Price("They cost ", " kr.", 1, 2))
    ben.answer("yes", 500)
    assert "Ben's top-up is waiting to be approved" in ben.view.night.notice.text
    evening.to_act().act("call")
    evening.until(lambda: ana.view.you.prompt)
    assert ana.view.you.prompt.text == "Ben wants to top up: 500 chips for 5 kr."
    ana.answer("yes")
    assert "Ben's new chips come after this hand" in ben.view.night.notice.text


def test_the_room_is_told_of_the_question_and_each_run_has_its_own_exact_odds(cash):
    evening = cash(run_it_twice=True)
    ana, ben = rig(evening, TWO)
    deck = deck_dealing("KsKh AsAh", "2c7d9hKc3d")
    first_river = deck.index("3d")
    rest = [card for card in deck[first_river + 1 :] if card[0] not in "AK"]
    stack_deck(evening, [*deck[: first_river + 1], *rest, "Ac", "Ad", "Kd"])
    while not (ana.view.you.prompt and "twice" in ana.view.you.prompt.text):
        device = evening.to_act()
        (device.shove() if device.view.table.board else device.act("call")) if device else evening.tick()
    assert evening.tv.view.table.outs and "run it twice" in evening.tv.view.table.note
    for device in (ana, ben):
        device.answer("yes")
    evening.until(lambda: [len(board) for board in evening.tv.view.table.boards] == [5, 4])
    # One king came in the first run, so one is left among 42 cards.
    assert (evening.tv.view.table.outs.cards, evening.tv.seats["Ben"].odds) == (["Kd"], 2)

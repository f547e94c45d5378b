"""A cash game with stakes: choosing a buy-in, betting in coins, antes, and a ledger that is exact."""

import pytest

from protocol.view import Amounts
from table_display.night.money import ledger
from tests.host.past.scenes import begin, bet, deal, finish, play
from tests.support.books import fold, open_sheet

CARDS = {"Ana": "AsAh", "Ben": "KsKh", "Cy": "8s4h"}


@pytest.fixture
def evening(open_evening):
    return open_evening(stakes="25c/50c", buy_in=50, approval="automatic")


def choose(device, amount):
    assert device.ask("buy_in") is None
    device.answer("yes", amount)


def paid_in(evening):
    return {evening.night.name_of(each.player): each.paid_in for each in ledger.accounts(evening.night)}


def test_each_sits_down_with_their_own_amount_and_silence_gets_the_usual(evening):
    ana, ben, cy = evening.join("Ana Ben Cy")
    assert ben.view.night.amounts == Amounts("$", "", 2)
    ben.press("Change my $50 buy-in")
    prompt = ben.view.you.prompt
    assert (prompt.amount.least, prompt.amount.start, prompt.amount.most) == (2000, 5000, 10_000)
    assert ben.ask("answer", prompt=prompt.id, choice="yes", amount=10_100) == "illegal"
    assert "$20 to $100" in ben.replies[-1].message
    ben.answer("yes", 3500)
    assert "Change my $35 buy-in" in ben.controls and evening.tv.seats["Ben"].stack == 3500
    cy.press("Change my $50 buy-in")
    assert ana.controls["Start"].detail == "Still choosing a buy-in: Cy."
    ana.press("Start")
    assert paid_in(evening) == {"Ana": 5000, "Ben": 3500, "Cy": 5000}
    assert cy.view.you.prompt is None or cy.view.you.prompt.id != prompt.id + 1


def test_a_choice_outlasts_other_changes_and_is_kept_within_the_range(evening):
    ana, ben = evening.join("Ana Ben")
    choose(ben, 2500)
    for change, stacks in [
        ({"seats": "6"}, (5000, 2500)),
        ({"buy_in": "60"}, (6000, 2500)),
        ({"min_buy_in": "40"}, (6000, 4000)),
        ({"game": "tournament"}, (2000, 2000)),
        ({"game": "cash", "currency": "€"}, (6000, 6000)),
    ]:
        assert ana.ask("configure", settings=change) is None
        assert (ana.view.you.stack, ben.view.you.stack) == stacks


def test_a_question_goes_when_its_amounts_do(evening):
    ana, ben = evening.join("Ana Ben")
    assert ben.ask("buy_in") is None
    prompt = ben.view.you.prompt.id
    assert ana.ask("configure", settings={"stakes": "5c/10c"}) is None
    assert ben.ask("answer", prompt=prompt, choice="yes", amount=10_000) == "stale"
    assert ben.view.you.stack == 1000


def test_a_lesson_gives_everyone_their_own_buy_in_back(evening):
    ana, ben = evening.join("Ana Ben")
    choose(ben, 2500)
    assert ana.ask("configure", settings={"teach": "true"}) is None
    ana.press("Start")
    assert ben.view.night.amounts == Amounts()
    evening.until(
        lambda: ana.view.night.phase == "lobby" or (evening.to_act() and evening.to_act().act("fold"))
    )
    assert (ana.view.you.stack, ben.view.you.stack, paid_in(evening)) == (5000, 2500, {})


def test_a_late_arrival_chooses_too_and_is_never_charged_for_silence(evening):
    evening.start("Ana Ben")
    cy, di, _ = evening.join("Cy Di Ed")
    assert cy.view.you.prompt.text == "Buy in for how much?" and cy.view.you.prompt.amount.price is None
    cy.answer("yes", 2700)
    di.answer("yes")
    evening.wait(70)
    assert paid_in(evening) == {"Ana": 5000, "Ben": 5000, "Cy": 2700, "Di": 5000}


@pytest.mark.parametrize(("stakes", "coin"), [("25c/50c", 25), ("10c/25c", 5), ("$1/$3", 100)])
def test_raises_step_by_a_coin(open_evening, stakes, coin):
    evening = open_evening(stakes=stakes)
    ana, *_ = begin(evening, "Ana Ben Cy")
    deal(evening, CARDS)
    big = ana.view.night.level.big_blind
    bet(evening, f"Ana raises {3 * big + coin}; Ben calls; Cy calls")
    offer = evening.next_to_act().view.you.offer
    assert offer.step == coin and [each.to % coin for each in offer.presets] == [0] * 4


@pytest.mark.parametrize(("ante", "pot"), [("everyone", 90), ("big_blind", 125)])
def test_a_cash_game_can_have_antes(open_evening, ante, pot):
    evening = open_evening(stakes="25c/50c", ante=ante)
    ana, *_ = evening.start("Ana Ben Cy")
    assert ana.view.table.pot == pot


def test_the_ledger_is_exact_to_the_cent(evening):
    ana, ben, _ = begin(evening, "Ana Ben Cy")
    play(evening, CARDS, "Ana raises 137; Ben calls; Cy folds")
    assert ana.view.you.status == "You win $3.24"
    correction = {"from": "Ana", "to": "Ben", "chips": "$0.07", "reason": "A slip"}
    assert ana.ask("correct", values=correction) is None
    finish(evening)
    nets = {each.name: each.net for each in ben.view.settlement.accounts}
    assert nets == {"Ana": "+$1.80", "Ben": "−$1.30", "Cy": "−$0.50"}


def test_more_money_on_a_stack_is_announced_as_a_top_up(evening):
    waiting = next(each for each in evening.start("Ana Ben") if not each.view.you.offer)
    choose(waiting, 2000)
    evening.play_hand(fold)
    evening.next_to_act()
    assert f"{waiting.name} tops up by $20" in evening.tv.view.night.notice.text


def test_someone_who_goes_home_early_is_led_to_what_they_owe(evening):
    devices = evening.start("Ana Ben Cy Di")
    blinds = {seat.name for seat in evening.tv.view.table.seats if seat.bet}
    leaver = next(each for each in devices[1:] if each.name in blinds)
    leaver.press("Leave with my chips")
    evening.play_hand(lambda device: device.act("fold" if device is leaver else "call"))
    evening.until(lambda: leaver.view.you.seat is None)
    assert [each for each in devices if "Settle up" in each.controls] == [leaver]
    settle_up = leaver.controls["Settle up"]
    heading, money, dues, *_ = open_sheet(leaver, settle_up.send["page"]).values()
    assert (settle_up.place, heading.rows[1].cells, money.text) == ("main", ["Cash game", "Cashed out"], "")
    assert dues.rows[0].cells[0].startswith("Pay ") and "have Ana mark it under “Ledger”" in dues.text
    assert open_sheet(leaver, "ledger")["The night"].text == "So far, as if everyone had cashed out."


def test_the_history_names_each_hands_game(open_evening):
    evening = open_evening(stakes="25c/50c", mix="omaha, holdem", bomb_pot_every=2)
    ana, _ = evening.start("Ana Ben")
    for _ in range(2):
        evening.play_hand(fold)
        evening.next_to_act()
    listed = [row.cells[0].rpartition(" · ")[0] for row in open_sheet(ana, "history")["Tonight"].rows]
    assert listed == ["Hand 2 · Omaha · bomb pot", "Hand 1 · Omaha"]
    assert open_sheet(ana, "history/2")["Result"].text == "Pot-limit Omaha, bomb pot"

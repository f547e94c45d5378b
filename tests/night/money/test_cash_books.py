"""A cash game's money: putting mistakes right, the banker, and the settlement."""

from fractions import Fraction

import pytest

from tests.support.books import (
    accounts,
    fold,
    notes,
    open_sheet,
    payments,
    row_control,
    stacks,
    submit,
    until_finished,
)
from tests.support.rigging import FOUR, THREE, TWO, rig


def test_a_mistaken_top_up_is_undone_with_its_players_consent(cash):
    evening = cash()
    ana, ben = rig(evening, TWO)
    ben.press("Top up")
    ben.answer("yes", 500)
    submit(ana, row_control(open_sheet(ana, "ledger")["Buy-ins"], "Ben", "Undo"))
    assert stacks(evening)["Ben"] == 2500
    ben.answer("yes")
    assert (stacks(evening)["Ben"], accounts(evening)["Ben"]) == (2000, (2000, 2000))
    news = "Undone: Ben's buy-in of 500 for $5"
    assert news in evening.tv.view.night.notice.text
    assert open_sheet(ben, "ledger")["Notes"].rows[0].cells == [news]


@pytest.mark.parametrize("consent, bens_stack", [("yes", 1510), ("no", 2010)])
def test_a_correction_needs_a_reason_and_the_losers_consent_and_waits_for_the_hand(cash, consent, bens_stack):
    evening = cash()
    ana, ben = rig(evening, TWO)
    evening.next_to_act()
    (ask,) = open_sheet(ana, "tools")["Correct stacks"].controls
    values = {"from": "Ben", "to": "Ana", "chips": "500"}
    assert submit(ana, ask, **values, reason=" ") == submit(ben, ask, **values, reason="x") == "not_allowed"
    submit(ana, ask, **values, reason="Side bet")
    ben.answer(consent)
    assert stacks(evening)["Ben"] == 1980
    evening.play_hand(fold)
    evening.until_stage("shuffle")
    assert stacks(evening) == {"Ana": 4000 - bens_stack, "Ben": bens_stack}
    assert notes(evening.night) == ["Corrected: 500 from Ben to Ana (Side bet)"] * (consent == "yes")


def test_rounding_never_makes_or_loses_a_cent(cash):
    evening = cash(buy_in="7.50", starting_stack=2000)
    chips = [1999, 2003, 1, 3997]
    ana, *_ = rig(evening, FOUR, stacks=chips)
    ana.press("End the game")
    paid_out = [out for _, out in accounts(evening).values()]
    assert sum(paid_out) == 3000
    assert all(abs(out - Fraction(own * 750, 2000)) < 1 for out, own in zip(paid_out, chips, strict=True))


def test_a_banker_collects_up_front_and_pays_out(cash):
    evening = cash(banker="cy")
    ana, ben, _ = rig(evening, THREE, stacks=[3500, 1500, 1000])
    ana.press("End the game")
    assert payments(ben) == [("Cy", "Ana", "$35"), ("Cy", "Ben", "$15")]
    submit(ana, row_control(open_sheet(ana, "ledger")["Buy-ins"], "Ben", "Not paid"))
    assert payments(ben) == [("Ben", "Cy", "$5"), ("Cy", "Ana", "$35")]


def test_what_is_marked_as_paid_leaves_the_payments(cash):
    evening = cash()
    ana, ben, cy = rig(evening, THREE, stacks=[1000, 1500, 3500])
    cy.press("Leave with my chips")
    assert cy.ask("leave") == "removed"
    sheet = open_sheet(ana, "ledger")
    page = row_control(sheet["Mark someone as paid"], "Cy", "Square up").send["page"]
    mark = row_control(open_sheet(ana, page)["Cy collects $15"], "With Ben", "Mark as paid")
    assert (mark.confirm, submit(ana, mark), submit(ana, mark)) == ("Has Ben paid Cy $15?", None, "stale")
    ana.press("End the game")
    assert payments(ben) == [("Ana", "Ben", "$10")]
    submit(ana, row_control(sheet["Buy-ins"], "Ben", "Mark paid"))
    assert payments(ben) == [("Ana", "Ben", "$30")]
    submit(ana, row_control(open_sheet(ana, "ledger")["Already paid"], "Ben", "Take back"))
    assert payments(ben) == [("Ana", "Ben", "$15"), ("Ana", "Cy", "$15")]


def test_one_settlement_covers_all_the_nights_games(cash):
    evening = cash()
    ana, ben = rig(evening, TWO, stacks=[1500, 2500])
    ana.press("End the game")
    ana.press("Play again")
    assert ana.ask("configure", settings={"currency": "€"}) == "bad_setting"
    ana.ask("configure", settings={"preset": "classic", "buy_in": "12"})
    ana.press("Start")
    evening.next_to_act()
    ben.press("Leave the game")
    evening.play_hand(fold)
    until_finished(evening)
    assert [(each.name, each.net) for each in evening.tv.view.settlement.accounts] == [
        ("Ana", "+$7"),
        ("Ben", "−$7"),
    ]
    assert payments(evening.tv) == [("Ben", "Ana", "$7")]


def test_an_early_leavers_cents_do_not_move_when_another_comes_back(cash):
    evening = cash(buy_in="10")
    ana, _, cy, di = rig(evening, FOUR, stacks=[2000, 1998, 2001, 2001])
    cy.press("Leave with my chips")
    di.press("Leave with my chips")
    told = accounts(evening)["Di"]
    cy.press("Buy in")
    cy.answer("yes")
    ana.press("End the game")
    assert accounts(evening)["Di"] == told


def test_nothing_counts_as_handed_to_a_banker_who_has_gone_home(cash):
    evening = cash(banker="Cy")
    ana, ben, cy = rig(evening, THREE)
    cy.press("Leave with my chips")
    cy.ask("leave")
    ben.press("Top up")
    ben.answer("yes", 500)
    ana.press("End the game")
    assert payments(ben) == [("Cy", "Ana", "$20"), ("Cy", "Ben", "$20")]
    ana.press("Play again")
    assert ana.controls["Start"].confirm == "Start anyway?"
    assert ana.controls["Start"].detail.startswith("The banker, Cy, is not here")
    ana.press("Start")
    assert [each.paid_to for each in evening.night.game.buy_ins] == [None, None]
    assert "money is settled afterwards" in evening.tv.view.night.notice.text


def test_a_leaver_is_told_their_money_and_the_standings_give_each_net(cash):
    evening = cash()
    ana, _, cy = rig(evening, THREE)
    evening.next_to_act()
    cy.press("Leave with my chips")
    evening.play_hand(fold)
    evening.until(lambda: cy.view.you.seat is None)
    assert cy.view.you.status == "You cashed out $20.10 · up $0.10"
    ana.press("End the game")
    until_finished(evening)
    standings = [(each.name, each.prize) for each in evening.tv.view.night.standings]
    assert standings == [("Cy", "+$0.10"), ("Ana", ""), ("Ben", "−$0.10")]


def test_a_buy_in_that_is_paid_cannot_be_paid_again_to_someone_else(cash):
    evening = cash()
    ana, ben, _ = rig(evening, THREE)
    mark_paid = row_control(open_sheet(ana, "ledger")["Buy-ins"], "Cy", "Mark paid")
    submit(ana, mark_paid)
    evening.tv.press("Next organiser")
    assert submit(ben, mark_paid) == "stale"


@pytest.mark.parametrize("chips", [[3000, 1000], [1000, 3000]])
def test_squaring_up_works_whoever_won(cash, chips):
    evening = cash()
    ana, _ = rig(evening, TWO, stacks=chips)
    ana.press("End the game")
    (square_up,) = open_sheet(ana, "ledger")["Mark someone as paid"].rows[0].controls
    (people,) = open_sheet(ana, square_up.send["page"]).values()
    assert submit(ana, people.rows[0].controls[0]) is None
    assert payments(ana) == []

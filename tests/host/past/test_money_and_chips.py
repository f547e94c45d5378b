"""A night with a game in chips and a game in money: each amount reads as its own game's did, ever after."""

import pytest

from protocol.view import CHIPS, Amounts
from tests.host.past.scenes import begin, cardroom, finish, play, read

CARDS = {"Ana": "AsAh", "Ben": "KsKh"}
DOLLARS = Amounts("$", "", 2)
GAMES = {
    CHIPS: ({"game": "tournament", "buy_in": "0"}, "Ana raises 700; Ben calls"),
    DOLLARS: ({"stakes": "25c/50c"}, "Ana raises 625; Ben calls"),
}


def said(device, page):
    return [" | ".join(row.cells) for section in read(device, page).sections for row in section.rows]


@pytest.mark.parametrize("order", [(CHIPS, DOLLARS), (DOLLARS, CHIPS)])
def test_each_game_keeps_its_own_terms(evening, order):
    ana, _ = evening.join("Ana Ben")
    for amounts in order:
        settings, script = GAMES[amounts]
        if amounts != order[0]:
            ana.press("Play again")
        assert ana.ask("configure", settings=settings) is None
        begin(evening, "Ana Ben")
        play(evening, CARDS, script)
        assert ana.view.night.amounts == amounts
        if amounts == order[0]:
            finish(evening)

    assert ana.ask("replay", hand=1) is None
    evening.until(lambda: evening.tv.view.replay)
    assert evening.tv.view.night.amounts == order[0]
    ana.press("End the replay")
    finish(evening)

    assert {"+700", "+$6.25"} <= {line.rpartition(" | ")[2] for line in said(ana, "history")}
    assert any("$12.50" in line for line in said(ana, f"history/{1 + order.index(DOLLARS)}"))
    assert {"Ana · entry | 2,000 | ", "Ana · buy-in |  | $50"} <= set(said(ana, "ledger"))
    reel = {slide.title: slide for slide in evening.tv.view.reel}
    assert reel["The biggest pot in chips"].line.text == " won 1,400"
    assert reel["The biggest pot in money"].line.text == " won $12.50"
    assert (reel["Chips through the night"].amounts, reel["Money through the night"].amounts) == (
        CHIPS,
        DOLLARS,
    )
    season = cardroom("standings", "--data-dir", evening.folder).stdout
    assert "Biggest pot: Ana, 1,400" in season and "Biggest cash pot: Ana, $12.50" in season


def test_what_was_announced_reads_as_it_did_then(open_evening):
    evening = open_evening(stakes="25c/50c")
    ana, ben = evening.start("Ana Ben")
    ben.press("Leave with my chips")
    evening.until(
        lambda: "cashed out" in ben.view.you.status or (evening.to_act() and evening.to_act().act("fold"))
    )
    amount = ben.view.you.status.removeprefix("You cashed out ").split()[0]
    finish(evening)
    ana.press("Play again")
    assert ana.ask("configure", settings={"game": "tournament"}) is None
    assert amount.startswith("$") and any(
        line.startswith(f"Ben leaves with {amount} |") for line in said(ana, "news")
    )


def test_a_lessons_chips_never_read_as_the_money_of_the_game_after_it(open_evening):
    evening = open_evening(teach=True, stakes="25c/50c")
    ana, _, cy = evening.join("Ana Ben Cy")
    evening.tv.press("Start")
    cy.ask("leave", playing=True)
    while evening.night.game.is_lesson:
        device.act("fold") if (device := evening.to_act()) else evening.tick(60_000)
    (line,) = (each for each in said(ana, "news") if each.startswith("Cy leaves with"))
    assert " chips |" in line and "$" not in line


@pytest.mark.parametrize("answering", [("Ana", "Ben"), ("Ben", "Ana")])
def test_a_bluff_in_money_is_revealed_over_one_of_more_chips_whoever_answers_first(evening, answering):
    ana, _ = evening.join("Ana Ben")
    nothing = {"Ana": "6c4d", "Ben": "6h4s"}
    begin(evening, "Ana Ben")
    play(evening, nothing, "Ana raises 500; Ben calls; Ben checks; Ana raises 100; Ben folds")
    finish(evening)
    ana.press("Play again")
    assert ana.ask("configure", settings={"stakes": "25c/50c"}) is None
    begin(evening, "Ana Ben")
    play(evening, nothing, "Ana raises 250; Ben calls; Ben raises 100; Ana folds")
    finish(evening)
    for name in answering:
        evening[name].answer("yes")
    assert evening.tv.view.reel[-1].line.lead == "Ben"


def test_a_night_with_only_a_lesson_is_not_one_that_was_played(open_evening):
    evening = open_evening(teach=True, buy_in=20)
    evening.start("Ana Ben")
    listed = cardroom("nights", "--json", "--data-dir", evening.folder)
    assert listed.exit_code and "No game is stored" in str(listed.exception) + listed.output


def test_nobody_is_asked_for_money_while_a_replay_has_amounts_read_as_chips(evening):
    ana, ben = begin(evening, "Ana Ben")
    play(evening, CARDS, GAMES[CHIPS][1])
    finish(evening)
    ana.press("Play again")
    assert ana.ask("configure", settings={"stakes": "25c/50c"}) is None
    begin(evening, "Ana Ben")
    play(evening, CARDS, GAMES[DOLLARS][1])
    ben.press("Top up")
    assert ana.ask("replay", hand=1) is None
    evening.until(lambda: ben.view.replay)
    assert (ben.view.night.amounts, ben.view.you.prompt) == (CHIPS, None)
    ana.press("End the replay")
    assert (ben.view.night.amounts, ben.view.you.prompt.text) == (DOLLARS, "Top up by how much?")

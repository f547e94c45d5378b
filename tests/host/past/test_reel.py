"""A small night, with its awards and statistics worked out apart from the product."""

import re
from contextlib import closing
from fractions import Fraction
from itertools import combinations

import pytest
from phevaluator import evaluate_cards

from table_display.poker.cards import DECK
from tests.host.past.scenes import begin, claim, finish, play, read, section, words
from tests.support.room import Evening

LIMPED = "Ana calls; Ben calls; Cy checks"


def shares(hands, board, dead=""):
    """By dealing out every board."""
    hands, board, (dead,) = (
        [re.findall("..", cards) for cards in group] for group in (hands, [board], [dead])
    )
    left = [card for card in DECK if card not in sum(hands + board, dead)]
    won = [Fraction(0)] * len(hands)
    for rest in combinations(left, 5 - len(board[0])):
        ranks = [evaluate_cards(*hand, *board[0], *rest) for hand in hands]
        won = [
            w + Fraction(rank == min(ranks), ranks.count(min(ranks)))
            for w, rank in zip(won, ranks, strict=True)
        ]
    return [each / sum(won) for each in won]


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    """
    hand   Ana    Ben    Cy
           300   1,000  2,000
    1      280   1,040  1,980   Ben bluffs 50 at a limped pot of 60.
    2      260   1,020  2,020   Cy shows four nines.
    3      780       0  2,520   All in on the flop. Ana makes her flush for 780; Cy's straight takes 1,520.
    4        0          3,300   All in on the turn. Ana's kings lose to a set on the river.
    """
    with closing(Evening(tmp_path_factory.mktemp("night"), buy_in=20, currency="$")) as evening:
        begin(evening, "Ana Ben Cy", stacks=[300, 1000, 2000])
        play(
            evening,
            {"Ana": "AsKd", "Ben": "6c4d", "Cy": "QsTc"},
            f"{LIMPED}; Ben bets 50; Cy folds; Ana folds",
        )
        play(evening, {"Ana": "AsKd", "Ben": "6c4d", "Cy": "9c9d"}, "Ben calls; Cy calls", "9s7d9hJs3d")
        play(
            evening,
            {"Ana": "Ah4h", "Ben": "JcJd", "Cy": "Ts9s"},
            "Cy calls; Ana calls; Ben checks; Ana shoves; Ben shoves; Cy calls",
            "Jh8h2c3sQh",
        )
        play(
            evening,
            {"Ana": "KsKh", "Cy": "5c5d"},
            "Ana calls; Cy checks; Cy checks; Ana checks; Cy bets 760; Ana calls",
            "2c7d9hJs5s",
        )
        finish(evening)
        yield evening


@pytest.fixture(scope="module")
def slides(night):
    return {slide.title: slide for slide in night.tv.view.reel}


def said(slide):
    return str(slide.line)


def test_the_chart_follows_every_stack(slides):
    assert {each.name: each.chips for each in slides["Chips through the night"].series} == {
        "Cy": [2000, 1980, 2020, 2520, 3300],
        "Ana": [300, 280, 260, 780, 0],
        "Ben": [1000, 1040, 1020, 0, None],
    }


def test_the_biggest_pot_and_the_best_hand(slides):
    assert said(slides["The biggest pot"]) == "Cy won 1,520 of 2,300"
    best = slides["The best hand"]
    assert (said(best), best.holdings[0].cards, best.text) == ("Cy · Four nines", ["9c", "9d"], "Hand 2")


def test_the_worst_beat_goes_by_the_odds_when_the_chips_went_in(slides):
    beat = slides["The worst beat"]
    assert shares(["KsKh", "5c5d"], "2c7d9hJs")[0] == Fraction(42, 44)
    assert (said(beat), beat.text) == ("Ana was 95% to win 1,560", "Hand 4 · all in on the turn")
    assert [each.text for each in beat.holdings] == ["95%, and lost", "5%, and won"]


def test_a_side_pot_of_a_few_chips_is_not_the_worst_beat(evening):
    begin(evening, "Ana Ben Cy", stacks=[2000, 2020, 2020])
    cards = {"Ana": "AsAh", "Ben": "KsKh", "Cy": "5c5d"}
    play(evening, cards, f"{LIMPED}; Ben shoves; Cy calls; Ana calls", "2c7d9h3s5s")
    finish(evening)
    (beat,) = (slide for slide in evening.tv.view.reel if slide.title == "The worst beat")
    assert re.fullmatch(r"Ana was \d+% to win 6,000", said(beat))


def test_luck_is_winnings_against_the_exact_share_pot_by_pot(slides):
    _, ben_main, cy_main = shares(["Ah4h", "JcJd", "Ts9s"], "Jh8h2c")
    ben_side, cy_side = shares(["JcJd", "Ts9s"], "Jh8h2c", dead="Ah4h")
    ben = round(780 * ben_main + 1520 * ben_side)
    cy = round(780 * cy_main + 1520 * cy_side + 1560 * Fraction(2, 44))
    assert said(slides["The luckiest"]) == f"Cy beat the odds by {3080 - cy:,}"
    assert said(slides["The unluckiest"]) == f"Ben fell {ben:,} short of the odds"


@pytest.mark.parametrize(
    "name, expected",
    [
        (
            "Ana",
            [
                "2nd of 3",
                "Paid in $20 Got back $0 For the night −$20 To settle Pay Cy $20",
                "From 300 to 0 over 4 hands",
                "Hands played 3 of 4 Bets and raises 1 Calls 4 Pots won 1 Showdowns won 1 of 3",
                "Your best hands Flush, ace high",
                "hand 3 Won 780 Pair of kings",
            ],
        ),
        (
            "Cy",
            [
                "Winner · 1st of 3",
                "For the night +$40 To settle Collect from Ana $20 Collect from Ben $20",
                "Hands played 2 of 4 Bets and raises 1 Calls 3 Pots won 3 Showdowns won 3 of 3",
                "Your best hands Four nines",
                "hand 2 Won 60 Straight, eight to queen",
            ],
        ),
    ],
)
def test_a_receipt_tells_the_players_own_night(night, name, expected):
    text = words(read(night[name], "receipt"))
    assert [each for each in expected if each not in text] == [], text


def test_the_seasons_records_agree_with_the_reel(night):
    assert (night.night.biggest_pot.figure, night.night.best_hand.cards[:4]) == (
        2300,
        ("9c", "9d", "9s", "9h"),
    )


def test_a_receipt_accounts_for_a_buy_in_that_was_paid_up_front(open_evening):
    evening = open_evening(buy_in=5, currency="$")
    ana, ben = begin(evening, "Ana Ben")
    assert ana.ask("mark_paid", buy_in=evening.night.game.buy_ins[1].id, paid=True) is None
    play(evening, {"Ana": "KsKh", "Ben": "AsAh"}, "Ana shoves; Ben calls")
    finish(evening)
    assert "+$5 Paid up front to Ana $5 To settle Collect from Ana $10" in words(read(ben, "receipt"))
    assert "−$5 Collected up front from Ben $5 To settle Pay Ben $10" in words(read(ana, "receipt"))
    assert evening.join("Cy")[0].ask("open", page="receipt") == "not_allowed"


def test_no_chart_draws_a_fall_between_two_games(evening):
    ana, _ = begin(evening, "Ana Ben")
    play(evening, {"Ana": "AsAh", "Ben": "KsKh"}, "Ana shoves; Ben calls")
    finish(evening)
    evening.tv.press("Play again")
    begin(evening, "Ana Ben")
    play(evening, {"Ana": "KsKh", "Ben": "AsAh"}, "Ana shoves; Ben calls")
    finish(evening)
    assert {each.name: each.chips for each in evening.tv.view.reel[0].series} == {
        "Ana": [2000, 4000, None, 2000, 0],
        "Ben": [2000, 0, None, 2000, 4000],
    }
    receipt = read(ana, "receipt")
    assert [section(receipt, f"Your stack · game {n}").chart for n in (1, 2)] == [[2000, 4000], [2000, 0]]


def test_a_shared_first_place_is_not_called_a_win(open_evening):
    ana, _ = begin(evening := open_evening(), "Ana Ben")
    play(evening, {"Ana": "AsKh", "Ben": "AhKs"}, "Ana shoves; Ben calls")
    finish(evening)
    assert "Joint 1st of 2" in words(read(ana, "receipt"))


def bluffed(open_evening, ben="6c4d", **settings):
    """Ben takes 60 on the flop. Then Cy takes 120 with nothing."""
    evening = open_evening(**settings)
    begin(evening, "Ana Ben Cy")
    cards = {"Ana": "AsKd", "Ben": ben, "Cy": "QsTc"}
    play(evening, cards, f"{LIMPED}; Ben bets 50; Cy folds; Ana folds")
    play(evening, cards, "Ben raises 40; Cy calls; Ana calls; Cy bets 70; Ana folds; Ben folds")
    return evening


def revealed(evening):
    return [(said(each), each.holdings[0].cards) for each in evening.tv.view.reel if "bluff" in each.title]


def test_a_bluff_is_shown_only_on_a_yes_and_the_biggest_of_those_wins(open_evening):
    finish(evening := bluffed(open_evening))
    ana, ben, cy = evening.devices.values()
    assert (ana.view.you.prompt, revealed(evening)) == (None, [])
    assert ben.view.you.prompt.text == "Your bluff won 60 in hand 1. Reveal it on the TV?"
    assert ana.ask("answer", prompt=ben.view.you.prompt.id, choice="yes") == "stale"
    ben.answer("yes")
    assert (ben.view.you.prompt, revealed(evening)) == (
        None,
        [("Ben bet 50, and everyone folded", ["6c", "4d"])],
    )
    cy.answer("yes")
    assert revealed(evening) == [("Cy bet 70, and everyone folded", ["Qs", "Tc"])]


def test_a_pair_on_the_board_is_not_named_as_the_bluffers(open_evening):
    begin(evening := open_evening(), "Ana Ben Cy")
    cards = {"Ana": "AsKd", "Ben": "Qc3d", "Cy": "JsTc"}
    play(evening, cards, f"{LIMPED}; Ben bets 50; Cy folds; Ana folds", board="4h4d8c2s7d")
    finish(evening)
    evening["Ben"].answer("yes")
    assert evening.tv.view.reel[-1].holdings[0].text == "Queen high"


@pytest.mark.parametrize("answer", ["no", None])
def test_nobody_else_can_tell_that_a_player_was_asked(open_evening, answer):
    def sent(ben):
        finish(evening := bluffed(open_evening, ben))
        was_asked = evening["Ben"].view.you.prompt is not None
        if was_asked and answer:
            evening["Ben"].answer(answer)
        evening.wait(121)
        assert evening["Ben"].view.you.prompt is None
        evening.tv.press("Play again")
        evening.tv.press("Start")
        evening.next_to_act()
        return was_asked, (evening.tv.raw, evening["Ana"].raw, evening["Cy"].raw)

    (was_asked, bluffing), (was_asked_with_a_set, honest) = sent("6c4d"), sent("9c9d")
    assert (was_asked, was_asked_with_a_set) == (True, False)
    assert bluffing == honest


def test_a_claimed_seat_is_not_asked_about_the_old_devices_bluff(open_evening):
    evening = bluffed(open_evening)
    ben = claim(evening, "Ben")
    finish(evening)
    assert ben.view.you.prompt is None
    assert claim(evening, "Cy").ask("answer", prompt=-1, choice="yes") == "stale"

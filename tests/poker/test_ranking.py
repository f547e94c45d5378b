from itertools import combinations, combinations_with_replacement, pairwise
from random import Random

import pytest
from phevaluator import evaluate_cards

from table_display.poker.cards import DECK, RANKS, SUITS
from table_display.poker.ranking import best_five, strength
from table_display.poker.spelling import read_cards


@pytest.fixture(scope="module")
def strengths():
    """Our strength for each of phevaluator's classes, where 1 is a royal flush."""
    hands = [[rank + "s" for rank in ranks] for ranks in combinations(RANKS, 5)]
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            hands.append([rank + SUITS[index % 4] for index, rank in enumerate(ranks)])
    return {evaluate_cards(*cards): strength(cards) for cards in hands}


def test_all_7462_classes_rank_as_in_phevaluator(strengths):
    assert sorted(strengths) == list(range(1, 7463))
    assert all(strengths[better] > strengths[worse] for better, worse in pairwise(range(1, 7463)))


@pytest.mark.parametrize(
    "deck",
    [DECK, DECK[:20] + DECK[-4:], [card for card in DECK if card[1] in "hs"]],
    ids=["whole deck", "few ranks", "two suits"],
)
def test_six_and_seven_cards_rank_as_in_phevaluator(strengths, deck):
    chance = Random(1)
    for _ in range(8000):
        cards = chance.sample(deck, chance.choice([6, 7, 7, 7]))
        five = best_five(cards)
        assert strength(cards) == strengths[evaluate_cards(*cards)] == strength(five)
        assert len(set(five) & set(cards)) == 5


@pytest.mark.parametrize(
    ("cards", "playing"),
    [
        ("4s 2c Kd 4d Ks 2d Ah", "Kd Ks 4s 4d Ah"),
        ("As 2d 3c 4h 5s Kd Kc", "5s 4h 3c 2d As"),
        ("Ad 9h 2h Ah 9d Jh 4h", "Ah Jh 9h 4h 2h"),
        ("3s 3d 3c Ah Ad 9s 9d", "3s 3d 3c Ah Ad"),
    ],
)
def test_the_best_five_come_most_telling_first(cards, playing):
    assert best_five(read_cards(cards)) == read_cards(playing)

"""The reel, the receipt and the season's records, in Omaha, hi-lo, on two boards and with the seven-deuce."""

from tests.host.past.scenes import begin, finish, next_night, play, read, words

CASH = {"game": "cash", "stakes": "25c/50c", "buy_in": 50, "limit": "no"}


def slides(evening):
    finish(evening)
    return {slide.title: slide for slide in evening.tv.view.reel}


def said(slide):
    return str(slide.line)


def test_an_omaha_hand_is_two_cards_of_four_in_every_record(open_evening):
    ana, _ = begin(evening := open_evening(variant="omaha", **CASH), "Ana Ben")
    # With any five of her cards, Ana would have a flush.
    play(evening, {"Ana": "AhKsKcQd", "Ben": "9s9cTdJd"}, "Ana shoves; Ben calls", "2h5h8hKh3c")
    reel = slides(evening)
    assert said(reel["The best hand"]) == "Ana · Three kings"
    assert said(reel["The biggest pot"]) == "Ana won $100"
    assert (
        "+$50 · 1st of 2" in (receipt := words(read(ana, "receipt")))
        and "Three kings · hand 1 Won $100" in receipt
    )
    next_night(evening)
    assert {"Biggest cash pot: Ana, $100", "Best hand: Ana, three kings"} <= set(
        evening.tv.view.season.records
    )


def test_a_split_pot_names_both_halves_and_a_made_low_is_no_bluff(open_evening):
    ana, ben = begin(evening := open_evening(variant="omaha_hi_lo", **CASH), "Ana Ben")
    cards, board = {"Ana": "As2sQdJc", "Ben": "KsKcTd9d"}, "3h5d7cKh8s"
    play(evening, cards, "Ana calls; Ben checks; Ben checks; Ana bets 100; Ben folds", board)
    play(evening, cards, "Ben shoves; Ana calls", board)
    holdings = {each.name: each.text for each in slides(evening)["The biggest pot"].holdings}
    assert holdings == {"Ana": "Ace high · Low, 7-5-3-2-A", "Ben": "Three kings · No low"}
    assert ana.view.you.prompt is None
    assert "three kings · No low" in words(read(ben, "history/2"))


def test_a_bomb_pot_shows_the_board_that_it_speaks_of_and_is_no_hand_that_was_chosen(open_evening):
    evening = open_evening(bomb_pot_every=2, bomb_pot_boards=2, **CASH)
    ana, _ = begin(evening, "Ana Ben")
    cards = {"Ana": "AsAh", "Ben": "KsKh"}
    play(evening, cards, "Ana folds")
    play(evening, cards, "Ana shoves; Ben calls", "2c7d9hJs3d AcAd4h8sTc")
    reel = slides(evening)
    best = reel["The best hand"]
    assert (said(best), "".join(best.board)) == ("Ana · Four aces", "AcAd4h8sTc")
    assert best.text == "Hand 2, the second of two boards"
    # For the first half Ben needs one of two kings in 42 cards, which is 81 in 861. The second is lost.
    assert reel["The luckiest"].text == "Won $99.50 from all-ins that were worth $94.82"
    assert "Hands played 0 of 1 Bomb pots 1" in words(read(ana, "receipt"))


def test_showing_a_seven_deuce_is_no_showdown(open_evening):
    ana, _ = begin(evening := open_evening(seven_deuce=4, **CASH), "Ana Ben")
    play(evening, {"Ana": "7s2h", "Ben": "KsKh"}, "Ana raises 200; Ben folds", "3c8d9hJs4d")
    assert said(slides(evening)["The biggest pot"]) == "Ana won $1"
    assert "Pots won 1 Showdowns won 0 of 0" in words(read(ana, "receipt"))


def test_a_favourite_who_was_likelier_to_lose_than_to_win_took_no_beat(open_evening):
    begin(evening := open_evening(**CASH), "Ana Ben Cy")
    cards = {"Ana": "AsKs", "Ben": "JhTh", "Cy": "5c5d"}
    play(evening, cards, "Ana shoves; Ben calls; Cy calls", "5s7d9c2d3c")
    assert "The worst beat" not in (reel := slides(evening)) and "The unluckiest" in reel


def test_the_last_hand_says_which_half_its_cards_won(open_evening):
    begin(evening := open_evening(variant="omaha_hi_lo", **CASH), "Ana Ben")
    play(evening, {"Ana": "As2sQdJc", "Ben": "KsKcTd9d"}, "Ana shoves; Ben calls", "3h5d7cKh8s")
    last = evening.next_to_act().view.table.last_hand
    assert (str(last.line), last.hand) == ("Ben and Ana split $100", "High: three kings")

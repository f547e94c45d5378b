"""Hands as trackers import them, read back by PokerKit and by adding up what the text says."""

import re
import unicodedata
from collections import Counter
from datetime import UTC, datetime
from decimal import Decimal
from random import Random

import pytest
from pokerkit import HandHistory

from table_display.host.export import pokerstars
from table_display.host.export.hands import with_cards_of
from table_display.night.state.settings import Settings
from table_display.poker.cards import shuffled
from table_display.poker.rules import CASINO
from table_display.poker.variants.holdem import HOLDEM
from tests.host.past.scenes import begin, cardroom, claim, deal, download, exported, hands_in, play
from tests.poker.random_hands import any_hand, played, recorded
from tests.poker.scene import entries
from tests.soak.size import IS_FULL

pytestmark = pytest.mark.filterwarnings("ignore:The field .time_zone_abbreviation.")

CARDS = {"Ana": "AsAh", "Ben": "KsKh", "Cy": "QsQh", "Di": "5c4h"}
NOON = datetime(2026, 7, 1, 12, tzinfo=UTC)
IN_CHIPS, IN_MONEY = Settings(game="cash"), Settings(game="cash", stakes=(10, 20), buy_in=2000, currency="€")
FORGERS = [
    "Mary Ann",
    "Mary Ann: folds",
    "Dealt to Mary Ann",
    "x: bets 500",
    "Mary Ann (2)",
    "*** FLOP *** [2c 3c 4c]",
    "Mary Ann collected 99",
    "PokerStars Hand #1:",
    "Seat 1: Bo (9 in chips)",
    "李😀",
]


def for_tracker(evening, *flags):
    return exported(evening, "--format", "pokerstars", *flags)


def read(text):
    return list(HandHistory.from_pokerstars(text, error_status=True))


def stacks_by_pokerkit(history):
    *_, state = history
    assert not state.status
    return dict(zip(history.players, state.stacks, strict=True))


def text_of(hand, settings=IN_CHIPS, names=None):
    """As the player in the first seat would get it."""
    return pokerstars.written(with_cards_of(1, recorded(hand, names)), settings, 1, "1", "1", NOON)


def test_a_tournament_hand_is_written_whole(open_evening):
    evening = open_evening(rules="casino", buy_in="$20")
    begin(evening, "Ana Ben Cy Di", stacks=[100, 2000, 2000, 2000])
    before_the_turn = "Di folds; Ana shoves; Ben calls; Cy calls; Ben bets 50; Cy raises 150; Ben calls"
    play(evening, CARDS, f"{before_the_turn}; Ben bets 70; Cy folds")
    text = for_tracker(evening, "--player", "cy")
    heading, table, *lines = text.strip().splitlines()
    moment = r"\d{4}/\d\d/\d\d \d\d:\d\d:\d\d"
    game = r"Tournament #\d+, \$20\+\$0 USD Hold'em No Limit - Level I \(10/20\)"
    assert re.fullmatch(rf"PokerStars Hand #\d{{15}}: {game} - {moment} UTC \[{moment} ET\]", heading)
    assert re.fullmatch(r"Table '\d+ 1' 10-max Seat #1 is the button", table)
    assert lines == [
        "Seat 1: Ana (100 in chips)",
        "Seat 2: Ben (2000 in chips)",
        "Seat 3: Cy (2000 in chips)",
        "Seat 4: Di (2000 in chips)",
        "Ben: posts small blind 10",
        "Cy: posts big blind 20",
        "*** HOLE CARDS ***",
        "Dealt to Cy [Qs Qh]",
        "Di: folds",
        "Ana: raises 80 to 100 and is all-in",
        "Ben: calls 90",
        "Cy: calls 80",
        "*** FLOP *** [2c 7d 9h]",
        "Ben: bets 50",
        "Cy: raises 100 to 150",
        "Ben: calls 100",
        "*** TURN *** [2c 7d 9h] [Js]",
        "Ben: bets 70",
        "Cy: folds",
        "Uncalled bet (70) returned to Ben",
        "*** RIVER *** [2c 7d 9h Js] [3d]",
        "*** SHOW DOWN ***",
        "Ben: shows [Ks Kh] (a pair of Kings)",
        "Ana: shows [As Ah] (a pair of Aces)",
        "Ben collected 300 from side pot",
        "Ana collected 300 from main pot",
        "*** SUMMARY ***",
        "Total pot 600 Main pot 300. Side pot 300. | Rake 0",
        "Board [2c 7d 9h Js 3d]",
        "Seat 1: Ana (button) showed [As Ah] and won (300) with a pair of Aces",
        "Seat 2: Ben (small blind) showed [Ks Kh] and won (300) with a pair of Kings",
        "Seat 3: Cy (big blind) folded on the Turn",
        "Seat 4: Di folded before Flop (didn't bet)",
    ]
    assert stacks_by_pokerkit(*read(text)) == {"Ana": 300, "Ben": 2050, "Cy": 1750, "Di": 2000}


def test_a_game_in_money_is_in_money_in_both_formats(open_evening):
    evening = open_evening(stakes="25c/50c", buy_in=50, approval="automatic")
    begin(evening, "Ana Ben Cy")
    play(evening, CARDS, "Ana raises 175; Ben calls; Cy folds")
    text, stacks = for_tracker(evening, "--player", "Ben"), {"Ben": 48.25, "Cy": 49.5, "Ana": 52.25}
    assert " Hold'em No Limit ($0.25/$0.50 USD) " in text and "Ana: raises $1.25 to $1.75\n" in text
    assert stacks_by_pokerkit(*read(text)) == stacks
    (hand,) = hands_in(exported(evening))
    assert (hand["currency"], hand["min_bet"], hand["finishing_stacks"]) == ("USD", 0.5, [*stacks.values()])
    assert "finish at [$48.25, $49.50, $52.25]" in cardroom("check", "-", stdin=exported(evening)).output


def test_pokerkit_comes_to_the_same_stacks_whatever_the_players_are_called():
    """It reads no-limit Hold'em with no antes or straddle, and has its own way with odd chips."""
    compared = 0
    for seed in range(1000 if IS_FULL else 25):
        chance = Random(seed)
        names = chance.sample(FORGERS, chance.randint(2, 6))
        stacks = [chance.randint(20, chance.choice([200, 2000])) for _ in names]
        hand = played(
            entries(range(1, len(names) + 1), stacks, (10, 20)), shuffled(chance), CASINO, HOLDEM, chance
        )
        if _has_odd_chips(hand.hand):
            continue
        settings, per_unit = (IN_MONEY, 100) if seed % 2 else (IN_CHIPS, 1)
        (history,) = read(text_of(hand, settings, names))
        assert [unicodedata.normalize("NFKC", name) for name in history.players] == names, seed
        theirs = list(stacks_by_pokerkit(history).values())
        assert theirs == [Decimal(each.stack) / per_unit for each in hand.hand.players], seed
        compared += 1
    assert compared > 20


def _has_odd_chips(hand):
    return any(len({chips for _, chips in award.winnings}) > 1 for award in hand.awards)


def added_up(text):
    """Each player's gain or loss, as a tracker works it out, and the chips that went in."""
    net, bets = Counter(), Counter()
    for line in text.split("*** SUMMARY ***")[0].splitlines():
        if re.match(r"\*\*\* (FIRST )?(FLOP|TURN|RIVER)", line):
            bets.clear()
        elif found := re.match(r"(P\d+): (posts the ante|posts .*?|calls|bets|raises \d+ to) (\d+)", line):
            name, deed, chips = found[1], found[2], int(found[3])
            chips -= bets[name] if deed.startswith("raises") else 0
            bets[name] += 0 if deed == "posts the ante" else chips
            net[name] -= chips
        elif found := re.match(r"Uncalled bet \((\d+)\) returned to (P\d+)", line):
            net[found[2]] += int(found[1])
    pot = -net.total()
    for name, chips in re.findall(r"^(P\d+) collected (\d+)", text, re.MULTILINE):
        net[name] += int(chips)
    return net, pot


def test_every_game_adds_up_and_names_no_hidden_card():
    for seed in range(10_000 if IS_FULL else 80):
        hand = any_hand(seed)
        text, final = text_of(hand), hand.hand
        net, pot = added_up(text)
        assert f"Total pot {pot} " in text, seed
        for each in final.players:
            assert net[f"P{each.seat}"] == each.stack - each.began_with - final.seven_deuce_net(each.seat), (
                seed
            )
        seen = [*final.boards, *(each.cards for each in final.players if each.shown or each.seat == 1)]
        assert set(re.findall(r"\b[2-9TJQKA?][cdhs?]\b", text)) == set().union(*seen), seed


def test_swapping_the_hidden_cards_of_others_changes_nothing(open_evening):
    def anas(bens):
        evening = open_evening(rules="casino")
        ana, *_ = begin(evening, "Ana Ben Cy")
        play(
            evening,
            CARDS | {"Ben": bens},
            "Ana raises 60; Ben calls; Cy folds; Ben checks; Ana bets 80; Ben folds",
        )
        text = for_tracker(evening, "--player", "Ana")
        assert "Dealt to Ana [As Ah]" in text and download(ana, "pokerstars").text == text
        return text.split("\n", 2)[2]

    assert anas("KsKh") == anas("7s7h")


def test_a_phone_gets_only_the_cards_dealt_to_it_and_the_command_all_of_that_players(evening):
    begin(evening, "Ana Ben Cy")
    play(evening, CARDS, "Ana folds; Ben folds")
    deal(evening, CARDS)
    file = download(claim(evening, "Ana"), "pokerstars")
    assert (file.name.endswith(".txt"), file.media_type) == (True, "text/plain")
    assert "Ana: folds" in file.text and "Dealt to" not in file.text + for_tracker(evening)
    assert "Dealt to Ana [As Ah]" in for_tracker(evening, "--player", "Ana")
    assert "d dh p3 AsAh" in exported(evening, "--player", "Ana")


def test_missed_blinds_are_posted_together(open_evening):
    evening = open_evening(game="cash")
    *_, di = begin(evening, "Ana Ben Cy Di")
    di.press("Sit out")
    for _ in range(3):
        evening.until_stage("shuffle")
        evening.play_hand(lambda device: device.act("fold"))
    di.press("I'm back")
    di.press("Post 30 to play now")
    while "Seat 4: Di" not in for_tracker(evening).split("PokerStars")[-1]:
        deal(evening, CARDS)
        evening.play_hand()
    assert "Di: posts small & big blinds 30\n" in for_tracker(evening, "--player", "Di")


@pytest.mark.parametrize(
    ("name", "said"), [("Zed", "no player called 'Zed'. It has Ana, Ben, Cy"), ("Cy", "no hand")]
)
def test_a_name_with_no_hands_is_told_so(evening, name, said):
    begin(evening, "Ana Ben")
    play(evening, CARDS, "Ana folds")
    evening.join("Cy")
    result = cardroom("export", "--data-dir", evening.folder, "--format", "pokerstars", "--player", name)
    assert not result.stdout and said in f"{result.exception}{result.stderr}"


def test_a_bomb_pot_whose_button_sits_it_out_names_the_last_to_act(open_evening):
    evening = open_evening(stakes="25c/50c", bomb_pot_every=2)
    ana, ben, _ = begin(evening, "Ana Ben Cy")
    ben.press("Sit out bomb pots")
    for _ in range(2):
        evening.next_to_act()
        button = evening.tv.view.table.button
        evening.play_hand(lambda device: device.act("fold"))
    evening.next_to_act()
    bomb_pot = exported(evening, "--format", "pokerstars").split("PokerStars Hand")[2]
    assert (button, ana.view.you.seat) == (ben.view.you.seat, 1)
    assert "Seat #1 is the button" in bomb_pot and "Seat 1: Ana (button)" in bomb_pot

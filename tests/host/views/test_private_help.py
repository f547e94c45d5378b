"""A beginner's help is theirs alone, and what it says of their cards is as secret as the cards."""

from random import Random

import pytest

from protocol import sealing
from table_display.host.views.padding import HOLDING_ROOM_BYTES
from table_display.host.views.wording.teaching.help import holding
from table_display.night.state.settings import Settings
from table_display.poker.cards import DECK
from tests.support.rigging import TWO, rig

HOLDEM, OMAHA_HI_LO = (Settings(variant=name).variants[0] for name in ("holdem", "omaha_hi_lo"))


def cards(text):
    return tuple(text.split())


@pytest.mark.parametrize(
    ("variant", "hole", "board", "words"),
    [
        (HOLDEM, "As 7d", "", "Nothing matches, so the highest card counts: your ace."),
        (HOLDEM, "6s 6d", "", "A pair is two of the same value, here with your sixes."),
        (HOLDEM, "As 7d", "Kh Kd 2c", "This is in the shared cards, so everyone has it."),
        (HOLDEM, "Kh 4h", "Kd 9h 2h", "here with your king. You are one card short of a flush."),
        (HOLDEM, "Qs Js", "Ks 9h Tc 2d 2h", "A straight is five in a row, here with your queen and jack."),
        (OMAHA_HI_LO, "Ah Kd Qc 9s", "2h 7h Th Jh 3c", "so the highest card counts: your ace."),
        (OMAHA_HI_LO, "Ah 2d Kc Ks", "3h 7c 8d", "a low: five different cards of eight or under."),
    ],
)  # fmt: skip
def test_it_says_what_a_player_holds(variant, hole, board, words):
    assert holding(variant, cards(hole), (cards(board),)).endswith(words)


def test_whatever_is_held_fits_its_room():
    chance = Random(0)
    for _ in range(400):
        variant, deck = chance.choice([HOLDEM, OMAHA_HI_LO]), tuple(chance.sample(DECK, 14))
        size = chance.choice([0, 3, 4, 5])
        boards = (deck[4 : 4 + size], deck[9 : 9 + size])[: chance.randint(1, 2)]
        assert len(holding(variant, deck[: variant.hole_cards], boards).encode()) < HOLDING_ROOM_BYTES - 12


def test_nobody_else_is_sent_a_byte_more_and_it_outlasts_a_restart(open_evening):
    def night_of(wants_help):
        evening = open_evening()
        ana, ben = rig(evening, TWO)
        assert ben.ask("set_help", on=wants_help) is None
        evening.next_to_act()
        evening.play_hand()
        return evening, [ana.raw[1:], evening.tv.raw]

    (_, without), (evening, with_help) = night_of(False), night_of(True)
    assert with_help == without
    evening.restart()
    assert "Turn off my help" in evening.rejoin("Ben").controls


def test_it_is_offered_in_the_lobby_and_explains_each_button(open_evening):
    evening = open_evening()
    _, ben = evening.join("Ana Ben")
    assert ben.controls["New to poker? Turn on help"].place == "main"
    ben.press("New to poker? Turn on help")
    evening.tv.press("Start")
    if (first := evening.next_to_act()) is not ben:
        assert first.view.you.help is None
        first.act("call")
    middle = (
        "Call puts in 10 to match the bet and stay in"
        if first is ben
        else "Check stays in for free, and passes the turn"
    )
    assert [str(line) for line in ben.view.you.help.buttons] == [
        "Fold gives up this hand, and pays no more",
        middle,
        "Raise sets a higher price to stay in: 40 or more",
    ]


@pytest.mark.parametrize("settings", [{}, {"teach": True}])
def test_swapping_a_beginners_cards_changes_no_length(open_evening, monkeypatch, settings):
    monkeypatch.setattr(sealing, "PADDING_STEP_BYTES", 1)

    def listen(hole):
        evening = open_evening(**settings)
        ana, ben = rig(evening, {"Ana": "4c5d", "Ben": hole}, "Qs7s7hJsTd")
        ben.ask("set_help", on=True)
        while len(evening.tv.view.table.board) < 5:
            evening.to_act().act("call") if evening.to_act() else evening.tick()
        return (ben.sizes, ana.raw[1:], evening.tv.raw), ben.view.you.help.holding

    heard, words = zip(*map(listen, ["2c3d", "QdQh", "9s8s"]), strict=True)
    assert heard[0] == heard[1] == heard[2]
    assert len(set(map(len, words))) == 3


@pytest.mark.parametrize("settings", [{}, {"stakes": "2500/5000 CHF", "buy_in": 999_999}])
def test_no_length_tells_a_listener_who_has_help(open_evening, monkeypatch, settings):
    monkeypatch.setattr(sealing, "PADDING_STEP_BYTES", 1)

    def listen(wants_help):
        evening = open_evening(**settings)
        _, ben = rig(evening, TWO)
        ben.ask("set_help", on=wants_help)
        evening.next_to_act()
        evening.play_hand()
        return ben.sizes, any(view.you.help and view.you.help.buttons for view in ben.replies[1:])

    (without, _), (with_help, was_helped) = listen(False), listen(True)
    assert was_helped and with_help == without

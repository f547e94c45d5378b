"""Omaha, limits and mixes, as a room plays them."""

import pytest

from table_display.host.settings.reading import read
from table_display.night.state.declarations import BadSetting
from table_display.night.state.pace import NORMAL_MS
from table_display.night.state.settings import Settings
from tests.support.rigging import THREE, rig

# Ana has four hearts and no flush. Ben's kings win, as only two hole cards play.
FOUR_CARDS = {"Ana": "AhQh8h6h", "Ben": "KsKd4c5c"}


def fold(device):
    device.act("fold")


def games_dealt(evening, hands):
    dealt = []
    for _ in range(hands):
        dealt.append(evening.next_to_act().view.table.variant)
        evening.play_hand(fold)
    return dealt


def words(line):
    return str(line)


@pytest.mark.parametrize(
    "typed, games",
    [
        ({}, "holdem no"),
        ({"variant": "PLO"}, "omaha pot"),
        ({"variant": "Omaha Hi/Lo", "limit": "Fixed limit"}, "omaha_hi_lo fixed"),
        ({"variant": "five-card Omaha", "limit": "no"}, "omaha_5 no"),
        ({"mix": "Hold’em and omaha hi/lo; Big O"}, "holdem no omaha_hi_lo pot omaha_5_hi_lo pot"),
        ({"mix": ["omaha", "holdem"], "limit": "pot"}, "omaha pot holdem pot"),
        ({"mix": "NLH/PLO", "variant": "omaha_5"}, "holdem no omaha pot"),
        ({"mix": "holdem omaha"}, "holdem no omaha pot"),
    ],
)
def test_games_are_read_as_players_name_them(typed, games):
    assert " ".join(f"{each.name} {each.limit}" for each in read(typed, Settings()).variants) == games


@pytest.mark.parametrize(
    "typed", [{"variant": "stud"}, {"mix": "holdem, razz"}, {"limit": "spread"}, {"mix": "holdem," * 13}]
)
def test_a_game_that_is_not_played_is_refused(typed):
    with pytest.raises(BadSetting):
        read(typed, Settings())


def test_omaha_names_the_hand_really_held_and_marks_the_two_cards_that_play(open_evening):
    evening = open_evening(variant="omaha")
    ana, ben = rig(evening, FOUR_CARDS)
    assert words(ana.view.table.title) == "Pot-limit Omaha · use exactly 2 of your 4 cards"
    evening.play_hand()
    (paid,) = evening.tv.view.table.awards
    assert (paid.line.lead, paid.hand) == ("Ben", "Pair of kings")
    assert (ana.view.you.hand_name, ana.view.you.playing) == ("Ace high", ["Ah", "Qh"])
    assert (ben.view.you.playing, ben.view.table.game, ben.view.table.title) == (
        ["Ks", "Kd"],
        "Pot-limit Omaha",
        None,
    )


def test_any_card_of_a_longer_hand_may_be_shown(open_evening):
    evening = open_evening(variant="omaha")
    _, ben = rig(evening, FOUR_CARDS)
    evening.play_hand(fold)
    ben.press("3rd")
    assert (evening.tv.seats["Ben"].shown, evening.tv.seats["Ben"].hidden) == (["4c"], 3)
    ben.press("Show my cards")
    assert evening.tv.seats["Ben"].shown == ["Ks", "Kd", "4c", "5c"]


@pytest.mark.parametrize(
    "board, told",
    [
        (
            "2c7d9hJs3d",
            [
                ("Ben wins the pot for high, 20", "high", "Pair of kings", "higher pair"),
                ("Ben wins the pot for low, 20", "low", "Low, 7-5-4-3-2", ""),
            ],
        ),
        ("2c7d9hJsTd", [("Ana wins the pot, 40", "", "Straight, eight to queen", "no low")]),
    ],
)
def test_each_half_of_a_split_is_explained(open_evening, board, told):
    evening = open_evening(variant="omaha_hi_lo")
    rig(evening, FOUR_CARDS | {"Ana": "QsQh8h9d"}, board)
    evening.play_hand()
    assert [
        (words(each.line), each.share, each.hand, each.edge) for each in evening.tv.view.table.awards
    ] == told


def test_pot_limit_offers_parts_of_the_pot_and_does_not_call_the_most_all_in(open_evening):
    evening = open_evening(limit="pot")
    rig(evening, THREE)
    offer = evening.next_to_act().view.you.offer
    assert [(each.label, each.to) for each in offer.presets] == [
        ("Min", 40),
        ("½ pot", 45),
        ("¾ pot", 57),
        ("Pot", 70),
    ]
    assert not offer.most_is_all_in and not any(preset.all_in for preset in offer.presets)


@pytest.mark.parametrize(
    "settings, names, raises", [({}, "A B C", 4), ({"game": "cash"}, "A B", 4), ({}, "A B", 9)]
)
def test_fixed_limit_has_one_size_and_a_cap_until_a_tournament_is_heads_up(
    open_evening, settings, names, raises
):
    evening = open_evening(limit="fixed", **settings)
    evening.start(names)
    made = 0
    while made < 9 and (offer := evening.to_act().view.you.offer).raise_to:
        made += 1
        assert (offer.raise_to, offer.presets) == ((20 + 20 * made,) * 2, [])
        evening.to_act().shove()
    assert made == raises


def test_a_mix_changes_each_orbit_and_is_named_before_a_card_is_dealt(open_evening):
    evening = open_evening(mix="omaha, holdem")
    evening.start("Ana Ben Cy")
    assert games_dealt(evening, 7) == ["omaha"] * 3 + ["holdem"] * 3 + ["omaha"]
    before_fourth = [view.table for view in evening.tv.replies[1:] if view.table.hand == 3][-1]
    assert (before_fourth.stage, before_fourth.step_ms) == ("shuffle", NORMAL_MS["announce"])
    assert before_fourth.game == words(before_fourth.title) == "No-limit Hold'em"


def test_an_orbit_survives_a_void_hand_a_restart_and_the_loss_of_whoever_began_it(open_evening):
    evening = open_evening(mix="holdem, omaha", game="cash")
    devices = evening.start("Ana Ben Cy Di")
    evening.tv.ask("void_hand", table=1)
    for device in devices:
        device.answer("yes")
    big_blind = max(evening.next_to_act().view.table.seats, key=lambda seat: seat.bet).name
    assert games_dealt(evening, 2) == ["holdem"] * 2
    evening.restart()
    for device in devices:
        evening.rejoin(device.name)
    evening.tv.press("Resume")
    evening[big_blind].press("Leave with my chips")
    assert games_dealt(evening, 6) == ["holdem"] * 2 + ["omaha"] * 3 + ["holdem"]


def test_the_coming_button_picks_the_game_and_silence_keeps_it(open_evening):
    evening = open_evening(mix="holdem, omaha, omaha_5", dealers_choice=True)
    ana, ben, _ = rig(evening, THREE)
    evening.next_to_act().act("fold")
    assert ben.view.you.prompt is None and ana.view.you.prompt.button == "Cut"
    ben.act("call")
    assert [each.label for each in ben.view.you.prompt.choices] == [
        "Keep Hold'em",
        "Omaha",
        "Five-card Omaha",
    ]
    ben.answer("omaha_5")
    assert (ben.view.table.variant, ben.view.night.notice.text) == (
        "holdem",
        "Ben picks Five-card Omaha for the next hand",
    )
    assert games_dealt(evening, 6) == ["holdem"] + ["omaha_5"] * 5


@pytest.mark.parametrize(
    "settings, sizes", [({"variant": "omaha"}, [9]), ({"mix": "holdem, omaha_5"}, [4, 5])]
)
def test_a_table_has_no_more_seats_than_the_deck_can_serve(open_evening, settings, sizes):
    evening = open_evening(**settings)
    evening.start("A B C D E F G H I")
    assert sorted(len(table.hand.players) for table in evening.night.tables.values()) == sizes


def test_running_it_twice_is_not_offered_when_the_deck_is_too_short(open_evening):
    evening = open_evening(game="cash", variant="omaha_5", run_it_twice=True)
    devices = evening.start("A B C D E F G H")
    evening.play_hand(lambda device: device.shove())
    prompts = [view.you.prompt for device in devices for view in device.replies[1:] if view.you.prompt]
    assert not any("twice" in prompt.text for prompt in prompts)
    assert [len(board) for board in evening.tv.view.table.boards] == [5]


def test_a_void_hand_is_dealt_again_as_the_same_game_whatever_the_next_button_picked(open_evening):
    evening = open_evening(mix="holdem, omaha", dealers_choice=True)
    devices = rig(evening, THREE)
    evening.next_to_act()
    evening["Ben"].answer("omaha")
    evening.tv.ask("void_hand", table=1)
    for device in devices:
        device.answer("yes")
    table = evening.next_to_act().view.table
    assert (table.hand, table.button, table.variant) == (2, 1, "holdem")

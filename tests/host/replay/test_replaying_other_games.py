"""Hands of every game are replayed, from the store and from a file."""

import pytest

from table_display.cli.hosting.replay_run import playable
from table_display.host.replay.frames import playback
from table_display.host.views.wording import numbers
from table_display.night.stats import hand_steps
from table_display.night.stats.all_ins import all_in_pots
from table_display.poker import phh
from tests.host.past.scenes import exported
from tests.poker.histories import DEALT, history
from tests.poker.random_hands import any_hand, recorded
from tests.soak.size import IS_FULL


def test_any_stored_hand_is_played_again_to_the_same_stacks():
    for seed in range(5000 if IS_FULL else 40):
        record = recorded(any_hand(seed)).as_seen_by(None)
        final, _ = hand_steps.from_store(record).moments[-1]
        assert (final.players, final.boards, final.awards) == (
            record.hand.players,
            record.hand.boards,
            record.hand.awards,
        )
        assert all(abs(sum(each.share for each in pot.stakes) - 1) < 1e-9 for pot in all_in_pots(record))


def test_any_exported_hand_is_shown_to_its_last_chip(tmp_path):
    hands = [any_hand(seed) for seed in range(500 if IS_FULL else 10)]
    file = tmp_path / "night.phhs"
    file.write_text(
        "".join(phh.written(number, phh.fields_of(*each)) for number, each in enumerate(hands, 1))
    )
    for each, (told, settings) in zip(hands, playable(file, None), strict=True):
        table = playback("", told, settings).frames[-1].table
        assert [seat.stack for seat in table.seats] == [player.stack for player in each.hand.players]
        assert (table.variant, table.boards) == (
            each.hand.variant.name,
            [list(board) for board in each.hand.boards],
        )


@pytest.mark.parametrize(
    ("fields", "stack"),
    [
        ({}, "500"),
        ({"currency": "'USD'", "currency_symbol": "'$'", "_decimals": 2}, "$500"),
        ({"currency": "'CHF'", "starting_stacks": [500.5, 500.5, 500]}, "500.50 CHF"),
        ({"starting_stacks": [500.125, 500.125, 500]}, "500.125"),
    ],
)
def test_a_files_amounts_read_as_it_writes_them(tmp_path, fields, stack):
    (file := tmp_path / "hand.phh").write_text(history(DEALT, **fields))
    ((told, settings),) = playable(file, None)
    assert numbers.chips(settings, told.moments[0][0].players[0].began_with) == stack


def test_a_bomb_pot_is_replayed_under_the_games_own_blinds(open_evening, tmp_path):
    evening = open_evening(stakes="10c/25c", bomb_pot_every=2)
    ana, _ = evening.start("Ana Ben")
    for _ in range(2):
        evening.play_hand(lambda device: device.act("fold"))
        evening.next_to_act()
    ana.ask("replay", hand=2)
    evening.play_hand(lambda device: device.act("fold"))
    evening.until(lambda: evening.tv.view.replay)
    (file := tmp_path / "night.phhs").write_text(exported(evening))
    ((told, _),) = playable(file, 2)
    level = evening.tv.view.night.level
    assert (level.small_blind, level.big_blind) == told.blinds == (10, 25)

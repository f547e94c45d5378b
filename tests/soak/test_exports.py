"""Simulated nights, exported: every hand passes `cardroom check`, and PokerKit replays the casino ones."""

import json
from collections import Counter
from contextlib import closing

from tests.host.past.oracle import verify
from tests.host.past.scenes import cardroom, exported
from tests.simulation.world import World
from tests.soak.size import IS_FULL


def test_every_hand_of_a_simulated_night_is_exported_and_replays(tmp_path):
    tally = Counter()
    for seed in range(100) if IS_FULL else (3, 5):
        with closing(World(seed, tmp_path / str(seed))) as world:
            world.run()
        listed = cardroom("nights", "--json", "--data-dir", world.host.folder)
        for night in json.loads(listed.stdout)["nights"]:
            verified = verify(exported(world.host, "--night", night["night"]))
            assert verified["passed cardroom check"] == night["hands"]
            tally += verified
            for_trackers = exported(world.host, "--night", night["night"], "--format", "pokerstars")
            assert for_trackers.count("*** SUMMARY ***") == night["hands"]
    print(*(f"{count:>8,}  {what}" for what, count in sorted(tally.items())), sep="\n")
    assert tally["PokerKit: the same stacks"]

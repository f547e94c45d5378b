"""Simulated nights: `python -m tests.soak.nights [COUNT [FIRST_SEED [GUESTS]]]`."""

import gc
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from table_display.poker.limits import LIMITS
from table_display.poker.variants import VARIANTS
from tests.simulation.world import simulate

FULL_RUN = 1000
FEATURES = {
    "": "breaks, restarts, seats claimed, seats taken back, roll calls answered, games with several tables",
    "games: ": "cash, tournament",
    "buy-ins: ": "entry, rebuy, add_on, chips",
    "hands with ": "antes, a straddle, a missed blind, two boards, a bomb pot, seven-deuce paid, a low",
    "hands of ": ", ".join(f"{limit}-limit {variant}" for variant in VARIANTS for limit in LIMITS),
    "notes: ": "Undone, Corrected, is void, deal, bounty, leaves with, marked, noted",
    "sent: ": "add_time, step_level, finish_by, last_hand, rabbit, pick_seat, draw_seats, play_again, "
    "replay, show, propose_bomb_pot, sit_out_bomb_pots, pick",
    "mishaps: ": "pose as another, stall",
}
"""A full run that never met one of these has stopped testing it."""


def main(count=FULL_RUN, first_seed=0, guests=None):
    began = time.monotonic()
    tally, failed = Counter(), []
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(20_000,)) as pool:
        nights = {seed: pool.submit(simulate, seed, guests) for seed in range(first_seed, first_seed + count)}
        for seed, night in nights.items():
            try:
                tally += night.result()
            except Exception:
                traceback.print_exc()
                failed.append(seed)
    for what, times in sorted(tally.items()):
        print(f"{times:>12,}  {what}")
    print(f"{count:,} nights from seed {first_seed} in {time.monotonic() - began:.0f} s.")
    if failed:
        return f"These seeds failed: {failed}"
    wanted = [kind + each for kind, listed in FEATURES.items() for each in listed.split(", ")]
    unmet = [feature for feature in wanted if not tally[feature]]
    return f"No night had: {unmet}" if unmet and count >= FULL_RUN and not guests else None


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

"""Simulated nights: `python -m tests.soak.nights [COUNT [FIRST_SEED [GUESTS]]]`."""

import sys
import time
import traceback
from collections import Counter

from tests.simulation.world import simulate


def main(count=1000, first_seed=0, guests=None):
    began = time.monotonic()
    tally, failed = Counter(), []
    for seed in range(first_seed, first_seed + count):
        try:
            tally += simulate(seed, guests)
        except Exception:
            traceback.print_exc()
            failed.append(seed)
    for what, times in sorted(tally.items()):
        print(f"{times:>12,}  {what}")
    print(f"{count:,} nights from seed {first_seed} in {time.monotonic() - began:.0f} s.")
    return f"These seeds failed: {failed}" if failed else None


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

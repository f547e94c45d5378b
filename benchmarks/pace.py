"""How long a table waits from a hand's last action to the next hand's first turn, at `normal` pace.

The real room, engine and store play each hand on a simulated clock, and nobody answers anything optional.
To the pauses is added the processor time that it took to decide, save and send each step.
"""

import gc
import time
from contextlib import closing
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._targets import conclude
from tests.support.room import Evening

NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo")
HANDS = 6
TARGET_SECONDS = {1: 4, 2: 8, 6: 11}
"""By how many players are left at the end."""
GAMES = {
    "a house tournament": {"rules": "house"},
    "a casino tournament": {"rules": "casino"},
    "a cash game with straddles and the rabbit": {"game": "cash", "straddle": True, "rabbit_hunting": True},
}


def gap_seconds(evening: Evening, left: int) -> float:
    """All but `left` players fold, and the rest call down to a bet on the river."""
    number = evening.tv.view.table.hand
    while True:
        player = evening.to_act()
        table, offer = player.view.table, player.view.you.offer
        if sum(not seat.folded for seat in table.seats) > left:
            player.act("fold")
        elif len(table.board) == 5 and not offer.call:
            player.act("raise", offer.raise_to[0])
        else:
            player.act("call")
        acted_ms, began = evening.monotonic_ms, time.process_time()
        if evening.next_to_act().view.table.hand > number:
            return (evening.monotonic_ms - acted_ms) / 1000 + time.process_time() - began


def longest_gap(folder: Path, settings: dict[str, object], seats: int, left: int) -> float:
    with closing(Evening(folder, **settings)) as evening:
        evening.start(" ".join(NAMES[:seats]))
        return max(gap_seconds(evening, left) for _ in range(HANDS))


def main() -> None:
    # Each device here keeps every view that it was sent, and searching those is no work of the host's.
    gc.disable()
    findings = {}
    for (game, settings), (left, target) in product(GAMES.items(), TARGET_SECONDS.items()):
        gaps = []
        for seats in (max(2, left), len(NAMES)):
            with TemporaryDirectory() as name:
                gaps.append(longest_gap(Path(name), settings, seats, left))
        ending = "folds" if left == 1 else f"a showdown of {left}"
        figures = f"{gaps[0]:.1f} s, and {gaps[1]:.1f} s with ten seated"
        findings[f"After {ending} in {game}: {figures} ({target} at most)"] = max(gaps) <= target
    conclude(findings)


if __name__ == "__main__":
    main()

"""Exact pre-flop odds, side by side with poker-equity and pokerfast on the same random deals.

Times are the CPU time of the whole process, so threads neither help nor hide anything. Cardroom keeps no
answers between calls, only tables that serve every deal; what each library pays once, on loading and
in its first call, is shown apart. Exits 1 if answers differ, or Cardroom is not 10 times poker-equity.
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from random import Random

import poker_equity
from pokerfast import equity as pokerfast

from table_display.poker import equity
from table_display.poker.cards import DECK

DEALS = 10
POKERFAST_MOST_HANDS = 6
TARGET_SPEED_UP = 10
FIRST_CALLS = {
    "Cardroom": ("import numpy; from table_display.poker import equity", "equity(hands)"),
    "poker-equity": ("import poker_equity", "poker_equity.exact_from_text('holdem', hands)"),
    "pokerfast": ("from pokerfast import equity", "equity.equity(hands)"),
}

Deals = list[list[str]]


def with_poker_equity(hands: list[str]) -> list[float]:
    return [player["equity"] for player in poker_equity.exact_from_text("holdem", hands)["players"]]


def timed(odds: Callable[[list[str]], list[float]], deals: Deals) -> tuple[float, list[float]]:
    """Mean milliseconds a deal, and every share of every deal."""
    odds(deals[0])
    began = time.process_time()
    answers = [share for hands in deals for share in odds(hands)]
    return (time.process_time() - began) * 1000 / len(deals), answers


def first_call_ms(load: str, call: str) -> list[float]:
    """Milliseconds to load a library, and for its first answer, in a new process: the median of five."""
    script = (
        "from time import process_time as now; hands = ['AsKs', 'QdQc']; "
        f"began = now(); {load}; loaded = now(); {call}; print(loaded - began, now() - loaded)"
    )
    runs = [subprocess.check_output([sys.executable, "-c", script]).split() for _ in range(5)]
    return [statistics.median(map(float, seconds)) * 1000 for seconds in zip(*runs, strict=True)]


def main() -> None:
    chance = Random(1)
    speed_ups, gaps = [], []
    print(f"Milliseconds of CPU for one deal (mean of {DEALS})")
    print("hands  Cardroom  poker-equity  times faster  pokerfast")
    for count in range(2, 10):
        decks = [chance.sample(DECK, 2 * count) for _ in range(DEALS)]
        deals = [[deck[seat] + deck[count + seat] for seat in range(count)] for deck in decks]
        ours_ms, ours = timed(equity, deals)
        theirs_ms, theirs = timed(with_poker_equity, deals)
        speed_ups.append(theirs_ms / ours_ms)
        gaps += [abs(one - other) for one, other in zip(ours, theirs, strict=True)]
        row = f"{count:5}  {ours_ms:8.1f}  {theirs_ms:12.1f}  {speed_ups[-1]:12.0f}"
        if count <= POKERFAST_MOST_HANDS:
            fast_ms, fast = timed(pokerfast.equity, deals)
            gaps += [abs(one - other) for one, other in zip(ours, fast, strict=True)]
            row += f"  {fast_ms:9.1f}"
        print(row, flush=True)
    print(f"The largest difference between answers is {max(gaps):.0e}.")
    for name, (load, call) in FIRST_CALLS.items():
        load_ms, call_ms = first_call_ms(load, call)
        print(f"{name} loads in {load_ms:.0f} ms, and its first answer takes {call_ms:.0f} ms.")
    if max(gaps) > 1e-9 or min(speed_ups) < TARGET_SPEED_UP:
        sys.exit(f"Answers must be equal, and {TARGET_SPEED_UP} times faster than poker-equity's.")


if __name__ == "__main__":
    main()

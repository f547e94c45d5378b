"""The closing reel of a long night: how its cost grows, and whether the room waits for it.

One real game of 100 hands is copied to make the longer nights. While a host makes the reel of the longest,
its organiser locks and unlocks the room, which is saved and announced as any move is.
"""

import asyncio
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._devices import Device, admit, play_until
from benchmarks._nights import HANDS_A_NIGHT, MORE_HANDS, multiply, play_a_night
from benchmarks._targets import conclude
from table_display.host.store.reader import reading_unchecked
from table_display.host.views.room.reel import reel_of
from tests.support.host import RunningHost

SIZES = (500, 2000, 20_000)
ROUNDS = 5
GAP_SECONDS = 0.06
TAPS_AFTERWARDS = 100


def reel_seconds(folder: Path) -> float:
    with reading_unchecked(folder) as stored:
        night, began = stored.latest().night, time.process_time()
        assert reel_of(stored, night).slides
        return time.process_time() - began


def seconds_by_size(folder: Path) -> dict[int, float]:
    """The sizes take turns, and each reads as many hands, so the machine's drift falls on all alike."""
    times: dict[int, list[float]] = {size: [] for size in SIZES}
    for _ in range(ROUNDS):
        for size in SIZES:
            times[size] += [reel_seconds(folder / str(size) / "data") for _ in range(SIZES[-1] // size)]
    return {size: statistics.mean(each) for size, each in times.items()}


async def tap_ms(organiser: Device) -> float:
    await asyncio.sleep(GAP_SECONDS)
    locked, began = not organiser.view["night"].get("locked"), time.perf_counter()
    organiser.send("lock", locked=locked)
    await organiser.until(lambda view: view["night"].get("locked", False) == locked)
    return (time.perf_counter() - began) * 1000


async def taps(host: RunningHost, tokens: list[str]) -> tuple[list[float], list[float]]:
    tv, players = await admit(host, role="screen"), [await admit(host, token=token) for token in tokens]
    organiser, during = players[0], []
    organiser.send("resume")
    await play_until(players, lambda view: view["night"]["phase"] == "finished")
    while not tv.view.get("reel"):
        during.append(await tap_ms(organiser))
    return during, [await tap_ms(organiser) for _ in range(TAPS_AFTERWARDS)]


def main() -> None:
    with TemporaryDirectory(dir=".", prefix=".bench-") as name:
        folder = Path(name).resolve()
        tokens = play_a_night(folder / "one", to_the_end=False)
        reel_seconds(folder / "one")
        for size in SIZES:
            multiply(folder / "one", folder / str(size) / "data", MORE_HANDS, size // HANDS_A_NIGHT)
        seconds = seconds_by_size(folder)
        with RunningHost(folder / str(SIZES[-1])) as host:
            during, after = asyncio.run(taps(host, tokens))
    for size in SIZES:
        print(f"{size:>6,} hands: {seconds[size]:.2f} s of CPU")
    for when, times in ("While it is made", during), ("Afterwards", after):
        median = statistics.median(times)
        print(f"{when:<17} {len(times):>3} taps, median {median:.1f} ms, longest {max(times):.1f} ms")
    growth = seconds[SIZES[-1]] / SIZES[-1] / (seconds[SIZES[0]] / SIZES[0])
    wait = statistics.median(during) / statistics.median(after)
    targets = {
        f"Each hand costs {growth:.2f} times as much in the longest night (1.2 at most)": growth <= 1.2,
        f"A tap takes {wait:.2f} times as long meanwhile (2 at most)": wait <= 2,
    }
    conclude(targets)


if __name__ == "__main__":
    main()

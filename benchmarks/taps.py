"""From a tap until all ten devices at its table have it, saved to disk: sealed, over TCP on loopback.

Beside it are a bare relay, and a room of 500 in which each table acts once a second. Data files are in the
working folder, as /tmp may never reach a disk.
"""

import asyncio
import gc
import statistics
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from benchmarks._devices import Device, call_in_turn, connect, hang_up, seat_and_start, tap_ms
from benchmarks._targets import conclude
from tests.support.host import RunningHost

TAPS = 1500
TAPS_A_TURN = 50
TAP_GAP_SECONDS = 0.02
ROOM_SECONDS = 60
FRAME_MS = 1000 / 60
SETTINGS = {"pace": "instant", "starting_stack": 1_000_000, "action_seconds": 600}


async def full_room(host: RunningHost) -> tuple[list[float], float, float]:
    """The taps' times, and the host's megabytes and share of a core."""
    devices = await seat_and_start(host, 500)
    tables: dict[int, list[Device]] = {}
    for device in devices:
        tables.setdefault(device.view["table"]["id"], []).append(device)

    process, chance = psutil.Process(host.process.pid), Random(1)
    process.cpu_percent()

    async def play(table: list[Device]) -> list[float]:
        await asyncio.sleep(chance.random())
        return await call_in_turn(table, ROOM_SECONDS, 1)

    times = [ms for table in await asyncio.gather(*map(play, tables.values())) for ms in table]
    load = process.cpu_percent() / 100
    hang_up(devices)
    return times, process.memory_info().rss / 1e6, load


async def beside_relay(host: RunningHost, relay_port: int) -> tuple[list[float], list[float]]:
    """The relay's times and the host's. They take turns, since a shared machine's speed drifts."""
    relayed = [await connect(("127.0.0.1", relay_port)) for _ in range(10)]
    table = await seat_and_start(host, 10)
    bare: list[float] = []
    hosted: list[float] = []
    while len(hosted) < TAPS:
        for turn in range(TAPS_A_TURN):
            await asyncio.sleep(TAP_GAP_SECONDS)
            bare.append(await tap_ms(relayed, relayed[turn % 10], turn))
        hosted += await call_in_turn(table, TAPS_A_TURN, TAP_GAP_SECONDS)
    return bare, hosted


def report(what: str, times: list[float]) -> tuple[float, float]:
    cuts = statistics.quantiles(times, n=100)
    print(f"{what:<12} {len(times):>5} taps   p50 {cuts[49]:5.2f} ms   p99 {cuts[98]:5.2f} ms", flush=True)
    return cuts[49], cuts[98]


def main() -> None:
    # This process holds every device, and its own pauses would be counted against the host.
    gc.disable()
    with TemporaryDirectory(dir=".", prefix=".bench-") as name:
        folder = Path(name).resolve()
        command = [sys.executable, "-m", "benchmarks._relay", str(folder / "relay")]
        with (
            subprocess.Popen(command, stdout=subprocess.PIPE) as relay,
            RunningHost(folder / "one", **SETTINGS) as host,
        ):
            assert relay.stdout
            relayed, hosted = asyncio.run(beside_relay(host, int(relay.stdout.readline())))
            bare, one = report("Bare relay", relayed), report("One table", hosted)
            relay.kill()
        with RunningHost(folder / "hall", **SETTINGS) as host:
            times, megabytes, load = asyncio.run(full_room(host))
            hall = report("500 players", times)
    targets = {
        f"p50 is {one[0] / bare[0]:.2f} times the relay's (1.5 at most)": one[0] <= 1.5 * bare[0],
        f"p99 is {one[1]:.1f} ms (under {FRAME_MS:.1f})": one[1] < FRAME_MS,
        f"With 500, p99 is {hall[1] / one[1]:.2f} times one table's (3 at most)": hall[1] <= 3 * one[1],
        f"With 500, the host holds {megabytes:.0f} MB (under 200)": megabytes < 200,
        f"With 500, the host uses {load:.0%} of a core (under 25%)": load < 0.25,
    }
    conclude(targets)


if __name__ == "__main__":
    main()

"""A full hall beside a single table, in one run: sealed, over TCP on loopback, and saved to disk.

- Ten call their way through hands, alone and then with 300 watching who have left the tournament. A watcher
  is behind from when the players have a view until they have that one or a later.
- A game of 500 ends, with everyone looking at its last table. Phones wake one at a time, and then all 500
  drop and come back at once.
- 30 and then 300 answer a vote, and take the add-on. Each waits for the one before, so no work is shared.
  A vote is short enough for the machine's drift to swamp it, so the sizes take turns, and the medians count.

CPU is the host's own, over all its threads, by a clock that only Linux has.
"""

import asyncio
import statistics
import sys
import time
from bisect import bisect_left
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

from benchmarks._devices import Device, Message, admit, call_in_turn, hang_up, play_until, seat_and_start
from benchmarks._targets import conclude
from table_display.host.net.client import MESSAGES_A_SECOND
from tests.support.host import RunningHost

Found = TypeVar("Found")

SETTINGS = {"pace": "instant", "starting_stack": 1_000_000, "action_seconds": 600}
TABLE = 10
TAPS = 600
TAP_GAP_SECONDS = 0.02
SLOW_TAPS = 60
SLOW_TAP_GAP_SECONDS = 0.3
WAKINGS = 50
VOTES = 7
QUIET_SECONDS = 0.5


class Cost:
    cpu_ms = 0.0
    bytes_sent = 0


@contextmanager
def measuring(host: RunningHost, devices: list[Device]) -> Iterator[Cost]:
    clock = ~host.process.pid << 3 | 2
    cost, began, heard = Cost(), time.clock_gettime(clock), sum(each.bytes_heard for each in devices)
    yield cost
    cost.cpu_ms = (time.clock_gettime(clock) - began) * 1000
    cost.bytes_sent = sum(each.bytes_heard for each in devices) - heard


async def fall_quiet(devices: list[Device]) -> None:
    heard = -1
    while heard != (heard := sum(each.bytes_heard for each in devices)):
        await asyncio.sleep(QUIET_SECONDS)


async def final_table(host: RunningHost, watchers: int) -> list[Device]:
    """The first ten are playing."""
    devices = await seat_and_start(host, TABLE + watchers)
    for device in devices[TABLE:]:
        device.send("leave", playing=True)
    staying = {device.view["you"]["name"] for device in devices[:TABLE]}
    await play_until(
        devices[:TABLE],
        lambda view: (
            view["night"].get("tables", 1) == 1
            and {seat["name"] for seat in view["table"]["seats"]} == staying
        ),
    )
    await fall_quiet(devices)
    return devices


class Taps(NamedTuple):
    wait_ms: float
    cpu_ms: float
    behind_ms: float


async def taps(host: RunningHost, devices: list[Device], count: int, gap_seconds: float) -> Taps:
    players, watchers = devices[:TABLE], devices[TABLE:]
    for device in watchers:
        device.views()
    changes: list[tuple[float, Message]] = []
    with measuring(host, devices) as cost:
        times = []
        for _ in range(count):
            times += await call_in_turn(players, 1, gap_seconds)
            changes += players[0].views()
        await fall_quiet(devices)
    behind_ms = 0.0
    for device in watchers:
        arrivals = [(view["seq"], at) for at, view in device.views()]
        delays = (arrivals[bisect_left(arrivals, (view["seq"],))][1] - at for at, view in changes)
        behind_ms = max(behind_ms, 1000 * max(delays))
    found = Taps(statistics.median(times), cost.cpu_ms / count, behind_ms)
    print(
        f"{len(watchers):>3} watching, a tap each {gap_seconds * 1000:3.0f} ms: wait {found.wait_ms:.2f} ms, "
        f"CPU {found.cpu_ms:.2f} ms, {cost.bytes_sent / count / 1000:.0f} KB, behind {behind_ms:.0f} ms"
    )
    return found


async def watched(host: RunningHost, watchers: int) -> tuple[Taps, Taps]:
    devices = await final_table(host, watchers)
    quick = await taps(host, devices, TAPS, TAP_GAP_SECONDS)
    return quick, await taps(host, devices, SLOW_TAPS, SLOW_TAP_GAP_SECONDS)


class Waking(NamedTuple):
    cpu_ms: float
    views: float
    """All that was sent, in units of that phone's own view."""
    all_back_seconds: float


async def waking(host: RunningHost, players: int) -> Waking:
    devices = await final_table(host, players - TABLE)
    devices[0].send("end")
    await play_until(devices[:TABLE], lambda view: view["night"]["phase"] == "finished")
    await fall_quiet(devices)
    # Seated players, who are on everyone's screen, wake as well as watchers. The organiser does not.
    sleepers = [number % (players - 1) + 1 for number in range(WAKINGS)]
    own_bytes, everyone = 0, list(devices)
    with measuring(host, everyone) as cost:
        for number in sleepers:
            hang_up([devices[number]])
            devices[number] = await admit(host, token=devices[number].token)
            everyone.append(devices[number])
            own_bytes += devices[number].bytes_heard
        await fall_quiet(devices)
    hang_up(devices)
    began = time.perf_counter()
    await asyncio.gather(*(admit(host, token=device.token) for device in devices))
    found = Waking(cost.cpu_ms / WAKINGS, cost.bytes_sent / own_bytes, time.perf_counter() - began)
    print(
        f"After a game of {players:>3}, a phone sleeps and wakes: CPU {found.cpu_ms:.1f} ms, "
        f"{cost.bytes_sent / WAKINGS / 1000:.0f} KB. All come back in {found.all_back_seconds:.2f} s."
    )
    return found


async def answer(device: Device, choice: str) -> None:
    prompt = (await device.until(lambda view: view["you"].get("prompt")))["you"]["prompt"]["id"]
    device.send("answer", prompt=prompt, choice=choice)
    await device.until(lambda view: view["you"].get("prompt", {}).get("id") != prompt)


async def voting(host: RunningHost, players: int) -> float:
    devices = await seat_and_start(host, players)
    await fall_quiet(devices)
    with measuring(host, devices) as vote:
        devices[0].send("end")
        # The vote stays open to the last answer, and fails.
        for number, device in enumerate(devices[1:], 1):
            await answer(device, "yes" if number < players // 2 else "no")
        await fall_quiet(devices)
    print(f"Among {players:>3}, CPU for a vote {vote.cpu_ms:.0f} ms")
    return vote.cpu_ms


async def adding_on(host: RunningHost, players: int) -> float:
    devices = await seat_and_start(host, players)
    await fall_quiet(devices)
    with measuring(host, devices) as add_on:
        for device in devices:
            # The question waits for a player's turn to be over.
            if offer := device.view["you"]["offer"]:
                device.send("act", turn=offer["turn"], action="call")
            device.send("buy_in")
            await answer(device, "yes")
            if device is not devices[0]:
                await answer(devices[0], "yes")
                await asyncio.sleep(1 / MESSAGES_A_SECOND)
        await play_until(devices, lambda view: view["you"]["stack"] > 1_200_000)
        await fall_quiet(devices)
    print(f"Among {players:>3}, CPU for the add-on {add_on.cpu_ms:.0f} ms")
    return add_on.cpu_ms


def hosted(play: Callable[[RunningHost, int], Awaitable[Found]], size: int, **settings: Any) -> Found:
    async def run(host: RunningHost) -> Found:
        return await asyncio.wait_for(play(host, size), 600)

    with (
        TemporaryDirectory(dir=".", prefix=".bench-") as folder,
        RunningHost(Path(folder).resolve(), **SETTINGS, **settings) as host,
    ):
        return asyncio.run(run(host))


def at_most(what: str, found: float, most: float) -> dict[str, bool]:
    return {f"{what}: {found:.2f} ({most} at most)": found <= most}


def watching_targets() -> dict[str, bool]:
    (alone, slow_alone), (hall, slow_hall) = hosted(watched, 0), hosted(watched, 300)
    print(f"When no taps share a watcher's view, CPU is {slow_hall.cpu_ms / slow_alone.cpu_ms:.1f} times.")
    wait = max(hall.wait_ms / alone.wait_ms, slow_hall.wait_ms / slow_alone.wait_ms)
    return {
        **at_most("With 300 watching, times the wait", wait, 2),
        **at_most("With 300 watching, times the CPU", hall.cpu_ms / alone.cpu_ms, 4),
        **at_most("Seconds that a watcher is behind", max(hall.behind_ms, slow_hall.behind_ms) / 1000, 0.25),
    }


def waking_targets() -> dict[str, bool]:
    hosted(waking, TABLE)
    hall = hosted(waking, 500)
    return {
        **at_most("Views' worth that is sent when a phone wakes", hall.views, 1.5),
        **at_most("Seconds until all 500 are back", hall.all_back_seconds, 5),
    }


def asking_targets() -> dict[str, bool]:
    settings = {"buy_in": 20, "add_on_chips": 500_000}
    few, many = [], []
    for _ in range(VOTES):
        few.append(hosted(voting, 30, **settings))
        many.append(hosted(voting, 300, **settings))
    vote_of_few, vote_of_many = statistics.median(few), statistics.median(many)
    add_on_of_few, add_on_of_many = hosted(adding_on, 30, **settings), hosted(adding_on, 300, **settings)
    return {
        **at_most("A vote among ten times as many, times the CPU", vote_of_many / vote_of_few, 15),
        **at_most("The add-on among ten times as many, times the CPU", add_on_of_many / add_on_of_few, 15),
    }


PARTS = {"watching": watching_targets, "waking": waking_targets, "asking": asking_targets}

if __name__ == "__main__":
    conclude({what: is_met for part in sys.argv[1:] or PARTS for what, is_met in PARTS[part]().items()})

"""The night's time: milliseconds for which the host has been awake."""

import time
from collections.abc import Callable

# The room reads the clock every second, so a gap this long means that the computer slept or froze.
SLEEP_GAP_SECONDS = 10


class Clock:
    def __init__(
        self,
        start_ms: int,
        monotonic: Callable[[], float] = time.monotonic,
        wall: Callable[[], float] = time.time,
    ) -> None:
        self.wall = wall
        self._monotonic = monotonic
        self._last = monotonic(), wall()
        self._ms = float(start_ms)
        self._slept = False

    def now_ms(self) -> int:
        # Windows' monotonic clock counts a sleep; on Linux and macOS only the wall clock shows one.
        reading = self._monotonic(), self.wall()
        ticked, walled = reading[0] - self._last[0], reading[1] - self._last[1]
        self._last = reading
        if max(ticked, walled) > SLEEP_GAP_SECONDS:
            self._slept = True
        else:
            self._ms += ticked * 1000
        return round(self._ms)

    def has_just_woken(self) -> bool:
        """True once after each sleep."""
        self.now_ms()
        slept, self._slept = self._slept, False
        return slept

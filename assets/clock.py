"""The time, as both windows read it and show it."""

import time

LOW_TIME_MS = 10_000
"""From here down, a turn's clock is red."""


def now_ms() -> int:
    return time.monotonic_ns() // 1_000_000


def clock_face(ms_left: int) -> str:
    minutes, seconds = divmod(-(-max(ms_left, 0) // 1000), 60)
    if minutes < 100:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"

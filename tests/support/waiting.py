"""Waiting on a condition in another process or thread."""

import time


def eventually(holds, seconds=60):
    give_up = time.monotonic() + seconds
    while not (result := holds()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)
    return result

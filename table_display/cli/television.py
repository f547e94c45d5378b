"""The host's own TV: a child process, so that a dragged or crashed window never stalls the game."""

import asyncio
import json
import sys
import time
from contextlib import suppress

from table_display.host.server import Host

_QUIT = 0
_NO_DISPLAY = 3
_MOST_CRASHES_A_MINUTE = 5


async def keep_tv_running(address: str, host: Host) -> str | None:
    """Returns when someone quits from the TV, or else with the reason that there can be no TV."""
    crashes: list[float] = []
    while len(crashes) < _MOST_CRASHES_A_MINUTE:
        status = await _run_tv(address, host)
        if status == _QUIT:
            return None
        if status == _NO_DISPLAY:
            return "There is no display"
        crashes = [at for at in crashes if at > time.monotonic() - 60] + [time.monotonic()]
    return "The TV window keeps failing"


async def _run_tv(address: str, host: Host) -> int:
    # -P keeps the folder that the command was typed in off the child's import path.
    tv = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "table_display.screen", f"{address}:{host.tcp_port}"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.DEVNULL,
    )
    assert tv.stdin
    try:
        # The key goes by pipe, where other users cannot read it. The TV exits when the pipe closes.
        tv.stdin.write(
            json.dumps({"code": host.room.night.code, "key": host.key, "kiosk": False}).encode() + b"\n"
        )
        return await tv.wait()
    finally:
        tv.stdin.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(tv.wait(), 2)

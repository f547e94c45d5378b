"""Running the host, with its TV or in the terminal, until someone stops it."""

import asyncio
import io
import json
import logging
import signal
import sys
from contextlib import suppress

import segno
from rich.console import Console

from table_display.cli.television import keep_tv_running
from table_display.host.server import Host, Launch, hosting


def run(launch: Launch, headless: bool, as_json: bool) -> None:
    logging.basicConfig(format="%(message)s")
    # What guests send to the HTTP port is not the host's business, nor their terminal's.
    logging.getLogger("aiohttp.server").setLevel(logging.CRITICAL)
    # Its goodbye from an address that has just gone always fails, with a traceback.
    logging.getLogger("zeroconf").setLevel(logging.CRITICAL)
    terminal = Console(stderr=as_json, markup=False, highlight=False, emoji=False, soft_wrap=True)
    # A host that a script starts in the background inherits SIGINT ignored, and could never be stopped.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(_host(launch, headless, as_json, terminal))
    terminal.print("Cardroom has stopped. An unfinished game is saved: the same command takes it up again.")


async def _host(launch: Launch, headless: bool, as_json: bool, terminal: Console) -> None:
    async with hosting(launch) as host:
        night, venue = host.room.night, host.room.venue
        if as_json:
            ready = {
                "url": venue.invite(night.code).url,
                "tcp": [venue.address, host.tcp_port],
                "code": night.code,
            }
            print(json.dumps(ready), flush=True)
        if night.taken_up:
            what = "lobby" if night.game.phase == "lobby" else "game, paused"
            terminal.print(f"Taking up the unfinished {what}. For a new night instead, add --new.")
        if not headless:
            _print_address(terminal, host)
            problem = await keep_tv_running(launch.address or "127.0.0.1", host)
            if problem is None:
                return
            terminal.print(f"{problem}, so Cardroom is going on as --headless.")
        await _invite_in_terminal(terminal, host)


def _print_address(terminal: Console, host: Host) -> None:
    invite = host.room.venue.invite(host.room.night.code)
    terminal.print(f"Join at {invite.url} (code {invite.code}). Ctrl+C stops the host.")


async def _invite_in_terminal(terminal: Console, host: Host) -> None:
    """Print the invitation now, and again whenever it changes."""
    printed = None
    while True:
        invite = host.room.venue.invite(host.room.night.code)
        if printed is None or invite.url != printed.url:
            _print_qr_code(terminal, invite.url)
            _print_address(terminal, host)
        elif invite.advice and not printed.advice:
            terminal.print("Nobody has joined yet.", *invite.advice, sep="\n- ")
        printed = invite
        await asyncio.sleep(1)


def _print_qr_code(terminal: Console, url: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    # The blocks are the code's light modules, whatever the terminal's own colours are.
    with suppress(UnicodeEncodeError):
        terminal.print(drawing.getvalue().rstrip("\n"), style="bright_white on black")
    sys.stdout.flush()

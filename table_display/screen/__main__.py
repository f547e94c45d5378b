"""The host's own TV: `python -m table_display.screen HOST:PORT`.

The code and key come as a line of JSON on stdin, where other users of the computer cannot read them.
"""

import os
import sys
import threading

import msgspec

from table_display.screen.app import QUIT, run


class _Briefing(msgspec.Struct):
    code: str
    key: str | None = None
    kiosk: bool = False


def _leave_with_parent() -> None:
    # Not through sys.stdin, whose lock a blocked thread would still hold when Python shuts down.
    while os.read(sys.stdin.fileno(), 4096):
        pass
    os._exit(QUIT)


def main() -> int:
    line = sys.stdin.buffer.readline()
    if not line:
        return QUIT
    try:
        (address,) = sys.argv[1:]
        host, _, port = address.rpartition(":")
        briefing, port_number = msgspec.json.decode(line, type=_Briefing), int(port)
    except ValueError:
        sys.exit("The host starts this program. For one more TV, run: cardroom screen")
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    return run((host, port_number), briefing.code, key=briefing.key, kiosk=briefing.kiosk)


if __name__ == "__main__":
    sys.exit(main())

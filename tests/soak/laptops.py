"""Two laptops that are told only the code: `python -m tests.soak.laptops CODE`.

They find the host over mDNS, follow it, and call everything. Once their input ends they go all in instead.
Ana's views are printed as lines of JSON.
"""

import select
import sys
import time

import msgspec

from protocol.connection import Connection
from protocol.discovery import TableFinder
from protocol.requests import VERSION, Act, Hello, Resume, Start
from protocol.view import View


def next_request(view, is_in_a_hurry):
    if offer := view.you.offer:
        shoves = is_in_a_hurry and offer.raise_to
        return Act(offer.turn, "raise", offer.raise_to[1]) if shoves else Act(offer.turn, "call")
    labels = {control.label for control in view.controls}
    return Start() if "Start" in labels else Resume() if "Resume" in labels else None


def main(code):
    finder, links, give_up = TableFinder(), {}, time.monotonic() + 600
    while time.monotonic() < give_up:
        time.sleep(0.02)
        for table in finder.tables:
            for name in ("Ana", "Ben"):
                if name not in links:
                    links[name] = Connection(table.address, Hello(VERSION, code, name=name))
                links[name].address = table.address
        is_in_a_hurry = bool(select.select([sys.stdin], [], [], 0)[0])
        for name, link in links.items():
            views = [reply for reply in link.receive() if isinstance(reply, View)]
            if views and (request := next_request(views[-1], is_in_a_hurry)):
                link.send(request)
            for view in views if name == "Ana" else ():
                print(msgspec.json.encode({"host": link.address.host, "view": view}).decode(), flush=True)
                if view.night.phase == "finished":
                    return


if __name__ == "__main__":
    main(sys.argv[1])

"""Running the laptop client's session with no window."""

import time

from player_client.desktop.join_form import JoinForm
from player_client.desktop.session import Session
from player_client.desktop.storage import Storage
from tests.support.waiting import eventually


class Computer:
    """Several runs of the client that share one data folder."""

    def __init__(self, folder, cleanup):
        self.storage = Storage(folder)
        self._folder = folder
        self._cleanup = cleanup

    def run(self, address="", code="", name=""):
        session = Session(JoinForm(address, code, name), Storage(self._folder), "127.0.0.1")
        self._cleanup.callback(session.close)
        session.begin(now_ms())
        return session

    def seat(self, host, name):
        session = self.run(host.url, name=name)
        wait(session, lambda: session.play)
        return session


def now_ms():
    return round(time.monotonic() * 1000)


def wait(session, condition):
    return eventually(lambda: session.update(now_ms()) or condition())

"""The faces that a client has fetched. Each is asked for once, a few at a time."""

import threading
from collections.abc import Callable
from itertools import islice

from protocol.replies import Faces
from protocol.requests import FACES_A_FETCH, FetchFaces

# This keeps a room board of 500 to half of what the host lets a device ask.
FETCH_GAP_MS = 100
_MOST_KEPT = 1024


class FaceCache:
    """`png` is for the window's thread, and the rest for the link's. `on_want` wakes the link."""

    def __init__(self, on_want: Callable[[], object]) -> None:
        self._on_want = on_want
        self._lock = threading.Lock()
        self._pngs: dict[str, bytes | None] = {}
        """None is a face that the host no longer has."""
        self._wanted: dict[str, None] = {}
        self._asked: list[str] = []
        self._next_fetch_at = 0.0

    def png(self, face: str) -> bytes | None:
        """None until it has come, which the connection's `on_news` tells of. The first call asks for it."""
        with self._lock:
            if not face or face in self._pngs or face in self._wanted:
                return self._pngs.get(face)
            self._wanted[face] = None
        self._on_want()
        return None

    @property
    def due_at(self) -> float | None:
        """When the next fetch may go, by `time.monotonic`, if there is one to make."""
        return self._next_fetch_at if self._wanted and not self._asked else None

    def take_fetch(self, now: float) -> FetchFaces | None:
        with self._lock:
            if self.due_at is None or now < self.due_at:
                return None
            self._asked = list(islice(self._wanted, FACES_A_FETCH))
            self._next_fetch_at = now + FETCH_GAP_MS / 1000
            return FetchFaces(self._asked)

    def receive(self, reply: Faces) -> None:
        with self._lock:
            for face in self._asked:
                self._pngs[face] = reply.pngs.get(face)
                del self._wanted[face]
            self._asked = []
            for oldest in list(self._pngs)[:-_MOST_KEPT]:
                del self._pngs[oldest]

    def link_lost(self) -> None:
        """What was on its way is asked for again, and so is what the last host lacked."""
        with self._lock:
            self._asked = []
            self._pngs = {face: png for face, png in self._pngs.items() if png}

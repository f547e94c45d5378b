"""Gets the player to a seat and keeps them there: finding the host, greeting it, and coming back."""

import ipaddress
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from msgspec.structs import replace

from player_client.desktop.form import Form
from player_client.desktop.memory import Memory, Ticket
from player_client.desktop.play import Play
from protocol.address import Address, locate, read_address
from protocol.connection import Connection
from protocol.discovery import TableFinder
from protocol.replies import Claiming, Error, Reply, Welcome
from protocol.requests import VERSION, Hello
from protocol.view import View

# mDNS listens on the networks that were up when it started.
_FRESH_SEARCH_MS = 15_000
_JOIN_PATIENCE_MS = 8000


class Session:
    """`play` is None until the host sends a view; until then the player sees `form`."""

    def __init__(
        self, form: Form, memory: Memory, interface: str | None, on_news: Callable[[], object] = lambda: None
    ) -> None:
        self.form = form
        self.memory = memory
        self.play: Play | None = None
        self.now_ms = 0
        self.name_taken = False
        self.claim: Claiming | None = None
        self.claim_ends_ms = 0
        self.replaced = False
        self._interfaces = [interface] if interface else []
        self._on_news = on_news
        self._finder: TableFinder | None = None
        self._search_began_ms = 0
        self._locator = ThreadPoolExecutor(1)
        self._locating: Future[Address] | None = None
        self._link: Connection | None = None
        self._hello = Hello(VERSION)
        self._ticket: Ticket | None = None
        self._asked_ms: int | None = None
        self._tried: set[Address] | None = None

    @property
    def joining(self) -> bool:
        return self._asked_ms is not None

    def begin(self) -> None:
        """Goes as far as the command line and the memory allow without the player."""
        form = self.form
        if not self._interfaces and _is_this_computer(form.address.text):
            self._interfaces = ["127.0.0.1"]
        told_all = bool(form.code.text and form.name.text)
        form.name.fill(form.name.text or self.memory.preferences.name)
        ticket = self.memory.ticket(form.name.text)
        if form.address.text:
            if ticket and not form.code.text:
                form.code.fill(ticket.code)
            if told_all or ticket:
                self.join()
            return
        if told_all:
            self._tried = set()
        if ticket and form.code.text.upper() in ("", ticket.code):
            form.code.fill(ticket.code)
            self._connect(ticket.address, ticket)

    def join(self) -> None:
        form = self.form
        self._tried = None
        try:
            typed = read_address(form.address.text)
        except ValueError as error:
            return form.refuse(str(error), form.address)
        if not form.code.text.strip():
            return form.refuse("Type the code that the TV shows.", form.code)
        if not form.name.text.strip():
            return form.refuse("Type your name.", form.name)
        self.leave()
        self._asked_ms = self.now_ms
        if form.chosen:
            return self._approach(form.chosen.address)
        self._locating = self._locator.submit(locate, typed)
        return self._locating.add_done_callback(lambda _: self._on_news())

    def claim_seat(self) -> None:
        if self._link:
            self._link.greet(replace(self._hello, claim=True))
            self.name_taken = False
            self.form.problem = ""
            self._asked_ms = self.now_ms

    def play_here(self) -> None:
        if self._link:
            self._link.greet()
            self.replaced = False
            self._asked_ms = self.now_ms

    def leave(self) -> None:
        """Back to the form. The seat and its ticket stay."""
        if self._link:
            self._link.close()
        self._link = self._locating = self._asked_ms = self.play = self.claim = None
        self.name_taken = self.replaced = False
        self.form.problem = ""

    def close(self) -> None:
        self.leave()
        self._stop_searching()
        self._locator.shutdown(wait=False, cancel_futures=True)

    def update(self, now_ms: int) -> None:
        self.now_ms = now_ms
        if self.play:
            self.play.now_ms = now_ms
        self._search()
        self._finish_locating()
        link = self._link
        for reply in link.receive() if link else ():
            if link is self._link:
                self._hear(reply)
        if self.play and self._link and self._link.state != "open":
            self.play.lose_link()
        if (
            self._asked_ms is not None
            and now_ms - max(self._asked_ms, self.claim_ends_ms) > _JOIN_PATIENCE_MS
        ):
            self.leave()
            self.form.refuse("The table did not answer. Check the address on the TV.", self.form.address)
        if self.name_taken and self.form.name.text != self._hello.name:
            self.name_taken = False
        self._follow_host()
        self._try_next_table()

    # Reaching the host.

    def _search(self) -> None:
        settled = self.play and self.play.online and self._ticket and self._ticket.host_id
        if settled or (not self.form.tables and self.now_ms - self._search_began_ms > _FRESH_SEARCH_MS):
            self._stop_searching()
        if not settled and not self._finder:
            self._finder = TableFinder(self._interfaces, self._on_news)
            self._search_began_ms = self.now_ms
        self.form.list_tables(self._finder.tables if self._finder else [])

    def _stop_searching(self) -> None:
        if self._finder:
            self._finder.close()
            self._finder = None

    def _finish_locating(self) -> None:
        if self._locating and self._locating.done():
            try:
                address = self._locating.result()
            except ConnectionError as error:
                self.leave()
                self.form.refuse(str(error), self.form.address)
            else:
                self._locating = None
                self._approach(address)

    def _try_next_table(self) -> None:
        """Given a code but no address, the table is whichever takes the code."""
        if (
            self._tried is None
            or self.joining
            or self._host_id_at(self._link.address if self._link else None)
        ):
            return
        if table := next((table for table in self.form.tables if table.address not in self._tried), None):
            tried = self._tried | {table.address}
            self.form.choose(table)
            self.join()
            self._tried = tried

    def _approach(self, address: Address) -> None:
        ticket = self.memory.ticket(self.form.name.text)
        self._connect(address, ticket if ticket and self._issued(ticket, address) else None)

    def _connect(self, address: Address, ticket: Ticket | None) -> None:
        self._ticket = ticket
        self._hello = Hello(VERSION, self.form.code.text.strip().upper(), name=self.form.name.text)
        self._link = Connection(
            address, Hello(VERSION, token=ticket.token) if ticket else self._hello, self._on_news
        )

    def _host_id_at(self, address: Address | None) -> str:
        return next((table.host_id for table in self.form.tables if table.address == address), "")

    def _issued(self, ticket: Ticket, address: Address) -> bool:
        """A token goes only to the host that gave it: the one with its id or, lacking ids, its address."""
        host_id = self._host_id_at(address)
        return host_id == ticket.host_id if host_id and ticket.host_id else address == ticket.address

    def _follow_host(self) -> None:
        if not (link := self._link):
            return
        if self.name_taken:
            # mDNS can be slower than the hello to show that this is our own host, moved.
            ticket = self.memory.ticket(self.form.name.text)
            if ticket and self._issued(ticket, link.address):
                self.join()
        elif self._ticket and link.state == "open":
            host_id = self._host_id_at(link.address) or self._ticket.host_id
            self._keep(replace(self._ticket, address=link.address, host_id=host_id))
        elif self._ticket and link.state == "connecting":
            homes = (table.address for table in self.form.tables if self._issued(self._ticket, table.address))
            link.address = next(homes, link.address)

    def _keep(self, ticket: Ticket) -> None:
        if ticket != self._ticket:
            self._ticket = ticket
            self.memory.keep(self._hello.name or "", ticket)

    # Hearing it.

    def _hear(self, reply: Reply) -> None:
        assert self._link
        match reply:
            case Welcome(token=str(token)):
                host_id = self._ticket.host_id if self._ticket else ""
                self._keep(Ticket(token, self._link.address, self._hello.code or "", host_id))
                self.memory.remember_name(self._hello.name or "")
            case View():
                self._asked_ms = self._tried = self.claim = None
                if self.play:
                    self.play.show(reply)
                    self.play.online = True
                else:
                    self.play = Play(reply, self.now_ms, self._link.send)
            case Claiming():
                self.claim = reply
                self.claim_ends_ms = self.now_ms + reply.ms_left
            case Error():
                self._refused(reply)

    def _refused(self, error: Error) -> None:
        assert self._link
        if error.code == "replaced":
            self.play, self.replaced = None, True
        elif error.code in ("unknown_token", "removed"):
            self._lose_seat(error)
        elif self.play and self._link.state != "refused":
            self.play.refused(error.message)
        else:
            self.play = self.claim = self._asked_ms = None
            self.name_taken = error.code == "name_taken"
            fields = {"wrong_code": self.form.code, "bad_name": self.form.name, "name_taken": self.form.name}
            if self.name_taken:
                self._tried = None
            else:
                self.leave()
            self.form.refuse(error.message, fields.get(error.code))

    def _lose_seat(self, error: Error) -> None:
        assert self._link
        name = self._hello.name or ""
        # Another window with this name may have saved a newer ticket.
        kept = self.memory.ticket(name)
        if kept and self._ticket and kept.token == self._ticket.token:
            self.memory.forget(name)
        had_ticket, self._ticket = self._ticket is not None, None
        if self.joining and had_ticket and error.code == "unknown_token":
            self._link.greet(self._hello)
            return
        was_playing = self.play is not None or self.joining
        self.leave()
        if self._tried is None:
            self.form.code.fill("")
            self.form.refuse(error.message if was_playing else "", self.form.code)


def _is_this_computer(typed_address: str) -> bool:
    try:
        host = read_address(typed_address).host
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False

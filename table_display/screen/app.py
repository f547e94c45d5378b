"""The TV's window, keyboard, speaker and link to the host."""

import gc
import threading
import time
from contextlib import closing, suppress

# The kit silences pygame's greeting, so it has to load first.
from assets import clock

# isort: split
import pygame
from msgspec.structs import replace

from assets import pictures
from assets.keys import key_name
from assets.sound import Speaker
from assets.window import NoDisplay
from protocol.board import Board
from protocol.client.address import Address
from protocol.client.known_hosts import KnownHosts
from protocol.replies import Error, Reacted
from protocol.requests import VERSION, Hello
from protocol.view import Control, View
from table_display.awake import staying_awake
from table_display.screen import preferences
from table_display.screen.faces import faces_for
from table_display.screen.keyboard import ChooseTable, Effect, Keyboard, Trust, TurnPage
from table_display.screen.layout.local import FacePictures, Local, Trouble
from table_display.screen.link import Link
from table_display.screen.motion.animator import Animator
from table_display.screen.pager import Pager
from table_display.screen.painting.painter import Painter
from table_display.screen.painting.warm_up import warm_up
from table_display.screen.picture.pieces import Piece
from table_display.screen.picture.stage import Stage
from table_display.screen.reactions import Reactions
from table_display.screen.rotation import Rotation
from table_display.screen.window import TvWindow

QUIT = 0
NO_DISPLAY = 3

_FRAME_SECONDS = 1 / 60
_IDLE_SECONDS = 0.05
_PATIENCE_MS = 700
"""A link that is back within this time is not worth a panel."""
_MOST_VIEWS_ANIMATED = 3


def load_ahead() -> None:
    """What the first frame needs and a window does not, for the time in which the host is still loading."""
    pictures.load_small_pictures()
    pictures.original("room")


def run(
    address: tuple[str, int],
    code: str,
    table: int | None = None,
    key: str | None = None,
    kiosk: bool = False,
    board: bool = False,
) -> int:
    """Shows the table until the user quits, and returns the exit code."""
    try:
        window = TvWindow.open(preferences.load(preferences.usual_file()).display, kiosk)
    except NoDisplay:
        return NO_DISPLAY
    hello = Hello(VERSION, code=code, role="screen", table=table, key=key, board=True)
    try:
        with closing(Tv(window, Address(*address), hello, board)) as tv, staying_awake(with_display=True):
            with suppress(KeyboardInterrupt):
                while tv.step():
                    tv.rest()
            return QUIT
    finally:
        pygame.quit()


class Tv:
    def __init__(self, window: TvWindow, address: Address, hello: Hello, board: bool = False) -> None:
        # A full collection that looked through every imported module would take a whole frame.
        gc.freeze()
        self.frames_painted = 0
        self._window = window
        self._keyboard = Keyboard(preferences.load(preferences.usual_file()), hosts=hello.key is not None)
        self._speaker = Speaker()
        self._stage = Stage(window.surface.size, self._keyboard.preferences.four_colour)
        self._animator = Animator(self._stage)
        self._painter = Painter(self._stage, live=True)
        self._warm_up = warm_up(self._stage, self._painter)
        self._rotation = Rotation("board" if board else hello.table or "rotation")
        self._pager = Pager()
        self._reactions = Reactions()
        self._faces: FacePictures = frozenset()
        self._painted: list[Piece] | None = None
        self._refusal = ""
        self._news = threading.Event()
        self._stepped_ms = self._news_ms = self._linked_ms = clock.now_ms()
        # The host's own TV was told where to go by the host itself, whatever key its data folder now has.
        hosts = None if hello.key else KnownHosts(preferences.usual_file().parent)
        self._link = Link(address, hello, self._note_news, hosts)

    def step(self) -> bool:
        """Shows one frame. Returns False once the user has quit."""
        self._news.clear()
        self._listen()
        self._stepped_ms = now_ms = clock.now_ms()
        for event in pygame.event.get():
            if self._handle(event, now_ms) == "quit":
                return False
        self._paint(now_ms)
        self._speaker.volume = self._keyboard.preferences.volume / preferences.LOUDEST
        self._speaker.muted = self._keyboard.preferences.muted
        for cue in self._animator.sounds(now_ms):
            self._speaker.play(cue)
        return True

    def rest(self) -> None:
        if self._animator.moving or self._painter.unfinished:
            time.sleep(max(0, _FRAME_SECONDS - (clock.now_ms() - self._stepped_ms) / 1000))
        else:
            self._news.wait(_IDLE_SECONDS)

    def close(self) -> None:
        self._link.close()
        self._painter.close()

    def _note_news(self) -> None:
        """Runs on the link's thread, so that clocks count from a view's arrival even in a stalled window."""
        self._news_ms = clock.now_ms()
        self._news.set()

    def _listen(self) -> None:
        arrived_ms = clock.now_ms()
        replies = self._link.receive(arrived_ms)
        if replies and self._news_ms > self._stepped_ms:
            arrived_ms = self._news_ms
        for view in [reply for reply in replies if isinstance(reply, View)][-_MOST_VIEWS_ANIMATED:]:
            if self._animator.view and view.table.id != self._animator.view.table.id:
                self._reactions.clear()
            self._animator.take(view, arrived_ms)
        for reacted in (reply for reply in replies if isinstance(reply, Reacted)):
            self._reactions.take(reacted, arrived_ms)
            if not self._rotation.board_is_up:
                self._animator.sound("reaction", arrived_ms)
        for board in (reply for reply in replies if isinstance(reply, Board)):
            self._rotation.board = board
        for error in (reply for reply in replies if isinstance(reply, Error)):
            self._refusal = error.message
            if self._link.connection.state == "open":
                self._keyboard.refused(error.message, arrived_ms)
        if replies:
            self._gather_faces(arrived_ms)

    def _gather_faces(self, now_ms: int) -> None:
        png, reactions = self._link.connection.faces.png, self._reactions.showing(now_ms)
        faces = faces_for(self._animator.view, self._rotation.board, reactions, png)
        # Layout is cached by its faces, and the very same set costs nothing to compare.
        if faces != self._faces:
            self._faces = faces

    def _trouble(self, now_ms: int) -> Trouble | None:
        state = self._link.connection.state
        if changed_key := self._link.connection.changed_key:
            return Trouble.key_changed(changed_key)
        if state in ("refused", "closed"):
            return Trouble.refused(self._refusal)
        if state == "open" and self._animator.view:
            self._linked_ms = now_ms
        if now_ms - self._linked_ms < _PATIENCE_MS:
            return None
        return (
            Trouble.reconnecting()
            if self._animator.view
            else Trouble.connecting(str(self._link.connection.address))
        )

    def _handle(self, event: pygame.Event, now_ms: float) -> Effect | None:
        was, order = self._keyboard.preferences, None
        if event.type == pygame.KEYDOWN:
            live = self._animator.view if self._link.connection.state == "open" else None
            order = self._keyboard.press(key_name(event).lower(), live, now_ms)
        elif event.type == pygame.QUIT:
            order = self._keyboard.close_window(now_ms)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._painted = None
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self._window.display = event.display_index
        match order:
            case Control():
                self._link.connection.send(order.send)
            case TurnPage() if self._animator.view:
                self._pager.turn(order.pages, self._animator.view, now_ms)
                self._rotation.linger(now_ms)
            case ChooseTable() if self._animator.view:
                self._keyboard.say(self._rotation.choose(order.action, self._animator.view, now_ms), now_ms)
                self._link.pin(self._rotation.pinned)
            case Trust():
                self._link.trust(order.host_key)
            case "full_screen":
                self._window.toggle_full_screen()
            case "next_display":
                self._move_window(now_ms)
            case "try_volume":
                self._animator.sound("chips", now_ms)
        if self._keyboard.preferences != was:
            preferences.save(preferences.usual_file(), self._keyboard.preferences)
        return order

    def _move_window(self, now_ms: float) -> None:
        was = self._window.display
        self._keyboard.say(self._window.move_to_next_display(), now_ms)
        if self._window.display != was:
            self._keyboard.preferences = replace(self._keyboard.preferences, display=self._window.display)

    def _local(self, now_ms: int) -> Local:
        view = self._animator.view
        board, table = self._rotation.showing(view, now_ms)
        if table is not None:
            self._link.watch(table, now_ms)
        page = 0
        if view and not view.replay and (board or view.night.phase in ("lobby", "finished")):
            page = self._pager.page(view, now_ms)
        local = self._keyboard.local(view, self._trouble(now_ms), now_ms)
        reactions = self._reactions.showing(now_ms)
        return local._replace(
            board=board, page=page, kiosk=self._window.kiosk, reactions=reactions, faces=self._faces
        )

    def _paint(self, now_ms: int) -> None:
        surface = self._window.surface
        stage = Stage(surface.size, self._keyboard.preferences.four_colour)
        if stage.window_px != self._stage.window_px:
            self._painter.close()
            self._painter = Painter(stage, live=True)
            self._warm_up = warm_up(stage, self._painter)
        self._stage = stage
        pieces = self._animator.frame(stage, self._local(now_ms), now_ms)
        is_due = pieces is not self._painted or self._painter.unfinished
        if is_due and (areas := self._painter.paint(surface, pieces, afresh=self._painted is None)):
            self._window.flip(areas)
            self.frames_painted += 1
        elif self._animator.view and not self._animator.moving:
            next(self._warm_up, None)
        self._painted = pieces

"""Where the TV's window is: on which display, and whether it fills it."""

import os

import pygame

from assets.window import centre_of, displays, open_window
from table_display.screen.flipping import flip_areas

_USUAL_SIZE = (1280, 720)
_WHOLE_DESKTOP = (16384, 16384)
"""This is cut down to the desktop's size. A kiosk may have no window manager to make it full screen."""


class TvWindow:
    def __init__(self, window: pygame.Window, display: int = 0, kiosk: bool = False) -> None:
        self._window = window
        self.display = display
        self.kiosk = kiosk
        self._is_full_screen = False

    @staticmethod
    def open(chosen_display: int | None, kiosk: bool) -> "TvWindow":
        """A laptop's own display comes first, so any other is taken for the TV until someone chooses."""
        # SDL would turn SIGTERM into a click on the close button, which only asks.
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        last = len(displays()) - 1
        display = last if chosen_display is None else min(chosen_display, last)
        window = open_window("Cardroom", _WHOLE_DESKTOP if kiosk else _USUAL_SIZE, display=display)
        # An input method, such as for Japanese, would take the keys for the start of a word.
        pygame.key.stop_text_input()
        opened = TvWindow(window, display, kiosk)
        if kiosk or display > 0:
            opened.toggle_full_screen()
        return opened

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def flip(self, areas: list[pygame.Rect]) -> None:
        flip_areas(self._window, areas)

    def toggle_full_screen(self) -> None:
        self._is_full_screen = not self._is_full_screen
        if self._is_full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        pygame.mouse.set_visible(not (self._is_full_screen or self.kiosk))

    def move_to_next_display(self) -> str:
        """Returns what to tell the room."""
        if (count := len(displays())) == 1:
            return "This computer has only one display"
        self.display = (self.display + 1) % count
        # A window that fills one display cannot be moved.
        if self._is_full_screen:
            self.toggle_full_screen()
        self._window.position = centre_of(self.display)
        self.toggle_full_screen()
        return f"Display {self.display + 1} of {count}"

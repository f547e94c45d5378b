"""A window with one message in it, for when there is no game to show and no terminal to say why."""

import pygame

from assets.window import NoDisplay
from table_display.screen.app import NO_DISPLAY, QUIT
from table_display.screen.layout.local import Local, Trouble
from table_display.screen.motion.animator import Animator
from table_display.screen.painting.painter import Painter
from table_display.screen.picture.stage import Stage
from table_display.screen.window import TvWindow

_DISMISSING_KEYS = (pygame.K_q, pygame.K_ESCAPE, pygame.K_RETURN)


def show_message(title: str, detail: str, kiosk: bool = False) -> int:
    """Shows the message until the user quits, and returns the exit code."""
    try:
        window = TvWindow.open(0, kiosk)
    except NoDisplay:
        return NO_DISPLAY
    while True:
        surface = window.surface
        stage = Stage(surface.size, four_colour=False)
        pieces = Animator(stage).frame(stage, Local(trouble=Trouble(title, detail), kiosk=kiosk), 0)
        window.flip(Painter(stage).paint(surface, pieces, afresh=True))
        while (event := pygame.event.wait()).type not in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            if event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and event.key in _DISMISSING_KEYS):
                return QUIT

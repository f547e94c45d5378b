"""Looking at the TV's real window."""

import pygame

from assets import palette


def screen(display, folder):
    return pygame.image.load(display.screenshot(folder / "screen.bmp"))


def has_a_panel(picture):
    """Only a panel has a plate's colours right across the middle of the screen."""
    middle = picture.subsurface(pygame.Rect(0, 0, 480, 100).move_to(center=picture.get_rect().center))
    return pygame.mask.from_threshold(middle, palette.mix(*palette.PLATE, 0.5), (7, 8, 9)).count() > 20_000

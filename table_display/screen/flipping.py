"""Showing only what was painted. `Window.flip` copies the whole window, which is most of a usual frame."""

import ctypes
import sys
from functools import cache

import pygame


def flip_areas(window: pygame.Window, areas: list[pygame.Rect]) -> None:
    # The slow hosts are Raspberry Pis, and only on Linux is SDL sure to be found through pygame's own module.
    if sys.platform != "linux":
        window.flip()
        return
    whole = window.get_surface().get_rect()
    numbers = [number for area in areas if area.colliderect(whole) for number in area.clip(whole)]
    if numbers:
        rects = (ctypes.c_int * len(numbers))(*numbers)
        # It fails only if the window has just been resized, and all of that is painted in the next frame.
        _sdl().SDL_UpdateWindowSurfaceRects(_sdl().SDL_GetWindowFromID(window.id), rects, len(numbers) // 4)


@cache
def _sdl() -> ctypes.CDLL:
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int
    return sdl

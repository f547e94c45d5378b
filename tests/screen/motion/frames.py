"""Showing views to the animator, and reading its frames."""

from table_display.screen.layout.compose import lay_out
from table_display.screen.layout.local import Local
from table_display.screen.motion.animator import Animator
from table_display.screen.picture.pieces import Words
from tests.screen.pictures import FULL_HD


def settled(view):
    return lay_out(FULL_HD, view, Local())


def showing(*steps):
    """All but the last of these views came long ago. The last arrives at 0."""
    show = Animator(FULL_HD)
    for index, view in enumerate(steps, 1 - len(steps)):
        show.take(view, index * 10_000)
        if index:
            at(show, index * 10_000 + 9000)
    return show


def at(show, ms, local=None):
    return [piece for piece in show.frame(FULL_HD, local or Local(), ms) if piece.alpha > 0]


def of_kind(pieces, kind):
    return [piece for piece in pieces if piece.block.parts and isinstance(piece.block.parts[0].shape, kind)]


def words(pieces):
    return {shape.text for piece in pieces for shape, _ in piece.block.parts if isinstance(shape, Words)}

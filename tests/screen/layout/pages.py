"""Reading a page of the TV as text."""

from table_display.screen.faces import faces_for
from table_display.screen.layout.compose import lay_out
from table_display.screen.layout.local import Local
from table_display.screen.picture.pieces import Words
from tests.screen.pictures import FULL_HD
from tests.support.faces import png


def shapes(view, key, kind, **local):
    """A page is read whole, though the podium and a slide are in several pieces."""
    keys = ("page", "step") if key == "page" else (key,)
    picture = lay_out(FULL_HD, view, Local(**local, faces=faces_for(view, None, (), png)))
    pieces = [piece for name, piece in picture.items() if name == key or name.split(".")[0] in keys]
    assert pieces
    return [(shape, box) for each in pieces for shape, box in each.block.parts if isinstance(shape, kind)]


def read(view, key, **local):
    return "|".join(["", *(words.text for words, _ in shapes(view, key, Words, **local)), ""])

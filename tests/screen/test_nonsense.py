"""Whatever passes the protocol's types, the TV goes on."""

import msgspec.inspect as types
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from protocol.view import Event, View
from protocol.wire import encode, read_reply
from table_display.screen.layout import Local
from table_display.screen.layout.stage import Stage
from table_display.screen.painter import Painter
from table_display.screen.show import Show
from tests.screen import views

KINDS = (
    *("draw", "shuffle", "cut", "post", "deal", "turn", "fold", "check", "call", "raise", "all_in"),
    *("return", "gather", "board", "show", "muck", "win", "out", "level", "join", "finish"),
)
ODD_TEXT = ("", " ", "\0", "a\0b", "\u200b", "\n", "\u202eevil", "é" + "\u0301" * 99, "Pot", "W" * 50_000)
TEXT = st.sampled_from(ODD_TEXT + views.LONG_NAMES) | st.text(max_size=8)


def values_of(kind, name=""):
    """A strategy for a field, read off its type, so that a new field is covered without a word here."""
    match kind:
        case _ if name in ("you", "form", "roster"):
            return st.none() if name == "you" else st.just([])
        case types.StructType():
            return st.builds(kind.cls, **{f.name: values_of(f.type, f.name) for f in kind.fields})
        case types.UnionType():
            return st.one_of([values_of(each) for each in reversed(kind.types)])
        case types.ListType():
            return st.lists(values_of(kind.item_type), max_size=kind.max_length or 12)
        case types.LiteralType():
            return st.sampled_from(kind.values)
        case types.IntType():
            return st.integers(kind.ge or 0, kind.le or 2**53)
        case types.StrType() if name == "kind":
            return st.sampled_from(KINDS)
        case types.StrType():
            return st.sampled_from(views.DECK) if kind.pattern else TEXT.map(lambda s: s[: kind.max_length])
        case types.DictType():
            return st.fixed_dictionaries({"type": st.sampled_from(["start", "resume", "veto", [], None])})
    return {types.BoolType: st.booleans(), types.NoneType: st.none()}[type(kind)]


def play(steps, size):
    stage = Stage(size)
    show, painter, surface = Show(stage), Painter(stage), pygame.Surface(size)
    for index, view in enumerate(steps):
        show.take(read_reply(encode(view)), index * 700)
        for ms in (0, 350, 690):
            painter.paint(surface, show.frame(stage, Local(), index * 700 + ms))
    show.frame(stage, Local(), 60_000)
    assert not show.moving


@settings(max_examples=25)
@given(values_of(types.type_info(View)))
def test_a_senseless_view_is_drawn_and_comes_to_rest(view):
    sensible = views.betting()
    in_play = replace(views.with_night(view, phase="playing"), table=replace(view.table, id=1))
    play([view, sensible, in_play, replace(sensible, events=view.events)], (480, 270))


@pytest.mark.parametrize("seat", [None, 1, 10])
def test_every_event_may_come_at_the_wrong_moment(seat):
    events = [Event(kind, seat, 2**53, list(views.DECK), [1, 1, 10]) for kind in KINDS]
    steps = [views.lobby(), views.lobby(0), views.finished(), views.finished(()), *views.whole_hand(2)]
    play([replace(view, events=events) for view in steps[:8]], (320, 240))


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (40, 2000)])
def test_a_window_may_be_any_size(size):
    play([views.lobby(), views.showdown(), views.finished()], size)

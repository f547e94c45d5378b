"""Reading a laid-out picture: its words, its shapes, and any overlap or clipping."""

import itertools

import pytest

from table_display.screen.layout.compose import lay_out
from table_display.screen.layout.local import Local
from table_display.screen.picture.box import Box
from table_display.screen.picture.pieces import Layer, Ring, Words
from table_display.screen.picture.stage import WIDTH, Stage

FULL_HD = Stage((1920, 1080))
MOMENTS = ("betting", "run_out", "showdown")


def picture_of(view, stage=FULL_HD):
    return lay_out(stage, view, Local())


def parts(piece, kind):
    return [
        (shape, box.moved(piece.box.x, piece.box.y))
        for shape, box in piece.block.parts
        if isinstance(shape, kind)
    ]


def said(piece):
    return [words.text for words, _ in parts(piece, Words)]


def inside(inner, outer):
    return Box.around([inner, outer.grown(1)]) == pytest.approx(outer.grown(1))


def meant_to_touch(one, other):
    """A seat's cards fan out and tuck under its plate, and labels hang on it; the board lies in its slots."""
    kinds = {one.split(".")[0], other.split(".")[0]}
    same_number = one.split(".")[-1] == other.split(".")[-1]
    on_purpose = ({"hole"}, {"seat", "hole"}, {"seat", "label"}, {"seat", "ring"})
    in_slot = "slot" in kinds and (
        kinds & {"river", "rabbit", "deck"} or f"slot.{min(one, other)}" == max(one, other)
    )
    # A bubble's tail points into a face. The test of reactions holds what it may not cover.
    return (same_number and kinds in on_purpose) or in_slot or "reaction" in kinds


def faults(stage, picture):
    covered = "panel" in picture
    pieces = {
        key: piece
        for key, piece in picture.items()
        if piece.layer >= (Layer.PANEL if covered else Layer.FELT) and key != "veil"
    }
    found = [
        f"{one} overlaps {other}"
        for one, other in itertools.combinations(pieces, 2)
        if pieces[one].box.overlaps(pieces[other].box) and not meant_to_touch(one, other)
    ]
    every_word = []
    for key, piece in pieces.items():
        above = [
            other.box for other in pieces.values() if other.layer > piece.layer and not parts(other, Ring)
        ]
        if not inside(piece.box, Box(0, 0, WIDTH, stage.height)):
            found.append(f"{key} is off the screen")
        for words, box in parts(piece, Words):
            every_word.append((words.text, box))
            if not inside(box, piece.box):
                found.append(f"{words.text} spills out of {key}")
            if any(map(box.overlaps, above)):
                found.append(f"{words.text} is covered")
    every_word.sort(key=lambda each: each[1].y)
    for index, (one, box) in enumerate(every_word, 1):
        level_with_it = itertools.takewhile(lambda each, y=box.bottom: each[1].y < y, every_word[index:])
        found += [f"{one} runs into {other}" for other, its_box in level_with_it if box.overlaps(its_box)]
    return found


def words_on(evening):
    return [text for piece in picture_of(evening.tv.view).values() for text in said(piece)]

"""A list of blind levels as people type it.

A comma or a space may part two levels, part a level's two blinds, or group the digits of one number. Only
the sizes can tell which, so a list is taken when just one reading gives blinds that people would play.
"""

import re
from contextlib import suppress
from itertools import pairwise
from typing import TypeVar

from protocol.amounts import read_chips
from table_display.night.state.declarations import BadSetting, check

_BlindPair = tuple[int, int]
_Reading = TypeVar("_Reading")

# No big blind is more than this many times its small blind, or the big blind before it.
_STEEPEST = 5


def read_levels(text: str) -> list[_BlindPair]:
    """A lone number is a big blind. Raises ValueError."""
    text = re.sub(r" ?[/\-‐-―−] ?", "/", text)
    pieces = [piece for each in re.split(r"[;\n]|, ", text) if (piece := each.strip(" ,"))]
    pairs = [pair for piece in pieces if (pair := _unmarked_pair(piece))]
    if len(pairs) == len(pieces) > 1:
        return pairs
    return [level for piece in pieces for level in (_marked(piece) if "/" in piece else _big_blinds(piece))]


def _unmarked_pair(piece: str) -> _BlindPair | None:
    """Read a level that has no slash, such as "100 200"."""
    steps = _rising(re.split("[ ,]", piece))
    return (steps[0], steps[1]) if len(steps) == 2 else None


def _big_blinds(piece: str) -> list[_BlindPair]:
    listed, alone = _rising(re.split("[ ,]", piece)), _chips(piece)
    if len(listed) > 1 and (" " in piece or (len(listed) == 2 and alone is not None)):
        raise BadSetting("ambiguous_levels")
    check(listed or alone is not None or "," not in piece, "ambiguous_levels")
    return [(big // 2, big) for big in listed or [read_chips(piece)]]


def _marked(piece: str) -> list[_BlindPair]:
    """Levels such as "10/20", which may run on with only a space or only a comma between them."""
    first, *joints, last = piece.split("/")
    if not joints and not re.search("[ ,]", piece):
        return [(read_chips(first), read_chips(last))]
    levels, small = [], read_chips(first)
    for joint in joints:
        splits = ((joint[: gap.start()], _chips(joint[gap.end() :])) for gap in re.finditer("[ ,]", joint))
        read, small = _only(
            [(each, then) for big, then in splits if then is not None for each in _readings(small, big)]
        )
        levels += read
    return levels + _only(_readings(small, last))


def _readings(small: int, text: str) -> list[list[_BlindPair]]:
    """Each likely way to take what follows a slash: as the big blind, or as that and some lone big blinds."""
    return [
        [(small, bigs[0]), *((big // 2, big) for big in bigs[1:])]
        for bigs in {tuple(_rising(text.split(","))), tuple(_rising([text]))}
        if bigs and (not small or small <= bigs[0] <= _STEEPEST * small)
    ]


def _only(readings: list[_Reading]) -> _Reading:
    check(len(readings) == 1, "ambiguous_levels")
    return readings[0]


def _rising(parts: list[str]) -> list[int]:
    """The amounts, if each is a likely step up from the last."""
    amounts = [_chips(part) or 0 for part in parts]
    is_likely = all(amounts) and all(low < high <= _STEEPEST * low for low, high in pairwise(amounts))
    return amounts if is_likely else []


def _chips(text: str) -> int | None:
    """Text such as "000" is no amount, as it can only be the tail of a longer one."""
    with suppress(ValueError):
        return None if re.match("0[0-9]", text) else read_chips(text)
    return None

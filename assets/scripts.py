"""Cuts a line into clusters, and puts right-to-left ones in drawing order. SDL does neither.

Our sentences are English, so a line runs left to right and a right-to-left name is an island in it.
"""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

JOINER = "\u200d"
EMOJI_STYLE = "\ufe0f"
_NON_JOINER = "\u200c"
_LONGEST_CLUSTER = 16

# The first word of a character's Unicode name, and its ISO 15924 code, for scripts that need shaping.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HANGUL": "Hang",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}


class Span(NamedTuple):
    """Clusters that run one way, in reading order."""

    clusters: list[str]
    right_to_left: bool


def script_name(character: str) -> str:
    return unicodedata.name(character, "UNNAMED").split()[0]


def script_code(character: str) -> str:
    return _SHAPED.get(script_name(character), "Latn")


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters. Controls and invisible characters are dropped."""
    found: list[str] = []
    for character in text:
        if found and _continues(found[-1], character):
            found[-1] = (found[-1] + character)[:_LONGEST_CLUSTER]
        elif character.isspace():
            found.append(" ")
        elif unicodedata.category(character) not in ("Cc", "Cf", "Cs", "Mn", "Me"):
            found.append(character)
    return found


def is_emoji(cluster: str) -> bool:
    first = cluster[0]
    wide_symbol = unicodedata.category(first) == "So" and unicodedata.east_asian_width(first) == "W"
    return wide_symbol or EMOJI_STYLE in cluster or "\U0001f000" <= first <= "\U0001faff"


def spans(line: list[str]) -> Iterator[Span]:
    """The line's spans, from left to right."""
    for in_island, group in groupby(zip(line, _islands(line), strict=True), key=lambda pair: pair[1]):
        members = [cluster for cluster, _ in group]
        if in_island:
            parts = [Span(list(part), not digits) for digits, part in groupby(members, key=str.isdigit)]
            yield from reversed(parts)
        else:
            yield Span(members, right_to_left=False)


def _islands(line: list[str]) -> list[bool]:
    """Marks right-to-left letters, any signs between two of them, and digits that touch the last."""
    marks = [False] * len(line)
    last: int | None = None
    for index, cluster in enumerate(line):
        direction = unicodedata.bidirectional(cluster[0])
        if direction in ("R", "AL") or (cluster.isdigit() and last == index - 1):
            start = index if last is None else last
            marks[start : index + 1] = [True] * (index + 1 - start)
            last = index
        elif direction == "L" or cluster.isdigit():
            last = None
    return marks


def _continues(cluster: str, character: str) -> bool:
    return (
        unicodedata.category(character).startswith("M")
        or character in (JOINER, _NON_JOINER)
        or "\U0001f3fb" <= character <= "\U0001f3ff"  # skin tones
        or "\U000e0020" <= character <= "\U000e007f"  # the tags that spell Scotland's flag
        or (cluster.endswith(JOINER) and is_emoji(cluster) and unicodedata.category(character) == "So")
        or (len(cluster) == 1 and _is_flag_letter(cluster) and _is_flag_letter(character))
    )


def _is_flag_letter(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"

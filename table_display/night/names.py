"""Players' names: tidy, visible, and different from each other."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from table_display.night.state import Refused, require

LONGEST_NAME = 24

# Letters and symbols by category, though they draw nothing: Hangul fillers, blank Braille and such.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u2800\u3164\uffa0\ufffc\U0001d159")
_JOINERS = "\u200c\u200d"
_MOST_MARKS_RUNNING = 3


def tidy(typed: str) -> str:
    """The name as it will be shown, or `Refused`."""
    if len(typed) > 10 * LONGEST_NAME:
        raise _too_long()
    spaced = " ".join(typed.split())
    kept = "".join(char for index, char in enumerate(spaced) if _is_kept(spaced, index))
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    require(identity(name), "Type a name that can be seen.", "bad_name")
    if len(name) > LONGEST_NAME:
        raise _too_long()
    return name


@lru_cache(maxsize=2048)
def identity(name: str) -> str:
    """Equal for two names that people would take for the same one."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    drawn = "".join(char for char in folded if char not in _JOINERS and not _is_selector(char))
    return drawn if any(unicodedata.category(char)[0] in "LNPS" or _is_new(char) for char in drawn) else ""


def listed(names: Iterable[str]) -> str:
    """ "Ana, Ben and Cy"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def _too_long() -> Refused:
    return Refused(f"A name can be {LONGEST_NAME} characters at most.", "bad_name")


def _is_kept(text: str, index: int) -> bool:
    char = text[index]
    if char in _JOINERS:
        # Persian and Indic spelling and compound emoji need these, but only between their own characters.
        neighbours = text[max(0, index - 1) : index] + text[index + 1 : index + 2]
        return len(neighbours) == 2 and all(
            other > "\u05ff" and other not in _JOINERS for other in neighbours
        )
    if unicodedata.category(char) == "Mn" and index >= _MOST_MARKS_RUNNING:
        stacked = text[index - _MOST_MARKS_RUNNING : index]
        if all(unicodedata.category(other) == "Mn" for other in stacked):
            return False
    return char not in _BLANKS and (unicodedata.category(char)[0] != "C" or _is_new(char))


def _is_selector(char: str) -> bool:
    return "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"


def _is_new(char: str) -> bool:
    """An emoji that phones have and this Python's tables do not."""
    return "\U0001f300" <= char <= "\U0001faff"

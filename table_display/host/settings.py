"""Settings as people write them, in a file or on the organiser's form."""

import difflib
import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path

import msgspec
from msgspec import inspect
from msgspec.structs import asdict

from protocol.amounts import read_chips, read_money
from table_display.host.errors import CannotHost
from table_display.night.settings import Settings
from table_display.poker.rules import Rules

_SECONDS_IN = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
}
_DURATION = re.compile(r"(\d+(?:\.\d+|,\d\d?)?(?:e-\d+)?) ?([a-z]*)\.?")
_MOST_FILE_BYTES = 64 * 1024


class BadSetting(ValueError):
    """The message names the key."""


def read_file(path: Path) -> Settings:
    try:
        if path.stat().st_size > _MOST_FILE_BYTES:
            raise BadSetting("it is too large to be a settings file.")
        # Decimals stay as written, so that 1.500 chips is not taken for one and a half.
        return read(tomllib.loads(path.read_text(encoding="utf-8-sig"), parse_float=str), Settings())
    except OSError as error:
        raise CannotHost(
            f"Cannot read the settings file {path} ({error.strerror}): check its name."
        ) from error
    except UnicodeDecodeError as error:
        raise CannotHost(f"The settings file {path} is not UTF-8 text: save it as UTF-8.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise CannotHost(
            f"The settings file {path} is not valid TOML ({error}): "
            "write each line as key = value, with quotes round anything but a plain number."
        ) from error
    except ValueError as error:
        raise CannotHost(f"In the settings file {path}, {error}") from error


def read(written: Mapping[str, object], base: Settings) -> Settings:
    values = {}
    for written_key, value in written.items():
        key = _key(written_key)
        if key in values:
            raise BadSetting(f"{key} is given twice: keep one.")
        if isinstance(value, list | dict):
            raise BadSetting(f"{key} takes a single value.")
        try:
            values[key] = _reader(key)(" ".join(str(value).lower().split()))
        except ValueError as error:
            raise BadSetting(f"{key} cannot be “{str(value)[:40]}”: {_lowered(str(error))}") from error
    # Choosing a rule book takes all its rows, but for those chosen with it.
    rows = dict.fromkeys(Rules.__struct_fields__) if "rules" in values else {}
    try:
        return msgspec.convert(asdict(base) | rows | values, Settings)
    except msgspec.ValidationError as error:
        raise BadSetting(str(error)) from error


def _lowered(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def _as_word(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def _key(written: str) -> str:
    keys = Settings.__struct_fields__
    if (key := _as_word(written)) in keys:
        return key
    nearest = difflib.get_close_matches(key[:40], keys, 1, cutoff=0)[0]
    raise BadSetting(f"“{written[:40]}” is not a setting: did you mean {nearest}?")


def _reader(key: str) -> Callable[[str], object]:
    if words := words_for(key):
        return lambda text: _word(text, words)
    match key:
        case "buy_in":
            return lambda text: read_money(text or "0")
        case "level_minutes":
            return lambda text: _duration(text, 60)
        case "action_seconds":
            return lambda text: _duration(text, 1)
        case "time_bank_seconds":
            return lambda text: round(_duration(text, 1))
        case "small_blind":
            return lambda text: read_chips(text) if text else None
        case _:
            return read_chips


def words_for(key: str) -> tuple[str, ...]:
    """The words that a setting may be; none if it is a number."""
    shape = inspect.type_info(Settings)
    assert isinstance(shape, inspect.StructType)
    kind = next(field.type for field in shape.fields if field.name == key)
    kind = kind.types[0] if isinstance(kind, inspect.UnionType) else kind
    return tuple(map(str, kind.values)) if isinstance(kind, inspect.LiteralType) else ()


def _word(text: str, words: tuple[str, ...]) -> str:
    if (word := _as_word(text)) not in words:
        raise ValueError(f"choose {' or '.join(words)}.")
    return word


def _duration(text: str, unit_seconds: int) -> float:
    found = _DURATION.fullmatch(text[:40])
    if not found or (found[2] and found[2] not in _SECONDS_IN):
        raise ValueError('write a length of time, such as 30, "45 s" or "20 min".')
    return float(found[1].replace(",", ".")) * _SECONDS_IN.get(found[2], unit_seconds) / unit_seconds

"""How a setting is declared, and how a value that will not do is refused. `settings.py` has the settings."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, get_args, get_origin, get_type_hints

from table_display.facts import Detail, FactError

GameKind = Literal["tournament", "cash"]
Parser = Literal[
    "word", "switch", "count", "chips", "money", "currency", "name", "minutes", "seconds", "clock", "levels",
    "rebuys", "prizes", "stakes", "money_limit", "variant", "limit", "mix",
]  # fmt: skip
"""Each parser is a case in host/settings/typed_values.py."""


class Setting(NamedTuple):
    group: Literal["", "Poker", "Blinds", "Buying in", "Money", "Play", "Rules"] | None
    """The heading on the form. The first fields have none, and None keeps a setting off the form."""
    label: str
    hint: str = ""
    only: GameKind | None = None
    """In the other kind of game, the setting is kept, and has no effect."""
    within: tuple[int | None, int] | None = None
    """The least and the most. A least of None is anything above 0."""
    parser: Parser = "count"
    """A bool or a Literal needs no parser to be named."""
    choices: Mapping[str, str] | None = None
    """The words that the form offers, and their labels."""
    unset: str = "none"
    """What the manual calls a default that is empty."""
    words: tuple[str, ...] = ()
    """The words that the setting may be, which a Literal fills in."""
    in_money: bool | None = None
    """In a cash game, it counts only with stakes (True), or only without them (False)."""


class BadSetting(FactError, ValueError):
    """`fact` says what is wrong. Among its details, `key` is the setting at fault."""


def check(holds: object, otherwise: str, /, **details: Detail) -> None:
    if not holds:
        raise BadSetting(otherwise, **details)


def declared_in(struct: type) -> dict[str, Setting]:
    """Each field that is annotated with a `Setting`, in order."""
    hints = get_type_hints(struct, include_extras=True)
    return {key: _completed(*get_args(hint)) for key, hint in hints.items() if get_origin(hint) is Annotated}


def _completed(kind: object, setting: Setting) -> Setting:
    """Fill in what the type implies. Unless `choices` says otherwise, a word is its own label."""
    if kind is bool:
        return setting._replace(parser="switch", choices={"false": "Off", "true": "On"})
    words = next((get_args(each) for each in (kind, *get_args(kind)) if get_origin(each) is Literal), ())
    if not words or setting.parser != "count":
        return setting
    choices = setting.choices or {word: word.replace("_", " ").capitalize() for word in words}
    return setting._replace(parser="word", words=words, choices=choices)

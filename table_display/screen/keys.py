"""The TV's keyboard: which keys apply now, and what each is called."""

from typing import NamedTuple

from protocol.view import Control, View


class Key(NamedTuple):
    name: str
    """As on the key, and in lower case as pygame names it, but for Enter."""
    label: str
    action: str
    control: Control | None = None
    """What to send, for a host command."""


_COMMANDS = (
    Key("Enter", "Start", "start"),
    Key("Enter", "Play again", "play_again"),
    Key("Space", "Pause", "pause"),
    Key("Space", "Resume", "resume"),
    Key("V", "Veto", "veto"),
    Key("B", "Add a bot", "add_bot"),
    Key("O", "Next organiser", "pass_role"),
    Key("S", "Fresh start", "fresh_start"),
    Key("A", "Next address", "next_address"),
)
_ENLARGE = Key("J", "Large QR code", "enlarge")
_ALWAYS = (
    Key("F", "Full screen", "full_screen"),
    Key("M", "Mute", "mute"),
    Key("-", "Quieter", "quieter"),
    Key("+", "Louder", "louder"),
    Key("D", "Deck colours", "deck"),
    Key("K", "All keys", "keys"),
    Key("Q", "Quit", "quit"),
)
YES = Key("Enter", "Yes", "yes")
NO = Key("Esc", "No", "no")
CLOSE = Key("Esc", "Close", "close")


def keys_for(view: View | None) -> list[Key]:
    if view is None:
        return list(_ALWAYS)
    commands: dict[str, Key] = {}
    for key in _COMMANDS:
        if control := next((c for c in view.controls if c.send.get("type") == key.action), None):
            commands.setdefault(key.name, key._replace(control=control))
    return [*commands.values(), *([_ENLARGE] if view.invite else []), *_ALWAYS]


def only(keys: list[Key], *actions: str) -> list[Key]:
    """Those of these actions that apply, in this order."""
    return [key for action in actions for key in keys if key.action == action]

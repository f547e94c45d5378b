"""Ready-made games. Choosing one changes the game's shape, and leaves the money and the rules alone."""

from typing import Any

from msgspec.structs import asdict

from table_display.night.state.declarations import Setting
from table_display.night.state.settings import DECLARED, Settings

PRESETS: dict[str, Settings] = {
    "classic": Settings(),
    "quick": Settings(level_minutes=20),
    "deep_stack": Settings(starting_stack=6000, level_minutes=20, ladder="gentle", break_every=4),
    "cash_game": Settings(game="cash"),
}
"""Classic is the defaults, quick has 20-minute levels, and deep stack has 6,000 chips, gentle 20-minute
levels and a break every four. A preset sets the kind of game, the stack, the blinds, the antes and the
breaks, and leaves the money alone. Other keys overrule it."""

EVERY_KEY = {
    "preset": Setting(
        "",
        "Game",
        "Classic doubles the blinds every 40 minutes, Quick every 20",
        parser="word",
        choices={name: name.replace("_", " ").capitalize() for name in PRESETS},
        words=tuple(PRESETS),
    ),
    **DECLARED,
}
"""All that a file or the form may give: a preset, and the settings themselves."""
_SHAPE = (
    "game", "starting_stack", "big_blind", "small_blind", "level_minutes", "level_hands", "ladder", "levels",
    "ante", "break_every",
)  # fmt: skip


def shape(settings: Settings) -> dict[str, Any]:
    values = asdict(settings)
    return {key: values[key] for key in _SHAPE}


def preset_of(settings: Settings) -> str | None:
    return next((name for name, preset in PRESETS.items() if shape(preset) == shape(settings)), None)

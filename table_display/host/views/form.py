"""The organiser's form for tonight's game."""

from protocol.view import Choice, Field
from table_display.night import money
from table_display.night.settings import Settings


def _choice(key: str, label: str, value: str, choices: dict[str, str], more: bool = False) -> Field:
    """A value from the settings file that the form does not list is offered too."""
    listed = choices if value in choices else choices | {value: value}
    return Field(key, label, value, [Choice(*each) for each in listed.items()], more=more)


def fields(settings: Settings) -> list[Field]:
    rules = settings.hand_rules
    return [
        _choice(
            "level_minutes",
            "Blinds double every",
            f"{settings.level_minutes:g}",
            {"40": "40 min", "20": "20 min"},
        ),
        Field("buy_in", "Buy-in", money.written(settings.buy_in), hint="0 plays for fun"),
        Field("starting_stack", "Chips each", f"{settings.starting_stack:,}"),
        _choice("rules", "Rules", settings.rules, {"house": "House", "casino": "Casino"}),
        Field("big_blind", "First big blind", f"{settings.big_blind:,}", more=True),
        Field(
            "action_seconds",
            "Seconds to act",
            f"{settings.action_seconds:g}",
            hint="0 is no clock",
            more=True,
        ),
        _choice("pace", "Pace", settings.pace, {"normal": "Normal", "fast": "Fast"}, True),
        _choice(
            "least_raise",
            "Least raise",
            rules.least_raise,
            {"big_blind": "A big blind", "last_raise": "The last raise"},
            True,
        ),
        _choice(
            "first_to_show",
            "Shows first",
            rules.first_to_show,
            {"aggressor": "Last to bet", "left_of_button": "Left of button"},
            True,
        ),
        _choice(
            "beaten_hands",
            "Beaten hands",
            rules.beaten_hands,
            {"shown": "Are shown", "mucked": "May muck"},
            True,
        ),
        _choice(
            "all_in_cards",
            "Three or more all in",
            rules.all_in_cards,
            {"two_at_once": "Show at the end", "all_at_once": "Show at once"},
            True,
        ),
    ]

"""The organiser's form for tonight's game, which follows from the settings' declarations."""

from collections.abc import Container, Iterator

from protocol.view import Choice, Field
from table_display.host.settings import time_of_day
from table_display.host.views.wording import numbers
from table_display.host.views.wording.settings_text import as_written, explained
from table_display.host.views.wording.variants import VARIANT_NAMES
from table_display.night.state.declarations import BadSetting, Setting
from table_display.night.state.night import Night
from table_display.night.state.presets import EVERY_KEY, preset_of
from table_display.night.state.settings import Settings

_MONEY = ("money", "money_limit")
# These fields are not settings of their own. Each is listed under the setting that it comes after.
_AFTER = {
    "level_hands": {
        "finish_by": Setting(
            "Blinds", "Finish by", "Such as 23:00, to be offered levels that fit", "tournament"
        )
    },
    "prizes": {"split": Setting("Money", "Your own split", "Percentages: 50/30/20", "tournament")},
}


def fields(night: Night) -> list[Field]:
    """A choice field's value is none of its choices when the game has something else."""
    settings, finish_time = night.settings, night.game.finish_by
    values = _values(settings)
    values["preset"] = "cash_game" if settings.is_cash else preset_of(settings) or ""
    values["finish_by"] = time_of_day.written(finish_time) if finish_time else ""
    values["split"] = "" if isinstance(settings.prizes, str) else values["prizes"]
    return [
        Field(
            key,
            row.label,
            values[key],
            [Choice(*choice) for choice in (row.choices or {}).items()],
            row.hint,
            group=row.group or "",
        )
        for key, row in _rows(settings)
    ]


def worded(error: BadSetting) -> str:
    """The refusal, with each field called what the form calls it."""
    labels = {key: setting.label for key, setting in EVERY_KEY.items()}
    # Only a split of one's own can be wrong, as the other prizes are chosen by a button.
    sentence = explained(error, labels | {"prizes": _AFTER["prizes"]["split"].label})
    return sentence[0].upper() + sentence[1:]


def changes(before: Settings, after: Settings, but_for: Container[str]) -> tuple[str, ...]:
    """Each field that now reads differently, as "key=value". A usual range of buy-ins goes without saying."""
    old, new = _values(before), _values(after)
    told = {
        key: _with_currency(after, getattr(after, key)) if row.parser in _MONEY else new[key]
        for key, row in _rows(after)
        if key not in but_for and old.get(key) != new.get(key) and not _is_usual_range(before, after, key)
    }
    return tuple(f"{key}={value}" for key, value in told.items())


def _is_usual_range(before: Settings, after: Settings, key: str) -> bool:
    return key in ("min_buy_in", "max_buy_in") and getattr(before, key) is getattr(after, key) is None


def _with_currency(settings: Settings, hundredths: int | None) -> str:
    if hundredths is None:
        return "the usual"
    return numbers.money(settings, settings.in_smallest_unit(hundredths))


def _rows(settings: Settings) -> Iterator[tuple[str, Setting]]:
    for key, setting in EVERY_KEY.items():
        if setting.group is not None and settings.uses(setting):
            yield from {key: setting, **_AFTER.get(key, {})}.items()


def _values(settings: Settings) -> dict[str, str]:
    values = {key: _typed(value) for key, value in as_written(settings).items()}
    values["limit"] = settings.limit or "usual"
    values["mix"] = ", ".join(VARIANT_NAMES[name] for name in settings.mix)
    if settings.stakes and settings.currency:
        values["stakes"] = numbers.stakes(settings.currency, settings.stakes)
    return values | {"small_blind": ""} if settings.small_blind is None else values


def _typed(value: str | float | bool) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return numbers.number(value) if isinstance(value, int) else str(value)

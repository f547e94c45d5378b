"""A guest who comes back on another night, and what they are shown of the past."""

from tests.host.past.scenes import arrive, next_night


def by_own_word(evening, name):
    device = arrive(evening, name)
    device.answer("yes")
    return device


def open_nights(device):
    return [night for night in (1, 2, 3) if device.ask("open", page=f"night/{night}") is None]


def owed(device):
    return [label for label in device.controls if "owe" in label or "to settle" in label]


def season(evening):
    next_night(evening)
    return {row.name: row.points for row in evening.tv.view.season.rows}

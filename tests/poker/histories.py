"""A hand history for tests to vary."""

DEALT = ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 QsQh"]
ALL_IN = [*DEALT, "p3 f", "p1 cbr 500", "p2 cc"]
SHOWS = ["p1 sm AsAh", "p2 sm KsKh"]
BOARD = ["d db 2c7d9h", "d db Js", "d db 3d"]
WHOLE = [*ALL_IN, *SHOWS, *BOARD]


def history(actions=WHOLE, **changes):
    """Three players with 500 each at 10/20. Fields are TOML text or Python values; None leaves one out."""
    fields = {
        "variant": "'NT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [10, 20, 0],
        "min_bet": 20,
        "starting_stacks": [500, 500, 500],
        "actions": actions,
        **changes,
    }
    return "".join(f"{name} = {value}\n" for name, value in fields.items() if value is not None)

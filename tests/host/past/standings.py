"""The season, as `cardroom standings` prints it."""

import json

from tests.host.past.scenes import (
    cardroom,
)


def standings(evening, *flags):
    result = cardroom("standings", "--data-dir", evening.folder, *flags)
    assert result.exit_code == 0, result.exception
    return result.stdout


def points(evening, *flags):
    return {
        each["name"]: each["points"] for each in json.loads(standings(evening, "--json", *flags))["players"]
    }

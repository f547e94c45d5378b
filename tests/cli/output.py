"""Reading what a command printed."""

import json


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]

"""A benchmark's verdict."""

import sys
from typing import NoReturn


def conclude(targets: dict[str, bool]) -> NoReturn:
    for finding, is_met in targets.items():
        print(f"{'met   ' if is_met else 'MISSED'}  {finding}")
    sys.exit(not all(targets.values()))

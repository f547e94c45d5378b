"""Reading the manual's pages, and the names that their tables promise."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def rows(name, heading):
    """The cells of each table row in a section, as lists of what they have in backticks."""
    section = page(name).split(f"\n## {heading}\n")[1].split("\n## ")[0]
    bodies = re.findall(r"^\|---.*\n((?:\|.*\n?)+)", section, re.MULTILINE)
    lines = [line for line in "".join(bodies).splitlines() if "`" in line]
    assert lines
    return [[re.findall("`([^`]+)`", cell) for cell in line.split("|")[1:-1]] for line in lines]

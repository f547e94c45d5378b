"""Every fact has its sentence, and no English is made below the views."""

import ast
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import table_display
from table_display.host.views.wording.sentences import QUESTIONS, SENTENCES

SOURCE = Path(table_display.__file__).parent
WORDING = SOURCE / "host/views/wording"
# Each function that makes a fact, and which of its arguments is the kind.
MAKERS = {
    **dict.fromkeys(("fact", "Refused", "announcing", "recording", "Illegal", "Unreadable", "BadSetting"), 0),
    **dict.fromkeys(("require", "check", "announcing_at"), 1),
    "_expect": 2,
}
ADDED_BY_CALLER = {"season_edits.py": {"by"}, "actions.py": {"line", "index", "limit"}}
TEMPLATES = SENTENCES | {kind: " ".join(words) for kind, words in QUESTIONS.items()}


@pytest.fixture(scope="module")
def trees():
    paths = (path for path in SOURCE.rglob("*.py") if "screen" not in path.parts[-4:-1])
    return {path: ast.parse(path.read_text("utf-8")) for path in paths}


def texts_in(node):
    return [
        each.value
        for each in ast.walk(node)
        if isinstance(each, ast.Constant) and isinstance(each.value, str)
    ]


def kinds_given(node):
    """One kind, or one of two."""
    if isinstance(node, ast.IfExp):
        return kinds_given(node.body) + kinds_given(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_fact_has_a_sentence_and_gives_it_all_its_details(trees):
    faults, checked = [], 0
    for path, tree in trees.items():
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            at = MAKERS.get(getattr(call.func, "attr", None) or getattr(call.func, "id", None))
            given = {each.arg for each in call.keywords} | ADDED_BY_CALLER.get(path.name, set())
            for kind in kinds_given(call.args[at]) if at is not None and len(call.args) > at else []:
                checked += 1
                gaps = {
                    gap for _, gap, _, _ in Formatter().parse(TEMPLATES.get(kind, "{its sentence}")) if gap
                }
                # A gap that is named for a setting takes that setting's label.
                is_filled = kind in TEMPLATES and (
                    None in given or "settings" in str(path.relative_to(SOURCE))
                )
                if not is_filled and gaps - given:
                    faults.append(f"{path.name}:{call.lineno}: {kind} lacks {gaps - given}")
    assert faults == []
    assert checked > 200


def test_every_sentence_is_used_and_is_written_once(trees):
    used = {text for path, tree in trees.items() if path.parent != WORDING for text in texts_in(tree)}
    assert sorted(TEMPLATES.keys() - used) == []
    tables = (
        node.value
        for path, tree in trees.items()
        if path.parent == WORDING
        for node in tree.body
        if isinstance(node, ast.Assign | ast.AnnAssign) and ast.unparse(node).startswith("SENTENCES")
    )
    written = Counter(key.value for table in tables for key in table.keys if key)
    assert [kind for kind, times in written.items() if times > 1] == []


def test_a_night_holds_no_sentence(trees):
    """The settings' declarations hold their labels, and are the one exception."""
    found, with_labels = [], ("settings.py", "declarations.py", "presets.py")
    for path, tree in trees.items():
        if path.is_relative_to(SOURCE / "night") and path.name not in with_labels:
            docs = {
                node.value.value
                for node in ast.walk(tree)
                if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            }
            found += [
                text for text in texts_in(tree) if text not in docs and re.search("[a-z]{2} [a-z]{2}", text)
            ]
    assert found == []

"""The page is built again whenever it or the protocol changes, and only then."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from player_client.web.tools.bundle import PAGE


@pytest.fixture
def checkout(tmp_path):
    built = shutil.ignore_patterns("node_modules", "dist", "types.d.ts", "defaults.json", "constants.js")
    shutil.copytree(PAGE, tmp_path / "player_client/web", ignore=built)
    shutil.copytree(PAGE.parents[1] / "protocol", tmp_path / "protocol")
    (tmp_path / "player_client/__init__.py").touch()
    return tmp_path


def build(checkout):
    command = [sys.executable, "-m", "player_client.web.tools.bundle"]
    return subprocess.run(command, cwd=checkout, capture_output=True, encoding="utf-8")


def edit(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_an_edit_to_the_protocol_or_the_page_shows_in_the_next_build(checkout):
    page = checkout / "player_client/web"
    bundle = page / "dist/main.js"
    assert build(checkout).returncode == 0
    built_at = bundle.stat().st_mtime_ns
    assert (build(checkout).returncode, bundle.stat().st_mtime_ns) == (0, built_at)

    edit(
        checkout / "protocol/view.py", "    raise_label: str", '    dare: str = "Go on"\n    raise_label: str'
    )
    assert build(checkout).returncode == 0
    assert 'dare:"Go on"' in bundle.read_text("utf-8")
    assert "  dare: string;" in (page / "wire/types.d.ts").read_text("utf-8")

    edit(page / "main.js", "const TICK_MS", "const const TICK_MS")
    failed = build(checkout)
    assert failed.returncode == 1 and not bundle.exists()
    assert re.search(r"main\.js:\d+", failed.stderr) and "Traceback" not in failed.stderr


def test_every_library_has_an_exact_version_and_needs_none_that_is_unlisted():
    package = json.loads((PAGE / "package.json").read_bytes())
    for version in (package["dependencies"] | package["devDependencies"]).values():
        assert re.fullmatch(r"\d+\.\d+\.\d+", version)
    for library in package["dependencies"]:
        its_package = json.loads((PAGE / "node_modules" / library / "package.json").read_bytes())
        assert its_package.get("dependencies", {}).items() <= package["dependencies"].items()

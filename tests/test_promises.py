"""The manual lists what is promised. These tests read it, and fail if anything there has gone."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from protocol import wire
from table_display.cli.settings_file import read_file
from table_display.night.state.presets import EVERY_KEY
from tests.support.docs import ROOT, page, rows
from tests.support.host import COMMAND, RunningHost
from tests.support.transports import fetch


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


@pytest.mark.parametrize(
    "usage", re.findall(r"^(cardroom.*(?:\n +.*)*)", example("commands", "text"), re.MULTILINE)
)
def test_each_command_has_every_flag_that_the_manual_lists_and_no_other(usage):
    program, *subcommand = re.match(r"[a-z-]+(?: [a-z]+)?", usage)[0].split()
    command = [str(Path(COMMAND).with_name(program)), *subcommand, "--help"]
    help_text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    offered = set(re.findall(r"^  (--[a-z-]+)", help_text, re.MULTILINE)) - {"--help"}
    assert offered == set(re.findall(r"--[a-z-]+", usage))


def test_the_manual_lists_every_setting_and_its_example_reads(tmp_path):
    headings = ("Every game", "Tournaments", "Cash games", "Rules")
    listed = {row[0][0] for heading in headings for row in rows("settings", heading)}
    assert listed == set(EVERY_KEY)
    (tmp_path / "night.toml").write_text(example("settings", "toml"), encoding="utf-8")
    assert (
        read_file(tmp_path / "night.toml").price,
        tomllib.loads(example("settings", "toml"))["rebuys"],
    ) == (750, 1)


def test_every_listed_message_has_its_listed_fields():
    known = wire._REQUESTS | wire._REPLIES
    for _, (kind,), fields, _ in rows("protocol", "Messages"):
        assert set(fields) <= set(known[kind].__struct_fields__)


def test_the_listed_python_name():
    names = {}
    exec(example("commands", "python"), names)
    assert names["shares"] == pytest.approx([0.826366, 0.173634], abs=1e-6)


def sealed_bot():
    """Put together as the manual says."""
    plain, sealing = re.findall("```python\n(.*?)```", page("protocol"), re.DOTALL)
    rest_of_loop = plain[plain.index('    if message["type"] == "error"') :]
    return plain[: plain.index("def send")] + sealing.replace("    ...\n", rest_of_loop)


BOTS = {
    "plain": example("protocol", "python"),
    "sealed": sealed_bot(),
    # This is the first release's manual's, letter for letter.
    "released": (ROOT / "tests" / "fixtures" / "bot-0.1.0.txt").read_text(encoding="utf-8"),
}


@pytest.mark.parametrize("kind", BOTS)
def test_the_listed_routes_and_view_and_the_manuals_bot_playing_a_whole_game(tmp_path, kind):
    source, is_sealed = BOTS[kind], kind == "sealed"
    with RunningHost(tmp_path, pace="instant", starting_stack=100) as host:
        for (route,), _ in (row for row in rows("protocol", "Transports") if row[0]):
            assert fetch(host, *route.split()).status not in (404, 405)
        ana = host.join("Ana")
        command = [sys.executable, "-c", source, *map(str, host.tcp), host.code, "Bot"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
            ana.until(lambda view: len(view["table"]["seats"]) == 2)
            assert ana.view["table"]["seats"][1].get("unencrypted", False) is not is_sealed
            ana.send("start")
            at_a_turn = ana.until(lambda view: view["you"]["offer"])
            while ana.until(lambda view: view["you"]["offer"] or view["night"]["standings"])["you"]["offer"]:
                ana.act("call")
            finished = ana.until(lambda view: view["night"]["phase"] == "finished")
            assert bot.communicate(timeout=30)[0] == f"{finished['night']['standings'][0]['name']} wins\n"

    for (path,), fields, _ in rows("protocol", "The view"):
        part = finished if path == "night.standings" else at_a_turn
        for key in path.split("."):
            part = part[key]
        assert set(fields) <= set(part[0] if isinstance(part, list) else part)


@pytest.mark.parametrize(
    "path", [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))], ids=lambda path: path.name
)
def test_every_link_in_the_manual_leads_somewhere(path):
    for target, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", path.read_text(encoding="utf-8")):
        linked = path.parent / (target or path.name)
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]

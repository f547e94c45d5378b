import pytest
import typer
from typer.testing import CliRunner

from table_display.cli.commands.check import check
from tests.support.rigging import rig


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command, with each keyword written to a file of that name."""
    monkeypatch.chdir(tmp_path)
    app = typer.Typer()
    app.command()(check)

    def run(*arguments, stdin=None, **files):
        for name, text in files.items():
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return CliRunner().invoke(app, [*files, *arguments], input=stdin, catch_exceptions=False)

    return run


@pytest.fixture
def folder(open_evening):
    """A finished cash night, and then a lobby in which nobody has played."""
    evening = open_evening(game="cash", buy_in="€7.50")
    organiser, *_ = rig(evening, {"Zoë": "AsAh", "=1+1": "KsKh", "[bold]x": "QsQh"}, stacks=[3200, 800, 2000])
    organiser.press("End the game")
    evening.restart()
    return evening.folder

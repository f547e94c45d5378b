"""What a command prints can go to a file, and a CSV follows the user's region."""

import csv
import io

import pytest

from table_display.host.store import host_key, schema
from tests.host.past.scenes import cardroom

COMMANDS = [
    "settings",
    "export",
    *(f"{name} {flag}" for name in ("ledger", "standings", "nights") for flag in ("", "--json", "--csv")),
]


@pytest.fixture
def played(folder):
    return ["--data-dir", folder]


def test_the_file_holds_just_what_would_have_been_printed(played, tmp_path):
    file = tmp_path / "Zoë's file"
    for command in map(str.split, COMMANDS):
        file.write_text("an older and longer file" * 1000)
        result = cardroom(*command, *played, "--output", file)
        assert (result.exit_code, result.stdout) == (0, ""), command
        assert file.read_bytes() == cardroom(*command, *played).stdout_bytes, command


def test_a_command_that_fails_leaves_the_older_file(played, tmp_path):
    (file := tmp_path / "hands.phhs").write_text("last week")
    result = cardroom("export", *played, "--night", 99, "--output", file)
    assert (result.exit_code, file.read_text()) == (1, "last week")


def test_a_file_that_cannot_be_written_or_holds_the_games_gets_a_sentence(played, tmp_path):
    assert "cannot be written" in str(
        cardroom("ledger", *played, "--output", tmp_path / "no/where").exception
    )
    (played[1] / host_key.FILE_NAME).write_bytes(b"secret")
    for file in (played[1] / schema.FILE_NAME, played[1] / host_key.FILE_NAME):
        before = file.read_bytes()
        assert "Cardroom's own" in str(cardroom("ledger", *played, "--output", file).exception)
        assert file.read_bytes() == before


def test_a_csv_has_the_marks_of_the_users_region(played, monkeypatch):
    regions = {
        (";", "-4,50"): ["LANG=de_DE.UTF-8", "LANG=fr_FR@euro", "LANG=en_US LC_NUMERIC=pt_BR.utf8"],
        (",", "-4.50"): ["LANG=en_GB.UTF-8", "LANG=de_DE LC_ALL=C", "LANG=POSIX", "LANG=xx_YY", "LANG=../é"],
    }
    for (between, net), environments in regions.items():
        for environment in environments:
            for name in ("LANG", "LC_NUMERIC", "LC_ALL"):
                monkeypatch.setenv(name, dict(each.split("=") for each in environment.split()).get(name, ""))
            text = cardroom("ledger", *played, "--csv").stdout
            name, *_, loss, _, _ = list(csv.reader(io.StringIO(text), delimiter=between))[2]
            assert (name, loss) == ("'=1+1", net), environment

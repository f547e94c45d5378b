import csv
import io
import json
import subprocess
import tomllib

from tests.host.past import scenes
from tests.support.host import COMMAND
from tests.support.rigging import rig


def cardroom(*arguments):
    return subprocess.run([COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=60)


def test_the_ledger_as_json_a_table_and_csv(folder):
    ledger = json.loads(cardroom("ledger", "--data-dir", folder, "--json").stdout)
    assert ledger["players"][:2] == [
        {"name": "Zoë", "paid_in": 750, "paid_out": 1200},
        {"name": "=1+1", "paid_in": 750, "paid_out": 300},
    ]
    assert ledger["payments"] == [{"from": "=1+1", "to": "Zoë", "amount": 450}]

    table = cardroom("ledger", "--data-dir", folder).stdout
    assert all(text in table for text in ("+€4.50", "[bold]x", "Still to pay"))

    rows = list(csv.reader(io.StringIO(cardroom("ledger", "--data-dir", folder, "--csv").stdout)))
    assert rows[2] == ["'=1+1", "7.50", "3.00", "-4.50", "", ""]
    assert rows[4] == ["'=1+1", "", "", "", "Zoë", "4.50"]


def test_an_earlier_nights_money_outlasts_the_next_game(open_evening):
    evening = open_evening(game="cash", buy_in=10)
    rig(evening, {"Ana": "AsAh", "Ben": "KsKh"}, stacks=[3000, 1000])
    evening.restart(new=True)
    evening.start("Cy Di")

    def payments(*flags):
        result = scenes.cardroom("ledger", "--data-dir", evening.folder, "--json", *flags)
        return json.loads(result.stdout)["payments"]

    assert (payments(), payments("--night", 1)) == ([], [{"from": "Ben", "to": "Ana", "amount": 500}])


def test_a_first_night_that_is_still_in_its_lobby_has_no_money_and_no_hands(evening):
    evening.join("Ana Ben")
    ledger = json.loads(cardroom("ledger", "--data-dir", evening.folder, "--json").stdout)
    assert (ledger["players"], ledger["payments"]) == ([], [])
    export = cardroom("export", "--data-dir", evening.folder)
    assert (export.returncode, export.stdout) == (0, "")


def test_an_empty_folder_gets_a_sentence(tmp_path):
    result = cardroom("ledger", "--data-dir", tmp_path)
    assert (result.returncode, result.stdout, list(tmp_path.iterdir())) == (1, "", [])
    assert result.stderr.startswith("No game is stored")


def test_settings_prints_the_files_game_or_else_last_times(folder, tmp_path):
    last_time = cardroom("settings", "--data-dir", folder).stdout
    assert {"game": "cash", "buy_in": "7.50", "currency": "€"}.items() <= tomllib.loads(last_time).items()
    assert '# least_raise = "big_blind"' in last_time
    (tmp_path / "again.toml").write_text(last_time, encoding="utf-8")
    assert cardroom("settings", tmp_path / "again.toml").stdout == last_time

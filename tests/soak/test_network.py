"""A host with no --address, and players in another network namespace, on a cable that misbehaves."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.soak.namespaces import isolated
from tests.soak.size import IS_FULL
from tests.support.host import COMMAND, write_settings

LOSS_PERCENT, LOSSY_HANDS, CUT_SECONDS = (20, 10, 20) if IS_FULL else (3, 1, 0.3)
FIRST, SECOND = "10.77.0.1", "10.77.0.9"
LOSS = f"""nft -f - <<END
table inet loss {{
    chain in {{ type filter hook input priority 0; iif cable numgen random mod 100 < {LOSS_PERCENT} drop; }}
}}
END"""


@contextmanager
def running(namespace, *command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*namespace.prefix, *command], cwd=Path(__file__).parents[2], **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


class Watcher:
    """Reads Ana's views, and checks each one."""

    def __init__(self, laptops):
        self._lines = laptops.stdout
        self.host = self.view = None

    def until(self, holds):
        while not (self.view and holds(self.view)):
            seq = self.view["seq"] if self.view else 0
            line = self._lines.readline()
            assert line, f"The laptops gave up. Ana last saw {self.view}"
            self.host, self.view = json.loads(line).values()
            table = self.view["table"]
            assert self.view["seq"] >= seq
            assert (
                table["hand"] == 0 or sum(seat["stack"] for seat in table["seats"]) + table["pot"] == 40_000
            )
        return self.view

    def play(self, hands):
        last = self.view["table"]["hand"] + hands
        self.until(lambda view: view["table"]["hand"] >= last)


def test_a_game_is_found_and_finished_through_loss_a_cut_and_a_new_address(tmp_path, capfd):
    settings = write_settings(tmp_path / "night.toml", pace="instant", starting_stack=20_000)
    with isolated() as lounge, isolated(lounge) as sofa:
        lounge.run(f"ip link add name cable type veth peer name cable netns {sofa.pid}")
        lounge.run(f"ip address add {FIRST}/24 dev cable; ip link set cable up")
        sofa.run("ip address add 10.77.0.2/24 dev cable; ip link set cable up")
        flags = ["--json", "--headless", "--config", settings, "--data-dir", tmp_path / "data"]
        with running(lounge, COMMAND, *flags) as host:
            ready = json.loads(host.stdout.readline())
            assert ready["tcp"][0] == FIRST
            with running(sofa, sys.executable, "-m", "tests.soak.laptops", ready["code"]) as laptops:
                ana = Watcher(laptops)
                ana.until(lambda view: view["table"]["hand"])
                assert ana.host == FIRST

                for end in (lounge, sofa):
                    end.run(LOSS)
                ana.play(LOSSY_HANDS)
                sofa.run("ip link set cable down")
                time.sleep(CUT_SECONDS)
                sofa.run("ip link set cable up")
                ana.play(LOSSY_HANDS + 1)

                lounge.run(f"ip address flush dev cable; ip address add {SECOND}/24 dev cable")
                view = ana.until(lambda view: view["night"].get("stoppage", {}).get("reason") == "address")
                assert (ana.host, view["night"]["phase"]) == (SECOND, "paused")

                laptops.stdin.close()
                view = ana.until(lambda view: view["night"]["phase"] == "finished")
    assert [each["place"] for each in view["night"]["standings"]] == [1, 2]
    assert "Traceback" not in capfd.readouterr().err
    print(f"{view['table']['hand']} hands, {LOSS_PERCENT}% loss each way, a cut of {CUT_SECONDS} s.")

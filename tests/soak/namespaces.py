"""Network and mount namespaces of the test's own, which need no privileges and end with it."""

import shutil
import subprocess
from contextlib import contextmanager

import pytest

_TOOLS = ("unshare", "nsenter", "ip", "nft", "mount")


class Namespace:
    def __init__(self, pid):
        self.pid = pid
        self.prefix = [
            "nsenter",
            "--wd=.",
            "--target",
            str(pid),
            "--user",
            "--net",
            "--mount",
            "--preserve-credentials",
        ]
        """Put before a command to run it in here."""

    def run(self, script):
        subprocess.run([*self.prefix, "sh", "-ec", script], check=True)


@contextmanager
def isolated(inside=None):
    """Only loopback is up. One made `inside` another can be given the end of a cable from it."""
    if missing := [tool for tool in _TOOLS if not shutil.which(tool)]:
        pytest.skip(f"{', '.join(missing)} not found. On Debian: apt install iproute2 nftables")
    unshare = [*inside.prefix, "unshare"] if inside else ["unshare", "--user", "--map-root-user"]
    # It lasts for as long as `cat` has input to wait for.
    command = [
        *unshare,
        "--net",
        "--mount",
        "sh",
        "-ec",
        "ip link set lo up; nft list ruleset; echo up; exec cat",
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("This machine does not allow namespaces.")
        yield Namespace(holder.pid)

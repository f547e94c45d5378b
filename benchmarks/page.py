"""What a phone downloads: the page on first load, and the updates of a ten-handed game."""

import statistics
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks._targets import conclude
from tests.support.browser import Phone, chromium
from tests.support.host import RunningHost
from tests.support.room import Evening

HANDS = 100
NAMES = "Brooke Chris Bob Dana Eli Zoë Farid Gus Hana Alexandra"
_BYTES_FETCHED = "performance.getEntries().reduce((bytes, entry) => bytes + (entry.transferSize ?? 0), 0)"


def first_load_bytes(folder: Path) -> int:
    """Until the organiser is in the lobby, headers included."""
    with RunningHost(folder) as host, chromium() as browser:
        phone = Phone.new(browser).join(host.url, "Ana")
        return int(phone.page.evaluate(_BYTES_FETCHED))


def update_bytes(folder: Path) -> list[int]:
    """Every view sent to the organiser, who is sent the most, in loose play with ten at the table."""
    chance = Random(1)
    with closing(Evening(folder, starting_stack=200_000)) as evening:
        organiser = evening.start(NAMES)[0]
        in_lobby = len(organiser.raw)
        while organiser.view.table.hand <= HANDS:
            player = evening.next_to_act()
            offer, roll = player.view.you.offer, chance.random()
            if roll > 0.85 and offer.raise_to:
                player.act("raise", offer.raise_to[0])
            else:
                player.act("fold" if roll < 0.3 and offer.call else "call")
        return [len(payload) for payload in organiser.raw[in_lobby:]]


def main() -> None:
    with TemporaryDirectory() as name:
        updates = update_bytes(Path(name) / "evening")
        page = first_load_bytes(Path(name) / "host")
    typical, largest = statistics.median(updates), max(updates)
    print(f"Of {len(updates):,} updates, the median is {typical / 1000:.1f} KB.")
    conclude(
        {
            f"First load: {page / 1000:.0f} KB (under 150)": page < 150_000,
            f"The largest update: {largest / 1000:.2f} KB (under 3)": largest < 3000,
        }
    )


if __name__ == "__main__":
    main()

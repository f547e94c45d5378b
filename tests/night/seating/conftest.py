import pytest
from msgspec.structs import replace

from tests.night.seating.party import start
from tests.support.rigging import deck_dealing

# Whoever is dealt to first wins.
FIRST_WINS = ["AsAh", "KsKh", "QsQh", "5c4h", "6c4d", "8c4s"]


@pytest.fixture
def room(open_evening):
    def open_room(count, seats, **settings):
        evening = open_evening(seats=seats, action_seconds=0, **settings)
        start(evening, count)
        for table in evening.night.tables.values():
            deck = deck_dealing(" ".join(FIRST_WINS[: len(table.seats)]), "2c7d9hJs3d")
            held = tuple(
                replace(p, cards=(deck[i], deck[i + len(table.seats)]))
                for i, p in enumerate(table.hand.players)
            )
            hand = replace(table.hand, players=held, deck=tuple(deck[2 * len(held) :]))
            evening.engine.night = evening.night.with_table(table.with_play(hand=hand))
        return evening

    return open_room

import gc

import pytest
from hypothesis import HealthCheck, settings

from player_client.web.tools.bundle import BuildError, build_if_stale
from table_display.host.faces.drawing import draw_if_stale
from tests.support.memory import folder_in_memory
from tests.support.room import Evening

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure():
    # This runs before xdist starts its workers, which then find nothing to build.
    draw_if_stale()
    try:
        build_if_stale()
    except BuildError as error:
        raise pytest.UsageError(error) from error


def pytest_collection_finish():
    # Each full collection would otherwise look through every test and every imported module again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def plain_numbers(monkeypatch):
    """A CSV file follows the region of whoever runs the tests, unless this is set."""
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_NUMERIC", "C")


@pytest.fixture
def evenings_folder():
    with folder_in_memory() as folder:
        yield folder


@pytest.fixture
def open_evening(evenings_folder):
    """Makes evenings, each in a data folder of its own."""
    evenings = []

    def open_one(**settings):
        evenings.append(Evening(evenings_folder / f"data-{len(evenings)}", **settings))
        return evenings[-1]

    yield open_one
    for evening in evenings:
        evening.close()


@pytest.fixture
def evening(open_evening):
    return open_evening()


@pytest.fixture
def cash(open_evening):
    return lambda **settings: open_evening(
        **{"game": "cash", "buy_in": "$20", "approval": "automatic"} | settings
    )

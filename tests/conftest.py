import pytest
from hypothesis import HealthCheck, settings

from tests.support.room import Evening

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def open_evening(tmp_path):
    """Makes evenings, each in a data folder of its own."""
    evenings = []

    def open_one(**settings):
        evenings.append(Evening(tmp_path / f"data-{len(evenings)}", **settings))
        return evenings[-1]

    yield open_one
    for evening in evenings:
        evening.close()


@pytest.fixture
def evening(open_evening):
    return open_evening()

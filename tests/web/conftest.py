import pytest

from tests.support.browser import Phone, chromium
from tests.web.stage import Stage


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_phone(browser):
    phones = []

    def make(**options):
        phones.append(Phone.new(browser, hasty=True, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.close()


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture(scope="module")
def stage():
    with Stage() as stage:
        yield stage

import pytest

from tests.support.browser import PHONE, Phone, chromium
from tests.web.support.fake_host import FakeHost


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def spare_phones():
    """Starting a phone takes longer than most of what is done with it."""
    return []


@pytest.fixture
def new_phone(browser, spare_phones):
    phones = []

    def take():
        if not spare_phones:
            spare_phones.append(Phone.new(browser, plays_media=False, reduced_motion="reduce"))
        phones.append(spare_phones.pop())
        phones[-1].hasty = True
        phones[-1].resize(PHONE)
        return phones[-1]

    yield take
    for phone in phones:
        phone.put_down()
        spare_phones.append(phone)


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def timed_phone(browser):
    """Its clock can be wound on. It is not lent again, since each winding slows every later load."""
    phone = Phone.new(browser, hasty=True, plays_media=False)
    phone.page.clock.install()
    yield phone
    phone.close()


@pytest.fixture(scope="package")
def fake_host():
    with FakeHost() as fake_host:
        yield fake_host

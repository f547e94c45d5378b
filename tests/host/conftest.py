import pytest


@pytest.fixture
def cash(open_evening):
    return lambda **settings: open_evening(
        **{"game": "cash", "buy_in": "$20", "approval": "automatic"} | settings
    )

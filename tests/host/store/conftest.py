import pytest


@pytest.fixture
def evenings_folder(tmp_path):
    """The store's own tests run on a disk."""
    return tmp_path

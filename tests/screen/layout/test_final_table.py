"""The TV says which table it shows."""

from tests.screen import views
from tests.screen.layout.pages import read


def test_the_last_table_of_a_party_is_called_the_final_one():
    assert read(views.with_night(views.betting(), is_final=True), "table") == "|Final table|"

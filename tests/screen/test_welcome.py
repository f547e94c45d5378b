"""What the TV tells a real room before the game."""

from table_display.screen.keyboard import Keyboard
from table_display.screen.preferences import Preferences
from tests.screen.pictures import words_on


def test_the_lobby_gives_the_way_in_who_is_here_the_organiser_and_the_keys(evening):
    evening.join("Ana Ben")
    invitation = {"192.168.1.20:7770", evening.night.code}
    people = {"Ana", "Ben", "Ana is the organiser"}
    keys = {"Start", "Add a bot", "Large QR code", "Next organiser", "Full screen", "Quit"}
    assert invitation | people | keys <= set(words_on(evening))


def test_the_lobby_previews_the_organisers_choice(evening):
    (ana,) = evening.join("Ana")
    assert "Blinds double every 40 minutes" in words_on(evening)
    assert ana.ask("configure", settings={"preset": "quick"}) is None
    assert "Blinds double every 20 minutes" in words_on(evening)
    for unit in ("minute", "hand"):
        assert ana.ask("configure", settings={f"level_{unit}s": "1"}) is None
        assert f"Blinds double every {unit}" in words_on(evening)


def test_f_asks_for_the_full_screen_even_with_no_host():
    assert Keyboard(Preferences(), hosts=True).press("f", None, 0) == "full_screen"

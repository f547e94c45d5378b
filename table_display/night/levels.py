"""A tournament's rising blinds."""

from msgspec import Struct

from table_display.night.state import Game, Night


class Blinds(Struct, frozen=True):
    small: int
    big: int

    def __str__(self) -> str:
        return f"{self.small:,} / {self.big:,}"


def blinds_at(game: Game, level: int) -> Blinds:
    settings = game.settings
    doubled = 2 ** (level - 1)
    big = settings.big_blind * doubled
    return Blinds(big // 2 if settings.small_blind is None else settings.small_blind * doubled, big)


def level_ms(game: Game) -> int:
    return max(1, round(game.settings.level_minutes * 60_000))


def will_rise(game: Game) -> bool:
    """Blinds stop once they would take every chip in play."""
    return blinds_at(game, game.level).big < game.entrants * game.settings.starting_stack


def catch_up(night: Night) -> Night:
    """Move on to the level that the clock has reached."""
    while will_rise(night.game) and night.game.level_ends_ms <= night.play_ms:
        game = night.game
        night = night.with_game(level=game.level + 1, level_ends_ms=game.level_ends_ms + level_ms(game))
    return night

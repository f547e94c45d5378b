"""The part of a view that the whole room shares."""

from protocol import view
from table_display.host.views.venue import Venue
from table_display.night import levels, money
from table_display.night.polls import MOTIONS
from table_display.night.state import Game, Night, Stoppage
from table_display.poker.rules import RULE_BOOKS

_STANDINGS_WHILE_PLAYING = 10
# When several things stop play at once, the room hears of the one that matters most.
_URGENCY = ("store", "address", "restart", "sleep", "organiser", "hold", "offline")


def night_view(night: Night, venue: Venue) -> view.NightView:
    phase = night.game.phase
    return view.NightView(
        phase="paused" if phase == "playing" and not night.is_running else phase,
        standings=_standings(night.game),
        level=_level(night),
        organiser="" if night.organiser is None else night.name_of(night.organiser),
        summary=_summary(night) if phase == "lobby" else [],
        notice=_notice(night),
        stoppage=_stoppage(night, venue),
        locked=night.locked,
    )


def _standings(game: Game) -> list[view.Standing]:
    finishes = game.finishes if game.phase == "finished" else game.finishes[-_STANDINGS_WHILE_PLAYING:]
    return [
        view.Standing(each.name, each.place, money.written(each.prize) if each.prize else "")
        for each in sorted(finishes, key=lambda each: each.place)
    ]


def _level(night: Night) -> view.Level:
    game = night.game
    blinds = levels.blinds_at(game, game.level)
    if game.phase != "playing" or not levels.will_rise(game):
        return view.Level(game.level, blinds.small, blinds.big)
    ms_left = max(0, game.level_ends_ms - night.play_ms)
    return view.Level(
        game.level, blinds.small, blinds.big, ms_left, str(levels.blinds_at(game, game.level + 1))
    )


def _summary(night: Night) -> list[str]:
    settings = night.settings
    changed = "" if settings.hand_rules == RULE_BOOKS[settings.rules] else ", with changes"
    stakes = (
        f"Buy-in {money.written(settings.buy_in)} · winner takes all" if settings.buy_in else "Just for fun"
    )
    return [
        f"No-limit Hold'em · {settings.rules} rules{changed}",
        stakes,
        f"{settings.starting_stack:,} chips · blinds {levels.blinds_at(night.game, 1)}",
        f"Blinds double every {settings.level_minutes:g} minutes",
    ]


def _notice(night: Night) -> view.Notice | None:
    live = [notice for notice in night.notices if notice.until_ms > night.now_ms]
    if not live:
        return None
    return view.Notice(
        " · ".join(dict.fromkeys(notice.text for notice in live)), live[-1].until_ms - night.now_ms
    )


def _stoppage(night: Night, venue: Venue) -> view.Stoppage | None:
    if venue.fault:
        text = f"The disk says: {venue.fault}. Free some space on the host computer. Nothing is lost."
        return view.Stoppage("store", "The game cannot be saved", text)
    if claims := [poll for poll in night.polls if poll.kind == "claim"]:
        names = " and ".join(night.name_of(poll.about) for poll in claims)
        title = f"New devices say they are {names}" if claims[1:] else f"A new device says it is {names}"
        ms_left = min(MOTIONS["claim"].open_ms, max(0, claims[0].until_ms - night.now_ms))
        return view.Stoppage("claim", title, "Not true? Anyone can veto it from their phone.", ms_left)
    if night.stoppages:
        return _in_words(night, min(night.stoppages, key=lambda each: _URGENCY.index(each.reason)))
    return None


def _in_words(night: Night, stoppage: Stoppage) -> view.Stoppage:
    who = night.name_of(stoppage.by)
    resumes = f"{night.name_of(night.organiser)} can resume the game."
    title, text = {
        "store": ("Saving works again", resumes),
        "address": ("The address has changed", "Scan again, type your name, and choose “That's me”."),
        "restart": ("Welcome back", f"The game is just as it was left. {resumes}"),
        "sleep": ("The computer was asleep", f"No clock ran. {resumes}"),
        "organiser": ("Paused", f"{who} paused the game."),
        "hold": ("On hold", f"{who} asked for two minutes."),
        "offline": ("Everyone is offline", "Play goes on as soon as someone wakes their phone."),
    }[stoppage.reason]
    ms_left = None if stoppage.until_ms is None else max(0, stoppage.until_ms - night.now_ms)
    return view.Stoppage(stoppage.reason, title, text, ms_left)

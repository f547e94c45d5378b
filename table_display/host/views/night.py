"""The part of a view that the whole room shares."""

from collections import Counter

from msgspec.structs import replace

from protocol import view
from table_display.host.views.summary import summary
from table_display.host.views.venue import Venue
from table_display.night import ledger, levels
from table_display.night.names import listed
from table_display.night.polls import TERMS
from table_display.night.state import POLLS_THAT_HOLD_PLAY, Night, Poll, Stoppage
from table_display.night.table import Table

_STANDINGS_WHILE_PLAYING = 10
# When several things stop play at once, the room hears of the one that matters most.
_URGENCY = ("store", "address", "restart", "sleep", "organiser", "hold", "break", "offline")


def night_view(night: Night, venue: Venue) -> view.NightView:
    phase = night.game.phase
    return view.NightView(
        phase="paused" if phase == "playing" and not night.is_running else phase,
        standings=_standings(night),
        level=_level(night),
        organiser="" if night.organiser is None else night.name_of(night.organiser),
        summary=summary(night) if phase == "lobby" else [],
        stoppage=_stoppage(night, venue),
        locked=night.locked,
        tables=len(night.tables),
    )


def _standings(night: Night) -> list[view.Standing]:
    game = night.game
    finishes = game.finishes if game.phase == "finished" else game.finishes[-_STANDINGS_WHILE_PLAYING:]
    # Bounties too, so that the podium agrees with the settlement.
    won = ledger.winnings(game, {}) if game.phase == "finished" else Counter()
    if game.settings.is_cash:
        for each in game.bought:
            won[each.player] -= each.cost

    def prize(amount: int) -> str:
        return "+" * (amount > 0 and game.settings.is_cash) + night.written(amount) if amount else ""

    return [
        view.Standing(each.name, each.place, prize(won[each.player]))
        for each in sorted(finishes, key=lambda each: each.place)
    ]


def _level(night: Night) -> view.Level:
    game, settings = night.game, night.settings
    blinds = levels.current(game)
    ante = "Big blind ante" if settings.ante == "big_blind" else f"Ante {blinds.ante:,}"
    level = view.Level(
        game.level, blinds.small, blinds.big, ante=ante if blinds.ante else "", is_cash=settings.is_cash
    )
    if game.phase != "playing" or not levels.will_rise(game):
        return level
    is_break_next = levels.break_follows(game, game.level) and game.on_break != "taken"
    level = replace(
        level, next_blinds="the break" if is_break_next else str(levels.blinds_at(settings, game.level + 1))
    )
    if settings.level_hands:
        return replace(level, hands_left=max(0, game.level_ends_hand - levels.hands_played(night)))
    return replace(level, ms_left=max(0, game.level_ends_ms - night.play_ms))


def notice(night: Night, table: Table) -> view.Notice | None:
    """The latest two, of the room's and this table's."""
    live = sorted(
        (n for n in night.notices + table.notices if n.until_ms > night.now_ms), key=lambda n: n.until_ms
    )
    if not live:
        return None
    return view.Notice(
        " · ".join(dict.fromkeys(each.text for each in live[-2:])), live[-1].until_ms - night.now_ms
    )


def _stoppage(night: Night, venue: Venue) -> view.Stoppage | None:
    if venue.fault:
        text = f"The disk says: {venue.fault}. Free some space on the host computer. Nothing is lost."
        return view.Stoppage("store", "The game cannot be saved", text)
    if claims := [poll for poll in night.polls if poll.kind == "claim"]:
        names = listed(night.name_of(poll.about) for poll in claims)
        title = f"New devices say they are {names}" if claims[1:] else f"A new device says it is {names}"
        ms_left = min(TERMS["claim"].open_ms, max(0, claims[0].until_ms - night.now_ms))
        return view.Stoppage("claim", title, "Not true? Anyone can veto it from their phone.", ms_left)
    if vote := next((poll for poll in night.polls if poll.kind in POLLS_THAT_HOLD_PLAY), None):
        return _vote(night, vote)
    if night.stoppages:
        return _in_words(night, min(night.stoppages, key=lambda each: _URGENCY.index(each.reason)))
    return None


def _vote(night: Night, poll: Poll) -> view.Stoppage:
    ms_left = max(0, poll.until_ms - night.now_ms)
    if poll.kind == "void":
        return view.Stoppage("vote", "Make this hand void?", "Everyone still in it must agree.", ms_left)
    shares = zip(poll.voters, poll.figures, strict=True)
    text = " · ".join(f"{night.name_of(player)} {night.written(amount)}" for player, amount in shares)
    title = "A deal by ICM?" if poll.deal == "icm" else "A deal by chips?"
    so_far = f" {len(poll.ayes)} agreed" if poll.ayes else ""
    return view.Stoppage("vote", title + so_far, text, ms_left)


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
        "break": ("Break", f"Next: blinds {levels.blinds_at(night.settings, night.game.level + 1)}"),
        "offline": ("Everyone is offline", "Play goes on as soon as someone wakes their phone."),
    }[stoppage.reason]
    ms_left = None if stoppage.until_ms is None else max(0, stoppage.until_ms - night.now_ms)
    return view.Stoppage(stoppage.reason, title, text, ms_left)

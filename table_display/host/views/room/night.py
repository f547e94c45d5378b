"""The part of a view that the whole room shares."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from protocol import view
from table_display.host.views.room.computer import HostComputer
from table_display.host.views.room.stoppage import stoppage_view
from table_display.host.views.room.summary import plan, summary
from table_display.host.views.wording import numbers
from table_display.host.views.wording.phrases import blinds_of
from table_display.host.views.wording.sentences import sentence
from table_display.night.games import levels
from table_display.night.money import ledger
from table_display.night.seating.balancing import is_final_table
from table_display.night.state.night import Night
from table_display.night.state.table import Table

_STANDINGS_WHILE_PLAYING = 10
# Each change sends a view, so a client has already been sent any that are older.
_NOTICES_IN_A_VIEW = 20


def night_view(night: Night, computer: HostComputer) -> view.NightView:
    phase = night.game.phase
    return view.NightView(
        phase="paused" if phase == "playing" and not night.is_running else phase,
        standings=_standings(night),
        level=_level(night),
        organiser="" if night.organiser is None else night.name_of(night.organiser),
        plan=plan(night) if phase == "lobby" else "",
        players=night.seats_taken if phase == "lobby" else 0,
        summary=summary(night) if phase == "lobby" else [],
        stoppage=stoppage_view(night, computer),
        locked=night.locked,
        no_reactions=not night.settings.reactions,
        amounts=numbers.amounts_at(night.settings),
        tables=len(night.tables),
        is_final=is_final_table(night),
    )


def _standings(night: Night) -> list[view.Standing]:
    game = night.game
    finishes = game.finishes if game.phase == "finished" else game.finishes[-_STANDINGS_WHILE_PLAYING:]
    # Bounties too, so that the podium agrees with the settlement.
    won = ledger.winnings(game, {}) if game.phase == "finished" else Counter()
    if game.settings.is_cash:
        won.subtract(ledger.spent(game))

    def face_of(player: int) -> str:
        """Faces are for the podium. In play they would only make every view larger."""
        return night.players[player].face if game.phase == "finished" else ""

    def prize(amount: int) -> str:
        write = numbers.net if game.settings.is_cash else numbers.money
        return write(game.settings, amount) if amount else ""

    return [
        view.Standing(each.name, each.place, prize(won[each.player]), face_of(each.player))
        for each in sorted(finishes, key=lambda each: each.place)
    ]


def _level(night: Night) -> view.Level:
    game, settings = night.game, night.settings
    blinds = levels.current(game)
    ante = (
        "Big blind ante" if settings.ante == "big_blind" else f"Ante {numbers.chips(settings, blinds.ante)}"
    )
    level = view.Level(
        game.level, blinds.small, blinds.big, ante=ante if blinds.ante else "", is_cash=settings.is_cash
    )
    if game.phase != "playing" or not levels.will_rise(game):
        return level
    is_break_next = levels.break_follows(game, game.level) and game.on_break != "taken"
    level = replace(
        level,
        break_is_next=is_break_next,
        next_blinds="the break" if is_break_next else blinds_of(settings, game.level + 1),
    )
    if settings.level_hands:
        return replace(level, hands_left=max(0, game.level_ends_hand - night.hands_played))
    return replace(level, ms_left=max(0, game.level_ends_ms - night.play_ms))


# A notice is in every view for seconds, and is worded once.
_announced = lru_cache(maxsize=256)(sentence)


def notice(night: Night, table: Table) -> view.Notice | None:
    """The room's and this table's."""
    live = [each for each in night.notices + table.notices if each.until_ms > night.now_ms]
    if not live:
        return None
    latest = sorted(live, key=lambda each: each.until_ms)[-_NOTICES_IN_A_VIEW:]
    said = [view.Announcement(each.until_ms, _announced(each.fact, night.settings)) for each in latest]
    line = " · ".join(dict.fromkeys(each.text for each in said[-2:]))
    return view.Notice(line, latest[-1].until_ms - night.now_ms, said)

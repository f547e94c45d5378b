"""The buttons that a device has now. Each is offered by the same test that will judge it."""

from collections.abc import Iterator
from typing import Literal

import msgspec

from protocol import requests as ask
from protocol.view import Control, Member
from table_display.host.views.venue import Venue
from table_display.night import claims, lobby, organiser, stoppages, turns
from table_display.night.state import Night, Player


def _control(
    label: str, request: ask.Request, place: Literal["main", "clock", "menu", "organiser"], confirm: str = ""
) -> Control:
    return Control(label, msgspec.to_builtins(request), place, confirm)


def for_player(night: Night, venue: Venue, player: Player) -> list[Control]:
    controls = list(_of_player(night, player))
    return [*_of_organiser(night, venue), *controls] if night.organiser == player.id else controls


def for_host_tv(night: Night, venue: Venue) -> list[Control]:
    controls = list(_of_organiser(night, venue))
    if organiser.successors(night):
        controls.append(_control("Next organiser", ask.PassRole(), "organiser"))
    if claims.has_open_claim(night):
        controls.append(_control("Veto", ask.Veto(), "main"))
    return controls


def roster(night: Night) -> list[Member]:
    return [
        Member(player.id, player.name, player.bot is not None, not night.is_seated(player.id))
        for player in night.players.values()
        if player.id != night.organiser
    ]


def _of_player(night: Night, player: Player) -> Iterator[Control]:
    by, turn = player.id, night.tables[player.table].turn
    is_playing = turns.is_playing(night, by)
    if is_playing and player.away:
        yield _control("I'm back", ask.ComeBack(), "main")
    elif is_playing:
        yield _control("Sit out", ask.SitOut(), "menu")
    if turn and turns.may_take_time(night, by):
        seconds = min(player.banked_seconds, turns.TIME_BANK_DRAW_SECONDS)
        yield _control(f"+{seconds} s", ask.TakeTime(turn.id, player.banked_seconds), "clock")
    if turn and turns.may_call_clock(night, by):
        yield _control("Call the clock", ask.CallClock(turn.id), "menu")
    if stoppages.may_hold(night, by):
        yield _control("Hold for two minutes", ask.Hold(), "menu")
    if stoppages.is_holding(night, by) and by != night.organiser:
        yield _control("I'm ready", ask.Resume(), "main")
    if organiser.may_take_role(night):
        yield _control("Take over as organiser", ask.TakeRole(), "menu" if night.is_running else "main")
    if not is_playing:
        yield _control("Leave", ask.Leave(), "menu", "Leave the room?")
    elif not player.leaving:
        yield _control("Leave the game", ask.Leave(), "menu", "Give up your chips after this hand?")


def _of_organiser(night: Night, venue: Venue) -> Iterator[Control]:
    phase = night.game.phase
    if lobby.may_start(night):
        yield _control("Start", ask.Start(), "main")
    if lobby.may_add_bot(night):
        yield _control("Add a bot", ask.AddBot(), "organiser")
    if phase == "playing" and not stoppages.may_resume(night):
        yield _control("Pause", ask.Pause(), "organiser")
    elif phase == "playing" and not venue.fault:
        yield _control("Resume", ask.Resume(), "main")
    if phase == "finished":
        yield _control("Play again", ask.PlayAgain(), "main")
    if night.taken_up:
        question = "Begin a new night? The unfinished one stays in the data file."
        yield _control(
            "Fresh start", ask.FreshStart(), "main" if phase == "playing" else "organiser", question
        )
    if organiser.may_end(night):
        question = (
            "Ask the table to end the game?" if night.settings.buy_in else "End the game after this hand?"
        )
        yield _control("End the game", ask.End(), "organiser", question)
    yield _control(
        "Unlock the room" if night.locked else "Lock the room", ask.Lock(not night.locked), "organiser"
    )
    if len(venue.addresses) > 1:
        question = (
            "" if phase == "lobby" and night.organiser is None else "Everyone may have to scan again. Go on?"
        )
        yield _control("Next address", ask.NextAddress(), "organiser", question)

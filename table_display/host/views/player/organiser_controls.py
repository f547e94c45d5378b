"""The buttons of those in charge, which the host's keyboard has too."""

from collections.abc import Iterator

from protocol import requests as ask
from protocol.view import Control, Place
from table_display.host.views.control import control
from table_display.host.views.room.computer import HostComputer
from table_display.night.games import ending, pauses
from table_display.night.money import first_buy_in
from table_display.night.people import lobby
from table_display.night.starting import new_game
from table_display.night.state.night import Night


def organiser_controls(night: Night, computer: HostComputer) -> Iterator[Control]:
    phase = night.game.phase
    if new_game.may_start(night):
        doubts = " ".join(_doubts_about_starting(night))
        yield control("Start", ask.Start(), "main", doubts and "Start anyway?", doubts)
    if new_game.may_start(night) and lobby.may_pick_seat(night):
        yield control("Draw for seats", ask.DrawSeats(night.serial), "organiser")
    if lobby.may_add_bot(night):
        yield control("Add a bot", ask.AddBot(bots=lobby.bots_seated(night)), "organiser")
    if pauses.is_only_on_break(night):
        yield control("End the break", ask.EndBreak(), "main", "End the break now?")
    elif phase == "playing" and not pauses.is_paused(night):
        yield control("Pause", ask.Pause(), "organiser")
    elif phase == "playing" and not computer.fault:
        yield control("Resume", ask.Resume(), "main")
    if phase == "finished":
        yield control("Play again", ask.PlayAgain(), "main")
    if night.replay:
        yield control("Cancel the replay", ask.ReplayEnd(), "organiser")
    if computer.may_close(night):
        detail = "The TV goes back to an empty lobby."
        yield control("Close the night", ask.FreshStart(), "main", "Has everyone settled up?", detail)
    elif night.taken_up:
        place: Place = "main" if phase == "playing" else "organiser"
        detail = "The unfinished one stays in the data file."
        yield control("Fresh start", ask.FreshStart(), place, "Begin a new night?", detail)
    if ending.may_call_last_hand(night):
        question = "Play one more hand, and then settle up?"
        yield control("Call last hand", ask.CallLastHand(), "organiser", question)
    if ending.may_end(night):
        is_put_to_vote = night.settings.is_for_a_prize
        question = "Ask the table to end the game?" if is_put_to_vote else "End the game after this hand?"
        if night.game.is_lesson:
            yield control("End the lesson", ask.End(), "organiser", "Go back to the lobby after this hand?")
        else:
            yield control("End the game", ask.End(), "organiser", question)
    label = "Unlock the room" if night.locked else "Lock the room"
    yield control(label, ask.Lock(not night.locked), "organiser")
    if len(computer.addresses) > 1:
        is_empty = phase == "lobby" and night.organiser is None
        question = "" if is_empty else "Everyone may have to scan again. Go on?"
        yield control("Next address", ask.NextAddress(computer.next_address()), "organiser", question)


def _doubts_about_starting(night: Night) -> Iterator[str]:
    """Someone who has gone home must not be charged for a game, or counted on to collect."""
    settings = night.settings
    if settings.teach:
        return
    if settings.buy_in and (offline := [player.name for player in night.seated() if not player.is_here]):
        yield f"Offline, but will be charged the buy-in: {', '.join(offline[:5])}."
    if choosing := [night.name_of(each) for each in first_buy_in.still_choosing(night)]:
        yield f"Still choosing a buy-in: {', '.join(choosing[:5])}."
    if new_game.lacks_banker(night):
        yield f"The banker, {settings.banker}, is not here, so money will be settled afterwards."

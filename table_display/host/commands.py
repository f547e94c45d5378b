"""What each request does to the night, and who may ask for it."""

from protocol import requests as ask
from table_display.host import settings
from table_display.night import claims, lobby, organiser, polls, questions, stoppages, turns
from table_display.night.state import Night, Refused, require


def is_public(request: ask.Request) -> bool:
    return not isinstance(request, ask.ChooseAhead)


def carry_out(night: Night, request: ask.Request, by: int | None) -> Night:
    """`by` is a player, or None for the host's own TV."""
    if by is not None and (after := _as_player(night, request, by)):
        return after
    require(organiser.is_in_charge(night, by), "Only the organiser can do that.")
    return _as_organiser(night, request, by)


def _as_player(night: Night, request: ask.Request, by: int) -> Night | None:
    match request:
        case ask.Act(turn, action, to):
            return turns.act(night, by, turn, action, to)
        case ask.ChooseAhead(spot, choice):
            return turns.choose_ahead(night, by, spot, choice)
        case ask.Answer(prompt, choice) if any(poll.id == prompt for poll in night.polls):
            return polls.vote(night, by, prompt, choice)
        case ask.Answer(prompt, choice, amount):
            return questions.answer(night, by, prompt, choice, amount)
        case ask.TakeTime(turn, banked):
            return turns.take_time(night, by, turn, banked)
        case ask.CallClock(turn):
            return turns.call_clock(night, by, turn)
        case ask.SitOut():
            return turns.sit_out(night, by)
        case ask.ComeBack():
            return turns.come_back(night, by)
        case ask.Hold():
            return stoppages.hold(night, by)
        case ask.Resume() if stoppages.is_holding(night, by) and by != night.organiser:
            return stoppages.end_hold(night)
        case ask.Leave():
            return organiser.leave(night, by)
        case ask.TakeRole():
            return organiser.take_role(night, by)
        case _:
            return None


def _as_organiser(night: Night, request: ask.Request, by: int | None) -> Night:
    who = night.name_of(by)
    match request:
        case ask.Start():
            return lobby.start(night)
        case ask.Pause():
            return stoppages.pause(night, by)
        case ask.Resume():
            return stoppages.resume(night, by)
        case ask.End():
            return organiser.end(night, by)
        case ask.PlayAgain():
            return lobby.play_again(night)
        case ask.FreshStart():
            return lobby.fresh_start(night).announcing(f"{who} chose a fresh start")
        case ask.Configure(written):
            try:
                chosen = settings.read(written, night.settings)
            except settings.BadSetting as error:
                raise Refused(str(error), "bad_setting") from error
            return lobby.configure(night, chosen).announcing(f"{who} changed the game")
        case ask.AddBot(level):
            return lobby.add_bot(night, level).announcing(f"{who} added a bot")
        case ask.Remove(player):
            return organiser.remove(night, by, player)
        case ask.PassRole(player):
            return organiser.pass_role(night, player)
        case ask.Lock(locked):
            return organiser.lock(night, by, locked)
        case ask.Veto():
            return claims.veto_all(night)
        case _:
            raise Refused("Only a player can do that.")

"""What a request does to the night, where that is more than one call. Everything here is pure."""

from msgspec.structs import replace

from protocol import requests as ask
from protocol.amounts import read_amount
from table_display.host.settings import reading, time_of_day
from table_display.host.views.player import form
from table_display.host.views.wording import numbers
from table_display.night.games import finish_by, level_changes, pauses
from table_display.night.money import buying, corrections, first_buy_in, ledger, payment_marks
from table_display.night.money.payments import Payment
from table_display.night.people import leaving, lobby, organiser
from table_display.night.play import questions
from table_display.night.starting import new_game
from table_display.night.state.declarations import BadSetting
from table_display.night.state.night import Night, Refused, require
from table_display.night.votes import ballots


def answer(night: Night, by: int, request: ask.Answer) -> Night:
    is_vote = any(ballot.id == request.prompt for ballot in night.ballots)
    return (ballots.vote if is_vote else questions.answer)(
        night, by, request.prompt, request.choice, request.amount
    )


def answer_from_companion(night: Night, by: int, request: ask.Answer) -> Night:
    """A companion answers only the question that its own form leads to."""
    require(
        any(ballot.id == request.prompt and ballot.is_for_companion for ballot in night.ballots),
        "laptop_only",
    )
    return answer(night, by, request)


def resume(night: Night, by: int | None, _: ask.Resume) -> Night:
    if by is not None and pauses.may_resume_unattended(night, by):
        return pauses.resume(night, by)
    if by is not None and not organiser.is_in_charge(night, by):
        require(pauses.is_holding(night, by), "organiser_only")
        return pauses.lift(night, "hold")
    if pauses.would_resume_end_break(night):
        return level_changes.end_break(night, by)
    return pauses.resume(night, by)


def leave(night: Night, by: int, request: ask.Leave) -> Night:
    return leaving.leave_game(night, by) if request.playing else leaving.leave_room(night, by)


def buy_in(night: Night, by: int, _: ask.BuyIn) -> Night:
    if first_buy_in.is_open(night):
        return first_buy_in.ask(
            lobby.seat_in_lobby(night, by) if lobby.may_sit_down(night, by) else night, by
        )
    return lobby.seat_in_lobby(night, by) if lobby.may_sit_down(night, by) else buying.offer(night, by)


def fresh_start(night: Night, by: int | None, _: ask.FreshStart) -> Night:
    return new_game.fresh_start(night).announcing("chose_fresh_start", by=night.actor(by))


def configure(night: Night, by: int | None, request: ask.Configure) -> Night:
    """The form has two fields that are not settings of their own: `split` and `finish_by`."""
    written = request.settings
    keyed = {"prizes" if key == "split" else key: text for key, text in written.items() if key != "finish_by"}
    try:
        chosen = reading.read(keyed, night.settings)
    except BadSetting as error:
        raise Refused("as_written", "bad_setting", text=form.worded(error)) from error
    after = new_game.configure(night, chosen)
    if "finish_by" in written:
        after = plan_finish(after, written["finish_by"])
    if after.settings == night.settings and after.game.finish_by == night.game.finish_by:
        return after
    # What else changed is a notice of its own, so that a screen says the first only once for a run of taps.
    after = after.announcing("game_changed", by=night.actor(by))
    others = form.changes(night.settings, after.settings, but_for=keyed)
    return after.announcing("changed_with_it", changes=others) if others else after


def plan_finish(night: Night, typed: str) -> Night:
    if not typed.strip():
        return finish_by.forget(night)
    return finish_by.plan(night, time_of_day.next_after(night.wall_time, typed))


def add_bot(night: Night, by: int | None, request: ask.AddBot) -> Night:
    added = lobby.add_bot(night, request.level)
    require(request.bots == lobby.bots_seated(night), "bots_just_changed", "stale")
    return added.announcing("added_bot", by=night.actor(by))


def allow_reactions(night: Night, by: int | None, request: ask.AllowReactions) -> Night:
    require(request.allowed != night.settings.reactions, "reactions_unchanged", "stale")
    night = night.with_game(settings=replace(night.settings, reactions=request.allowed))
    if request.allowed:
        return night.announcing("switched_reactions_on", by=night.actor(by))
    return night.announcing("switched_reactions_off", by=night.actor(by))


def correct(night: Night, by: int | None, request: ask.Correct) -> Night:
    typed = request.values
    try:
        chips = read_amount(typed.get("chips", ""), numbers.amounts_at(night.settings))
    except ValueError as error:
        raise Refused("as_written", "illegal", text=str(error)) from error
    loser, gainer = (lobby.named(night, typed.get(key, "")[:100]) for key in ("from", "to"))
    if not (loser and gainer):
        raise Refused("choose_tonights_player", "illegal")
    return corrections.ask(night, by, loser.id, gainer.id, chips, typed.get("reason", ""))


def mark_tonight(night: Night, by: int | None, request: ask.MarkPayments | ask.Unsettle) -> Night:
    is_early = isinstance(request, ask.MarkPayments) and night.game.phase == "playing"
    require(not is_early, "payments_after_game", "stale")
    return mark(request, night, by, payment_marks.authority_of(night, by))


def mark(
    request: ask.MarkPayments | ask.Unsettle, night: Night, by: int | None, authority: payment_marks.Authority
) -> Night:
    """Marks payments as made, or takes one back. The night may be an earlier one."""
    require(request.night == night.id, "payment_of_another_night", "stale")
    if isinstance(request, ask.Unsettle):
        return payment_marks.unsettle(night, by, authority, request.payment)
    made = [Payment(*each) for each in request.payments]
    if request.whole_list:
        made = ledger.payments(night)
        is_as_shown = request.whole_list == (len(made), sum(each.amount for each in made))
        require(is_as_shown, "payment_list_just_changed", "stale")
    return payment_marks.mark_payments(night, by, authority, made)

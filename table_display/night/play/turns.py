"""A player's turn: acting, the clock, the time bank, sitting out, and choices made ahead."""

from typing import Literal

from msgspec.structs import replace

from table_display.night.play import last_hand, lesson_pace
from table_display.night.state.night import Night, Refused, require
from table_display.night.state.player import Player
from table_display.night.state.table import AheadChoice, HandInPlay, Table, Turn
from table_display.poker.betting import options
from table_display.poker.events import Event
from table_display.poker.hand import Hand, Illegal
from table_display.poker.play import CheckOrCall, Fold, RaiseTo, play

Action = Literal["fold", "check", "call", "raise"]

TIMEOUTS_TO_SIT_OUT = 2
CALLED_CLOCK_MS = 30_000
TIME_BANK_DRAW_SECONDS = 30
AFTER_CLAIM_MS = 30_000
CONTESTED_REMOVAL_MS = 10_000


def open_turn(night: Night, table: Table, in_play: HandInPlay, seat: int) -> Night:
    hand, ahead = in_play.hand, in_play.ahead
    # A call of everything is always asked for afresh.
    if ahead.get(seat) in ("call", "call_any") and owed_ahead(hand, seat) == hand.player(seat).stack:
        ahead = {other: choice for other, choice in ahead.items() if other != seat}
    night, number = night.numbered()
    clock_ms = round(night.settings.action_seconds * 1000)
    ready_ms = max(night.play_ms, night.sitting_at(table, seat).walking_until_ms)
    turn = Turn(number, seat, night.play_ms, ready_ms + clock_ms if clock_ms else None)
    if _is_removal_contested(night, table, night.sitting_at(table, seat)):
        turn = _hurried(night, turn)
    table = replace(table, in_play=replace(in_play, turn=turn, ahead=ahead), step_at_ms=None)
    return night.with_table(table.telling(Event("turn", seat)))


def due_ms(night: Night, table: Table, turn: Turn) -> int | None:
    """When this turn is played without waiting any longer for a device."""
    player = night.sitting_at(table, turn.seat)
    if player.bot:
        return turn.began_ms + lesson_pace.step_ms(night, table, "bot")
    if chosen_ahead(table, turn.seat):
        return turn.began_ms + night.step_ms("ahead")
    if player.leaving and not _is_removal_contested(night, table, player):
        return turn.began_ms + lesson_pace.step_ms(night, table, "away")
    if is_waiting_for_claim(night, player):
        return None
    return turn.began_ms + lesson_pace.step_ms(night, table, "away") if player.away else turn.deadline_ms


def clock_ms(night: Night, table: Table, turn: Turn) -> int:
    """The whole length of a turn's clock, or 0 with none. One that was called runs from the call."""
    if turn.deadline_ms is None:
        return 0
    if night.settings.action_seconds or night.sitting_at(table, turn.seat).walking_until_ms > turn.began_ms:
        return turn.deadline_ms - turn.began_ms
    return CALLED_CLOCK_MS


def is_waiting_for_claim(night: Night, player: Player) -> bool:
    is_recently_claimed = player.may_delay_at_ms > night.now_ms
    return is_recently_claimed and any(each.holds_turn_of == player.id for each in night.ballots)


def after_claim(night: Night, player: int, has_waited: bool) -> Night:
    """The new device is dealt in again if a dead one had timed out, and gets time for a turn that waited."""
    if night.players[player].timeouts_running:
        night = _present(night, night.players[player])
    table = night.table_of(player)
    turn = table.turn
    if not (has_waited and turn and turn.deadline_ms is not None and turn.seat == table.seat_of(player)):
        return night
    own_clock_ms = round(night.settings.action_seconds * 1000) or CALLED_CLOCK_MS
    turn = replace(turn, deadline_ms=max(turn.deadline_ms, night.play_ms + min(AFTER_CLAIM_MS, own_clock_ms)))
    if _is_removal_contested(night, table, night.players[player]):
        turn = _hurried(night, turn)
    return night.with_table(table.with_play(turn=turn))


def _is_removal_contested(night: Night, table: Table, player: Player) -> bool:
    """For money, an organiser must not win a pot by removing the opponent and so folding their hand."""
    if not (player.removal and player.removal.by and table.hand and night.settings.buy_in):
        return False
    return any(held.seat == table.seat_of(player.removal.by) for held in table.hand.contenders)


def _hurried(night: Night, turn: Turn) -> Turn:
    limit_ms = night.play_ms + CONTESTED_REMOVAL_MS
    return replace(turn, deadline_ms=min(limit_ms, turn.deadline_ms or limit_ms))


def stop_waiting_for(night: Night, leaver: int) -> Night:
    table, seat = night.seat_of(leaver)
    if not _is_removal_contested(night, table, night.players[leaver]):
        return night.with_table(_without_ahead(table, seat))
    if table.turn and table.turn.seat == seat:
        return night.with_table(table.with_play(turn=_hurried(night, table.turn)))
    return night


def act(night: Night, by: int, turn_id: int, action: Action, to: int | None) -> Night:
    table, in_play, turn = _own_turn(night, by, turn_id)
    move: Fold | CheckOrCall | RaiseTo
    if action == "raise":
        if to is None:
            raise Refused("raise_needs_total", "illegal")
        move = RaiseTo(turn.seat, to)
    elif action == "fold":
        move = Fold(turn.seat)
    else:
        call = options(in_play.hand, turn.seat).call
        require(action == "call" or not call, "cannot_check", "illegal", call=call)
        move = CheckOrCall(turn.seat)
    return _make(_present(night, night.players[by]), table, in_play, move)


def play_for_them(night: Night, table: Table, in_play: HandInPlay, turn: Turn) -> Night:
    """The turn is due: play the choice made ahead, or else check if that is free, or else fold."""
    player = night.sitting_at(table, turn.seat)
    choice = in_play.ahead.get(turn.seat)
    if choice:
        night = _present(night, player)
    elif not (player.away or player.leaving):
        timeouts = player.timeouts_running + 1
        night = night.with_player(player.id, timeouts_running=timeouts, away=timeouts >= TIMEOUTS_TO_SIT_OUT)
        if night.players[player.id].away:
            night = night.announcing_at(table.id, "ran_out_of_time_again", name=player.name)
        else:
            night = night.announcing_at(table.id, "ran_out_of_time", name=player.name)
        table = night.tables[table.id]
    stays_in = choice in ("call", "call_any") or not options(in_play.hand, turn.seat).call
    return _make(night, table, in_play, CheckOrCall(turn.seat) if stays_in else Fold(turn.seat))


def _make(night: Night, table: Table, in_play: HandInPlay, move: Fold | CheckOrCall | RaiseTo) -> Night:
    try:
        hand, events = play(in_play.hand, move)
    except Illegal as reason:
        raise Refused(reason.fact.kind, "illegal", **dict(reason.fact.details)) from reason
    ahead = {
        seat: choice
        for seat, choice in in_play.ahead.items()
        if seat != move.seat and (choice in ("check_fold", "call_any") or hand.price == in_play.hand.price)
    }
    in_play = replace(in_play, hand=hand, turn=None, ahead={} if hand.to_act is None else ahead)
    table = replace(lesson_pace.moving_on(night, table), in_play=in_play).telling(*events)
    if hand.to_act is not None:
        return open_turn(night, table, in_play, hand.to_act)
    step_ms = lesson_pace.step_ms(night, table, "last_action" if len(hand.contenders) > 1 else "last_fold")
    return night.with_table(replace(last_hand.closed(table), step_at_ms=night.play_ms + step_ms))


def _present(night: Night, player: Player) -> Night:
    if player.away or player.timeouts_running or player.walking_until_ms:
        return night.with_player(player.id, away=False, timeouts_running=0, walking_until_ms=0)
    return night


def _own_turn(night: Night, by: int, turn_id: int) -> tuple[Table, HandInPlay, Turn]:
    table = night.table_of(by)
    turn = table.turn
    if not (table.in_play and turn and turn.id == turn_id and turn.seat == table.seat_of(by)):
        raise Refused("turn_passed", "stale")
    require(night.is_running, "turn_in_pause")
    return table, table.in_play, turn


def spot(table: Table, hand: Hand) -> str:
    """Names what a choice ahead is an answer to, so that one made for an earlier bet is refused."""
    return f"{table.id}.{table.hands_dealt}.{hand.street:d}.{hand.price}"


def owed_ahead(hand: Hand, seat: int) -> int | None:
    """What calling would cost a player who is waiting for a turn; None if no turn can come."""
    for player in hand.players:
        if player.seat == seat and player.stack and not player.folded and hand.stage == "betting":
            return min(hand.price - player.bet, player.stack)
    return None


def choose_ahead(night: Night, by: int, for_spot: str, choice: AheadChoice | None) -> Night:
    table = night.table_of(by)
    seat, in_play = table.seat_of(by), table.in_play
    if seat is None or in_play is None or (owed := owed_ahead(in_play.hand, seat)) is None:
        raise Refused("no_turn_to_come", "stale")
    is_current = for_spot == spot(table, in_play.hand)
    is_own_turn = table.is_turn_of(seat)
    costs_all = is_own_turn and choice in ("call", "call_any") and owed == table.stack(seat)
    # A refusal would leave the earlier choice to be played, and the player has just turned that down.
    if choice is None or (seat in in_play.ahead and (costs_all or not is_current)):
        return night.with_table(_without_ahead(table, seat))
    require(is_current, "bet_changed", "stale")
    require(not is_own_turn or seat in in_play.ahead, "turn_has_come", "stale")
    require(choice != "check" or not owed, "cannot_check", "illegal", call=owed)
    require(not night.players[by].away, "chose_while_away")
    return night.with_table(table.with_play(ahead=in_play.ahead | {seat: choice}))


def chosen_ahead(table: Table, seat: int) -> AheadChoice | None:
    return table.in_play.ahead.get(seat) if table.in_play else None


def _without_ahead(table: Table, seat: int | None) -> Table:
    if table.in_play is None:
        return table
    others = {other: each for other, each in table.in_play.ahead.items() if other != seat}
    return table.with_play(ahead=others)


def may_take_time(night: Night, by: int) -> bool:
    table = night.table_of(by)
    return bool(
        night.is_running
        and table.turn
        and table.turn.seat == table.seat_of(by)
        and table.turn.deadline_ms is not None
        and not chosen_ahead(table, table.turn.seat)
        and not (night.players[by].away or night.players[by].leaving)
        and night.players[by].banked_seconds
    )


def take_time(night: Night, by: int, turn_id: int, banked_seconds: int) -> Night:
    table, _, turn = _own_turn(night, by, turn_id)
    require(may_take_time(night, by), "time_bank_empty")
    require(banked_seconds == night.players[by].banked_seconds, "time_bank_already_drawn", "stale")
    drawn = min(banked_seconds, TIME_BANK_DRAW_SECONDS)
    turn = replace(turn, deadline_ms=(turn.deadline_ms or 0) + drawn * 1000)
    return night.with_player(by, banked_seconds=banked_seconds - drawn).with_table(table.with_play(turn=turn))


def may_call_clock(night: Night, by: int, table: Table) -> bool:
    """Those in charge may call it at any table, since everyone at it may have gone."""
    seat = table.seat_of(by)
    return bool(
        night.is_running
        and table.turn
        and table.turn.deadline_ms is None
        and seat != table.turn.seat
        and not (night.game.is_lesson and night.sitting_at(table, table.turn.seat).is_here)
        and (seat is not None or by in night.in_charge())
    )


def deserted_turn(night: Night, table_id: int) -> int | None:
    """The id of a turn that would wait for ever: it has no clock, and nobody is at the table to call one."""
    table = night.tables.get(table_id)
    if not (table and (turn := table.turn) and turn.deadline_ms is None):
        return None
    player = night.sitting_at(table, turn.seat)
    # This is shown to others, so it cannot ask `due_ms`, which knows of the secret choice made ahead.
    if player.is_here or player.bot or player.away or player.leaving:
        return None
    return None if any(night.sitting_at(table, seat).is_here for seat in table.seats) else turn.id


def call_clock(night: Night, by: int, turn_id: int) -> Night:
    table = next((each for each in night.tables.values() if each.turn and each.turn.id == turn_id), None)
    if table is None or table.turn is None:
        raise Refused("turn_passed", "stale")
    require(may_call_clock(night, by, table), "clock_cannot_be_called")
    player = night.sitting_at(table, table.turn.seat)
    turn = replace(table.turn, deadline_ms=max(night.play_ms, player.walking_until_ms) + CALLED_CLOCK_MS)
    night = night.with_table(table.with_play(turn=turn))
    return night.announcing_at(table.id, "clock_called", by=night.players[by].name, name=player.name)


def sit_out(night: Night, by: int) -> Night:
    require(night.is_playing(by), "no_game_to_sit_out")
    table = night.table_of(by)
    return night.with_player(by, away=True).with_table(_without_ahead(table, table.seat_of(by)))


def come_back(night: Night, by: int) -> Night:
    require(night.players[by].away, "not_sitting_out", "stale")
    return _present(night, night.players[by])

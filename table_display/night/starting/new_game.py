"""A game's beginning: its settings, its start, playing again, and a fresh start."""

from collections.abc import Iterable

from msgspec.structs import replace

from table_display.night.games import levels, teaching
from table_display.night.money import delivery, first_buy_in, ledger, payment_marks
from table_display.night.people import lobby, organiser
from table_display.night.seating import seating
from table_display.night.state.game import Game, Purchase
from table_display.night.state.night import Ballot, Night, new_night, require
from table_display.night.state.settings import Settings
from table_display.night.state.table import Seat, Table
from table_display.night.votes import ballots


def configure(night: Night, settings: Settings) -> Night:
    require(night.game.phase == "lobby", "settings_fixed_at_start")
    has_bots = any(player.bot for player in night.seated())
    require(not (settings.buy_in and has_bots), "remove_bots_first", "bad_setting")
    is_same_money = settings.currency == night.settings.currency or not ledger.is_for_money(night)
    require(is_same_money, "one_currency_a_night", "bad_setting")
    if ledger.is_for_money(night):
        settings = replace(settings, decimals=night.settings.decimals)
    is_same_tables = settings.table_size == night.settings.table_size
    is_same_level = settings.level_length == night.settings.level_length
    before = night.settings
    night = night.with_game(settings=settings, usual_level=night.game.usual_level if is_same_level else None)
    night = first_buy_in.after_change(night, before)
    if not is_same_tables:
        return _reseated(night, _seat_order(night))
    for table in night.tables.values():
        seats = {
            number: replace(seat, stack=first_buy_in.chips_for(night, seat.player))
            for number, seat in table.seats.items()
        }
        night = night.with_table(replace(table, seats=seats))
    return night


def _reseated(night: Night, order: Iterable[int]) -> Night:
    """These players take a seat afresh, in this order. Anyone else watches."""
    players = {
        player.id: replace(
            player,
            table=1,
            away=False,
            missed_rebuy=False,
            timeouts_running=0,
            walking_until_ms=0,
            picks_made=0,
            picks_right=0,
        )
        for player in night.players.values()
    }
    night = replace(night, players=players, tables={1: Table(1)})
    for player in order:
        night = lobby.seat_in_lobby(night, player)
    return night


def may_start(night: Night) -> bool:
    return night.game.phase == "lobby" and night.seats_taken >= 2


def lacks_banker(night: Night) -> bool:
    return bool(night.settings.banker and night.settings.buy_in) and ledger.banker_here(night) is None


def start(night: Night) -> Night:
    require(night.game.phase == "lobby", "already_started")
    require(may_start(night), "two_needed_to_start")
    return teaching.count_hands(_begin(teaching.prepare(night))) if night.settings.teach else _begin(night)


def end_lesson(night: Night) -> Night:
    """The lobby comes back with everyone in their seat, and the lesson leaves no game behind."""
    game, (first, *others) = night.game, night.tables.values()
    assert game.after_lesson
    settings = replace(game.after_lesson, teach=False, reactions=game.settings.reactions)
    real = Game(game.number, settings, finish_by=game.finish_by, usual_level=game.usual_level)
    order = _seat_order(night)
    night = ballots.withdraw_each(night, Ballot, lambda ballot: not ballot.outlasts_game)
    night = replace(night, games=(*night.games[:-1], real), notices=(), stoppages=(), replay=None)
    night = _reseated(night, order)
    if not others:
        seats = {
            number: Seat(seat.player, night.stack_of(seat.player)) for number, seat in first.seats.items()
        }
        night = night.with_table(replace(night.tables[1], seats=seats))
    # The room is shown the same people in the same seats, so nobody is seen to arrive.
    tables = {number: Table(number, table.seats) for number, table in night.tables.items()}
    return replace(night, tables=tables).announcing("lesson_over")


def _begin(night: Night) -> Night:
    settings = night.settings
    # The lobby's news would otherwise cover the first hand.
    night = replace(ballots.withdraw_each(night, lobby.PickSeat), notices=())
    night = ballots.withdraw_each(night, first_buy_in.ChooseBuyIn)
    if lacks_banker(night):
        night = night.with_game(settings=replace(settings, banker=""))
        night = night.recording("banker_not_here", name=settings.banker)
    is_drawn = len(night.tables) > 1
    if is_drawn:
        numbers = list(range(1, seating.tables_needed(night) + 1))
        opened = {number: Table(number) for number in numbers if number not in night.tables}
        night = seating.draw_all(replace(night, tables=night.tables | opened), numbers)
    seated, stacks = night.seated(), night.stacks()
    buy_ins = []
    for player in seated:
        purchase = Purchase("chips" if settings.is_cash else "entry", player.id, stacks[player.id])
        night, buy_in = delivery.book(night, purchase)
        buy_ins.append(buy_in)
    walking_until_ms = night.play_ms + seating.WALK_MS if is_drawn else 0
    ready = {
        player.id: replace(
            player, banked_seconds=settings.time_bank_seconds, walking_until_ms=walking_until_ms
        )
        for player in seated
    }
    tables = {
        number: replace(table, ring=tuple(sorted(table.seats)), stage="between")
        for number, table in sorted(night.tables.items())
    }
    night = replace(night, players=night.players | ready, tables=tables, taken_up=False)
    return levels.begin(night, 1, night.play_ms).with_game(
        phase="playing",
        entrants=len(seated),
        tables_opened=max(night.tables),
        began_ms=night.play_ms,
        buy_ins=tuple(buy_ins),
        seat_order=_seat_order(night),
    )


def _seat_order(night: Night) -> tuple[int, ...]:
    return tuple(table.seats[seat].player for table in night.tables.values() for seat in sorted(table.seats))


def play_again(night: Night) -> Night:
    """Open a lobby with the same code and seats. Nobody who chose not to play is seated and charged."""
    game = night.game
    require(game.phase == "finished", "too_soon_to_play_again")
    night = replace(payment_marks.keep_list(night), notices=())
    for player in night.players.values():
        if player.leaving and player.bot and not player.gone:
            night = lobby.dismiss(night, player.id)
    played = {each.player for each in game.bought}
    declined = {each.player for each in game.buy_ins} - played
    if game.settings.buy_in:
        declined = night.players.keys() - played
    everyone = (night.players[each] for each in dict.fromkeys((*game.seat_order, *night.players)))
    order = [each.id for each in everyone if not (each.gone or each.leaving or each.id in declined)]
    return _reseated(replace(night, games=(*night.games, Game(game.number + 1, game.next_settings))), order)


def fresh_start(night: Night) -> Night:
    """Leave the unfinished night as it is, and begin another with those who are here."""
    require(night.taken_up, "no_fresh_start")
    settings = night.launched_with
    players = {
        p.id: p for p in night.players.values() if p.is_here or (p.bot and not p.gone and not settings.buy_in)
    }
    fresh = new_night(night.id + 1, night.code, settings, night.luck).following(night)
    fresh = replace(fresh, players=players)
    in_charge = night.organiser if night.organiser in players else organiser.first_person(fresh)
    return _reseated(replace(fresh, organiser=in_charge), players)

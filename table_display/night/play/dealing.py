"""A table's round: draw for the button, shuffle, deal, run the hand step by step, show the result, clear."""

from msgspec.structs import replace

from table_display.night.games import levels, tournament
from table_display.night.money import buying
from table_display.night.play import (
    bomb_pots,
    last_hand,
    lesson_pace,
    next_hand,
    rota,
    seven_deuce,
    timing,
    turns,
)
from table_display.night.play.lineup import (
    able_to_play,
    after_playing,
    entries,
    next_lineup,
    with_missed_blinds,
)
from table_display.night.seating.positions import drawn_positions
from table_display.night.state.night import Night
from table_display.night.state.pace import Step
from table_display.night.state.table import HandInPlay, Seat, Table
from table_display.night.stats import records
from table_display.poker.cards import Cards
from table_display.poker.dealer import next_step
from table_display.poker.events import Event
from table_display.poker.hand import Hand
from table_display.poker.play import DealBoard, Move, deal, may_run_twice, play
from table_display.poker.terms import Terms

_BEFORE_A_STREET = ("board", "deal", "fold", "check", "call", "bet", "raise")


def due_ms(night: Night, table: Table) -> int | None:
    return turns.due_ms(night, table, table.turn) if table.turn else table.step_at_ms


def needs_deck(table: Table) -> bool:
    return table.is_free


def step(night: Night, table_id: int, fresh_deck: Cards) -> Night:
    """Do what is due at this table. The deck may be empty unless `needs_deck`."""
    table = lesson_pace.moving_on(night, night.tables[table_id])
    in_play = table.in_play
    if in_play and in_play.turn:
        return turns.play_for_them(night, table, in_play, in_play.turn)
    if in_play and in_play.hand.to_act is not None:
        return turns.open_turn(night, table, in_play, in_play.hand.to_act)
    if in_play and table.stage == "hand":
        return _step_hand(night, table, in_play.hand)
    if table.stage == "shuffle":
        return _deal(night, table_id, fresh_deck)
    if table.stage == "between":
        return _shuffle(night, table, fresh_deck) if table.positions else _draw(night, table, fresh_deck)
    return _clear(night, table)


def skip_to_first_hand(night: Night, table_id: int, draw_deck: Cards, deck: Cards) -> Night:
    """Draw, shuffle and deal at once, if the table can play."""
    if night.replay or len(able_to_play(night, night.tables[table_id])) < 2:
        return night
    night = _draw(night, night.tables[table_id], draw_deck)
    night = _clear(night, night.tables[table_id])
    return _deal(_shuffle(night, night.tables[table_id], deck), table_id, ())


def _wait(night: Night, table: Table, step: Step | None) -> Night:
    wait_ms = lesson_pace.step_ms(night, table, step) if step else 0
    return night.with_table(replace(table, step_at_ms=night.play_ms + wait_ms))


def _draw(night: Night, table: Table, deck: Cards) -> Night:
    draw = dict(zip(sorted(able_to_play(night, table)), deck, strict=False))
    table = replace(
        table,
        stage="draw",
        seats={number: Seat(seat.player, seat.stack) for number, seat in table.seats.items()},
        positions=drawn_positions(draw),
        drawn=draw,
    )
    events = (Event("draw", seat, cards=(card,)) for seat, card in draw.items())
    return _wait(night, table.telling(*events), "draw")


def _clear(night: Night, table: Table) -> Night:
    """Take the cards away, and hold the table for whatever must happen between hands."""
    hand, is_cash = table.hand, night.settings.is_cash
    broke = {player.seat: player.began_with for player in hand.players if not player.stack} if hand else {}
    last = last_hand.kept(night, table, table.in_play) if table.in_play else None
    if table.in_play and bomb_pots.holds_the_blinds(night, table):
        table = rota.after_hand(replace(table, positions=table.in_play.positions_before), False)
    elif hand:
        table = rota.after_hand(table, True)
    night = night.with_table(
        replace(table.cleared(), history=(), busted={} if is_cash else broke, last_hand=last)
    )
    night = tournament.pay_bounties(night, table, hand, broke) if hand else night
    for seat in broke:
        night = buying.offer_to_busted(night, table.seats[seat].player)
    return night


def _shuffle(night: Night, table: Table, deck: Cards) -> Night:
    """The other deck is usually ready, and then the fresh one is not needed."""
    lineup = next_lineup(night, table)
    assert lineup
    table = next_hand.settled(night, replace(table, stage="shuffle", history=()), lineup)
    if table.shuffled:
        return _wait(
            night, table, "announce" if table.rota.is_new or table.rota.is_bomb_pot else "change_decks"
        )
    return _wait(*next_hand.prepare(night, table.telling(Event("shuffle")), deck), "shuffle")


def _deal(night: Night, table_id: int, next_deck: Cards) -> Night:
    night = levels.catch_up(night)
    table = night.tables[table_id]
    if night.game.on_break:
        return night
    lineup = next_lineup(night, table)
    assert lineup and table.positions and table.shuffled
    settings, bomb_pot = night.settings, bomb_pots.entries(night, table, lineup)
    posts = bomb_pot or entries(night, table, lineup)
    hand, events = deal(
        posts,
        levels.current(night.game).big,
        table.shuffled.deck,
        settings.hand_rules,
        rota.variant_at(night, table),
        trim_antes=settings.trims_antes,
        terms=_terms(night, table, bomb_pots.boards(night, table, len(posts)) if bomb_pot else 0),
    )
    devices = {entry.seat: night.sitting_at(table, entry.seat).device for entry in posts}
    table = replace(
        with_missed_blinds(table, table.positions, lineup) if settings.is_cash and not bomb_pot else table,
        stage="hand",
        hands_dealt=table.hands_dealt + 1,
        hands_to_go=max(0, table.hands_to_go - 1),
        level=night.game.level,
        positions=lineup.positions,
        rota=replace(table.rota, is_bomb_pot=False, bomb_pot_for=())
        if table.rota.is_bomb_pot
        else table.rota,
        shuffled=None,
        questions=(),
        in_play=HandInPlay(hand, posts, devices, positions_before=table.positions, began=night.wall_time),
    )
    if next_deck and (table.hands_to_go or not night.game.ending):
        night, table = next_hand.prepare(night, table, next_deck)
    return _wait(night, table.telling(*events), "deal")


def _terms(night: Night, table: Table, bomb_boards: int) -> Terms:
    blinds, variant = levels.current(night.game), rota.variant_at(night, table)
    return Terms(
        bomb_boards=bomb_boards,
        seven_deuce=seven_deuce.forfeit(night, variant),
        small_blind=None if blinds.small == blinds.big // 2 else blinds.small,
        is_uncapped=not night.settings.is_cash and night.game.players_left == 2,
    )


def _step_hand(night: Night, table: Table, hand: Hand) -> Night:
    """A beaten hand that may be mucked is, and its player can still show it afterwards."""
    move = next_step(hand) or seven_deuce.shown_unasked(night, table, hand)
    if move is None:
        return _show_result(night, table, hand)
    if isinstance(move, DealBoard) and not table.waits_for_answers and _may_offer_twice(night, table, hand):
        return _wait(*next_hand.ask(night, table, "twice", [each.seat for each in hand.contenders]), "twice")
    return make_dealer_move(night, table.moved_on(), hand, move)


def _may_offer_twice(night: Night, table: Table, hand: Hand) -> bool:
    """It is offered once, before the run-out's first card, if everyone in the pot is there to agree."""
    return (
        night.settings.is_cash
        and night.settings.run_it_twice
        and may_run_twice(hand)
        and next(e.kind for e in reversed(table.history) if e.kind in _BEFORE_A_STREET) != "board"
        and all(next_hand.can_answer(night, table, player.seat) for player in hand.contenders)
    )


def make_dealer_move(night: Night, table: Table, before: Hand, move: Move) -> Night:
    hand, events = play(before, move)
    assert table.in_play
    # A card that was shown by choice may since have been turned up with the rest, for seven-deuce.
    by_choice = {seat: own for seat, own in table.in_play.volunteered.items() if not hand.player(seat).shown}
    table = table.with_play(hand=hand, volunteered=by_choice).telling(*events)
    return _wait(night, table, timing.after_move(night, table, before, move, hand) if events else None)


def _show_result(night: Night, table: Table, hand: Hand) -> Night:
    table = replace(after_playing(table, {held.seat: held.stack for held in hand.players}), stage="result")
    step: Step = "may_show" if seven_deuce.awaited(night, table, hand) else "result"
    return _wait(records.note(night, table, hand), table, step)

"""A table as anyone in the room may see it."""

from protocol import view
from table_display.host.odds import Odds
from table_display.host.tokens import is_unencrypted
from table_display.host.views.table import commentary, game, results
from table_display.host.views.table.pots import paid_pots, unpaid_pots
from table_display.host.views.wording import numbers
from table_display.host.views.wording.hand_names import seat_label
from table_display.host.views.wording.pots import board_name
from table_display.night.play import ceremony, last_hand, rota, run_outs, turns
from table_display.night.play.lineup import next_lineup
from table_display.night.state.night import Night
from table_display.night.state.table import Table
from table_display.poker.cards import Cards
from table_display.poker.events import Event
from table_display.poker.hand import Hand, InHand
from table_display.poker.streets import Street

_WIRE_KINDS = {"ante": "post", "blind": "post", "bet": "raise", "second_board": "board", "seven_deuce": "win"}


def event_view(event: Event) -> view.Event:
    kind = _WIRE_KINDS.get(event.kind, event.kind)
    return view.Event(kind, event.seat, event.amount, list(event.cards), list(event.seats))


def table_view(night: Night, table: Table, odds: Odds | None) -> view.TableView:
    hand, turn = table.hand, table.turn
    shares = dict(zip((p.seat for p in hand.contenders), odds.equities, strict=True)) if hand and odds else {}
    in_hand = {player.seat: player for player in hand.players} if hand else {}
    last_actions = commentary.last_actions(table)
    boards = [list(board) for board in hand.boards] if hand else [[]]
    variant = rota.variant_at(night, table)
    bomb_pot = game.bomb_pot(night, table)
    paid = paid_pots(night, table, hand) if hand else []
    has_clock = turn and turn.deadline_ms is not None
    return view.TableView(
        id=table.id,
        hand=table.hands_dealt,
        board=boards[0],
        pot=hand.pot if hand else 0,
        seats=[
            _seat(night, table, seat, in_hand.get(seat), last_actions.get(seat), shares)
            for seat in sorted(table.seats)
        ],
        variant=variant.name,
        game=game.name(night, variant),
        limit=variant.limit,
        must_play=variant.hole_cards_used or 0,
        hi_lo=variant.pays_low,
        bomb_pot=bomb_pot is not None,
        title=bomb_pot or game.announcement(night, table) or game.final_table(night, table),
        boards=boards,
        hole_cards=variant.hole_cards,
        ring=sorted({*table.ring, *table.seats}) if set(table.ring) - table.seats.keys() else [],
        stage=_stage(table),
        step_ms=_step_ms(night, table),
        held_breath=bool(hand and night.settings.pace != "instant" and run_outs.is_held_breath(hand)),
        deck="red" if (table.hands_dealt + (hand is None)) % 2 else "blue",
        button=_button(night, table),
        to_act=turn.seat if turn else None,
        ms_left=max(0, (turn.deadline_ms or 0) - night.play_ms) if turn and has_clock else None,
        turn_ms=turns.clock_ms(night, table, turn) if turn else 0,
        pots=unpaid_pots(hand) if hand else [],
        awards=paid,
        face_off=results.face_off(hand) if hand else [],
        at_stake=results.at_stake(night, table, hand) if hand else "",
        moment=(ceremony.moment(night, table, hand) if hand else None) or "",
        last_hand=results.last_hand(night, table, table.last_hand)
        if table.last_hand and table.stage != "idle"
        else None,
        outs=_outs(night, table, hand, odds) if hand and odds else None,
        headline=None if paid else commentary.headline(night, table),
        note=commentary.note(night, table),
        rabbit=list(table.in_play.rabbit) if table.in_play else [],
    )


def face_up(table: Table, seat: int, player: InHand | None) -> Cards:
    """The only way that a hole card reaches anyone but its holder."""
    if table.in_play is None:
        return (table.drawn[seat],) if seat in table.drawn else ()
    return player.cards if player and player.shown else table.in_play.volunteered.get(seat, ())


def _seat(
    night: Night, table: Table, seat: int, held: InHand | None, did: Event | None, shares: dict[int, float]
) -> view.SeatView:
    player = night.sitting_at(table, seat)
    hand = table.hand
    shown = face_up(table, seat, held)
    all_in = bool(hand and held and hand.is_all_in(held))
    won = last_hand.taken(hand, seat) if hand and hand.awards else 0
    label, tone = commentary.action_label(night, did)
    if hand and len(shown) == hand.variant.hole_cards:
        leads = seat in shares and shares[seat] == max(shares.values())
        label = seat_label(hand.variant, shown, commentary.board_to_name(hand, shown))
        tone = "best" if won or leads else "plain"
    elif all_in:
        label, tone = "All in", "all_in"
    elif not held and not player.away:
        label = commentary.waiting_label(night, table, seat)
    return view.SeatView(
        seat=seat,
        name=player.name,
        stack=held.stack if held else table.seats[seat].stack,
        bet=held.bet if held else 0,
        shown=list(shown),
        colour=player.colour,
        face=player.face,
        hidden=len(held.cards) - len(shown) if held and not held.folded else 0,
        folded=bool(held and held.folded),
        all_in=all_in,
        offline=player.offline_since_ms is not None and night.game.phase != "finished",
        away=player.away,
        bot=player.bot is not None,
        unencrypted=is_unencrypted(player),
        label=label,
        tone=tone,
        checked=bool(did and did.kind == "check"),
        odds=percent(shares[seat]) if seat in shares else None,
        won=won,
    )


def percent(share: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(share * 100) if share in (0, 1) else min(99, max(1, round(share * 100)))


def _stage(table: Table) -> view.Stage:
    hand = table.hand
    if table.stage == "between":
        return "idle" if table.is_held or table.positions is None else "shuffle"
    if table.stage != "hand":
        return table.stage
    assert hand
    is_just_dealt = hand.stage == "betting" or (hand.terms.bomb_boards and not hand.betting_is_over)
    if not table.turn and is_just_dealt and hand.street == Street.PREFLOP:
        return "deal"
    if not hand.betting_is_over:
        return "betting"
    return "run_out" if hand.has_cards_to_come and len(hand.contenders) > 1 else "showdown"


def _step_ms(night: Night, table: Table) -> int:
    # A turn's real length would give away a choice made ahead.
    if table.step_at_ms is None:
        return night.step_ms("last_action")
    return max(0, table.step_at_ms - night.play_ms)


def _button(night: Night, table: Table) -> int | None:
    if table.stage == "idle":
        return None
    coming = None if table.hand else next_lineup(night, table)
    positions = coming.positions if coming else table.positions
    return positions.button if positions else None


def _outs(night: Night, table: Table, hand: Hand, odds: Odds) -> view.Outs | None:
    """The outs of whoever is behind and has the most of them."""
    chances = zip(hand.contenders, odds.outs, strict=True)
    player, (cards, to_tie, board) = max(chances, key=lambda each: len(each[1].cards))
    if not cards:
        return None
    text = f" has {numbers.counted(len(cards), 'out')}"
    if len(hand.boards_being_dealt) > 1:
        text += f" on {board_name(board)}"
    if to_tie:
        aim = "to split" if hand.variant.pays_low else "to tie"
        text += f" {aim}" if to_tie == len(cards) else f", {to_tie} {aim}"
    return view.Outs(view.Line(night.sitting_at(table, player.seat).name, text), list(cards))

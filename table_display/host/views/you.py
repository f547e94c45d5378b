"""The part of a view that is one player's alone."""

from collections import Counter
from functools import lru_cache

from protocol import view
from table_display.host.views.prompts import poll_for, prompt_for
from table_display.night import buying, ledger, turns
from table_display.night.game import Game
from table_display.night.state import Night, Player
from table_display.night.table import Table, Turn
from table_display.night.tournament import ordinal
from table_display.poker.betting import options
from table_display.poker.hand import Hand, InHand
from table_display.poker.naming import hand_name

# Every action sends each player their hand's name, which changes only with the street.
_hand_name = lru_cache(maxsize=1024)(hand_name)


def companion_view(night: Night, player: Player) -> view.You:
    """For a browser that a laptop opened: who they are, and nothing of the hand."""
    in_charge = player.id in night.in_charge()
    return view.You(
        None, [], None, player.name, organiser=in_charge, prompt=poll_for(night, player.id), companion=True
    )


def you_view(night: Night, player: Player, has_tv: bool) -> view.You:
    table = night.tables[player.table]
    seat = table.seat_of(player.id)
    hand, turn = table.hand, table.turn
    held = next((each for each in hand.players if each.seat == seat), None) if hand else None
    is_own_turn = night.is_running and turn is not None and turn.seat == seat
    return view.You(
        seat=seat,
        cards=list(held.cards) if held else [],
        offer=_offer(hand, turn) if hand and turn and is_own_turn else None,
        name=player.name,
        stack=0 if seat is None else table.stack(seat),
        folded=bool(held and held.folded),
        hand_name=_hand_name(held.cards + hand.board) if hand and held else "",
        status=_status(night, table, player, held),
        organiser=player.id in night.in_charge(),
        ahead=_ahead(table, hand, held) if hand and held and night.is_running and not player.away else None,
        prompt=prompt_for(night, player.id, is_own_turn),
        moved=f"Move to table {table.id}, seat {seat}" if seat and _is_walking(night, player) else "",
        no_tv=not has_tv,
    )


def _is_walking(night: Night, player: Player) -> bool:
    return night.game.phase == "playing" and player.walking_until_ms > night.play_ms


def _offer(hand: Hand, turn: Turn) -> view.Offer:
    legal = options(hand, turn.seat)
    return view.Offer(
        turn=turn.id,
        call=legal.call,
        raise_to=legal.raise_to,
        raise_label="Raise to" if hand.price else "Bet",
        call_is_all_in=legal.call == hand.player(turn.seat).stack,
        presets=_presets(hand, legal.call, *legal.raise_to) if legal.raise_to else [],
        step=hand.big_blind if hand.big_blind % 2 else hand.big_blind // 2,
    )


def _presets(hand: Hand, call: int, least: int, most: int) -> list[view.Preset]:
    if hand.board:
        # A pot-sized raise is the call, and then the pot as the call leaves it.
        called_pot = hand.pot + call
        sizes = {"½ pot": hand.price + called_pot // 2, "Pot": hand.price + called_pot}
    else:
        multiples = (3, 4) if hand.price <= hand.big_blind else (2, 3)
        sizes = {f"{times}×": hand.price * times for times in multiples}
    sizes = {"Min": least, **sizes, "All in": most}
    return [view.Preset(label, min(most, max(least, size))) for label, size in sizes.items()]


def _ahead(table: Table, hand: Hand, held: InHand) -> view.Ahead | None:
    owed = turns.owed_ahead(hand, held.seat)
    chosen = table.ahead.get(held.seat)
    is_own_turn = table.turn is not None and table.turn.seat == held.seat
    if owed is None or (is_own_turn and not chosen):
        return None
    choices = [
        view.Choice("check_fold", "Fold" if owed else "Check / Fold"),
        view.Choice("call", f"Call {owed:,}") if owed else view.Choice("check", "Check"),
        view.Choice("call_any", "Call any"),
    ]
    return view.Ahead(turns.spot(table, hand), choices, chosen)


def _status(night: Night, table: Table, player: Player, held: InHand | None) -> str:
    game, hand = night.game, table.hand
    if game.phase == "finished" or not night.is_seated(player.id):
        place = next((each.place for each in game.finishes if each.player == player.id), None)
        if place:
            return (
                "You won!" if place == 1 and not game.settings.is_cash else f"You finished {ordinal(place)}"
            )
        return _buying(night, player) or _watching(night, player)
    if game.phase == "lobby":
        in_charge = player.id in night.in_charge()
        return (
            "Start when everyone is in"
            if in_charge
            else f"Waiting for {night.name_of(night.organiser)} to start"
        )
    if not night.is_running:
        return "On a break" if game.on_break == "taken" else "Paused"
    if player.away:
        return "You are sitting out"
    return (
        _status_in_hand(night, table, hand, held) if hand and held else _status_with_no_cards(night, player)
    )


def _buying(night: Night, player: Player) -> str:
    asked = (poll for poll in night.polls if poll.kind in ("approve_entry", "approve_more"))
    if any(poll.order and poll.order.buys_for(player.id) for poll in asked):
        return f"Waiting for {night.name_of(night.organiser)} to approve"
    return "Waiting for your chips" if buying.is_buying(night, player.id) else ""


def _watching(night: Night, player: Player) -> str:
    cashed = _cashed_out(night.game)[player.id] if night.settings.is_cash else 0
    return f"You cashed out {night.written(cashed)}" if cashed else "Watching"


@lru_cache(maxsize=1)
def _cashed_out(game: Game) -> Counter[int]:
    """Kept, since an action's work must not grow with the number of people who have left."""
    return ledger.winnings(game, {})


def _status_with_no_cards(night: Night, player: Player) -> str:
    table, number = night.seat_of(player.id)
    seat = table.seats[number]
    if not seat.stack:
        return _buying(night, player) or "You have no chips"
    if seat.owes and not seat.will_post:
        return "Waiting for the big blind"
    if table.hand:
        return "You will be dealt in soon"
    return "Drawing for the button" if table.stage == "draw" else "Waiting" if table.is_held else "Shuffling"


def _status_in_hand(night: Night, table: Table, hand: Hand, held: InHand) -> str:
    if won := hand.won(held.seat):
        return f"You win {won:,}"
    if hand.stage == "done" and not hand.awards:
        # With no small blind, a big blind who is folded to only takes their own chips back.
        return "Everyone else folded" if not held.folded else "You folded"
    if hand.stage == "done":
        winners = [night.sitting_at(table, seat).name for seat, _ in hand.awards[-1].shares]
        return "Split pot" if winners[1:] else f"{winners[0]} wins"
    if hand.is_all_in(held):
        return "You are all in"
    if table.turn:
        is_own = table.turn.seat == held.seat
        return "Your turn" if is_own else f"{night.sitting_at(table, table.turn.seat).name} is thinking"
    if held.folded:
        return "You folded"
    return "Showdown" if hand.betting_is_over and len(hand.contenders) > 1 else "Dealing"

"""The one line on a player's device that says where they stand."""

from collections import Counter
from functools import lru_cache

from table_display.host.views.wording import numbers
from table_display.night.money import buying, ledger, prizes, purchases
from table_display.night.play import turns
from table_display.night.state.game import Game, Undo
from table_display.night.state.night import Night
from table_display.night.state.player import Player
from table_display.night.state.table import Table, Turn
from table_display.night.votes import ballots
from table_display.poker.hand import Hand, InHand


def net(held: InHand) -> int:
    return held.stack - held.began_with


def is_automatic(night: Night, table: Table, turn: Turn) -> bool:
    """Whether the host will play this turn without waiting for its player."""
    is_played_early = turns.due_ms(night, table, turn) not in (None, turn.deadline_ms)
    return is_played_early or night.sitting_at(table, turn.seat).away


def status(night: Night, table: Table, player: Player, held: InHand | None) -> tuple[str, bool]:
    """The line, and whether it is about another player's turn."""
    if standing := _own_standing(night, table, player, held):
        return standing, False
    if not (table.hand and held):
        return _status_with_no_cards(night, player), False
    if not table.turn or table.turn.seat == held.seat or table.hand.is_all_in(held):
        return _status_in_hand(night, table, table.hand, held), False
    # Another player's choice ahead is a secret, so they are said to be thinking.
    actor = night.sitting_at(table, table.turn.seat)
    doing = "leaving" if actor.leaving else "sitting out" if actor.away else "thinking"
    return f"{actor.name} is {doing}", True


def _own_standing(night: Night, table: Table, player: Player, held: InHand | None) -> str:
    """What matters more to this player than how the hand is going, if anything does."""
    game, hand = night.game, table.hand
    if game.phase == "finished" or not night.is_seated(player.id):
        place = game.places.get(player.id)
        if place == 1 and not game.settings.is_cash:
            return "You won!"
        if place:
            prize = prizes.won_by(night, player.id) if game.phase == "playing" else 0
            won = f" and won {numbers.money(game.settings, prize)}" if prize else ""
            return f"You finished {numbers.ordinal(place)}{won}"
        return _buying(night, player) or _watching(night, player)
    if game.phase == "lobby":
        if player.id in night.in_charge():
            return "Start when everyone is in"
        return f"Waiting for {night.actor(night.organiser) or 'The host'} to start"
    if not night.is_running:
        return "On a break" if game.on_break == "taken" else "Paused"
    if held and table.turn and table.turn.seat == held.seat and not is_automatic(night, table, table.turn):
        is_buying = any(each.about == player.id for each in ballots.of(night, buying.Buy))
        return "Your turn · buy after it" if is_buying else "Your turn"
    has_won = hand and held and hand.won(held.seat)
    if player.leaving and not has_won:
        return "You are leaving after this hand"
    if not has_won and any(isinstance(order, Undo) and order.player == player.id for order in game.orders):
        return "Your buy-in is undone after this hand"
    return "You are sitting out" if player.away and not has_won else ""


def _buying(night: Night, player: Player) -> str:
    open_ballots = ballots.of(night, purchases.PurchaseBallot)
    ballot = next((each for each in open_ballots if each.about == player.id), None)
    if ballot is None:
        return "Approved · chips come after this hand" if purchases.under_way(night, player.id) else ""
    if isinstance(ballot, buying.Offer):
        return "You have no chips" if night.is_seated(player.id) else "You have no chips yet"
    if set(ballot.voters) <= set(night.in_charge()) and ballot.voters:
        return f"Waiting for {night.name_of(ballot.voters[0])} to approve"
    return "Waiting for the table to approve"


def _watching(night: Night, player: Player) -> str:
    if not night.settings.is_cash:
        return "Watching"
    spent, cashed = (each[player.id] for each in _spent_and_cashed(night.game))
    if not cashed:
        return "Watching"
    gain = cashed - spent
    amount, change = (numbers.money(night.settings, each) for each in (cashed, abs(gain)))
    return f"You cashed out {amount} · {_outcome(gain, change)}"


def _outcome(gain: int, change: str) -> str:
    return f"up {change}" if gain > 0 else f"down {change}" if gain else "even"


@lru_cache(maxsize=1)
def _spent_and_cashed(game: Game) -> tuple[Counter[int], Counter[int]]:
    """The cache keeps an action's work from growing with the number of people who have left."""
    return ledger.spent(game), ledger.winnings(game, {})


def _status_with_no_cards(night: Night, player: Player) -> str:
    table, number = night.seat_of(player.id)
    seat = table.seats[number]
    if not seat.stack:
        return _buying(night, player) or "You have no chips"
    if table.hand and table.hand.terms.bomb_boards:
        return "You are not in this bomb pot"
    if seat.owes and not seat.will_post:
        return "Waiting for the big blind"
    if table.hand:
        return "You will be dealt in soon"
    if table.stage == "draw":
        return "Drawing for the button"
    return "Waiting" if table.is_held else "Shuffling" if table.is_shuffling else "Dealing"


def _status_in_hand(night: Night, table: Table, hand: Hand, held: InHand) -> str:
    if chips := hand.seven_deuce_net(held.seat):
        amount = numbers.chips(night.settings, abs(chips))
        return f"You {'collect' if chips > 0 else 'pay'} {amount} for seven-deuce"
    if hand.won(held.seat):
        return _winnings(night, hand, held)
    if hand.stage == "done" and not hand.awards:
        # With no small blind, a big blind who is folded to only takes their own chips back.
        return "Everyone else folded" if not held.folded else "You folded"
    if hand.stage == "done":
        return _others_won(night, table, hand)
    if hand.is_all_in(held):
        return "You are all in"
    if table.turn:
        return "Playing your choice…"
    if held.folded:
        return "You folded"
    return "Showdown" if hand.betting_is_over and len(hand.contenders) > 1 else "Dealing"


def _winners(hand: Hand) -> list[int]:
    return list(dict.fromkeys(seat for award in hand.awards for seat, _ in award.winnings))


def _winnings(night: Night, hand: Hand, held: InHand) -> str:
    """A share of the pot may be less than the player put into it."""
    gain = net(held)
    won, change = (numbers.chips(night.settings, each) for each in (hand.won(held.seat), abs(gain)))
    if hand.stage != "done":
        return f"You take {won} so far"
    if len(_winners(hand)) == 1:
        return f"You win {won}"
    return f"You take {won} · {_outcome(gain, change)}"


def _others_won(night: Night, table: Table, hand: Hand) -> str:
    names = [night.sitting_at(table, seat).name for seat in _winners(hand)]
    if len(names) == 1:
        return f"{names[0]} wins" if len(hand.boards) == 1 else f"{names[0]} wins both boards"
    if len(hand.awards) == 1:
        return "Split pot"
    if len(names) > 2:
        return f"{len(names)} players each win a share"
    if [(award.board, len(award.winnings)) for award in hand.awards] == [(0, 1), (1, 1)]:
        return f"{numbers.listed(names)} win a board each"
    return f"{numbers.listed(names)} each win a share"

"""A round of betting: what a player may do, what it does, and whose turn comes next."""

from msgspec import Struct
from msgspec.structs import replace

from table_display.poker.events import Event, Events
from table_display.poker.hand import Hand, Illegal, InHand


class Options(Struct, frozen=True):
    """What the player to act may do. Folding is always open."""

    call: int
    """The chips that calling adds; 0 to check."""
    raise_to: tuple[int, int] | None
    """The least and the most, as this street's total."""


def options(hand: Hand, seat: int) -> Options:
    """The one judge of a turn: it labels the buttons, and every action below is checked against it."""
    player = _player_to_act(hand, seat)
    call = min(hand.price - player.bet, player.stack)
    if _bar_to_raising(hand, player):
        return Options(call, None)
    most = player.bet + player.stack
    return Options(call, (min(hand.price + hand.full_raise, most), most))


def fold(hand: Hand, seat: int) -> tuple[Hand, Events]:
    player = replace(_player_to_act(hand, seat), folded=True)
    return _after(hand, player), (Event("fold", seat),)


def check_or_call(hand: Hand, seat: int) -> tuple[Hand, Events]:
    chips = options(hand, seat).call
    player = _put_forward(hand.player(seat), chips, hand.price)
    event = Event("call" if chips else "check", seat, chips, player.bet)
    return _after(hand, player), _with_all_in(event, player)


def raise_to(hand: Hand, seat: int, total: int) -> tuple[Hand, Events]:
    bounds = options(hand, seat).raise_to
    player = hand.player(seat)
    if bounds is None:
        raise Illegal(_bar_to_raising(hand, player))
    least, most = bounds
    if total < least:
        raise Illegal(f"The least {'raise is to' if hand.price else 'bet is'} {least:,}.")
    if total > most:
        raise Illegal(f"All in is {most:,}; there are no more chips to bet.")

    chips = total - player.bet
    player = _put_forward(player, chips, total)
    event = Event("raise" if hand.price else "bet", seat, chips, total)
    full_raise = hand.full_raise
    if hand.rules.least_raise == "last_raise":
        full_raise = max(full_raise, total - hand.price)
    hand = replace(hand, price=total, full_raise=full_raise, aggressor=seat)
    return _after(hand, player), _with_all_in(event, player)


def turn_from(hand: Hand, position: int) -> Hand:
    """Give the turn to the first player from this position who has a decision, or end the round."""
    contenders = hand.contenders
    if len(contenders) > 1:
        for player in hand.players[position:] + hand.players[:position]:
            if not player.folded and player.stack and _has_decision(hand, player, contenders):
                return replace(hand, stage="betting", to_act=player.seat)
    return replace(hand, stage="gathering", to_act=None)


def _has_decision(hand: Hand, player: InHand, contenders: list[InHand]) -> bool:
    if _has_rival_with_chips(hand, player):
        return player.acted_at is None or player.bet < hand.price
    # Against nothing but all-ins there is only a real bet to answer, not a short big blind's price.
    return any(rival.bet > player.bet for rival in contenders)


def _has_rival_with_chips(hand: Hand, player: InHand) -> bool:
    return any(rival.stack and not rival.folded and rival is not player for rival in hand.players)


def _bar_to_raising(hand: Hand, player: InHand) -> str:
    """Why this player may not raise; empty if they may."""
    if player.bet + player.stack <= hand.price:
        return "There are not enough chips to raise."
    if not _has_rival_with_chips(hand, player):
        return "Nobody raises when every opponent is all in."
    if player.acted_at is not None and hand.price - player.acted_at < hand.full_raise:
        return "An all-in of less than a full raise does not reopen the betting."
    return ""


def _player_to_act(hand: Hand, seat: int) -> InHand:
    if hand.to_act != seat:
        raise Illegal("It is another player's turn." if hand.to_act is not None else "The betting is over.")
    return hand.player(seat)


def _put_forward(player: InHand, chips: int, price: int) -> InHand:
    return replace(player, stack=player.stack - chips, bet=player.bet + chips, acted_at=price)


def _after(hand: Hand, player: InHand) -> Hand:
    return turn_from(replace(hand, players=hand.players_with(player)), hand.position(player.seat) + 1)


def _with_all_in(event: Event, player: InHand) -> Events:
    return (event,) if player.stack else (event, Event("all_in", player.seat))

"""What chips are on sale to a player, what they cost, and which purchases are under way.

A purchase is asked for in `buying`, approved in `buy_in_approval`, and handed over in `delivery`.
"""

from collections.abc import Iterable
from math import gcd

from table_display.facts import Fact, fact
from table_display.night.state.game import BuyInKind, Purchase
from table_display.night.state.night import Ballot, Bounds, Night
from table_display.night.state.settings import Settings
from table_display.night.votes import ballots


class PurchaseBallot(Ballot, frozen=True):
    purchase: Purchase

    @property
    def about(self) -> int:
        return self.purchase.player


def cost(settings: Settings, chips: int) -> int:
    return chips * settings.price // settings.stack if settings.is_cash else settings.price


def goods(settings: Settings, chips: int) -> Fact:
    price = cost(settings, chips)
    if settings.is_in_money:
        return fact("amount_of_money", cost=price)
    return fact("chips_at_a_price" if price else "free_chips", chips=chips, cost=price)


def under_way(night: Night, player: int) -> list[Purchase]:
    """Their purchases that are being chosen or approved, or that wait for the end of a hand."""
    orders = (*night.game.orders, *(ballot.purchase for ballot in ballots.of(night, PurchaseBallot)))
    return [each for each in orders if isinstance(each, Purchase) and each.player == player]


def is_rebuying(night: Night, player: int) -> bool:
    return any(each.kind == "rebuy" for each in under_way(night, player))


def cancel(night: Night, player: int) -> Night:
    """Only their purchases go. An undoing or a correction that they have agreed to still stands."""
    night = ballots.withdraw_each(night, PurchaseBallot, lambda ballot: ballot.about == player)
    cancelled = under_way(night, player)
    return night.with_game(orders=tuple(each for each in night.game.orders if each not in cancelled))


def on_sale(night: Night, player: int) -> BuyInKind | None:
    """What this player could ask for now. A rebuy is offered, and is asked for only if that was missed."""
    kind = _open_to(night, player)
    return kind if kind and not under_way(night, player) else None


def _open_to(night: Night, player: int) -> BuyInKind | None:
    """Every view asks, so each cheap test comes before any that goes through the game's books."""
    game, settings = night.game, night.settings
    if game.phase != "playing" or game.ending:
        return None
    is_seated = night.is_seated(player)
    if is_seated and night.players[player].leaving:
        return None
    if settings.is_cash:
        return "chips" if cash_bounds(night, player) else None
    if not is_seated and _has_missed_rebuy(night, player):
        return "rebuy"
    if not is_seated:
        is_open = game.level <= settings.late_entry_levels
        return "entry" if is_open and not game.times_bought(player, "entry") else None
    is_open = bool(settings.add_on_chips) and game.level <= settings.add_on_levels
    is_eligible = is_open and night.stack_of(player) and not game.times_bought(player, "add_on")
    return "add_on" if is_eligible else None


def left_with(night: Night, player: int) -> int:
    """What someone who cashed out of this game must bring back, so that nobody can pocket winnings."""
    taken = (each.chips for each in reversed(night.game.cash_outs) if each.player == player)
    return 0 if night.is_seated(player) else next(taken, 0)


def sale_step(settings: Settings) -> int:
    """Chips are sold for a whole number of cents. Money is sold as roundly as its buy-ins allow."""
    if settings.is_in_money:
        return gcd(
            10**settings.decimals if settings.decimals else settings.coin,
            settings.stack,
            *settings.stack_limits,
        )
    return settings.stack // gcd(settings.price, settings.stack)


def cash_bounds(night: Night, player: int) -> Bounds | None:
    """How many chips a cash player may buy. None if their stack has no room for even one step."""
    settings, stack, due_back = night.settings, night.stack_of(player), left_with(night, player)
    step = sale_step(settings)
    least_stack, most_stack = settings.stack_limits
    least = -(-max(1, least_stack - stack, due_back) // step) * step
    most = max((most_stack - stack) // step * step, least if due_back else 0)
    # The suggestion brings them back up to a starting stack, or adds another if they nearly have one.
    short = settings.stack - stack
    wanted = short if 4 * short >= settings.stack else settings.stack
    suggested = min(most, max(least, wanted // step * step))
    return Bounds(least, most, suggested, step) if least <= most else None


def may_rebuy(night: Night, player: int) -> bool:
    game, settings, busted = night.game, night.settings, night.players[player]
    return (
        not (busted.bot or busted.leaving or game.ending)
        and night.table_of(player).level <= settings.rebuy_levels
        and game.times_bought(player, "rebuy") < settings.rebuys
    )


def _has_missed_rebuy(night: Night, player: int) -> bool:
    game = night.game
    is_open = game.level <= game.settings.rebuy_levels and not night.players[player].leaving
    if not (is_open and night.players[player].missed_rebuy):
        return False
    is_out = any(each.player == player for each in game.finishes)
    return is_out and game.times_bought(player, "rebuy") < game.settings.rebuys


def has_chips_or_may_rebuy(night: Night, player: int) -> bool:
    if night.stack_of(player) or (is_rebuying(night, player) and night.is_seated(player)):
        return True
    is_yet_to_be_asked = night.is_seated(player) and night.table_of(player).stage == "result"
    return is_yet_to_be_asked and may_rebuy(night, player)


def voters_still_in(night: Night, ballot: Ballot, newcomers: Iterable[int]) -> tuple[int, ...]:
    """A player with nothing left to win, or a minority of those now playing, must not choose the winner."""
    everyone, stacks = dict.fromkeys([*ballot.voters, *newcomers]), night.stacks()
    return tuple([each for each in everyone if stacks.get(each) or has_chips_or_may_rebuy(night, each)])

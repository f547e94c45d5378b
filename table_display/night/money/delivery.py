"""Handing over the chips of an approved purchase, and writing it in the books."""

from msgspec.structs import replace

from table_display.facts import Fact, fact
from table_display.night.money import buying, ledger, purchases
from table_display.night.seating import seating
from table_display.night.state.game import BuyIn, Purchase
from table_display.night.state.night import Night

_NEWS = {"entry": "entered", "rebuy": "rebought", "add_on": "added_on", "chips": "bought_chips"}


def book(night: Night, purchase: Purchase) -> tuple[Night, BuyIn]:
    """A banker is paid up front."""
    night, number = night.numbered()
    cost = purchases.cost(night.settings, purchase.chips)
    paid_to = ledger.banker_here(night) if cost else None
    return night, BuyIn(number, purchase.player, purchase.kind, purchase.chips, cost, paid_to)


def amount_of(night: Night, buy_in: BuyIn) -> Fact:
    if night.settings.is_in_money:
        return fact("amount_of_money", cost=buy_in.cost)
    return fact("amount_at_a_price" if buy_in.cost else "free_amount", chips=buy_in.chips, cost=buy_in.cost)


def deliver(night: Night, purchase: Purchase) -> Night:
    kind, player, name = purchase.kind, purchase.player, night.name_of(purchase.player)
    chips = _chips_due(night, purchase)
    if not chips:
        if kind == "chips" and not night.stack_of(player) and purchases.on_sale(night, player):
            return buying.offer(night.announcing("top_up_too_small", name=name), player)
        return night.announcing("buy_in_lapsed", name=name)
    in_money = "topped_up_by" if kind == "chips" and night.stack_of(player) else "bought_in_for"
    night, buy_in = book(night, replace(purchase, chips=chips))
    if night.is_seated(player):
        night = add_chips(night, player, chips)
    else:
        night = seating.seat_newcomer(_back_in(night, player) if kind == "rebuy" else night, player, chips)
    if kind == "entry":
        night = add_entrants(night, 1)
    night = night.with_game(buy_ins=(*night.game.buy_ins, buy_in))
    news = in_money if night.settings.is_in_money else _NEWS[kind]
    if kind == "entry":
        return night.announcing(news, name=name, amount=amount_of(night, buy_in))
    return night.announcing_at(night.table_of(player).id, news, name=name, amount=amount_of(night, buy_in))


def _chips_due(night: Night, purchase: Purchase) -> int:
    """A hand may have gone by since they asked. Nobody is sold more than they asked for."""
    player, chips = purchase.player, purchase.chips
    if night.has_dealt_its_last:
        return 0
    match purchase.kind:
        case "chips":
            bounds = purchases.cash_bounds(night, player)
            return min(chips, bounds.most) if bounds and chips >= bounds.least else 0
        case "rebuy":
            return chips if night.is_seated(player) or night.players[player].missed_rebuy else 0
        case "add_on":
            return chips if night.stack_of(player) else 0
        case "entry":
            return chips


def add_entrants(night: Night, more: int) -> Night:
    """Those who are out already were beaten by a late entrant too."""
    finishes = tuple(replace(each, place=each.place + more) for each in night.game.finishes)
    return night.with_game(entrants=night.game.entrants + more, finishes=finishes)


def _back_in(night: Night, player: int) -> Night:
    """They give up their place, and have now outlasted those who went out with them or since."""
    (own,) = (each for each in night.game.finishes if each.player == player)
    others = (each for each in night.game.finishes if each is not own)
    finishes = tuple(replace(each, place=each.place + (each.place <= own.place)) for each in others)
    return night.with_game(finishes=finishes).with_player(player, missed_rebuy=False)


def add_chips(night: Night, player: int, chips: int) -> Night:
    table, seat = night.seat_of(player)
    busted = {other: began_with for other, began_with in table.busted.items() if other != seat}
    table = replace(table, busted=busted).with_seat(seat, stack=table.seats[seat].stack + chips)
    return night.with_table(table)

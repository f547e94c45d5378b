"""Keeping note of money that has already changed hands."""

from msgspec.structs import replace

from table_display.night import ledger
from table_display.night.game import BuyIn
from table_display.night.state import Night, Refused, Transfer, require


def collector(night: Night) -> int | None:
    """Who holds money that is paid before the end: the banker, or else the organiser."""
    banker = ledger.banker_here(night)
    return night.organiser if banker is None else banker


def may_mark(buy_in: BuyIn, paid: bool) -> bool:
    is_paid = buy_in.paid_to is not None
    return bool(buy_in.cost) and paid != is_paid and not (paid and buy_in.undone)


def mark_paid(night: Night, by: int | None, buy_in: int, paid: bool) -> Night:
    bought = next((each for game in night.games for each in game.buy_ins if each.id == buy_in), None)
    if bought is None or not may_mark(bought, paid):
        raise Refused("That buy-in has changed. Look at the ledger again.", "stale")
    marked = replace(bought, paid_to=collector(night) if paid else None)
    night = replace(night, games=tuple(game.with_buy_in(marked) for game in night.games))
    what = f"{night.name_of(bought.player)}'s {night.written(bought.cost)}"
    state = f"paid to {night.name_of(marked.paid_to)}" if paid else "not paid"
    return night.recording(f"{night.name_of(by)} marked {what} as {state}")


def leavers_balances(night: Night) -> dict[int, int]:
    """Of those who are out of the game, and so can square up before the rest."""
    return {player: owed for player, owed in ledger.balances(night).items() if not night.is_playing(player)}


def mark_settled(night: Night, by: int | None, player: int, other: int) -> Night:
    owed = leavers_balances(night).get(player, 0)
    require(owed, f"{night.name_of(player)} is still playing, or is already square.")
    require(other != player and not night.players[other].bot, "It takes another person to square up with.")
    night, number = night.numbered()
    payer, payee = (other, player) if owed > 0 else (player, other)
    night = replace(night, transfers=(*night.transfers, Transfer(number, payer, payee, abs(owed))))
    paid = f"{night.name_of(payer)} paid {night.name_of(payee)} {night.written(abs(owed))}"
    return night.recording(f"{night.name_of(by)} noted that {paid}")


def unsettle(night: Night, by: int | None, payment: int) -> Night:
    made = next((each for each in night.transfers if each.id == payment), None)
    if made is None:
        raise Refused("There is no such payment.", "stale")
    night = replace(night, transfers=tuple(each for each in night.transfers if each is not made))
    what = f"{night.name_of(made.payer)}'s payment of {night.written(made.amount)}"
    return night.recording(f"{night.name_of(by)} struck out {what}")

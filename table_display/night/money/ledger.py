"""What everyone paid and won over the night's games, and who still owes whom."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import ceil, floor

from msgspec import Struct

from table_display.night.money import prizes
from table_display.night.money.payments import Payment, fewest, through
from table_display.night.state import names
from table_display.night.state.game import CashOut, Game
from table_display.night.state.night import Night, Transfer


class Account(Struct, frozen=True):
    player: int
    paid_in: int
    paid_out: int

    @property
    def net(self) -> int:
        return self.paid_out - self.paid_in


def accounts(night: Night) -> list[Account]:
    """Accounts are in order of first buy-in. A game under way counts as if it were settled by chips now."""
    paid_in: Counter[int] = Counter()
    paid_out: Counter[int] = Counter()
    for game in night.games:
        paid_in.update(spent(game))
        paid_out.update(winnings(game, night.stacks() if game.phase == "playing" else {}))
    return [
        Account(player, paid_in[player], paid_out[player]) for player in dict.fromkeys([*paid_in, *paid_out])
    ]


def spent(game: Game) -> Counter[int]:
    paid: Counter[int] = Counter()
    for each in game.bought:
        paid[each.player] += each.cost
    return paid


def winnings(game: Game, stacks: dict[int, int]) -> Counter[int]:
    """`stacks` are those still on the tables."""
    if game.settings.is_cash:
        return _cashed(game, (*game.cash_outs, *(CashOut(player, chips) for player, chips in stacks.items())))
    won = Counter(
        prizes.payouts(game, stacks, "chips") if stacks else {f.player: f.prize for f in game.finishes}
    )
    for bounty in game.bounties:
        won[bounty.player] += bounty.amount
    return won


def _cashed(game: Game, cash_outs: tuple[CashOut, ...]) -> Counter[int]:
    """Each is paid their chips' worth, rounded whichever way keeps the running total true.

    That way what an early leaver was told stays put, unless nobody after them can take up an odd cent.
    """
    rate = Fraction(game.settings.price, game.settings.stack)
    chips: Counter[int] = Counter()
    cashed: Counter[int] = Counter()
    all_chips = all_cents = 0
    odd_cents = (CashOut(each.player, 0) for each in reversed(cash_outs))
    for each in (*cash_outs, *odd_cents):
        chips[each.player] += each.chips
        all_chips += each.chips
        worth = chips[each.player] * rate
        others = all_cents - cashed[each.player]
        cashed[each.player] = min(ceil(worth), max(floor(worth), round(all_chips * rate) - others))
        all_cents = others + cashed[each.player]
    return cashed


def balances(night: Night) -> dict[int, int]:
    """What each player is still to collect. Below zero, it is what they are still to pay."""
    owed = Counter({account.player: account.net for account in accounts(night)})
    return _after(owed, already_paid(night))


def already_paid(night: Night) -> list[Payment]:
    """All that one person has handed another, as buy-ins or as payments."""
    return _summed([*paid_up_front(night), *night.transfers])


def paid_up_front(night: Night) -> list[Payment]:
    """A buy-in that was paid for and then undone counts too, since it is owed back."""
    buy_ins = (each for game in night.games for each in game.buy_ins)
    return _summed(
        Payment(each.player, each.paid_to, each.cost) for each in buy_ins if each.paid_to is not None
    )


def _summed(made: Iterable[Payment | Transfer]) -> list[Payment]:
    paid: Counter[tuple[int, int]] = Counter()
    for each in made:
        paid[each.payer, each.payee] += each.amount
    return [Payment(payer, payee, amount) for (payer, payee), amount in paid.items() if payer != payee]


def _after(owed: Mapping[int, int], made: Iterable[Payment]) -> dict[int, int]:
    """The balances that these payments leave."""
    left = Counter(owed)
    for each in made:
        left[each.payer] += each.amount
        left[each.payee] -= each.amount
    return {player: amount for player, amount in left.items() if amount}


def banker(night: Night) -> int | None:
    wanted = names.identity(night.settings.banker)
    people = [player for player in night.players.values() if not player.bot]
    # A stored night may hold two names that look alike. The one spelt as the banker's holds the money.
    people.sort(key=lambda player: player.name.casefold() != night.settings.banker.casefold())
    return next((player.id for player in people if wanted and names.identity(player.name) == wanted), None)


def banker_here(night: Night) -> int | None:
    """A banker who has gone home still holds what they took, but is handed nothing more."""
    holder = banker(night)
    return None if holder is None or night.players[holder].gone else holder


def payments(night: Night) -> list[Payment]:
    """The payments to be made. Anyone whose balance is as listed keeps theirs: they may have gone home."""
    owed, listed, holder = balances(night), _listed_and_not_made(night), banker(night)
    changed = set(_after(owed, listed))
    if changed and holder is not None:
        # The rest goes through the banker, who would otherwise deal with one person twice.
        changed.add(holder)
    kept = [each for each in listed if not {each.payer, each.payee} <= changed]
    rest = _after(owed, kept)
    return kept + (fewest(rest) if holder is None else through(holder, rest))


def kept_list(night: Night) -> tuple[Transfer, ...]:
    """The list that people have begun to pay by, for as long as it squares everyone.

    Worked out afresh after each payment, it could have the others pay different people.
    """
    return () if _after(balances(night), _listed_and_not_made(night)) else night.listed_payments


def _listed_and_not_made(night: Night) -> list[Payment]:
    made = {each.id for each in night.transfers}
    return [Payment(e.payer, e.payee, e.amount) for e in night.listed_payments if e.id not in made]


def has_played(night: Night, player: int) -> bool:
    return any(each.player == player for game in night.games for each in game.buy_ins)


def has_cashed_out(night: Night, player: int) -> bool:
    """Whether they have left a cash game for money that goes on without them."""
    game = night.game
    if game.phase != "playing" or not game.settings.buy_in or night.is_seated(player):
        return False
    return any(each.player == player for each in game.cash_outs)


def is_for_money(night: Night) -> bool:
    return any(game.settings.buy_in for game in night.games if game.phase != "lobby")

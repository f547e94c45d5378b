"""A tournament's prize pool, and how it is shared."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from table_display.night.money import icm
from table_display.night.state.cents import apportion
from table_display.night.state.game import Game, PrizeSplit
from table_display.night.state.night import Night
from table_display.night.state.settings import Settings


def weights(settings: Settings, entrants: int) -> list[Fraction]:
    """Each paid place has a weight. With fewer entrants than places, the places left share it all."""
    if isinstance(settings.prizes, tuple):
        return [Fraction(str(percent)) for percent in settings.prizes[:entrants]]
    if settings.prizes == "winner" or entrants <= 4:
        return [Fraction(1)]
    if entrants <= 20:
        return [Fraction(percent) for percent in ((65, 35) if entrants <= 7 else (50, 30, 20))]
    # About one in seven is paid, and the nth place gets an nth of the first.
    return [Fraction(1, place) for place in range(1, 2 + entrants // 7)]


@lru_cache(maxsize=4)
def _places_paid(settings: Settings, entrants: int) -> int:
    return len(weights(settings, entrants))


def has_bubble_burst(game: Game, busted: int = 0) -> bool:
    """Someone is out of a game for money, and all who are left will be paid. `busted` have no place yet."""
    places = _places_paid(game.settings, game.entrants)
    return (
        game.settings.is_for_a_prize
        and bool(game.finishes or busted)
        and game.players_left - busted <= places
    )


def is_hand_for_hand(night: Night) -> bool:
    game = night.game
    if len(night.tables) == 1 or game.settings.is_cash:
        return False
    return game.players_left == _places_paid(game.settings, game.entrants) + 1


def pool(game: Game, busted: int = 0) -> int:
    """All that was paid in, less the bounties that are won or still on someone's head.

    `busted` counts those who are still seated with no chips, and so have lost their bounty already.
    """
    on_heads = game.settings.price_on_head * (game.players_left - busted)
    return sum(each.cost for each in game.bought) - sum(each.amount for each in game.bounties) - on_heads


def by_place(game: Game, amount: int | None = None) -> list[int]:
    """The prize for each paid place."""
    return apportion(max(0, pool(game)) if amount is None else amount, weights(game.settings, game.entrants))


def on_offer(night: Night) -> list[int]:
    """The prize for each paid place, as the pool stands during play."""
    return _on_offer(night.game, sum(len(table.busted) for table in night.tables.values()))


@lru_cache(maxsize=1)
def _on_offer(game: Game, busted: int) -> list[int]:
    return by_place(game, pool(game, busted))


def are_certain(game: Game) -> bool:
    """The game is for a prize, and nobody can add to its pool any more."""
    settings = game.settings
    last_level = max(
        settings.late_entry_levels,
        settings.rebuy_levels if settings.rebuys else 0,
        settings.add_on_levels if settings.add_on_chips else 0,
    )
    return settings.is_for_a_prize and game.level > last_level


def won_by(night: Night, player: int) -> int:
    """The prize of someone who is out while the game goes on, or 0 until it is certain."""
    game, place = night.game, night.game.places[player]
    if place > _places_paid(game.settings, game.entrants) or not are_certain(game):
        return 0
    tied = [each.player for each in game.finishes if each.place == place]
    return _shared_by(tied, place, on_offer(night))[player]


def _shared_by(tied: list[int], place: int, prizes: list[int]) -> dict[int, int]:
    shared = sum(prizes[place - 1 : place - 1 + len(tied)])
    return dict(zip(tied, apportion(shared, [1] * len(tied)), strict=True))


def payouts(game: Game, stacks: Mapping[int, int], by: PrizeSplit) -> dict[int, int]:
    """Everyone's prize if the game ended now. Those with `stacks` also keep the bounty on their own head."""
    live = {player: chips for player, chips in stacks.items() if chips}
    own_bounty = game.settings.price_on_head
    amount = pool(game, busted=len(stacks) - len(live))
    prizes = by_place(game, amount) + [0] * game.entrants
    tied: dict[int, list[int]] = defaultdict(list)
    for finish in game.finishes:
        tied[finish.place].append(finish.player)
    tied[len(live) + 1] += [player for player in stacks if player not in live]
    paid: dict[int, int] = {}
    for place, players in tied.items():
        paid |= _shared_by(players, place, prizes)
    shares = _share(list(live.values()), prizes[: len(live)], by)
    return paid | {player: share + own_bounty for player, share in zip(live, shares, strict=True)}


def _share(stacks: list[int], prizes: list[int], by: PrizeSplit) -> list[int]:
    if by == "chips" or not any(prizes[1:]):
        # All are sure of the lowest prize left, and the rest goes by chips. With one prize, ICM is the same.
        sure = prizes[-1]
        rest = _by_chips(sum(prizes) - sure * len(stacks), stacks, most=prizes[0] - sure)
        return [sure + share for share in rest]
    return apportion(sum(prizes), [Fraction(round(each * 1000)) for each in icm.worth(stacks, prizes)])


def _by_chips(cents: int, stacks: list[int], most: int) -> list[int]:
    """No stack can win more than first prize, so the others share what the leader's would be over it."""
    shares = apportion(cents, stacks)
    if max(shares) <= most:
        return shares
    leader = stacks.index(max(stacks))
    shares = _by_chips(cents - most, stacks[:leader] + stacks[leader + 1 :], most)
    return [*shares[:leader], most, *shares[leader:]]

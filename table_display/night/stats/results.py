"""A night in a few figures, which is all that the season knows of it."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from table_display.night.money import ledger
from table_display.night.state.night import HighScore, Night


class Result(Struct, frozen=True):
    person: int
    name: str
    games: int
    wins: int
    points: int
    net: int
    """What they won or lost, in the smallest unit of the night's currency."""
    proven_person: int | None = None
    """Who their device showed them to be, if they were `person` only by their own word."""


class Results(Struct, frozen=True):
    currency: str | None
    """None if no game was for money."""
    people: tuple[Result, ...]
    biggest_pot: HighScore | None
    """Here a score's `player` is the person."""
    best_hand: HighScore | None
    decimals: int = 2
    """How many decimals the currency had on that night."""
    biggest_money_pot: HighScore | None = None

    def counted_in(self, decimals: dict[str, int]) -> "Results":
        """The same money, in the decimals given for its currency, which are no fewer."""
        if self.currency is None or (finer := decimals[self.currency]) == self.decimals:
            return self
        times, pot = 10 ** (finer - self.decimals), self.biggest_money_pot
        people = tuple(replace(each, net=each.net * times) for each in self.people)
        pot = pot and replace(pot, figure=pot.figure * times)
        return replace(self, people=people, decimals=finer, biggest_money_pot=pot)

    def disowning(self, disowned: tuple[int, ...]) -> "Results":
        """What these people did under a regular's name counts for themselves."""
        own = {each.person: each.proven_person for each in self.people if each.proven_person in disowned}

        def moved(score: HighScore | None) -> HighScore | None:
            return score and replace(score, player=own.get(score.player, score.player))

        return replace(
            self,
            people=tuple(
                replace(each, person=own[each.person], proven_person=None) if each.person in own else each
                for each in self.people
            ),
            biggest_pot=moved(self.biggest_pot),
            best_hand=moved(self.best_hand),
            biggest_money_pot=moved(self.biggest_money_pot),
        )


def results_of(night: Night) -> Results | None:
    """Each finished game of two people or more earns a point, and one more for each person beaten."""
    games: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    points: Counter[int] = Counter()
    net: Counter[int] = Counter()
    currency, decimals = None, 2
    for game in night.games:
        places = {each.player: each.place for each in game.finishes if not night.players[each.player].bot}
        if game.phase != "finished" or len(places) < 2:
            continue
        for player, place in places.items():
            games[player] += 1
            wins[player] += place == 1
            points[player] += 1 + sum(other > place for other in places.values())
        net.update(ledger.winnings(game, {}))
        net.subtract(ledger.spent(game))
        if game.settings.buy_in:
            currency, decimals = game.settings.currency, game.settings.decimals
    if not games:
        return None
    players = [night.players[each] for each in games]
    people = tuple(
        Result(
            p.person, p.name, games[p.id], wins[p.id], points[p.id], net[p.id], p.namesake and p.proven_person
        )
        for p in players
    )

    def of_person(score: HighScore | None) -> HighScore | None:
        if score is None or score.player not in games:
            return None
        return replace(score, player=night.players[score.player].person)

    return Results(
        currency,
        people,
        of_person(night.biggest_pot),
        of_person(night.best_hand),
        decimals,
        of_person(night.biggest_money_pot),
    )

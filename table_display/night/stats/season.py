"""The season: nights' results added up, as the organiser has arranged them."""

import dataclasses
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from table_display.night.state import names
from table_display.night.state.night import HighScore
from table_display.night.stats.results import Results


class Arrangement(Struct, frozen=True):
    """All that the organiser has said about the season. No result is ever rewritten."""

    names: dict[int, str] = {}
    merged: dict[int, int] = {}
    """Each person who turned out to be another."""
    left_out: tuple[int, ...] = ()
    first_nights: tuple[int, ...] = ()
    """The night that began each season after the first."""
    earlier_names: dict[int, tuple[str, ...]] = {}
    """The names that each was given before the one in `names`, oldest first."""
    disowned: tuple[int, ...] = ()
    """Each person who was not the regular whom they said they were."""

    def given_names(self, person: int) -> tuple[str, ...]:
        """The names that the organiser has given this person, oldest first."""
        return (*self.earlier_names.get(person, ()), self.names[person]) if person in self.names else ()

    def person(self, alias: int) -> int:
        while alias in self.merged:
            alias = self.merged[alias]
        return alias

    @property
    def season(self) -> int:
        return len(self.first_nights) + 1


class WornFace(Struct, frozen=True):
    person: int
    face: str
    chosen: float
    """Unix time, or 0 if they were only given it."""


class PastNight(Struct, frozen=True):
    id: int
    began: float
    """Unix time."""
    results: Results


@dataclass
class Standing:
    person: int
    name: str
    face: str = ""
    place: int = 0
    points: int = 0
    games: int = 0
    wins: int = 0
    nights: set[int] = field(default_factory=set)
    net: Counter[str] = field(default_factory=Counter)
    """Winnings by currency. Different currencies are never added together."""


class Holder(Struct, frozen=True):
    name: str
    score: HighScore


class Season(Struct, frozen=True):
    number: int
    nights: int
    standings: list[Standing]
    """The standings, best first."""
    biggest_pot: Holder | None
    best_hand: Holder | None
    best_nights: dict[str, Holder]
    """The most that anyone won in a night, by currency."""
    decimals: dict[str, int]
    """The most decimals that any night gave each currency. All the season's amounts count in these."""
    biggest_money_pots: dict[str, Holder] = {}
    """By currency, from games in money. `biggest_pot` is from the others."""

    def without_money(self) -> "Season":
        standings = [dataclasses.replace(each, net=Counter()) for each in self.standings]
        return replace(self, standings=standings, best_nights={}, biggest_money_pots={})


@dataclass(frozen=True)
class Seasons:
    """Every night with a result, oldest first."""

    nights: list[PastNight]
    arrangement: Arrangement
    faces: list[WornFace] = field(default_factory=list)

    @cached_property
    def first_names(self) -> dict[int, str]:
        """What each was called when first seen, before any merging or renaming."""
        first: dict[int, str] = {}
        for night in self.nights:
            for result in night.results.people:
                first.setdefault(result.person, result.name)
        return first

    @cached_property
    def people(self) -> dict[int, str]:
        """Everyone's name. Namesakes are told apart by a number."""
        people, taken = {}, set()
        chosen = self.arrangement.names
        for person in sorted(self.first_names, key=lambda person: person not in chosen):
            if self.arrangement.person(person) in self.first_names and person in self.arrangement.merged:
                continue
            name = plain = chosen.get(person, self.first_names[person])
            number = 1
            while names.identity(name) in taken:
                number += 1
                name = f"{plain} ({number})"
            taken.add(names.identity(name))
            people[person] = name
        return people

    def person(self, alias: int) -> int:
        return alias if alias in self.people else self.arrangement.person(self.by_name.get(alias, alias))

    @cached_property
    def by_name(self) -> dict[int, int]:
        """Each person who has played only as a regular, and by their own word, with that regular."""
        results = (result for night in self.nights for result in night.results.people)
        said = {each.proven_person: each.person for each in results if each.proven_person is not None}
        return {alias: person for alias, person in said.items() if alias not in self.first_names}

    def nights_by_own_word(self, person: int) -> dict[int, list[int]]:
        """Everyone whose results count for this person only because they said so, with those nights."""
        found: dict[int, list[int]] = {}
        for night in self.nights:
            for result in night.results.people:
                if result.proven_person is not None and self.person(result.person) == person:
                    found.setdefault(result.proven_person, []).append(night.id)
        return found

    def face_of(self, person: int) -> str:
        return self._face_by_person.get(person, "")

    @cached_property
    def regulars_faces(self) -> frozenset[str]:
        return frozenset(map(self.face_of, self.people))

    @cached_property
    def _face_by_person(self) -> dict[int, str]:
        """Of people who were merged, the face that was chosen last is kept. A namesake's choice is not."""
        in_order = sorted(self.faces, key=lambda worn: (worn.chosen, worn.person in self.people))
        return {self.person(worn.person): worn.face for worn in in_order if worn.person not in self.by_name}

    @cached_property
    def answering_to(self) -> dict[str, tuple[int, ...]]:
        """By `names.identity`: the person with that name now, and then any who have played under it."""
        found: dict[str, dict[int, None]] = {
            names.identity(name): {p: None} for p, name in self.people.items()
        }
        for alias, name in {(r.person, r.name): None for night in self.nights for r in night.results.people}:
            found.setdefault(names.identity(name), {})[self.person(alias)] = None
        return {name: tuple(people) for name, people in found.items()}

    def nights_of(self, season: int) -> list[PastNight]:
        """The season's nights, including any that the organiser left out."""
        firsts = self.arrangement.first_nights
        return [night for night in self.nights if bisect_right(firsts, night.id) + 1 == season]

    def season(self, number: int) -> Season:
        nights = [night for night in self.nights_of(number) if night.id not in self.arrangement.left_out]
        decimals: dict[str, int] = {}
        for results in (night.results for night in nights):
            if results.currency is not None:
                decimals[results.currency] = max(results.decimals, decimals.get(results.currency, 0))
        nights = [replace(night, results=night.results.counted_in(decimals)) for night in nights]
        nets: dict[str, list[HighScore | None]] = {}
        pots: dict[str, list[HighScore | None]] = {}
        for night in nights:
            if night.results.currency is not None:
                best = max(night.results.people, key=lambda result: result.net)
                nets.setdefault(night.results.currency, []).append(HighScore(best.person, best.net))
                pots.setdefault(night.results.currency, []).append(night.results.biggest_money_pot)
        return Season(
            number,
            len(nights),
            self._standings(nights),
            self._holder([night.results.biggest_pot for night in nights]),
            self._holder([night.results.best_hand for night in nights]),
            {currency: holder for currency, scores in nets.items() if (holder := self._holder(scores))},
            decimals,
            {currency: holder for currency, scores in pots.items() if (holder := self._holder(scores))},
        )

    def _holder(self, scores: list[HighScore | None]) -> Holder | None:
        best = max(filter(None, scores), key=lambda score: score.figure, default=None)
        return Holder(self.people[self.person(best.player)], best) if best and best.figure > 0 else None

    def _standings(self, nights: list[PastNight]) -> list[Standing]:
        rows: dict[int, Standing] = {}
        for night in nights:
            for result in night.results.people:
                person = self.person(result.person)
                if person not in rows:
                    rows[person] = Standing(person, self.people[person], self.face_of(person))
                row = rows[person]
                row.points += result.points
                row.games += result.games
                row.wins += result.wins
                row.nights.add(night.id)
                if night.results.currency is not None:
                    row.net[night.results.currency] += result.net
        places: dict[tuple[int, int], int] = {}
        standings = sorted(rows.values(), key=lambda row: (-row.points, -row.wins, row.name))
        for place, row in enumerate(standings, 1):
            row.place = places.setdefault((row.points, row.wins), place)
        return standings

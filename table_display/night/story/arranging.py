"""The organiser's say over the season. Each gives the new arrangement, and what to tell the room."""

from msgspec.structs import replace

from table_display.night import names
from table_display.night.state import Refused, require
from table_display.night.story.season import Annals, Arrangement

Arranged = tuple[Arrangement, str]


def rename(annals: Annals, old: str, typed: str) -> Arranged:
    person, name = _named(annals, old), names.tidy(typed)
    others = (names.identity(each) for other, each in annals.people.items() if other != person)
    require(names.identity(name) not in others, f"The season already has a {name}. Merge them?", "bad_name")
    return replace(
        annals.arrangement, names=annals.arrangement.names | {person: name}
    ), f"renamed {old} to {name}"


def merge(annals: Annals, name: str, into: str) -> Arranged:
    alias, person = _named(annals, name), _named(annals, into)
    require(annals.arrangement.person(person) != alias != person, "Choose two different people.", "illegal")
    merged = annals.arrangement.merged | {alias: person}
    return replace(annals.arrangement, merged=merged), f"merged {name} into {into}"


def separate(annals: Annals, alias: int) -> Arranged:
    require(alias in annals.arrangement.merged, "They are already separate.", "stale")
    merged = {other: person for other, person in annals.arrangement.merged.items() if other != alias}
    return replace(annals.arrangement, merged=merged), "undid a merge"


def count(annals: Annals, night: int, counts: bool) -> Arranged:
    require(any(each.id == night for each in annals.nights), "That night has no result.", "stale")
    left_out = tuple(each for each in annals.arrangement.left_out if each != night) + (night,) * (not counts)
    news = f"put night {night} back" if counts else f"left night {night} out"
    return replace(annals.arrangement, left_out=left_out), news


def begin(annals: Annals, season: int) -> Arranged:
    """With the first night that has no result yet."""
    was = annals.arrangement
    require(
        season == was.season + 1 and annals.nights_of(was.season), "The season has only just begun.", "stale"
    )
    return replace(was, first_nights=(*was.first_nights, annals.nights[-1].id + 1)), f"began season {season}"


def _named(annals: Annals, name: str) -> int:
    for person, each in annals.people.items():
        if each == name:
            return person
    raise Refused("Choose one of the season's players.", "stale")

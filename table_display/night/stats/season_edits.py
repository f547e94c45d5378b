"""The organiser's edits to the season. Each returns the new arrangement, and a fact that lacks only `by`.

An edit is refused once it has been made, so that it counts once, and every edit has another that undoes it.
"""

from msgspec.structs import replace

from table_display.facts import Fact, fact
from table_display.night.state import names
from table_display.night.state.night import require
from table_display.night.stats.season import Arrangement, Seasons

Arranged = tuple[Arrangement, Fact]


def rename(seasons: Seasons, person: int, was: str, typed: str) -> Arranged:
    require(seasons.people.get(person) == was, "season_changed", "stale")
    name = names.tidy(typed)
    require(name != was, "season_name_unchanged", "bad_name")
    others = (names.identity(each) for other, each in seasons.people.items() if other != person)
    require(names.identity(name) not in others, "season_name_taken", "bad_name", name=name)
    given = (*seasons.arrangement.given_names(person), name)
    return _with_names(seasons.arrangement, person, given), fact("season_renamed", was=was, name=name)


def name_before(seasons: Seasons, person: int) -> str:
    """The name that this person had before their latest rename."""
    return (seasons.first_names[person], *seasons.arrangement.given_names(person))[-2]


def undo_rename(seasons: Seasons, person: int, renames: int) -> Arranged:
    given = seasons.arrangement.given_names(person)
    require(given and len(given) == renames and person in seasons.people, "season_changed", "stale")
    news = fact("season_renamed_back", was=seasons.people[person], name=name_before(seasons, person))
    return _with_names(seasons.arrangement, person, given[:-1]), news


def _with_names(was: Arrangement, person: int, given: tuple[str, ...]) -> Arrangement:
    latest = {other: name for other, name in was.names.items() if other != person}
    earlier = {other: each for other, each in was.earlier_names.items() if other != person}
    return replace(
        was,
        names=latest | ({person: given[-1]} if given else {}),
        earlier_names=earlier | ({person: given[:-1]} if given[1:] else {}),
    )


def merge(seasons: Seasons, alias: int, person: int) -> Arranged:
    require(alias in seasons.people and person in seasons.people, "season_changed", "stale")
    require(seasons.arrangement.person(person) != alias != person, "season_merge_needs_two", "illegal")
    merged = seasons.arrangement.merged | {alias: person}
    news = fact("season_merged", alias=seasons.people[alias], name=seasons.people[person])
    return replace(seasons.arrangement, merged=merged), news


def separate(seasons: Seasons, alias: int) -> Arranged:
    """Undo a merge, or else someone's word that they were a regular. A merge undoes either."""
    was = seasons.arrangement
    results = (result for night in seasons.nights for result in night.results.people)
    if alias not in was.merged and (said := next((r for r in results if r.proven_person == alias), None)):
        news = fact("season_namesake_separated", name=seasons.people[seasons.person(said.person)])
        return replace(was, disowned=(*was.disowned, alias)), news
    require(alias in seasons.arrangement.merged, "season_already_separate", "stale")
    merged = {other: person for other, person in seasons.arrangement.merged.items() if other != alias}
    return replace(seasons.arrangement, merged=merged), fact("season_merge_undone")


def count(seasons: Seasons, night: int, counts: bool) -> Arranged:
    require(any(each.id == night for each in seasons.nights), "season_night_has_no_result", "stale")
    require(counts == (night in seasons.arrangement.left_out), "season_changed", "stale")
    left_out = tuple(each for each in seasons.arrangement.left_out if each != night) + (night,) * (not counts)
    news = fact("season_night_put_back" if counts else "season_night_left_out", night=night)
    return replace(seasons.arrangement, left_out=left_out), news


def begin(seasons: Seasons, season: int, first_night: int | None) -> Arranged:
    """Begin a season at `first_night`, or else at the first night that has no result yet."""
    was = seasons.arrangement
    nights = [night.id for night in seasons.nights_of(was.season)]
    require(season == was.season + 1 and nights, "season_just_begun", "stale")
    require(first_night is None or first_night in nights[1:], "season_changed", "stale")
    first_nights = (*was.first_nights, first_night or nights[-1] + 1)
    return replace(was, first_nights=first_nights), fact("season_begun", season=season)


def undo_beginning(seasons: Seasons, season: int) -> Arranged:
    was = seasons.arrangement
    require(season == was.season > 1, "season_changed", "stale")
    return replace(was, first_nights=was.first_nights[:-1]), fact("season_gone_back", season=season - 1)

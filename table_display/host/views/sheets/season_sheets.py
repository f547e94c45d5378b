"""The season's sheets: "season", and for those in charge "season/ID" to rename or merge one person.

Each control names whom it is about, so none depends on what a form happens to hold.
"""

from collections.abc import Iterator
from functools import partial

from protocol import requests as ask
from protocol.sheet import Row, Section
from protocol.view import Control, Field
from table_display.host.views.control import control
from table_display.host.views.room.standings import records, title, winnings
from table_display.host.views.sheets.paging import Contents, Listing, Part
from table_display.host.views.wording import numbers
from table_display.host.views.wording.phrases import day
from table_display.night.state.night import Refused, require
from table_display.night.stats.season import PastNight, Season, Seasons, Standing
from table_display.night.stats.season_edits import name_before

_HOW_POINTS_ARE_EARNED = "A game earns a point, and one more for each person you finish ahead of."


def contents(seasons: Seasons, season: Season, page: str, in_charge: bool) -> Contents:
    if page == "season":
        powers = [*_people(seasons, season), *_nights(seasons, season)] if in_charge else []
        return title(season), [*_standings(season), *powers]
    require(in_charge, "organiser_only")
    person = next((each for each in seasons.first_names if page == f"season/{each}"), None)
    if person is None:
        raise Refused("no_such_page")
    if person not in seasons.people:
        return seasons.first_names[person], [Section("Merged", rows=[_merged(seasons, person)])]
    return seasons.people[person], _one_person(seasons, season, person)


def _standings(season: Season) -> Iterator[Part]:
    is_for_money = any(each.net for each in season.standings)

    def row(each: Standing) -> Row:
        figures = [numbers.number(each.points), str(each.wins), *[winnings(each, season)] * is_for_money]
        return Row([f"{each.place}. {each.name}", *figures])

    if season.standings:
        columns = ["Player", "Points", "Wins", *["Net"] * is_for_money]
        section = Section("Standings", _HOW_POINTS_ARE_EARNED, columns)
        yield Listing("standings", section, season.standings, row)
    else:
        yield Section("Standings", "No game has counted yet.")
    if lines := [Row([line]) for line in records(season)]:
        yield Section("Records", rows=lines)


def _everyone(seasons: Seasons, season: Season) -> list[int]:
    """This season's players by place, and then those of earlier seasons."""
    return list(dict.fromkeys([*(each.person for each in season.standings), *reversed(seasons.people)]))


def _people(seasons: Seasons, season: Season) -> Iterator[Part]:
    def row(person: int) -> Row:
        return Row([seasons.people[person]], [control("Rename or merge", ask.Open(f"season/{person}"))])

    if seasons.people:
        yield Listing("players", Section("Players"), _everyone(seasons, season), row)
    if renamed := [person for person in seasons.people if person in seasons.arrangement.names]:
        yield Listing("renamed", Section("Renamed"), renamed, partial(_renamed, seasons))
    if merged := [alias for alias in seasons.first_names if alias not in seasons.people]:
        yield Listing("merged", Section("Merged"), merged, partial(_merged, seasons))


def _one_person(seasons: Seasons, season: Season, person: int) -> Iterator[Part]:
    name = seasons.people[person]
    rename = control("Rename", ask.RenamePerson(person, name, {}), confirm=f"Rename {name} in the season?")
    yield Section("Rename", fields=[Field("name", "New name", "")], controls=[rename])
    if person in seasons.arrangement.names:
        yield Section("Renamed", rows=[_renamed(seasons, person)])

    if said := list(seasons.nights_by_own_word(person).items()):
        section = Section("By their own word", f"Someone on a new device said that they were {name}.")
        yield Listing("namesakes", section, said, lambda each: _namesake(name, *each))

    def row(other: int) -> Row:
        into = seasons.people[other]
        question = f"Merge {name} into {into}? All of {name}'s results will count for {into}."
        merge = control("Merge", ask.MergePeople(person, other), confirm=question)
        return Row([f"{name} is really {into}"], [merge])

    if others := [other for other in _everyone(seasons, season) if other != person]:
        yield Listing("merge", Section("Merge", "For one person who is listed twice."), others, row)


def _namesake(name: str, alias: int, nights: list[int]) -> Row:
    when = f"night {nights[0]}" + (f" and {len(nights) - 1} more" if nights[1:] else "")
    question = f"Was it someone else on {when}? Those results will no longer count for {name}."
    return Row([f"{name} on {when}"], [control("Separate", ask.SeparatePerson(alias), confirm=question)])


def _renamed(seasons: Seasons, person: int) -> Row:
    name, before = seasons.people[person], name_before(seasons, person)
    request = ask.UndoRename(person, len(seasons.arrangement.given_names(person)))
    undo = control("Undo", request, confirm=f"Rename {name} back to {before}?")
    return Row([f"{before} is now {name}"], [undo])


def _merged(seasons: Seasons, alias: int) -> Row:
    name = seasons.arrangement.names.get(alias, seasons.first_names[alias])
    into = seasons.people[seasons.person(alias)]
    question = f"Separate {name} from {into}? Each will have their own results again."
    separate = control("Separate", ask.SeparatePerson(alias), confirm=question)
    return Row([f"{name} counts as {into}"], [separate])


def _nights(seasons: Seasons, season: Season) -> Iterator[Part]:
    nights, number = seasons.nights_of(season.number), season.number

    def row(night: PastNight) -> Row:
        is_out, which = night.id in seasons.arrangement.left_out, f"night {night.id}, {day(night.began)}"
        question = f"Count {which}, in the season again?" if is_out else f"Leave {which}, out of the season?"
        label = "Put back" if is_out else "Leave out"
        controls = [control(label, ask.CountNight(night.id, is_out), confirm=question)]
        if night is not nights[0]:
            question = (
                f"Start season {number + 1} with {which}? The nights before it stay in season {number}."
            )
            begin = ask.NewSeason(number + 1, night.id)
            controls.append(control("Start a season here", begin, confirm=question))
        return Row([" · ".join([f"Night {night.id}", day(night.began), *["left out"] * is_out])], controls)

    if nights:
        yield Listing("nights", Section("Nights"), nights[::-1], row)
    if controls := list(_beginnings(number, len(nights))):
        yield Section("Seasons", controls=controls)


def _beginnings(season: int, nights: int) -> Iterator[Control]:
    if nights:
        question = (
            f"Start season {season + 1}? The standings go back to nothing, and season {season} is kept."
        )
        yield control("Start a new season", ask.NewSeason(season + 1), confirm=question)
    if season > 1:
        since = f" Season {season}'s {numbers.counted(nights, 'night')} will count in it." if nights else ""
        label = f"Go back to season {season - 1}"
        yield control(label, ask.UndoSeason(season), confirm=f"{label}?{since}")

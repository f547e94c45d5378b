"""The organiser's tools during a game: the level clock, and putting one table right."""

from collections.abc import Iterator

from protocol import requests as ask
from protocol.sheet import Section
from protocol.view import Choice, Field
from table_display.host.settings import time_of_day
from table_display.host.views.control import control
from table_display.host.views.wording import numbers
from table_display.host.views.wording.phrases import blinds_of
from table_display.night.games import finish_by, level_changes, void_hands
from table_display.night.state.night import Night, require
from table_display.night.state.table import Table

PHOTOS_AND_REACTIONS = control("Photos and reactions", ask.Open("photos"), "organiser")
"""During a game a view has no room for it, so it is on this sheet."""


def title(night: Night) -> str:
    return "Corrections" if night.settings.is_cash else "Clock and corrections"


def tools_sheet(night: Night, viewer: int, which: str) -> tuple[str, list[Section]]:
    require(viewer in night.in_charge(), "organiser_only")
    if night.game.phase != "playing":
        return "Corrections", [Section("No game is under way")]
    table = next((t for t in night.tables.values() if str(t.id) == which), night.table_of(viewer))
    return title(night), [
        *_clock(night),
        *_corrections(night, table),
        Section("The TV", controls=[PHOTOS_AND_REACTIONS]),
    ]


def _clock(night: Night) -> Iterator[Section]:
    game = night.game
    if level_changes.may_adjust(night):
        more = "Add five hands" if game.settings.level_hands else "Add five minutes"
        controls = [control(more, ask.AddTime(level_changes.level_end(night)))]
        for to in level_changes.steps_open(night):
            way = "Back" if to < game.level else "On"
            controls.append(control(f"{way} to {blinds_of(game.settings, to)}", ask.StepLevel(to)))
        text = f"Blinds {blinds_of(game.settings, game.level)}. A change counts from the next hand."
        yield Section(f"Level {game.level}", text, controls=controls)
    if finish_by.may_plan(night):
        time = time_of_day.written(game.finish_by) if game.finish_by else ""
        fields = [Field("time", "Time", time, hint="Such as 23:00")]
        yield Section("Finish by", fields=fields, controls=[control("Propose levels", ask.FinishBy({}))])


def _corrections(night: Night, table: Table) -> Iterator[Section]:
    where = f" at table {table.id}" if len(night.tables) > 1 else ""
    names = [Choice(name := night.sitting_at(table, seat).name, name) for seat in sorted(table.seats)]
    if len(names) > 1:
        yield Section(
            f"Correct stacks{where}",
            "Chips move between hands, once whoever loses them agrees.",
            fields=[
                Field("from", "From", names[0].key, names),
                Field("to", "To", names[1].key, names),
                Field("chips", numbers.chips_heading(night.settings), ""),
                Field("reason", "Reason", ""),
            ],
            controls=[control("Ask", ask.Correct({}))],
        )
    void = [control("Ask the table", ask.VoidHand(table.id))] if void_hands.may_void(night, table) else []
    text = (
        "Every bet goes back, if all who are still in agree." if void else "Only while a hand is face down."
    )
    yield Section(f"Make the hand void{where}", text, controls=void)

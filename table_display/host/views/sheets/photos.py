"""The organiser's sheet for keeping the TV decent: reactions, and everyone's photos."""

from protocol import requests as ask
from protocol.sheet import Row, Section
from table_display.host.views.control import control
from table_display.host.views.sheets.paging import Contents, Listing
from table_display.night.state.night import Night, require
from table_display.night.state.player import is_photo
from table_display.night.stats.season import Seasons


def contents(night: Night, seasons: Seasons, viewer: int) -> Contents:
    require(viewer in night.in_charge(), "organiser_only")
    is_on = night.settings.reactions
    switch = control(f"Switch reactions {'off' if is_on else 'on'}", ask.AllowReactions(not is_on))
    reactions = Section(
        "Reactions", "Anyone can send one to the TV." if is_on else "They are off.", controls=[switch]
    )

    # Tonight's people come first, and under tonight's names.
    names = {player.face: player.name for player in night.players.values()}
    for worn in reversed(seasons.faces):
        names.setdefault(worn.face, seasons.people.get(seasons.person(worn.person), "An earlier guest"))

    def row(face: str) -> Row:
        question, detail = f"Remove {names[face]}'s photo?", "It is deleted from the host."
        return Row(
            [names[face]], [control("Remove", ask.RemovePhoto(face), "menu", question, detail)], face=face
        )

    photos = [face for face in names if is_photo(face)]
    text = "Tonight's and the season's." if photos else "Nobody has a photo."
    return "Photos and reactions", [reactions, Listing("photos", Section("Photos", text), photos, row)]

"""Who is reading a night's books: tonight's, or a past night's."""

from msgspec import Struct

from protocol import requests as ask
from protocol.view import Control
from table_display.host.views.control import control
from table_display.night.state.night import Night
from table_display.night.state.player import Player


class Reader(Struct, frozen=True):
    night: Night
    player: Player
    """As that night knew them, with the devices whose cards they may see."""
    in_charge: bool
    is_past: bool = False

    def opener(self, label: str, page: str) -> Control:
        """For another of the same night's pages."""
        return control(label, ask.Open(f"night/{self.night.id}/{page}" if self.is_past else page))


def tonight(night: Night, viewer: int) -> Reader:
    return Reader(night, night.players[viewer], viewer in night.in_charge())

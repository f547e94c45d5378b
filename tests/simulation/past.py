"""The simulator's own notes on each hand, taken as it is played, and what may be shown of it afterwards."""

import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass, field

from msgspec.structs import replace

from protocol.replies import File
from protocol.sheet import Sheet
from protocol.view import View

_HAND_PAGE = re.compile(r"history/([0-9]+)")


@dataclass
class Noted:
    chips: int
    dealt: dict[str, set[str]]
    """By device, as the cards went out."""
    held: dict[str, set[str]]
    """By name."""
    face_up: set[str] = field(default_factory=set)

    def seen_by(self, device):
        return self.face_up | self.dealt.get(device, set())


class Past:
    def __init__(self):
        self._hands = defaultdict(dict)
        self._agreed_to_reveal = set()

    def note(self, night, table, face_up):
        key = night.game.number, table.id, table.hands_dealt
        hands = self._hands[night.id]
        # A deal that was never confirmed may be made again, with other cards.
        if key not in hands or [event.kind for event in table.history[-1:]] == ["deal"]:
            people = [(night.sitting_at(table, each.seat), set(each.cards)) for each in table.hand.players]
            held = {player.name: cards for player, cards in people}
            if key not in hands or hands[key].held != held:
                dealt = {player.device: cards for player, cards in people if player.device}
                hands[key] = Noted(sum(each.began_with for each in table.hand.players), dealt, held)
        hands[key].face_up = face_up

    def heard(self, night, name, request):
        if request["type"] == "answer" and request["prompt"] < 0 and request["choice"] == "yes":
            self._agreed_to_reveal.add((night.id, name))

    def stored(self, host, number):
        query = "SELECT night, game, table_id, number FROM hands WHERE id = ?"
        night, *key = host.store._db.execute(query, (number,)).fetchone()
        return self._hands[night][tuple(key)]

    def split(self, host, device, reply):
        """The parts of a reply that are about an earlier hand, and the rest of it.

        Each part comes with the sets of cards that it might hold, one for each hand that it could be about.
        """
        hands = self._hands[host.night.id]
        if isinstance(reply, View):
            slides = [(slide, self._for_slide(host.night, slide)) for slide in reply.reel]
            return slides, replace(reply, reel=[])
        if isinstance(reply, Sheet):
            return self._split_sheet(host, device, reply)
        if isinstance(reply, File) and reply.name.endswith(".phhs"):
            written = tomllib.loads(reply.text).values()
            return [(h, [hands[h["_game"], h["table"], h["hand"]].seen_by(device)]) for h in written], None
        if isinstance(reply, File):
            rest, *shown = reply.text.replace("<br>", "").split('<div class="hand">')
            return [(html, [each.seen_by(device) for each in hands.values()]) for html in shown], rest
        return [], reply

    def _for_slide(self, night, slide):
        name = slide.line.lead if slide.line else ""
        may_reveal = "bluff" in slide.title and (night.id, name) in self._agreed_to_reveal
        hands = self._hands[night.id].values()
        return [each.face_up | (each.held.get(name, set()) if may_reveal else set()) for each in hands]

    def _split_sheet(self, host, device, sheet):
        def seen_on(page):
            found = _HAND_PAGE.fullmatch(page)
            return [self.stored(host, found[1]).seen_by(device)] if found else []

        if allowed := seen_on(sheet.page):
            return [(sheet, allowed)], None
        rows = [row for section in sheet.sections for row in section.rows]
        return [
            (row, [cards for each in row.controls for cards in seen_on(each.send.get("page", ""))] or [set()])
            for row in rows
        ], replace(sheet, sections=[replace(section, rows=[]) for section in sheet.sections])

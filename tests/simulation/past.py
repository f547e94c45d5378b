"""The simulator's own notes on each hand, taken as it is played, and what may be shown of it afterwards."""

import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass, field

from msgspec.structs import replace

from protocol.replies import File
from protocol.sheet import Sheet
from protocol.view import View

_HAND_PAGE = re.compile(r"(?:night/[0-9]+/)?history/([0-9]+)")
_REEL_PAGE = re.compile(r"night/([0-9]+)/reel.*")
_RECEIPT_PAGE = re.compile(r"(?:night/([0-9]+)/)?receipt")
_NIGHT_OF_A_FILE = re.compile(r"-night-([0-9]+)-")


@dataclass
class Noted:
    chips: int
    dealt: dict[str, set[str]]
    """By device, as the cards went out."""
    held: dict[str, set[str]]
    """By name."""
    face_up: set[str] = field(default_factory=set)

    def seen_by(self, devices):
        return self.face_up.union(*(self.dealt.get(device, ()) for device in devices))


class Past:
    def __init__(self):
        self._hands = defaultdict(dict)
        self._agreed_to_reveal = set()
        self._asked_to_show = set()
        self._handed_over = defaultdict(set)
        """For each device, those that gave it their seat."""
        self._players_noted = None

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

    def forget_next_hand(self, night, table):
        """A deal that was never confirmed may also be made again with the same cards, to another device."""
        self._hands[night.id].pop((night.game.number, table.id, table.hands_dealt + 1), None)

    def last_hand(self, night, table):
        return self._hands[night.id][night.game.number, table.id, table.last_hand.number]

    def has_asked_to_show(self, night, name, hand):
        return (night.id, name, hand) in self._asked_to_show

    def heard(self, night, name, request):
        if request["type"] == "show":
            self._asked_to_show.add((night.id, name, request["hand"]))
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
        if isinstance(reply, View):
            self._note_handovers(host.night)
            slides = [
                (slide, self._for_slide(host.night.id, slide.title, slide.line and slide.line.lead))
                for slide in reply.reel
            ]
            return slides, replace(reply, reel=[])
        if isinstance(reply, Sheet):
            return self._split_sheet(host, self._devices(host, device), reply)
        if not isinstance(reply, File):
            return [], reply
        hands, devices = self._hands[int(_NIGHT_OF_A_FILE.search(reply.name)[1])], self._devices(host, device)
        if reply.name.endswith(".phhs.txt"):
            written = tomllib.loads(reply.text).values()
            return [(h, [hands[h["_game"], h["table"], h["hand"]].seen_by(devices)]) for h in written], None
        allowed = [each.seen_by(devices) for each in hands.values()]
        return [(text, allowed) for text in reply.text.split("\n\n\n")], None

    def _note_handovers(self, night):
        if night.players is not self._players_noted:
            self._players_noted = night.players
            for player in night.players.values():
                self._handed_over[player.device].update(player.inherited_devices)

    def _devices(self, host, device):
        """This one, those that handed over to it, and what each of them was on earlier nights."""
        self._note_handovers(host.night)
        former = dict(host.store._db.execute("SELECT device, former FROM former_devices"))
        found, to_follow = set(), {device}
        while to_follow := to_follow - found - {None}:
            found |= to_follow
            to_follow = {
                other for each in to_follow for other in (former.get(each), *self._handed_over[each])
            }
        return found

    def _for_slide(self, night, title, first_words):
        bluffers = [
            name
            for each, name in self._agreed_to_reveal
            if each == night
            and "bluff" in title
            and (first_words == name or first_words.startswith(f"{name} bet "))
        ]
        hands = self._hands[night].values()
        return [each.face_up.union(*(each.held.get(name, ()) for name in bluffers)) for each in hands]

    def _split_sheet(self, host, devices, sheet):
        def seen_on(page):
            found = _HAND_PAGE.fullmatch(page)
            return [self.stored(host, found[1]).seen_by(devices)] if found else []

        if allowed := seen_on(sheet.page):
            return [(sheet, allowed)], None
        if found := _REEL_PAGE.fullmatch(sheet.page):
            slides = [each for each in sheet.sections if any(row.cards for row in each.rows)]
            return [
                (each, self._for_slide(int(found[1]), each.heading, each.rows[0].cells[0])) for each in slides
            ], [each for each in sheet.sections if each not in slides]
        rows = [row for section in sheet.sections for row in section.rows]
        if found := _RECEIPT_PAGE.fullmatch(sheet.page):
            hands = self._hands[int(found[1] or host.night.id)].values()
            return [(row, [set(), *(each.seen_by(devices) for each in hands)]) for row in rows], None
        return [
            (row, [cards for each in row.controls for cards in seen_on(each.send.get("page", ""))] or [set()])
            for row in rows
        ], replace(sheet, sections=[replace(section, rows=[]) for section in sheet.sections])

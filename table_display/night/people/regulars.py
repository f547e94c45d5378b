"""Knowing who is back. They play meanwhile.

A device that played before proves who it is. A browser may forget its token within a month, so a player's own
word is enough for what the TV shows anyway: their season and their face. Earlier nights' books and debts
open, and a change of face outlasts the night, only once somebody else has vouched for them.
"""

from msgspec.structs import replace

from table_display.facts import Fact, fact
from table_display.night.people import faces
from table_display.night.state import names
from table_display.night.state.night import Ballot, Night, Urgency, require
from table_display.night.state.player import Player
from table_display.night.stats.season import Seasons
from table_display.night.votes import ballots, rules


class OwnWord(Ballot, frozen=True, tag="own_word"):
    """A player on a new device says whether they are the regular who has their name."""

    about: int
    regular: int
    face: str

    open_ms = 600_000
    verdict = rules.anyone
    is_own_request = waits_for_turn = outlasts_game = True
    asks = "ask_are_you_regular"

    def passed(self, night: Night) -> Night:
        if any(each.person == self.regular for each in _others(night, self.about)):
            return night
        night = faces.give_back(night.with_player(self.about, namesake=self.regular), self.about, self.face)
        return night.announcing("back_in_season", name=night.name_of(self.about))


class SameRegular(Ballot, frozen=True, tag="regular"):
    """Someone else says whether a player on a new device is the regular who has their name."""

    about: int
    regular: int

    open_ms = 120_000
    verdict = rules.anyone
    urgency = Urgency.LOW
    waits_for_turn = True

    def question(self, night: Night, voter: int) -> Fact:
        return fact("ask_is_this_regular", name=night.name_of(self.about))

    def current_voters(self, night: Night) -> tuple[int, ...]:
        return _vouchers(night, self.about)

    def passed(self, night: Night) -> Night:
        night = night.with_player(self.about, regular=self.regular, namesake=None)
        return night.announcing("vouched_for", name=night.name_of(self.about))


def _others(night: Night, player: int) -> list[Player]:
    return [each for each in night.players.values() if each.id != player and each.is_person]


def _vouchers(night: Night, player: int) -> tuple[int, ...]:
    """Whoever joins first is the organiser, so being in charge cannot let anyone vouch for themselves."""
    in_charge = tuple(each for each in night.in_charge() if each != player)
    table = night.players[player].table
    return in_charge or tuple(each.id for each in _others(night, player) if each.table == table)


def may_ask_for_vouching(night: Night, by: int) -> bool:
    return night.players[by].namesake is not None and bool(_vouchers(night, by))


def ask_for_vouching(night: Night, by: int) -> Night:
    regular = night.players[by].namesake
    require(may_ask_for_vouching(night, by), "nobody_to_vouch", "stale")
    assert regular is not None
    if any(ballot.about == by for ballot in ballots.of(night, SameRegular)):
        return night
    night = ballots.put(night, SameRegular(by, regular), _vouchers(night, by))
    return night.announcing("asks_for_vouching", name=night.name_of(by))


def remove_photo(night: Night, by: int | None, face: str) -> Night:
    """A regular who has yet to answer does not get it back either."""
    night = faces.remove_photo(night, by, face)
    asked = (replace(b, face="") if isinstance(b, OwnWord) and b.face == face else b for b in night.ballots)
    return replace(night, ballots=tuple(asked))


def is_lent(night: Night, by: int, face: str, seasons: Seasons) -> bool:
    """Whether this is the face of the regular whom they only say they are."""
    regular = night.players[by].namesake
    return regular is not None and face == seasons.face_of(seasons.person(regular))


def take_off_lent(night: Night, by: int, face: str) -> Night:
    require(night.players[by].face == face, "photo_needs_vouching", "stale")
    return faces.give_stock(night, by)


def recognise(night: Night, device: str, seasons: Seasons, former: int | None) -> Night:
    """Find the player who has just joined in the season. `former` is the person who last used their device.

    A device with another regular's name on it may be borrowed, and proves nothing.
    """
    player = next(player for player in night.players.values() if player.device == device)
    here = {seasons.person(each.person): each for each in _others(night, player.id)}
    namesakes = seasons.answering_to.get(names.identity(player.name), ())
    owner = None if former is None else seasons.person(former)
    if former is not None and owner is not None and (owner in namesakes or not namesakes):
        rival = here.get(owner)
        if rival and rival.namesake is not None and former not in seasons.by_name:
            night, rival = faces.give_stock(night.with_player(rival.id, namesake=None), rival.id), None
        if rival is None:
            # Keeping `former`, and not `owner`, lets the undoing of a merge take tonight with it.
            night = night.with_player(player.id, regular=former, namesake=seasons.by_name.get(former))
            night = faces.give_back(night, player.id, seasons.face_of(owner))
            if owner in seasons.people and not namesakes:
                known_as = seasons.people[owner]
                return night.announcing("known_in_season_as", name=player.name, known_as=known_as)
            return night
    night = night.with_player(player.id, regular=None, namesake=None)
    if player.face in seasons.regulars_faces and player.face != seasons.face_of(player.id):
        night = faces.give_stock(night, player.id, seasons.regulars_faces)
    namesake = next((person for person in namesakes if person not in here), player.id)
    if namesake == player.id:
        return night
    return ballots.put(night, OwnWord(player.id, namesake, seasons.face_of(namesake)), [player.id])

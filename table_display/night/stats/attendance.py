"""Who played which past night, and what they still owe from it."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from table_display.night.money import ledger
from table_display.night.money.payments import Payment
from table_display.night.state.night import Night
from table_display.night.state.player import Player
from table_display.night.stats.season import Arrangement


class Debt(Struct, frozen=True):
    payment: Payment
    other: str
    """The name of the other party to the payment."""


class Attendance(Struct, frozen=True):
    """One person's part in one night."""

    night: int
    began: float
    """Unix time."""
    currency: str
    decimals: int
    player: int
    person: int
    proven_person: int
    device: str
    card_devices: tuple[str, ...]
    earlier_devices: tuple[str, ...]
    was_in_charge: bool
    net: int | None
    """None if they played for no money."""
    debts: tuple[Debt, ...]
    """The debts that they are to pay, and those that they are to collect."""


def attendances(night: Night, began: float) -> list[Attendance]:
    nets = {each.player: each.net for each in ledger.accounts(night)} if ledger.is_for_money(night) else {}
    debts = defaultdict(list)
    for each in ledger.payments(night) if night.reminds_of_debts else ():
        debts[each.payer].append(Debt(each, night.name_of(each.payee)))
        debts[each.payee].append(Debt(each, night.name_of(each.payer)))
    return [
        Attendance(
            night.id,
            began,
            night.settings.currency,
            night.settings.decimals,
            player.id,
            player.person,
            player.proven_person,
            player.device,
            player.card_devices,
            player.earlier_devices,
            player.id in night.in_charge(),
            nets.get(player.id),
            tuple(debts[player.id]),
        )
        for player in night.players.values()
        if not player.bot
    ]


class PlayerPast(Struct, frozen=True):
    """All of one player's past nights, the latest first."""

    nights: list[Attendance]
    debts: list[tuple[Attendance, Debt]]


class AttendanceIndex:
    """Finds the past nights of tonight's players.

    They are found as the season knows the player, and never by the player's word alone.
    Among strangers, whose organiser may vouch for any name,
    `by_device` also asks that the player holds the device that played.
    """

    def __init__(self, by_device: bool = False) -> None:
        self._by_device = by_device
        self._by_person: defaultdict[int, dict[tuple[int, int], Attendance]] = defaultdict(dict)
        self._former_devices: dict[str, str] = {}
        self._arrangement = Arrangement()
        self._found: dict[tuple[int, int, tuple[str, ...]], PlayerPast] = {}
        """Every view asks, so an answer is kept until something changes."""

    def note(self, attended: Iterable[Attendance]) -> None:
        """Remember these, in place of what was known of the same players on the same nights."""
        for each in attended:
            for person in (each.person, each.proven_person):
                self._by_person[person][each.night, each.player] = each
        self._found.clear()

    def link(self, former_devices: dict[str, str]) -> None:
        """A phone is a new device each night. `former_devices` gives the device that each was before."""
        self._former_devices.update(former_devices)
        self._found.clear()

    def follow(self, arrangement: Arrangement) -> None:
        self._arrangement = arrangement
        self._found.clear()

    def record_of(self, player: Player) -> PlayerPast:
        key = player.id, player.proven_person, player.card_devices
        if key not in self._found:
            nights = sorted(self._attended_by(player), key=lambda each: -each.night)
            self._found[key] = PlayerPast(nights, [(each, debt) for each in nights for debt in each.debts])
        return self._found[key]

    def devices_of(self, player: Player) -> set[str]:
        """The devices whose cards they may see tonight, and the same phones on earlier nights."""
        devices = set()
        for device in player.card_devices:
            while device and device not in devices:
                devices.add(device)
                device = self._former_devices.get(device, "")
        return devices

    def _attended_by(self, player: Player) -> list[Attendance]:
        person_of = self._arrangement.person
        person = person_of(player.proven_person)
        # A restart carries a player into a new night under the same id, before or after they are vouched for.
        aliases = {player.id, person}
        aliases.update(each for each in self._arrangement.merged if person_of(each) == person)
        found = (each for alias in sorted(aliases) for each in self._by_person.get(alias, {}).values())
        strangers = set(self._arrangement.disowned) - aliases
        attended = [each for each in dict.fromkeys(found) if each.proven_person not in strangers]
        if not self._by_device:
            return attended
        devices = self.devices_of(player)
        return [each for each in attended if devices & {*each.card_devices, *each.earlier_devices}]

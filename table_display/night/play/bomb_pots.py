"""Bomb pots: when a table has one, who is in it, and what they pay."""

from msgspec.structs import replace

from table_display.facts import Fact, fact
from table_display.night.games import levels
from table_display.night.play import rota
from table_display.night.play.lineup import Lineup, able_to_play
from table_display.night.seating.positions import clockwise_from
from table_display.night.state.night import Ballot, Night, Urgency, require
from table_display.night.state.table import Table
from table_display.night.votes import ballots
from table_display.poker.play import Entry

PROPOSE_EVERY_MS = 2 * 60_000


class ProposeBombPot(Ballot, frozen=True, tag="bomb_pot"):
    """Play goes on meanwhile. It costs chips, so only those who say yes are dealt in."""

    table: int
    by: int

    open_ms = 20_000
    urgency = Urgency.LOW
    waits_for_turn = True
    hides_controls = True

    def verdict(self, closed: bool, /) -> bool | None:
        """A majority passes it, but it waits for the rest to say whether they are in."""
        voters = len(self.voters)
        if closed or len(self.ayes) + len(self.noes) == voters:
            return 2 * len(self.ayes) > voters
        return False if 2 * len(self.noes) >= voters else None

    def question(self, night: Night, voter: int) -> Fact:
        return fact("ask_bomb_pot", name=night.name_of(self.by), ante=ante(night))

    def current_voters(self, night: Night) -> tuple[int, ...]:
        table = night.tables.get(self.table)
        return tuple(each for each in self.voters if table and each in table.players)

    def passed(self, night: Night) -> Night:
        table = night.tables[self.table]
        bots = [each for each in table.players if night.players[each].bot]
        table = replace(table, rota=replace(table.rota, bomb_pot_for=(*self.ayes, *bots)))
        return night.with_table(table).announcing_at(table.id, "bomb_pot_agreed")

    def failed(self, night: Night) -> Night:
        return night.announcing_at(self.table, "no_bomb_pot") if self.table in night.tables else night


def ante(night: Night) -> int:
    return night.settings.bomb_pot_blinds * levels.current(night.game).big


def may_propose(night: Night, by: int) -> bool:
    if not (night.settings.is_cash and night.is_running) or night.game.ending:
        return False
    table = night.table_of(by)
    if table.rota.bomb_pot_for or any(each.table == table.id for each in ballots.of(night, ProposeBombPot)):
        return False
    able = able_to_play(night, table)
    # The first hand sets the blinds going, so it is never one.
    return table.hands_dealt > 0 and len(able) > 1 and table.seat_of(by) in able


def propose(night: Night, by: int) -> Night:
    require(may_propose(night, by), "no_bomb_pot_now", "stale")
    require(night.players[by].may_propose_at_ms <= night.now_ms, "bomb_pot_proposed_lately")
    table = night.table_of(by)
    people = (night.sitting_at(table, seat) for seat in able_to_play(night, table))
    voters = [each.id for each in people if not each.bot]
    night = night.with_player(by, may_propose_at_ms=night.now_ms + PROPOSE_EVERY_MS)
    # Most phones are asleep, and silence counts against it.
    night = night.announcing_at(table.id, "bomb_pot_proposed", name=night.name_of(by), ante=ante(night))
    return ballots.put(night, ProposeBombPot(table.id, by), voters, by)


def has_schedule(night: Night) -> bool:
    return night.settings.is_cash and night.settings.bomb_pot_every > 0


def sit_out(night: Night, by: int, sits_out: bool) -> Night:
    require(has_schedule(night), "no_bomb_pots")
    return night.with_player(by, sits_out_bomb_pots=sits_out)


def is_scheduled(night: Night, table: Table) -> bool:
    """Whether the next hand to be dealt is one."""
    number = table.hands_dealt + 1
    return has_schedule(night) and number > 1 and number % night.settings.bomb_pot_every == 0


def seats_in(night: Night, table: Table) -> list[int]:
    """Who would be dealt into a bomb pot next hand. It has no blinds, so nobody waits for one."""
    is_due = is_scheduled(night, table)
    people = {seat: night.sitting_at(table, seat) for seat in able_to_play(night, table)}
    seats = [
        seat
        for seat, player in people.items()
        if player.id in table.rota.bomb_pot_for or (is_due and not player.sits_out_bomb_pots)
    ]
    return seats if len(seats) > 1 else []


def for_next_hand(night: Night, table: Table) -> Table:
    """Settle whether the next hand is one. An agreement lapses if too few are left to play it."""
    is_bomb_pot = bool(seats_in(night, table))
    agreed = table.rota.bomb_pot_for if is_bomb_pot else ()
    return replace(table, rota=replace(table.rota, is_bomb_pot=is_bomb_pot, bomb_pot_for=agreed))


def boards(night: Night, table: Table, players: int) -> int:
    """A second board is dealt only if the deck has the cards."""
    wanted = night.settings.bomb_pot_boards
    return wanted if rota.variant_at(night, table).most_seats(wanted) >= players else 1


def entries(night: Night, table: Table, lineup: Lineup) -> tuple[Entry, ...]:
    """The bomb pot that was announced, on the coming button. It is empty if the hand is an ordinary one."""
    seats = clockwise_from(lineup.positions.button, seats_in(night, table)) if table.rota.is_bomb_pot else []
    return tuple(Entry(seat, table.seats[seat].stack, ante=ante(night)) for seat in seats)


def holds_the_blinds(night: Night, table: Table) -> bool:
    """Whether the blinds will take up where they left off. Where every hand is one, the button must move."""
    return bool(table.hand and table.hand.terms.bomb_boards) and night.settings.bomb_pot_every != 1

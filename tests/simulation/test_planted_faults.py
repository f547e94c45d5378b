"""A check that cannot fail proves nothing, so each promise is broken here on purpose."""

import pytest
from msgspec.structs import replace

from table_display.host.broadcast import Broadcast
from table_display.host.engine import Engine
from table_display.host.store.writer import Store
from table_display.host.views.table import commentary, table_view
from table_display.night import schedule
from table_display.night.decide import decide
from table_display.night.games import pauses
from table_display.night.money import buy_in_approval
from table_display.night.people import organiser
from table_display.night.play import bomb_pots, ceremony, dealing, questions, showing
from table_display.night.votes.witnesses import Vouching
from table_display.poker.play import Entry
from tests.simulation.promise import Broken
from tests.simulation.world import simulate


def rake_a_chip(patch):
    def show_result(night, table, hand, real=dealing._show_result):
        winner = max(hand.players, key=lambda player: player.stack)
        raked = replace(winner, stack=winner.stack - 1, began_with=winner.began_with - 1)
        return real(night, table, replace(hand, players=hand.players_with(raked)))

    patch.setattr(dealing, "_show_result", show_result)


def announce_before_saving(patch):
    async def apply(engine, command, private_to=None):
        change = decide(engine.night, command, engine.clock.now_ms(), public=private_to is None)
        engine._adopt(change, private_to)
        await engine._save(change.night)

    patch.setattr(Engine, "apply", apply)


def save_no_change_to_a_table(patch):
    def write_rows(store, name, night, saved, rows, real=Store._write_rows):
        return [] if name == "tables" and saved else real(store, name, night, saved, rows)

    patch.setattr(Store, "_write_rows", write_rows)


def show_folded_hands(patch):
    def face_up(at, seat, player, real=table_view.face_up):
        return player.cards if player and player.folded else real(at, seat, player)

    patch.setattr(table_view, "face_up", face_up)


def name_the_next_card_in_words(patch):
    def note(night, table):
        return f"Next: {commentary._written(table.hand.deck[:1])}" if table.hand else ""

    patch.setattr(commentary, "note", note)


def only_pretend_to_cut(patch):
    patch.setattr(questions, "cut", lambda deck, depth: deck)


def wait_for_whoever_shows(patch):
    def show(night, by, hand, card, real=showing.show):
        night = real(night, by, hand, card)
        return night.with_table(replace(night.table_of(by), step_at_ms=night.play_ms + 5000))

    patch.setattr(showing, "show", show)


def tell_of_a_big_pot_early(patch):
    patch.setattr(ceremony, "moment", lambda night, table, hand: "big_pot")


def spring_a_bomb_pot(patch):
    def entries(night, table, lineup):
        return tuple(Entry(seat, table.seats[seat].stack, ante=1) for seat in lineup.seats)

    patch.setattr(bomb_pots, "entries", entries)


def forget_the_screens(patch):
    def playing_at(broadcast, night, tables, real=Broadcast._playing_at):
        return [client for client in real(broadcast, night, tables) if client.player is not None]

    patch.setattr(Broadcast, "_playing_at", playing_at)
    patch.setattr(Broadcast, "_at_table", lambda b, night, table: dict.fromkeys(b._players.values()))


def never_resume(patch):
    patch.setattr(pauses, "resume", lambda night, by: night)


def never_finish_a_step(patch):
    patch.setattr(schedule, "next_expiry_ms", lambda night: 0)
    patch.setattr(schedule, "expire", lambda night: pauses.require(False, "No."))


def let_silence_pass_a_claim(patch):
    patch.setattr(
        Vouching, "verdict", lambda ballot, closed, real=Vouching.verdict: closed or real(ballot, closed)
    )


def lock_without_looking(patch):
    patch.setattr(organiser, "lock", lambda night, by, locked: replace(night, locked=not night.locked))


def leave_approvals_with_a_sleeping_organiser(patch):
    patch.setattr(buy_in_approval, "approvers", lambda night, buyer: night.in_charge())


FIRST_SEEDS = {leave_approvals_with_a_sleeping_organiser: 2}
"""The nights before these are long, and never meet the fault."""


@pytest.mark.parametrize(
    "plant, promise",
    [
        (rake_a_chip, "ChipsAreConserved"),
        (announce_before_saving, "NothingAnnouncedIsLost"),
        (save_no_change_to_a_table, "NothingAnnouncedIsLost"),
        (show_folded_hands, "NoHiddenCardLeaks"),
        (name_the_next_card_in_words, "NoHiddenCardLeaks"),
        (let_silence_pass_a_claim, "SilenceGivesNothing"),
        (lock_without_looking, "ATapCountsOnce"),
        (leave_approvals_with_a_sleeping_organiser, "NobodyWaitsForTheGone"),
        (only_pretend_to_cut, "TheDeckThatWasCutIsDealt"),
        (wait_for_whoever_shows, "NothingOptionalHoldsTheTable"),
        (tell_of_a_big_pot_early, "NoResultIsToldEarly"),
        (spring_a_bomb_pot, "TheGameIsAsAnnounced"),
        (forget_the_screens, "NoViewIsStale"),
        (never_resume, "TheNightIsNeverStuck"),
        (never_finish_a_step, "TheNightIsNeverStuck"),
    ],
)
def test_a_planted_fault_is_caught(monkeypatch, plant, promise):
    plant(monkeypatch)
    with pytest.raises(Broken) as caught:
        for seed in range(FIRST_SEEDS.get(plant, 0), 10):
            simulate(seed)
    assert caught.value.promise == promise

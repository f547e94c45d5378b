"""The buttons that a device has now. Each is offered by the same test that will judge it."""

from collections.abc import Iterator
from itertools import count

from protocol import requests as ask
from protocol.view import Control, Place
from table_display.host.views.control import control
from table_display.host.views.player.organiser_controls import organiser_controls
from table_display.host.views.player.roster import ROSTER_SIZE
from table_display.host.views.room.computer import HostComputer
from table_display.host.views.sheets import tables, tools
from table_display.host.views.wording import numbers
from table_display.night.games import pauses, prize_deals
from table_display.night.money import first_buy_in, purchases
from table_display.night.people import leaving, lobby, organiser
from table_display.night.play import bomb_pots, lineup, seven_deuce, showing, turns
from table_display.night.seating.balancing import is_final_table
from table_display.night.state.night import Night
from table_display.night.state.player import Player
from table_display.night.votes import ballots


def for_player(night: Night, computer: HostComputer, player: Player) -> list[Control]:
    controls = [
        *_with_chips(night, player),
        *_after_a_hand(night, player),
        *_sheets(night, player),
        *_help(night, player),
        *_for_deserted_table(night, player),
        *_of_player(night, player),
    ]
    return [*organiser_controls(night, computer), *controls] if player.id in night.in_charge() else controls


def for_companion(night: Night, computer: HostComputer, player: Player) -> list[Control]:
    sheets = list(_sheets(night, player))
    return [*organiser_controls(night, computer), *sheets] if player.id in night.in_charge() else sheets


def for_host_tv(night: Night, computer: HostComputer) -> list[Control]:
    controls = list(organiser_controls(night, computer))
    if heirs := organiser.successors(night):
        controls.append(control("Next organiser", ask.PassRole(heirs[0]), "organiser"))
    if ballot := ballots.for_host(night):
        controls.append(control("Yes", ask.Answer(ballot.id, "yes"), "main"))
        controls.append(control("No", ask.Answer(ballot.id, "no"), "main"))
    return controls


def for_replay(step: int, steps: int) -> list[Control]:
    """Both arrows stay at either end, so that nothing moves under a thumb that is tapping through."""
    return [
        control("Back", ask.ReplayStep(max(1, step - 1)), "main", id="replay_step:back"),
        control("Next", ask.ReplayStep(min(steps, step + 1)), "main", id="replay_step:next"),
        control("End the replay", ask.ReplayEnd(), "main"),
    ]


def for_file_replay(step: int, is_at_start: bool, is_at_end: bool, is_playing: bool) -> list[Control]:
    """A PHH file's replay has no night behind it."""
    return [
        *[control("Back", ask.ReplayStep(step - 1), id="replay_step:back")] * (not is_at_start),
        *[control("Next", ask.ReplayStep(step + 1), id="replay_step:next")] * (not is_at_end),
        control("Pause", ask.Pause()) if is_playing else control("Play", ask.Resume()),
        control("End the replay", ask.ReplayEnd()),
    ]


def _sheets(night: Night, player: Player) -> Iterator[Control]:
    in_charge = player.id in night.in_charge()
    if night.game.phase == "playing":
        yield control("This hand", ask.Open("hand"), "menu")
    if len(night.tables) > 1 or is_final_table(night) or (in_charge and len(night.players) > ROSTER_SIZE):
        yield control(tables.title(night), ask.Open("tables"), "menu")
    if in_charge and night.game.phase == "playing" and not night.game.is_lesson:
        yield control(tools.title(night), ask.Open("tools"), "organiser")
    elif in_charge:
        yield tools.PHOTOS_AND_REACTIONS


def _help(night: Night, player: Player) -> Iterator[Control]:
    """A beginner would not look in a menu, so the lobby offers it large, unless Start is there."""
    if not night.game.is_lesson:
        is_large = night.game.phase == "lobby" and player.id not in night.in_charge()
        label = "Turn off my help" if player.wants_help else "New to poker? Turn on help"
        yield control(label, ask.SetHelp(not player.wants_help), "main" if is_large else "menu", id="help")


def _with_chips(night: Night, player: Player) -> Iterator[Control]:
    by = player.id
    if kind := purchases.on_sale(night, by):
        if kind == "add_on":
            # A break may be the last chance, and nobody looks in the menu for it.
            is_due = night.game.on_break == "taken" and not ballots.is_open(night, prize_deals.PrizeDeal)
            yield control("Take the add-on", ask.BuyIn(), "main" if is_due else "menu")
        elif kind == "rebuy":
            yield control("Rebuy", ask.BuyIn(), "main")
        elif night.stack_of(by):
            yield control("Top up", ask.BuyIn(), "menu")
        else:
            yield control("Buy in" if night.settings.buy_in else "Join the game", ask.BuyIn(), "main")
    if lobby.may_sit_down(night, by):
        yield control("Take a seat", ask.BuyIn(), "main")
    if first_buy_in.is_open(night) and night.is_seated(by):
        label = f"Change my {numbers.chips(night.settings, night.stack_of(by))} buy-in"
        yield control(label, ask.BuyIn(), "menu", id="buy_in:amount")
    if owed := lineup.owed(night, by):
        yield control(f"Post {numbers.chips(night.settings, owed)} to play now", ask.PostBlinds(), "main")
    if bomb_pots.may_propose(night, by):
        yield control("Propose a bomb pot", ask.ProposeBombPot(), "menu")
    if bomb_pots.has_schedule(night) and night.is_playing(by):
        is_out = player.sits_out_bomb_pots
        yield control("Play bomb pots" if is_out else "Sit out bomb pots", ask.SitOutBombPots(not is_out))
    if prize_deals.may_propose(night, by):
        yield control("Propose a deal", ask.ProposeDeal(), "menu")
    if lobby.may_pick_seat(night) and night.is_seated(by):
        yield control("Pick a seat", ask.PickSeat(), "menu")


def _after_a_hand(night: Night, player: Player) -> Iterator[Control]:
    """Nothing about the hand before is offered beside a turn. No label names a card: the sofa can read it."""
    table = night.tables[player.table]
    if table.is_turn_of(table.seat_of(player.id)):
        return
    if own := showing.showable(night, player.id):
        label, key = ("Show last hand", "show_last") if own.is_cleared else ("Show my cards", "show")
        yield control(label, ask.Show(own.hand), "cards", id=key)
        places = ("Left", "Right") if len(own.cards) == 2 else map(numbers.ordinal, count(1))
        # Seven-deuce must be shown within seconds, and a control that has no others beside it takes one tap.
        may_collect = table.hand and seven_deuce.awaited(night, table, table.hand) == table.seat_of(player.id)
        for at, (card, place) in enumerate(zip(own.cards, places, strict=False)):
            if card not in own.shown and not may_collect:
                yield control(place, ask.Show(own.hand, at), "cards", id=f"{key}:{at}")
    if showing.may_hunt_rabbit(night, player.id):
        yield control("Rabbit", ask.Rabbit(), "clock")


def _for_deserted_table(night: Night, player: Player) -> Iterator[Control]:
    """One table is offered at a time, and never beside the player's own turn."""
    if night.settings.action_seconds or player.id not in night.in_charge():
        return
    own = night.tables[player.table]
    if own.is_turn_of(own.seat_of(player.id)):
        return
    for table in night.tables.values():
        if (turn := turns.deserted_turn(night, table.id)) and turns.may_call_clock(night, player.id, table):
            label = f"Table {table.id} is offline: call the clock"
            yield control(label, ask.CallClock(turn), "main", id="call_clock:deserted")
            return


def _of_player(night: Night, player: Player) -> Iterator[Control]:
    by, turn = player.id, night.tables[player.table].turn
    is_playing = night.is_playing(by)
    if is_playing and player.away:
        yield control("I'm back", ask.ComeBack(), "main")
    elif is_playing:
        yield control("Sit out", ask.SitOut(), "menu")
    if turn and turns.may_take_time(night, by):
        seconds = min(player.banked_seconds, turns.TIME_BANK_DRAW_SECONDS)
        yield control(f"+{seconds} s", ask.TakeTime(turn.id, player.banked_seconds), "clock")
    if turn and turns.may_call_clock(night, by, night.table_of(by)):
        yield control("Call the clock", ask.CallClock(turn.id), "menu")
    if pauses.may_hold(night, by):
        yield control("Hold for two minutes", ask.Hold(), "menu")
    if pauses.may_resume_unattended(night, by):
        yield control("Resume", ask.Resume(), "main")
    elif pauses.is_holding(night, by) and by not in night.in_charge():
        yield control("I'm ready", ask.Resume(), "main")
    if organiser.may_ask_role_back(night, by):
        yield control("Ask to be the organiser again", ask.TakeRole(), "menu")
    elif night.organiser and organiser.may_stand_in(night, by):
        place: Place = "menu" if night.game.phase == "playing" else "main"
        yield control(f"Stand in for {night.name_of(night.organiser)}", ask.TakeRole(), place)
    if not is_playing:
        yield control("Leave", ask.Leave(), "menu", "Leave the room?")
    elif leaving.may_stay(night, by):
        yield control("Stay in the game", ask.Stay(), "main")
    elif not player.leaving:
        is_cash, detail = (
            night.settings.is_cash and not night.game.is_lesson,
            "Any hand that you are in is checked or folded.",
        )
        label, question = (
            ("Leave with my chips", "Cash out?") if is_cash else ("Leave the game", "Give up your chips?")
        )
        yield control(label, ask.Leave(playing=True), "menu", question, detail)

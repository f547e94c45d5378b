"""Taking a seat over on another device: silence gives nothing away."""

import sqlite3
from unittest import mock

import pytest

from table_display.night.people import lobby
from tests.support.books import fold, open_sheet
from tests.support.rigging import FOUR, THREE, TWO, rig

KINGS = ["Ks", "Kh"]


@pytest.fixture
def three(evening):
    devices = rig(evening, THREE)
    evening.next_to_act()
    return devices


def claim(evening, name, **fields):
    return evening.hello(name=name, claim=True, **fields)


def is_refused(claimant):
    return (claimant.view, claimant.token, claimant.replies[-1].code) == (None, None, "claim_refused")


def hand_over(device):
    assert device.ask("answer", prompt=device.view.you.prompt.id, choice="yes") == "replaced"


def say(choice, *devices):
    for device in devices:
        device.answer(choice)


@pytest.mark.parametrize("yeses", [0, 1])
def test_a_sleeping_organiser_keeps_seat_cards_and_role_unless_two_say_yes(evening, three, yeses):
    ana, *others = three
    ana.hang_up()
    thief = claim(evening, "ana")
    assert evening.tv.view.night.asking == "A new device says it is Ana. Is it?"
    assert [device.view.you.prompt.default for device in others] == ["no", "no"]
    say("yes", *others[:yeses])
    evening.wait(31)
    you = evening.rejoin("Ana").view.you
    assert is_refused(thief) and (you.cards, you.organiser) == (["As", "Ah"], True)
    assert evening.tv.view.night.asking == ""


@pytest.mark.parametrize("who", ["two others", "the keyboard", "its own device", "its own device, woken"])
def test_a_yes_moves_the_seat_at_once_and_for_good(evening, three, who):
    ana, ben, cy = three
    if who != "its own device":
        ben.hang_up()
    new = claim(evening, "Ben")
    {
        "two others": lambda: say("yes", ana, cy),
        "the keyboard": lambda: evening.tv.press("Yes"),
        "its own device": lambda: hand_over(ben),
        "its own device, woken": lambda: hand_over(evening.rejoin("Ben")),
    }[who]()
    assert new.view.you.cards == KINGS
    evening.restart()
    assert evening.hello(token=new.token).view.you.name == "Ben"


@pytest.mark.parametrize("stop", ["another player", "the keyboard", "its own device", "a restart"])
def test_a_refused_claim_sees_nothing(evening, three, stop):
    ana, ben, cy = three
    ben.hang_up()
    thief = claim(evening, "Ben")
    ana.answer("yes")
    {
        "another player": lambda: cy.answer("no"),
        "the keyboard": lambda: evening.tv.press("No"),
        "its own device": lambda: evening.rejoin("Ben").answer("no"),
        "a restart": evening.restart,
    }[stop]()
    assert (thief.view, thief.token, evening.night.ballots) == (None, None, ())
    assert evening.rejoin("Ben").view.you.cards == KINGS


def test_one_rival_cannot_keep_a_player_from_their_own_seat(evening):
    ana, ben, cy, di = rig(evening, FOUR)
    ben.hang_up()
    new = claim(evening, "Ben")
    ana.answer("no")
    say("yes", cy, di)
    assert new.view.you.name == "Ben"


@pytest.mark.parametrize("then", ["it stays silent", "it dies"])
def test_a_connected_device_is_asked_alone_before_the_table_is(evening, three, then):
    ana, ben, cy = three
    new = claim(evening, "Ben")
    assert (ben.view.you.prompt.default, cy.view.you.prompt) == ("no", None)
    evening.wait(10) if then == "it stays silent" else ben.hang_up()
    say("yes", ana, cy)
    assert new.view.you.cards == KINGS


def test_one_other_persons_yes_moves_the_seat_only_when_the_hand_is_over(evening):
    ana, ben = rig(evening, TWO)
    evening.next_to_act()
    ben.hang_up()
    new = claim(evening, "Ben")
    ana.answer("yes")
    assert (new.view, new.replies[-1].message) == (None, "The seat is yours when this hand is over.")
    ana.act("fold")
    evening.until(lambda: new.view)
    assert new.view.you.cards == [] and b"Ks" not in b"".join(new.raw)


def test_extra_tabs_cannot_vouch(evening, three):
    three[1].hang_up()
    tabs = evening.join("Xena Yuri")
    for tab in tabs:
        tab.answer("no")
    thief = claim(evening, "Ben")
    (ballot,) = evening.night.ballots
    assert [tab.ask("answer", prompt=ballot.id, choice="yes") for tab in tabs] == ["stale", "stale"]
    assert thief.ask("answer", prompt=ballot.id, choice="yes") == "stale"
    assert thief.view is None


def test_a_player_has_no_say_in_a_claim_from_their_own_phone(evening):
    ana, ben, _, di = rig(evening, FOUR)
    cy = evening.hello("192.168.1.77", token=evening["Cy"].token)
    ben.hang_up()
    claim(evening, "Ben", address="192.168.1.77")
    assert [bool(device.view.you.prompt and device.view.you.prompt.urgent) for device in (ana, cy, di)] == [
        True,
        False,
        True,
    ]


def test_a_claim_holds_up_nobody_elses_turn(evening, three):
    ana, ben, _ = three
    ben.hang_up()
    claim(evening, "Ben")
    assert evening.tv.view.night.phase == "playing" and ana.view.you.prompt
    ana.act("call")


def test_the_seats_turn_waits_for_its_claim_and_the_new_device_has_time_to_act(evening, three):
    ana, ben, cy = three
    ana.hang_up()
    evening.wait(50)
    new = claim(evening, "Ana")
    evening.wait(25)
    say("yes", ben, cy)
    assert new.view.you.offer and new.view.table.ms_left == 30_000


@pytest.mark.parametrize(
    "action_seconds, hurry, ms_left",
    [(0, "call_clock", 30_000), (0, "remove", 10_000), (60, "remove", 10_000)],
)
def test_a_hurried_turn_waits_for_its_claim_and_then_has_that_short_clock_afresh(
    open_evening, action_seconds, hurry, ms_left
):
    evening = open_evening(game="cash", buy_in=10, action_seconds=action_seconds)
    ana, ben, cy = rig(evening, THREE)
    evening.next_to_act().act("call")
    about = (
        {"turn": ben.view.you.offer.turn}
        if hurry == "call_clock"
        else {"player": lobby.named(evening.night, "Ben").id}
    )
    ben.hang_up()
    assert ana.ask(hurry, **about) is None
    evening.wait(8)
    new = claim(evening, "Ben")
    evening.wait(25)
    say("yes", ana, cy)
    assert new.view.you.offer and new.view.table.ms_left == ms_left


def test_claiming_ones_own_seat_again_and_again_holds_the_turn_once(evening, three):
    ana = three[0]
    evening.wait(55)
    claim(evening, "Ana")
    evening.wait(9)
    assert ana.view.you.offer
    ana.answer("no")
    assert evening.tv.seats["Ana"].folded

    evening.play_hand(fold)
    while evening.next_to_act() is not ana:
        evening.to_act().act("call")
    evening.wait(55)
    claim(evening, "Ana")
    evening.wait(5)
    assert not ana.view.you.offer


def test_handing_the_seat_to_ones_own_devices_gains_time_once(evening, three):
    ana = three[0]
    for _ in range(2):
        evening.wait(ana.view.table.ms_left / 1000 - 1)
        new = claim(evening, "Ana")
        hand_over(ana)
        ana = new
    assert ana.view.table.ms_left == 1000


def test_failed_claims_are_limited(evening, three):
    three[1].hang_up()
    for _ in range(3):
        claim(evening, "Ben").hang_up()
    assert claim(evening, "Ben").refusal == "too_many_tries"


def test_a_claim_does_not_lapse_while_a_full_disk_refuses_the_answers(evening, three):
    ana, ben, cy = three
    ana.hang_up()
    new = claim(evening, "Ana")
    with mock.patch.object(evening.store, "_write", side_effect=sqlite3.OperationalError("disk is full")):
        assert ben.ask("answer", prompt=ben.view.you.prompt.id, choice="yes") == "not_saved"
        evening.wait(35)
    evening.wait(5)
    say("yes", ben, cy)
    assert new.view.you.name == "Ana"


@pytest.mark.parametrize("answer, organiser", [("yes", "Ana"), ("no", "Ben")])
def test_the_role_does_not_go_with_a_claim_but_the_table_can_give_it_back(evening, three, answer, organiser):
    ana, ben, cy = three
    ana.hang_up()
    new = claim(evening, "Ana")
    say("yes", ben, cy)
    assert (new.view.you.organiser, new.ask("pause")) == (False, "not_allowed")
    assert cy.view.you.prompt.text == "Make Ana the organiser again, on the new device?"
    ben.answer("yes")
    cy.answer(answer)
    assert evening.tv.view.night.organiser == organiser
    assert ("Ask to be the organiser again" in new.controls) == (answer == "no")


def test_the_role_goes_with_a_seat_that_its_own_device_hands_over(evening, three):
    new = claim(evening, "Ana")
    hand_over(three[0])
    assert new.view.you.organiser


def test_the_old_device_takes_seat_and_role_back_with_one_tap_and_the_thief_cannot(evening, three):
    ana, ben, cy = three
    ana.hang_up()
    thief = claim(evening, "Ana")
    say("yes", ben, cy)
    accomplice = claim(evening, "Ana")
    hand_over(thief)
    evening.restart()
    woken = evening.hello(token=ana.token)
    assert (woken.refusal, woken.view) == ("replaced", None)
    you = evening.hello(token=ana.token, claim=True).view.you
    assert (you.cards, you.organiser) == (["As", "Ah"], True)
    refusals = [evening.hello(token=each.token, claim=True).refusal for each in (thief, accomplice)]
    assert refusals == ["unknown_token", "unknown_token"]


@pytest.fixture
def cy_has_gone(cash):
    evening = cash()
    _, _, cy = rig(evening, THREE)
    cy.press("Leave with my chips")
    cy.ask("leave")
    return evening


def test_a_name_alone_does_not_give_the_account_of_someone_who_went_home(cy_has_gone):
    evening = cy_has_gone
    assert evening.hello(name="cy").refusal == "name_taken"
    stranger = claim(evening, "cy")
    evening.wait(31)
    assert is_refused(stranger)
    new = claim(evening, "cy")
    assert evening["Ben"].view.you.prompt.text == "A new device says it is Cy, who had left. Is it?"
    say("yes", evening["Ana"], evening["Ben"])
    assert new.view.you.name == "Cy"
    assert open_sheet(new, "ledger")["Notes"].rows[0].cells == ["Cy is back"]


def test_someone_who_went_home_walks_back_in_on_their_own_device(cy_has_gone):
    back = cy_has_gone.hello(name="Cy", former_token=cy_has_gone["Cy"].token)
    assert (back.view.you.name, len(cy_has_gone.night.players)) == ("Cy", 3)


def test_those_who_have_left_do_not_fill_the_room(cy_has_gone, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_PLAYERS", 3)
    assert [cy_has_gone.hello(name=name).refusal for name in ("Di", "Ed")] == [None, "room_full"]


@pytest.mark.parametrize(
    "kind", ["sit_out", "come_back", "hold", "buy_in", "propose_deal", "take_role", "stay"]
)
def test_a_companion_cannot_act_for_its_player(evening, three, kind):
    ben = three[1]
    ben.ask("open_in_browser")
    ticket = ben.replies[-1].path.partition("ticket=")[2].partition("&")[0]
    companion = evening.hello(ticket=ticket)
    assert (companion.ask(kind), companion.replies[-1].message) == ("not_allowed", "Do that on the laptop.")


@pytest.fixture
def moved(evening):
    """Four are in a hand when the host's address changes, and every browser loses its token."""
    devices = rig(evening, FOUR)
    evening.next_to_act()
    evening.room.addresses.offer(["192.168.1.77"])
    for device in devices:
        device.hang_up()
    return evening


def agree(claimant, choice="yes"):
    assert claimant.ask("answer", prompt=claimant.replies[-1].prompt, choice=choice) in (
        None,
        "claim_refused",
    )


def test_after_a_change_of_address_no_card_is_sent_until_most_are_back_and_agree(moved):
    ana, ben = claim(moved, "Ana"), claim(moved, "Ben")
    moved.wait(45)
    assert (ana.replies[-1].names, ana.replies[-1].prompt) == (["Ana (organiser)", "Ben"], None)
    assert moved.tv.view.night.asking.startswith("Back: Ana (organiser) and Ben (2 of 4).")
    cy = claim(moved, "Cy")
    agree(ana)
    agree(ben)
    assert (ana.view, ben.view, cy.view) == (None, None, None)
    agree(cy)
    assert (ben.view.you.cards, ana.view.you.organiser, ana.view.night.phase) == (KINGS, True, "paused")

    di = claim(moved, "Di")
    assert di.replies[-1].names == []
    say("yes", ben, cy)
    ana.press("Resume")
    moved.devices = {"Ana": ana, "Ben": ben, "Cy": cy, "Di": di}
    moved.play_hand(fold)


def test_one_no_to_the_list_admits_nobody(moved):
    claimants = [claim(moved, name) for name in ("Ana", "Ben", "Cy")]
    agree(claimants[0])
    agree(claimants[1], "no")
    assert all(map(is_refused, claimants))


def test_agreeing_to_a_list_does_not_admit_a_device_that_takes_a_name_on_it_afterwards(moved):
    ana, ben, cy = (claim(moved, name) for name in ("Ana", "Ben", "Cy"))
    agree(ana)
    agree(ben)
    cy.hang_up()
    thief = claim(moved, "Cy")
    agree(thief)
    assert (thief.view, bool(ana.replies[-1].prompt)) == (None, True)


def test_play_stays_paused_while_the_list_is_open(moved):
    ana = moved.rejoin("Ana")
    claim(moved, "Ben")
    assert (ana.ask("resume"), ana.view.night.phase) == ("not_allowed", "paused")


@pytest.mark.parametrize("event", ["every phone sleeps", "a restart", "a second address is shown"])
def test_claimants_answer_for_each_other_at_no_other_time(evening, three, event):
    if event == "a second address is shown":
        evening.room.addresses.offer(["192.168.1.20", "10.8.0.2"])
        evening.settle()
        evening.tv.press("Next address")
    for device in three:
        device.hang_up()
    if event == "a restart":
        evening.restart()
    thieves = [claim(evening, name) for name in THREE]
    assert [thief.replies[-1].prompt for thief in thieves] == [None] * 3
    evening.wait(31)
    assert all(map(is_refused, thieves))

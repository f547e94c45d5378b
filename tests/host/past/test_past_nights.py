"""A past night's debts, settlement, reel and receipts, from a phone on a later night."""

import json

import pytest

from table_display.host.views.wording.phrases import day
from tests.host.past.scenes import (
    arrive,
    begin,
    cardroom,
    control_of,
    download,
    finish,
    hands_in,
    next_night,
    play,
    press,
    read,
    section,
    vouch_for,
    words,
)
from tests.support import room

CARDS = {"Ana": "AsAh", "Ben": "KsKh", "Cy": "6c4d"}
WEEK_MS = 7 * 24 * 3_600_000


def first_night(evening):
    """Cy bluffs, and reveals it. Then Ben wins $20 from each of the others."""
    begin(evening, "Ana Ben Cy")
    play(evening, CARDS, "Ana calls; Ben calls; Cy checks; Ben checks; Cy bets 50; Ana folds; Ben folds")
    play(evening, CARDS, "Ben shoves; Cy folds; Ana shoves", "Kc7d9hJs3d")
    play(evening, CARDS | {"Cy": "QsQh"}, "Cy shoves; Ben calls")
    finish(evening)
    evening["Cy"].answer("yes")
    return evening


@pytest.fixture
def played(open_evening):
    return first_night(open_evening(buy_in=20, currency="$"))


def next_week(evening, names):
    """These come back with the same phones. The first is the organiser."""
    evening.wall_ms += WEEK_MS
    tokens = next_night(evening)
    return [arrive(evening, name, tokens.get(name)) for name in names.split()]


def debts(device):
    return section(read(device, "unpaid"), "From earlier nights").rows


def test_a_debt_shows_on_every_later_night_until_it_is_marked_as_paid(played):
    date = day(played.wall_ms / 1000)
    for _ in range(3):
        _, ben, cy = next_week(played, "Di Ben Cy")
        assert "You still owe Ben $20" in cy.controls and "2 payments still to settle" in ben.controls
    mark = control_of(debts(ben), "Cy owes you", "Mark as paid")
    assert mark.confirm == f"Has Cy paid you the $20 from {date}?"
    assert control_of(debts(cy), "You owe Ben", "Mark as paid") is None
    assert (press(cy, mark), press(played["Di"], mark)) == ("not_allowed", "not_allowed")
    seen = cy.view.night.edition
    assert (press(ben, mark), press(ben, mark)) == (None, "stale")
    assert "You still owe Ben $20" not in cy.controls and cy.view.night.edition != seen

    ben, cy = next_week(played, "Ben Cy")
    assert "Ana still owes you $20" in ben.controls and debts(cy) == []
    printed = json.loads(cardroom("ledger", "--json", "--night", 1, "--data-dir", played.folder).stdout)
    assert printed["payments"] == [{"from": "Ana", "to": "Ben", "amount": 2000}]
    listed = section(read(ben, "night/1"), "Who pays whom").rows
    assert press(ben, control_of(listed, "Cy has paid Ben", "Take back")) is None
    assert "You still owe Ben $20" in cy.controls


def test_the_debts_of_two_nights_both_show(played):
    next_week(played, "Ana Ben")
    begin(played, "Ana Ben")
    play(played, CARDS, "Ana shoves; Ben calls")
    finish(played)
    (ana,) = next_week(played, "Ana")
    assert [(row.cells[0].split(" · ")[0], row.controls[-1].send["page"]) for row in debts(ana)] == [
        ("Ben owes you", "night/2"),
        ("You owe Ben", "night/1"),
    ]


def test_restarts_in_the_same_evening_lose_no_debt_and_no_card(played):
    for _ in range(2):
        played.restart()
        ana = played.rejoin("Ana")
        assert (played.night.id, hidden_cards(ana)) == (2, ["AsAh"])
        assert "You still owe Ben $20" in ana.controls


def test_a_night_that_was_left_unfinished_is_settled_as_it_stood(open_evening):
    evening = open_evening(game="cash", buy_in=20, currency="$")
    begin(evening, "Ana Ben", stacks=[500, 3500])
    evening.next_to_act()
    (ben,) = next_week(evening, "Ben")
    listed = section(read(ben, "night/1"), "Who pays whom")
    assert listed.text == "The last game was not finished, and counts as if everyone had cashed out."
    assert "Cash game Not finished" in words(read(ben, "night/1/receipt"))
    assert [row.cells for row in listed.rows] == [["Ana pays Ben", "$15"]]
    assert (press(ben, listed.rows[0].controls[0]), debts(ben)) == (None, [])


def test_a_mark_that_cannot_be_saved_is_refused_and_the_debt_stays(played):
    (ben,) = next_week(played, "Ben")
    played.store._db.execute("PRAGMA query_only = ON")
    assert press(ben, control_of(debts(ben), "Cy owes you", "Mark as paid")) == "not_saved"
    assert len(debts(ben)) == 2


def test_a_past_nights_receipt_hands_and_reel_are_as_they_were(played):
    receipt, hands = read(played["Ana"], "receipt"), download(played["Ana"], "hands")
    slides = [each for each in played.tv.view.reel if not each.series]
    assert slides[-1].title == "The bluff of the night"
    next_week(played, "Ana")
    (ana,) = next_week(played, "Ana")
    (row,) = section(read(ana, ana.controls["Earlier nights"].send["page"]), "Your nights").rows
    assert row.cells[1] == "−$20"
    night = read(ana, row.controls[0].send["page"])
    opening, saving, *_ = (each.send for each in section(night, "To take home").controls)
    assert read(ana, opening["page"]).sections[:-1] == receipt.sections[:-1]
    assert download(ana, saving["what"], night=saving["night"]) == hands
    reel = read(ana, section(night, "More of that night").controls[0].send["page"])
    for slide in slides:
        said, *shown = section(reel, slide.title).rows
        assert said.cells == [str(slide.line)]
        assert [row.cards for row in shown] == [each.cards for each in slide.holdings] + [slide.board] * bool(
            slide.board
        )
    assert section(reel, "The most chips held").rows[0].cells == ["Ben", "6,000"]


def hidden_cards(device):
    """Of the first hand, in which nothing was shown."""
    in_file = hands_in(download(device, "hands", night=1).text)[0]["actions"][:3]
    on_sheet = [
        "".join(row.cards) for row in section(read(device, "night/1/history/1"), "Players").rows if row.cards
    ]
    assert [line[8:] for line in in_file if "?" not in line] == on_sheet
    return on_sheet


def test_hidden_cards_go_only_to_the_phone_that_was_dealt_them(played):
    tokens = next_night(played)
    ana = arrive(played, "Ana", tokens["Ana"])
    on_anas_old_phone = arrive(played, "Ben", tokens["Ana"])
    assert on_anas_old_phone.ask("open", page="night/1") == "not_allowed"
    vouch_for(on_anas_old_phone, ana)
    assert "2 payments still to settle" in on_anas_old_phone.controls
    assert (hidden_cards(ana), hidden_cards(on_anas_old_phone)) == (["AsAh"], [])


def test_someone_who_was_not_there_opens_nothing_of_it(played):
    (di,) = next_week(played, "Di")
    assert "Earlier nights" not in di.controls and debts(di) == []
    for page in (
        "night/1",
        "night/1/reel",
        "night/1/receipt",
        "night/1/history/1",
        "night/1/ledger~notes~1",
        "night/2",
        "night/x",
    ):
        assert di.ask("open", page=page) == "not_allowed"
    assert di.ask("download", what="hands", night=1) == "not_allowed"


def test_a_kiosks_next_party_sees_none_of_the_last_ones_money(open_evening, monkeypatch):
    monkeypatch.setattr(
        room,
        "HostComputer",
        lambda *args, computer=room.HostComputer, **rest: computer(*args, **rest | {"is_kiosk": True}),
    )
    kiosk = first_night(open_evening(buy_in=20, currency="$"))
    token = kiosk["Cy"].token
    kiosk.tv.press("Close the night")
    kiosk.devices = {}
    di, namesake = kiosk.join("Di Ben")
    vouch_for(namesake, di)
    assert namesake.view.night.notice.each[-1].text == "Ben has been vouched for"
    assert namesake.ask("open", page="night/1") == "not_allowed" and debts(namesake) == []
    assert "$" not in str([kiosk.tv.view.season, read(namesake, "season"), namesake.view.controls])
    assert "You still owe Ben $20" in arrive(kiosk, "Cy", token).controls

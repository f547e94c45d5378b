"""Whole evenings for money, from phones alone, against the real host."""

import json
import re
import subprocess
import time
import tomllib

import pygame
from playwright.sync_api import expect

from tests.support.browser import LOOK_SECONDS, PATIENCE_MS
from tests.support.host import COMMAND, RunningHost


def play_until(watcher, text, phones, action="fold"):
    """Everyone does the same on each of their turns, until the watcher's screen says this."""
    deadline = time.monotonic() + 2 * PATIENCE_MS / 1000
    while True:
        assert time.monotonic() < deadline, watcher.read()
        for each in phones:
            each.catch_up()
        phone = next((phone for phone in phones if phone.has_turn), None)
        # Between hands the screen changes by itself, and the next turn would close what the test opens.
        is_at_rest = phone or watcher.page.locator(".banner.stopped, [data-screen=standings]").count()
        watcher.catch_up()
        if is_at_rest and re.search(text, watcher.page.locator("[data-screen]").text_content()):
            return
        if phone:
            phone.act(action)
        else:
            time.sleep(LOOK_SECONDS)


def dues(payments, name):
    """One person's part of the command line's ledger, as their phone should word it."""
    lines = []
    for payment in payments:
        amount = f"${payment['amount'] / 100:.2f}".removesuffix(".00")
        if payment["from"] == name:
            lines.append(f"Pay {payment['to']} {amount}")
        elif payment["to"] == name:
            lines.append(f"{payment['from']} pays you {amount}")
    return lines or ["Nothing to pay or collect"]


def test_a_cash_night_and_its_receipt(new_phone, tmp_path):
    with RunningHost(tmp_path, pace="instant") as host:
        ana, ben = new_phone().join(host.url, "Ana"), new_phone().join(host.url, "Ben")
        ana.tap(re.compile("^Cash game"))
        ana.tap("More")
        ana.fill("Buy-in", "$20")
        ben.sees("$20")
        ana.start()

        cy = new_phone().join(host.url, "Cy")
        cy.fill("chips", "1.5k")
        cy.tap("Buy")
        play_until(ana, "Cy wants to buy in: 1,500 chips for \\$15", [ana, ben])
        ana.tap("Approve")
        phones = [ana, ben, cy]
        play_until(cy, "You1,[45]", phones)

        ana.choose("Top up")
        play_until(ana, "How many chips", phones)
        ana.fill("chips", "505")
        ana.sees("How many chips? They cost $5.05.")
        ana.fill("chips", "500")
        ana.tap("Buy")
        play_until(ana, "You2,[45]", phones)

        ben.choose("Leave with my chips", "Leave with my chips")
        play_until(ben, "You cashed out \\$", phones)
        ana.choose("Organiser", "End the game", "End the game")
        play_until(ana, "Final standings", phones)

        command = [COMMAND, "ledger", "--json", "--data-dir", str(host.data_dir)]
        ledger = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        assert {each["name"]: each["paid_in"] for each in ledger["players"]} == {
            "Ana": 2500,
            "Ben": 2000,
            "Cy": 1500,
        }
        for name, phone in {"Ana": ana, "Ben": ben, "Cy": cy}.items():
            expect(phone.page.locator(".dues li")).to_have_text(dues(ledger["payments"], name))

        ben.tap("Receipt and hands")
        ben.sees(re.compile(r"Ben.*Paid in\s*\$20", re.DOTALL))
        saved = {}
        for label in ("Save as a picture", "Save my hands (PHH)", "Save for a hand tracker"):
            with ben.page.expect_download() as saving:
                ben.tap(label)
            saved[saving.value.suggested_filename.partition("night-1-")[2]] = saving.value.path()
        assert pygame.image.load(saved["receipt.png"]).width == 800
        assert tomllib.loads(saved["hands.phhs.txt"].read_text())
        assert set(re.findall(r"Dealt to (\w+)", saved["pokerstars.txt"].read_text())) == {"Ben"}


def test_a_rebuy_tournament_with_a_break_a_replay_and_a_deal(new_phone, tmp_path):
    settings = {"buy_in": "$10", "rebuys": 1, "level_hands": 4, "break_every": 1, "approval": "automatic"}
    with RunningHost(tmp_path, pace="instant", **settings) as host:
        phones = ana, ben = [new_phone().join(host.url, name) for name in ("Ana", "Ben")]
        ana.start()
        while not (busted := next((phone for phone in phones if "Rebuy?" in phone.read()), None)):
            # After a split pot they go all in again.
            ana.sees(re.compile(r"Your turn|is thinking|Rebuy\?|Ana4,000"))
            for phone in phones:
                if phone.has_turn:
                    phone.act("all in")
                    phone.catch_up()
        busted.tap("Rebuy")

        play_until(ben, "Break · ", phones)
        ben.sees("Next: blinds 20 / 40")
        ana.tap("Menu")
        ana.tap("Earlier hands")
        ana.tap(re.compile("^Read: Hand 1 "))
        ana.tap("Replay on the TV")
        ana.tap("Next")
        ben.sees("Replay of hand 1 · 2 of")
        ana.tap("End the replay")
        ana.tap("End the break")
        ana.tap("End the break")
        ben.sees("Blinds 20 / 40")

        ben.choose("Propose a deal")
        play_until(ben, "ICM is kinder", phones)
        ben.tap("By chips")
        play_until(ana, "A deal by chips", phones)
        ben.sees("would get")
        shares = [re.search(r"You would get (\$[\d.]+\d)", phone.read())[1] for phone in phones]
        assert round(sum(float(share[1:]) for share in shares), 2) == 30
        for phone in phones:
            phone.tap("Deal")
        for phone, share in zip(phones, shares, strict=True):
            phone.sees(share, ".standings [aria-current=true]")
            phone.sees(f"paid in ${20 if phone is busted else 10} and got back {share}", ".dues")

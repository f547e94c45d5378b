"""The books from a phone whose owner taps twice: payments, past nights, the season and long files."""

import re

from protocol.replies import File
from protocol.requests import Download
from tests.support.host import RunningHost
from tests.web.support import scenes


def tap_twice(phone, name):
    point = phone.wait_until_live(phone.button(name))
    for _ in range(2):
        phone.page.touchscreen.tap(*point)


def test_one_payment_is_marked_and_the_other_is_still_owed_on_another_night(phone, tmp_path):
    with RunningHost(tmp_path, "--new", game="cash", buy_in="$20", pace="instant") as host:
        ana = phone.join(host.url, "Ana")
        ben, cy = host.join("Ben"), host.join("Cy")
        ana.start()
        ana.page.locator(".dealt").wait_for()
        ana.choose("Organiser", "End the game", "End the game")
        while ana.screen != "standings":
            for client in (ben, cy):
                client.send("ping")
                client.expect("pong")
                if client.view["you"]["offer"]:
                    client.act("call" if client.view["table"]["pot"] < 60 else "fold")
            ana.catch_up()
            if ana.has_turn:
                ana.act("call")
        ana.tap("Mark a payment as paid")
        tap_twice(ana, re.compile("^Mark as paid: Ben pays Ana"))
        ana.sees("Has Ben paid Ana $0.20?", "[role=alertdialog]")
        tap_twice(ana, "Mark as paid")
        ana.sees(re.compile("Ben has paid Ana.*Cy pays Ana|Cy pays Ana.*Ben has paid Ana"))

        host.kill()
        host.start()
        ana.page.goto("about:blank")
        ana.join(host.url, "Ana")
        ana.sees("Cy still owes you $0.20")
        ana.tap("Players")
        ana.tap("Season")
        ana.tap("Rename or merge: Cy")
        tap_twice(ana, "Merge: Cy is really Ben")
        ana.sees("Merge Cy into Ben?", "[role=alertdialog]")
        tap_twice(ana, "Merge")
        ana.sees("Cy counts as Ben")
        assert [row["name"] for row in host.join(role="screen").view["season"]["rows"]] == ["Ana", "Ben"]


def test_a_file_in_parts_is_saved_whole_through_repeats_and_a_new_link(phone, fake_host):
    def part(number, rest=True):
        after = Download("hands", 1, number + 1, number + 1) if rest else None
        return File("hands.phhs", "application/toml", f"part {number};", number, after)

    fake_host.seat(phone, scenes.TURN)
    fake_host.send(part(0))
    assert fake_host.next_request()["part"] == 1
    fake_host.send(part(1))
    assert fake_host.next_request()["part"] == 2
    fake_host.send(part(1))
    fake_host.hang_up()
    assert fake_host.next_request()["part"] == 2
    with phone.page.expect_download() as saving:
        fake_host.send(part(2, rest=False))
    assert saving.value.path().read_text() == "part 0;part 1;part 2;"

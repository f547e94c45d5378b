"""The receipt on the phone, and the files that do arrive from a LAN address."""

import tomllib

import pygame
from playwright.sync_api import expect

from tests.support.host import RunningHost

NAME = "<b>&amp;Zoë"


def test_the_receipt_is_read_on_the_phone_and_its_picture_and_hands_arrive(phone, tmp_path):
    with RunningHost(tmp_path, pace="instant", buy_in=20, currency="$", game="cash") as host:
        ben = host.join("Ben")
        phone.join(host.url, NAME)
        ben.send("start")
        ben.send("end")
        view = ben.until(lambda view: view["table"].get("to_act"))
        ben.act("fold") if view["you"]["offer"] else phone.act("fold")
        phone.tap("Receipt and hands")
        phone.sees(NAME)
        expect(phone.page.get_by_role("row", name="Paid in $20")).to_be_visible()
        saved = {}
        for label in ("Save as a picture", "Save my hands (PHH)", "Save for a hand tracker"):
            with phone.page.expect_download() as saving:
                phone.tap(label)
            saved[saving.value.suggested_filename.partition("night-1-")[2]] = saving.value.path()
        expect(phone.page.get_by_alt_text("This page as a picture")).to_have_js_property("naturalWidth", 800)
    picture = pygame.image.load(saved["receipt.png"], "png")
    assert pygame.mask.from_threshold(picture, "#ffc94d", (2, 2, 2)).count() > 1000, (
        "the headings are in gold"
    )
    assert NAME in tomllib.loads(saved["hands.phhs.txt"].read_text("utf-8"))["1"]["players"]
    assert saved["pokerstars.txt"].read_text("utf-8").startswith("PokerStars")

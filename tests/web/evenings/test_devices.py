"""Seats, tables and devices changing hands, against the real host."""

import re

from tests.support.host import RunningHost

STORED = "JSON.stringify([{ ...localStorage }, Object.keys(sessionStorage)])"


def claim(phone, host, name):
    phone.ask_to_join(host.url, name)
    phone.tap("That's me")
    phone.wait_for("claiming")


def link_for(laptop, page):
    laptop.send("open_in_browser", page=page)
    link = laptop.expect("browser_link")
    return f"http://127.0.0.1:{link['port']}{link['path']}"


def test_seats_are_claimed_and_a_laptop_opens_a_companion(new_phone, tmp_path):
    with RunningHost(tmp_path, pace="instant") as host:
        laptop = host.join("Cy")
        ana, lost, found = new_phone().join(host.url, "Ana"), new_phone().join(host.url, "Ben"), new_phone()
        companion = ana.second_tab()
        companion.open(link_for(laptop, ""))
        companion.tap("Quick")
        ana.sees("20 minutes")
        companion.start()
        companion.wait_for("companion")

        cards = lost.peek()
        lost.page.goto("about:blank")
        laptop.until(lambda view: any(seat.get("offline") for seat in view["table"]["seats"]))
        claim(found, host, "Ben")
        ana.sees("A new device says it is Ben")
        ana.tap("No")
        found.sees("The claim did not pass")
        claim(found, host, "Ben")
        ana.tap("Yes, it's Ben")
        laptop.send("ping")
        laptop.expect("pong")
        laptop.send("answer", prompt=laptop.view["you"]["prompt"]["id"], choice="yes")

        keep_the_books(companion, laptop, ana)
        hand_over(ana, new_phone(), host)

        assert found.peek() == cards
        lost.open(host.url)
        lost.wait_for("replaced")


def hand_over(old, new, host):
    """A phone that is online decides for itself."""
    cards = old.peek()
    claim(new, host, "ana")
    old.tap("Keep it here")
    new.wait_for("join")
    assert new.read("[role=alert]")
    claim(new, host, "ana")
    old.tap("Hand it over")
    assert new.peek() == cards
    old.tap("Play here")
    assert old.peek() == cards
    new.wait_for("replaced")


def keep_the_books(companion, laptop, phone):
    """The companion is a tab of the same browser as the phone, whose seat must be left alone."""
    stored = phone.page.evaluate(STORED)
    link = link_for(laptop, "tools")
    companion.open(link)
    companion.sees("Level 1")
    assert "#" not in companion.page.url
    companion.tap("On to 20 / 40")
    companion.sees("Back to 10 / 20")
    companion.page.reload()
    companion.wait_for("companion")
    assert companion.page.locator(".peek, .actions, .face").count() == 0
    assert companion.page.evaluate("Object.keys(sessionStorage)") == ["cardroom.companionToken"]

    companion.open(link)
    companion.sees("Open it again from the Cardroom window")
    phone.catch_up()
    assert (phone.screen, phone.page.evaluate(STORED), companion.faults) == ("hand", stored, [])


def waits_for_another(view):
    """A leaver's own turn is played for them."""
    return view["you"]["seat"] and view["table"].get("to_act") not in (None, view["you"]["seat"])


def test_a_watcher_chooses_a_table_sits_down_and_is_moved(phone, tmp_path):
    def go_home(leaver, *table):
        leaver.send("leave", playing=True)
        leaver.send("ping")
        leaver.expect("pong")
        for player in table:
            player.send("ping")
            player.expect("pong")
        if waits_for_another(leaver.view):
            next(player for player in table if player.view["you"]["offer"]).act("fold")

    with RunningHost(tmp_path, pace="instant", game="cash", seats=2, approval="automatic") as host:
        ana, ben = host.join("Ana"), host.join("Ben")
        ana.send("start")
        ana.until(lambda view: view["table"].get("to_act"))
        cy = host.join("Cy")
        cy.send("answer", prompt=cy.view["you"]["prompt"]["id"], choice="yes")
        cy.until(lambda view: view["table"]["id"] == 2)

        phone.join(host.url, "Dee")
        phone.tap("Not now")
        phone.sees("Table 1", "header")
        phone.tap("Menu")
        phone.tap("Tables")
        phone.tap("Seats: Table 1")
        phone.sees("Ana · organiser")
        phone.page.go_back()
        phone.tap(re.compile("^Watch: Table 2"))
        phone.wait_for("watching")
        phone.sees("Table 2", "header")
        phone.sees("Cy", ".places")

        phone.tap("Join the game")
        phone.tap("Buy")
        phone.sees("Move to table 2, seat")
        go_home(ben, ana, ben)
        ben.until(lambda view: view["you"]["seat"] is None)
        cy.send("leave", playing=True)
        cy.send("ping")
        cy.expect("pong")
        if waits_for_another(cy.view):
            phone.act("fold")
        phone.sees(f"Move to table 1, seat {3 - ana.view['you']['seat']}")
        phone.sees("Ana", ".places")
        assert len(phone.peek()) == 2

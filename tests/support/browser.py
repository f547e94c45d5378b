"""Phones for tests: Chromium with a touch screen, on an origin as insecure as a real LAN address."""

import os
import re
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = (390, 750)
PATIENCE_MS = 15_000
GUARD_MS = 700
# Browsers count 127.0.0.1 as secure, and would lend the page what it never has in a living room.
INSECURE_HOST = "poker.test"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = (
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    # The address bar's pop-ups cost a second for each phone. The rest would reach for the internet.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch",
    "--no-proxy-server",
    "--disable-gpu",
    "--mute-audio",
)


def missing(advice):
    """Skip for want of a program, except in CI, which is meant to have them all."""
    if os.environ.get("CI"):
        pytest.fail(advice)
    pytest.skip(advice)


@contextmanager
def chromium():
    """Keep it to one module's tests: while it is open, `asyncio.run` cannot be used on this thread."""
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        missing("No Chromium or Chrome on PATH. Install one, such as with `apt install chromium`.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=FLAGS) as it:
        yield it


def insecure(url):
    parts = urlsplit(url)
    return parts._replace(netloc=f"{INSECURE_HOST}:{parts.port}").geturl()


class Phone:
    """One player's browser tab. Taps wait, as a person would, until the button is there and live."""

    def __init__(self, context, hasty):
        self._hasty = hasty
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.faults = []
        """Uncaught errors and breaches of the content security policy."""
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note_breach)

    @classmethod
    def new(cls, browser, size=PHONE, hasty=False, **options):
        """A hasty phone's clock is a fake one, which is wound past each guard rather than waited for."""
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True, **options)
        if hasty:
            context.clock.install()
        return cls(context, hasty)

    def second_tab(self):
        return Phone(self.page.context, self._hasty)

    def close(self):
        self.page.context.close()
        assert self.faults == []

    def open(self, url):
        self.page.goto(insecure(url))

    def knock(self, url, name):
        self.open(url)
        self.page.get_by_label("Your name").fill(name)
        self.tap("Join")

    def join(self, url, name):
        self.knock(url, name)
        self.wait_for("lobby", "hand", "watching", "standings")
        return self

    def button(self, name):
        """By its whole label, or by a pattern."""
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.wait_until_live(self.button(name))
        self.button(name).tap()

    def wait_until_live(self, button):
        if self._hasty and button.evaluate("(button) => button.closest('[aria-disabled]') !== null"):
            self.page.clock.fast_forward(GUARD_MS)
        # Playwright's own retries slow to two a second, which would double the cost of every guard.
        button.evaluate(
            """async (button, patience) => {
                const end = performance.now() + patience;
                while (button.closest("[aria-disabled]") && performance.now() < end)
                    await new Promise((resolve) => setTimeout(resolve, 10));
            }""",
            PATIENCE_MS,
        )

    def act(self, action):
        """Take this turn: "fold", "call" (or check) or "all in", which is a call where no raise is open."""
        expect(self.button("Fold")).to_be_enabled()
        if action == "all in" and self.page.get_by_role("group", name="Sizes").is_visible():
            self.tap("All in")
            self.tap(re.compile(r"^All in \d"))
        else:
            self.tap("Fold" if action == "fold" else re.compile(r"^(Check|Call( all in)? [\d,]+)$"))
        if self.page.get_by_role("alertdialog").is_visible():
            self.tap(re.compile("^Yes"))

    @property
    def has_turn(self):
        return self.page.locator(".actions .fold:enabled").count() > 0

    @property
    def screen(self):
        """join, connecting, claiming, replaced, lobby, hand, watching, menu or standings."""
        return self.page.locator("[data-screen]").get_attribute("data-screen")

    def wait_for(self, *screens):
        expect(self.page.locator("[data-screen]")).to_have_attribute(
            "data-screen", re.compile("|".join(screens))
        )

    def read(self, selector="[data-screen]"):
        return self.page.locator(selector).inner_text()

    def sees(self, text, selector="[data-screen]"):
        expect(self.page.locator(selector)).to_contain_text(text)

    def faces(self, selector=".peek"):
        """The cards that lie face up there, as on the wire."""
        return self.page.locator(f"{selector} .face").evaluate_all(
            """(cards) => cards.map((card) =>
                card.textContent.replace("10", "T") + card.querySelector("use").getAttribute("href")[1])"""
        )

    @contextmanager
    def finger_on(self, locator):
        """A touch that lasts for the block."""
        box = locator.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen = self.page.context.new_cdp_session(self.page)
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        yield
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()

    def peek(self):
        self.page.locator(".dealt").wait_for()
        with self.finger_on(self.button("Hold to peek")):
            expect(self.page.locator(".peek .face")).to_have_count(2)
            return self.faces()

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

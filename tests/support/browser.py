"""Phones for tests: Chromium with a touch screen, on an origin as insecure as a real LAN address."""

import os
import re
import shutil
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = (390, 750)
PATIENCE_MS = 15_000
GUARD_MS = 700
LOOK_SECONDS = 0.02
TRIES_TO_TAP = 3
START = re.compile(r"^Start with \d+ players$")
INSIDE = ("lobby", "hand", "watching", "standings", "companion")
# Browsers count 127.0.0.1 as secure, and would lend the page what it never has in a living room.
INSECURE_HOST = "poker.test"
# The headless shell is the same engine without the browser's own windows, and so is the quickest.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
FLAGS = (
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--disable-background-networking",
    # The address bar's pop-ups and the sound's own process only cost time. The rest reach for the internet.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AudioServiceOutOfProcess",
    "--no-proxy-server",
    "--disable-gpu",
    "--num-raster-threads=1",
    "--disable-audio-output",
)
# The video that keeps a phone awake is a fifth of a page's cost. A phone that is saving power refuses it so.
_REFUSE_MEDIA = """
HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"));
"""
_AIM = """(buttons, hasty) => {
    const [button, another] = buttons.filter((each) => !each.closest("[inert]"));
    if (!button || another) return button ? "one of several" : "missing";
    if (button.disabled) return "disabled";
    const guarded = button.closest("[aria-disabled]");
    if (guarded && !hasty) return "guarded";
    if (guarded) guarded.liveAt = performance.now();
    guarded?.removeAttribute("aria-disabled");
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    if (!button.contains(document.elementFromPoint(...point))) return "covered";
    const last = document.body.lastTap;
    const isNear = last && (last.button === button || Math.hypot(point[0] - last.x, point[1] - last.y) < 40);
    if (isNear && !hasty && performance.now() - last.at < 500) return "just tapped";
    if (hasty) delete document.body.lastTap;
    window.tapTaken = new Promise((resolve) => {
        const judge = (click) => resolve(button.contains(click.target) && !click.defaultPrevented);
        addEventListener("click", judge, { capture: true, once: true });
        setTimeout(resolve, 3000, false);
    });
    return point;
}"""


def missing(advice):
    """Skip for want of a program, except in CI, which is meant to have them all."""
    if os.environ.get("CI"):
        pytest.fail(advice)
    pytest.skip(advice)


@contextmanager
def chromium():
    """Keep it to one folder's tests: while it is open, `asyncio.run` cannot be used on this thread."""
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        missing(
            "No Chromium or Chrome on PATH. Install one, such as with `apt install chromium-headless-shell`."
        )
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=FLAGS) as it:
        yield it


def insecure(url):
    parts = urlsplit(url)
    return parts._replace(netloc=f"{INSECURE_HOST}:{parts.port}").geturl()


class Phone:
    """One player's browser tab. Taps wait, as a person would, until the button is there and live."""

    def __init__(self, context, hasty):
        self.hasty = hasty
        """Its guards are made to run out at once, rather than waited for."""
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.faults = []
        """Uncaught errors and breaches of the content security policy."""
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note_breach)

    @classmethod
    def new(cls, browser, size=PHONE, hasty=False, plays_media=True, **options):
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True, **options)
        if not plays_media:
            context.add_init_script(_REFUSE_MEDIA)
        return cls(context, hasty)

    def stop_timers(self):
        """The page's clock must have been installed before it loaded."""
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000") + 3)

    def put_down(self):
        """Leave the page and forget its host, ready for another test."""
        for tab in self.page.context.pages[1:]:
            tab.close()
        self.page.evaluate("if (origin.startsWith('http')) localStorage.clear(), sessionStorage.clear()")
        self.page.goto("about:blank")
        faults, self.faults[:] = list(self.faults), []
        assert faults == []

    def second_tab(self):
        return Phone(self.page.context, self.hasty)

    def close(self):
        self.page.context.close()
        assert self.faults == []

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def open(self, url):
        self.page.goto(insecure(url))

    def ask_to_join(self, url, name):
        self.open(url)
        self.page.get_by_label("Your name").fill(name)
        self.tap("Join")

    def join(self, url, name):
        self.ask_to_join(url, name)
        self.wait_for(*INSIDE)
        return self

    def button(self, name):
        """By its whole label, or by a pattern."""
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        """A real touch. One that a guard swallows, since the page changed as it landed, is made again."""
        for _ in range(TRIES_TO_TAP):
            self.page.touchscreen.tap(*self.wait_until_live(self.button(name)))
            if self.page.evaluate("window.tapTaken"):
                return
        raise AssertionError(f"{name} takes no tap")

    def start(self):
        self.tap(START)

    def wait_until_live(self, button):
        """Returns where to touch it. Playwright's own waits slow to two looks a second."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while isinstance(aim := button.evaluate_all(_AIM, self.hasty), str):
            assert time.monotonic() < deadline, f"{button} is {aim}, on this screen:\n{self.read()}"
            time.sleep(LOOK_SECONDS)
        return aim

    def catch_up(self):
        """A pong comes behind whatever the host had already sent."""
        self.page.evaluate(
            """import("/main.js").then(({ page }) => new Promise((resolve) => page.session.ping(resolve)))"""
        )

    def fill(self, label, text):
        field = self.page.get_by_label(label, exact=True).and_(self.page.get_by_role("textbox"))
        field.fill(text)
        field.press("Enter")

    def choose(self, *labels):
        """Something in the menu, which is then closed."""
        for label in ("Menu", *labels, "Close"):
            self.tap(label)

    def act(self, action):
        """Take this turn: "fold", "call" (or check) or "all in", which is a call where that is no raise."""
        self.wait_until_live(self.button("Fold"))
        if action == "all in" and self.button("All in").is_visible():
            self.tap("All in")
            self.tap(re.compile(r"^All in \D*\d"))
        else:
            self.tap("Fold" if action == "fold" else re.compile(r"^(Check|Call( all in)? [^\d,]*\d[\d,.]*)$"))
        if self.page.get_by_role("alertdialog").is_visible():
            self.tap(re.compile("^Yes"))

    @property
    def has_turn(self):
        return self.page.locator(".actions .fold:enabled").count() > 0

    @property
    def screen(self):
        """One of `INSIDE`, or join, connecting, claiming, replaced, closed, menu or sheet."""
        return self.page.locator("[data-screen]").get_attribute("data-screen")

    def wait_for(self, *screens):
        self.page.locator(", ".join(f"[data-screen={screen}]" for screen in screens)).wait_for()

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
        # It is a press of its own, and not the second half of the last tap.
        self.page.evaluate("delete document.body.lastTap")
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
            expect(self.page.locator(".peek .face")).not_to_have_count(0)
            return self.faces()

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

"""The engine that iPhones use joins by polling, and plays a whole hand over a WebSocket."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import missing
from tests.support.display import virtual_display
from tests.support.host import RunningHost
from tests.web.support.tampering_proxy import TamperingProxy


@pytest.fixture
def webkit(monkeypatch, tmp_path):
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (driver and browser):
        missing("No WebKit driver. Install it, such as with `apt install webkit2gtk-driver`.")
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with virtual_display() as display:
        env = {**display.env, "HOME": str(tmp_path), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=env)) as webkit:
            yield webkit


@pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")
def test_a_whole_hand_in_webkit(webkit, tmp_path):
    wait = WebDriverWait(webkit, 20, 0.02, [StaleElementReferenceException])

    def find(selector):
        return wait.until(lambda _: webkit.find_elements(By.CSS_SELECTOR, selector))

    with RunningHost(tmp_path, pace="instant") as host, TamperingProxy(host, "polling") as relay:
        ben = host.join("Ben")
        # This is still loopback, but WebKit does not count it as secure, so it is like an address on a LAN.
        webkit.get(relay.url.replace("127.0.0.1", "[::ffff:127.0.0.1]"))
        assert webkit.execute_script("return [isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
        find("input")[0].send_keys("Zoë", Keys.ENTER)
        ben.until(lambda view: len(view["table"]["seats"]) == 2)
        find("[data-screen=lobby]")
        relay.transport = "websocket"
        webkit.refresh()
        find("[data-screen=lobby]")
        ben.send("start")

        find(".dealt")
        webdriver.ActionChains(webkit).click_and_hold(find(".peek")[0]).perform()
        assert len(find(".peek .face")) == 2
        webdriver.ActionChains(webkit).release().perform()
        assert len(find(".peek .back")) == 2

        boards = set()
        while (view := ben.until(lambda view: view["table"].get("to_act")))["table"]["hand"] == 1:
            if view["you"]["offer"]:
                ben.act("call" if view["you"]["offer"]["call"] else "check")
            else:
                (button,) = find(".actions:not([aria-disabled]) :is(.call, .check):enabled")
                boards.add(len(webkit.find_elements(By.CSS_SELECTOR, ".board .face")))
                button.click()
                ben.until(lambda later, view=view: later["seq"] > view["seq"])
        assert boards == {0, 3, 4, 5}

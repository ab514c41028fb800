"""Phones as windows of WebKitGTK, which has Safari's engine but no touch screen or on-screen keyboard."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.webkitgtk.service import Service

from catchgames.phones import server
from catchgames.phones.page import find_file
from catchgames.play.gate import REACTION_MS
from tests.phones.browser import CUTTABLE, LAID_OUT, SIZES, Browser, Page, in_browser_thread
from tests.phones.party import until
from tests.ui.elsewhere import x_display

_DRIVER = shutil.which("WebKitWebDriver")
# WebDriver can't run a script ahead of a page or watch its traffic, so the server adds this to the first one.
_WATCH = """
window.noted = JSON.parse(sessionStorage.noted ?? '{"errors": [], "received": []}');
addEventListener("pagehide", () => (sessionStorage.noted = JSON.stringify(noted)));
addEventListener("error", (event) => noted.errors.push(event.message));
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); this.addEventListener("message", ({ data }) => noted.received.push(data)); }
};
"""
_READY_BUTTON = f"""performance.now() - window.changed > {REACTION_MS + 60} &&
  [...document.querySelectorAll("button:enabled")].find(
    (button) => button.offsetWidth && (button.ariaLabel || button.textContent).includes(arguments[0]))"""


def _find_watching_file(path):
    file = find_file(path)
    return file._replace(content=(CUTTABLE + _WATCH).encode() + file.content) if path == "/start.js" else file


@contextmanager
def open_webkit(home):
    if not (_DRIVER and shutil.which("Xvfb")):
        pytest.skip("needs WebKitGTK and Xvfb")
    with x_display("1280x900") as display:
        yield (browser := WebKit(display, home))
        browser.quit()


class WebKit(Browser):
    def __init__(self, display, home):
        super().__init__()
        self._settings = {"DISPLAY": display, "HOME": str(home), "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}

    def new_page(self, link):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        service = Service(_DRIVER, env=os.environ | self._settings)
        return WebKitPage(self, self.run(webdriver.WebKitGTK, options, service), link)


class WebKitPage(Page):
    def __init__(self, browser, driver, link):
        self._browser, self._driver = browser, driver
        self._bars = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.resize(*SIZES[-1])
        self._load(driver.get, link)

    def _load(self, how, *link):
        with patch.object(server, "find_file", _find_watching_file):
            self._browser.run(how, *link)

    @property
    def errors(self):
        return self.evaluate("noted.errors")

    @property
    def received(self):
        return self.evaluate("noted.received")

    @property
    def fetched(self):
        return self.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")

    def reload(self):
        self._load(self._driver.refresh)

    @in_browser_thread
    def close(self):
        self._driver.quit()

    @in_browser_thread
    def evaluate(self, expression, *arguments):
        return self._driver.execute_script(f"return {expression}", *arguments)

    @in_browser_thread
    def resize(self, width, height):
        self._driver.set_window_size(width + self._bars[0], height + self._bars[1])

    @in_browser_thread
    def screenshot(self, path):
        self._driver.save_screenshot(path)

    def shows(self, text, where="main:not([hidden])"):
        words = "((it) => (it?.offsetWidth ? it.innerText : ''))(document.querySelector(arguments[0]))"
        until(lambda: text in self.evaluate(words, where))

    def hides(self, where):
        until(lambda: not self.evaluate("document.querySelector(arguments[0]).offsetWidth", where))

    def tap(self, name):
        button = until(lambda: self.evaluate(_READY_BUTTON, name))
        # The driver won't scroll a seat out from under the name box, which floats over a long list.
        self.evaluate("arguments[0].closest('#choices') && arguments[0].scrollIntoView()", button)
        self._browser.run(button.click)

    @in_browser_thread
    def type(self, label, text):
        field = self._driver.find_element(By.CSS_SELECTOR, f"input[aria-label='{label}']")
        field.clear()
        field.send_keys(text + Keys.ENTER)

    @in_browser_thread
    def draw(self, *places, lift=True):
        self._driver.execute_script(f"return {LAID_OUT}")
        board = self._driver.find_element(By.ID, "board")
        size, pointer = board.size, webdriver.ActionChains(self._driver, duration=0)
        for index, (across, down) in enumerate(places):
            pointer.move_to_element_with_offset(
                board, round((across - 0.5) * size["width"]), round((down - 0.5) * size["height"])
            )
            if not index:
                pointer.click_and_hold()
        (pointer.release() if lift else pointer).perform()

    @in_browser_thread
    def lift(self):
        webdriver.ActionChains(self._driver, duration=0).release().perform()

"""Phones as windows of WebKitGTK, which has Safari's engine but no touch screen or on-screen keyboard.

As in browser.py, the game's event loop runs while each call is waited for.
"""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.webkitgtk.service import Service

from catchgames.play.gate import REACTION_MS
from tests.phones.browser import CUTTABLE, SIZES
from tests.phones.party import until

DRIVER = shutil.which("WebKitWebDriver")
_NOTE_ERRORS = 'window.errors = []; addEventListener("error", (event) => errors.push(event.message));'
_FIND_BUTTON = """[...document.querySelectorAll("button:enabled")].find(
  (button) => button.offsetWidth && (button.ariaLabel || button.textContent).startsWith(arguments[0]))"""


class WebKitPage:
    def __init__(self, display, home):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        settings = {"DISPLAY": display, "HOME": str(home), "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        service = Service(DRIVER, env=os.environ | settings | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"})
        self._thread = ThreadPoolExecutor(1)
        self._driver = self._run(webdriver.WebKitGTK, options, service)

    def _run(self, work, *arguments):
        future = self._thread.submit(work, *arguments)
        until(future.done, seconds=120)
        return future.result()

    def join(self, link, name):
        self.resize(*SIZES[-1])
        self._run(self._driver.get, link)
        self._watch()
        self.tap(name)
        self.shows(name, "#me")

    def reload(self):
        self._run(self._driver.refresh)
        self._watch()

    def _watch(self):
        self._run(self._driver.execute_script, f"{CUTTABLE} {_NOTE_ERRORS} changed = performance.now()")

    def quit(self):
        self._run(self._driver.quit)
        self._thread.shutdown()

    def evaluate(self, expression, *arguments):
        return self._run(self._driver.execute_script, f"return {expression}", *arguments)

    def resize(self, width, height):
        bars = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._run(self._driver.set_window_size, width + bars[0], height + bars[1])

    def screenshot(self, path):
        self._run(self._driver.save_screenshot, path)

    def shows(self, text, where="main:not([hidden])"):
        words = "((it) => (it?.offsetWidth ? it.innerText : ''))(document.querySelector(arguments[0]))"
        until(lambda: text in self.evaluate(words, where))

    def tap(self, name):
        until(lambda: self.evaluate(_FIND_BUTTON, name))
        until(lambda: self.evaluate(f"performance.now() - changed > {REACTION_MS + 60}"))
        self._run(self.evaluate(_FIND_BUTTON, name).click)

    def type(self, text):
        """Type wherever the page has put the focus."""
        self._run(self.evaluate("document.activeElement").send_keys, text + Keys.ENTER)

    def draw(self, *places):
        board = self._run(self._driver.find_element, By.ID, "board")
        size, pointer = self._run(lambda: board.size), webdriver.ActionChains(self._driver, duration=0)
        for index, (across, down) in enumerate(places):
            pointer.move_to_element_with_offset(
                board, round((across - 0.5) * size["width"]), round((down - 0.5) * size["height"])
            )
            if not index:
                pointer.click_and_hold()
        self._run(pointer.release().perform)

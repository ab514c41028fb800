"""Phones as touch-screen pages in Chromium.

Playwright has a thread to itself, and the game's event loop runs here while each call is waited for.
Set CATCHGAMES_SHOTS to a folder to keep a screenshot of each phone screen, at each size.
"""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from catchgames.play.gate import REACTION_MS
from tests.phones.party import until

FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking"
    " --disable-component-update --disable-sync"
)
SIZES = ((1024, 700), (740, 330), (568, 260), (320, 454), (375, 553))
"""What a browser's own bars leave of a tablet and of phones. Tests play at the last."""
AWKWARD_BUTTONS = """[...document.querySelectorAll("button")].filter((button) => {
  const { width, height, left, right, bottom, top } = button.getBoundingClientRect();
  const scrolls = button.closest(".entry") && document.body.scrollHeight > document.body.clientHeight;
  const outside = left < 0 || top < 0 || right > innerWidth || (bottom > innerHeight && !scrolls);
  return width && (outside || Math.min(width, height) < 43);
}).map((button) => button.textContent)"""
HAS_INK = """(() => {
  const board = document.getElementById("board");
  const { data } = board.getContext("2d").getImageData(2, 2, board.width - 4, board.height - 4);
  return data.some((it) => it < 255);
})()"""
PATIENCE_MS = 30_000
LAID_OUT = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# Lets a test cut the page's link, as a lost Wi-Fi signal does, and see when its buttons last changed.
CUTTABLE = """
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.link = this; if (window.cut) this.close(); }
};
window.changed = -Infinity;
new MutationObserver((changes) => {
  if (changes.some((it) => it.target.dataset.stamp !== it.oldValue)) window.changed = performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-stamp"], attributeOldValue: true });
"""


class Browser:
    def __init__(self):
        if not shutil.which("chromium"):
            pytest.skip("needs Chromium")
        self._thread, self.pages = ThreadPoolExecutor(1), []
        self._playwright = self.run(lambda: sync_playwright().start())
        launch = self._playwright.chromium.launch
        self.chromium = self.run(lambda: launch(executable_path=shutil.which("chromium"), args=FLAGS.split()))

    def run(self, work):
        future = self._thread.submit(work)
        until(future.done, seconds=120)
        return future.result()

    def open(self, link, name=None, script=""):
        self.pages.append(page := Page(self, link, script))
        if name:
            page.tap(name)
            page.shows(name, "#me")
        return page

    def close_pages(self):
        """Close every page, and return the errors that their scripts raised."""
        pages, self.pages = self.pages, []
        for page in pages:
            page.close()
        return [error for page in pages for error in page.errors]

    def quit(self):
        self.run(self.chromium.close)
        self.run(self._playwright.stop)
        self._thread.shutdown()


def _in_browser_thread(method):
    return lambda self, *arguments, **more: self._browser.run(lambda: method(self, *arguments, **more))


class Page:
    def __init__(self, browser, link, script):
        self._browser, self.errors, self.received, self.fetched = browser, [], [], []
        self._open(link, script)

    @_in_browser_thread
    def _open(self, link, script):
        size = dict(zip(("width", "height"), SIZES[-1], strict=True))
        self._context = self._browser.chromium.new_context(viewport=size, has_touch=True, is_mobile=True)
        self._context.set_default_timeout(PATIENCE_MS)
        self._page = page = self._context.new_page()
        self._input = self._context.new_cdp_session(page)
        page.add_init_script(CUTTABLE + script)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("websocket", lambda link: link.on("framereceived", lambda text: self.received.append(text)))
        page.goto(link)

    @_in_browser_thread
    def close(self):
        self._context.close()

    @_in_browser_thread
    def reload(self):
        self._page.reload()

    @_in_browser_thread
    def evaluate(self, script):
        return self._page.evaluate(script)

    def cut_link(self):
        self.evaluate("window.cut = true; link.close()")
        self.shows("Reconnecting", "#offline")

    def mend_link(self):
        self.evaluate("window.cut = false")
        self.hides("#offline")

    @_in_browser_thread
    def tap(self, name, hastily=False):
        """A careful player looks at a new screen for a reaction time first."""
        button = self._page.get_by_role("button", name=name).first
        button.wait_for()
        while not hastily and self._page.evaluate("performance.now() - window.changed") < REACTION_MS + 60:
            self._page.wait_for_timeout(40)
        button.tap()

    @_in_browser_thread
    def type(self, label, text):
        field = self._page.get_by_role("textbox", name=label)
        field.fill(text)
        field.press("Enter")

    @_in_browser_thread
    def shows(self, text, where="main:not([hidden])"):
        expect(self._page.locator(where)).to_contain_text(text, timeout=PATIENCE_MS, use_inner_text=True)
        expect(self._page.locator(where)).to_be_visible(timeout=PATIENCE_MS)

    @_in_browser_thread
    def hides(self, where):
        expect(self._page.locator(where)).to_be_hidden(timeout=PATIENCE_MS)

    @_in_browser_thread
    def draw(self, *places, lift=True, pressure=None):
        """Draw through fractions of the board: with a finger or, given a pressure, a pen."""
        self._page.evaluate(LAID_OUT)
        box = self._page.locator("#board").bounding_box()
        for index, (across, down) in enumerate(places):
            at = {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}
            self._touch("Move" if index else "Start", at, pressure)
        if lift:
            self._touch("End", at, pressure)

    @_in_browser_thread
    def lift(self):
        self._touch("End", None, None)

    def _touch(self, phase, at, pressure):
        if pressure is None:
            points = [] if phase == "End" else [at]
            self._input.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})
            return
        kind = {"Start": "mousePressed", "Move": "mouseMoved", "End": "mouseReleased"}[phase]
        pen = {"pointerType": "pen", "button": "left", "buttons": int(phase != "End"), "force": pressure}
        self._input.send("Input.dispatchMouseEvent", {"type": kind, "clickCount": 1, **pen, **at})

    @_in_browser_thread
    def touch(self, kind, **fingers):
        """Send one touch event. Each finger is named, and is on a button or at fractions of the board."""
        points = []
        for name, where in fingers.items():
            box = self._page.locator(where if isinstance(where, str) else "#board").bounding_box()
            across, down = (0.5, 0.5) if isinstance(where, str) else where
            points.append(
                {"id": len(name), "x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}
            )
        self._input.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def box(self, where):
        self.evaluate(LAID_OUT)
        return self.evaluate(f"document.querySelector({where!r}).getBoundingClientRect().toJSON()")

    @_in_browser_thread
    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})

    @_in_browser_thread
    def fill(self, label, text):
        self._page.get_by_role("textbox", name=label).fill(text)

    @_in_browser_thread
    def force_dark(self):
        self._input.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    def has_ink(self):
        self.evaluate(LAID_OUT)
        return self.evaluate(HAS_INK)

    @_in_browser_thread
    def screenshot(self, path):
        self._page.screenshot(path=path)

    def look(self, name):
        look(self, name)


def look(page, name):
    """Check at each size that every button can be seen whole and is big enough for a finger."""
    for width, height in SIZES:
        page.resize(width, height)
        page.evaluate(LAID_OUT)
        if folder := os.environ.get("CATCHGAMES_SHOTS"):
            page.screenshot(Path(folder) / f"{name}-{width}x{height}.png")
        assert not (awkward := page.evaluate(AWKWARD_BUTTONS)), f"{name}, {width}x{height}: {awkward}"

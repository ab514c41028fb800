"""Phones as touch-screen pages in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from catchgames.play.gate import REACTION_MS
from tests.phones.browser import CUTTABLE, LAID_OUT, SIZES, Browser, Page, in_browser_thread

FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking"
    " --disable-component-update --disable-sync"
)
PATIENCE_MS = 30_000


class Chromium(Browser):
    def __init__(self):
        if not shutil.which("chromium"):
            pytest.skip("needs Chromium")
        super().__init__()
        self._playwright = self.run(lambda: sync_playwright().start())
        launch = self._playwright.chromium.launch
        self.chromium = self.run(lambda: launch(executable_path=shutil.which("chromium"), args=FLAGS.split()))

    def new_page(self, link, script=""):
        return ChromiumPage(self, link, script)

    def quit(self):
        self.run(self.chromium.close)
        self.run(self._playwright.stop)
        super().quit()


class ChromiumPage(Page):
    def __init__(self, browser, link, script):
        self._browser, self.errors, self.received, self.fetched = browser, [], [], []
        self._open(link, script)

    @in_browser_thread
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

    @in_browser_thread
    def close(self):
        self._context.close()

    @in_browser_thread
    def reload(self):
        self._page.reload()

    @in_browser_thread
    def evaluate(self, script):
        return self._page.evaluate(script)

    @in_browser_thread
    def tap(self, name, hastily=False):
        """A careful player looks at a new screen for a reaction time first."""
        button = self._page.get_by_role("button", name=name).first
        button.wait_for()
        while not hastily and self._page.evaluate("performance.now() - window.changed") < REACTION_MS + 60:
            self._page.wait_for_timeout(40)
        button.tap()

    @in_browser_thread
    def type(self, label, text):
        field = self._page.get_by_role("textbox", name=label)
        field.fill(text)
        field.press("Enter")

    @in_browser_thread
    def shows(self, text, where="main:not([hidden])"):
        expect(self._page.locator(where)).to_contain_text(text, timeout=PATIENCE_MS, use_inner_text=True)
        expect(self._page.locator(where)).to_be_visible(timeout=PATIENCE_MS)

    @in_browser_thread
    def hides(self, where):
        expect(self._page.locator(where)).to_be_hidden(timeout=PATIENCE_MS)

    @in_browser_thread
    def draw(self, *places, lift=True, pressure=None):
        """Draw through fractions of the board: with a finger or, given a pressure, a pen."""
        self._page.evaluate(LAID_OUT)
        box = self._page.locator("#board").bounding_box()
        for index, (across, down) in enumerate(places):
            at = {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}
            self._touch("Move" if index else "Start", at, pressure)
        if lift:
            self._touch("End", at, pressure)

    @in_browser_thread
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

    @in_browser_thread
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

    @in_browser_thread
    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})

    @in_browser_thread
    def fill(self, label, text):
        self._page.get_by_role("textbox", name=label).fill(text)

    @in_browser_thread
    def force_dark(self):
        self._input.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    @in_browser_thread
    def screenshot(self, path):
        self._page.screenshot(path=path)

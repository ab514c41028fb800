"""What phones in Chromium and in WebKit have in common.

A browser's driver has a thread to itself, and the game's event loop runs here while each call is waited for.
Set CATCHGAMES_SHOTS to a folder to keep a screenshot of each phone screen, at each size.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.phones.party import until

ZIGZAG = ((0.2, 0.7), (0.35, 0.25), (0.5, 0.7), (0.65, 0.25), (0.8, 0.7))
SIZES = ((1024, 700), (740, 330), (568, 260), (320, 454), (375, 553))
"""What a browser's own bars leave of a tablet and of phones. Tests play at the last."""
AWKWARD_BUTTONS = """[...document.querySelectorAll("button")].filter((button) => {
  const { width, height, left, right, bottom, top } = button.getBoundingClientRect();
  const scrolls = button.closest(".entry") && document.body.scrollHeight > document.body.clientHeight;
  const outside = left < 0 || top < 0 || right > innerWidth || (bottom > innerHeight && !scrolls);
  return width && (outside || Math.min(width, height) < 43);
}).map((button) => button.textContent)"""
CLIPPED_PROMPT = """(() => {
  const [prompt, news] = ["prompt", "news"].map((id) => document.getElementById(id));
  const clipped = prompt.getBoundingClientRect().bottom > news.getBoundingClientRect().bottom + 1;
  return clipped ? prompt.textContent : "";
})()"""
HAS_WRONG_LAYOUT = """[...document.querySelectorAll("#play:not([hidden], .drawing)")].some(
  (play) => (getComputedStyle(play).display === "grid") !== innerWidth > innerHeight)"""
HAS_INK = """(() => {
  const board = document.getElementById("board");
  const { data } = board.getContext("2d").getImageData(2, 2, board.width - 4, board.height - 4);
  return data.some((it) => it < 255);
})()"""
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
        self._thread, self.pages = ThreadPoolExecutor(1), []

    def run(self, work, *arguments):
        future = self._thread.submit(work, *arguments)
        until(future.done, seconds=120)
        return future.result()

    def open(self, link, name=None, **how):
        self.pages.append(page := self.new_page(link, **how))
        if name:
            page.tap(name)
            page.shows(name, "#me")
        return page

    def close_pages(self):
        """Close every page, and return the errors that their scripts raised."""
        pages, self.pages = self.pages, []
        errors = [error for page in pages for error in page.errors]
        for page in pages:
            page.close()
        return errors

    def quit(self):
        self._thread.shutdown()


def in_browser_thread(method):
    return lambda self, *arguments, **more: self._browser.run(lambda: method(self, *arguments, **more))


class Page:
    def cut_link(self):
        self.evaluate("window.cut = true, link.close()")
        self.shows("Reconnecting", "#offline")

    def mend_link(self):
        self.evaluate("window.cut = false")
        self.hides("#offline")

    def box(self, where):
        self.evaluate(LAID_OUT)
        return self.evaluate(f"document.querySelector({where!r}).getBoundingClientRect().toJSON()")

    def has_ink(self):
        self.evaluate(LAID_OUT)
        return self.evaluate(HAS_INK)

    def look(self, name):
        """Check at each size that the prompt and every button show whole, and that buttons fit a finger."""
        for width, height in SIZES:
            self.resize(width, height)
            self.evaluate(LAID_OUT)
            if folder := os.environ.get("CATCHGAMES_SHOTS"):
                self.screenshot(Path(folder) / f"{type(self).__name__}-{name}-{width}x{height}.png")
            assert not self.evaluate(HAS_WRONG_LAYOUT), f"{name}, {width}x{height}: not turned"
            assert not (awkward := self.evaluate(AWKWARD_BUTTONS)), f"{name}, {width}x{height}: {awkward}"
            assert not (clipped := self.evaluate(CLIPPED_PROMPT)), f"{name}, {width}x{height}: {clipped}"

    def come_back(self, party, words):
        """Reload, then lose the link and regain it. The same seat and screen must return each time."""
        name = self.evaluate("document.getElementById('me').textContent")
        self.reload()
        self.shows(words)
        self.cut_link()
        self.mend_link()
        self.shows(words)
        self.shows(name, "#me")
        until(lambda: len(party.room.seating.connected) == len(party.room.admission.tickets))

"""A phone without a browser: it speaks the page's messages, and keeps all that it is sent."""

import json
import threading
import time
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.phones.party import until


def dial(authority, **options):
    return connect(f"ws://{authority}/play", **{"origin": f"http://{authority}", "proxy": None} | options)


def own_clock():
    return time.perf_counter() * 1000 + 123_456


class Handset:
    def __init__(self, room, lag=0.0, **hello):
        """`lag` is how many seconds its link adds each way, as far as measuring can tell."""
        self.heard, self.gone, self.lag, self.pongs = [], False, lag, 0
        self._stack = ExitStack()
        self.socket = self._stack.enter_context(dial(room.server.authority))
        self.send("hello", **(hello or {"secret": room.admission.secret}))
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()
        until(lambda: self.gone or self.screen)

    def _listen(self):
        with suppress(ConnectionClosed):
            for text in self.socket:
                if (reply := json.loads(text))["type"] != "ping":
                    self.heard.append(reply)
                    continue
                time.sleep(self.lag)
                at = own_clock()
                time.sleep(self.lag)
                self.send("pong", at=at)
                self.pongs += 1
        self.gone = True

    def close(self):
        self._stack.close()
        self._thread.join()

    def send(self, kind, **fields):
        self.send_text(json.dumps({"type": kind, **fields}))

    def send_text(self, text):
        with suppress(ConnectionClosed):
            self.socket.send(text)

    def latest(self, *kinds):
        return next((reply for reply in reversed(self.heard) if reply["type"] in kinds), None)

    @property
    def screen(self):
        return self.latest("screen", "seats")

    @property
    def name(self):
        return self.screen["me"]["name"] if self.screen["type"] == "screen" else None

    @property
    def token(self):
        return self.latest("welcome")["token"]

    def ask_for(self, name):
        self.send(
            "sit", place=next(c["place"] for c in self.screen["choices"] if c["person"]["name"] == name)
        )

    def sit(self, name):
        self.ask_for(name)
        until(lambda: self.name == name)
        return self

    def offer(self, label):
        """Wait for a button, and return what would be sent to press it."""

        def find():
            screen = self.screen
            offers = (
                button["offer"]
                for button in screen.get("buttons", ())
                if button["label"] == label and button["enabled"]
            )
            return next(({"offer": offer} for offer in offers), None)

        return until(find)

    def press(self, label, ago=0, **more):
        self.send("pick", **self.offer(label), at=own_clock() - ago, **more)

    def finish(self, ms=2**31):
        self.send("finish", board=self.latest("board")["key"], ms=ms)

    def draw(self, *times, after=0, continues=False):
        mark = {"type": "stroke", "points": [[ms % 1600, 600, ms, 0.5] for ms in times]}
        board = (self.latest("board") or until(lambda: self.latest("board")))["key"]
        self.send("ink", board=board, after=after, mark=mark, continues=continues)

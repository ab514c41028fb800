"""One of the crowd, with a phone that does as the page does, on a link that lags and drops."""

import json
from collections import deque

import msgspec

from catchgames.phones import messages
from catchgames.phones.delay import Delay, DelayMeter
from catchgames.play.gate import REACTION_MS
from catchgames.rules.moves import Done

_ROWS = {"seats": 400, "step": 460, "extras": 520, "undo": 520}


def boxes(buttons):
    """Return (left, right, y, button) as the page lays them out: each zone's row is shared evenly."""
    rows = {y: [button for button in buttons if _ROWS.get(button["zone"]) == y] for y in _ROWS.values()}
    return [
        (375 * at / len(row), 375 * (at + 1) / len(row), y, button)
        for y, row in rows.items()
        for at, button in enumerate(row)
    ]


class CrowdLink:
    """Stands in for the server's Link. Each way, messages keep their order."""

    peer = "127.0.0.1"

    def __init__(self, phone):
        self.phone, self.delay, self.is_up = phone, Delay(), True
        self._free = {"up": 0, "down": 0}
        meter, now = DelayMeter(), phone.crowd.room.ms
        for _ in range(8):
            down, up = phone.lag(), phone.lag()
            self.delay = meter.add(now, now + down, now + down + up)

    def carry(self, way, act, *arguments):
        now = self.phone.crowd.room.ms
        self._free[way] = max(self._free[way], now + self.phone.lag())
        self.phone.crowd.later(self._free[way] - now, lambda: self.is_up and act(*arguments))

    def send(self, reply):
        self.phone.note_meanings()
        self.carry("down", self.phone.receive, json.loads(msgspec.json.encode(reply)))

    def close(self):
        self.is_up = False


class CrowdPhone:
    def __init__(self, crowd, lan, id):
        self.crowd, self.lan, self.id, self.dice = crowd, lan, id, crowd.dice
        self._worst_lag = self.dice.choice([0, 60, 300])
        self.screen, self._shown, self._meanings, self._unheard = None, [], {}, deque()
        self._token, self._board, self._done = "", None, None
        self._connect()
        crowd.later(crowd.reaction(), self._look)
        crowd.later(self.dice.randint(3000, 60_000), self._drop)

    def lag(self):
        return self.dice.randint(self._worst_lag // 2, self._worst_lag)

    def leave(self):
        self.lan.seating.remove(self.id)

    def note_meanings(self):
        if self.crowd.room.window.match:
            self._meanings |= {offer.id: offer for offer in self.crowd.room.inputs.gates[self.id].offers}

    def receive(self, reply):
        match reply["type"]:
            case "welcome":
                self._token = reply["token"] or self._token
            case "seats" if not reply["waiting"]:
                self._send("sit", place=self.id)
            case "seats":
                for guest, _ in self.lan.seating.claims:
                    self.lan.seating.settle_claim(guest, True)
            case "screen":
                self.screen = reply
                self._shown.append((self.crowd.room.ms, reply["stamp"]))
            case "board":
                self._board = reply["key"], self.crowd.room.ms - reply["clock_ms"]
            case "heard":
                self._unheard.popleft()
            case "note" if self._done:
                self._done[0].outcome = self._done[0].outcome or "told"
            case "finished" if self._done:
                self._done[0].outcome, self._done = self._done[0].outcome or "dropped", None

    def _connect(self):
        self.link = CrowdLink(self)
        self._send("hello", token=self._token, secret=self.lan.admission.secret)
        if self._done:
            self.crowd.later(700, self._send_drawing)

    def _drop(self):
        self.link.close()
        self.lan._lose(self.link)
        while self._unheard:  # The page says that these may not have counted.
            intent = self._unheard.popleft()
            intent.outcome = intent.outcome or ("" if intent in self.crowd.waiting else "told")
        self.crowd.later(away := self.dice.randint(500, 5000), self._connect)
        self.crowd.later(away + self.dice.randint(3000, 60_000), self._drop)

    def _send(self, kind, intent=None, **fields):
        link, message = self.link, messages.parse(json.dumps({"type": kind, **fields}))
        link.carry("up", self._arrive, link, message, intent)

    def _arrive(self, link, message, intent):
        room = self.crowd.room
        self.crowd.carry_out(intent, self.lan._hear, link, message, room.ms)
        if intent and not intent.outcome and intent not in self.crowd.waiting:
            intent.outcome = "dropped"
        if isinstance(message, messages.Finish) and self._done:
            runs = [
                run for run in getattr(room.play, "runs", ()) if run.player == self.id and run.finished_ms
            ]
            if runs and room.card == message.board.card:
                assert abs(runs[0].finished_ms - message.ms) <= 20, "A Done didn't count at its own time"
                self._done[0].outcome = "counted"
            elif room.stage.latest.endswith("starts again"):
                self._done[0].outcome = "told"

    def _look(self):
        crowd, delay = self.crowd, self.crowd.reaction()
        crowd.later(delay + 1, self._look)
        if not self.screen or self._unheard or self._done:
            return
        offers = [self._meanings[button["offer"]] for button in self.screen["buttons"] if button["enabled"]]
        special = next((offer for offer in offers if offer.look in ("type", "done")), None)
        if special and self.dice.random() < 0.3:
            act = self._finish if isinstance(special.command, Done) else self._answer
            crowd.later(delay, act, crowd.intend(self.id, special), special.id)
        elif offer := crowd.choose(offers):
            left, right, y, _ = next(
                box for box in boxes(self.screen["buttons"]) if box[3]["offer"] == offer.id
            )
            crowd.later(delay, self._tap, crowd.intend(self.id, offer), (left + right) / 2, y)

    def _tap(self, intent, x, y):
        now = self.crowd.room.ms
        under = (b for left, right, row, b in boxes(self.screen["buttons"]) if left <= x < right and row == y)
        offer = next((button["offer"] for button in under if button["enabled"]), 0)
        seen = max((stamp for at, stamp in self._shown[-50:] if at <= now - REACTION_MS), default=0)
        self._pick(intent, offer=offer, seen=seen, spot=[x, y])

    def _answer(self, intent, offer):
        room = self.crowd.room
        self._pick(intent, offer=offer, text=self.dice.choice([room.card and room.answer, "zzz"]) or "zzz")

    def _pick(self, intent, **fields):
        if self.link.is_up:
            self._unheard.append(intent)
            self._send("pick", intent, at=self.crowd.room.ms, **fields)
        else:
            intent.outcome = "told"  # by the page itself

    def _finish(self, intent, offer):
        if self._board and self.screen["word"] and self.screen["word"]["text"]:
            self._done = intent, self._board[0], self.crowd.room.ms - self._board[1]
            self._send_drawing()

    def _send_drawing(self):
        if self._done:
            _, board, ms = self._done
            self._send("ink", board=board, after=0, mark={"type": "stroke", "points": [[9, 9, 0, 0.5]]})
            self._send("finish", board=board, ms=ms)

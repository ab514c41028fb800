"""The one way in for every key, pointer and phone: through its screen's Gate, earliest first."""

from bisect import insort
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple, cast, get_args

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from catchgames.play.gate import Gate, Press
from catchgames.play.model import GameModel
from catchgames.play.views import Command, Offer, PrivateView, Request, StageView, Tool
from catchgames.rules import refusals
from catchgames.rules.moves import DESK, Actor, Answer, Submit


class _Held(NamedTuple):
    pressed: int
    due: int
    actor: Actor
    offer: Offer


class Inputs(QObject):
    refused = Signal(int, str)
    """Whose press didn't count, and why in words."""
    asked = Signal(int, object)
    """Who must confirm which Offer."""
    requested = Signal(str)
    tool_wanted = Signal(str)

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self.model = model
        self.gates: defaultdict[Actor, Gate] = defaultdict(Gate)
        self.delays: Callable[[], dict[Actor, int]] = dict
        """For each phone, how long a press can take to arrive."""
        self._held: list[_Held] = []
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.release)
        model.moved.connect(self._note_move)
        model.desk_changed.connect(self._note_desk)

    def view_for(self, actor: Actor, stage: StageView | None = None) -> PrivateView:
        """Return a view that is about to be shown."""
        view = self.model.view_for(actor, stage)
        self.gates[actor].show(view.offers, self.model.now())
        return view

    def press(self, actor: Actor, press: Press) -> Offer | None:
        """Act on a press and return its offer, or tell its maker why it doesn't count."""
        if actor == DESK and not self.gates[DESK].is_repeat(press, self.model.now()):
            self.model.end_build_up()
        self.view_for(actor)
        now = self.model.now()
        pressed = now - press.ago_ms
        try:
            offer = self.gates[actor].admit(press, now)
        except refusals.Refusal as refusal:
            self.refuse(actor, refusal)
            return None
        if not offer:
            return None
        if offer.question and not press.confirmed:
            self.asked.emit(actor, offer)
        elif offer.command in get_args(Request):
            self.requested.emit(offer.command)
        elif isinstance(offer.command, Tool):
            self.tool_wanted.emit(offer.command.name)
        elif isinstance(offer.command, Submit) and any(held.pressed < pressed for held in self._held):
            self.refuse(actor, refusals.AfterTime())
        elif isinstance(offer.command, Submit):
            self._do(actor, offer, press.ago_ms, press.text)
        elif offer.races:
            held = _Held(pressed, pressed + self._patience(actor), actor, offer)
            insort(self._held, held, key=lambda each: each.pressed)
            self.release()
        else:
            self._do(actor, offer, text=press.text)
        return offer

    def refuse(self, actor: Actor, refusal: refusals.Refusal) -> None:
        self.refused.emit(actor, self.model.explain(refusal))

    def is_holding(self, actor: Actor) -> bool:
        return any(held.actor == actor for held in self._held)

    def release(self) -> None:
        """Once a press has waited long enough for an earlier one, the earliest of them wins."""
        won = False
        while any(held.due <= self.model.now() or won for held in self._held):
            first = self._held.pop(0)
            if won:
                self.refuse(first.actor, refusals.StaleMove())
            else:
                won = self._do(first.actor, first.offer, self.model.now() - first.pressed)
        self._set_alarm()

    def close(self) -> None:
        self._held.clear()

    def _patience(self, actor: Actor) -> int:
        """Return how long an earlier press on another phone could still be on its way."""
        rivals = (
            delay
            for id, delay in self.delays().items()
            if id != actor and any(o.races or isinstance(o.command, Submit) for o in self.gates[id].offers)
        )
        return max(rivals, default=0)

    def _set_alarm(self) -> None:
        if self._held:
            self._alarm.start(max(0, min(held.due for held in self._held) - self.model.now()))

    def _do(self, actor: Actor, offer: Offer, ago_ms: int = 0, text: str = "") -> bool:
        command = cast(Command, offer.command)
        if isinstance(command, Answer | Submit):
            command = replace(command, text=text)
        try:
            self.model.do(command, actor, offer.step, ago_ms)
        except refusals.Refusal as refusal:
            self.refuse(actor, refusals.StaleMove() if offer.races else refusal)
            return False
        return True

    def _note_move(self, mover: Actor) -> None:
        for actor, gate in self.gates.items():
            gate.others_moved |= actor != mover

    def _note_desk(self, view: PrivateView) -> None:
        self.gates[DESK].show(view.offers, self.model.now())

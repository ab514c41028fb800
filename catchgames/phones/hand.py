"""One seated phone's part in a match: what it is shown, and the moves that it may make."""

from functools import partial

from msgspec.structs import replace

from catchgames.phones.link import Link
from catchgames.phones.messages import Ink, Pick
from catchgames.phones.pad import Pad
from catchgames.phones.presses import Presses
from catchgames.phones.replies import Note, Person, Screen, Thumbnail
from catchgames.phones.screens import match_screen, phone_offers, thumbnail_url
from catchgames.play.model import GameModel
from catchgames.play.views import Command, Easel, Face, Offer, StageView
from catchgames.play.wording import tr
from catchgames.rules import refusals
from catchgames.rules.marks import end_ms
from catchgames.rules.moves import Actor, Answer, Buzz, Done
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps

STALE_BUZZ_MS = 2000
_CLOCK_SLIP_MS = 20


class Hand:
    def __init__(self, link: Link, model: GameModel, actor: Actor) -> None:
        self.link, self.model, self.actor = link, model, actor
        self._step = -1
        self._offers: dict[int, Offer] = {}
        self._pad: Pad | None = None
        self._face: Face | None = None
        self._face_sent: Face | None = None
        self._painting = TaskRunner()

    @property
    def is_racing(self) -> bool:
        return any(isinstance(offer.command, Buzz | Done) for offer in self._offers.values())

    def screen(self, stage: StageView, me: Person) -> Screen:
        """Catch up with the match, and return what the phone should show."""
        view = self.model.view_for(self.actor, stage)
        # A buzz made just in time may arrive after the clock has taken its button away.
        kept = {id: offer for id, offer in self._offers.items() if isinstance(offer.command, Buzz)}
        self._offers = phone_offers(view) | (kept if view.step == self._step else {})
        self._step, self._face = view.step, view.secret.face if view.secret else None
        self._lay_pad(view.easel if view.easel and view.easel.word else None)
        return match_screen(view, me, self.actor)

    def send_picture(self) -> None:
        if self._face != self._face_sent:
            self._face_sent = self._face
            self._painting.start_now(_sending_picture(self.link, self._face))

    def draw(self, ink: Ink) -> None:
        if self._pad:
            self._pad.take(ink)

    def keep_typing(self) -> None:
        if any(offer.look == "type" for offer in self._offers.values()):
            self.model.keep_typing()

    def pick(self, pick: Pick, arrived: int, presses: Presses, patience: int) -> None:
        """Make the move behind one of the offers sent. A race's moves wait `patience` for earlier ones."""
        if pick.step != self._step or not (offer := self._offers.get(pick.offer)):
            return
        command, delay = offer.command, self.link.delay
        if isinstance(command, Buzz) and delay.claimed_age(pick.at, arrived) > STALE_BUZZ_MS:
            return
        if isinstance(command, Buzz | Done):
            pressed = delay.pressed(pick.at, arrived)
            presses.hold(pressed, min(patience, self._time_to_draw()), partial(self._do, command, pick.step))
        else:
            self._do(replace(command, text=pick.text) if isinstance(command, Answer) else command, pick.step)

    def _time_to_draw(self) -> int:
        """Return how long a Done can be held before the clock would end the drawing without it."""
        easel = self.model.view_for(self.actor).easel if self._pad else None
        return easel.timer.limit_ms - easel.timer.elapsed_ms if easel and easel.timer else STALE_BUZZ_MS

    def _do(self, command: Command, step: int, ago_ms: int = 0) -> None:
        if isinstance(command, Done) and self._pad and (marks := self._pad.marks):
            # Nobody finishes before their own last mark.
            ago_ms = max(0, min(ago_ms, self.model.clock_ms - end_ms(marks[-1])))
        try:
            self.model.do(command, self.actor, step, ago_ms)
        except refusals.BlankBoard:
            self.link.send(Note(tr("Draw something first")))
        except refusals.Refusal:
            pass  # Someone else was quicker, and the next screen says so.

    def _lay_pad(self, easel: Easel | None) -> None:
        pad, model = self._pad, self.model
        if easel is None:
            if pad:
                pad.close()
        elif (
            pad is None
            or pad.closed_at is not None
            or pad.card != easel.card
            or abs(model.now() - model.clock_ms - pad.started) > _CLOCK_SLIP_MS
        ):
            self._pad = Pad(model, easel)
            self.link.send(self._pad.board())


def _sending_picture(link: Link, face: Face | None) -> Steps[None]:
    link.send(Thumbnail((yield from thumbnail_url(face)) if face else ""))

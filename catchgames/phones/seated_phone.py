"""One seated phone's part in a match: what it is shown, and what it sends."""

from catchgames.phones import messages
from catchgames.phones.link import Link
from catchgames.phones.phone_board import PhoneBoard
from catchgames.phones.replies import Heard, Person, Screen, Thumbnail
from catchgames.phones.screens import match_screen, thumbnail_url
from catchgames.play.gate import SEEN_ALL, Press
from catchgames.play.inputs import Inputs
from catchgames.play.views import Face, StageView
from catchgames.rules import refusals
from catchgames.rules.moves import Actor
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps

STALE_BUZZ_MS = 2000


class SeatedPhone:
    def __init__(self, link: Link, inputs: Inputs, actor: Actor) -> None:
        self.link, self._inputs, self.actor = link, inputs, actor
        self._gate, self._board = inputs.gates[actor], PhoneBoard(link, inputs.model, actor)
        self._gate.reconnect()
        self._face: Face | None = None
        self._face_sent: Face | None = None
        self._picks = 0
        self._painting = TaskRunner()

    def screen(self, stage: StageView, me: Person) -> Screen:
        """Catch up with the match, and return what the phone should show."""
        view = self._inputs.view_for(self.actor, stage)
        self._face = view.secret.face if view.secret else None
        self._board.show(view.board)
        return match_screen(view, me, self.actor, self._gate.stamp, self._inputs.model.match.settings.typed)

    def follow_screen(self) -> None:
        """Send what must come after the screen: that taps have been dealt with, and the host's picture."""
        for _ in range(self._picks):
            self.link.send(Heard())
        self._picks = 0
        if self._face != self._face_sent:
            self._face_sent = self._face
            self._painting.start_now(_send_picture(self.link, self._face))

    def hear(self, message: messages.Message, arrived: int) -> None:
        match message:
            case messages.Pick():
                self._pick(message, arrived)
            case messages.Typing() if any(offer.look == "type" for offer in self._gate.offers):
                self._inputs.model.keep_typing()
            case messages.Ink() if self.actor > 0:
                self._board.take_ink(message)
            case messages.Finish() if self.actor > 0:
                self._board.finish(message)
            case messages.Sync() if self.actor > 0:
                self._board.sync(message)

    def _pick(self, pick: messages.Pick, arrived: int) -> None:
        delay = self.link.delay
        races = any(offer.id == pick.offer and offer.races for offer in self._gate.offers)
        if races and delay.claimed_age(pick.at, arrived) > STALE_BUZZ_MS:
            self._inputs.refuse(self.actor, refusals.StaleMove())
        else:
            seen = SEEN_ALL if pick.seen is None else pick.seen
            ago = self._inputs.model.now() - delay.pressed(pick.at, arrived)
            press = Press(pick.offer, "", pick.spot, pick.text, seen, ago, pick.confirmed)
            self._inputs.press(self.actor, press)
        self._picks += 1


def _send_picture(link: Link, face: Face | None) -> Steps[None]:
    link.send(Thumbnail((yield from thumbnail_url(face)) if face else ""))

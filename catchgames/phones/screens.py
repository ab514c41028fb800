"""Boiling one seat's view down to what its phone shows."""

from collections.abc import Iterator

from PySide6.QtCore import QBuffer

from catchgames.phones.replies import AnswerCard, Button, Person, Screen, WordToDraw
from catchgames.play import views
from catchgames.play.views import Offer, PrivateView
from catchgames.rules.moves import Actor
from catchgames.translation import tr
from catchgames.work.steps import Steps

_THUMBNAIL_HEIGHT = 300


def lobby_screen(me: Person) -> Screen:
    return Screen(me, tr("Catch Games"), tr("You're in! Watch the big screen"), "🎉", may_stand=True)


def match_screen(view: PrivateView, me: Person, actor: Actor, stamp: int, typed: bool) -> Screen:
    stage, board = view.stage, view.board
    ranked = [seat for _, seat in stage.scene.places] if isinstance(stage.scene, views.FinalScene) else []
    seat = next((seat for seat in (*stage.seats, *ranked) if seat.id == actor), None)
    prompt, prop = (tr("Paused"), "☕") if stage.paused else view.line or (stage.prompt, "👀")
    return Screen(
        me,
        stage.title,
        prompt,
        prop,
        seat.score_text if seat else view.score,
        bool(seat and seat.lit),
        stamp,
        tuple(_button(offer) for offer in view.offers if offer.look != "key"),
        tuple(_cards(view)),
        board.timer if board else stage.timer,
        WordToDraw(board.word, board.prop) if board and not stage.paused else None,
        note=view.note or stage.latest,
        typed=typed,
    )


def thumbnail_url(face: views.Face) -> Steps[str]:
    from catchgames.art.card_art import render_picture
    from catchgames.art.nodes import SceneError

    try:
        image, file = (yield from render_picture(face.picture, _THUMBNAIL_HEIGHT)), QBuffer()
    except SceneError:
        return ""
    image.save(file, "JPEG", 80)  # type: ignore[call-overload]
    return f"data:image/jpeg;base64,{file.data().toBase64().toStdString()}"


def _cards(view: PrivateView) -> Iterator[AnswerCard]:
    if (secret := view.secret) and secret.covered:
        yield AnswerCard(tr("Peek at the word"), secret.answer, secret.accept, covered=True)
    elif secret:
        yield AnswerCard(tr("Answer"), secret.answer, secret.accept, secret.hint)
    if view.bonus:
        yield AnswerCard(tr("Bonus"), view.bonus.answer, view.bonus.accept)


def _button(offer: Offer) -> Button:
    seat = offer.seat if offer.look == "player" else None
    person = Person(seat.name, seat.colour, seat.avatar) if seat else None
    return Button(offer.id, offer.label, offer.look, offer.zone, offer.enabled, person)

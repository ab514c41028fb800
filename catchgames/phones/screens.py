"""Boiling one seat's view down to what its phone shows."""

from collections.abc import Iterator

from PySide6.QtCore import QBuffer

from catchgames.phones.replies import Button, Card, Person, Screen, Word
from catchgames.play import views
from catchgames.play.views import Offer, PrivateView
from catchgames.play.wording import score_text, tr
from catchgames.rules.moves import Actor
from catchgames.work.steps import Steps

_THUMBNAIL_HEIGHT = 300


def lobby_screen(me: Person) -> Screen:
    return Screen(me, tr("Catch Games"), tr("You're in! Watch the big screen"), "🎉", may_stand=True)


def match_screen(view: PrivateView, me: Person, actor: Actor, stamp: int) -> Screen:
    stage, easel = view.stage, view.easel
    ranked = [seat for _, seat in stage.scene.places] if isinstance(stage.scene, views.FinalScene) else []
    seat = next((seat for seat in (*stage.seats, *ranked) if seat.id == actor), None)
    prompt, prop = _situation(view, actor)
    return Screen(
        me,
        stage.title,
        prompt,
        prop,
        score_text(stage.settings, seat.score) if seat else "",
        bool(seat and seat.lit),
        stamp,
        tuple(_button(offer) for offer in view.offers if offer.look != "key"),
        tuple(_cards(view)),
        easel.timer if easel else stage.timer,
        Word(easel.word, easel.prop) if easel and not stage.paused else None,
        note=view.note or stage.latest,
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


def _cards(view: PrivateView) -> Iterator[Card]:
    if (secret := view.secret) and view.stage.settings.game == "sketch":
        yield Card(tr("Peek at the word"), secret.answer, secret.accept, covered=True)
    elif secret:
        yield Card(tr("Answer"), secret.answer, secret.accept, secret.hint)
    if view.bonus:
        yield Card(tr("Bonus"), view.bonus.answer, view.bonus.accept)


def _button(offer: Offer) -> Button:
    seat = offer.seat if offer.look == "player" else None
    person = Person(seat.name, seat.colour, seat.avatar) if seat else None
    return Button(offer.id, offer.label, offer.look, offer.zone, offer.enabled, person)


def _situation(view: PrivateView, actor: Actor) -> tuple[str, str]:
    """Return a line for this player, and a prop to go with it. Mostly the line is the stage's own."""
    stage = view.stage
    if stage.paused:
        return tr("Paused"), "☕"
    match stage.scene:
        case views.PenScene(guesser) if guesser.id == actor:
            return tr("You're guessing. Wait, and no peeking!"), "🙈"
        case views.PenScene(_, pens):
            pen = next((pen for pen in pens if pen.seat.id == actor), None)
            if pen and pen.token:
                return tr("Done! You have No. {token}").format(token=pen.token), "🏁"
            if pen and pen.state == "drawn":
                return tr("Pens down. {prompt}").format(prompt=stage.prompt), "🏁"
            return stage.prompt, "✏"
        case views.RaceScene(lanes) if any(lane.seat.id == actor for lane in lanes):
            return tr("STOP! Watch the big screen"), "✋"
        case views.CardScene(buzzed=views.Seat() as seat) | views.CardScene(winner=views.Seat() as seat):
            return stage.prompt, seat.avatar
        case views.FinalScene(host=views.Seat() as host) if host.id == actor:
            return tr("Thank you for hosting!"), "🎤"
        case views.FinalScene():
            return stage.prompt, "🏆"
    return stage.prompt, "👀"

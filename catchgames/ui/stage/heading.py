"""The top of the stage: where the match has got to, who does what next, and the logo."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.art.logo import paint_logo
from catchgames.play.views import Seat, StageView
from catchgames.translation import tr
from catchgames.ui.kit.pixmaps import paint_cached
from catchgames.ui.kit.shapes import band, centred, paint_avatar
from catchgames.ui.kit.text import LEFT, paint_text, text_width
from catchgames.ui.stage.pieces import paint_gloss, pop
from catchgames.ui.stage.scene_view import TOP, SceneView
from catchgames.ui.stage.speech_bubble import put_speech

BANNER_TOP, BANNER_HEIGHT = 6, 64
_PIXELS, _CORNER, _SPEECH = 42, 250, 520


def put_heading(stage: SceneView, view: StageView, room: QRectF | None = None) -> None:
    room = room or _banner_room(stage)
    beside = room.left() - stage.area.left() if room.top() < TOP else _CORNER
    put_corners(stage, view.title, min(_CORNER, beside) - 12)
    _put_banner(stage, view, room)


def put_heading_with_speech(stage: SceneView, view: StageView) -> None:
    speech = QRectF(stage.area.right() - _SPEECH, BANNER_TOP, _SPEECH, BANNER_HEIGHT + 8)
    _put_title(stage, view.title, _CORNER - 12)
    _put_banner(stage, view, _banner_room(stage).adjusted(0, 0, _CORNER - _SPEECH - 14, 0))
    put_speech(stage, speech)


def _banner_room(stage: SceneView) -> QRectF:
    return band(stage.area, BANNER_TOP - stage.area.top(), BANNER_HEIGHT, _CORNER)


def _put_title(stage: SceneView, title: str, width: float) -> None:
    stage.put(title, QRectF(stage.area.left(), 12, width, 64), partial(_paint_title, title=title))


def _put_banner(stage: SceneView, view: StageView, room: QRectF) -> None:
    """Put the prompt, in the colour of whoever's turn it is."""
    prompt, seat = (tr("Taking a break"), None) if view.paused else (view.prompt, view.on_turn)
    width = min(room.width(), text_width(prompt, _PIXELS) + (170 if seat else 100))
    # As near the middle as its room allows, so that it seldom moves when Blip speaks.
    x = max(room.left() + width / 2, min(stage.middle, room.right() - width / 2))
    box = centred(x, room.center().y(), width, room.height())
    key = prompt, seat and (seat.avatar, seat.colour)
    grown = pop(0.5 + 0.5 * stage.progress(key, 0.2))
    stage.put(key, box, partial(_paint_banner, prompt=prompt, seat=seat), grown)


def put_corners(stage: SceneView, title: str, width: float = _CORNER) -> None:
    _put_title(stage, title, width)
    paint = partial(paint_cached, name="logo", paint=paint_logo)
    stage.put("logo", QRectF(stage.area.right() - 124, 5, 124, 78), paint)


def _paint_title(painter: QPainter, box: QRectF, title: str) -> None:
    first, _, second = title.partition(" · ")
    paint_text(painter, band(box, 0, 32) if second else box, first, 30, theme.GOLD, LEFT)
    paint_text(painter, band(box, 32, 32), second, 27, align=LEFT)


def _paint_banner(painter: QPainter, box: QRectF, prompt: str, seat: Seat | None) -> None:
    colour = theme.player_colour(seat.colour) if seat else theme.NIGHT
    paint_gloss(painter, box, colour, BANNER_HEIGHT / 2, theme.WHITE if seat else theme.GOLD)
    if seat:
        paint_avatar(painter, centred(36, box.center().y(), 76, 76), seat.avatar, seat.colour)
    words = box.adjusted(84 if seat else 26, 3, -26, -3)
    wraps = box.height() > BANNER_HEIGHT or text_width(prompt, _PIXELS * 0.6) > words.width()
    pixels = min(_PIXELS, box.height() * 0.38) if wraps else _PIXELS
    paint_text(painter, words, prompt, pixels, theme.NIGHT if seat else theme.WHITE, wrap=wraps)

"""Pieces that several scenes use."""

import math
from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from catchgames.art import robot, theme
from catchgames.art.lettering import GILT, downwards, paint_lettering
from catchgames.art.motion import ease_out
from catchgames.art.nodes import paint_still
from catchgames.art.props import paint_prop
from catchgames.cards.scene import Expression, Pose
from catchgames.play.timing import LAST_SECONDS
from catchgames.play.views import Reveal, Seat, Timer
from catchgames.ui.kit.shapes import band, centred, inset, paint_avatar, slab
from catchgames.ui.kit.text import CENTRE, paint_text, text_width
from catchgames.ui.stage.backdrop import paint_glow
from catchgames.ui.stage.scene_view import TOP, SceneView, SpeechPlace

_BLINK_EVERY, _BLINK_FOR = 3.8, 0.14


def pop(progress: float) -> float:
    """Grow from nothing to a little too much, then settle."""
    return 1 + 2.4 * (progress - 1) ** 3 + 1.4 * (progress - 1) ** 2


def put_text(
    stage: SceneView,
    box: QRectF,
    text: str,
    pixels: float,
    colour: QColor = theme.WHITE,
    align: Qt.AlignmentFlag = CENTRE,
    scale: float = 1,
    wrap: bool = False,
) -> None:
    if text:
        paint = partial(paint_text, text=text, pixels=pixels, colour=colour, align=align, wrap=wrap)
        stage.put((text, pixels, colour.rgba(), align), box, paint, scale)


def paint_name(
    painter: QPainter,
    box: QRectF,
    name: str,
    pixels: float,
    colour: QColor = theme.WHITE,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Paint a name on one line if it can be read so, or else on several if its words fit."""
    small = round(pixels * 0.55)
    wraps = text_width(name, small) > box.width() > max(text_width(word, small) for word in name.split(" "))
    paint_text(painter, box, name, pixels, colour, align, wraps)


def put_lettering(
    stage: SceneView, box: QRectF, words: str, shades: tuple[QColor, QColor] = GILT, scale: float = 1
) -> None:
    stage.put(
        ("lettering", words, shades[0].rgba()),
        box,
        partial(paint_lettering, words=words, shades=shades),
        scale,
    )


def put_glow(stage: SceneView, box: QRectF, colour: QColor, strength: float = 0.7) -> None:
    stage.put(("glow", colour.rgba(), strength), box, partial(paint_glow, colour=colour, strength=strength))


def paint_gloss(
    painter: QPainter, box: QRectF, colour: QColor, corner: float, rim: QColor | None = None
) -> None:
    """Paint a slab that is lit from above."""
    slab(painter, box, rim or colour.darker(150), corner, drop=6)
    face = inset(box, 3.5) if rim else box.adjusted(0, 0, 0, -5)
    painter.setBrush(downwards(face, colour.lighter(118), colour.darker(112)))
    painter.drawRoundedRect(face, corner - 2, corner - 2)
    shine = band(inset(face, 3), 0, min(40, face.height() * 0.42))
    painter.setBrush(
        downwards(shine, theme.with_alpha(theme.WHITE, 0.2), theme.with_alpha(theme.WHITE, 0.02))
    )
    painter.drawRoundedRect(shine, min(corner, shine.height() / 2), min(corner, shine.height() / 2))


def put_plate(stage: SceneView, box: QRectF, text: str, pixels: float, scale: float = 1) -> None:
    """Put a sentence or two on a dark plate."""

    def paint(painter: QPainter, box: QRectF) -> None:
        paint_gloss(painter, box, theme.NIGHT, 30, theme.GOLD)
        paint_text(painter, box.adjusted(30, 10, -30, -10), text, pixels, wrap=True)

    stage.put(("plate", text), box, paint, scale)


def put_pill(
    stage: SceneView, at: QPointF, text: str, colour: QColor, pixels: float = 30, widest: float = 800
) -> None:
    """Pop up a line of dark text on a bright lozenge."""

    def paint(painter: QPainter, box: QRectF) -> None:
        slab(painter, box, colour, box.height() / 2, drop=5)
        paint_text(painter, box.adjusted(pixels / 2, 0, -pixels / 2, 0), text, pixels, theme.NIGHT)

    if text:
        box = centred(at.x(), at.y(), min(widest, text_width(text, pixels) + pixels * 1.8), pixels * 1.8)
        stage.put((text, colour.rgba()), box, paint, pop(stage.progress(("pill", text), 0.25)))


def put_prop(stage: SceneView, box: QRectF, prop: str, scale: float = 1) -> None:
    stage.put(prop, box, lambda painter, box: paint_prop(painter, prop, box), scale)


def put_avatar(stage: SceneView, box: QRectF, seat: Seat, scale: float = 1) -> None:
    paint = partial(paint_avatar, avatar=seat.avatar, colour=seat.colour)
    stage.put((seat.avatar, seat.colour), box, paint, scale)


def put_token(stage: SceneView, box: QRectF, number: int, scale: float = 1) -> None:
    def paint(painter: QPainter, box: QRectF) -> None:
        slab(painter, box, theme.GOLD.darker(135), box.width() / 2, drop=4)
        slab(painter, inset(box, box.width() * 0.08), theme.GOLD, box.width() / 2)
        paint_text(painter, box, str(number), box.height() * 0.58, theme.NIGHT)

    stage.put(("token", number), box, paint, scale)


def put_reveal(stage: SceneView, box: QRectF, reveal: Reveal) -> None:
    def paint(painter: QPainter, box: QRectF) -> None:
        paint_gloss(painter, box, theme.GOLD, 26, theme.WHITE)
        tall = box.height() * (0.62 if reveal.explanation else 1)
        answer, below = band(box, 4, tall - 4, 20), band(box, tall - 6, box.height() - tall, 20)
        paint_text(painter, answer, reveal.answer, min(62, tall * 0.72), theme.NIGHT, wrap=True)
        paint_text(painter, below, reveal.explanation, 28, theme.PANEL, wrap=True)

    stage.put(reveal, box, paint, pop(stage.progress(reveal, 0.3)))


def put_tall_reveal(stage: SceneView, box: QRectF, reveal: Reveal) -> None:
    """Put the answer over several lines, for a place beside the picture."""

    def paint(painter: QPainter, box: QRectF) -> None:
        paint_gloss(painter, box, theme.GOLD, 26, theme.WHITE)
        words = inset(box, 18)
        tall = words.height() * (0.56 if reveal.explanation else 1)
        paint_text(painter, band(words, 0, tall), reveal.answer, 64, theme.NIGHT, wrap=True)
        paint_text(painter, words.adjusted(0, tall, 0, 0), reveal.explanation, 34, theme.PANEL, wrap=True)

    stage.put(("tall", reveal), slide(box, stage.progress(reveal, 0.25), dx=box.width()), paint)


def put_timer(stage: SceneView, box: QRectF, timer: Timer) -> None:
    left = stage.left_ms(timer)
    seconds, urgent = math.ceil(left / 1000), left <= LAST_SECONDS * 1000
    beat = 0.0
    if timer.running and left:
        throbs = urgent and stage.animates
        beat = max(0, (left - 1) % 1000 / 1000 - 0.7) * 0.6 * throbs
        stage.wake_in(0 if beat else ((left - 1) % 1000 + 1) / 1000)

    def paint(painter: QPainter, box: QRectF) -> None:
        slab(painter, box, theme.WHITE if urgent else theme.GOLD, box.width() / 2, drop=5)
        slab(painter, inset(box, box.width() * 0.03), theme.RED if urgent else theme.NIGHT, box.width() / 2)
        ring = inset(box, box.width() * 0.125)
        for colour, sweep in (
            (theme.RED.darker(125) if urgent else theme.PANEL, 1.0),
            (theme.WHITE if urgent else theme.TEAL, min(1, seconds * 1000 / timer.limit_ms)),
        ):
            painter.setPen(QPen(colour, box.width() * 0.085, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, 90 * 16, round(sweep * 360 * 16))
        ink = theme.NIGHT if urgent else theme.WHITE
        paint_text(painter, inset(box, box.width() * 0.2), str(seconds), box.height() * 0.42, ink)

    stage.put(("timer", seconds, timer.limit_ms), box, paint, 1 + beat)


def blinking(stage: SceneView, face: Expression) -> Expression:
    if face != "smile" or not stage.animates or stage.paused:
        return face
    into = stage.age("blink") % _BLINK_EVERY
    shut = into > _BLINK_EVERY - _BLINK_FOR
    stage.wake_in(_BLINK_EVERY - into - (0 if shut else _BLINK_FOR))
    return "blank" if shut else face


def leave_room_to_speak(stage: SceneView, head: QPointF, width: float) -> None:
    """Have Blip's lines go over the top of its head."""
    left = min(max(head.x() - width / 2, 12), stage.span - 12 - width)
    top = max(TOP, head.y() - 190)
    if head.y() - top > 110:
        stage.speech_place = SpeechPlace(QRectF(left, top, width, head.y() - top), head.x())


def put_robot(
    stage: SceneView,
    feet: QPointF,
    height: float,
    pose: Pose = "stand",
    face: Expression = "smile",
    hand: QPointF | None = None,
    flipped: bool = False,
) -> None:
    """Stand Blip on the stage, blinking, and hopping if the pose is a cheer. `hand` is a point to hold."""
    scale = height / robot.HEIGHT
    face = blinking(stage, face)
    leave_room_to_speak(stage, feet - QPointF(0, height), 320)
    reach = (hand - feet) / scale if hand else None
    blip = robot.Blip(pose, face, hand=reach, bow_tie=True)

    def paint(painter: QPainter, box: QRectF) -> None:
        painter.translate(box.center().x(), box.bottom())
        painter.scale(-scale if flipped else scale, scale)
        paint_still(painter, robot.robot_parts(blip))

    def paint_shadow(painter: QPainter, box: QRectF) -> None:
        painter.setBrush(theme.with_alpha(theme.NIGHT, 0.55))
        painter.drawEllipse(box)

    stage.put("shadow", centred(feet.x(), feet.y(), height * 0.56, height * 0.08), paint_shadow)
    hop = abs(math.sin(3 * math.pi * stage.progress("hop", 1.3))) * height * 0.09 if pose == "cheer" else 0
    key: Hashable = (pose, face, flipped, reach and (round(reach.x()), round(reach.y())))
    stage.put(key, QRectF(feet.x() - height * 0.55, feet.y() - height - hop, height * 1.1, height), paint)


def slide(box: QRectF, progress: float, dx: float = 0, dy: float = 0) -> QRectF:
    """Return a box on its way in from an offset."""
    away = 1 - ease_out(progress)
    return box.translated(dx * away, dy * away)


def put_count(stage: SceneView, box: QRectF, timer: Timer) -> None:
    left = stage.left_ms(timer)
    number = max(1, math.ceil(left / 1000))
    if timer.running and left:
        stage.wake_in(((left - 1) % 1000 + 1) / 1000)
    put_token(stage, box, number, pop(0.3 + 0.7 * stage.progress(("count", number), 0.25)))

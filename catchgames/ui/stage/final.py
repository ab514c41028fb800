"""The winners' podium."""

import math
import random
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.art import theme
from catchgames.art.props import paint_prop
from catchgames.play.views import FinalScene
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, slab
from catchgames.ui.kit.text import LEFT, paint_text
from catchgames.ui.stage.pieces import pop, put_avatar, put_prop, put_robot, put_text
from catchgames.ui.stage.scene_view import BOTTOM, HEIGHT, SceneView

_MEDALS = (theme.GOLD, QColor("#d5dcf0"), QColor("#eba36b"))
_CONFETTI, _CONFETTI_SECONDS = 44, 6


def put_final(stage: SceneView, scene: FinalScene) -> None:
    # The winner stands in the middle, and the others alternate outwards.
    line = [*scene.places[1::2][::-1], *scene.places[::2]]
    robot = len(line) <= 4
    pitch = min(250, stage.area.width() / len(line))
    left = stage.middle - pitch * len(line) / 2 + 130 * robot
    if robot:
        put_robot(stage, QPointF(left - 170, BOTTOM - 14), 370, "cheer", "happy")
    for index, (place, seat) in enumerate(line):
        tall = max(130, 390 - 75 * place if place <= 3 else 0)
        block = QRectF(left + index * pitch + 6, BOTTOM - tall - 10, pitch - 12, tall)
        score = seat.score_text
        stage.put((place, score), block, partial(_paint_block, place=place, score=score))
        side, x = min(pitch - 30, 180 if place == 1 else 130), block.center().x()
        risen = pop(stage.progress(seat.id, 0.4, delay=0.3 * (3 - min(3, place))))
        put_text(stage, centred(x, block.top() - 32, pitch - 14, 54), seat.name, 42, scale=risen)
        put_avatar(stage, centred(x, block.top() - 62 - side / 2, side, side), seat, risen)
        if place == 1:
            put_prop(stage, centred(x, block.top() - 86 - side, 96, 96), "👑", risen)
    if scene.host:
        thanks = tr("Thank you, {name}, for hosting!").format(name=scene.host.name)
        put_avatar(stage, centred(stage.area.left() + 44, 140, 84, 84), scene.host)
        put_text(stage, QRectF(stage.area.left() + 100, 92, 330, 96), thanks, 36, theme.TEAL, LEFT, wrap=True)
    for index, award in enumerate(scene.awards):
        box = centred(stage.middle + (index - (len(scene.awards) - 1) / 2) * 456, 830, 436, 100)
        stage.put(
            award, box, partial(_paint_award, award=award), pop(stage.progress(award, 0.3, 1.2 + index * 0.2))
        )
    _put_confetti(stage)


def _paint_block(painter: QPainter, box: QRectF, place: int, score: str) -> None:
    colour = _MEDALS[place - 1] if place <= len(_MEDALS) else theme.LILAC
    slab(painter, box, colour.darker(125), 20, drop=6)
    slab(painter, box.adjusted(0, 0, 0, -10), colour, 20)
    paint_text(painter, band(box, 6, 66), str(place), 60, theme.NIGHT)
    paint_text(painter, band(box, 68, 46, 10), score, 40, theme.NIGHT)


def _paint_award(painter: QPainter, box: QRectF, award: tuple[str, str, str]) -> None:
    prop, title, detail = award
    slab(painter, box, theme.PANEL, 22, drop=5)
    paint_prop(painter, prop, QRectF(20, 18, 64, 64))
    words = box.adjusted(100, 0, -12, 0)
    paint_text(painter, band(words, 10, 40), title, 28, theme.GOLD, LEFT)
    paint_text(painter, band(words, 48, 42), detail, 30, align=LEFT)


def _put_confetti(stage: SceneView) -> None:
    seconds = stage.progress("confetti", _CONFETTI_SECONDS) * _CONFETTI_SECONDS
    dice = random.Random(1)
    for _ in range(_CONFETTI):
        x, start, speed, colour = (
            dice.random(),
            dice.uniform(0, 2.4),
            dice.uniform(280, 420),
            dice.randrange(7),
        )
        y = (seconds - start) * speed - 20
        if -20 < y < HEIGHT + 20 and seconds < _CONFETTI_SECONDS:
            box = centred(x * stage.span + 30 * math.sin(seconds * 3 + speed), y, 22, 14)
            paint = partial(slab, colour=theme.player_colour(colour), corner=3)
            stage.put(
                ("confetti", colour), box, paint, squeeze=0.25 + 0.75 * abs(math.sin(seconds * 5 + speed))
            )

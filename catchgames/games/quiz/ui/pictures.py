"""One picture with its clock and its answer, or a round's pictures all together."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.art.photos import shape_on_stage
from catchgames.games.quiz.ui.sketches import put_sketch
from catchgames.games.quiz.views.scenes import OverviewScene, QuestionScene, Sketch
from catchgames.play.views import Face, Timer
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, inset, slab
from catchgames.ui.kit.text import paint_text
from catchgames.ui.stage.cards import paint_back, paint_mount
from catchgames.ui.stage.pieces import paint_gloss, pop, put_pill, put_reveal, put_robot, put_timer, put_token
from catchgames.ui.stage.scene_view import SceneView

_SIDE, _BORDER = 220, 14


def put_question(stage: SceneView, room: QRectF, scene: QuestionScene, timer: Timer | None) -> None:
    middle = room.adjusted(_SIDE, 0, -_SIDE, -140 if scene.reveal else 0)
    card = _fitted(middle, scene.face, _BORDER)
    if scene.face:
        _put_framed(stage, card, scene.face, _BORDER, scene.played)
    else:
        stage.put("back", card, paint_back)
    left, right = (room.left() + card.left()) / 2 - 8, (room.right() + card.right()) / 2 + 8
    put_token(stage, centred(left, room.top() + 100, 150, 150), scene.number)
    feet = QPointF(left, room.bottom() - 120)
    put_robot(stage, feet, 300, "cheer" if scene.reveal else "stand", "happy" if scene.reveal else "smile")
    if timer:
        put_timer(stage, centred(right, room.top() + 110, 190, 190), timer)
    if scene.count is not None:
        words = tr("of {} were right") if scene.reveal else tr("of {} answered")
        count, words = str(scene.count), words.format(scene.out_of)
        grown = pop(0.6 + 0.4 * stage.progress(("count", count), 0.2))
        box = centred(right, room.top() + 370, 200, 220)
        stage.put((count, words), box, partial(_paint_count, count=count, words=words), grown)
    if scene.featured:
        said = tr("Someone said: {}").format(scene.featured)
        put_pill(
            stage, QPointF(card.center().x(), card.bottom() - 56), said, theme.TEAL, 40, card.width() + 120
        )
    if scene.reveal:
        put_reveal(stage, band(middle, middle.height() + 16, 122), scene.reveal)


def put_overview(stage: SceneView, room: QRectF, scene: OverviewScene) -> None:
    count = len(scene.faces)
    rows = round(math.sqrt(count * 0.7))
    columns = math.ceil(count / rows)
    width, height = room.width() / columns, room.height() / rows
    for index, (number, face) in enumerate(scene.faces):
        row, column = divmod(index, columns)
        indent = max(0, (row + 1) * columns - count) * width / 2
        cell = inset(
            QRectF(room.left() + indent + column * width, room.top() + row * height, width, height), 7
        )
        card = _fitted(cell.adjusted(0, 0, 0, -46 if scene.answers else 0), face, 6)
        _put_framed(stage, card, face, 6, still=True)
        put_token(stage, centred(card.left() - 2, card.top() + 26, 60, 60), number)
        if scene.answers:
            answer = scene.answers[index]
            box = QRectF(cell.left(), card.bottom() + 6, cell.width(), 42)
            stage.put(("answer", answer), box, partial(_paint_answer, answer=answer))


def _put_framed(
    stage: SceneView,
    box: QRectF,
    face: Face | Sketch,
    border: float,
    played: Timer | None = None,
    still: bool = False,
) -> None:
    stage.put("mount", box, paint_mount)
    if isinstance(face, Sketch):
        put_sketch(stage, inset(box, border), face, played)
    else:
        stage.put_picture(face, inset(box, border), still, played)


def _fitted(room: QRectF, face: Face | Sketch | None, border: float) -> QRectF:
    shape, inside = shape_on_stage(face.picture) if isinstance(face, Face) else 4 / 3, inset(room, border)
    width = min(inside.width(), inside.height() * shape)
    return inset(centred(room.center().x(), room.center().y(), width, width / shape), -border)


def _paint_count(painter: QPainter, box: QRectF, count: str, words: str) -> None:
    paint_gloss(painter, box, theme.NIGHT, 28, theme.TEAL)
    paint_text(painter, band(box, 8, 120, 10), count, 104, theme.TEAL)
    paint_text(painter, band(box, 122, 84, 14), words, 34, wrap=True)


def _paint_answer(painter: QPainter, box: QRectF, answer: str) -> None:
    slab(painter, box, theme.GOLD, 14)
    paint_text(painter, box.adjusted(10, 0, -10, 0), answer, 28, theme.NIGHT, wrap=True)

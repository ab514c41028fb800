"""Before any board is shown: who is drawing, and something to watch meanwhile."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.art.props import paint_prop
from catchgames.games.sketch.ui.boards import board_box, put_board
from catchgames.games.sketch.views.scenes import EarlierDrawing, Pen, PenScene, ShownBoard
from catchgames.play.views import StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, paint_avatar, slab
from catchgames.ui.kit.text import RIGHT, paint_text
from catchgames.ui.stage.cards import paint_mount
from catchgames.ui.stage.pieces import (
    paint_gloss,
    paint_name,
    pop,
    put_avatar,
    put_count,
    put_lettering,
    put_plate,
    put_prop,
    put_robot,
    put_text,
    put_timer,
    put_token,
    slide,
)
from catchgames.ui.stage.scene_view import SceneView

_SCRIBBLE_FRAMES_A_SECOND = 12


def put_pens(stage: SceneView, view: StageView, scene: PenScene) -> None:
    middle = stage.middle
    put_robot(stage, QPointF(middle - 560, 396), 290, "point")
    if scene.word:
        _put_word(stage, scene)
    elif scene.earlier:
        _put_earlier(stage, scene.earlier)
    else:
        put_avatar(stage, centred(middle - 300, 250, 150, 150), scene.guesser)
        words = tr("{name} is guessing").format(name=scene.guesser.name)
        put_lettering(stage, centred(middle + 130, 176, 680, 110), words)
        put_plate(stage, centred(middle + 130, 322, 680, 150), scene.rule, 34)
    if view.timer:
        (put_count if scene.counting else put_timer)(stage, centred(middle + 580, 250, 190, 190), view.timer)
    pitch = min(370, stage.area.width() / len(scene.pens))
    for index, pen in enumerate(scene.pens):
        box = centred(middle + (index - (len(scene.pens) - 1) / 2) * pitch, 590, pitch - 20, 290)
        paint = partial(_paint_pen, pen=pen, look_away=scene.look_away)
        stage.put((pen.seat, pen.state, pen.key, scene.look_away), box, paint)
        if pen.state == "drawing":
            moves = not (scene.counting or view.paused) and (
                pen.medium in ("paper", "bot") or stage.is_scribbling(pen.seat.id)
            )
            _put_pencil(stage, box, pen, moves)
        if pen.token:
            landed = stage.progress(("token", pen.seat.id), 0.35)
            token = slide(centred(box.left() + 30, box.top() + 14, 90, 90), landed, middle - box.left(), -220)
            put_token(stage, token, pen.token, pop(0.5 + landed / 2))


def _put_word(stage: SceneView, scene: PenScene) -> None:
    card = centred(stage.middle + 40, 250, 820, 280)
    stage.put("word", card, paint_mount)
    if scene.prop:
        put_prop(stage, centred(card.left() + 130, 250, 200, 200), scene.prop)
    put_text(
        stage, card.adjusted(250 if scene.prop else 30, 0, -30, 0), scene.word, 150, theme.NIGHT, wrap=True
    )


def _put_earlier(stage: SceneView, drawings: Sequence[EarlierDrawing]) -> None:
    for index, drawing in enumerate(drawings):
        board = ShownBoard(drawing.seat, 0, "shown", drawing.marks, f"{drawing.seat.name}: {drawing.word}")
        box = board_box(stage.middle + 140 + (index - (len(drawings) - 1) / 2) * 370, 256, 296)
        drawn = stage.progress((drawing.card, drawing.seat.id), 2, delay=index * 0.5)
        put_board(stage, drawing.card, box, board, drawn)


def _put_pencil(stage: SceneView, box: QRectF, pen: Pen, moves: bool) -> None:
    """It moves in its own way, so it tells nothing of the picture."""
    at = QPointF(box.center().x() + min(72, box.width() / 2 - 44), box.top() + 118)
    if moves and stage.animates:
        frame = int(stage.age("scribble") * _SCRIBBLE_FRAMES_A_SECOND) + pen.seat.id
        at += QPointF(math.sin(frame * 2.1) * 14, math.sin(frame * 0.9) * 10)
        stage.wake_in(1 / _SCRIBBLE_FRAMES_A_SECOND)
    put_prop(stage, centred(at.x(), at.y(), 72, 72), "✏")


def _paint_pen(painter: QPainter, box: QRectF, pen: Pen, look_away: bool) -> None:
    active, middle = pen.state in ("next", "drawing"), box.center().x()
    colour = theme.player_colour(pen.seat.colour)
    paint_gloss(painter, box, colour if active else theme.NIGHT, 26, theme.WHITE if active else colour)
    ink = theme.NIGHT if active else theme.WHITE
    paint_avatar(painter, centred(middle, 92, 136, 136), pen.seat.avatar, pen.seat.colour)
    paint_name(painter, band(box, 166, 56, 14), pen.seat.name, 44, ink)
    if pen.key and active:
        paint_text(painter, QRectF(middle - 84, 226, 100, 48), tr("Done:"), 30, ink, RIGHT)
        slab(painter, key := centred(middle + 52, 250, 54, 54), theme.NIGHT, 12)
        paint_text(painter, key, pen.key, 40)
        return
    words, prop = {
        "waiting": (tr("Look away"), "🙈") if look_away else (tr("Waiting"), ""),
        "next": (tr("Up next"), ""),
        "drawing": (tr("Drawing…"), ""),
        "drawn": (tr("Has drawn"), "✅"),
    }[pen.state]
    paint_text(painter, band(box, 224, 44, 14), words, 30, ink if active else theme.LILAC)
    if prop:
        paint_prop(painter, prop, centred(middle + min(72, box.width() / 2 - 36), 130, 60, 60))

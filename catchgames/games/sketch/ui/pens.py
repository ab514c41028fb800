"""Catch Sketch before any board is shown: who has the pen, and the replay of the race."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from catchgames.art import theme
from catchgames.art.props import paint_prop
from catchgames.games.sketch.views.scenes import Lane, Pen, PenScene, RaceScene
from catchgames.play.views import StageView
from catchgames.play.wording import seconds_text
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, inset, outline, paint_avatar, slab
from catchgames.ui.kit.text import RIGHT, paint_text
from catchgames.ui.stage.pieces import (
    pop,
    put_avatar,
    put_count,
    put_prop,
    put_robot,
    put_text,
    put_timer,
    put_token,
)
from catchgames.ui.stage.scene_view import BOTTOM, TOP, SceneView

REPLAY_SECONDS = 2.4
_STOPPED_AT = 0.72
"""How far along their lanes those who never finished are at STOP."""


def put_pens(stage: SceneView, view: StageView, scene: PenScene) -> None:
    put_robot(stage, QPointF(stage.middle - 480, 396), 290, "point")
    put_prop(stage, centred(stage.middle - 220, 250, 150, 150), "🙈")
    words = tr("{name} is guessing").format(name=scene.guesser.name)
    put_text(stage, centred(stage.middle + 170, 190, 580, 90), words, 68, theme.GOLD)
    rule = tr(
        "Draw fast, with no letters or numbers! Quick boards are shown first, and slow ones are cut short."
    )
    put_text(stage, centred(stage.middle + 170, 310, 580, 130), rule, 32, wrap=True)
    if view.timer and not scene.counting:
        put_timer(stage, centred(stage.middle + 580, 250, 180, 180), view.timer)
    pitch = min(370, stage.area.width() / len(scene.pens))
    for index, pen in enumerate(scene.pens):
        box = centred(stage.middle + (index - (len(scene.pens) - 1) / 2) * pitch, 590, pitch - 26, 290)
        stage.put((pen.seat, pen.state), box, partial(_paint_pen, pen=pen))
        if pen.token:
            landed = pop(stage.progress(("token", pen.seat.id), 0.3))
            put_token(stage, centred(box.left() + 22, box.top() + 14, 90, 90), pen.token, landed)
    if view.timer and scene.counting:
        put_count(stage, centred(stage.middle + 580, 250, 200, 200), view.timer)


def _paint_pen(painter: QPainter, box: QRectF, pen: Pen) -> None:
    active = pen.state in ("next", "drawing")
    colour = theme.player_colour(pen.seat.colour)
    slab(painter, box, colour if active else theme.PANEL, 26, drop=7)
    if not active:
        outline(painter, inset(box, 3), colour, 23, 5)
    ink = theme.NIGHT if active else theme.WHITE
    paint_avatar(painter, centred(box.center().x(), 92, 136, 136), pen.seat.avatar, pen.seat.colour)
    paint_text(painter, band(box, 166, 56, 14), pen.seat.name, 44, ink)
    words, prop = {
        "waiting": (tr("Look away"), "🙈"),
        "next": (tr("Up next"), "✏"),
        "drawing": (tr("Drawing…"), "✏"),
        "drawn": (tr("Has drawn"), "✅"),
    }[pen.state]
    paint_text(painter, band(box, 224, 44, 14), words, 30, ink if active else theme.LILAC)
    paint_prop(painter, prop, centred(box.center().x() + 72, 130, 60, 60))


def put_race(stage: SceneView, scene: RaceScene) -> None:
    """Replay the race in a few seconds."""
    run = stage.progress("race", REPLAY_SECONDS, delay=0.3)
    end_ms = scene.cut_off_ms or max((lane.finished_ms or 0 for lane in scene.lanes), default=0) or 1
    pitch = min(170, (BOTTOM - TOP - 130) / len(scene.lanes))
    top = TOP + 130 + (BOTTOM - TOP - 130 - pitch * len(scene.lanes)) / 2
    for index, lane in enumerate(scene.lanes):
        _put_lane(stage, QRectF(stage.middle - 400, top + index * pitch, 800, pitch), lane, run, end_ms)
    stamped = stage.progress("stop", 0.3, delay=REPLAY_SECONDS + 0.3)
    if stamped:
        stage.cue("stop")
        stage.put(
            "stop", centred(stage.middle - 450, TOP + 74, 160, 160), _paint_stop_sign, 1 + (1 - stamped) * 1.5
        )
        words = (
            tr("Pens down when {name} finished!").format(name=scene.stopper.name)
            if scene.stopper
            else tr("Pens down!")
        )
        put_text(
            stage, centred(stage.middle + 130, TOP + 74, 940, 100), words, 76, theme.GOLD, scale=pop(stamped)
        )
    else:
        put_text(stage, centred(stage.middle, TOP + 74, 700, 100), tr("Who was quickest?"), 76)


def _put_lane(stage: SceneView, row: QRectF, lane: Lane, run: float, end_ms: int) -> None:
    in_time = lane.finished_ms is not None and lane.finished_ms <= end_ms
    share = max(1, lane.finished_ms or 0) / end_ms if in_time else 1
    along = (
        min(1, run / share)
        if in_time
        else run * max(_STOPPED_AT * end_ms / (lane.finished_ms or end_ms), 0.3)
    )
    y, side = row.center().y(), min(104, row.height() - 12)
    track, colour = centred(row.center().x(), y, row.width(), 44), theme.player_colour(lane.seat.colour)
    put_text(stage, QRectF(row.left() - 300, y - 34, 236, 68), lane.seat.name, 46, align=RIGHT)
    stage.put("track", track, lambda painter, box: slab(painter, box, theme.NIGHT, 22))
    trail = QRectF(track.left(), track.top(), track.width() * along, track.height())
    stage.put_live(lane.seat.id, trail, lambda painter, box: slab(painter, box, colour, box.height() / 2))
    put_prop(stage, centred(track.right() + 4, y - 8, 60, 60), "🏁")
    put_avatar(stage, centred(trail.right(), y, side, side), lane.seat)
    landed = stage.progress(
        ("token", lane.seat.id), 0.3, delay=0.3 + REPLAY_SECONDS * share + 0.3 * (not in_time)
    )
    put_token(stage, centred(track.right() + 116, y, side * 0.9, side * 0.9), lane.token, pop(landed))
    words = seconds_text(lane.finished_ms or 0) if in_time else tr("stopped")
    put_text(stage, centred(track.right() + 240, y, 130, 50), words, 34, theme.LILAC, scale=pop(landed))


def _paint_stop_sign(painter: QPainter, box: QRectF) -> None:
    for colour, reach in ((theme.WHITE, 0.54), (theme.RED.darker(130), 0.49)):
        angles = (math.tau * (corner + 0.5) / 8 for corner in range(8))
        painter.setBrush(colour)
        corners = [box.center() + QPointF(math.cos(a), math.sin(a)) * box.width() * reach for a in angles]
        painter.drawPolygon(QPolygonF(corners))
    paint_text(painter, inset(box, 14), tr("STOP"), 48)

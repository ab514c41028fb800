"""The replay of the race."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from catchgames.art import theme
from catchgames.art.lettering import SILVER
from catchgames.games.sketch.views.scenes import Lane, RaceScene
from catchgames.play.wording import seconds_text
from catchgames.translation import tr
from catchgames.ui.kit.shapes import centred, inset, slab
from catchgames.ui.kit.text import RIGHT, paint_text
from catchgames.ui.stage.pieces import (
    paint_gloss,
    pop,
    put_avatar,
    put_lettering,
    put_prop,
    put_text,
    put_token,
)
from catchgames.ui.stage.scene_view import BOTTOM, TOP, SceneView

REPLAY_SECONDS = 2.4
_STOPPED_AT = 0.72
"""How far along their lanes those who never finished are at STOP."""


def put_race(stage: SceneView, scene: RaceScene) -> None:
    """Replay the race in a few seconds."""
    run = 1 if scene.live else stage.progress("race", REPLAY_SECONDS, delay=0.3)
    end_ms = scene.cut_off_ms or max((lane.finished_ms or 0 for lane in scene.lanes), default=0) or 1
    pitch = min(170, (BOTTOM - TOP - 130) / len(scene.lanes))
    top = TOP + 130 + (BOTTOM - TOP - 130 - pitch * len(scene.lanes)) / 2
    for index, lane in enumerate(scene.lanes):
        _put_lane(
            stage, QRectF(stage.middle - 400, top + index * pitch, 800, pitch), lane, run, end_ms, scene.live
        )
    stamped = stage.progress("stop", 0.3, delay=0 if scene.live else REPLAY_SECONDS + 0.3)
    if stamped:
        if not scene.live:
            stage.cue("stop")
        stage.put(
            "stop", centred(stage.middle - 430, TOP + 56, 136, 136), _paint_stop_sign, 1 + (1 - stamped) * 1.5
        )
        put_lettering(
            stage, centred(stage.middle + 130, TOP + 60, 940, 110), scene.outcome, scale=pop(stamped)
        )
    else:
        put_lettering(stage, centred(stage.middle, TOP + 60, 700, 110), tr("Who was quickest?"), SILVER)


def _put_lane(stage: SceneView, row: QRectF, lane: Lane, run: float, end_ms: int, live: bool) -> None:
    in_time = lane.finished_ms is not None and lane.finished_ms <= end_ms
    share = max(1, lane.finished_ms or 0) / end_ms if in_time else 1
    along = (
        min(1, run / share)
        if in_time
        else run * max(_STOPPED_AT * end_ms / (lane.finished_ms or end_ms), 0.3)
    )
    y, side = row.center().y(), min(104, row.height() - 18)
    track, colour = centred(row.center().x(), y, row.width(), 44), theme.player_colour(lane.seat.colour)
    plate = centred(row.center().x(), y, row.width() + 640, min(124, row.height() - 6))
    stage.put(
        ("lane", lane.seat.colour), plate, partial(paint_gloss, colour=theme.NIGHT, corner=30, rim=colour)
    )
    put_text(stage, QRectF(row.left() - 300, y - 34, 236, 68), lane.seat.name, 46, align=RIGHT)
    stage.put("track", track, lambda painter, box: slab(painter, box, theme.RAISED, 22))
    trail = QRectF(track.left(), track.top(), track.width() * along, track.height())
    stage.put_live(lane.seat.id, trail, lambda painter, box: slab(painter, box, colour, box.height() / 2))
    put_prop(stage, centred(track.right() + 4, y - 8, 60, 60), "🏁")
    put_avatar(stage, centred(trail.right(), y, side, side), lane.seat)
    landed = stage.progress(
        ("token", lane.seat.id), 0.3, delay=0.3 + REPLAY_SECONDS * share * (not live) + 0.3 * (not in_time)
    )
    prize = centred(track.right() + 104, y, side * 0.9, side * 0.9)
    if lane.token:
        put_token(stage, prize, lane.token, pop(landed))
    elif in_time:
        put_prop(stage, prize, "⭐", pop(landed))
    words = seconds_text(lane.finished_ms or 0) if in_time else tr("stopped")
    put_text(stage, centred(track.right() + 230, y, 130, 50), words, 34, theme.LILAC, scale=pop(landed))


def _paint_stop_sign(painter: QPainter, box: QRectF) -> None:
    for colour, reach in ((theme.WHITE, 0.54), (theme.RED.darker(130), 0.49)):
        angles = (math.tau * (corner + 0.5) / 8 for corner in range(8))
        painter.setBrush(colour)
        corners = [box.center() + QPointF(math.cos(a), math.sin(a)) * box.width() * reach for a in angles]
        painter.drawPolygon(QPolygonF(corners))
    paint_text(painter, inset(box, 12), tr("STOP"), 42)

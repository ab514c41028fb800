"""The leaders, whose rows slide from where they stood before."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.art.motion import ease
from catchgames.games.quiz.views.scenes import LeaderboardScene, Rank
from catchgames.games.quiz.views.stage import LEADERS
from catchgames.ui.kit.shapes import centred, paint_avatar
from catchgames.ui.kit.text import LEFT, paint_text
from catchgames.ui.stage.pieces import paint_gloss, put_robot
from catchgames.ui.stage.scene_view import BOTTOM, SceneView

_WIDTH = 1000


def put_leaderboard(stage: SceneView, room: QRectF, scene: LeaderboardScene) -> None:
    pitch, x = room.height() / LEADERS, room.center().x() + 140
    top = room.center().y() - pitch * (len(scene.ranks) - 1) / 2
    put_robot(stage, QPointF(x - _WIDTH / 2 - 170, BOTTOM), 400, "wave")
    moved = ease(stage.progress(scene, 0.9, delay=0.5))
    for row, rank in reversed(list(enumerate(scene.ranks))):
        box = centred(
            x, top + pitch * (rank.row_before + (row - rank.row_before) * moved), _WIDTH, pitch - 14
        )
        stage.put(rank, box, partial(_paint_rank, rank=rank), moved if rank.row_before == LEADERS else 1)


def _paint_rank(painter: QPainter, box: QRectF, rank: Rank) -> None:
    seat, tall, leads = rank.seat, box.height(), rank.place == 1 and rank.seat.score > 0
    ink = theme.NIGHT if leads else theme.WHITE
    paint_gloss(
        painter, box, theme.GOLD if leads else theme.NIGHT, 26, theme.WHITE if leads else theme.VIOLET
    )
    paint_text(painter, QRectF(12, 0, 76, tall), str(rank.place), 50, ink)
    paint_avatar(painter, centred(130, tall / 2, tall - 16, tall - 16), seat.avatar, seat.colour)
    paint_text(painter, QRectF(186, 0, 480, tall), seat.name, 46, ink, LEFT)
    if rank.gain:
        paint_text(painter, QRectF(676, 0, 130, tall), f"+{rank.gain:,}", 34, ink if leads else theme.TEAL)
    paint_text(painter, QRectF(812, 0, 170, tall), seat.score_text, 50, ink if leads else theme.GOLD)

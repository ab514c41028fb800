"""Catch Sketch as the stage knows it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.games.sketch.rules.settings import blip_plays
from catchgames.games.sketch.rules.turns import WINNING_STARS
from catchgames.games.sketch.ui.boards import put_boards
from catchgames.games.sketch.ui.pens import put_pens
from catchgames.games.sketch.ui.race import put_race
from catchgames.games.sketch.views.scenes import BoardsScene, PenScene, RaceScene
from catchgames.play.views import Seat, StageView
from catchgames.rules.settings import Settings
from catchgames.ui.kit.shapes import centred, paint_star
from catchgames.ui.kit.text import LEFT, paint_text, text_width
from catchgames.ui.stage.backdrop import JADE, Lights
from catchgames.ui.stage.scene_view import SceneView
from catchgames.ui.stage.scenes import Scenes

_NO_STAR = theme.with_alpha(theme.LILAC, 0.25)


class SketchScenes(Scenes):
    def put(self, stage: SceneView, view: StageView) -> None:
        match view.scene:
            case PenScene() as pens:
                put_pens(stage, view, pens)
            case RaceScene() as race:
                put_race(stage, race)
            case BoardsScene() as boards:
                put_boards(stage, view, boards)

    def lights(self, view: StageView) -> Lights:
        return JADE.dimmed() if isinstance(view.scene, BoardsScene) else JADE

    def paint_score(
        self, painter: QPainter, box: QRectF, avatar: QRectF, seat: Seat, settings: Settings
    ) -> None:
        paint_text(painter, box, str(seat.score), 36, theme.GOLD, LEFT)
        room = box.adjusted(text_width(str(seat.score), 36) + 12, 0, -4, 0)
        _paint_stars(painter, room, seat.score, has_goal=not blip_plays(settings))


def _paint_stars(painter: QPainter, room: QRectF, score: int, has_goal: bool) -> None:
    across = WINNING_STARS // 2
    pitch = min(21, room.width() / across)
    if pitch < 10 or not has_goal:
        paint_star(painter, centred(room.left() + 14, room.center().y(), 32, 32))
        return
    for index in range(WINNING_STARS):
        row, column = divmod(index, across)
        x, y = room.right() - (across - column - 0.5) * pitch, room.center().y() + (row - 0.5) * pitch
        paint_star(
            painter, centred(x, y, pitch * 0.92, pitch * 0.92), theme.GOLD if index < score else _NO_STAR
        )

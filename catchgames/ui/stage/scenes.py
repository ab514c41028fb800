"""What the stage asks of a game."""

from abc import ABC, abstractmethod

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.play.views import Seat, StageView
from catchgames.rules.settings import Settings
from catchgames.ui.kit.text import LEFT, paint_text
from catchgames.ui.stage.scene_view import SceneView


class Scenes(ABC):
    @abstractmethod
    def put(self, stage: SceneView, view: StageView) -> None:
        """Put one of the game's own scenes between the heading and the podiums."""

    def paint_score(
        self, painter: QPainter, box: QRectF, avatar: QRectF, seat: Seat, settings: Settings
    ) -> None:
        """Paint the lower half of a podium, in a box beside its avatar."""
        paint_text(painter, box, seat.score_text, 36, theme.GOLD, LEFT)

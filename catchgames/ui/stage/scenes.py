"""What the stage asks of a game."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.play.views import Seat, StageView
from catchgames.rules.settings import Settings
from catchgames.ui.kit.text import LEFT, paint_text
from catchgames.ui.stage.backdrop import JADE, Lights
from catchgames.ui.stage.scene_view import SceneView


class Layout(NamedTuple):
    """Where the prompt, the notices and the podiums go, for a scene that needs the stage's whole height."""

    banner: QRectF
    notices: QRectF
    score_column: QRectF | None
    """None leaves the podiums out."""


class Scenes(ABC):
    @abstractmethod
    def put(self, stage: SceneView, view: StageView) -> None:
        """Put one of the game's own scenes between the heading and the podiums."""

    def layout(self, stage: SceneView, view: StageView) -> Layout | None:
        return None

    def lights(self, view: StageView) -> Lights:
        return JADE

    def paint_score(
        self, painter: QPainter, box: QRectF, avatar: QRectF, seat: Seat, settings: Settings
    ) -> None:
        """Paint the lower half of a podium, in a box beside its avatar."""
        paint_text(painter, box, seat.score_text, 36, theme.GOLD, LEFT)

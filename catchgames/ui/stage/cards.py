"""Cards, face up and face down."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.art import theme
from catchgames.play.views import Face
from catchgames.ui.kit.shapes import inset, outline, slab
from catchgames.ui.kit.text import paint_text
from catchgames.ui.stage.pieces import paint_gloss
from catchgames.ui.stage.scene_view import SceneView


def paint_back(
    painter: QPainter, box: QRectF, colour: QColor = theme.VIOLET, ink: QColor = theme.GOLD
) -> None:
    side = box.height()
    paint_gloss(painter, box, colour, side * 0.035 + 5)
    outline(painter, inset(box, side * 0.06), theme.with_alpha(ink, 0.6), side * 0.03, max(1.5, side * 0.008))
    paint_text(painter, box, "?", side * 0.5, ink)


def paint_mount(painter: QPainter, box: QRectF, colour: QColor = theme.CREAM) -> None:
    slab(painter, box, colour, 10 + box.height() * 0.022, drop=2 + box.height() * 0.009)


def put_mounted(stage: SceneView, box: QRectF, face: Face) -> None:
    stage.put("mount", box, paint_mount)
    stage.put_picture(face, inset(box, 2 + box.height() * 0.02), still=True)

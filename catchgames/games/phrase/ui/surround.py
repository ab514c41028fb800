"""What surrounds a picture that takes the stage's whole height: its category, its answer and the scores."""

from PySide6.QtCore import QPointF, QRectF

from catchgames.art import theme
from catchgames.play.views import Reveal, StageView
from catchgames.ui.kit.shapes import band, centred
from catchgames.ui.kit.text import text_width
from catchgames.ui.stage.heading import BANNER_HEIGHT, BANNER_TOP
from catchgames.ui.stage.pieces import put_pill, put_reveal
from catchgames.ui.stage.scene_view import TOP, SceneView
from catchgames.ui.stage.scenes import Layout

CEILING, FLOOR, WIDEST_WING = 82, 886, 380
_CATEGORY_PIXELS = 30


def layout_around(
    stage: SceneView, view: StageView, picture: QRectF, category: str, tall: bool = False
) -> Layout:
    banner = _top_row(stage, picture).adjusted(_category_width(category), 0, 0, 0)
    return Layout(banner, right_wing(stage, view, picture, tall)[1])


def right_wing(
    stage: SceneView, view: StageView, picture: QRectF, tall: bool = False
) -> tuple[QRectF, QRectF]:
    """Return the room for how the round is going, and below it the room for the podiums.

    The first is about square, unless it is `tall`, when it takes all that the podiums can spare.
    """
    width = min(WIDEST_WING, stage.span - picture.right() - 34)
    wing = QRectF(picture.right() + 18, TOP, width, FLOOR - TOP - 6)
    spare = max(250, wing.height() - (86 if tall else 76) * len(view.seats))
    upper = spare if tall else min(wing.width() + 58, spare)
    return band(wing, 0, upper), wing.adjusted(0, upper + 6, 0, 0)


def put_category(stage: SceneView, picture: QRectF, category: str) -> None:
    row, width = _top_row(stage, picture), _category_width(category)
    at = QPointF(row.left() + width / 2 - 6, row.center().y())
    put_pill(stage, at, category, theme.GOLD, _CATEGORY_PIXELS, width - 12)


def put_answer(stage: SceneView, picture: QRectF, reveal: Reveal) -> None:
    tall = 120 if reveal.explanation else 92
    put_reveal(stage, centred(picture.center().x(), FLOOR - tall / 2 - 2, picture.width() - 30, tall), reveal)


def _top_row(stage: SceneView, picture: QRectF) -> QRectF:
    width = min(max(picture.width(), 1060), stage.area.width() - 400)
    return QRectF(stage.middle - width / 2, BANNER_TOP, width, BANNER_HEIGHT)


def _category_width(category: str) -> float:
    return min(380, text_width(category, _CATEGORY_PIXELS) + 70) if category else 0

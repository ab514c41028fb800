"""What surrounds a picture that takes the stage's whole height. Nothing is put over the picture."""

from PySide6.QtCore import QPointF, QRectF

from catchgames.art import theme
from catchgames.play.views import StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band
from catchgames.ui.kit.text import text_width
from catchgames.ui.stage.heading import BANNER_HEIGHT, BANNER_TOP
from catchgames.ui.stage.pieces import put_pill
from catchgames.ui.stage.scene_view import TOP, SceneView
from catchgames.ui.stage.scenes import Layout
from catchgames.ui.stage.signs import Sign

CEILING, FLOOR, WIDEST_WING = 78, 940, 380
FEET = 872
"""Where Blip stands, with room for the joining code below."""
_CATEGORY_PIXELS = 30
_PODIUM, _MOST_FOR_PODIUMS = 104, 420


def layout_around(stage: SceneView, view: StageView, picture: QRectF, category: str) -> Layout:
    banner = _top_row(stage, picture).adjusted(_category_width(category), 0, 0, 0)
    return Layout(banner, left_wing(picture), right_wing(stage, picture, len(view.seats))[1])


def left_wing(picture: QRectF) -> QRectF:
    width = min(WIDEST_WING, picture.left() - 28)
    return QRectF(picture.left() - 14 - width, TOP, width, FLOOR - TOP - 6)


def right_wing(stage: SceneView, picture: QRectF, podiums: int) -> tuple[QRectF, QRectF]:
    """Return the room for how the round is going, and below it the room for the podiums."""
    width = min(WIDEST_WING, stage.span - picture.right() - 30)
    wing = QRectF(picture.right() + 16, TOP, width, FLOOR - TOP - 8)
    upper = wing.height() - min(_MOST_FOR_PODIUMS, _PODIUM * podiums)
    return band(wing, 0, upper - 10), wing.adjusted(0, upper, 0, 0)


def time_up_sign(stage: SceneView, view: StageView) -> Sign:
    return Sign(tr("Time's up!") if view.timer and not stage.left_ms(view.timer) else "", theme.RED, 44)


def put_category(stage: SceneView, picture: QRectF, category: str) -> None:
    row, width = _top_row(stage, picture), _category_width(category)
    at = QPointF(row.left() + width / 2 - 6, row.center().y())
    put_pill(stage, at, category, theme.GOLD, _CATEGORY_PIXELS, width - 12)


def _top_row(stage: SceneView, picture: QRectF) -> QRectF:
    width = min(max(picture.width(), 1060), stage.area.width() - 400)
    return QRectF(stage.middle - width / 2, BANNER_TOP, width, BANNER_HEIGHT)


def _category_width(category: str) -> float:
    return min(380, text_width(category, _CATEGORY_PIXELS) + 70) if category else 0

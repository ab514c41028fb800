"""The strip along the bottom, where notices take turns beside the joining code. Nothing else goes there."""

from PySide6.QtCore import QPointF, QRectF

from catchgames.art import theme
from catchgames.play.news import NOTICE_MS, notice_on_show
from catchgames.play.views import Notices
from catchgames.ui.kit.text import LEFT, text_width
from catchgames.ui.stage.pieces import put_pill, put_text
from catchgames.ui.stage.scene_view import SceneView

_PIXELS = 25


def put_notices(view: SceneView, notices: Notices, y: float) -> None:
    room, age = view.area, view.view_age_ms
    if notices.invitation:
        width = min(text_width(notices.invitation, _PIXELS) + 4, room.width() * 0.42)
        put_text(view, QRectF(room.left(), y - 20, width, 40), notices.invitation, _PIXELS, theme.TEAL, LEFT)
        room.setLeft(room.left() + width + 20)
    elapsed = notices.news_elapsed_ms + age
    if elapsed < len(notices.news) * NOTICE_MS or len(notices.standing) > 1:
        view.wake_in((NOTICE_MS - elapsed % NOTICE_MS) / 1000)
    put_pill(
        view, QPointF(room.center().x(), y), notice_on_show(notices, age), theme.CREAM, _PIXELS, room.width()
    )

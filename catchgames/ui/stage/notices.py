"""Notices, which take turns, and the joining code: along the bottom, or stacked beside a picture."""

from PySide6.QtCore import QPointF, QRectF

from catchgames.art import theme
from catchgames.play.news import NOTICE_MS, notice_on_show
from catchgames.play.views import Notices
from catchgames.ui.kit.text import LEFT, text_width
from catchgames.ui.stage.pieces import put_pill, put_text
from catchgames.ui.stage.scene_view import SceneView
from catchgames.ui.stage.signs import Sign, put_signs

_PIXELS = 25


def put_notices(view: SceneView, notices: Notices, y: float) -> None:
    room = view.area
    if notices.invitation:
        width = min(text_width(notices.invitation, _PIXELS) + 4, room.width() * 0.42)
        put_text(view, QRectF(room.left(), y - 20, width, 40), notices.invitation, _PIXELS, theme.TEAL, LEFT)
        room.setLeft(room.left() + width + 20)
    put_pill(view, QPointF(room.center().x(), y), _notice(view, notices), theme.CREAM, _PIXELS, room.width())


def stack_notices(view: SceneView, notices: Notices, room: QRectF) -> None:
    notice = Sign(_notice(view, notices), theme.LILAC, _PIXELS)
    put_signs(view, room, Sign(notices.invitation, theme.TEAL, 22), notice)


def _notice(view: SceneView, notices: Notices) -> str:
    elapsed = notices.news_elapsed_ms + view.view_age_ms
    if elapsed < len(notices.news) * NOTICE_MS or len(notices.standing) > 1:
        view.wake_in((NOTICE_MS - elapsed % NOTICE_MS) / 1000)
    return notice_on_show(notices, view.view_age_ms)

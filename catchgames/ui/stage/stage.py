"""The stage widget."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.play.views import FinalScene, StageView, TitleScene
from catchgames.ui.kit.shapes import paint_rays
from catchgames.ui.kit.text import LEFT, RIGHT, text_width
from catchgames.ui.stage.final import put_final
from catchgames.ui.stage.notices import put_notices
from catchgames.ui.stage.pieces import put_pill, put_text
from catchgames.ui.stage.podiums import put_podiums
from catchgames.ui.stage.scene_view import HEIGHT, WIDTH, SceneView
from catchgames.ui.stage.scenes import Scenes
from catchgames.ui.stage.title import put_title


class Stage(SceneView):
    def __init__(self, scenes: Scenes, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.view: StageView | None = None
        self._scenes = scenes
        self.setAccessibleName(self.tr("Stage"))

    def show_view(self, view: StageView) -> None:
        if not self.view or view.prompt != self.view.prompt:
            self.setAccessibleDescription(f"{view.title}. {view.prompt}")
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, view.prompt))
        self.view, self.paused = view, view.paused
        self.view_arrived()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.cut_short()
        event.ignore()

    def paint_backdrop(self, painter: QPainter, box: QRectF) -> None:
        paint_rays(painter, box)

    def compose(self) -> None:
        self.span = self.fit(WIDTH, HEIGHT)
        if not (view := self.view):
            return
        put_heading(self, view)
        put_podiums(self, view, self._scenes)
        self._put_scene(view)
        if view.paused:
            put_pill(self, self.area.center(), self.tr("Paused"), theme.CREAM, 56)
        put_notices(self, view.notices, HEIGHT - 28)

    def _put_scene(self, view: StageView) -> None:
        match view.scene:
            case TitleScene() as title:
                put_title(self, title)
            case FinalScene() as standings:
                put_final(self, standings)
            case _:
                self._scenes.put(self, view)


def put_heading(stage: SceneView, view: StageView) -> None:
    area = stage.area
    width = min(text_width(view.title, 34) + 2, area.width() * 0.38)
    put_text(stage, QRectF(area.left(), 12, width, 64), view.title, 34, theme.GOLD, LEFT)
    put_text(
        stage,
        QRectF(area.left() + width + 30, 12, area.width() - width - 30, 64),
        view.prompt,
        42,
        align=RIGHT,
    )

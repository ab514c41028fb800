"""The stage widget."""

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from catchgames.art import theme
from catchgames.play.views import FinalScene, StageView, TitleScene
from catchgames.ui.stage.backdrop import GALA, HUSH, Lights, render_studio
from catchgames.ui.stage.final import put_final
from catchgames.ui.stage.heading import put_heading, put_heading_with_speech
from catchgames.ui.stage.interval import put_interval
from catchgames.ui.stage.notices import put_notices, stack_notices
from catchgames.ui.stage.pieces import put_pill
from catchgames.ui.stage.podiums import podium_boxes, put_podiums
from catchgames.ui.stage.scene_view import HEIGHT, TOP, WIDTH, SceneView
from catchgames.ui.stage.scenes import Layout, Scenes
from catchgames.ui.stage.speech_bubble import put_speech
from catchgames.ui.stage.title import put_title, round_lights
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps


class Stage(SceneView):
    podium_tapped = Signal(int)

    def __init__(self, scenes: Scenes, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.view: StageView | None = None
        self._scenes, self._announced = scenes, ""
        self._lit_for: tuple[Lights, QSize] | None = None
        self._relighting = TaskRunner(self)
        self.setAccessibleName(self.tr("Stage"))

    def show_view(self, view: StageView) -> None:
        self._announce(view.title, view.prompt)
        self.view, self.paused = view, view.paused
        self.view_arrived()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.cut_short()
        for id, box in podium_boxes(self, self.view).items() if self.view else ():
            if self.to_pixels(box).contains((event.position() * self.devicePixelRatioF()).toPoint()):
                self.podium_tapped.emit(id)
                return
        event.ignore()

    def paint_backdrop(self, painter: QPainter, box: QRectF) -> None:
        """The studio is dark until its lights have been painted."""
        painter.fillRect(box, theme.NIGHT)
        if not self._relighting.task:  # Qt's cache has dropped it.
            self._lit_for = None
            self._timer.start(0)

    def compose(self) -> None:
        self.span = self.fit(WIDTH, HEIGHT)
        if not (view := self.view):
            return
        layout = self._scenes.layout(self, view)
        self.score_column, self.speech_place = layout.score_column if layout else None, None
        match view.scene:
            case FinalScene() as final:
                self._light(HUSH if final.build_up else GALA)
                put_final(self, view, final)
            case TitleScene() as title:
                self._light(round_lights(title.round))
                put_heading(self, view)
                if title.standings:
                    put_interval(self, title)
                else:
                    put_podiums(self, view, self._scenes)
                    put_title(self, title)
            case _:
                self._light(self._scenes.lights(view))
                if not layout or layout.score_column:
                    put_podiums(self, view, self._scenes)
                self._scenes.put(self, view)
                self._put_heading(view, layout)
        if self.speech_place:
            put_speech(self, *self.speech_place)
        if view.paused:
            middle = QPointF(self.middle, (TOP + HEIGHT) / 2) if layout else self.area.center()
            put_pill(self, middle, self.tr("Paused"), theme.CREAM, 72)
        if layout:
            stack_notices(self, view.notices, layout.notices)
        else:
            put_notices(self, view.notices, HEIGHT - 28)

    def _put_heading(self, view: StageView, layout: Layout | None) -> None:
        """In a scene without Blip, its lines share the top of the stage with the prompt."""
        if self.speech and not self.speech_place:
            put_heading_with_speech(self, view)
        else:
            put_heading(self, view, layout.banner if layout else None)

    def _light(self, lights: Lights) -> None:
        """The old lights stay on for the few frames that it takes to paint the new."""
        if (wanted := (lights, self.pixel_size())) != self._lit_for:
            self._lit_for = wanted
            self._relighting.start(self._relight(lights))
        self.is_baking |= self._relighting.task is not None

    def _relight(self, lights: Lights) -> Steps[None]:
        self.replace_backdrop((yield from render_studio(self.pixel_size(), self.unit, lights)))

    def _announce(self, title: str, prompt: str) -> None:
        if prompt != self._announced:
            self._announced = prompt
            self.setAccessibleDescription(f"{title}. {prompt}")
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, prompt))

"""A blank board, for practice and for setting up a pen."""

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSlider, QWidget

from catchgames.art import theme
from catchgames.ink.pointer import Device
from catchgames.storage.preferences import load_preferences, update_preferences
from catchgames.translation import tr
from catchgames.ui.drawing.area import DrawingArea
from catchgames.ui.kit import style
from catchgames.ui.kit.application import start_application
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.page import Page, Panel
from catchgames.ui.kit.shortcuts import Shortcuts
from catchgames.ui.kit.text import label

FIRMNESS_STEPS = 10
READ_OUT_MS = 60


class DoodlePage(Page):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(tr("Doodle"), parent)
        self.area = DrawingArea()
        self.body.addWidget(self.area)
        self.read_out = label(self.tr("Draw something"), 16, theme.LILAC)
        self.gauge = QProgressBar(textVisible=False, value=0)
        self.gauge.setStyleSheet(style.PROGRESS)
        self.gauge.setAccessibleName(self.tr("Pressure"))
        self.firmness = QSlider(Qt.Orientation.Horizontal)
        self.firmness.setStyleSheet(style.SLIDER)
        self.firmness.setMaximum(FIRMNESS_STEPS)
        self.firmness.setPageStep(2)
        self.firmness.setAccessibleName(self.tr("Pen feel, from soft to firm"))
        self.firmness.setValue(round(load_preferences().firmness * FIRMNESS_STEPS))
        self.firmness.valueChanged.connect(self._save_firmness)
        self.check = BigButton(self.tr("Check the corners"), pixels=18)
        self.check.clicked.connect(self._check_corners)
        self.area.add_action(self._pen_panel())
        # Polled, so that the read-out never stands between a pen and its ink.
        self._poll = QTimer(self, interval=READ_OUT_MS)
        self._poll.timeout.connect(self._read_pressure)
        self.area.canvas.pen_touching.connect(self._watch_pen)
        Shortcuts(self, {"Ctrl+Z": self.area.canvas.take_back}, repeat=True)
        self._clock = QElapsedTimer()
        self._clock.start()
        self.area.canvas.begin([], self._clock.elapsed)

    def showEvent(self, event: QShowEvent) -> None:
        self.area.setFocus()

    def _pen_panel(self) -> Panel:
        panel = Panel(self.tr("Pressure"))
        panel.setFixedWidth(220)
        ends = QHBoxLayout()
        ends.addWidget(label(self.tr("Soft"), 16, theme.LILAC), 1)
        ends.addWidget(label(self.tr("Firm"), 16, theme.LILAC))
        keys = label(self.tr("No pen? Arrow keys move, and holding D draws."), 16, theme.LILAC, wrap=True)
        column = panel.column
        column.addWidget(self.gauge)
        column.addWidget(self.read_out)
        column.addSpacing(14)
        column.addWidget(label(self.tr("Pen feel"), 20, theme.GOLD))
        column.addWidget(self.firmness)
        column.addLayout(ends)
        column.addSpacing(14)
        column.addWidget(self.check)
        column.addWidget(keys)
        return panel

    def _watch_pen(self, down: bool) -> None:
        contact = self.area.canvas.latest_contact
        if not down:
            self._poll.stop()
            self.gauge.setValue(0)
        elif contact and contact.device is Device.PEN:
            self._poll.start()
            self._read_pressure()
        else:
            self.read_out.setText(self.tr("None sensed"))

    def _read_pressure(self) -> None:
        if contact := self.area.canvas.latest_contact:
            self.gauge.setValue(percent := round(100 * contact.pressure))
            end = self.tr("Eraser: {0}%") if contact.erases else self.tr("Pen: {0}%")
            self.read_out.setText(end.format(percent))

    def _save_firmness(self, step: int) -> None:
        update_preferences(firmness=step / FIRMNESS_STEPS)

    def _check_corners(self) -> None:
        from catchgames.ui.drawing.corners import CornerCheck

        CornerCheck(self).open()


def run_doodle() -> int:
    application = start_application()
    page = DoodlePage()
    page.setWindowTitle(page.title.text())
    page.back.relabel(tr("Close"))
    page.closed.connect(page.close)
    # Opening at the size that it is about to be given saves laying out and painting twice.
    page.resize(application.primaryScreen().availableSize())
    page.showMaximized()
    return application.exec()

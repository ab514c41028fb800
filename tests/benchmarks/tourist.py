"""Working the real windows as a person would, with everything timed."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import open_sheets
from catchgames.ui.kit.working import Working
from tests.benchmarks.heartbeat import Heartbeat

LEFT = Qt.MouseButton.LeftButton


class Tourist(Heartbeat):
    def __init__(self, window):
        super().__init__()
        self.window, self.host = window, window.screens.host

    @property
    def page(self):
        return self.window.pages.currentWidget()

    def is_ready(self):
        return not any(isinstance(sheet, Working) for sheet in open_sheets(self.window))

    def click(self, *names, ms=120):
        """Time from letting go of each button. It is seen to go down before that."""
        for name in names:
            windows = (self.host, self.window)
            places = [sheet for window in windows for sheet in open_sheets(window)][-1:] or windows
            buttons = [each for place in places for each in place.findChildren(BigButton) if each.isVisible()]
            found = [each for each in buttons if each.accessibleName().startswith(name)]
            assert found, f"{name} is not among {[each.accessibleName() for each in buttons]}"
            button = min(found, key=lambda each: len(each.accessibleName()))
            QTest.mousePress(button, LEFT)
            self.wait(name, 20)
            self.do(name, QTest.mouseRelease, button, LEFT, ms=ms)

    def keys(self, what, *keys, ms=40):
        for key in keys:
            self.do(what, QTest.keyClick, QApplication.focusWidget(), key, ms=ms)

    def scroll(self, view):
        bar = view.verticalScrollBar()
        for _ in range(10):
            self.do("scrolling", bar.setValue, bar.value() + 3 * bar.singleStep(), ms=16)

    def draw(self, canvas):
        for stroke in range(3):
            points = [QPoint(200 + 8 * step, 200 + 40 * stroke + step % 5) for step in range(40)]
            QTest.mousePress(canvas, LEFT, pos=points[0])
            for point in points:
                QTest.mouseMove(canvas, point)
            self.do("lifting the pen", lambda at: QTest.mouseRelease(canvas, LEFT, pos=at), points[-1])

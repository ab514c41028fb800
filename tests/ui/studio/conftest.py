import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from catchgames.cards.pack import load_pack
from catchgames.cards.shelf import Shelf
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.sheet import Sheet
from catchgames.ui.kit.working import Working
from catchgames.ui.studio.page import StudioPage


class User:
    """Works the studio through what is on the screen."""

    def __init__(self, qtbot, page):
        self.qtbot, self.page = qtbot, page

    @property
    def sheet(self):
        return next((sheet for sheet in self.page.findChildren(Sheet) if sheet.isVisible()), None)

    def press(self, *names):
        for name in names:
            buttons = (self.sheet or self.page).findChildren(BigButton)
            (button,) = (each for each in buttons if each.isVisible() and each.accessibleName() == name)
            self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
            self.wait()

    def wait(self):
        self.qtbot.waitUntil(lambda: not isinstance(self.sheet, Working), timeout=60_000)

    def type(self, text):
        for character in text:
            self.key(Qt.Key.Key_Return if character == "\n" else character)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(self.page.focusWidget(), key, modifier)
        QApplication.processEvents()

    def drag(self, widget, start, end):
        self.qtbot.mousePress(widget, Qt.MouseButton.LeftButton, pos=start)
        self.qtbot.mouseMove(widget, end)
        self.qtbot.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=end)

    def click(self, view, row, column=0, corner=False, modifier=Qt.KeyboardModifier.NoModifier):
        """Click a tile or a cell: in its middle, or on its tick."""
        box = view.visualRect(view.model().index(row, column))
        spot = box.topLeft() + QPoint(16, 19) if corner else box.center()
        self.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, modifier, spot)

    def save_as(self, file):
        (dialog,) = (each for each in self.page.findChildren(QFileDialog) if each.isVisible())
        dialog.filesSelected.emit([str(file)])
        dialog.close()
        self.wait()

    def play(self):
        with self.qtbot.waitSignal(self.page.play_requested) as asked:
            self.press("Play this pack")
        assert asked.args[0] in self.page.shelf.paths()
        return load_pack(asked.args[0])


@pytest.fixture
def page(qtbot, tmp_path, one_step_a_frame):
    qtbot.addWidget(made := StudioPage(Shelf(tmp_path / "packs")))
    made.resize(1024, 640)
    with qtbot.waitActive(made):
        made.show()
        made.activateWindow()
    yield made
    QApplication.clipboard().clear()


@pytest.fixture
def user(qtbot, page):
    return User(qtbot, page)

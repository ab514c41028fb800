from functools import partial

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLabel, QLineEdit

from catchgames.ui.gallery import grid
from catchgames.ui.gallery.page import GalleryPage
from catchgames.ui.kit.sheet import Sheet

Key, SLOW = Qt.Key, 60_000


@pytest.fixture
def show(qtbot):
    def show(drawings):
        page = GalleryPage("Friday: 2/3", drawings)
        qtbot.addWidget(page)
        page.resize(1024, 640)
        page.show()
        qtbot.waitUntil(page.isActiveWindow)
        return page

    return show


def press(page, *keys):
    for key in keys:
        QTest.keyClick(page.focusWidget(), key)


def click(page, name):
    next(each for each in page.findChildren(QAbstractButton) if each.accessibleName() == name).click()


def wait_until_saved(qtbot, page):
    qtbot.waitUntil(lambda: page.status.text().startswith("Saved"), timeout=SLOW)


def test_browsing_by_keyboard(qtbot, show, drawings):
    page = show(drawings)
    press(page, Key.Key_Right, Key.Key_Return)
    assert page.replay.isVisible()
    assert page.replay.accessibleName() == "<b>Tom & Jo</b> by Ann"
    press(page, Key.Key_Left, Key.Key_Left, Key.Key_Escape)
    assert page.grid.hasFocus()
    assert page.grid.currentIndex().row() == len(drawings) - 1
    with qtbot.waitSignal(page.closed):
        press(page, Key.Key_Escape)


def test_a_click_opens_a_drawing_which_then_draws_itself(show, drawings):
    page = show(drawings)
    third = page.grid.visualRect(page.grid.model().index(2, 0))
    QTest.mouseClick(page.grid.viewport(), Qt.MouseButton.LeftButton, pos=third.center())
    assert page.replay.accessibleName() == "猫 by Ann"
    blank = page.replay.grab().toImage()
    page.replay.animation.setCurrentTime(page.replay.animation.duration())
    assert page.replay.grab().toImage() != blank


def test_a_large_gallery_paints_only_the_cards_near_view(show, drawings, monkeypatch, qtbot):
    painted, paint = [], grid.render_card
    monkeypatch.setattr(grid, "render_card", lambda *card: painted.append(card) or paint(*card))
    page = show(drawings * 100)
    qtbot.waitUntil(lambda: len(painted) >= 8)
    page.grab()
    assert 8 <= len(painted) < 40


def test_an_empty_gallery_says_so(show):
    page = show([])
    assert not page.poster.isEnabled()
    assert any(each.isVisible() and "No drawings" in each.text() for each in page.findChildren(QLabel))


@pytest.mark.parametrize(
    ("action", "name"),
    [
        ("Save all as a poster", "Friday 2 3.png"),
        ("Save picture (PNG)", "up by Ann.png"),
        ("Save animation (GIF)", "up by Ann.gif"),
    ],
)
def test_saving_through_the_dialog(qtbot, show, drawings, pictures_folder, action, name):
    page = show(drawings)
    page.open_drawing(4)
    click(page, action)
    page.findChild(QFileDialog).accept()
    wait_until_saved(qtbot, page)
    with Image.open(pictures_folder / name) as image:
        assert image.format == name[-3:].upper()


def test_a_name_with_a_full_stop_still_gets_its_ending(qtbot, show, drawings, pictures_folder):
    click(page := show(drawings), "Save all as a poster")
    (dialog := page.findChild(QFileDialog)).findChild(QLineEdit).setText("St. Ives")
    dialog.accept()
    wait_until_saved(qtbot, page)
    assert [file.name for file in pictures_folder.iterdir()] == ["St. Ives.png"]


def test_nothing_is_overwritten_unasked(qtbot, show, drawings, tmp_path):
    page, path = show(drawings), tmp_path / "cat.png"
    path.write_bytes(b"old")
    page.saver.save(path, partial(bytes, b"new"))
    assert page.findChild(Sheet).isVisible()
    assert not page.status.text().startswith("Saving")
    click(page, "Replace")
    wait_until_saved(qtbot, page)
    assert path.read_bytes() == b"new"


def test_a_failed_save_names_the_file_and_the_cause(qtbot, show, drawings, tmp_path):
    page, path = show(drawings), tmp_path / "a file" / "cat.png"
    path.parent.touch()
    page.saver.save(path, bytes)
    qtbot.waitUntil(lambda: page.findChild(Sheet) is not None, timeout=SLOW)
    message = " ".join(each.text() for each in page.findChild(Sheet).findChildren(QLabel))
    assert str(path) in message
    assert "exists" in message

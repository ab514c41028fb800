import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

Key, SHIFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier


def test_arrows_move_and_d_draws(canvas):
    QTest.keyClick(canvas, Key.Key_Up)
    QTest.keyPress(canvas, Key.Key_D)
    QTest.keyClick(canvas, Key.Key_Right)
    QTest.keyRelease(canvas, Key.Key_D)
    QTest.keyClick(canvas, Key.Key_Right)
    assert [[(point.x, point.y) for point in stroke.points] for stroke in canvas.marks] == [
        [(800, 588), (812, 588)]
    ]


def test_shift_draws_only_with_an_arrow(canvas):
    QTest.keyClick(canvas, Key.Key_Shift)
    QTest.keyClick(canvas, Key.Key_Left, SHIFT)
    assert [len(stroke.points) for stroke in canvas.marks] == [2]


def test_a_held_arrow_glides_until_the_focus_goes(qtbot, canvas):
    QTest.keyPress(canvas, Key.Key_D)
    QTest.keyPress(canvas, Key.Key_Down)
    qtbot.waitUntil(lambda: canvas.latest_contact.position.y() > 330)
    canvas.clearFocus()
    assert canvas.marks[0].points[-1].y > 660


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_Return, Key.Key_P, Key.Key_S, Key.Key_Escape])
def test_the_games_keys_are_left_for_the_game(canvas, key):
    event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
    QCoreApplication.sendEvent(canvas, event)
    assert not event.isAccepted()

from PySide6.QtTest import QTest

from catchgames.ui.kit.sheet import ask, tell
from tests.ui import hands


def test_a_stray_key_cancels_a_question(room):
    done = []
    for key in ("Return", "Space", "Esc"):
        ask(room.window, "Sure?", "Really?", "Do it", lambda: done.append(True))
        room.press(key)
        assert not room.sheet
    assert not done


def test_tab_stays_inside_and_the_focus_goes_back_afterwards(room):
    before = room.window.focusWidget()
    sheet = ask(room.window, "Sure?", "Really?", "Do it", list)
    for key in ("Tab", "Tab", "Tab", "Shift+Tab"):
        room.press(key)
        assert sheet.isAncestorOf(room.window.focusWidget())
    room.press("Esc")
    assert room.window.focusWidget() is before


def test_a_click_beside_it_reaches_nothing_and_leaves_escape_working(room):
    tell(room.window, "News", "Some")
    hands.settle()
    room.mouse.click(room.lobby.history)
    assert room.page is room.lobby
    room.press("Esc")
    assert not room.sheet


def test_sheets_are_dismissed_from_the_top(room):
    lower = tell(room.window, "First", "")
    tell(room.window, "Second", "")
    room.press("Esc")
    assert room.sheet is lower
    room.press("Esc")
    assert not room.sheet


def test_its_words_are_never_markup(room):
    plain, marked = (
        tell(room.window, "News", text).panel.grab().toImage() for text in ("Al", "<span>Al</span>")
    )
    assert plain != marked


def test_its_first_frame_is_whole_and_so_is_the_window_beneath(room):
    tell(room.window, "News", "Some")
    room.lobby.start.relabel("Changed meanwhile")
    hands.settle()
    assert hands.on_screen(room.window) == room.window.grab().toImage()


def test_one_that_replaces_a_larger_leaves_no_trace_of_it(room):
    room.click("Rules")
    room.sheet.dismiss()
    tell(room.window, "News", "Some")
    QTest.qWait(20)
    assert hands.on_screen(room.window) == room.window.grab().toImage()


def test_a_window_that_comes_back_shows_nothing_old_beneath_it(room):
    room.window.hide()
    room.lobby.start.relabel("Changed meanwhile")
    room.window.show()
    tell(room.window, "News", "Some")
    QTest.qWait(20)
    assert hands.on_screen(room.window) == room.window.grab().toImage()

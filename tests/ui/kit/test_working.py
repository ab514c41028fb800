import pytest

from catchgames.ui.kit.working import wait_for
from catchgames.work.steps import Failure, Waiting


class Slow:
    """Work that lasts until it is given an outcome."""

    def __init__(self, room, **how):
        self.outcome, self.results, self.is_over = None, [], False
        wait_for(room.window, "Slow", self.steps(), self.results.append, **how)

    def steps(self):
        try:
            while self.outcome is None:
                yield Waiting(1, 2)
            if isinstance(self.outcome, Exception):
                raise self.outcome
            return self.outcome
        finally:
            self.is_over = True


def test_nothing_can_be_pressed_meanwhile_and_the_keyboard_comes_back(room, qtbot):
    room.click(name := room.lobby.roster.rows[0].name)
    slow = Slow(room)
    room.type("x")
    room.click(room.lobby.history)
    slow.outcome = 7
    qtbot.waitUntil(lambda: slow.results == [7])
    room.type("y")
    assert (room.page, name.text()) == (room.lobby, "y")


def test_it_can_be_cancelled_once_it_shows(room, qtbot):
    slow = Slow(room)
    assert not room.sheet.panel.isVisible()
    qtbot.waitUntil(room.sheet.panel.isVisible)
    room.click("Cancel")
    assert (slow.is_over, slow.results, room.sheet) == (True, [], None)


@pytest.mark.parametrize("can_cancel", [True, False])
def test_escape_cancels_unless_the_work_must_end(room, can_cancel):
    slow = Slow(room, can_cancel=can_cancel)
    room.press("Esc")
    assert slow.is_over == can_cancel


def test_a_failure_is_told(room, qtbot):
    slow = Slow(room)
    slow.outcome = Failure("The disk is full")
    qtbot.waitUntil(lambda: "The disk is full" in room.words)
    assert slow.results == []


def test_an_unexpected_error_frees_the_window(room, qtbot):
    slow = Slow(room, can_cancel=False)
    with qtbot.captureExceptions() as errors:
        slow.outcome = MemoryError()
        qtbot.waitUntil(lambda: room.sheet is None)
    assert [kind for kind, *_ in errors] == [MemoryError]


def test_a_page_that_is_asked_for_twice_opens_once(room, qtbot, one_step_a_frame):
    for _ in range(2):
        room.window.open_files([])
    qtbot.waitUntil(lambda: room.sheet is None)
    assert room.window.pages.count() == 2

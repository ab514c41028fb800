import threading

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Task, deadline, finish
from catchgames.work.thread import in_thread, result_of

pytestmark = pytest.mark.usefixtures("one_step_a_frame")


def counting(log, to):
    try:
        for number in range(to):
            log.append(number)
            yield None
        return to
    finally:
        log.append("closed")


def test_a_slice_takes_at_least_one_step_and_the_next_carries_on():
    task = Task(counting(log := [], 3))
    assert not task.advance(deadline())
    assert log == [0]
    assert (task.finish(), task.finish(), log) == (3, 3, [0, 1, 2, "closed"])


def test_a_shared_task_outlives_a_caller_that_gives_up():
    def following():
        yield from task

    task = Task(counting(log := [], 3))
    next(follower := following())
    follower.close()
    assert (log, task.finish()) == ([0, 1, 2, "closed"], 3)


def test_a_failed_task_raises_for_every_caller():
    task = Task(result_of(in_thread(int, "x")))
    for ask in (task.finish, task.finish, lambda: task.result, lambda: list(task), lambda: task.advance(0)):
        with pytest.raises(ValueError, match="invalid literal"):
            ask()


def test_a_runner_reports_a_failure_once_and_stops(qtbot):
    runner = TaskRunner()
    with qtbot.captureExceptions() as errors:
        runner.start(result_of(in_thread(int, "x")))
        qtbot.waitUntil(lambda: runner.task is None)
    assert [kind for kind, *_ in errors] == [ValueError]


def test_waiting_for_a_thread_gives_up_the_rest_of_a_slice():
    task = Task(result_of(in_thread((released := threading.Event()).wait, 30)))
    assert not task.advance(float("inf"))
    released.set()
    assert task.finish() is True


def test_a_threads_error_is_raised_in_the_steps():
    with pytest.raises(ValueError, match="invalid literal"):
        finish(result_of(in_thread(int, "x")))


def test_starting_a_runner_again_cancels_the_old_work(qtbot):
    runner = TaskRunner()
    runner.start_now(counting(old := [], 9))
    runner.start(counting(new := [], 2))
    qtbot.waitUntil(lambda: runner.task is None)
    assert (old, new) == ([0, "closed"], [0, 1, "closed"])


def test_a_runners_last_step_may_start_more_work(qtbot):
    def handing_on():
        yield None
        runner.start(counting(log, 2))

    runner, log = TaskRunner(), []
    runner.start(handing_on())
    qtbot.waitUntil(lambda: log == [0, 1, "closed"])


def test_a_runner_ends_with_its_parent(qapp):
    TaskRunner(parent := QObject()).start_now(counting(log := [], 9))
    delete(parent)
    assert log == [0, "closed"]

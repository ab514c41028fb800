import multiprocessing
import threading

import pytest

from catchgames.cards.pack import load_pack
from catchgames.cards.saving import save_zip
from catchgames.cards.shelf import Shelf
from catchgames.packtools.receiving import install
from catchgames.work.job import in_process
from catchgames.work.steps import Failure, Waiting, finish
from tests.paths import FORMAT_1


def test_a_received_pack_that_cannot_be_painted_is_not_installed(tmp_path):
    (file := tmp_path / "bad.toml").write_text(
        'puzzle = [{ id = "a", answer = "A", scene = [{ prop = "?" }] }]'
    )
    with pytest.raises(Failure, match=r"a: there is no prop called \?$"):
        finish(in_process(install, file, shelf := Shelf(tmp_path / "packs")))
    assert shelf.paths() == []


def test_progress_is_reported(tmp_path):
    reports = set(in_process(install, FORMAT_1, Shelf(tmp_path / "packs")))
    assert Waiting(0, len(load_pack(FORMAT_1, unfinished=True).puzzles)) in reports


def test_a_cancelled_job_leaves_nothing(qtbot, tmp_path):
    pack = load_pack(Shelf(tmp_path / "packs").add(FORMAT_1))
    others = set(multiprocessing.active_children())
    next(job := in_process(save_zip, pack, tmp_path / "out.catchpack"))
    job.close()
    qtbot.waitUntil(lambda: others.issuperset(multiprocessing.active_children()), timeout=60_000)
    assert list(tmp_path.iterdir()) == [tmp_path / "packs"]


def test_a_fault_is_named_and_logged(tmp_path, caplog):
    with pytest.raises(Failure, match="AttributeError"):
        finish(in_process(save_zip, None, tmp_path / "out.catchpack"))
    assert "in save_zip" in caplog.text


def test_starting_does_not_wait_for_the_arguments_to_be_handed_over(tmp_path):
    started = threading.Event()

    class Late:
        def __reduce__(self):
            assert started.wait(10)
            return load_pack, (FORMAT_1,)

    next(job := in_process(save_zip, Late(), tmp_path / "out.catchpack"))
    started.set()
    finish(job)
    assert load_pack(tmp_path / "out.catchpack") == load_pack(FORMAT_1)

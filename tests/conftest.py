import math
import os
import sys

import pytest
from hypothesis import settings
from PySide6.QtCore import QStandardPaths

from catchgames.storage import folders
from catchgames.work import steps

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + "/Fonts")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionfinish(session):
    """CI has every program and library that a test can ask for, so a skip there is a fault of set-up."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CATCHGAMES_NO_SKIPS") and (skipped := reporter.stats.get("skipped")):
        for report in skipped:
            reporter.line(f"\nFAILED by skipping: {report.nodeid} ({report.longrepr[2]})", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Keep every test, and any program that it starts, away from the user's own matches."""
    home = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home))
    folders.data_folder.cache_clear()
    return home / "catchgames"


@pytest.fixture(autouse=True)
def pictures_folder(tmp_path_factory, monkeypatch):
    """Stand in for the user's Pictures and Documents, and for Qt's own settings on Linux."""
    folder = tmp_path_factory.mktemp("pictures")
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda kind: str(folder))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def unsliced(monkeypatch):
    """Let slow painting end within its frame, so that what a test sees doesn't depend on the machine."""
    monkeypatch.setattr(steps, "SLICE_MS", math.inf)


@pytest.fixture
def one_step_a_frame(unsliced, monkeypatch):
    monkeypatch.setattr(steps, "SLICE_MS", 0)


@pytest.fixture(scope="session")
def qapp(qapp):
    from catchgames.ui.kit.application import start_application

    return start_application()

"""Running tests in a child process, because Qt takes its screens once, at launch.

In the child this is a pytest plugin.
"""

import os
import subprocess
import sys
from contextlib import contextmanager

from tests.paths import ROOT

# The path is relative because Qt would split a Windows one at its colon.
TWO_SCREENS = "offscreen:configfile=tests/fixtures/two-screens.json"


def pytest_collection_finish():
    os.environ["QT_QPA_PLATFORM"] = os.environ["CATCHGAMES_TEST_PLATFORM"]


def run_tests(tests, platform="offscreen", **environment):
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--tb=short",
        "-p",
        __name__,
        "-p",
        "no:cacheprovider",
        tests,
    ]
    environment = {**os.environ, **environment, "CATCHGAMES_TEST_PLATFORM": platform}
    child = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert child.returncode == 0, child.stdout + child.stderr


@contextmanager
def x_display(size):
    """Start a private X server, and give its name."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()

import shutil
import subprocess

import pytest

from tests.ui.elsewhere import TWO_SCREENS, run_tests


def test_on_two_screens():
    run_tests("tests/end_to_end/on_two_screens.py", TWO_SCREENS)


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xrandr")), reason="needs Xvfb and xrandr")
def test_plugging_and_unplugging():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2304x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            run_tests("tests/end_to_end/on_x11.py", "xcb", DISPLAY=f":{int(server.stdout.readline())}")
        finally:
            server.terminate()

import shutil

import pytest

from tests.ui.elsewhere import TWO_SCREENS, run_tests, x_display


def test_on_two_screens():
    run_tests("tests/end_to_end/on_two_screens.py", TWO_SCREENS)


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xrandr")), reason="needs Xvfb and xrandr")
def test_plugging_and_unplugging():
    with x_display("2304x720") as display:
        run_tests("tests/end_to_end/on_x11.py", "xcb", DISPLAY=display)

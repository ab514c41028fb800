import shutil

import pytest

from tests.ui.elsewhere import run_tests, x_display


@pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "setxkbmap", "xdotool"))), reason="needs X11's tools")
def test_french_russian_and_greek_keyboards():
    with x_display("1280x720") as display:
        run_tests("tests/end_to_end/on_layouts.py", "xcb", DISPLAY=display)

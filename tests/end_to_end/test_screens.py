import shutil
import subprocess
import time

import pytest

from tests.ui.elsewhere import TWO_SCREENS, run_tests, x_display


def test_on_two_screens():
    run_tests("tests/end_to_end/on_two_screens.py", TWO_SCREENS)


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xrandr")), reason="needs Xvfb and xrandr")
def test_plugging_and_unplugging():
    with x_display("2304x720") as display:
        run_tests("tests/end_to_end/on_x11.py", "xcb", DISPLAY=display)


@pytest.mark.skipif(not shutil.which("weston"), reason="needs Weston")
def test_on_wayland(tmp_path_factory, monkeypatch):
    (folder := tmp_path_factory.mktemp("wl")).chmod(0o700)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    command = "weston --backend=headless-backend.so --use-pixman --no-config --idle-time=0 --socket=test"
    with subprocess.Popen([*command.split(), "--width=800", "--height=480"]) as server:
        try:
            while not (folder / "test").exists():
                assert server.poll() is None
                time.sleep(0.05)
            run_tests("tests/end_to_end/on_wayland.py", "wayland", WAYLAND_DISPLAY="test")
        finally:
            server.terminate()

"""Keeping the screen on during a match."""

import threading


class StayAwake:
    """Asking the system can be slow, so a thread of its own does it."""

    def __init__(self) -> None:
        self._released = threading.Event()
        threading.Thread(target=self._hold, name="stay-awake", daemon=True).start()

    def release(self) -> None:
        self._released.set()

    def _hold(self) -> None:
        # The first picture comes first: no screen sleeps this soon after a click.
        if self._released.wait(5):
            return
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            self._released.wait()

"""Which window goes on which screen, and whether the host's is known to be private."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from catchgames.storage.preferences import Setup, load_preferences, update_preferences
from catchgames.ui.screens.windows import HostWindow, ShowWindow

_HOST_WIDTH, _LEAST_STAGE_BESIDE_IT = 790, 1024
_FRAME = QSize(10, 34)


def separate_screens() -> list[QScreen]:
    """Return the screens, counting mirrored ones once."""
    by_corner = {screen.geometry().topLeft().toTuple(): screen for screen in QGuiApplication.screens()[::-1]}
    return list(by_corner.values())[::-1]


class Screens(QObject):
    """A confirmation holds only for the arrangement in which it was given."""

    privacy_changed = Signal(bool)
    about_to_change = Signal()
    """Secrets must be put away before this returns."""
    arranged = Signal()

    def __init__(self, main: ShowWindow) -> None:
        super().__init__(main)
        self._main = main
        self.host = HostWindow()
        self.host.moved.connect(self._check_host)
        self.host.dismissed.connect(self._use_one_screen)
        self._wants_host_window: bool | None = None
        """Whether play wants a host's window. None while the windows are as the lobby has them."""
        self._host_closed = False
        self._loans = 0
        """How many calls of `borrow` have yet to `give_back`."""
        self._confirmed: Hashable = None
        self.just_confirmed = False
        """Whether no host can have come and gone since."""
        self._seen: Hashable = None
        self._lobby_geometry: bytes | None = None
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self._rearrange)
        application.screenAdded.connect(self._watch)
        application.screenAdded.connect(self._rearrange)
        for screen in application.screens():
            self._watch(screen)

    @property
    def setup(self) -> Setup:
        wanted = load_preferences().setup
        return "one-screen" if wanted == "two-screens" and len(separate_screens()) < 2 else wanted

    @property
    def stage_screen(self) -> QScreen:
        return self._host_and_stage()[1]

    @property
    def in_places(self) -> bool:
        return self._wants_host_window is not None

    @property
    def has_host_window(self) -> bool:
        return bool(self._wants_host_window) and not self._host_closed and self.setup != "one-screen"

    @property
    def is_private(self) -> bool:
        return self._confirmed is not None

    def confirm(self, private: bool) -> None:
        self._confirmed = self._fingerprint() if private else None
        self.just_confirmed = private
        self.privacy_changed.emit(private)

    def choose(self, setup: Setup) -> None:
        self._mask()
        self._host_closed = False
        update_preferences(setup=setup)
        self._place()

    def toggle_full_screen(self) -> None:
        self._main.toggle_full_screen()

    def swap(self) -> None:
        self._mask()
        update_preferences(host_screen=self._host_and_stage()[1].name())
        self._place()

    def take_places(self, host_window: bool) -> None:
        """Arrange the windows for play. The robot needs no window of its own."""
        self._wants_host_window, self._host_closed, self._loans = host_window, False, 0
        self._place()

    def leave_places(self) -> None:
        self._wants_host_window, self._loans = None, 0
        self._place()

    def borrow(self) -> bool:
        """Arrange the windows until `give_back`, unless a match has them. Return whether it did."""
        if self.setup == "one-screen" or (self.in_places and not self._loans):
            return False
        loans = self._loans
        self.take_places(host_window=True)
        self._loans = loans + 1
        return True

    def give_back(self) -> None:
        """A match that has begun in the meantime keeps the windows."""
        self._loans = max(0, (loans := self._loans) - 1)
        if loans == 1:
            self.leave_places()

    def _place(self) -> None:
        on_two = self.in_places and self.setup == "two-screens"
        host_screen, stage_screen = self._host_and_stage()
        if on_two:
            self._move_main(stage_screen, stage_screen.geometry(), Qt.WindowState.WindowFullScreen)
        elif self._lobby_geometry and (not self.has_host_window or self._main.isFullScreen()):
            if self._main.isFullScreen():
                _take_down(self._main)
            self._main.restoreGeometry(self._lobby_geometry)
            self._main.show()
            self._lobby_geometry = None
        if not self.has_host_window:
            self.host.hide()
        elif on_two:
            _move(self.host, host_screen, host_screen.availableGeometry(), Qt.WindowState.WindowMaximized)
        elif self.host.isHidden() or self.host.isMaximized():
            room = host_screen.availableGeometry()
            corner = QRect(0, 0, max(_HOST_WIDTH, room.width() // 2), max(480, room.height() * 5 // 9))
            corner.setSize(corner.size().boundedTo(room.size() - _FRAME))
            corner.moveBottomRight(room.bottomRight())
            if (spare := room.width() - _HOST_WIDTH - 30) >= _LEAST_STAGE_BESIDE_IT:
                # There is room for the two side by side.
                stage = QRect(
                    room.left() + 10, room.top() + 50, spare, min(spare * 5 // 8, room.height() - 60)
                )
                corner = QRect(stage.right() + 10, stage.top(), _HOST_WIDTH, _HOST_WIDTH * 2 // 3)
                self._move_main(host_screen, stage, Qt.WindowState.WindowNoState)
            _move(self.host, host_screen, corner, Qt.WindowState.WindowNoState)
        self._check_host()
        self.arranged.emit()

    def _move_main(self, screen: QScreen, geometry: QRect, state: Qt.WindowState) -> None:
        self._lobby_geometry = self._lobby_geometry or bytes(self._main.saveGeometry().data())
        _move(self._main, screen, geometry, state)

    def _host_and_stage(self) -> tuple[QScreen, QScreen]:
        screens = sorted(
            separate_screens(), key=lambda screen: screen.name() != load_preferences().host_screen
        )
        return screens[0], screens[1 % len(screens)]

    def _fingerprint(self) -> Hashable:
        window = self.host.geometry().adjusted(12, 12, -12, -12)
        screens = QGuiApplication.screens()
        return tuple((s.name(), s.geometry().getRect(), s.geometry().intersects(window)) for s in screens)

    def _check_host(self) -> None:
        """Mask as soon as any of the host's window has reached another screen."""
        if self.host.isVisible():
            before, self._seen = self._seen, self._fingerprint()
            if before not in (None, self._seen) or self._confirmed not in (None, self._seen):
                self._mask()

    def _mask(self) -> None:
        self.confirm(False)
        self.about_to_change.emit()
        self.host.repaint()

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._rearrange)

    def _rearrange(self) -> None:
        self._mask()
        if QGuiApplication.screens():
            self._place()

    def _use_one_screen(self) -> None:
        self._mask()
        self._host_closed = True
        self._place()


def _move(window: QWidget, screen: QScreen, geometry: QRect, state: Qt.WindowState) -> None:
    if window.isVisible() and window.windowState() == state and screen.geometry().contains(window.geometry()):
        return
    _take_down(window)
    window.setScreen(screen)
    window.setGeometry(geometry)
    window.create()  # At this size, which it goes back to when it stops filling the screen.
    window.setWindowState(state)
    window.show()


def _take_down(window: QWidget) -> None:
    """Drop the system's window, so that a new one can be put anywhere at once.

    A window can't be moved while it fills a screen, and macOS takes a while to leave full screen.
    """
    window.hide()
    window.setWindowState(Qt.WindowState.WindowNoState)
    if handle := window.windowHandle():
        handle.destroy()  # Shown again too soon to lose the focus, it would never be told that it is active.

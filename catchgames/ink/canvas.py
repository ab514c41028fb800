"""The board that players draw on."""

import math
from collections.abc import Callable, Iterable

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QShowEvent,
    QTabletEvent,
    QTouchEvent,
)

from catchgames.ink.cursor import Ring
from catchgames.ink.keypen import KeyPen
from catchgames.ink.pointer import PEN_NEAR_MS, Contact, Device, Phase, PointerReader
from catchgames.ink.recorder import Recorder
from catchgames.ink.view import PaperView
from catchgames.rules.marks import (
    BOARD_WIDTH,
    ERASER,
    ERASER_RADIUS,
    INKS,
    Mark,
    TakeBack,
    Wipe,
    end_ms,
    visible_strokes,
)

_MOUSE_RING, _PEN_RING = 9, 20
_COMPRESSION = Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents
_INTERRUPTIONS = (QEvent.Type.WindowDeactivate, QEvent.Type.Hide)


class InkCanvas(PaperView):
    """A 4:3 board that takes ink between `begin` and `stop`, and emits each finished mark."""

    marked = Signal(object)
    pen_touching = Signal(bool)
    ink_changed = Signal(int)
    hand_near = Signal(float)
    """For how many more milliseconds a touch elsewhere is likely to be the drawer's palm."""

    def __init__(self) -> None:
        super().__init__()
        self.ink = 0
        self.firmness: Callable[[], float] = lambda: 0.5
        self.latest_contact: Contact | None = None
        self._clock: Callable[[], int] | None = None
        self._reader = PointerReader()
        self._keys = KeyPen(self)
        self._keys.moved.connect(self._steer)
        self._pen_gone = QTimer(self, singleShot=True, interval=PEN_NEAR_MS)
        self._pen_gone.timeout.connect(self._hide_ring)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setTabletTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName(self.tr("Drawing board"))
        self.setAccessibleDescription(self.tr("Arrow keys move the pen. Hold D or Shift to draw."))

    def begin(self, marks: Iterable[Mark], clock: Callable[[], int]) -> None:
        """Load a board and take input."""
        self._load(marks)
        self._clock = clock
        self.set_ink(max(self.ink, 0))
        self.setFocus()

    def lift_pen(self) -> None:
        """Finish any stroke under way, and leave the eraser, so that the next press makes ink."""
        self._keys.let_go()
        self._end_stroke()
        self.set_ink(max(self.ink, 0))

    def stop(self) -> None:
        """Finish any stroke under way, and take no more input."""
        self._clock = None
        self.lift_pen()
        self._hide_ring()
        self.unsetCursor()

    def reset(self) -> None:
        """Stop, and go back to blank paper and black ink. This makes no mark."""
        self.stop()
        self._load(())
        self.set_ink(0)

    def set_ink(self, ink: int) -> None:
        """Choose one of INKS by its index, or ERASER, for the next stroke."""
        if not ERASER <= ink < len(INKS):
            raise ValueError(f"There is no ink {ink}")
        self.ink = ink
        if self._clock:
            self.setCursor(self._ring_at(QPointF(), ink, _MOUSE_RING).as_cursor(self.devicePixelRatioF()))
        self._show_ring(self._ring and self._ring_at(self._ring.centre, ink))
        self.ink_changed.emit(ink)

    def take_back(self) -> None:
        self._end_stroke()
        standing = 0
        for mark in self.marks:
            standing = max(0, standing - 1) if isinstance(mark, TakeBack) else standing + 1
        if standing:
            self._add_mark(TakeBack)

    def wipe(self) -> None:
        self._end_stroke()
        if visible_strokes(self.marks):
            self._add_mark(Wipe)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            contacts = self._reader.read_mouse(event)
        elif isinstance(event, QTabletEvent):
            event.accept()
            contacts = self._reader.read_pen(event)
            if not self._recorder:
                self.hand_near.emit(PEN_NEAR_MS)
        elif isinstance(event, QTouchEvent):
            event.accept()
            contacts = self._reader.read_touch(event)
        else:
            if event.type() in _INTERRUPTIONS:
                self._end_stroke()
            return super().event(event)
        for contact in contacts:
            self._take(contact)
        return True

    def showEvent(self, event: QShowEvent) -> None:
        # Qt would otherwise merge moves when it is busy, and flatten quick curves.
        QCoreApplication.setAttribute(_COMPRESSION, False)

    def hideEvent(self, event: QHideEvent) -> None:
        QCoreApplication.setAttribute(_COMPRESSION, True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._clock is not None and self._keys.press(event))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._keys.release(event)
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._steer(Phase.HOVER)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._keys.let_go()
        self._hide_ring()

    def _load(self, marks: Iterable[Mark]) -> None:
        """A stroke under way belongs to the old board, and is dropped."""
        self._end_stroke(keep=False)
        self._show_marks(marks)

    def _ring_at(self, centre: QPointF, ink: int, radius: float = _PEN_RING) -> Ring:
        erased = ERASER_RADIUS * self.board_rect().width() / BOARD_WIDTH
        return Ring(centre, ink, erased if ink == ERASER else radius)

    def _hide_ring(self) -> None:
        self._show_ring(None)

    def _steer(self, phase: Phase) -> None:
        self._take(Contact(phase, Device.KEYS, self.from_board(self._keys.place), self._keys.clock.elapsed()))

    def _take(self, contact: Contact) -> None:
        if not self._clock:
            return
        phase, device = contact.phase, contact.device
        ink = ERASER if contact.erases else self.ink
        if device is Device.KEYS or phase is Phase.HOVER:
            self._show_ring(self._ring_at(contact.position, ink))
            if device is Device.PEN:
                self._pen_gone.start()
        elif self._ring:
            self._hide_ring()
        on_paper = phase is Phase.DOWN and self.board_rect().contains(contact.position)
        if on_paper and not self._recorder:
            self._recorder = Recorder(contact, ink, self._now(self._clock), self.firmness())
            self._draw_to(self._recorder, contact)
            self.setFocus(Qt.FocusReason.MouseFocusReason)
            self.hand_near.emit(math.inf)
            self.pen_touching.emit(True)
        elif self._recorder and self._recorder.device is device:
            if phase is Phase.MOVE:
                self._draw_to(self._recorder, contact)
            elif phase is not Phase.HOVER:
                self._close_stroke(keep=phase is Phase.UP)

    def _draw_to(self, recorder: Recorder, contact: Contact) -> None:
        self.latest_contact = contact
        recorder.add(contact, self.to_board(contact.position))
        self._show_stroke_soon()

    def _end_stroke(self, keep: bool = True) -> None:
        """End the stroke although its device may still be down."""
        self._reader.let_go()
        self._close_stroke(keep)

    def _close_stroke(self, keep: bool) -> None:
        if (recorder := self._recorder) is None:
            return
        self._show_stroke()
        self._recorder, self._points_shown = None, 0
        if keep:
            self._keep_stroke(stroke := recorder.stroke())
            self.marked.emit(stroke)
        else:
            self._show_marks(self.marks)
        self.hand_near.emit(PEN_NEAR_MS if recorder.device is Device.PEN else 0)
        self.pen_touching.emit(False)

    def _add_mark(self, kind: type[TakeBack | Wipe]) -> None:
        if self._clock:
            self._show_marks((*self.marks, mark := kind(self._now(self._clock))))
            self.marked.emit(mark)

    def _now(self, clock: Callable[[], int]) -> int:
        return max(clock(), end_ms(self.marks[-1]) if self.marks else 0)

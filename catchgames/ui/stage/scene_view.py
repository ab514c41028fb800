"""The widget that scenes are composed on: its measurements, its clock and its cards' pictures."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from catchgames.art.card_art import CardArt
from catchgames.art.photos import shape_on_stage
from catchgames.art.timing import CardTime
from catchgames.cards.scene import CARD_HEIGHT
from catchgames.cards.story import story_seconds
from catchgames.play.views import Face, Timer
from catchgames.ui.kit.animated import FRAME_SECONDS
from catchgames.ui.kit.sprites import SpriteView

WIDTH, HEIGHT = 1440, 944
"""The least room, in units. A wider screen gives more width."""
TOP, BOTTOM = 92, 760
"""The band between the heading and the podiums."""
_AFTER_THE_INK_MS = 30


class SpeechPlace(NamedTuple):
    room: QRectF
    """It is clear of pictures and answers."""
    speaker_x: float


class SceneView(SpriteView):
    cued = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.span = float(WIDTH)
        self.paused = False
        self.speech = ""
        self.score_column: QRectF | None = None
        """Where the podiums are stacked, if the scene has taken their row."""
        self.speech_place: SpeechPlace | None = None
        """Where Blip's lines go in the frame being composed."""
        self._view_at = 0
        self._scribbling: dict[int, float] = {}

    @property
    def middle(self) -> float:
        return self.span / 2

    @property
    def area(self) -> QRectF:
        """The room for a scene. It stops widening on a very wide screen."""
        width = min(self.span - 56, 1720)
        return QRectF(self.middle - width / 2, TOP, width, BOTTOM - TOP)

    def view_arrived(self) -> None:
        self._view_at = self.now()
        self.refresh()

    @property
    def view_age_ms(self) -> int:
        return self.now() - self._view_at

    def say(self, line: str) -> None:
        self.speech = line
        self._timer.start(0)  # not now: a new view may be about to follow

    def note_scribble(self, player: int, seconds: float) -> None:
        was_still = not self.is_scribbling(player)
        self._scribbling[player] = self.now() + seconds * 1000
        if was_still and self.isVisible():
            QTimer.singleShot(_AFTER_THE_INK_MS, self, self.refresh)

    def is_scribbling(self, player: int) -> bool:
        return self.now() < self._scribbling.get(player, 0)

    def cue(self, sound: str) -> None:
        """Ask for a sound, in the first of the frames that call this."""
        if self.is_new(("cue", sound)):
            self.cued.emit(sound)

    def left_ms(self, timer: Timer) -> int:
        return max(0, timer.limit_ms - timer.elapsed_ms - self.view_age_ms * timer.running)

    def put_picture(
        self,
        face: Face,
        box: QRectF,
        still: bool = False,
        played: Timer | None = None,
        opened: float = 1,
    ) -> None:
        """Put a card's picture in the middle of a box, as large as fits.

        It is whole, unless `played` says how long the card has been played, and on what timer.
        It turns on its left edge, and is flat when `opened` is 1.
        """
        shape = shape_on_stage(face.picture)
        width = min(box.width(), box.height() * shape)
        tall = max(3, round(width * CARD_HEIGHT / face.picture.width * self.unit))
        make = partial(CardArt, face.picture, tall, unfolds=True)
        art = self.keep(("art", face.card), QSize(tall * 4 // 3, tall), make)
        is_ready = self.work_on(art.task)
        story = None
        if played:
            seconds = (played.elapsed_ms + self.view_age_ms * played.running) / 1000
            story = story_seconds(seconds, played.limit_ms / 1000, art.length)
        loops = art.moves and self.animates and not (still or self.paused)
        card_time = CardTime(
            story if story is not None and story < art.length else None,
            self.age(face.card) if loops else None,
            reduced=not self.animates,
        )
        if loops or (card_time.story is not None and played and played.running):
            self.wake_in(FRAME_SECONDS)

        # A wide photograph lies across the middle of its card, and the rest is left out.
        margin = max(0, round((tall - width / shape * self.unit) / 2 - 0.25))

        def paint(painter: QPainter, pixels: QRectF) -> None:
            painter.setClipRect(pixels, Qt.ClipOperation.IntersectClip)
            painter.scale(opened, 1)
            painter.translate(0, -margin)
            art.paint(painter, card_time)

        exact = QRectF(QPointF(), art.rect.adjusted(0, margin, 0, -margin).size().toSizeF() / self.unit)
        exact.moveCenter(box.center())
        exact.setWidth(exact.width() * opened)
        key = face.card, is_ready, loops, card_time.reduced, art.chapter(card_time)
        pixels = self.put_live(key, exact, paint, opaque=True)
        if not (changing := art.moving_area(card_time)).isEmpty():
            self.put_change(
                card_time,
                pixels if opened < 1 else changing.translated(pixels.left(), pixels.top() - margin) & pixels,
            )

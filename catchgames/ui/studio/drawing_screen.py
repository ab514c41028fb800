"""Drawing for a card, with the same canvas and pens as Catch Sketch."""

from msgspec.structs import replace
from PySide6.QtCore import QElapsedTimer, Signal
from PySide6.QtGui import QImage, QPainter

from catchgames.art import theme
from catchgames.art.card_art import render_picture
from catchgames.cards.scene import Item, Picture
from catchgames.rules.marks import Point, Stroke, is_blank, visible_strokes
from catchgames.ui.drawing.area import DrawingArea
from catchgames.ui.studio.controls import button
from catchgames.ui.studio.scene_edits import refitted
from catchgames.work.runner import TaskRunner
from catchgames.work.steps import Steps

_UNDERLAY_HEIGHT = 900


class DrawingScreen(DrawingArea):
    drawn = Signal(object, object)
    """The whole scene after each mark, and the key that makes the drawing one undo step."""
    finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._picture, self._index = Picture("white", ()), 0
        self._clock = QElapsedTimer()
        self._visits, self._runner = 0, TaskRunner(self)
        self.done = button(self.tr("Done"), self.finished.emit, theme.GOLD, pixels=26)
        self.add_action(self.done)
        self.canvas.marked.connect(self._marked)

    def begin(self, picture: Picture, chosen: int) -> None:
        """Carry on with the chosen item if it is a drawing, and otherwise start a new one."""
        strokes = picture.scene[chosen].drawing if 0 <= chosen < len(picture.scene) else None
        self._picture, self._index = picture, chosen if strokes else len(picture.scene)
        self._visits += 1
        self._clock.start()
        self.canvas.begin(strokes or (), self._clock.elapsed)
        self.canvas.set_underlay(QImage())
        self._runner.start(self._render_underlay())

    def _render_underlay(self) -> Steps[None]:
        """Show the rest of the card beneath the ink, if the ink will land where it is drawn."""
        picture, index = self._picture, self._index
        has_moved = any(
            item.at or item.on or item.size or item.turn for item in picture.scene[index : index + 1]
        )
        if (rest := picture.scene[:index] + picture.scene[index + 1 :]) and not (picture.square or has_moved):
            image = yield from render_picture(replace(picture, scene=rest), _UNDERLAY_HEIGHT)
            with QPainter(image) as painter:
                painter.fillRect(image.rect(), theme.with_alpha(theme.WHITE, 0.55))
            self.canvas.set_underlay(image)

    def _marked(self) -> None:
        before, old = self._picture.scene[: self._index], self._picture.scene[self._index :]
        drawing: tuple[Item, ...] = ()
        if not is_blank(self.canvas.marks):
            strokes = tuple(map(_rounded, visible_strokes(self.canvas.marks)))
            drawing = (replace(old[0], drawing=strokes) if old else Item(drawing=strokes),)
            if self._picture.square and not old:
                drawing = refitted(Picture("white", drawing))
        self.drawn.emit(before + drawing + old[1:], ("drawing", self._visits))


def _rounded(stroke: Stroke) -> Stroke:
    """Drop the digits that nobody could see, which are most of a drawing's size in TOML."""
    points = (Point(round(p.x, 1), round(p.y, 1), p.ms, round(p.pressure, 2)) for p in stroke.points)
    return replace(stroke, points=tuple(points))

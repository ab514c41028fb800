"""Answers as the host reads them. A Super answer lies under red noise until the filter slides over it."""

import random
import string
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.art import theme
from catchgames.art.motion import ease
from catchgames.play.views import PrivateView, Secret
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, inset, outline, slab
from catchgames.ui.kit.text import LEFT, paint_text
from catchgames.ui.stage.cards import paint_back, put_mounted
from catchgames.ui.stage.heading import put_heading
from catchgames.ui.stage.notices import put_notices
from catchgames.ui.stage.pieces import put_pill, put_text, put_timer
from catchgames.ui.stage.podiums import put_podiums
from catchgames.ui.stage.scene_view import SceneView
from catchgames.ui.stage.scenes import Scenes

# The filter passes red alone: it can't tell the noise from the paper, and turns the blue ink black.
_FILTER, _HIDDEN_INK = QColor(255, 24, 24), QColor(10, 205, 225)
_NOISE = (QColor(255, 70, 70), QColor(255, 150, 60), QColor(255, 110, 190))


def put_answer(view: SceneView, box: QRectF, secret: Secret) -> None:
    if not secret.filtered:
        put_text(view, box, secret.answer, min(84, box.height() * 0.7), align=LEFT, wrap=True)
        return
    view.put(("noise", secret.answer), box, partial(_paint_noise, answer=secret.answer))
    slid = ease(view.progress(("filter", secret.answer), 0.45))

    def paint_filter(painter: QPainter, pixels: QRectF) -> None:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(pixels, _FILTER)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        outline(painter, inset(pixels, 2), theme.GOLD, 2, 4)

    view.put_live("filter", QRectF(box.left(), box.top(), box.width() * slid, box.height()), paint_filter)


def _paint_noise(painter: QPainter, box: QRectF, answer: str) -> None:
    painter.setClipRect(box)
    painter.fillRect(box, theme.WHITE)
    pixels = min(76, box.height() * 0.62)
    paint_text(painter, inset(box, 8), answer, pixels, _HIDDEN_INK, wrap=True)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    painter.setFont(theme.font(pixels * 0.7))
    dice = random.Random(1)
    for line in range(round(box.height() / pixels * 4) + 2):
        painter.setPen(_NOISE[line % len(_NOISE)])
        letters = "".join(dice.choices(string.ascii_letters, k=round(box.width() / pixels * 3)))
        painter.drawText(QPointF(-dice.uniform(0, 20), line * pixels / 4), letters)


class PeekedAnswer(SceneView):
    """The answer in the strip, for as long as the host holds peek."""

    def __init__(self) -> None:
        super().__init__()
        self._secret: Secret | None = None

    def show_secret(self, secret: Secret | None) -> None:
        self._secret = secret
        self.setAccessibleName(secret.answer if secret else "")
        self.setVisible(secret is not None)
        self.refresh()

    def compose(self) -> None:
        width = self.fit(100, 60)
        if secret := self._secret:
            main = QRectF(14, 2, (width - 28) * (0.55 if secret.accept else 1), 56)
            put_answer(self, main, secret)
            others = QRectF(main.right() + 14, 2, width - main.right() - 28, 56)
            put_text(self, others, _variants(secret), 20, theme.LILAC, LEFT, wrap=True)


class HostCard(SceneView):
    """The top of the host's window: picture, answer, bonus answer, clock and scores."""

    def __init__(self, scenes: Scenes) -> None:
        super().__init__()
        self._scenes = scenes
        self._view: PrivateView | None = None

    def show_view(self, view: PrivateView | None) -> None:
        self._view = view
        self.setAccessibleName(
            view.secret.answer if view and view.secret else self.tr("The answer is hidden")
        )
        self.view_arrived()

    def compose(self) -> None:
        self.span = self.fit(1440, 704)
        if not (view := self._view):
            return
        put_heading(self, view.stage)
        area, secret = self.area, view.secret
        picture = QRectF(area.left(), 92, 600, 456)
        if secret and (face := secret.face):
            shaped = centred(
                picture.center().x(), picture.center().y(), 456 if face.picture.square else 600, 456
            )
            put_mounted(self, shaped, face)
        else:
            self.put("back", picture, paint_back)
        panel = QRectF(picture.right() + 24, 92, area.right() - picture.right() - 24, 300)
        self._put_panel(panel, self.tr("ANSWER"))
        if secret:
            put_answer(self, band(panel, 50, 130, 26), secret)
            put_text(self, band(panel, 186, 54, 26), _variants(secret), 30, theme.TEAL, LEFT, wrap=True)
            hint = self.tr("Hint: {hint}").format(hint=secret.hint) if secret.hint else ""
            put_text(self, band(panel, 238, 50, 26), hint, 28, theme.LILAC, LEFT, wrap=True)
        else:
            words = view.note or self.tr(
                "Hidden. Hold A to peek, or open the menu to confirm that this screen is private."
            )
            put_text(self, band(panel, 60, 200, 26), words, 40, theme.LILAC, LEFT, wrap=True)
        lower = QRectF(panel.left(), 410, panel.width() - 170, 138)
        if view.bonus:
            self._put_panel(lower, self.tr("BONUS"))
            put_text(self, band(lower, 42, 54, 26), view.bonus.answer, 44, align=LEFT)
            put_text(self, band(lower, 94, 34, 26), _variants(view.bonus), 24, theme.TEAL, LEFT)
        elif secret:
            put_text(self, band(lower, 0, lower.height(), 26), view.note, 40, theme.GOLD, LEFT, wrap=True)
        if view.stage.timer:
            put_timer(self, centred(panel.right() - 72, lower.center().y(), 138, 138), view.stage.timer)
        put_pill(self, picture.center(), self.tr("Paused") if view.stage.paused else "", theme.CREAM, 56)
        put_podiums(self, view.stage, self._scenes, QRectF(area.left(), 566, area.width(), 80))
        put_notices(self, view.stage.notices, 678)

    def _put_panel(self, box: QRectF, heading: str) -> None:
        self.put("panel", box, lambda painter, box: slab(painter, box, theme.PANEL, 22))
        put_text(self, band(box, 12, 32, 26), heading, 22, theme.LILAC, LEFT)


def _variants(secret: Secret) -> str:
    return tr("Also: {others}").format(others=" · ".join(secret.accept)) if secret.accept else ""

"""What the TV shows while the lobby is open on the other screen."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QScreen

from catchgames.art import theme
from catchgames.art.logo import paint_logo
from catchgames.play.views import Joining
from catchgames.rules.moves import Join
from catchgames.ui.kit.shapes import band, centred, paint_avatar, slab
from catchgames.ui.phones.qr import paint_qr
from catchgames.ui.stage.backdrop import VIOLET, render_studio
from catchgames.ui.stage.pieces import pop, put_robot, put_text
from catchgames.ui.stage.scene_view import HEIGHT, WIDTH, SceneView
from catchgames.work.steps import finish


class WelcomeScreen(SceneView):
    """A window of its own, which never takes the keyboard from the lobby."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setWindowTitle(self.tr("Welcome"))
        self._game = ""
        self._players: Sequence[Join] = ()
        self._joining: Joining | None = None

    def fill(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.setWindowState(Qt.WindowState.WindowFullScreen)  # showFullScreen() would ask for the keyboard
        self.show()

    def show_party(self, game: str, players: Sequence[Join], joining: Joining | None) -> None:
        self._game, self._players, self._joining = game, players, joining
        self.setAccessibleDescription(", ".join(player.name for player in players))
        self.refresh()

    def paint_backdrop(self, painter: QPainter, box: QRectF) -> None:
        painter.drawImage(0, 0, finish(render_studio(self.pixel_size(), self.unit, VIOLET)))

    def compose(self) -> None:
        self.span = self.fit(WIDTH, HEIGHT)
        x = self.middle - (270 if self._joining else 0)
        self.put("logo", centred(x, 290, 820, 520), paint_logo)
        put_text(self, centred(x, 600, 820, 80), self.tr("Coming up: {}").format(self._game), 56, theme.GOLD)
        if self._joining:
            self._put_joining(centred(self.middle + 440, 340, 480, 600), self._joining)
        else:
            put_robot(self, QPointF(x + 570, 560), 380, "wave", "happy", flipped=True)
        if not self._players:
            put_text(self, centred(self.middle, 790, 1200, 90), self.tr("Who's playing?"), 72, theme.LILAC)
        pitch = min(240, self.area.width() / max(1, len(self._players)))
        for at, player in enumerate(self._players):
            x, side = self.middle + (at - (len(self._players) - 1) / 2) * pitch, min(170, pitch - 20)
            risen = pop(self.progress((player.avatar, player.colour), 0.4))
            paint = partial(paint_avatar, avatar=player.avatar, colour=player.colour)
            self.put((player.avatar, player.colour), centred(x, 760, side, side), paint, risen)
            put_text(self, centred(x, 884, pitch - 12, 60), player.name, 46, scale=risen)

    def _put_joining(self, box: QRectF, joining: Joining) -> None:
        self.put("panel", box, partial(slab, colour=theme.PANEL, corner=30, drop=6))
        put_text(self, band(box, 14, 60, 20), self.tr("Scan to join"), 46, theme.GOLD)
        code = centred(box.center().x(), box.top() + 270, 380, 380)
        self.put_live(joining.link, code, partial(paint_qr, link=joining.link))
        put_text(self, band(box, 470, 52, 20), joining.address, 38)
        put_text(
            self, band(box, 522, 62, 20), self.tr("Code {code}").format(code=joining.code), 50, theme.TEAL
        )

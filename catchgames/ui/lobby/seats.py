"""One seat in the lobby: a face above a name."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from catchgames.art import theme
from catchgames.rules.moves import Join
from catchgames.rules.players import LONGEST_NAME, tidy
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.field import Field
from catchgames.ui.kit.shapes import centred, inset, outline, paint_avatar, slab
from catchgames.ui.kit.text import CENTRE, paint_text, text_width


class FaceButton(BigButton):
    """A round button: an avatar, with a tag for whatever is special about its player."""

    def __init__(self, player: Join) -> None:
        super().__init__(pixels=13)
        self.player, self.tag, self.is_dim = player, "", False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(44, 44)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height()) - 8
        disc = centred(self.width() / 2, self.height() / 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or self.underMouse():
                outline(painter, inset(disc, -2), theme.WHITE, side, 3)
            if self.illustrated:
                paint_avatar(painter, disc, self.player.avatar, self.player.colour)
            if self.is_dim:
                slab(painter, inset(disc, -1), theme.with_alpha(theme.PANEL, 0.72), side)
            if self.tag:
                width, tall = (
                    min(self.width(), text_width(self.tag, self.pixels) + self.pixels * 1.2),
                    self.pixels * 1.5,
                )
                tag = QRectF(disc.center().x() - width / 2, disc.bottom() + 4 - tall, width, tall)
                slab(painter, tag, theme.CREAM, tall / 2)
                paint_text(painter, tag.adjusted(3, 0, -3, 0), self.tag, self.pixels, theme.NIGHT)


class LobbySeat(QWidget):
    def __init__(self, player: Join) -> None:
        super().__init__()
        self.face = FaceButton(player)
        self.name = Field(self.tr("Player's name"), LONGEST_NAME, self.tr("Name"))
        self.name.setText(player.name)
        self.name.setFont(theme.font(19))
        self.name.setTextMargins(-8, 0, -8, 0)  # Eight seats leave little room for padding.
        self.name.setAlignment(CENTRE)
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.name.editingFinished.connect(self._show_start_of_name)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self.face, 1)
        column.addWidget(self.name)

    @property
    def player(self) -> Join:
        return replace(self.face.player, name=tidy(self.name.text()))

    def describe(self, first: str) -> None:
        """Tag the face. `first` is the game's word for going first, if this player does."""
        player = self.player
        self.face.tag = " · ".join(filter(None, (first, self.tr("Young") if player.young else "")))
        self.face.is_dim = not player.name
        self.face.setAccessibleName(self.tr("Change {name}").format(name=player.name or self.tr("this seat")))
        self.face.setAccessibleDescription(self.face.tag)
        self.face.update()

    def _show_start_of_name(self) -> None:
        if not self.name.hasFocus():
            self.name.home(False)

"""Past matches: their results, their drawings, and resuming or deleting them."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from catchgames.art import theme
from catchgames.play.game import Games, describe
from catchgames.storage.database import Database
from catchgames.storage.history import Summary, best_feat, delete_match, forget_seen_cards, past_matches
from catchgames.storage.locks import MatchInUse
from catchgames.translation import tr
from catchgames.ui.kit.button import BigButton
from catchgames.ui.kit.lists import set_up_list
from catchgames.ui.kit.page import Page
from catchgames.ui.kit.rows_model import Index, RowsModel
from catchgames.ui.kit.shapes import band, centred, inset, outline, paint_avatar, slab
from catchgames.ui.kit.sheet import ask
from catchgames.ui.kit.text import CENTRE, LEFT, label, paint_text
from catchgames.ui.kit.working import tell_failure, wait_for
from catchgames.work.thread import result_of

_MARGIN, _TITLE_WIDTH, _PLAYER_WIDTH = 18, 250, 220
_MOST_SHOWN, _MORE_WIDTH = 8, 100


class _Descriptions(RowsModel):
    """What a screen reader says of each row."""

    def __init__(self, page: "HistoryPage") -> None:
        super().__init__(0, 1, page)
        self._page = page

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        is_text = role == Qt.ItemDataRole.DisplayRole
        return describe(self._page.games, self._page.matches[index.row()]) if is_text else None


class _Rows(QStyledItemDelegate):
    def __init__(self, page: "HistoryPage") -> None:
        super().__init__(page)
        self._page = page

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(600, 88)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        match, box = self._page.matches[index.row()], inset(QRectF(option.rect), 4)
        is_chosen = option.state & QStyle.StateFlag.State_Selected
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        slab(painter, box, theme.RAISED if is_chosen else theme.PANEL, 16)
        if is_chosen:
            outline(painter, box, theme.WHITE if self._page.list.hasFocus() else theme.GOLD, 16, 3)
        words = QRectF(box.left() + _MARGIN, box.top(), min(_TITLE_WIDTH, box.width() / 4), box.height())
        game = self._page.games[match.game]
        title = game.name if match.finished else tr("{} · unfinished").format(game.name)
        when = QLocale().toString(
            QDateTime.fromSecsSinceEpoch(int(match.played.timestamp())), "d MMM yyyy, HH:mm"
        )
        top = 2 if match.feat else 10
        paint_text(painter, band(words, top, 32), title, 22, theme.GOLD, LEFT)
        paint_text(painter, band(words, top + 30, 24), when, 16, theme.LILAC, LEFT)
        if match.feat:
            paint_text(painter, band(words, 52, 24), game.feat_text(match.feat), 16, theme.TEAL, LEFT)
        ranked = sorted(match.players, key=lambda player: player.merit, reverse=True)
        if len(ranked) > _MOST_SHOWN:
            rest, ranked = len(ranked) - _MOST_SHOWN + 1, ranked[: _MOST_SHOWN - 1]
            more = box.adjusted(box.width() - _MORE_WIDTH, 0, -_MARGIN, 0)
            paint_text(painter, more, tr("and {} more").format(rest), 17, theme.LILAC, wrap=True)
            box.setRight(more.left())
        pitch = min(_PLAYER_WIDTH, (box.right() - words.right() - _MARGIN) / max(1, len(ranked)))
        is_tight = pitch <= 140
        side = 26 if is_tight else 52
        for place, player in enumerate(ranked):
            left = words.right() + 10 + place * pitch
            avatar = centred(left + side / 2, box.center().y() - 14 * is_tight, side, side)
            paint_avatar(painter, avatar, player.avatar, player.colour)
            cell = QRectF(left + side + 6, box.top(), pitch - side - 10, box.height())
            won = match.finished and player.merit == ranked[0].merit
            paint_text(painter, band(cell, 12, 28), player.name, 19, align=LEFT)
            cell.setLeft(left if is_tight else cell.left())  # under the avatar too
            score = game.score_text(game.settings(**match.settings), player.score)
            paint_text(painter, band(cell, 40, 28), score, 19, theme.GOLD if won else theme.LILAC, LEFT)


class HistoryPage(Page):
    resume_wanted = Signal(object)
    gallery_wanted = Signal(object)

    def __init__(self, database: Database, games: Games, parent: QWidget) -> None:
        super().__init__(tr("History"), parent)
        self._database, self.games = database, games
        self.matches: list[Summary] = []
        self._descriptions = _Descriptions(self)
        self.list = QListView(uniformItemSizes=True)
        self.list.setAccessibleName(self.tr("Past matches"))
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setItemDelegate(_Rows(self))
        self.list.setModel(self._descriptions)
        self.list.selectionModel().currentChanged.connect(self._show_buttons)
        set_up_list(self.list)
        self.list.activated.connect(self._open)
        self._empty = label(
            self.tr("No matches yet. Each one is kept here, with its drawings."), 24, theme.LILAC
        )
        self._empty.setAlignment(CENTRE)
        self.open, self.drawings = BigButton(self.tr("Open"), theme.GOLD), BigButton(self.tr("Drawings"))
        self.delete = BigButton(self.tr("Delete"))
        self.forget = BigButton(self.tr("Forget which cards were seen"))
        self.open.clicked.connect(self._open)
        self.drawings.clicked.connect(self._show_drawings)
        self.delete.clicked.connect(self._ask_to_delete)
        self.forget.clicked.connect(self._ask_to_forget)
        self.header.addWidget(self.forget)
        self._bests = label(pixels=20, colour=theme.TEAL, wrap=True)
        self.body.addWidget(self._bests)
        self.body.addWidget(self.list, 1)
        self.body.addWidget(self._empty, 1)
        self.body.addLayout(buttons := QHBoxLayout())
        for button in (self.open, self.drawings, self.delete):
            buttons.addWidget(button)
        self._show_matches([match for match in past_matches(database) if match.game in games])

    def showEvent(self, event: QShowEvent) -> None:
        (self.list if self.matches else self.back).setFocus()

    @property
    def _chosen(self) -> Summary:
        return self.matches[max(0, self.list.currentIndex().row())]

    def _show_matches(self, matches: list[Summary]) -> None:
        self._descriptions.show_rows(0)
        self.matches = matches
        self._descriptions.show_rows(len(matches))
        self.list.setCurrentIndex(self._descriptions.index(0, 0))
        self._show_buttons()
        for widget in (self.list, self.open, self.drawings, self.delete):
            widget.setVisible(bool(self.matches))
        self._empty.setVisible(not self.matches)
        bests = [
            game.best_feat_text(feat) for id, game in self.games.items() if (feat := best_feat(matches, id))
        ]
        self._bests.setText("\n".join(bests))
        self._bests.setVisible(bool(bests))

    def _show_buttons(self) -> None:
        if self.matches:
            self.open.relabel(self.tr("Final standings") if self._chosen.finished else self.tr("Resume"))
            self.drawings.setEnabled(self._chosen.drawings > 0)

    def _open(self) -> None:
        self.resume_wanted.emit(self._chosen.id)

    def _show_drawings(self) -> None:
        self.gallery_wanted.emit(self._chosen.id)

    def _ask_to_delete(self) -> None:
        words = self.tr("Its scores and drawings go for good.")
        ask(
            self,
            self.tr("Delete this match?"),
            words,
            self.tr("Delete"),
            partial(self._delete, self._chosen.id),
        )

    def _delete(self, id: int) -> None:
        try:
            freed = delete_match(self._database, id)
        except MatchInUse as error:
            tell_failure(self, str(error))
        else:
            self._show_matches([match for match in self.matches if match.id != id])
            wait_for(self, self.tr("Freeing its space"), result_of(freed), lambda _: None, can_cancel=False)

    def _ask_to_forget(self) -> None:
        words = self.tr("Unseen cards are dealt first. Forget, and any card may come up next.")
        ask(
            self,
            self.forget.words + "?",
            words,
            self.tr("Forget"),
            partial(forget_seen_cards, self._database),
        )

"""The editor and the drawing board, kept on one puzzle of the open pack."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from catchgames.cards.card import Puzzle
from catchgames.ui.studio.editor import CardEditor
from catchgames.ui.studio.opened import OpenPack
from catchgames.ui.studio.sketching import Sketching


class CardScreens(QStackedWidget):
    turned = Signal()
    """It went from the editor to the drawing board, or back."""

    def __init__(self, opened: OpenPack, parent: QWidget) -> None:
        super().__init__(parent)
        self._opened = opened
        self.editor, self.sketching = CardEditor(opened, self), Sketching()
        self.addWidget(self.editor)
        self.addWidget(self.sketching)
        self.editor.draw_requested.connect(self.draw)
        self.editor.another_requested.connect(self._start_another)
        self.sketching.drawn.connect(self.editor.set_scene)
        self.sketching.finished.connect(self.stop_drawing)

    @property
    def is_drawing(self) -> bool:
        return self.currentWidget() is self.sketching

    def start_card(self, by_drawing: bool) -> None:
        """Show a blank card. It joins the pack with its first change."""
        id = next(self._opened.pack.free_ids())
        self.show_card(Puzzle(id=id, answer="", backdrop="white" if by_drawing else "cream", scene=()))
        if by_drawing:
            self.draw()

    def show_card(self, puzzle: Puzzle) -> None:
        self.editor.show_puzzle(puzzle)
        self.editor.has_asked = False
        self.editor.board.choose(-1)
        self.setCurrentWidget(self.editor)
        (self.editor.details.answer if puzzle.scene else self.editor.things).setFocus()

    def follow_pack(self) -> bool:
        """Catch up after an undo or redo. Return False if the step was about some other card."""
        shown = self.editor.puzzle
        puzzle = self._opened.puzzle(shown.id) or Puzzle(
            id=shown.id, answer="", backdrop=shown.backdrop, scene=()
        )
        self.editor.show_puzzle(puzzle)
        return puzzle != shown

    def draw(self) -> None:
        board = self.editor.board
        self.setCurrentWidget(self.sketching)
        self.sketching.begin(board.picture, 0 if len(board.picture.scene) == 1 else board.chosen)
        self.turned.emit()

    def stop_drawing(self) -> None:
        if self.is_drawing:
            self.sketching.canvas.stop()
            self.show_card(self.editor.puzzle)
            self.turned.emit()

    def _start_another(self) -> None:
        self.start_card(by_drawing=all(item.drawing for item in self.editor.puzzle.scene))

"""The editor and the drawing screen, kept on one puzzle of the open pack."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from catchgames.cards.card import Puzzle
from catchgames.ui.studio.document import PackDocument
from catchgames.ui.studio.drawing_screen import DrawingScreen
from catchgames.ui.studio.editor import CardEditor


class CardScreens(QStackedWidget):
    def __init__(self, document: PackDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self.editor, self.drawing = CardEditor(document, self), DrawingScreen()
        self.addWidget(self.editor)
        self.addWidget(self.drawing)
        self.editor.draw_requested.connect(self.draw)
        self.editor.another_requested.connect(self._start_another)
        self.drawing.drawn.connect(self.editor.set_scene)
        self.drawing.finished.connect(self.stop_drawing)

    @property
    def is_drawing(self) -> bool:
        return self.currentWidget() is self.drawing

    def start_card(self, by_drawing: bool) -> None:
        """Show a blank card. It joins the pack with its first change."""
        id = next(self._document.pack.free_ids())
        self.show_card(Puzzle(id=id, answer="", backdrop="white" if by_drawing else "cream", scene=()))
        if by_drawing:
            self.draw()

    def show_card(self, puzzle: Puzzle) -> None:
        self.editor.show_puzzle(puzzle)
        self.editor.has_asked = False
        self.editor.scene_editor.choose(-1)
        self.setCurrentWidget(self.editor)
        (self.editor.details.answer if puzzle.scene else self.editor.picker).setFocus()

    def follow_pack(self) -> bool:
        """Catch up after an undo or redo. Return False if the step was about some other card."""
        shown = self.editor.puzzle
        blank = Puzzle(id=shown.id, answer="", backdrop=shown.backdrop, scene=())
        puzzle = self._document.puzzle(shown.id) or blank
        self.editor.show_puzzle(puzzle)
        return puzzle != shown

    def draw(self) -> None:
        view = self.editor.scene_editor
        self.setCurrentWidget(self.drawing)
        self.drawing.begin(view.picture, 0 if len(view.picture.scene) == 1 else view.chosen)

    def stop_drawing(self) -> None:
        if self.is_drawing:
            self.drawing.canvas.stop()
            self.show_card(self.editor.puzzle)

    def _start_another(self) -> None:
        self.start_card(by_drawing=all(item.drawing for item in self.editor.puzzle.scene))

"""The screen for one puzzle: things to add, the card, and its answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from catchgames.art import theme
from catchgames.art.compose import compose
from catchgames.art.nodes import SceneError
from catchgames.cards.card import Kind, Puzzle
from catchgames.cards.scene import CARD_HEIGHT, Item, Picture
from catchgames.packtools.importing.files import looks_unnamed
from catchgames.ui.kit.sheet import tell
from catchgames.ui.studio import scene_edits
from catchgames.ui.studio.card_sheets import CoverOrder, StagePreview
from catchgames.ui.studio.controls import button, column, row
from catchgames.ui.studio.details import Details
from catchgames.ui.studio.document import PackDocument
from catchgames.ui.studio.palette import Palette
from catchgames.ui.studio.scene_editor import SceneEditor
from catchgames.ui.studio.tools import Tools

# Where things go when they are pressed rather than dragged, from the middle of the card.
_PLACES = ((0, 0), (-90, 40), (90, 40), (-80, -70), (80, -70))


class CardEditor(QWidget):
    draw_requested = Signal()
    picture_requested = Signal()
    another_requested = Signal()
    finished = Signal()

    def __init__(self, document: PackDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self.puzzle = Puzzle(id="new", answer="", scene=())
        self.has_asked = False
        """Whether the user has been told that this puzzle needs an answer."""
        self.picker = Palette()
        self.scene_editor = SceneEditor()
        self.tools = Tools(self.scene_editor)
        self._draw = button(self.tr("Draw"), self.draw_requested.emit, theme.VIOLET, "🖍")
        picture = button(self.tr("Picture"), self.picture_requested.emit, theme.VIOLET, "🖼")
        preview = button(self.tr("Preview"), self._preview, theme.VIOLET, "📺")
        self.details = Details()
        self._covers = button(self.tr("Order the covers"), self._order_covers)
        self.details.form.addWidget(self._covers)
        self.details.form.addStretch()
        self._another = button(self.tr("Make another"), self.another_requested.emit)
        self.details.column.addWidget(self._another)
        self.details.column.addWidget(button(self.tr("Done"), self._finish, theme.GOLD))
        middle = QWidget(self)
        top = row(self._draw, picture, preview, spacing=0)
        column(middle, top, self.details.category, self.scene_editor, self.tools)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        for part, share in ((self.picker, 27), (middle, 47), (self.details, 26)):
            part.setMinimumWidth(216)
            layout.addWidget(part, share)

        self.picker.item_chosen.connect(self._place)
        self.picker.face_chosen.connect(self._set_face)
        self.picker.backdrop_chosen.connect(lambda name: self._put(replace(self.puzzle, backdrop=name)))
        self.scene_editor.edited.connect(self.set_scene)
        self.scene_editor.dropped.connect(self.add)
        self.scene_editor.choice_changed.connect(self._show_choice)
        self.details.edited.connect(self._set_detail)
        self.details.kind.chosen.connect(self._set_kind)

    @property
    def lacks_answer(self) -> bool:
        return bool(self.puzzle.scene and not self.puzzle.answer)

    def ask_for_answer(self, advice: str) -> None:
        self.has_asked = True
        self.details.answer.setFocus()
        tell(self, self.tr("What is the answer?"), advice)

    def show_puzzle(self, puzzle: Puzzle) -> None:
        if puzzle.id != self.puzzle.id:
            self.scene_editor.choose(-1)
        self.puzzle = puzzle
        self.scene_editor.show_picture(self._document.pack.picture(puzzle))
        self.details.show_puzzle(puzzle)
        self._covers.setVisible(puzzle.kind == "bonus")
        self._another.setEnabled(bool(puzzle.scene))

    def set_scene(self, scene: tuple[Item, ...], undo_key: object = None) -> None:
        with self._refusing_faults():
            self._put(scene_edits.with_scene(self._document.pack, self.puzzle, tuple(scene)), undo_key)

    def add(self, item: Item) -> None:
        with self._refusing_faults():
            if item.word:
                compose(Picture("white", (item,)))  # raises if it can't be lettered
            self.set_scene((*self.puzzle.scene, item))
        self.scene_editor.choose(len(self.puzzle.scene) - 1)

    def add_picture(self, imported: Puzzle) -> None:
        """Fill an empty card with a picture, or add it small to one that has something."""
        if self.puzzle.scene:
            self._place(replace(imported.scene[0], size=160))
            return
        answer = "" if looks_unnamed(imported.answer) else imported.answer
        self.puzzle = replace(self.puzzle, backdrop=imported.backdrop, answer=self.puzzle.answer or answer)
        self.set_scene(imported.scene)
        self.details.answer.setFocus()

    def _finish(self) -> None:
        if self.lacks_answer and not self.has_asked:
            advice = self.tr(
                "A puzzle is played only once it has one. Type it now, or press Done again to leave it."
            )
            self.ask_for_answer(advice)
        else:
            self.finished.emit()

    def _place(self, item: Item) -> None:
        middle = QPointF(self.scene_editor.picture.width, CARD_HEIGHT) / 2
        offset = QPointF() if item.word else QPointF(*_PLACES[len(self.puzzle.scene) % len(_PLACES)])
        self.add(scene_edits.moved(item, middle + offset))

    def _show_choice(self) -> None:
        item = self.scene_editor.item
        self._draw.relabel(self.tr("Draw more") if item and item.drawing else self.tr("Draw"))

    def _set_face(self, robot: Item) -> None:
        """Give the chosen robot this one's face or, if none is chosen, add this one."""
        if (chosen := self.scene_editor.item) and chosen.robot:
            self.set_scene(self.scene_editor.scene_with(replace(chosen, face=robot.face)))
        else:
            self._place(robot)

    def _set_detail(self, name: str, value: object) -> None:
        self._put(replace(self.puzzle, **{name: value}), undo_key=(self.puzzle.id, name))

    def _set_kind(self, kind: Kind) -> None:
        with self._refusing_faults():
            self._put(scene_edits.with_kind(self._document.pack, self.puzzle, kind))

    def _put(self, puzzle: Puzzle, undo_key: object = None) -> None:
        self._document.put(puzzle, undo_key)
        self.show_puzzle(self._document.puzzle(puzzle.id) or self.puzzle)

    @contextmanager
    def _refusing_faults(self) -> Iterator[None]:
        """If an edit leaves a card invalid or unpaintable, say why and show the card as it was."""
        try:
            yield
        except (ValueError, SceneError) as error:
            self._document.refused.emit(str(error))
            self.show_puzzle(self.puzzle)

    def _preview(self) -> None:
        title = self.puzzle.category or self.tr("Say what you see!")
        StagePreview(self, title, self.scene_editor.picture, self.puzzle.covers).open()

    def _order_covers(self) -> None:
        CoverOrder(self, self.scene_editor.picture, self.puzzle.covers, self._set_covers).open()

    def _set_covers(self, covers: tuple[int, ...]) -> None:
        self._put(replace(self.puzzle, covers=covers))

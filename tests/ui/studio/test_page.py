import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QLabel

from catchgames.cards.card import Word, WordCard
from catchgames.cards.pack import Pack, load_pack
from catchgames.ui.studio import document
from catchgames.ui.studio.word_model import MASK
from tests.paths import FORMAT_1

CTRL = Qt.KeyboardModifier.ControlModifier


def words(pack):
    return [word.word for card in pack.words for word in card.words]


@pytest.fixture
def word_pack(user, page):
    page.manager.open(path := page.shelf.create(Pack("Words", words=(WordCard(Word("cat")),))))
    user.wait()
    return path


def test_a_teacher_types_a_list_and_plays(user, page):
    user.press("Paste words")
    user.type("because\nfriend\nFriend")
    user.press("Next")
    assert (page.preview.found.text(), page.preview.left_out.text()) == ("2 words", "1 left out")
    assert page.shelf.paths() == []
    user.press("Keep these cards")
    assert words(user.play()) == ["because", "friend"]


def test_a_host_drops_a_folder_and_plays(user, page, tmp_path):
    (folder := tmp_path / "Friday").mkdir()
    for colour in ("blue", "red"):
        Image.new("RGB", (8, 8), colour).save(folder / f"{colour}_moon.png")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(folder)])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            QPointF(9, 9), actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
        )
        QApplication.sendEvent(page, event)
    assert event.dropAction() == Qt.DropAction.CopyAction
    user.wait()
    user.press("Keep these cards")
    page.pack_screen.contents.grid.choose(1)
    user.press("Earlier")
    pack = user.play()
    assert (pack.name, [puzzle.answer for puzzle in pack.puzzles]) == ("Friday", ["red moon", "blue moon"])
    user.press("Remove card", "Back")
    user.qtbot.waitUntil(lambda: len(list(page.shelf.folder.glob("*/pictures/*.png"))) == 1)


def test_a_child_draws_and_plays(user, page):
    user.press("Draw a puzzle")
    user.drag(page.cards.drawing.canvas, QPoint(200, 200), QPoint(400, 300))
    user.press("Done", "Play this pack")
    assert user.sheet.accessibleName() == "What is the answer?"
    user.press("OK")
    user.type("A stick")
    (puzzle,) = user.play().puzzles
    assert (puzzle.answer, len(puzzle.scene[0].drawing)) == ("A stick", 1)
    user.press("Make another")
    assert page.cards.is_drawing
    assert page.cards.drawing.canvas.marks == ()


def test_a_pasted_picture_starts_a_card(user, page):
    image = QImage(40, 30, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    QApplication.clipboard().setImage(image)
    user.key("v", CTRL)
    user.wait()
    user.type("Red")
    pack = user.play()
    assert (pack.puzzles[0].answer, len(pack.picture_files())) == ("Red", 1)


def test_a_list_can_be_pasted_unseen_and_leaving_the_preview_changes_nothing(user, page):
    QApplication.clipboard().setText("secret, Secret")
    user.press("Paste words", "Paste without looking")
    assert page.preview.contents.table.model().index(0, 0).data() == MASK
    assert "ecret" not in page.preview.details.toPlainText()
    user.press("Back")
    user.qtbot.waitUntil(lambda: list(page.shelf.folder.iterdir()) == [])


def test_a_friends_pack_opens_face_down_and_can_be_sent_on_and_printed(user, page, tmp_path):
    page.open_files([FORMAT_1])
    user.wait()
    assert page.pack_screen.contents.grid.model().index(0, 0).data().startswith("Card 1")
    for presses, name in ((["Send"], "on.catchpack"), (["Print", "Letter", "Make the PDF"], "round.pdf")):
        user.press(*presses)
        user.save_as(tmp_path / name)
        user.press("OK")
    assert load_pack(tmp_path / "on.catchpack") == user.play() == load_pack(FORMAT_1)
    assert (tmp_path / "round.pdf").read_bytes().startswith(b"%PDF")


def test_a_name_with_a_full_stop_gets_its_ending_and_replaces_nothing(user, word_pack, tmp_path):
    (taken := tmp_path / "St. Ives.catchpack").write_text("old")
    user.press("Send")
    user.save_as(tmp_path / "St. Ives")
    assert words(load_pack(tmp_path / "St. Ives (2).catchpack")) == ["cat"]
    assert taken.read_text() == "old"


def test_a_bad_file_is_explained(user, page, tmp_path):
    (tmp_path / "bad.catchpack").write_text("no")
    page.open_files([tmp_path / "bad.catchpack"])
    user.wait()
    assert any("not a pack" in text.text() for text in user.sheet.findChildren(QLabel))
    assert page.shelf.paths() == []


def test_words_are_typed_into_the_table_and_saved_unasked(user, page, word_pack, qtbot):
    user.key(Qt.Key.Key_Down)
    user.type("dog\nowl\nCAT\n")
    qtbot.waitUntil(lambda: user.sheet is not None)
    user.press("OK")
    qtbot.waitUntil(lambda: words(load_pack(word_pack)) == ["cat", "dog", "owl"])
    user.key("z", CTRL)
    assert words(page.document.pack) == ["cat", "dog"]
    user.press("Redo")
    page.pack_screen.contents.table.selectRow(0)
    user.press("Remove word")
    page.hide()
    assert words(load_pack(word_pack)) == ["dog", "owl"]


def test_a_deleted_pack_is_brought_back(user, page, word_pack):
    user.press("Delete pack", "Delete it", "Deleted")
    assert page.shelf.paths() == []
    page.home.grid.setFocus()
    page.home.grid.choose(0)
    user.key(Qt.Key.Key_Return)
    assert page.shelf.paths() == [word_pack]


def test_a_failed_save_keeps_the_changes_open(user, page, word_pack, monkeypatch):
    def full(*arguments):
        raise OSError("the disk is full")

    user.type("dog\n")
    with monkeypatch.context() as patch:
        patch.setattr(document, "write_manifest", full)
        user.press("Back", "Cancel")
    assert page.current is page.pack_screen
    assert words(user.play()) == ["dog"]


def test_a_pack_that_was_never_started_leaves_nothing(user, page, qtbot):
    user.press("Build a puzzle", "Back")
    assert (page.shelf.paths(), page.shelf.removed()) == ([], [])
    with qtbot.waitSignal(page.closed):
        user.key(Qt.Key.Key_Escape)


def test_hiding_is_remembered(user, page, qtbot):
    user.press("Hide answers")
    qtbot.addWidget(again := type(page)(page.shelf))
    assert again.hide_answers.isChecked()


def test_pictures_that_no_card_ever_used_are_left_alone(user, page):
    path = page.shelf.add(FORMAT_1)
    (spare := path / "pictures" / "spare.png").write_bytes(b"mine")
    page.manager.open(path)
    user.wait()
    user.press("Tick all", "Remove 8", "Back")
    user.qtbot.waitUntil(lambda: list(spare.parent.iterdir()) == [spare])


def test_cancelling_another_pack_leaves_this_one_open_and_saving(user, page, word_pack):
    many = tuple(WordCard(Word(f"word {number}")) for number in range(9000))
    page.manager.open(page.shelf.create(Pack("Long", words=many)))
    user.qtbot.waitUntil(lambda: user.sheet is not None and user.sheet.accessibleName() == "Opening the pack")
    user.key(Qt.Key.Key_Escape)
    user.type("dog\n")
    assert words(user.play()) == ["dog"]


def test_a_word_that_is_still_being_typed_is_kept_on_quitting(user, page, word_pack):
    user.type("zebra")
    page.close()
    assert words(load_pack(word_pack)) == ["zebra"]


def test_a_pack_opens_at_its_start(user, page):
    many = Pack("Long", words=tuple(WordCard(Word(f"word {number}")) for number in range(90)))
    table = page.pack_screen.contents.table
    for path in (page.shelf.create(many), page.shelf.create(many)):
        page.manager.open(path)
        user.wait()
        assert (table.verticalScrollBar().value(), table.currentIndex().row()) == (0, 0)
        user.key(Qt.Key.Key_End, CTRL)
        assert table.verticalScrollBar().value() > 0
        user.press("Back")


@pytest.fixture
def second(user, page, qtbot):
    """Another copy of the studio, on the same packs."""
    qtbot.addWidget(made := type(page)(page.shelf))
    made.show()
    return type(user)(qtbot, made)


def test_a_friends_pack_stays_face_down_until_it_is_turned_up(user, page, second):
    def first_card(visitor):
        visitor.page.manager.open(page.shelf.paths()[0])
        visitor.wait()
        return visitor.page.pack_screen.contents.grid.model().index(0, 0).data()

    page.open_files([FORMAT_1])
    user.wait()
    user.press("Back")
    user.qtbot.waitUntil(lambda: "8 puzzles" in page.home.grid.model().index(0, 0).data())
    assert page.home._tile(0).picture is None
    assert first_card(second).startswith("Card 1")
    second.press("Hide answers", "Back")
    assert first_card(user).startswith("Break the ice")


def test_a_list_pasted_unseen_is_still_hidden_on_the_next_visit(user, page, second):
    QApplication.clipboard().setText("secret")
    user.press("Paste words", "Paste without looking", "Keep these cards", "Back")
    second.page.manager.open(page.shelf.paths()[0])
    second.wait()
    assert second.page.pack_screen.contents.table.model().index(0, 0).data() == MASK


@pytest.mark.parametrize("leave", ["go_back", "hide"])
def test_a_pack_is_open_in_one_copy_at_a_time(user, page, word_pack, second, leave):
    page.document.change(Pack("Words", words=(WordCard(Word("dog")),)))
    second.page.manager.open(word_pack)
    second.wait()
    assert any("another Catch Games window" in text.text() for text in second.sheet.findChildren(QLabel))
    second.press("OK")
    getattr(page, leave)()
    user.wait()
    second.page.manager.open(word_pack)
    second.wait()
    assert words(second.page.document.pack) == ["dog"]


def test_a_card_whose_picture_has_gone_is_marked_and_the_rest_play(user, page):
    path = page.shelf.add(FORMAT_1)
    gone = load_pack(path).puzzles[-1]
    (path / gone.scene[0].picture).unlink()
    page.manager.open(path)
    user.wait()
    assert (
        page.pack_screen.contents.grid.model()
        .index(7, 0)
        .data()
        .startswith(f"No picture file: {gone.answer}")
    )
    assert len(user.play().puzzles) == 7

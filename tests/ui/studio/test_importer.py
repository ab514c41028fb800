import pytest
from openpyxl import Workbook
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from catchgames.ui.studio.page import StudioPage
from catchgames.ui.studio.word_model import MASK
from catchgames.work.thread import in_thread


@pytest.mark.parametrize("detour", [("Next", "Back"), ("Cancel",)])
def test_a_typed_list_waits_in_its_box_until_it_is_kept(user, page, detour):
    user.press("Paste words")
    user.type("cat\ndog")
    user.press(*detour, "Paste words")
    user.type("\nowl")
    user.press("Next", "Keep these cards")
    assert [word.word for word in page.document.pack.every_word] == ["cat", "dog", "owl"]
    user.press("Back", "Paste words")
    assert page.focusWidget().toPlainText() == ""


def click_cell(user, row, column):
    table = user.page.preview.reading.table
    place = table.visualRect(table.model().index(row, column)).center()
    user.qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)


def found(page):
    return [(word.word, word.meaning) for word in page.preview.cards.every_word]


def test_clicks_correct_the_columns_and_rows(user, page):
    user.press("Paste words")
    user.type("Aqui,Here\nPerro,Dog\nGato,Cat")
    user.press("Next")
    page.preview.name.setText("Pets")
    headings = page.preview.reading.table.horizontalHeader()
    place = QPoint(headings.sectionViewportPosition(1) + 20, 15)
    user.qtbot.mouseClick(headings.viewport(), Qt.MouseButton.LeftButton, pos=place)
    user.press("Meaning")
    assert found(page) == [("Aqui", "Here"), ("Perro", "Dog"), ("Gato", "Cat")]
    click_cell(user, 0, 0)
    user.press("The header")
    click_cell(user, 1, 0)
    user.press("To leave out", "Keep these cards")
    pack = user.play()
    assert (pack.name, [(word.word, word.meaning) for word in pack.every_word]) == ("Pets", [("Gato", "Cat")])


def test_clicks_correct_the_encoding_and_separator(user, page, tmp_path):
    (file := tmp_path / "a.txt").write_text("ёж кот", "utf-8")
    page.open_files([file])
    user.wait()
    user.press("Divided by line ends only ▾", "Spaces")
    assert found(page) == [("ёж", ""), ("кот", "")]
    user.press("Letters: UTF-8 ▾", "Cyrillic")
    assert found(page)[1][0] == "кот".encode().decode("cp1251")


def test_a_sheet_that_was_left_out_can_be_used(user, page, tmp_path):
    book = Workbook()
    book.active.append(["cat"])
    book.create_sheet("Teams").append(["owls"])
    book.save(tmp_path / "a.xlsx")
    page.open_files([tmp_path / "a.xlsx"])
    user.wait()
    assert found(page) == [("cat", "")]
    user.press("Sheet (1 of 2) ▾", "Teams (left out)", "Use this one")
    assert found(page) == [("cat", ""), ("owls", "")]


def test_a_list_pasted_unseen_is_masked_in_its_table_too(user, page):
    QApplication.clipboard().setText("secret")
    user.press("Paste words", "Paste without looking")
    assert page.preview.reading.table.model().index(0, 0).data() == MASK


def test_another_window_clears_what_a_crash_left_but_not_a_waiting_import(user, page, tmp_path, qtbot):
    Image.new("RGB", (80, 60), "red").save(photo := tmp_path / "Red letter day.png")
    page.open_files([photo])
    user.wait()
    (left := page.shelf.folder / ".importing-0").mkdir()
    qtbot.addWidget(other := StudioPage(page.shelf))
    other.go_back()
    in_thread(int).result()
    assert not left.exists()
    user.press("Keep these cards")
    assert [puzzle.answer for puzzle in user.play().puzzles] == ["Red letter day"]

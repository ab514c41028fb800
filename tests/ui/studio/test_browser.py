import shutil
import subprocess

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from catchgames.cards.card import Word, WordCard
from catchgames.cards.hidden import hidden_from_play
from catchgames.cards.pack import BUILTIN, Pack, load_pack
from catchgames.cards.scene import walk
from catchgames.ui.studio.manager import lock_pack
from catchgames.ui.studio.word_model import MASK, Column

DECK = load_pack(BUILTIN)


@pytest.fixture
def deck(user, page):
    user.press("The built-in deck")
    return page.deck.browser


@pytest.fixture
def table(user, page):
    cards = WordCard(Word("lamb"), Word("crème")), WordCard(Word("because"))
    page.manager.open(page.shelf.create(Pack("Lesson", words=cards)))
    user.wait()
    return page.pack_screen.contents.table


def shown(browser):
    return [browser.pack.puzzles[row] for row in browser.puzzle_rows]


def test_the_deck_is_face_down_on_every_visit_until_asked(user, page, deck):
    for _ in range(2):
        assert (deck.tile_at(0).picture, deck.tile_at(0).caption) == (None, "Card 1")
        words = deck.table.model()
        assert words.index(0, 0).data() == MASK
        assert words.index(0, Column.PICTURE).data(Qt.ItemDataRole.DecorationRole) is None
        user.press("Hide answers")
        assert deck.tile_at(0).caption == DECK.puzzles[0].answer
        user.press("Back", "The built-in deck")
    user.click(deck.grid, 1)
    user.press("Look at this card")
    assert user.sheet.accessibleName() == DECK.puzzles[1].answer


def test_the_deck_is_searched_and_filtered(user, deck):
    deck.filters.search.setText("DOGS raining")
    assert shown(deck) == [puzzle for puzzle in DECK.puzzles if "cats and dogs" in puzzle.answer] != []
    deck.filters.search.clear()
    for menu, choice in (
        (deck.filters.kind, "Bonus"),
        (deck.filters.difficulty, "Easy"),
        (deck.filters.tag, "kids"),
    ):
        menu.setCurrentText(choice)
    wanted = [p for p in DECK.puzzles if (p.kind, p.difficulty) == ("bonus", 1) and "kids" in p.tags]
    assert shown(deck) == wanted != []


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
def test_cards_are_printed_in_the_order_ticked_under_a_title(user, deck, tmp_path):
    picks = [DECK.puzzles[at] for at in (300, 0, 120)]
    for puzzle in picks:
        deck.filters.search.setText(puzzle.answer)
        user.click(deck.grid, shown(deck).index(puzzle))
    user.press("Print these")
    user.sheet.findChild(type(deck.filters.search)).setText("Round <3>")
    user.press("Make the PDF")
    user.save_as(tmp_path / "a.pdf")
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "a.pdf", "-"], encoding="utf-8")
    text = text.replace(" ", "")
    assert text.startswith("Round<3>")
    assert all(f"{number}.{p.answer}".replace(" ", "") in text for number, p in enumerate(picks, 1))


def test_a_copied_card_stays_face_down_can_be_changed_and_keeps_its_motion(user, page, deck):
    original = DECK.puzzles[0]
    user.click(deck.grid, 0)
    user.click(deck.grid, 2, modifier=Qt.KeyboardModifier.ShiftModifier)
    user.press("Copy to…")
    user.type("Friday\n")
    user.wait()
    user.press("Open that pack")
    assert page.pack_screen.contents.tile_at(0).picture is None
    user.click(page.pack_screen.contents.grid, 0)
    user.press("Edit", "Open it")
    editor = page.cards.editor
    for index in range(len(original.scene)):
        editor.scene_editor.choose(index)
        user.press("Smaller")
    editor.details.category.setFocus()
    user.type("Weather")
    pack = user.play()
    assert (pack.name, len(pack.puzzles), pack.puzzles[0].category, pack.format) == (
        "Friday",
        3,
        "Weather",
        2,
    )
    before, after = ([i.motion for i in walk(p.scene) if i.motion] for p in (original, pack.puzzles[0]))
    assert after == before != []
    assert pack.puzzles[0].scene != original.scene


def test_nothing_is_copied_into_a_pack_that_is_open_elsewhere(user, page, deck):
    lock = lock_pack(path := page.shelf.create(Pack("Mine")))
    user.click(deck.grid, 0)
    user.press("Copy to…", "Mine")
    assert any("another Catch Games window" in text.text() for text in user.sheet.findChildren(QLabel))
    lock.unlock()
    user.press("OK", "Copy to…", "Mine", "OK")
    assert [puzzle.answer for puzzle in load_pack(path).puzzles] == [DECK.puzzles[0].answer]


def test_puzzles_and_single_words_are_hidden_from_play_and_put_back(user, page, deck):
    user.click(deck.grid, 3)
    user.press("Words: 1,300")
    user.click(deck.table, 0, len(Column), corner=True)
    user.press("Hide from play")
    hidden = {DECK.puzzles[3].id, f"word {DECK.words[0].hard.word}"}
    assert hidden_from_play(page.shelf.folder, BUILTIN) == hidden
    user.press("Back", "The built-in deck", "Only hidden")
    assert shown(deck) == [DECK.puzzles[3]]
    user.press("Tick all", "Put back in play")
    assert hidden_from_play(page.shelf.folder, BUILTIN) == hidden - {DECK.puzzles[3].id}


def test_in_ones_own_pack_a_click_highlights_and_the_corner_ticks(user, page):
    page.manager.open(page.shelf.create(Pack("Mine", DECK.puzzles[:4])))
    user.wait()
    grid = page.pack_screen.contents.grid
    user.click(grid, 0)
    user.click(grid, 1)
    user.press("Hide from play", "Remove card")
    assert page.pack_screen.contents.hidden == set()
    user.click(grid, 2, corner=True)
    user.click(grid, 0)
    user.press("Remove 2")
    assert user.play().puzzles == DECK.puzzles[2:3]


def test_a_word_gets_a_meaning_and_a_picture_and_the_pack_exact_spelling(user, page, table):
    assert [table.model().index(row, Column.PICTURE).data() for row in (0, 1)] == ["suggested", ""]
    user.click(table, 0, Column.MEANING)
    user.type("a young sheep\n")
    user.click(table, 0, Column.PICTURE)
    user.press("No picture")
    user.click(table, 1, Column.PICTURE)
    user.type("octopus\n")
    user.press("Exact spelling")
    pack = user.play()
    assert pack.exact_spelling
    assert [card.easy for card in pack.words] == [
        Word("lamb", (), "", "a young sheep"),
        Word("because", (), "🐙"),
    ]


def test_a_word_that_was_searched_for_is_the_one_that_is_changed(user, page, table):
    search = page.pack_screen.contents.filters.search
    search.setText("creme")
    assert table.model().rowCount() == 1
    search.setText("cause")
    user.click(table, 0)
    user.type("clause\n")
    assert [word.word for word in user.play().every_word] == ["lamb", "crème", "clause"]

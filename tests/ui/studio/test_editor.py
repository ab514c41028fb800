import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScroller, QWidget

from catchgames.art.covers import window_rect
from catchgames.cards.pack import load_pack
from catchgames.cards.scene import Item
from catchgames.ui.studio.scene_edits import box_of, movable, refitted
from catchgames.ui.studio.tiles import caption_lines
from tests.paths import FORMAT_1

PACK = load_pack(FORMAT_1)


@pytest.fixture
def editor(user, page):
    """The editor, with one prop on the card and chosen."""
    user.press("Build a puzzle")
    user.type("pail\n")
    return page.cards.editor


def test_a_puzzle_is_built_by_keyboard_alone(user, page, editor):
    def tab_to(widget):
        for _ in range(40):
            if page.focusWidget() is not widget:
                user.key(Qt.Key.Key_Tab)
        assert page.focusWidget() is widget

    tab_to(editor.scene_editor)
    user.key(Qt.Key.Key_Left)
    user.type("+rfmc")
    user.key(Qt.Key.Key_PageDown)
    tab_to(editor.details.answer)
    user.type("Pale\tPail, Pales")
    (puzzle,) = user.play().puzzles
    copy, pail = puzzle.scene
    assert (pail.at, pail.size, pail.turn, pail.flip, pail.motion.kind) == ((195, 150), 115, -15, "x", "sway")
    assert (copy.at, puzzle.answer, puzzle.accept) == ((215, 164), "Pale", ("Pail", "Pales"))


def test_dragging_moves_sizes_and_turns_in_one_undo_step_each(user, editor):
    view = editor.scene_editor
    middle, start = view.card_rect().center().toPoint(), view.item
    sizer = view._handles()[0].toPoint()
    user.drag(view, sizer, middle + (sizer - middle) * 2)
    user.drag(view, view._handles()[1].toPoint(), middle + QPoint(150, 3))
    user.drag(view, middle, middle + QPoint(900, 0))
    assert (view.item.size, view.item.turn) == (pytest.approx(200, abs=4), 90)
    assert (view.item.at, view.item.bleed) == ((400, 150), True)
    user.press("Undo", "Undo", "Undo")
    assert view.item == start


def test_text_the_robot_and_a_backdrop_are_added(user, editor):
    for tab, text in (("Text", "<b>&"), ("Blip", "run"), ("Blip", "sly"), ("Backdrop", "snow")):
        user.press(tab)
        editor.picker.setFocus()
        user.type(text + "\n")
    _, word, robot = editor.puzzle.scene
    assert (word.word, robot.robot, robot.face, editor.puzzle.backdrop) == ("<b>&", "run", "sly", "snow")


def test_covers_follow_the_picture_until_they_are_ordered_by_hand(user, editor):
    user.press("Bonus")
    assert editor.puzzle.covers[4] == 9
    middle = editor.scene_editor.card_rect().center().toPoint()
    corner = window_rect(editor.scene_editor.card_rect(), 0).center().toPoint()
    user.drag(editor.scene_editor, middle, corner)
    assert editor.puzzle.covers[0] == 9
    user.press("Order the covers", "9", "1", "Done", "Smaller", "Preview", "Close")
    assert editor.puzzle.covers[0] == 1


def test_every_screen_fits_a_small_window_and_names_its_controls(user, page, editor):
    user.press("Bonus")
    assert page.minimumSizeHint().boundedTo(page.size()) == page.minimumSizeHint()
    assert page.size().toTuple() == (1024, 640)
    controls = [w for w in page.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
    assert [w for w in controls if not w.accessibleName() and not w.focusProxy() and w.isEnabled()] == []


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("puzzle", PACK.puzzles, ids=lambda puzzle: puzzle.id)
def test_hand_written_things_stay_put_when_first_touched(puzzle):
    picture = PACK.picture(puzzle)
    for item in picture.scene:
        before, after = (box_of(each, picture).getRect() for each in (item, movable(item, picture)))
        assert after == pytest.approx(before, abs=0.1)
    assert len(refitted(picture)) == len(picture.scene)


def test_done_asks_once_for_a_missing_answer(user, page, editor):
    user.press("Done")
    assert user.sheet.accessibleName() == "What is the answer?"
    user.press("OK")
    assert page.focusWidget() is editor.details.answer
    user.press("Done")
    assert page.current is page.pack_screen


def test_a_swipe_scrolls_the_props_and_only_a_tap_adds_one(qtbot, user, page):
    user.press("Build a puzzle")
    grid, finger = page.cards.editor.picker.grid, QTest.createTouchDevice()
    window, start = page.windowHandle(), grid.mapTo(page, QPoint(50, 300))
    QTest.touchEvent(window, finger).press(0, start).commit()
    for step in range(1, 21):
        qtbot.wait(10)
        QTest.touchEvent(window, finger).move(0, start - QPoint(0, 10 * step)).commit()
    QTest.touchEvent(window, finger).release(0, start - QPoint(0, 200)).commit()
    qtbot.waitUntil(lambda: grid.verticalScrollBar().value() > 100)
    assert page.cards.editor.puzzle.scene == ()
    QScroller.scroller(grid.viewport()).stop()
    tile = grid.visualRect(grid.indexAt(QPoint(50, 200))).center()
    QTest.touchEvent(window, finger).press(0, spot := grid.viewport().mapTo(page, tile)).commit()
    QTest.touchEvent(window, finger).release(0, spot).commit()
    qtbot.waitUntil(lambda: len(page.cards.editor.puzzle.scene) == 1)


def test_a_long_name_wraps_and_is_cut_short_rather_than_shrunk(qapp):
    first, second = caption_lines("smiling face with heart-shaped eyes", 13, 62, 2)
    assert (first, second[:4], second[-1]) == ("smiling", "face", "…")


def test_drawing_on_a_card_shows_the_card_and_ctrl_z_takes_back_a_stroke(user, page, editor):
    user.press("Draw")
    canvas = page.cards.drawing.canvas
    user.qtbot.waitUntil(
        lambda: canvas.grab().toImage().pixelColor(canvas.rect().center()).name() != "#ffffff"
    )
    for y in (200, 250):
        user.drag(canvas, QPoint(200, y), QPoint(300, y))
    user.key("z", Qt.KeyboardModifier.ControlModifier)
    assert [len(item.drawing or ()) for item in editor.puzzle.scene] == [0, 1]


def test_the_order_in_which_things_appear_is_set_and_survives_an_edit(user, editor):
    editor.add(Item(prop="🐈", on=(300, 250)))
    assert editor.scene_editor.entrances == [[0], [1]]
    user.press("Sooner", "Bigger")
    assert editor.scene_editor.entrances == [[1], [0]]
    user.press("Later")
    assert editor.scene_editor.entrances == [[0], [1]]


def test_a_thing_that_is_only_in_the_story_stays_so_when_edited(user, editor):
    editor.add(Item(prop="🐈", on=(300, 250), exit=3.0))
    user.press("Bigger")
    assert (editor.scene_editor.item.exit, editor.scene_editor.item.size) == (3, pytest.approx(95, abs=8))
    assert not editor.tools.buttons["S"].isEnabled()


@pytest.mark.parametrize("place", [{"at": (200, 150)}, {"on": (200, 280)}])
@pytest.mark.parametrize("face", ["smile", "sly"])
def test_any_face_can_be_given_to_any_robot(user, editor, place, face):
    editor.add(robot := Item(robot="run", face="sad", size=190, **place))
    user.press("Blip")
    editor.picker.setFocus()
    user.type(face + "\n")
    assert editor.puzzle.scene[1:] == (replace(robot, face=face),)

import msgspec
import pytest
from PySide6.QtCore import QSize

from catchgames.ink.layer import InkLayer
from catchgames.ink.recorder import shaped_pressure
from catchgames.rules.marks import ERASER, Mark, Point, Stroke, TakeBack, Wipe
from tests.ink.boards import board_image

ZIGZAG = [(100 + 9 * n, 200 + n * n % 47) for n in range(60)]


@pytest.fixture
def heard(canvas):
    signals = []
    canvas.marked.connect(signals.append)
    return signals


def shows_its_marks(canvas):
    paper = canvas.board_rect().toRect()
    inside = paper.translated(-paper.topLeft()).adjusted(20, 20, -20, -20)
    seen = canvas.grab(paper).toImage().copy(inside)
    return seen == board_image(canvas.marks, paper.size()).copy(inside).convertToFormat(seen.format())


def test_a_stroke_is_kept_in_board_coordinates_with_its_own_times(canvas, hands, heard):
    hands.pen.draw((100, 100), (150, 120))
    stroke = Stroke((Point(200, 200, 1000, 0.5), Point(300, 240, 1010, 0.5)))
    assert heard == [stroke]
    assert canvas.marks == (stroke,)


def test_times_never_go_backwards(canvas, hands):
    hands.pen.down(100, 100)
    hands.pen.move(110, 100)
    hands.time.now = 0
    hands.pen.move(120, 100)
    hands.pen.up(120, 100)
    hands.pen.draw((50, 50))
    canvas.wipe()
    first, second, wipe = canvas.marks
    assert [point.ms for point in first.points] + [second.ms, wipe.ms] == [1000, 1010, 1010, 1010, 1010]


def test_ink_is_under_the_pen_before_it_lifts(canvas, hands):
    hands.pen.down(100, 100)
    hands.pen.move(300, 100)
    assert canvas.grab().toImage().pixelColor(100, 100).lightness() < 100


def test_the_last_of_a_burst_of_points_is_painted_too(qtbot, canvas, hands):
    canvas.grab()
    hands.pen.down(100, 100)
    for x in range(110, 310, 10):
        hands.pen.move(x, 100)
    qtbot.waitUntil(lambda: canvas.grab().toImage().pixelColor(300, 100).lightness() < 100)


def test_a_resize_in_mid_stroke_changes_nothing(canvas, hands):
    hands.pen.down(100, 100)
    hands.pen.move(200, 300)
    canvas.resize(600, 300)
    hands.pen.move(300, 150)
    hands.pen.up(300, 150)
    assert [(point.x, point.y) for point in canvas.marks[0].points] == [(200, 200), (400, 600), (800, 600)]
    assert canvas.board_rect().size().toSize() == QSize(400, 300)
    assert shows_its_marks(canvas)


def test_a_blank_board_makes_paper_only_for_the_size_that_it_settles_at(canvas, hands, monkeypatch):
    sizes, resize = [], InkLayer.resize
    monkeypatch.setattr(InkLayer, "resize", lambda layer, size: (sizes.append(size), resize(layer, size)))
    for width in (1000, 400, 600):
        canvas.resize(width, 900)
    hands.mouse.draw(*ZIGZAG)
    assert sizes == [QSize(600, 450)]
    assert shows_its_marks(canvas)


def test_the_screen_matches_the_marks_through_undo_and_wipe(canvas, hands):
    hands.mouse.time.now = 5000
    steps = [lambda: hands.mouse.draw(*ZIGZAG), lambda: hands.eraser.draw((300, 100), (300, 400))]
    for step in [*steps, canvas.wipe, canvas.take_back, canvas.take_back]:
        step()
        assert shows_its_marks(canvas)
    assert [type(mark) for mark in canvas.marks] == [Stroke, Stroke, Wipe, TakeBack, TakeBack]


def test_undo_and_wipe_with_nothing_to_do_make_no_mark(canvas, hands):
    canvas.wipe()
    hands.pen.draw((50, 50))
    canvas.take_back()
    canvas.take_back()
    assert [type(mark) for mark in canvas.marks] == [Stroke, TakeBack]


def test_stop_emits_the_stroke_under_way_and_takes_no_more(canvas, hands, heard):
    hands.pen.down(100, 100)
    canvas.stop()
    hands.pen.move(200, 200)
    hands.pen.draw((300, 300))
    canvas.take_back()
    canvas.wipe()
    assert heard == [Stroke((Point(200, 200, 1000, 0.5),))]


def test_a_pen_left_down_does_not_draw_on_the_next_board(canvas, hands):
    earlier = Stroke((Point(900, 900, 5, 1),))
    hands.pen.down(100, 100)
    canvas.begin([earlier], lambda: 0)
    hands.pen.move(200, 200)
    hands.pen.up(200, 200)
    canvas.stop()
    assert canvas.marks == (earlier,)
    assert shows_its_marks(canvas)


def test_a_press_beside_the_paper_is_not_a_drawing(canvas, hands):
    canvas.resize(1200, 600)
    hands.pen.draw((50, 300), (60, 300))
    assert canvas.marks == ()


def test_a_stroke_dragged_far_off_the_board_can_still_be_stored(canvas, hands):
    hands.pen.draw((100, 100), (-9000, 9000), pressure=1.2)
    assert msgspec.json.decode(msgspec.json.encode(canvas.marks), type=tuple[Mark, ...]) == canvas.marks


def test_the_eraser_end_erases_without_changing_the_chosen_ink(canvas, hands):
    canvas.set_ink(2)
    hands.eraser.draw((50, 50))
    hands.pen.draw((50, 50))
    assert [stroke.ink for stroke in canvas.marks] == [ERASER, 2]


def test_a_new_board_never_starts_with_the_eraser(canvas):
    canvas.set_ink(ERASER)
    canvas.begin([], int)
    assert canvas.ink == 0


def test_lifting_the_pen_keeps_its_stroke_and_leaves_the_eraser(canvas, hands):
    canvas.set_ink(ERASER)
    hands.pen.down(100, 100)
    canvas.lift_pen()
    hands.pen.move(200, 200)
    hands.pen.draw((50, 50))
    assert [(stroke.ink, len(stroke.points)) for stroke in canvas.marks] == [(ERASER, 1), (0, 1)]


def test_an_unknown_ink_is_refused(canvas):
    with pytest.raises(ValueError, match="no ink 99"):
        canvas.set_ink(99)


def test_a_quick_mouse_draws_a_little_slimmer_but_never_fades(canvas, hands):
    hands.time.now = 5000
    for step in (2, 35):
        hands.mouse.draw(*((10 + n * step, 100) for n in range(20)))
    slow, quick = (stroke.points[-1].pressure for stroke in canvas.marks)
    assert slow > quick > 0.4


def test_firmness_bends_the_pressure():
    assert shaped_pressure(0.4, 0) > shaped_pressure(0.4, 0.5) == 0.4 > shaped_pressure(0.4, 1)


@pytest.mark.usefixtures("one_step_a_frame")
@pytest.mark.parametrize("lifts_pen", [True, False])
def test_drawing_and_undoing_while_a_saved_board_is_still_being_painted(canvas, hands, qtbot, lifts_pen):
    saved = [Stroke(tuple(Point(x, 4 * y + row, 0, 0.5) for x, y in ZIGZAG), row % 5) for row in range(9)]
    canvas.grab()
    canvas.begin(saved, lambda: 1000)
    assert not shows_its_marks(canvas)
    canvas.take_back()
    hands.pen.down(*ZIGZAG[0])
    for x, y in ZIGZAG[1:]:
        hands.pen.move(x, y)
    if not lifts_pen:
        qtbot.waitUntil(lambda: canvas.grab().toImage().pixelColor(*ZIGZAG[-1]).lightness() < 128)
    hands.pen.up(*ZIGZAG[-1])
    qtbot.waitUntil(lambda: shows_its_marks(canvas))
    assert len(canvas.marks) == 11

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from catchgames.ink import layer
from catchgames.ink.layer import PAPER
from catchgames.ink.painting import Playback, paint_marks
from catchgames.rules.marks import ERASER, INKS, Point, Stroke, TakeBack, Wipe
from catchgames.work.steps import finish
from tests.ink.boards import board_image

FULL, SMALL = QSize(1600, 1200), QSize(200, 150)
BLACK = QColor(INKS[0])


def line(*path, pressure=0.5, ink=0):
    return Stroke(tuple(Point(x, y, ms, pressure) for ms, (x, y) in enumerate(path)), ink)


def thickness(image, x):
    return sum(1 - image.pixelColor(x, y).redF() for y in range(image.height())) / (1 - BLACK.redF())


def strokes(reach=1600):
    place = st.floats(100, reach)
    points = st.lists(st.builds(Point, place, place, st.just(0), st.floats(0, 1)), min_size=1, max_size=25)
    return st.builds(Stroke, points.map(tuple), st.integers(ERASER, 2))


def test_a_tap_leaves_a_round_dot():
    image = board_image([line((100, 100), pressure=0)], FULL)
    assert [image.pixelColor(100 + x, 100 + y) for x, y in ((0, 0), (5, 0), (6, 6))] == [BLACK, BLACK, PAPER]


def test_pressure_widens_the_line():
    light, heavy = (board_image([line((100, 90), (300, 90), pressure=p)], FULL) for p in (0.1, 0.9))
    assert thickness(heavy, 200) > 2 * thickness(light, 200) > 10


def test_a_sharp_corner_is_kept_and_a_gentle_one_is_rounded():
    sharp = board_image([line((100, 100), (500, 100), (500, 500))], FULL)
    gentle = board_image([line((100, 100), (500, 100), (800, 400))], FULL)
    assert (sharp.pixelColor(500, 100), gentle.pixelColor(500, 100)) == (BLACK, PAPER)


def test_a_slow_line_of_whole_pixels_is_even_and_antialiased():
    image = board_image([line(*((x, 100 + x // 7) for x in range(100, 400)))], FULL)
    widths = [thickness(image, x) for x in range(130, 370, 3)]
    assert max(widths) - min(widths) < 1
    assert len({image.pixel(x, 130) for x in range(100, 400)}) > 6


@settings(max_examples=80)
@given(strokes(reach=140))
def test_a_tight_scribble_is_solid_at_both_ends(stroke):
    image = board_image([Stroke(stroke.points)], FULL)
    for point in stroke.points[0], stroke.points[-1]:
        assert image.pixelColor(int(point.x), int(point.y)) == BLACK


@pytest.mark.parametrize("radius", [4, 6, 8])
def test_circling_on_the_spot_leaves_no_hole(radius):
    circle = [(100 + radius * math.cos(n), 100 + radius * math.sin(n)) for n in range(20)]
    image = board_image([line(*circle, pressure=1)], FULL)
    assert {image.pixel(100 + x, 100 + y) for x in range(-8, 8) for y in range(-8, 8)} == {BLACK.rgb()}


def test_only_what_is_left_standing_is_painted():
    kept, undone = line((100, 100), (900, 900)), line((900, 100), (100, 900))
    marks = [kept, undone, TakeBack(5), Wipe(6), TakeBack(7)]
    assert board_image(marks, SMALL) == board_image([kept], SMALL) != board_image([], SMALL)


@pytest.mark.parametrize("erased", [False, True])
def test_marks_stay_in_their_box_and_the_eraser_spares_the_background(erased):
    image = QImage(1000, 700, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.yellow)
    marks = [line((-500, 600), (2000, 600))] + [line((800, 0), (800, 1200), ink=ERASER)] * erased
    with QPainter(image) as painter:
        finish(paint_marks(painter, marks, QRectF(0, 50, 1000, 600)))
        assert painter.transform().isIdentity()
    inked = [image.pixelColor(x, 350) != QColor("yellow") for x in (90, 110, 500, 890, 910)]
    assert inked == [False, True, not erased, True, False]


@settings(max_examples=40)
@given(st.lists(strokes(), max_size=5), st.lists(st.floats(0, 1), max_size=8))
def test_playback_shows_the_same_whichever_way_it_got_there(drawing, fractions):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(layer, "PIECES_PER_SNAPSHOT", 4)
        playback = Playback(drawing, SMALL)
        for fraction in fractions:
            direct = Playback(drawing, SMALL)
            direct.seek(fraction).finish()
            playback.seek(fraction).finish()
            assert playback.image == direct.image
        playback.seek(1).finish()
        assert playback.image == board_image(drawing, SMALL)


def test_playback_reveals_part_of_a_stroke():
    path = [(x, 600) for x in range(100, 1100, 100)]
    playback = Playback([line(*path)], SMALL)
    assert playback.image == board_image([], SMALL)
    playback.seek(0.5).finish()
    assert playback.image == board_image([line(*path[:5])], SMALL)

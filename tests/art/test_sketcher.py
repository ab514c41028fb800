from itertools import pairwise
from random import Random
from statistics import median

import pytest

from catchgames.art.sketcher import draw_prop_in_steps
from catchgames.art.sketcher.bitmap import SIDE, indices, pieces, place, skeleton
from catchgames.art.sketcher.colouring import BLACK, BLUE, BROWN, GREEN, RED, YELLOW, nearest_ink
from catchgames.art.sketcher.lines import choose_lines
from catchgames.art.sketcher.paths import bounds, extent, length
from catchgames.art.sketcher.regions import find_regions
from catchgames.art.sketcher.tracing import trace_lines
from catchgames.cards.drawable import drawable_prop
from catchgames.cards.pack import load_pack
from catchgames.rules.marks import BOARD_HEIGHT, BOARD_WIDTH, INKS, end_ms
from catchgames.work.steps import finish

pytestmark = pytest.mark.usefixtures("qapp")
PROPS = sorted(set(filter(None, map(drawable_prop, load_pack("builtin").every_word))))
SOME_PROPS = Random(1).sample(PROPS, 25)


def draw_prop(prop, seed, pace):
    return finish(draw_prop_in_steps(prop, seed, pace))


def box(left, top, width, height):
    rows = range(top, top + height)
    return sum(1 << SIDE * SIDE - 1 - (y * SIDE + x) for y in rows for x in range(left, left + width))


def path_of(stroke):
    return [complex(point.x, point.y) for point in stroke.points]


@pytest.fixture
def lines_of(monkeypatch, tmp_path):
    def lines_of(shapes):
        file = tmp_path / "prop.svg"
        file.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shapes}</svg>')
        monkeypatch.setattr("catchgames.art.props.find_prop", lambda name: file)
        return finish(choose_lines(finish(find_regions(shapes))))

    return lines_of


def test_pieces_are_the_groups_that_touch():
    ell, apart = box(20, 20, 50, 3) | box(70, 23, 3, 50), box(20, 30, 9, 9)
    assert sorted(pieces(ell | apart)) == sorted((ell, apart))


def test_a_bar_thins_to_its_centre_line():
    line = [place(index) for index in indices(skeleton(box(20, 50, 100, 9)))]
    assert {point.imag for point in line} == {54}
    assert len(line) >= 90


def test_the_pen_goes_straight_over_a_crossing():
    paths = finish(trace_lines(box(20, 70, 101, 1) | box(70, 20, 1, 101)))
    assert {high - low for low, high in map(bounds, paths)} == {100, 100j}


def test_a_thin_part_is_one_line_and_a_broad_one_is_outlined(lines_of):
    balloon = '<circle cx="50" cy="25" r="25" fill="#d00"/><path d="M49 50h2v50h-2z" fill="#d00"/>'
    outline, string = lines_of(balloon).paths
    assert outline[0] == outline[-1]
    assert length(string) == pytest.approx(136, abs=12)


def test_hidden_shapes_and_slight_shading_have_no_lines(lines_of):
    hidden = '<path d="M30 30h30v30H30z" fill="#00f"/>'
    ball = '<circle cx="50" cy="50" r="50" fill="#d02020"/><circle cx="40" cy="40" r="20" fill="#d42424"/>'
    assert len(lines_of(hidden + ball).paths) == 1
    assert len(lines_of(ball + hidden).paths) == 2


def test_a_small_dark_shape_is_a_dot(lines_of):
    lines = lines_of(
        '<circle cx="50" cy="50" r="50" fill="#fc4"/><circle cx="40" cy="40" r="4" fill="#222"/>'
    )
    assert (len(lines.paths), len(lines.dots)) == (1, 1)


def test_each_ink_stands_for_its_own_colour_and_none_for_grey():
    inks = [nearest_ink(tuple(bytes.fromhex(ink[1:]))) for ink in INKS]
    assert inks == [BLACK, RED, BLUE, GREEN, YELLOW, BROWN] == list(range(6))
    assert nearest_ink((170, 175, 180)) is None


@pytest.mark.parametrize(("seed", "prop"), list(enumerate(SOME_PROPS)))
def test_a_drawing_fills_the_board_and_is_made_a_stroke_at_a_time(seed, prop):
    strokes = draw_prop(prop, seed, "kind")
    points = [point for stroke in strokes for point in stroke.points]
    assert all(0 < p.x < BOARD_WIDTH and 0 < p.y < BOARD_HEIGHT and 0 < p.pressure <= 1 for p in points)
    assert extent([complex(p.x, p.y) for p in points]) > 700
    assert all(a.ms <= b.ms for a, b in pairwise(points))
    assert all(end_ms(a) < b.ms for a, b in pairwise(strokes))
    assert 1000 < points[0].ms < points[-1].ms <= 32_000


@pytest.mark.parametrize("seed", range(4))
def test_the_main_shape_comes_first_and_colour_last(seed):
    strokes = draw_prop("🍎", seed, "middle")
    assert extent(path_of(strokes[0])) == max(extent(path_of(stroke)) for stroke in strokes)
    assert list(dict.fromkeys(stroke.ink for stroke in strokes)) == [BLACK, RED, GREEN]


def test_a_seed_fixes_the_drawing_and_a_pace_only_its_times():
    assert draw_prop("🐟", 1, "easy") == draw_prop("🐟", 1, "easy")
    drawings = [draw_prop("🐟", 1, pace) for pace in ("hard", "middle", "easy", "kind")]
    assert all(end_ms(a[-1]) < end_ms(b[-1]) for a, b in pairwise(drawings))
    assert all([*map(path_of, a)] == [*map(path_of, b)] for a, b in pairwise(drawings))
    assert len({path_of(draw_prop("🐟", seed, "easy")[0])[0] for seed in range(10)}) == 10


@pytest.mark.parametrize(("prop", "ways"), [("🚩", 2), ("✔", 1)])
def test_a_prop_is_sometimes_mirrored_unless_that_would_be_wrong(prop, ways):
    def is_lowest_on_the_left(seed):
        points = [point for stroke in draw_prop(prop, seed, "hard") for point in path_of(stroke)]
        return max(points, key=lambda point: point.imag).real < sum(bounds(points)).real / 2

    assert len(set(map(is_lowest_on_the_left, range(10)))) == ways


def test_the_middle_pace_usually_takes_about_seven_seconds():
    times = [end_ms(draw_prop(prop, 0, "middle")[-1]) for prop in SOME_PROPS]
    assert median(times) == pytest.approx(7000, rel=0.15)


def test_the_work_comes_in_many_steps():
    assert sum(1 for _ in draw_prop_in_steps("🏰", 0, "middle")) > 40

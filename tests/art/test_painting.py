import io
from contextlib import suppress
from itertools import islice
from runpy import run_path
from typing import get_args

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from catchgames.art import strips
from catchgames.art.card_art import CardArt, render_picture, still_image
from catchgames.art.compose import compose
from catchgames.art.covers import least_revealing_first
from catchgames.art.motion import displacement
from catchgames.art.nodes import SceneError, bounds
from catchgames.art.timing import CardTime
from catchgames.cards.card import Puzzle
from catchgames.cards.pack import load_pack
from catchgames.cards.scene import Item, Motion, Picture, Rhythm, WayIn, WayOut
from catchgames.packtools.check import check_pack
from tests.paths import FORMAT_1, ROOT

PACK = load_pack(FORMAT_1)
PICTURES = {puzzle.id: PACK.picture(puzzle) for puzzle in PACK.puzzles}
RED_BOX = {"shape": "box", "size": 100, "colour": "red"}

pytestmark = pytest.mark.usefixtures("qapp")


def picture_of(*items, square=False):
    return Picture("white", msgspec.convert(items, tuple[Item, ...]), square)


def frame(art, seconds):
    return art.frame(CardTime(loop=seconds))


@pytest.mark.parametrize(
    ("item", "box"),
    [
        (RED_BOX, (150, 100, 100, 100)),
        ({**RED_BOX, "on": [60, 280], "shadow": False}, (10, 180, 100, 100)),
        ({**RED_BOX, "size": [100, 20], "turn": 90}, (190, 100, 20, 100)),
        ({**RED_BOX, "crop": [0, 0, 0.5, 1]}, (150, 100, 50, 100)),
        ({**RED_BOX, "at": [50, 50], "repeat": {"count": 3, "step": [100, 0]}}, (0, 0, 300, 100)),
        ({"group": [RED_BOX], "at": [100, 100], "size": 50}, (75, 75, 50, 50)),
        ({"drawing": [{"points": [[400, 400, 0, 1], [800, 800, 9, 1]]}]}, (96, 96, 108, 108)),
    ],
)
def test_things_go_where_they_are_put(item, box):
    assert bounds(compose(picture_of(item))[1:], QTransform()).getRect() == pytest.approx(box, abs=0.1)


def test_later_things_cover_earlier_ones_except_where_cut():
    image = still_image(picture_of(RED_BOX, {**RED_BOX, "colour": "blue", "cut": [150, 100, 50, 100]}), 300)
    assert [image.pixelColor(x, 150).name() for x in (100, 175, 225)] == ["#ffffff", "#ff0000", "#0000ff"]


@pytest.mark.parametrize("id", PICTURES)
def test_baked_layers_look_like_the_still(id):
    still, baked = still_image(PICTURES[id], 90), frame(CardArt(PICTURES[id], 90), None)
    difference = sum(
        abs(a - b) for a, b in zip(bytes(still.constBits()), bytes(baked.constBits()), strict=True)
    )
    assert difference / still.sizeInBytes() < 2


@pytest.mark.parametrize("kind", get_args(Rhythm))
def test_every_rhythm_starts_at_the_still_and_moves(kind):
    motion = Motion(kind, move=(30, 0), seconds=1)
    changes = [displacement(motion, QPointF(), step / 23) for step in range(23)]
    assert changes[0] == (QTransform(), 1)
    assert any(abs(transform.dx()) > 5 for transform, _ in changes)


@pytest.mark.parametrize("id", ["webp", "gif"])
def test_an_animated_picture_plays_and_loops(id):
    art = CardArt(PICTURES[id], 48)

    def ball(seconds):
        image = frame(art, seconds)
        return [image.pixelColor(x, 24).red() < 99 for x in (14, 32, 50)].index(True)

    assert [ball(seconds) for seconds in (0, 0.3, 0.5, 0.7, 600.3, 0.1)] == [0, 1, 2, 0, 1, 0]
    assert art.moves


def test_a_tall_picture_is_fitted_not_stretched():
    Image.new("RGB", (10, 30), "red").save(data := io.BytesIO(), "PNG")
    picture = Picture("white", (Item(picture="a.png"),), files=(("a.png", data.getvalue()),))
    assert bounds(compose(picture)[1:], QTransform()).getRect() == pytest.approx((150, 0, 100, 300))


@pytest.mark.parametrize("data", [b"", b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'])
def test_only_plain_pictures_are_decoded(data):
    with pytest.raises(SceneError, match="damaged"):
        compose(Picture("white", (Item(picture="a.png"),), files=(("a.png", data),)))


def test_the_busiest_window_is_uncovered_last():
    covers = least_revealing_first(picture_of({"prop": "🐈", "at": [250, 50]}, square=True))
    assert (covers[2], sorted(covers)) == (9, list(range(1, 10)))


def test_the_documented_examples_are_sound():
    examples = run_path(str(ROOT / "packaging" / "scene_pictures.py"))["examples"]()
    assert list(check_pack(examples)) == []
    assert all((ROOT / "docs" / "pictures" / f"scene-{p.id}.png").is_file() for p in examples.puzzles)


numbers = st.sampled_from([0, 1, 40, 300, 2000]) | st.floats(-2000, 2000)
places = st.lists(numbers, min_size=2, max_size=2)
paths = st.lists(st.sampled_from([*"MLCQAZHz", "0", "1", "90", "-5", "1e9"]), max_size=12).map(" ".join)
beats = st.fixed_dictionaries(
    {},
    optional={
        "enter": st.tuples(st.just(0.5), st.sampled_from(get_args(WayIn))),
        "was": st.fixed_dictionaries(
            {"until": st.just(0.5)}, optional={"grow": st.floats(0, 10), "on": places}
        ),
        "exit": st.tuples(st.just(0.6), st.sampled_from(get_args(WayOut))),
    },
)
motions = st.fixed_dictionaries({"kind": st.sampled_from(get_args(Rhythm)), "grow": st.floats(0, 10)})
keys = st.fixed_dictionaries(
    {},
    optional={
        "at": places,
        "size": st.floats(0, 2000) | st.lists(st.floats(0, 2000), min_size=2, max_size=2),
        "turn": numbers,
        "line": st.floats(0, 50),
        "outline": st.sampled_from(["red", "none", "nonsense"]),
        "arc": st.floats(-360, 360),
        "cut": paths,
        "copies": st.lists(st.lists(numbers, min_size=2, max_size=4), max_size=2),
        "motion": motions,
    },
)
leaves = st.one_of(
    st.sampled_from([{"prop": "pail"}, {"prop": "?"}, {"shape": "star"}, {"robot": "run"}, {"word": "A\n "}]),
    st.just(msgspec.to_builtins(PICTURES["drawn"].scene[0])),
    st.fixed_dictionaries({"path": paths}),
)
items = st.recursive(
    st.builds(dict.__or__, leaves, keys),
    lambda inner: st.builds(dict.__or__, st.fixed_dictionaries({"group": st.lists(inner, max_size=2)}), keys),
    max_leaves=3,
)


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(st.builds(dict.__or__, items, beats))
def test_any_scene_that_loads_is_painted_or_refused(item):
    with suppress(msgspec.ValidationError, SceneError):
        picture = Picture("white", msgspec.convert({"id": "a", "answer": "A", "scene": [item]}, Puzzle).scene)
        assert still_image(picture, 30).size() == CardArt(picture, 30, True).frame(CardTime(0.7, 0.7)).size()


def test_a_robot_can_be_cropped(qapp):
    whole, top = (
        still_image(Picture("white", (Item(robot="stand", size=280, crop=crop),)), 300)
        for crop in (None, (0, 0, 1, 0.5))
    )
    empty = still_image(Picture("white", ()), 300)
    assert top.copy(0, 30, 400, 100) == whole.copy(0, 30, 400, 100)
    assert top.copy(0, 170, 400, 130) == empty.copy(0, 170, 400, 130) != whole.copy(0, 170, 400, 130)


def test_a_broken_picture_becomes_a_sign():
    sign = Picture("cream", (Item(prop="🚧", size=170.0),))
    assert frame(CardArt(picture_of({"prop": "no such prop"}), 60), None) == frame(CardArt(sign, 60), None)


def test_a_scene_with_too_many_layers_stays_still():
    def moves(count):
        sway = {"kind": "sway", "turn": 9}
        art = CardArt(picture_of({**RED_BOX, "size": 300, "repeat": {"count": count}, "motion": sway}), 60)
        assert frame(art, 0.5).pixelColor(40, 30).name() == "#ff0000"
        return art.moves

    assert (moves(3), moves(30)) == (True, False)


def test_a_busy_outline_looks_the_same_in_strips(monkeypatch):
    picture = picture_of({"word": "Stretched", "size": [380, 280], "turn": 10, "clip": [0, 0, 300, 300]})
    split, steps = still_image(picture, 900), len(list(render_picture(picture, 900)))
    monkeypatch.setattr(strips, "_FEWEST", 1000)
    whole = still_image(picture, 900)
    assert steps > len(list(render_picture(picture, 900)))
    assert max(abs(a - b) for a, b in zip(split.constBits(), whole.constBits(), strict=True)) < 40


@pytest.mark.parametrize("id", PICTURES)
def test_painting_can_be_dropped_at_any_step_without_a_warning(id, qtlog):
    for count in range(1, 40):
        list(islice(render_picture(PICTURES[id], 30), count))
    assert qtlog.records == []

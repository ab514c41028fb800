from itertools import pairwise
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QRegion

from catchgames.art.card_art import CardArt, still_image
from catchgames.art.timing import CardTime
from catchgames.cards.card import Puzzle
from catchgames.cards.pack import Pack, load_pack
from catchgames.cards.scene import WayIn, WayOut
from catchgames.cards.story import entrance_order, has_beats, story_length, story_seconds, with_entrance_moved
from catchgames.packtools.check import check_pack
from tests.art.test_painting import PICTURES, RED_BOX, picture_of

DECK = load_pack("builtin")
DIRECTED = {puzzle.id: DECK.picture(puzzle) for puzzle in DECK.puzzles if has_beats(puzzle.scene)}
SOME = {id: DIRECTED[id] for id in ("a47", "a59", "d01", "d02", "d06", "d09")} | PICTURES
WHITE, RED, BLUE = "#ffffff", "#ff0000", "#0000ff"

pytestmark = pytest.mark.usefixtures("qapp")


def art_of(*items, height=150):
    return CardArt(picture_of(*items), height, unfolds=True)


def colours(art, seconds, *places, reduced=False):
    image, scale = art.frame(CardTime(seconds, reduced=reduced)), art.rect.height() / 300
    return [image.pixelColor(round(x * scale), round(y * scale)).name() for x, y in places]


def difference(one, other):
    return [abs(a - b) for a, b in zip(bytes(one.constBits()), bytes(other.constBits()), strict=True)]


@pytest.mark.parametrize("id", SOME)
def test_a_story_ends_in_the_still(id):
    art = CardArt(SOME[id], 90, unfolds=True)
    gaps = difference(art.frame(), still_image(SOME[id], 90))
    assert sum(gaps) / len(gaps) < 2
    assert art.length == pytest.approx(story_length(SOME[id]))
    assert art.frame(CardTime(art.length)) == art.frame()
    if not SOME[id].square:
        assert 6 <= art.length <= 10
        assert art.frame(CardTime(1)) != art.frame()


@pytest.mark.parametrize("how", get_args(WayIn))
def test_a_thing_is_absent_until_it_enters(how):
    art = art_of({**RED_BOX, "on": [200, 200], "enter": [2, how, 1]})
    before, during, after = (art.frame(CardTime(seconds)) for seconds in (1.99, 2.6, 3))
    assert before == art_of().frame() != during != after == art.frame()


@pytest.mark.parametrize("how", get_args(WayOut))
def test_a_thing_that_exits_is_not_in_the_still(how):
    art = art_of({**RED_BOX, "on": [200, 200], "exit": [2, how, 1]})
    before, during, after = (art.frame(CardTime(seconds)) for seconds in (2, 2.4, 3))
    assert colours(art, 0, (200, 150)) == [RED]
    assert before != during != after == art_of().frame()
    assert still_image(art.picture, 60) == still_image(picture_of(), 60)


def test_each_was_says_how_a_thing_was_until_then():
    art = art_of({**RED_BOX, "was": [{"until": 1, "at": [60, 60]}, {"until": 3, "colour": "blue"}]})
    seen = [colours(art, seconds, (60, 60), (200, 150)) for seconds in (0, 2, 4)]
    assert seen == [[BLUE, WHITE], [WHITE, BLUE], [WHITE, RED]]


def test_what_blip_holds_follows_the_hand():
    held = {**RED_BOX, "size": 60, "at": [320, 60]}
    blip = {"robot": "stand", "on": [150, 280], "hand": [290, 60], "holds": [held]}
    art = art_of({**blip, "was": {"until": 1, "takes": 2, "hand": [290, 240]}})
    places = (330, 240), (330, 150), (330, 60)
    assert [colours(art, seconds, *places).index(RED) for seconds in (0, 2, 3)] == [0, 1, 2]


def test_copies_enter_one_by_one_if_given_time():
    row = {**RED_BOX, "size": 50, "at": [100, 150], "repeat": {"count": 3, "step": [100, 0]}}
    art, places = art_of({**row, "enter": [1, "cut", 2]}), [(x, 150) for x in (100, 200, 300)]
    assert [colours(art, seconds, *places).count(RED) for seconds in (0.5, 1.5, 2.5, 3)] == [0, 1, 2, 3]


def test_a_line_is_drawn_from_its_start():
    art = art_of({"path": "M350 150 H50", "outline": "red", "line": 12, "enter": [0, "draw", 2]})
    assert colours(art, 1, (300, 150), (100, 150)) == [RED, WHITE]


def test_with_reduced_motion_things_appear_in_place():
    art = art_of({**RED_BOX, "enter": [1, "left", 2], "was": {"until": 4, "takes": 2, "move": [100, 0]}})
    frames = [art.frame(CardTime(step / 4, reduced=True)) for step in range(28)]
    assert [step / 4 for step in range(1, 28) if frames[step] != frames[step - 1]] == [1, 4]


def told(**future):
    """A story that is the same for four seconds, whatever `future` says."""
    keys = {
        "when": 4,
        "how": "drop",
        "prop": "🐈",
        "face": "cry",
        "way": "break",
        "x": 300,
        "hand": [150, 90],
    }
    when, how, prop, face, way, x, hand = (keys | future).values()
    was = {"until": when, "robot": "wave", "face": "smile"}
    return art_of(
        {
            "robot": "cheer",
            "face": face,
            "hand": hand,
            "on": [90, 280],
            "enter": [0, "walk-left"],
            "was": was,
        },
        {"prop": prop, "on": [x, 250], "enter": [when, how]},
        {"prop": prop, "at": [200, 60], "size": 60, "was": {"until": when, "prop": "🥚"}},
        {**RED_BOX, "on": [x, 290], "was": {"until": when, "on": [240, 280]}},
        {"word": "A", "at": [340, 50], "exit": [when, way]},
        {"enter": [1, "right"], "group": [{"prop": "pail"}, {"prop": prop, "at": [x, 99], "enter": when}]},
    )


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize(
    "future",
    [
        {"when": 7},
        {"how": "left"},
        {"prop": "🐘"},
        {"face": "love"},
        {"way": "top"},
        {"x": 200},
        {"hand": [99, 60]},
    ],
    ids=str,
)
def test_beats_still_to_come_change_no_pixel(future, reduced):
    one, other = told(), told(**future)
    for step in range(16):
        moment = CardTime(step * 0.266, None if reduced else step * 0.3, reduced)
        assert one.frame(moment) == other.frame(moment), moment
    if not (reduced and future.keys() & {"how", "way"}):
        assert one.frame(later := CardTime(4.4, reduced=reduced)) != other.frame(later)


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("id", ["a47", "a59", "d02", "d09", "drawn", "gif"])
def test_within_a_chapter_only_the_moving_area_changes(id, reduced):
    art = CardArt(SOME[id], 120, unfolds=True)
    art.task.finish()
    moments = [CardTime(step * 0.13, None if reduced else step * 0.13, reduced) for step in range(62)]
    for before, after in pairwise(moments):
        if art.chapter(before) == art.chapter(after):
            with QPainter(image := art.frame(before)) as painter:
                painter.setClipRegion(QRegion(art.moving_area(before)) | QRegion(art.moving_area(after)))
                painter.drawImage(0, 0, art.frame(after))
            assert image == art.frame(after), after


def test_a_story_at_rest_needs_no_repainting():
    art = art_of({**RED_BOX, "enter": 1})
    art.task.finish()
    assert [art.moving_area(CardTime(seconds)) == QRect() for seconds in (0.5, 1.2, 2)] == [True, False, True]


@pytest.mark.parametrize(("limit", "length", "ends"), [(30, 7, 7), (120, 10, 10), (15, 10, 5), (30, 20, 10)])
def test_a_story_ends_in_the_first_third_of_its_timer(limit, length, ends):
    assert story_seconds(ends, limit, length) == pytest.approx(length)


def test_without_beats_scenery_waits_lettering_is_last_and_the_order_can_be_set():
    items = (
        {"word": "A"},
        {**RED_BOX, "bleed": True},
        {"prop": "pail"},
        {"prop": "🐈"},
        {"prop": "pail-front"},
    )
    scene = picture_of(*items).scene
    assert entrance_order(scene) == [[2, 4], [3], [0]]
    assert entrance_order(with_entrance_moved(scene, 4, 1)) == [[3], [2, 4], [0]]


def puzzle_of(*items, **keys):
    return msgspec.convert({"id": "a", "answer": "Answer", "scene": items, **keys}, Puzzle)


@pytest.mark.parametrize("keys", [{"enter": 0}, {"exit": [1, "break"]}, {"was": {"until": 1}}, {"order": 1}])
def test_a_story_needs_format_2(keys):
    assert Pack("A", (puzzle_of({"group": [{**RED_BOX, **keys}]}),)).format == 2


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"enter": -1}, "from 0 to 60"),
        ({"enter": [1, "break"]}, "break"),
        ({"enter": 3, "exit": 2}, "in order"),
        ({"was": [{"until": 1}, {"until": 1.2}]}, "before the last ends, at 1.6 s"),
        ({"was": {"until": 1, "face": "sad"}}, "Only a robot"),
        ({"was": {"until": 1, "size": 9}}, "use `grow`"),
    ],
)
def test_a_faulty_beat_is_named(keys, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        puzzle_of({**RED_BOX, **keys})


BIG = {**RED_BOX, "size": [400, 300]}


@pytest.mark.parametrize(
    ("puzzle", "fault"),
    [
        (puzzle_of({**RED_BOX, "enter": 2}), "ends at 2.4 s"),
        (puzzle_of({**RED_BOX, "enter": 10}), "ends at 10.4 s"),
        (puzzle_of({**BIG, "enter": 7, "size": 300}, kind="bonus"), "would never play"),
        (puzzle_of(*[{**BIG, "enter": 7}] * 12), "story is too heavy"),
        (puzzle_of(*[{**BIG, "motion": {"kind": "sway"}}] * 8), "too heavy to animate"),
        (puzzle_of({"word": "A", "was": {"until": 7, "word": "Answer"}}), "spells out"),
        (puzzle_of({"prop": "pail", "was": {"until": 7, "prop": "pale"}}), "no prop called pale"),
    ],
)
def test_check_reports_a_faulty_story(puzzle, fault):
    (line,) = check_pack(Pack("A", (puzzle,)))
    assert fault in line


@pytest.mark.parametrize("items", [[{**BIG, "enter": 7}] * 12, [{**BIG, "was": {"until": 7, "prop": "?"}}]])
def test_a_story_that_cannot_be_played_comes_in_tiles(items):
    art = art_of(*items)
    places = [(x, y) for x in range(25, 400, 50) for y in range(25, 300, 50)]
    assert [colours(art, seconds, *places).count(RED) for seconds in (0, 3.5, 7)] == [0, 24, 48]


def test_a_bonus_card_is_always_whole():
    art = CardArt(replace(picture_of({**RED_BOX, "enter": 5}), square=True), 60, unfolds=True)
    assert art.frame(CardTime(0)) == art.frame()

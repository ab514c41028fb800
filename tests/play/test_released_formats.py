"""What a released version saved must open whole in every later one. Never remake these fixtures."""

import shutil

import pytest

from catchgames.art.card_art import still_image
from catchgames.games.phrase.rules.moves import Pay, Shout
from catchgames.games.phrase.views.scenes import CardScene
from catchgames.games.registry import GAMES
from catchgames.play.model import GameModel
from catchgames.play.record import Record
from catchgames.rules.marks import Point, Stroke, TakeBack, Wipe
from catchgames.rules.moves import DESK, Done
from catchgames.storage.history import past_matches
from catchgames.work.steps import finish
from tests.paths import FIXTURES


@pytest.fixture
def saved(qapp, data_folder, open_database):
    data_folder.mkdir()
    shutil.copy(FIXTURES / "format-1.sqlite", data_folder / "matches.sqlite")
    database = open_database()
    models = [
        GameModel(finish(Record.load(database, GAMES, match.id)), paused=True)
        for match in past_matches(database)
    ]
    yield models
    for model in models:
        model.close()


def test_history_lists_every_match(saved):
    matches = past_matches(saved[0].record.database)
    assert [(m.game, m.finished, [(p.name, p.score) for p in m.players]) for m in matches] == [
        ("sketch", False, [("Ann", 3), ("Bo", 3), ("Cy", 0)]),
        ("phrase", False, [("Ann", 800), ("Bo", 600)]),
        ("phrase", True, [("Ann", 100), ("Bo", 2600), ("Éloïse <b>&", 0), ("علي", 0)]),
    ]


def test_every_move_can_be_undone_and_every_picture_painted_without_its_pack(saved):
    assert sorted(len(model.record) for model in saved) == [14, 32, 36]
    pictures = set()
    for model in saved:
        while model.record.cursor:
            model.do("undo")
            if isinstance(scene := model.stage_view().scene, CardScene) and scene.face:
                pictures.add(scene.face.picture)
    assert any(picture.files for picture in pictures)
    assert all(still_image(picture, 30).height() == 30 for picture in pictures)


def test_a_half_made_drawing_and_the_gallery_are_there(saved):
    sketch = saved[0]
    assert [drawing.artist for drawing in sketch.record.drawings()] == ["Bo", "Cy"]
    assert sketch.clock_ms == 2000
    sketch.do("pause")
    easel = sketch.view_for(DESK).board
    assert easel.marks == (
        Stroke((Point(100, 100, 0, 0.3), Point(900, 700, 400, 0.9)), 2),
        Wipe(500),
        TakeBack(600),
        Stroke((Point(500, 400, 700, 0.5),), -1),
    )
    sketch.do(Done(easel.seat.id))


def test_a_card_in_play_keeps_its_clock_and_hint(saved):
    quiz = saved[1]
    assert quiz.clock_ms == 7000
    quiz.do("pause")
    assert quiz.stage_view().scene.hint
    quiz.do(Shout())
    quiz.do(Pay(2))
    assert quiz.match.score(2) == 800

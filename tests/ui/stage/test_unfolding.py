import pytest
from PySide6.QtCore import QRectF

from catchgames.cards.scene import Entrance, Item, Picture
from catchgames.play.views import Face, Timer
from catchgames.rules.state import CardRef
from catchgames.storage.preferences import update_preferences
from catchgames.ui.stage.scene_view import SceneView

RED_BOX = Item(shape="box", size=200.0, colour="red", enter=Entrance(6, "left"))


class Stage(SceneView):
    played_ms, limit_ms = None, 30_000

    def paint_backdrop(self, painter, *_):
        pass

    def compose(self):
        face = Face(CardRef("regular", 0), Picture("white", (RED_BOX,)))
        played = None if self.played_ms is None else Timer(self.limit_ms, self.played_ms, False)
        self.put_picture(face, QRectF(0, 0, 400, 300), played=played)


@pytest.mark.parametrize(
    ("played_ms", "limit_ms", "reduced", "is_there"),
    [
        (None, 30_000, False, True),
        (6_100, 30_000, False, False),
        (6_100, 30_000, True, True),
        (5_900, 30_000, True, False),
        (7_000, 30_000, False, True),
        (3_500, 15_000, False, True),
    ],
)
def test_a_picture_unfolds_by_its_card_s_clock(qtbot, played_ms, limit_ms, reduced, is_there):
    update_preferences(reduced_motion=reduced)
    qtbot.addWidget(stage := Stage())
    stage.played_ms, stage.limit_ms = played_ms, limit_ms
    stage.resize(400, 300)
    stage.show()
    stage.refresh()
    qtbot.waitUntil(lambda: not stage.is_baking)
    assert (stage.grab().toImage().pixelColor(200, 150).name() == "#ff0000") == is_there

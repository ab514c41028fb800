"""The end of a match: the places are called from last to first, and then the winner is cheered."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from catchgames.art import theme
from catchgames.art.lettering import SILVER
from catchgames.art.props import paint_prop
from catchgames.play.timing import DRUM_ROLL_MS
from catchgames.play.views import FinalScene, Seat, StageView
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, slab
from catchgames.ui.kit.text import LEFT, paint_text, text_width
from catchgames.ui.stage.celebration import put_celebration
from catchgames.ui.stage.heading import put_corners
from catchgames.ui.stage.pieces import (
    paint_gloss,
    paint_name,
    pop,
    put_avatar,
    put_glow,
    put_lettering,
    put_plate,
    put_prop,
    put_robot,
)
from catchgames.ui.stage.scene_view import BOTTOM, SceneView

_MEDALS = (theme.GOLD, QColor("#cdd6ee"), QColor("#eba36b"))
_HEIGHTS = (250, 205, 180, 160)
_BLIP_ROOM = 270


def put_final(stage: SceneView, view: StageView, scene: FinalScene) -> None:
    called, is_out = _places_called(stage, scene), not scene.build_up
    put_corners(stage, view.title)
    if is_out:
        put_celebration(stage)
    # The winner stands in the middle, and the others alternate outwards.
    ranks = range(len(scene.places))
    line = [*ranks[1::2][::-1], *ranks[::2]]
    room = stage.area.adjusted(_BLIP_ROOM, 0, 0, 0)
    pitch = min(270, room.width() / len(line))
    left = max(room.left(), stage.middle - pitch * (line.index(0) + 0.5))
    left = min(left, room.right() - pitch * len(line))
    # The best are put first, so that a winner's glow is behind their neighbours.
    for rank, (place, seat) in enumerate(scene.places):
        spot = QRectF(left + line.index(rank) * pitch + 6, BOTTOM - 130, pitch - 12, 130)
        if rank >= len(line) - called:
            _put_place(stage, spot, place, seat)
        else:
            stage.put("unknown", spot.adjusted(0, -150, 0, 0), _paint_unknown)
    feet = QPointF(max(stage.area.left() + 130, left - 190), BOTTOM)
    headline = centred(stage.middle, 114, stage.area.width() - 2 * _BLIP_ROOM, 120)
    if not is_out:
        put_robot(stage, feet, 360, "think", "shock")
        put_lettering(stage, headline, view.prompt, SILVER)
        return
    stage.cue("winner")
    put_robot(stage, feet, 360, "cheer", "happy")
    grown = pop(stage.progress("verdict", 0.4))
    if text_width(scene.verdict, 40) < headline.width():
        put_lettering(stage, headline, scene.verdict, scale=grown)
    else:
        put_plate(stage, headline, scene.verdict, 44, grown)
    _put_awards(stage, scene)


def _places_called(stage: SceneView, scene: FinalScene) -> int:
    """Return how many are known, from the last. Second place would give first away, so they come together."""
    if not scene.build_up:
        return len(scene.places)
    left = stage.left_ms(scene.build_up)
    early = sum(place > 1 for place, _ in scene.places[2:])
    pace = (scene.build_up.limit_ms - DRUM_ROLL_MS) / max(1, early)
    waits = [left - DRUM_ROLL_MS - pace * (index + 0.2) for index in range(early)]
    if to_come := [wait for wait in waits if wait > 0]:
        stage.wake_in(min(to_come) / 1000)
    return early - len(to_come)


def _put_place(stage: SceneView, spot: QRectF, place: int, seat: Seat) -> None:
    block = QRectF(QPointF(spot.left(), spot.bottom() - _HEIGHTS[min(place, 4) - 1]), spot.bottomRight())
    side, x = min(spot.width() * (1 if place == 1 else 0.8), 230 if place == 1 else 140), spot.center().x()
    risen = pop(0.3 + 0.7 * stage.progress(("place", seat.id), 0.4))
    face = centred(x, block.top() - 8 - side / 2, side, side)
    if place == 1:
        put_glow(stage, centred(x, face.center().y(), side * 2.6, side * 2.6), theme.GOLD, 1)
    stage.put((place, seat), block, partial(_paint_block, place=place, seat=seat), risen)
    put_avatar(stage, face, seat, risen)
    if place == 1:
        crown = centred(x, face.top() - side * 0.17, side * 0.56, side * 0.56)
        put_prop(stage, crown, "👑", pop(stage.progress("crown", 0.4, delay=0.3)))


def _put_awards(stage: SceneView, scene: FinalScene) -> None:
    awards = (*scene.awards, *([("🎤", tr("Thank you for hosting"), scene.host.name)] if scene.host else []))
    pitch = min(456, stage.area.width() / max(1, len(awards)))
    for index, award in enumerate(awards):
        box = centred(stage.middle + (index - (len(awards) - 1) / 2) * pitch, 832, pitch - 20, 96)
        grown = pop(stage.progress(award, 0.3, 1.2 + index * 0.2))
        stage.put(award, box, partial(_paint_award, award=award), grown)


def _paint_unknown(painter: QPainter, box: QRectF) -> None:
    side = min(140, box.width() * 0.8)
    face = centred(box.center().x(), 142 - side / 2, side, side)
    paint_gloss(painter, box.adjusted(0, 150, 0, 0), theme.PANEL, 20, theme.VIOLET)
    paint_gloss(painter, face, theme.NIGHT, side / 2, theme.GOLD)
    paint_text(painter, face, "?", side * 0.66, theme.GOLD)


def _paint_block(painter: QPainter, box: QRectF, place: int, seat: Seat) -> None:
    colour = _MEDALS[place - 1] if place <= len(_MEDALS) else theme.LILAC
    paint_gloss(painter, box, colour, 20, theme.WHITE)
    tall = box.height()
    medal = centred(box.center().x(), tall * 0.2, tall * 0.28, tall * 0.28)
    slab(painter, medal, theme.NIGHT, tall)
    paint_text(painter, medal, str(place), tall * 0.2, colour)
    name = band(box, tall * 0.35, tall * 0.33, 10)
    paint_name(painter, name, seat.name, min(tall * 0.25, box.width() * 0.26), theme.NIGHT)
    paint_text(painter, band(box, tall * 0.68, tall * 0.26, 10), seat.score_text, tall * 0.21, theme.NIGHT)


def _paint_award(painter: QPainter, box: QRectF, award: tuple[str, str, str]) -> None:
    prop, title, detail = award
    paint_gloss(painter, box, theme.NIGHT, 24, theme.GOLD)
    paint_prop(painter, prop, QRectF(20, 16, 64, 64))
    words = box.adjusted(100, 0, -12, 0)
    paint_text(painter, band(words, 8, 40), title, 28, theme.GOLD, LEFT)
    paint_text(painter, band(words, 46, 42), detail, 30, align=LEFT)

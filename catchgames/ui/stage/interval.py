"""Between two games: the standings so far, and the new host's welcome."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.art.lettering import SILVER
from catchgames.play.views import Seat, TitleScene
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, paint_avatar
from catchgames.ui.kit.text import LEFT, RIGHT, paint_text, text_width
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
    slide,
)
from catchgames.ui.stage.scene_view import SceneView


def put_interval(stage: SceneView, scene: TitleScene) -> None:
    area = stage.area
    board = QRectF(area.right() - area.width() * 0.33 - 10, 200, area.width() * 0.33, 660)
    room = QRectF(QPointF(area.left() + 290, 110), QPointF(board.left() - 30, 860))
    put_robot(stage, QPointF(area.left() + 130, 830), 380, "point")
    if scene.new_host:
        _put_welcome(stage, room, scene.new_host)
    else:
        put_lettering(stage, band(room, 150, 170), scene.heading, scale=pop(stage.progress("heading", 0.4)))
        put_plate(stage, band(room, 340, 150, 10), scene.rule, 38)
    upcoming = tr("Next: {round} · {name}").format(round=scene.kicker, name=scene.heading)
    put_plate(stage, centred(room.center().x(), 790, min(room.width(), 600), 72), upcoming, 34)
    pitch = min(128, board.height() / len(scene.standings))
    top = (board.height() - pitch * len(scene.standings)) * 0.4
    put_lettering(stage, band(board, top - 86, 70, 30), tr("The scores so far"), SILVER)
    for index, (place, seat) in enumerate(scene.standings):
        arrived = stage.progress(("standing", seat.id), 0.35, delay=0.1 * (len(scene.standings) - index))
        row = slide(
            band(board, top + index * pitch, pitch * 0.87), arrived, dx=stage.span - board.left() + 20
        )
        stage.put((place, seat), row, partial(_paint_row, place=place, seat=seat))


def _put_welcome(stage: SceneView, room: QRectF, host: Seat) -> None:
    x, grown = room.center().x(), pop(stage.progress(("host", host.id), 0.5))
    put_glow(stage, centred(x, 390, 640, 640), theme.player_colour(host.colour), 0.9)
    put_lettering(stage, band(room, 10, 76), tr("Your new host"), SILVER)
    put_avatar(stage, centred(x, 390, 340, 340), host, grown)
    put_prop(
        stage, slide(centred(x + 165, 480, 170, 170), stage.progress("microphone", 0.5, 0.3), dy=-660), "🎤"
    )
    put_lettering(stage, band(room, 466, 156), host.name, scale=grown)


def _paint_row(painter: QPainter, box: QRectF, place: int, seat: Seat) -> None:
    leads, tall = place == 1 and seat.score > 0, box.height()
    colour = theme.player_colour(seat.colour)
    paint_gloss(
        painter, box, theme.GOLD if leads else theme.NIGHT, tall * 0.3, theme.WHITE if leads else colour
    )
    ink, pixels = theme.NIGHT if leads else theme.WHITE, min(44, tall * 0.5)
    paint_text(painter, QRectF(10, 0, 50, tall), str(place), pixels, ink)
    face = centred(62 + tall * 0.39, tall / 2, tall * 0.78, tall * 0.78)
    paint_avatar(painter, face, seat.avatar, seat.colour)
    words = box.adjusted(face.right() + 14, 4, -22, -4)
    paint_text(painter, words, seat.score_text, pixels, ink if leads else theme.GOLD, RIGHT)
    words.setRight(words.right() - text_width(seat.score_text, pixels) - 12)
    paint_name(painter, words, seat.name, pixels, ink, LEFT)

"""Catch Sketch's boards: revealed one by one, and then all together with the word."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from catchgames.art import theme
from catchgames.art.props import paint_prop
from catchgames.games.sketch.views.scenes import BoardsScene, ShownBoard
from catchgames.ink.painting import Playback
from catchgames.play.views import Seat, StageView
from catchgames.rules.marks import count_points
from catchgames.rules.state import CardRef
from catchgames.translation import tr
from catchgames.ui.kit.shapes import band, centred, inset, paint_avatar, paint_star, slab
from catchgames.ui.kit.text import paint_text
from catchgames.ui.stage.pieces import paint_gloss, pop, put_pill, put_prop, put_reveal, put_token
from catchgames.ui.stage.podiums import flight_to_podium
from catchgames.ui.stage.scene_view import BOTTOM, TOP, SceneView

_REVEAL_SECONDS = 1.6
_GAP = 30


def put_boards(stage: SceneView, view: StageView, scene: BoardsScene) -> None:
    if scene.current is None:
        _put_all(stage, view, scene)
        return
    big = board_box(stage.middle, (TOP + BOTTOM) / 2 + 4, BOTTOM - TOP - 10)
    wing = stage.area.width() / 2 - big.width() / 2 - _GAP
    _put_stack(stage, scene, scene.boards[: scene.current], big.left() - _GAP - wing / 2, wing)
    _put_stack(stage, scene, scene.boards[scene.current + 1 :], big.right() + _GAP + wing / 2, wing)
    board = scene.boards[scene.current]
    drawn = stage.progress((scene.card, board.token, board.caption), scene.drawing_seconds or _REVEAL_SECONDS)
    start = board.at_stop if scene.drawing_seconds else 0
    put_board(stage, scene.card, big, board, start + (1 - start) * drawn)
    if scene.wrong:
        put_pill(stage, QPointF(stage.middle, TOP + 10), f"× {scene.wrong}", theme.RED, 26)


def _put_all(stage: SceneView, view: StageView, scene: BoardsScene) -> None:
    assert scene.reveal
    put_reveal(stage, centred(stage.middle, TOP + 44, 760, 92), scene.reveal)
    played = stage.progress("the rest", _REVEAL_SECONDS, delay=0.6)
    boxes = list(_grid(stage.area.adjusted(14, 136, -14, -10), len(scene.boards)))
    winner = next(
        (box for box, board in zip(boxes, scene.boards, strict=True) if board.state == "right"), None
    )
    if winner:
        boxes = [_scaled(box, 1.07 if box is winner else 0.88) for box in boxes]
    for index, (board, box) in enumerate(zip(scene.boards, boxes, strict=True)):
        # One at a time, which also spreads the work of painting them.
        if stage.progress(("dealt", index), 0.01, delay=0.09 * (index + 1)):
            drawn = board.at_stop + (1 - board.at_stop) * played
            if board.state == "right":
                gilt = partial(paint_gloss, colour=theme.GOLD, corner=28, rim=theme.WHITE)
                stage.put("gilt", inset(box, -9), gilt)
            put_board(stage, scene.card, box, board, drawn)
            if board.state == "right":
                _put_winners(stage, box, view.lit_seats, scene.stars)
    if winner:
        for seat in view.lit_seats:
            for at, scale in flight_to_podium(stage, view, seat, winner.center(), scene.stars):
                stage.put("star", centred(at.x(), at.y(), 110, 110), paint_star, scale)


def _scaled(box: QRectF, scale: float) -> QRectF:
    return board_box(box.center().x(), box.center().y(), box.height() * scale)


def _put_winners(stage: SceneView, board: QRectF, seats: Sequence[Seat], stars: int) -> None:
    """Crown the board that was guessed with the faces of those who score, and their stars."""
    side = min(76, board.width() / (len(seats) + 4))

    def paint(painter: QPainter, box: QRectF) -> None:
        paint_gloss(painter, box, theme.NIGHT, side / 2, theme.GOLD)
        cells = [
            centred(side * (0.55 + 0.9 * at), side / 2, side * 0.8, side * 0.8)
            for at in range(len(seats) + 2)
        ]
        for seat, cell in zip(seats, cells, strict=False):
            paint_avatar(painter, cell, seat.avatar, seat.colour)
        paint_text(painter, inset(cells[-2], -side * 0.08), f"+{stars}", side * 0.62, theme.GOLD)
        paint_star(painter, inset(cells[-1], side * 0.04))

    if seats and stars:
        box = centred(board.center().x(), board.top() - side * 0.3, side * (0.9 * len(seats) + 2.05), side)
        stage.put(("winners", stars, *seats), box, paint, pop(stage.progress("winners", 0.3)))


def _grid(room: QRectF, count: int) -> Iterator[QRectF]:
    """Lay boards out in whichever rows make them biggest."""
    across = max(range(1, count + 1), key=lambda across: _height_in_grid(room, count, across))
    height, rows = _height_in_grid(room, count, across), -(-count // across)
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        x = room.center().x() + (column - (in_row - 1) / 2) * (board_box(0, 0, height).width() + _GAP)
        yield board_box(x, room.center().y() + (row - (rows - 1) / 2) * (height + _GAP), height)


def _height_in_grid(room: QRectF, count: int, across: int) -> float:
    rows = -(-count // across)
    by_width = (room.width() - _GAP * (across - 1)) / across / board_box(0, 0, 1).width()
    return min(by_width, (room.height() - _GAP * (rows - 1)) / rows)


def _put_stack(
    stage: SceneView, scene: BoardsScene, boards: Sequence[ShownBoard], x: float, width: float
) -> None:
    if boards:
        room = centred(x, (TOP + BOTTOM) / 2 + 4, width - 14, BOTTOM - TOP - 18)
        for board, box in zip(boards, _grid(room, len(boards)), strict=True):
            put_board(stage, scene.card, box, board, 1)


def board_box(x: float, y: float, height: float) -> QRectF:
    return centred(x, y, height * 1.18, height)


def _paper(box: QRectF) -> QRectF:
    rim = box.height() * 0.024
    return QRectF(box.left() + rim, box.top() + rim, box.width() - 2 * rim, (box.width() - 2 * rim) * 3 / 4)


def put_board(stage: SceneView, card: CardRef, box: QRectF, board: ShownBoard, drawn: float) -> None:
    stage.put((board.seat.id, board.state, board.caption), box, partial(_paint_board, board=board))
    if board.state not in ("down", "foul") and not board.on_paper:
        paper = _paper(box)
        size = (paper.size() * stage.unit).toSize()
        key = (card, board.seat.id, count_points(board.marks))
        playback = stage.keep(key, size, partial(Playback, board.marks, size))

        def paint(painter: QPainter, pixels: QRectF) -> None:
            painter.drawImage(0, 0, playback.image)

        stage.put_live((key, drawn), paper, paint, opaque=True, task=playback.seek(drawn))
    side = 34 + box.height() * 0.09
    if board.token:
        put_token(stage, centred(box.left() + side * 0.2, box.top() + side * 0.2, side, side), board.token)
    if board.state == "missed":
        landed = pop(stage.progress(("missed", board.token), 0.3))
        corner = centred(box.right() - side * 0.6, box.top() + side * 0.3, side * 1.1, side * 1.1)
        put_prop(stage, corner, "❌", landed)


def _paint_board(painter: QPainter, box: QRectF, board: ShownBoard) -> None:
    colour, paper = theme.player_colour(board.seat.colour), _paper(box)
    paint_gloss(painter, box, colour, 8 + box.height() * 0.025)
    middle = centred(paper.center().x(), paper.center().y(), paper.height() * 0.6, paper.height() * 0.6)
    if board.state == "down":
        slab(painter, paper, colour.darker(115), 8)
        paint_avatar(painter, middle, board.seat.avatar, board.seat.colour)
    elif board.on_paper:
        slab(painter, paper, theme.CREAM, 8)
        paint_avatar(
            painter, middle.translated(0, -paper.height() * 0.1), board.seat.avatar, board.seat.colour
        )
        words = tr("On paper") if board.state == "missed" else tr("Hold it up!")
        line = band(paper, paper.height() * 0.74, paper.height() * 0.22)
        paint_text(painter, line, words, paper.height() * 0.16, theme.NIGHT)
    elif board.state == "foul":
        slab(painter, paper, theme.PANEL, 8)
        paint_prop(painter, "🚫", middle)
    caption = QRectF(box.left(), paper.bottom(), box.width(), box.bottom() - paper.bottom())
    line = inset(caption, 1).adjusted(10, 0, -10, 0)
    paint_text(painter, line, board.caption, min(44, caption.height() * 0.8), theme.NIGHT)

from catchgames.ink.painting import render_board
from catchgames.work.steps import finish


def board_image(marks, size):
    return finish(render_board(marks, size))

from catchgames.ink.painting import painting_board
from catchgames.work.steps import finish


def board_image(marks, size):
    return finish(painting_board(marks, size))

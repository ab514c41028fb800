from PySide6.QtWidgets import QAbstractButton

from catchgames.games.sketch.rules.state import Guess, HandOver


def test_enter_pressed_again_after_done_presses_no_button(room):
    room.begin(3, game="sketch")
    for following in (HandOver, Guess):
        room.take_the_pen()
        room.mouse.scribble(room.canvas)
        room.press("Enter", "Enter")
        if following is Guess:
            room.press("Space", "Enter")
        assert isinstance(room.phase, following)
        assert not isinstance(room.window.focusWidget(), QAbstractButton)

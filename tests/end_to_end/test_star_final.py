from catchgames.games.phrase.rules.state import ClimbOver
from catchgames.rules.moves import Correct, EndMatch
from tests.rules.table import BO


def test_a_climb_is_typed_from_its_first_letter_and_kept_in_history(room):
    room.begin()
    room.do(Correct(BO, 100), EndMatch())
    room.press("S", "Space", "Space")
    while not isinstance(room.phase, ClimbOver):
        room.wait(1000)
        room.type(room.answer)
        room.press("Return")
    room.press("Space", "L")
    room.click("History")
    assert "Best Star Final: Bo reached the star in 6 s" in room.words

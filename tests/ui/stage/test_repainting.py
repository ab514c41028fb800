"""Only what changes is repainted, and that must leave the same picture as repainting everything."""

import pytest

from catchgames.games.phrase.rules.state import BonusGuess
from catchgames.games.sketch.rules.state import Guess
from catchgames.storage.preferences import update_preferences
from catchgames.ui.kit.sprites import SpriteView
from catchgames.work import steps
from tests.ui import hands
from tests.ui.hands import on_screen
from tests.ui.players import KeyboardPlayers


def rows_amiss(window):
    shown, fresh = on_screen(window), window.grab().toImage()
    rows = range(0 if shown == fresh else shown.height())
    return sum(shown.copy(0, y, shown.width(), 1) != fresh.copy(0, y, shown.width(), 1) for y in rows)


@pytest.mark.parametrize("game", ["phrase", "sketch"])
def test_frames_leave_no_trails(room, game):
    room.window.resize(1027, 643)
    room.begin(game=game, short=True)
    met = set()
    for _ in KeyboardPlayers(room).steps():
        if (phase := (getattr(room.play, "round", 0), type(room.phase))) in met:
            continue
        met.add(phase)
        for ms in (0, 90, 200, 450, 900):
            room.wait(ms)
            for view in room.window.findChildren(SpriteView):
                view.refresh()
            hands.settle()
            if ms in (200, 900):
                # While a sprite is growing, Qt may round one of its rows either way, depending on the clip.
                assert rows_amiss(room.window) <= (ms == 200), (room.phase, ms)


@pytest.mark.parametrize("game", ["phrase", "sketch"])
def test_painting_in_slices_ends_in_the_same_picture(room, game, monkeypatch, qtbot):
    update_preferences(reduced_motion=True)
    room.begin(game=game, short=True)
    for _ in KeyboardPlayers(room).steps():
        if isinstance(room.phase, BonusGuess | Guess):
            break
    id = room.record.id
    room.window.match.closed.emit()
    room.window.resume(id)
    room.wait(8000)  # for Blip, whose greeting is never the same
    whole = on_screen(room.window)
    room.window.match.closed.emit()
    monkeypatch.setattr(steps, "SLICE_MS", 0)
    ended, work_on = [], SpriteView.work_on
    monkeypatch.setattr(SpriteView, "work_on", lambda *given: ended.append(work_on(*given)) or ended[-1])
    room.window.resume(id)
    qtbot.waitUntil(lambda: False in ended)
    room.wait(8000)
    qtbot.waitUntil(lambda: on_screen(room.window) == whole, timeout=30_000)

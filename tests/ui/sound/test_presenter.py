"""When lines are said and music changes, in the real windows."""

import pytest

from catchgames.games.phrase.rules.moves import Pay
from catchgames.play.script import read_lines
from catchgames.rules.moves import Done, EndMatch, Next, Verdict
from catchgames.storage.preferences import load_preferences
from catchgames.ui.sound.effects import Sounds
from tests.rules.table import BO


@pytest.fixture
def heard(monkeypatch):
    """Every line that reaches the voice, and every sting."""
    heard = []
    monkeypatch.setattr(Sounds, "say", lambda _, line: line and heard.append(line))
    monkeypatch.setattr(Sounds, "play_sting", lambda _, name: heard.append(f"[{name}]"))
    return heard


def bubble(room):
    return room.window.match.stage_desk.stage.speech


def test_lines_take_turns_in_the_bubble_and_then_it_goes(heard, room):
    room.begin()
    assert [bubble(room)] == heard
    room.wait(30_000)
    assert heard[-1] == room.stage.scene.rule
    assert not bubble(room)


def test_nothing_waits_for_a_line_and_those_overtaken_are_dropped(heard, room):
    room.begin()
    rule = room.stage.scene.rule
    room.do(Next(), Next(), Pay(BO))
    assert room.answer in bubble(room)
    room.wait(30_000)
    assert rule not in heard


def test_a_slow_voice_finishes_its_line_but_a_stuck_one_is_not_waited_for(heard, room, monkeypatch):
    monkeypatch.setattr(Sounds, "is_speaking", True)
    room.begin()
    room.wait(8000)
    assert len(heard) == 1
    room.wait(8000)
    assert len(heard) == 2


@pytest.mark.parametrize("game", ["phrase", "sketch"])
def test_undo_takes_the_answer_out_of_the_bubble(room, game):
    room.begin(game=game)
    room.race() if game == "sketch" else room.do(Next(), Next())
    room.do(Verdict(True) if game == "sketch" else Pay(BO))
    assert room.answer in bubble(room)
    room.do("undo")
    assert room.answer not in bubble(room)


def test_a_line_for_one_turn_is_not_left_in_the_next(heard, room):
    room.begin(game="sketch")
    room.race()
    room.do(Verdict(True))
    old = bubble(room)
    room.do(Next())
    assert old and bubble(room) != old


def test_a_resumed_match_uses_the_lines_that_are_left(heard, room):
    room.begin()
    room.do(Next(), Next())
    lines = read_lines("show")["paused"]
    for _ in lines:
        room.do("pause")
        room.relaunch()
        room.press("Return", "Space")
    assert sorted(line for line in heard if line in lines) == sorted(lines)


def test_the_bed_tightens_for_the_last_five_seconds_and_a_pause_silences_it(room):
    sounds = room.window.sounds
    assert sounds.music == "lobby"
    room.begin()
    room.do(Next(), Next())
    room.wait(24_900)
    assert sounds.music == "take-turns"
    room.wait(200)
    assert sounds.music == "take-turns-hurry"
    room.do("pause")
    assert sounds.music == ""
    room.do("pause")
    assert sounds.music == "take-turns-hurry"
    room.window.match.closed.emit()
    assert sounds.music == "lobby"
    room.click(room.lobby.doodle)
    assert sounds.music == ""


@pytest.mark.parametrize("how", ["watched", "cut short", "out of sight"])
def test_the_winner_is_named_once_and_not_before_the_stage_shows_them(heard, room, how):
    room.begin()
    room.do(Next(), Next(), Pay(BO))
    room.wait(3000)
    assert "Bo" in bubble(room)
    heard.clear()
    stage = room.window.match.stage_desk.stage
    stage.setVisible(how != "out of sight")
    room.do(EndMatch())
    assert "Bo" not in bubble(room)
    room.wait(2000)
    assert room.window.sounds.music == "drum-roll"
    assert len(heard) == 1
    assert "Bo" not in heard[0]
    if how == "cut short":
        room.press("J", after=0)
        assert heard[1:] == ["[winner]"]
    room.wait(30_000)
    assert heard.count("[winner]") == 1
    assert "Bo" in heard[2]
    assert room.window.sounds.music == "theme"


def test_stop_is_called_when_the_replay_reaches_it(heard, room):
    room.begin(game="sketch")
    room.race()
    room.do("undo")
    assert not any("Stop" in line for line in heard)
    room.window.match.stage_desk.stage.cued.emit("stop")
    assert bubble(room).startswith("Stop")


def test_against_blip_the_quicker_side_is_not_named_in_mid_replay(heard, room):
    room.begin(2, game="sketch")
    room.start_drawing()
    room.draw(BO)
    heard.clear()
    room.do(Done(BO))
    room.wait(2600)
    assert len(heard) == 1 and heard[0] in read_lines("sketch")["replay"]
    room.wait(1000)
    room.window.match.stage_desk.stage.refresh()
    room.wait(3000)
    assert "Bo" in heard[-1]


@pytest.mark.parametrize(
    ("row", "name"), [("Music", "music"), ("Blip's voice", "voice"), ("Effects", "effects")]
)
def test_each_switch_is_its_own(room, row, name):
    room.begin()
    room.click("Menu", "Sound and motion")
    room.click(
        next(b for b in room.buttons if b.parent().accessibleName() == row and "Off" in b.accessibleName())
    )
    assert [each for each in ("music", "voice", "effects") if not getattr(load_preferences(), each)] == [name]

"""Levels and the voice, with a stand-in for the speakers."""

import math
import subprocess
import sys
import wave
from array import array
from importlib.resources import files

import pytest
from PySide6.QtCore import QObject

from catchgames.storage.preferences import update_preferences
from catchgames.ui.sound.voice import Voice, spoken

mixing = pytest.importorskip("catchgames.ui.sound.mixer", exc_type=ImportError)
clip = pytest.importorskip("catchgames.ui.sound.clip", exc_type=ImportError)
EFFECTS = sorted((files("catchgames.resources") / "sounds").iterdir())
MUSIC = sorted((files("catchgames.resources") / "music").iterdir())
STINGS = [file for file in MUSIC if file.stem.endswith("-sting")]


class NoVoice:
    works = is_speaking = False


class Speaker(QObject):
    Loop, volume = clip.QSoundEffect.Loop, 0
    setSource = setLoopCount = play = stop = lambda *_: None

    def setVolume(self, volume):
        self.volume = volume


@pytest.fixture
def mixer(qapp, monkeypatch):
    monkeypatch.setattr(clip, "QSoundEffect", Speaker)
    monkeypatch.setattr(mixing, "Voice", NoVoice)
    return mixing.Mixer(None)


def audible(mixer):
    for _ in range(30):
        mixer._step()
    playing = (each for each in mixer.findChildren(clip.Clip) if each.is_playing)
    return {each.file.stem.partition("-")[0]: each._sound.volume for each in playing}


def read(file):
    """Return a file's samples, and how many of them are padding if it is no loop."""
    with wave.open(str(file)) as sound:
        samples = [sample / 32768 for sample in array("h", sound.readframes(sound.getnframes()))]
        return samples, sound.getframerate() * clip.PADDING_MS // 1000


def test_with_no_voice_blip_burbles_and_the_music_ducks(mixer):
    mixer.play_music("lobby")
    full = audible(mixer)["lobby"]
    mixer.say("Hello")
    assert audible(mixer)["burble"]
    assert 0 < audible(mixer)["lobby"] < full / 3
    mixer.say("")
    assert audible(mixer) == {"lobby": full}


def test_a_sting_takes_the_place_of_the_loop_until_it_ends(mixer):
    mixer.play_music("lobby")
    mixer.play_music("theme")
    mixer.play_sting("round")
    assert {name for name, volume in audible(mixer).items() if volume} == {"round"}
    mixer._sting.stop()
    assert {name for name, volume in audible(mixer).items() if volume} == {"theme"}


@pytest.mark.parametrize(("off", "silent"), [("music", "lobby"), ("voice", "burble"), ("effects", "tick")])
def test_a_switch_silences_only_its_own(mixer, off, silent):
    mixer.play_music("lobby")
    for is_on in (False, True):
        update_preferences(**{off: is_on})
        mixer.follow_preferences()
        mixer.say("Hello")
        mixer.play_effect("tick")
        assert set(audible(mixer)) == {"lobby", "burble", "tick"} - (set() if is_on else {silent})


def test_no_voice_is_started_until_there_is_a_show(mixer):
    mixer.play_music("")
    mixer.say("")
    assert not mixer._voice
    mixer.play_music("lobby")
    assert mixer._voice


def test_nothing_of_sound_is_loaded_before_the_lobby_is_up():
    script = """
import re, sys
from catchgames.games.registry import GAMES
from catchgames.ui.shell import launch
def look(window):
    print([name for name in sys.modules if re.search("Multimedia|Speech|mixer|voice|commentary", name)])
    launch.QTimer.singleShot(0, window.close)
launch.run(GAMES, look)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60) == "[]\n"


def test_a_line_is_spoken_in_another_process_which_says_when_it_has_ended(qtbot):
    voice = Voice("mock")
    voice.say("Hello there", 1)
    assert voice.is_speaking
    qtbot.waitUntil(lambda: not voice.is_speaking, timeout=60_000)
    assert voice.works
    voice.close()


def test_a_system_with_no_voice_is_found_out(qtbot):
    voice = Voice("missing")
    voice.say("Hello", 1)
    qtbot.waitUntil(lambda: not voice.works, timeout=60_000)
    assert not voice.is_speaking


def test_money_is_said_as_people_say_it_and_names_are_not_markup():
    assert spoken("£1,200, $5 or €100.") == "1,200 pounds, 5 dollars or 100 euros."
    assert spoken("<b>Al & [[Jo]]").split() == ["b", "Al", "and", "Jo"]


@pytest.mark.parametrize("file", [*EFFECTS, *STINGS], ids=lambda file: file.stem)
def test_a_sound_is_stopped_in_the_silence_before_its_file_ends(mixer, file):
    samples, padding = read(file)
    once = clip.Clip(file, mixer)
    once.play(1)
    stopped_at = once._end.interval() * padding // clip.PADDING_MS
    assert once._end.isActive()
    assert stopped_at < len(samples) - padding / 2
    assert not any(samples[stopped_at:])


def test_the_sound_files_fit_their_budget():
    assert sum(file.stat().st_size for file in (*MUSIC, *EFFECTS)) < 20_000_000


@pytest.mark.parametrize("file", MUSIC, ids=lambda file: file.stem)
def test_music_is_even_unclipped_and_seamless(file):
    samples, padding = read(file)
    samples = samples[:-padding] if file in STINGS else samples
    assert max(map(abs, samples)) < 0.8
    assert -23 < 10 * math.log10(sum(sample**2 for sample in samples) / len(samples)) < -17
    nearby = [abs(samples[at] - samples[at - 1]) for at in range(-200, 200) if at]
    assert abs(samples[0] - samples[-1]) <= max(nearby)

"""Render music_score.py into resources/music. It needs Debian's fluidsynth and fluid-soundfont-gm."""

import math
import struct
import subprocess
import sys
import tempfile
from array import array
from collections.abc import Sequence
from pathlib import Path

from make_sounds import RATE, write_wave
from music_score import DRUMS, PIECES, Piece

FOLDER = Path(__file__).parents[1] / "resources" / "music"
SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
LEVEL = 10 ** (-19 / 20)
KNEE, CEILING = 0.5, 0.75
_TICKS, _DRUM_CHANNEL = 480, 9
_TAIL_SECONDS, _STING_TAIL_SECONDS = 3, 0.6


def midi(piece: Piece) -> bytes:
    instruments = sorted({note.instrument for note in piece.notes} - {DRUMS})
    channels = dict(zip(instruments, (n for n in range(16) if n != _DRUM_CHANNEL), strict=False))
    events = [(0, b"\xff\x51\x03" + round(60e6 / piece.tempo).to_bytes(3))]
    events += [(0, bytes((0xC0 | channel, instrument))) for instrument, channel in channels.items()]
    events += [(0, bytes((0xB0 | channel, 91, 45))) for channel in range(16)]  # reverb
    for note in piece.notes:
        on = 0x90 | channels.get(note.instrument, _DRUM_CHANNEL)
        events.append((round(note.beat * _TICKS), bytes((on, note.pitch, note.force))))
        events.append((round((note.beat + note.beats) * _TICKS), bytes((on, note.pitch, 0))))
    events.append((round((piece.beats + _TAIL_SECONDS * piece.tempo / 60) * _TICKS), b"\xff\x2f\x00"))
    track, last = b"", 0
    for tick, event in sorted(events, key=lambda event: event[0]):
        wait, last = tick - last, tick
        track += bytes((0x80 | wait >> 14, 0x80 | wait >> 7 & 0x7F, wait & 0x7F)) + event
    return b"MThd" + struct.pack(">IHHH", 6, 0, 1, _TICKS) + b"MTrk" + struct.pack(">I", len(track)) + track


def render(piece: Piece) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        notes, sound = Path(folder, "notes.mid"), Path(folder, "sound.raw")
        notes.write_bytes(midi(piece))
        options = ["-niq", "-C0", "-T", "raw", "-O", "float", "-o", "synth.dynamic-sample-loading=1"]
        subprocess.run(["fluidsynth", *options, "-r", str(RATE), "-F", sound, SOUND_FONT, notes], check=True)
        stereo = array("f", sound.read_bytes())
    return [left + right for left, right in zip(stereo[::2], stereo[1::2], strict=True)]


def trim(piece: Piece, sound: list[float]) -> list[float]:
    """Cut a piece to length. What rings on past a loop's end is laid over its start, so it has no seam."""
    length = round(piece.beats * 60 / piece.tempo * RATE)
    if piece.loops:
        for at, sample in enumerate(sound[length:]):
            sound[at % length] += sample
        return sound[:length]
    fade = round(_STING_TAIL_SECONDS * RATE)
    return [sample * min(1, (length + fade - at) / fade) for at, sample in enumerate(sound[: length + fade])]


def loudness(sound: Sequence[float]) -> float:
    return math.sqrt(sum(sample * sample for sample in sound) / len(sound))


def limit(sample: float) -> float:
    """Round off the few peaks above the knee."""
    if (over := abs(sample) - KNEE) <= 0:
        return sample
    return math.copysign(KNEE + (CEILING - KNEE) * math.tanh(over / (CEILING - KNEE)), sample)


if __name__ == "__main__":
    for name in sys.argv[1:] or PIECES:
        piece = PIECES[name]
        sound = trim(piece, render(piece))
        gain = LEVEL * 10 ** (piece.decibels / 20) / loudness(sound)
        write_wave(FOLDER / f"{name}.wav", [limit(sample * gain) for sample in sound], piece.loops)

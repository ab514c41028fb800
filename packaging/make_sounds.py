"""Synthesise the show's sounds into resources/sounds."""

import math
import random
import struct
import wave
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from catchgames.ui.sound.clip import PADDING_MS

RATE = 32000
FOLDER = Path(__file__).parents[1] / "resources" / "sounds"
BELL, BRASS, REED = (1, 0.3, 0, 0.12), (1, 0.7, 0.45, 0.28, 0.15), (1, 0, 0.45, 0, 0.28, 0, 0.15)
PENTATONIC = (55, 57, 60, 62, 64, 67, 69, 72)


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: float
    """A MIDI note number."""
    harmonics: Sequence[float] = BELL
    fade: float = 6
    glide: float = 0
    """Semitones gained by the end."""


def burble(name: str, syllables: int) -> list[Note]:
    """Blip's chatter, for a computer that has no voice."""
    dice, notes, start = random.Random(name), [], 0.0
    for _ in range(syllables):
        seconds, pitch = dice.choice((0.07, 0.09, 0.14)), dice.choice(PENTATONIC[2:]) + 5
        notes.append(Note(start, seconds, pitch, dice.choice((BELL, REED)), 8, dice.uniform(-3, 4)))
        start += seconds + dice.choice((0.01, 0.02, 0.02, 0.1))
    return notes


SOUNDS = {
    "tick": [Note(0, 0.08, 84, fade=45)],
    "time-up": [Note(0, 0.6, pitch, REED, 1.5) for pitch in (50, 56)],
    "right": [Note(at * 0.08, 0.5, pitch) for at, pitch in enumerate((72, 76, 79, 84))],
    "wrong": [Note(0, 0.18, 55, REED, 2), Note(0.2, 0.38, 51, REED, 3, -1.5)],
    "cover": [Note(0, 0.2, 67, fade=7, glide=12), Note(0.18, 0.3, 86, fade=12)],
    "stop": [
        Note(at, length, pitch, BRASS, 2) for at, length in ((0, 0.12), (0.15, 0.5)) for pitch in (62, 66, 69)
    ],
    **{f"buzz-{seat}": [Note(0, 0.32, pitch, REED, 3)] for seat, pitch in enumerate(PENTATONIC, 1)},
    **{f"burble-{size}{take}": burble(f"{size}{take}", 6 * size) for size in (1, 2, 3) for take in "ab"},
}


def samples(note: Note) -> Iterator[float]:
    phase = 0.0
    for index in range(round(note.seconds * RATE)):
        time = index / RATE
        phase += math.tau * 440 * 2 ** ((note.pitch + note.glide * time / note.seconds - 69) / 12) / RATE
        # A few milliseconds of ramp at each end keep the speaker from clicking.
        loudness = math.exp(-note.fade * time) * min(1, time / 0.004, (note.seconds - time) / 0.02)
        yield loudness * sum(level * math.sin(phase * n) for n, level in enumerate(note.harmonics, 1))


def write(name: str, notes: Sequence[Note]) -> None:
    mix = [0.0] * (round(max(note.start + note.seconds for note in notes) * RATE) + 1)
    for note in notes:
        for index, sample in enumerate(samples(note), round(note.start * RATE)):
            mix[index] += sample
    gain = 0.7 / max(map(abs, mix))
    write_wave(FOLDER / f"{name}.wav", [sample * gain for sample in mix])


def write_wave(path: Path, mix: Sequence[float], loops: bool = False) -> None:
    mix = mix if loops else [*mix, *[0] * (RATE * PADDING_MS // 1000)]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(mix)}h", *(round(sample * 32767) for sample in mix)))


if __name__ == "__main__":
    for name, notes in SOUNDS.items():
        write(name, notes)

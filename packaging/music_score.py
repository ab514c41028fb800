"""The show's music, as notes. make_music.py renders it.

A tune is words such as `C5:1.5`: a note, or `-` for a rest, and its length in beats if that isn't a half.
A pattern has a letter for each sixteenth of a bar: `x` strikes, `o` strikes softly, `_` holds and `.` rests.
In a pitched pattern, a digit plays that note of the bar's chord, counting up from 0 at the root.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Note(NamedTuple):
    instrument: int
    beat: float
    beats: float
    pitch: int
    force: int


class Piece(NamedTuple):
    tempo: int
    beats: int
    notes: Sequence[Note]
    loops: bool = True
    decibels: float = 0
    """Its loudness beside the others'."""


# General MIDI's programs, then its drum kit and the keys of that.
KEYS, GLOCKENSPIEL, VIBES, MARIMBA, XYLOPHONE, ORGAN, GUITAR = 4, 9, 11, 12, 13, 17, 28
UPRIGHT, BASS, TREMOLO, PIZZICATO, HARP, TIMPANI, STRINGS = 32, 33, 44, 45, 46, 47, 48
TRUMPET, TROMBONE, BRASS, SAX, CLARINET, FLUTE = 56, 57, 61, 65, 71, 73
DRUMS = 128
KICK, RIM, SNARE, CLAP, HAT, TOM, OPEN_HAT, CRASH, RIDE = 36, 37, 38, 39, 42, 45, 46, 49, 51
TAMBOURINE, BONGO, CONGA, SHAKER, BLOCK = 54, 60, 63, 70, 76

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "M7": (0, 4, 7, 11)}


def _step(name: str) -> int:
    return _STEPS[name[0]] + name.count("#") - name.count("b")


def tune(instrument: int, words: str, force: int = 96, bar: float = 0, up: int = 0) -> Iterator[Note]:
    beat = bar * 4.0
    for word in words.split():
        if word == "|":
            assert beat % 4 == 0, f"A bar ends at beat {beat} of {words}"
            continue
        name, _, length = word.partition(":")
        beats = float(length or 0.5)
        if name != "-":
            yield Note(instrument, beat, beats * 0.9, _step(name[:-1]) + 12 * int(name[-1]) + 12 + up, force)
        beat += beats


def _strokes(pattern: str) -> Iterator[tuple[str, float, float]]:
    for stroke in re.finditer(r"[^._]_*", pattern):
        yield stroke[0][0], stroke.start() / 4, len(stroke[0]) / 4 * 0.9


def play(instrument: int, chords: str, pattern: str, lowest: int, force: int, bar: int = 0) -> Iterator[Note]:
    """Play a pattern on each bar's chord, in the octave above `lowest`."""
    for at, chord in enumerate(chords.split(), bar):
        name = chord[:2] if chord[1:2] in ("#", "b") else chord[0]
        root, steps = lowest + (_step(name) - lowest) % 12, _CHORDS[chord.removeprefix(name)]
        for letter, beat, beats in _strokes(pattern):
            if letter.isdigit():
                pitches = [root + steps[int(letter) % 3] + 12 * (int(letter) // 3)]
            else:
                pitches = [lowest + (root + step - lowest) % 12 for step in steps]
            accent = 8 * (beat % 1 == 0) - 20 * (letter == "o")
            yield from (Note(instrument, at * 4 + beat, beats, pitch, force + accent) for pitch in pitches)


def drums(bars: Sequence[int], patterns: dict[int, str], force: int) -> Iterator[Note]:
    for bar in bars:
        for drum, pattern in patterns.items():
            for letter, beat, beats in _strokes(pattern):
                yield Note(DRUMS, bar * 4 + beat, beats, drum, force - 28 * (letter == "o"))


def roll(instrument: int, pitch: int, beat: float, beats: float, forces: tuple[int, int]) -> Iterator[Note]:
    count, (first, last) = round(beats * 8), forces
    for at in range(count):
        yield Note(instrument, beat + at / 8, 0.12, pitch, first + (last - first) * at // count - at % 2 * 6)


def finale(beat: float, beats: float) -> Iterator[Note]:
    """The whole band on the home chord."""
    yield from (Note(BRASS, beat, beats, pitch, 104) for pitch in (48, 60, 64, 67, 72))
    yield from (Note(STRINGS, beat, beats, pitch, 84) for pitch in (72, 76, 79, 84))
    yield from (Note(TIMPANI, beat, beats, 48, 110), Note(BASS, beat, beats, 36, 100))
    yield from (Note(DRUMS, beat, beats, drum, 96) for drum in (KICK, CRASH))


def hurry(chords: str, instrument: int, lowest: int) -> Piece:
    """Three bars that climb, at two beats to each of the clock's ticks."""
    return Piece(120, 12, [
        *play(instrument, chords, "0232023202320234", lowest, 88),
        *play(BASS, chords, "0.0.0.0.0.0.0000", 33, 92),
        *play(TREMOLO, chords, "x_______________", 64, 78),
        *play(TIMPANI, chords, "0.......0.......", 41, 92),
        *drums(range(3), {KICK: "x...x...x...x...", HAT: "xoxoxoxoxoxoxoxo"}, 84),
        *roll(DRUMS, SNARE, 4, 6, (30, 84)),
    ], decibels=-1)  # fmt: skip


HOOK = "G4 C5 E5 G5:1 E5 G5:1 | A5:1.5 G5:1 E5 C5:1 |"
VERSE = f"""{HOOK} F5 F5 - A5:1 F5 D5:1 | G5:1.5 F5 E5 D5 -:1 |
            {HOOK} F5 E5 D5 F5:1 A5 B5:1 | C6:2 -:2 |"""
BRIDGE = """A4:1.5 C5 F5:2 | G5:1 F5 D5:1.5 B4:1 | G4:1.5 B4 E5:2 | E5:1 D5 C#5:1.5 A4:1 |
            D5 E5 F5 A5:1.5 F5:1 | F#5 G5 A5 C6:1.5 A5:1 | B5:1 G5:1 A5:1 B5:1 | G5 G5 - G5 -:2 |"""
THEME = "C Am7 Dm7 G7 C Am7 G7 C  F G7 Em7 A7 Dm7 D7 G G7"
LOBBY = "CM7 Am7 Dm7 G7 Em7 A7 Dm7 G7  FM7 Fm Em7 Am7 Dm7 G7 CM7 G7"
STROLL = """G4 C5 E5 G5:1.5 -:1 | A5:1 G5 E5:1.5 -:1 | F5 E5 D5 A4:1.5 C5:1 | B4:2 -:2 |
            G4 B4 D5 G5:1.5 -:1 | G5:1 E5 C#5:1.5 -:1 | D5 E5 F5 A5:1.5 F5:1 | D5:2 -:2 |"""
REPLY = """A5:1.5 G5 E5:1 C5:1 | Ab5:1.5 G5 F5:1 C5:1 | G5:1.5 E5 D5:1 B4:1 | C5 D5 E5:2 -:1 |
           F5:1.5 E5 D5:1 A4:1 | B4 D5 F5 A5:1.5 G5:1 | E5:3 -:1 | -:4 |"""
TURNS = "C Am F G C Am Dm G Em Am Dm G"
RAPID = "Am7 Am7 D7 D7 Am7 Am7 F7 E7 Dm7 Dm7 F7 E7"
SUPER = "Cm Cm Ab Ab Fm Fm G G"
BONUS = "Am F Dm E"
RACE = "C C G7 G7 G7 G7 C C F F C A7 D7 G7 C G7"
GALOP = """E5 G5 E5 C5 E5 G5 C6:1 | B5 A5 G5 E5 G5:1 -:1 | D5 F5 D5 B4 D5 F5 B5:1 | A5 G5 F5 D5 F5:1 -:1 |
           G5 F#5 G5 A5 B5 A5 G5 F5 | D5 E5 F5 A5 G5:1 F5:1 | E5 D#5 E5 G5 C6 G5 E5 G5 | C5:1 C6:1 -:2 |
           A5 A5 C6 A5 F5:1 A5:1 | C6 A5 F5 A5 C6:1 -:1 | G5 G5 C6 G5 E5:1 G5:1 | A5 G5 E5 C#5 E5:1 -:1 |
           D5 F#5 A5 C6 A5 F#5 D5:1 | G5 B5 D6 B5 G5 F5 D5:1 |
           C5 E5 G5 E5 C6:1 G5:1 | G5 F5 D5 B4 G4:1 -:1 |"""
CLOSE = "G4 C5 E5 G5:1 E5 G5:1 | A5 A5 A5 B5:1 B5 B5:1 | C6:3"

PIECES = {
    "theme": Piece(128, 64, [
        *tune(TRUMPET, VERSE, 100), *tune(BRASS, VERSE, 92, up=-12), *tune(GLOCKENSPIEL, VERSE, 56),
        *tune(SAX, BRIDGE, 96, bar=8, up=-12), *tune(STRINGS, BRIDGE, 92, bar=8),
        *play(BASS, THEME, "0_.0..3.2_.2..3.", 31, 94),
        *play(GUITAR, THEME, "..x.o.x...x.o.xo", 55, 74),
        *play(ORGAN, THEME, "x_____x_........", 55, 48),
        *drums(range(16), {KICK: "x...x...x...x...", SNARE: "....x.......x...", HAT: "xo.oxo.oxo.oxo.o"}, 84),
        *drums(range(16), {OPEN_HAT: "..o...o...o...o."}, 80),
        *drums(range(8, 16), {CLAP: "....x.......x...", TAMBOURINE: "o.x.o.x.o.x.o.x."}, 70),
        *drums((0, 4, 8), {CRASH: "x"}, 80),
        *drums((7, 15), {SNARE: "........xoxo.x..", TOM: "..............xx"}, 90),
    ]),
    "lobby": Piece(108, 64, [
        *tune(VIBES, STROLL, 100), *tune(FLUTE, REPLY, 80, bar=8),
        *play(UPRIGHT, LOBBY, "0_____2_2_____0_", 36, 58),
        *play(KEYS, LOBBY, "x__...o_..x___..", 55, 58),
        *drums(range(16), {KICK: "x.....o.x.....o.", RIM: "x..x..x...x..x.."}, 60),
        *drums(range(16), {SHAKER: "x.o.x.o.x.o.x.oo"}, 60),
    ], decibels=-2),
    "take-turns": Piece(112, 48, [
        *play(PIZZICATO, TURNS, "0...2...3...2...", 53, 80),
        *play(MARIMBA, TURNS, "..x...o...x..o..", 67, 66),
        *play(UPRIGHT, TURNS, "0___....0___....", 36, 48),
        *tune(CLARINET, "G4 C5 E5 - G5:1 -:1 | -:2 E5 C5 A4:1 | -:4 | -:2 B4 C5 D5:1 |", 62, bar=4),
        *tune(GLOCKENSPIEL, "B5:1 G5:1 -:2 | C6:1 A5:1 -:2 | A5:1 F5:1 -:2 | G5:1 -:3 |", 48, bar=8),
        *drums(range(12), {BLOCK: "....o.......o...", SHAKER: "x.o.x.o.x.o.x.o."}, 62),
    ], decibels=-3),
    "rapid-fire": Piece(144, 48, [
        *play(BASS, RAPID, "0.0.3..0.0.23.2.", 33, 92),
        *play(GUITAR, RAPID, "..xo..x...xo..x.", 55, 76),
        *play(BRASS, "D7", "........x..x_...", 58, 76, bar=3),
        *play(BRASS, "F7 E7", "x..x_...........", 58, 76, bar=6),
        *play(ORGAN, "Dm7 Dm7 F7 E7", "x_____x_________", 60, 52, bar=8),
        *drums(range(12), {KICK: "x.....x...x.....", SNARE: "....x.......x...", HAT: "xoxoxoxoxoxoxoxo"}, 74),
        *drums(range(4, 12), {BONGO: "..x..o....x..o.o", CONGA: "......o.......x."}, 68),
    ], decibels=-3),
    "super": Piece(96, 32, [
        *play(STRINGS, SUPER, "x_______________", 55, 58),
        *play(HARP, SUPER, "0.2.3.4.5.4.3.2.", 53, 70),
        *play(BASS, SUPER, "0_.0_...0_.0_...", 29, 64),
        *play(TIMPANI, SUPER, "0...............", 41, 68),
        *tune(VIBES, "G4:1 C5:1 Eb5:1 G5:5 | Ab5:2 G5:1 Eb5:5 | F5:2 Ab5:1 C6:5 | B5:2 G5:2 D5:4 |", 64),
        *drums(range(8), {HAT: "x.o.x.o.x.o.x.o.", RIM: "............o..."}, 56),
    ], decibels=-3),
    "bonus": Piece(96, 16, [
        *play(TREMOLO, BONUS, "x_______________", 57, 62),
        *play(VIBES, BONUS, "0.2.4...5.4.2...", 62, 62),
        *play(PIZZICATO, BONUS, "0..0....0..0....", 45, 66),
        *drums(range(4), {RIDE: "o...o...o...o..."}, 66),
    ], decibels=-3),
    "race": Piece(160, 64, [
        *tune(XYLOPHONE, GALOP, 108), *tune(CLARINET, GALOP, 62, up=-12),
        *play(UPRIGHT, RACE, "0_..2_..0_..2_..", 36, 62),
        *play(TROMBONE, RACE, "0.......2.......", 43, 58),
        *play(PIZZICATO, RACE, "..x...x...x...x.", 55, 68),
        *drums(range(16), {KICK: "x...x...x...x...", SNARE: "..x...oo..x...oo"}, 66),
        *drums((0, 8), {CRASH: "x"}, 62),
    ], decibels=-2),
    "take-turns-hurry": hurry("Am Bb B", MARIMBA, 57),
    "rapid-fire-hurry": hurry("Am Bbm Bm", GUITAR, 57),
    "super-hurry": hurry("Cm C#m Dm", HARP, 60),
    "race-hurry": hurry("C C# D", XYLOPHONE, 72),
    "round-sting": Piece(160, 4, [
        *tune(TRUMPET, "G4 C5 E5 G5:1.5", 104), *tune(TROMBONE, "G3 G3 G3", 92), *finale(1.5, 1.5),
    ], loops=False, decibels=-1),
    "bonus-sting": Piece(160, 5, [
        *play(HARP, "C", "012345", 60, 100), *play(GLOCKENSPIEL, "C", "0123456.5.6", 72, 80),
        *tune(TRUMPET, "E5 F5 G5 C6:2", 100), *finale(1.5, 2),
    ], loops=False, decibels=-1),
    "winner-sting": Piece(150, 12, [
        *finale(0, 1), *tune(TRUMPET, CLOSE, 108), *tune(BRASS, CLOSE, 96, up=-12),
        *play(STRINGS, "C", "x_______________", 60, 84), *play(STRINGS, "F", "x_____", 60, 90, bar=1),
        *(Note(STRINGS, 5.5, 2.4, pitch, 90) for pitch in (55, 62, 67, 71)),
        *roll(TIMPANI, 43, 5.5, 2.5, (60, 108)), *finale(8, 3),
    ], loops=False, decibels=-1),
    "drum-roll": Piece(120, 8, [
        *roll(DRUMS, SNARE, 0, 8, (66, 66)), *roll(TIMPANI, 43, 0, 8, (60, 60)),
    ], decibels=-3),
}  # fmt: skip

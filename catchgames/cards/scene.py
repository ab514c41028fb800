"""The scene format: what a puzzle's picture is made of. docs/scenes.md is its reference."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct

from catchgames.rules.marks import Stroke

CARD_WIDTH = 400
CARD_HEIGHT = 300
MAX_NESTING = 6
MAX_ITEMS = 250
MAX_PATH = 1000
MAX_WORD = 40
MAX_ACTIONS = 4
LATEST_BEAT = 60
LIMBS = ("hand", "other_hand", "foot", "other_foot")
# Outlines are slow to paint, so they count towards MAX_ITEMS by their length.
POINTS_PER_ITEM, PATH_PER_ITEM, ITEMS_PER_LETTER = 400, 15, 2

# A name that is inside the pack, and is an ordinary file, on every system.
_NAME_PART = r'(?!(?:con|prn|aux|nul|com\d|lpt\d)[./])[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,80}'
_PICTURE_NAME = re.compile(rf"(?:{_NAME_PART}/){{0,4}}{_NAME_PART}\.(?:png|jpe?g|webp|gif)", re.IGNORECASE)

Number = Annotated[float, Meta(ge=-2000, le=2000)]
Length = Annotated[float, Meta(ge=0, le=2000)]
Fraction = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=0, le=10)]
Seconds = Annotated[float, Meta(ge=0, le=LATEST_BEAT)]
Place = tuple[Number, Number]
Colour = Annotated[str, Meta(pattern="^(#[0-9a-fA-F]{6}|[a-z]+)$")]
PropName = Annotated[str, Meta(min_length=1, max_length=60)]
Lettering = Annotated[str, Meta(min_length=1, max_length=MAX_WORD)]
Flip = Literal["", "x", "y", "xy"]
PathData = Annotated[str, Meta(max_length=MAX_PATH)]
# msgspec misreads the bounds of a scalar in a union with a tuple, so __post_init__ checks those.
Region = str | tuple[Number, Number, Length, Length]

Rhythm = Literal["sway", "pulse", "hop", "shake", "strike", "spin", "flow", "arrive", "leave", "blink"]
Pose = Literal[
    "stand",
    "wave",
    "cheer",
    "point",
    "shrug",
    "think",
    "droop",
    "carry",
    "walk",
    "run",
    "kick",
    "jump",
    "sit",
]
Expression = Literal[
    "smile", "happy", "sad", "cry", "shock", "angry", "worried", "sleep", "wink", "love", "dizzy", "sly",
    "strain", "blank",
]  # fmt: skip
Way = Literal["pop", "fade", "cut", "left", "right", "top", "bottom", "walk-left", "walk-right"]
WayIn = Literal[Way, "drop", "draw", "tiles"]
WayOut = Literal[Way, "break"]
_USUAL_SECONDS = {"cut": 0, "pop": 0.4, "fade": 0.6, "walk-left": 1.6, "walk-right": 1.6, "tiles": 3}


class PackData(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """Anything read from a pack. A misspelt key is an error, not a silent default."""


class Motion(PackData, frozen=True):
    """A change from the still picture, and the rhythm in which it comes and goes."""

    kind: Rhythm
    move: Place = (0, 0)
    turn: Number = 0
    grow: float | tuple[Factor, Factor] = 1
    fade: Fraction = 0
    pivot: Place | None = None
    seconds: Annotated[float, Meta(ge=0.2, le=60)] = 2
    phase: Fraction = 0

    def __post_init__(self) -> None:
        if not isinstance(self.grow, tuple) and not 0 <= self.grow <= 10:
            raise ValueError("`grow` must be from 0 to 10")


class Repeat(PackData, frozen=True):
    count: Annotated[int, Meta(ge=1, le=100)]
    step: Place = (0, 0)
    turn: Number = 0
    grow: Annotated[float, Meta(ge=0.1, le=2)] = 1
    around: Place | None = None
    vary: Fraction = 0


class _Passage(PackData, frozen=True, array_like=True):
    start: Seconds
    how: str = "pop"
    takes: Seconds = 0
    """0 is the usual time for `how`."""

    @property
    def end(self) -> float:
        return self.start + (self.takes or _USUAL_SECONDS.get(self.how, 0.9))


class Entrance(_Passage, frozen=True):
    how: WayIn = "pop"


class Exit(_Passage, frozen=True):
    how: WayOut = "pop"


class Was(PackData, frozen=True):
    """An action, written as how a thing was before it. Whatever it leaves out doesn't change."""

    until: Seconds
    takes: Seconds = 0.6
    how: Literal["glide", "walk", "hop"] = "glide"

    at: Place | None = None
    on: Place | None = None
    move: Place | None = None
    turn: Number | None = None
    grow: float | tuple[Factor, Factor] | None = None
    flip: Flip | None = None
    pivot: Place | None = None
    opacity: Fraction | None = None

    prop: PropName | None = None
    word: Lettering | None = None
    path: PathData | None = None
    size: Length | None = None
    colour: Colour | None = None
    tint: Colour | None = None
    cut: PathData | None = None

    robot: Pose | None = None
    face: Expression | None = None
    head: Factor | None = None
    hand: Place | None = None
    other_hand: Place | None = None
    foot: Place | None = None
    other_foot: Place | None = None

    def __post_init__(self) -> None:
        if isinstance(self.grow, float) and not 0 <= self.grow <= 10:
            raise ValueError("`grow` must be from 0 to 10")
        if sum(map(bool, (self.at, self.on, self.move))) > 1:
            raise ValueError("`was` takes one of `at`, `on` and `move`")
        if sum(map(bool, (self.prop, self.word, self.path))) > 1:
            raise ValueError("`was` takes one of `prop`, `word` and `path`")
        if self.size is not None and not (self.prop or self.word):
            raise ValueError(
                "In `was`, `size` goes with another `prop` or `word`; to change size, use `grow`"
            )

    @property
    def start(self) -> float:
        return self.until

    @property
    def end(self) -> float:
        return self.until + self.takes


Beat = Entrance | Exit | Was


class Item(PackData, frozen=True):
    """One thing in a scene. Exactly one of the first fields says what it is."""

    prop: PropName | None = None
    word: Lettering | None = None
    shape: Literal["box", "oval", "star", "triangle"] | None = None
    path: PathData | None = None
    robot: Pose | None = None
    picture: str | None = None
    drawing: Annotated[tuple[Stroke, ...], Meta(min_length=1)] | None = None
    group: "tuple[Item, ...] | None" = None

    at: Place | None = None
    on: Place | None = None
    size: float | tuple[Length, Length] | None = None
    turn: Number = 0
    flip: Flip = ""
    shadow: bool = True
    bleed: bool = False

    colour: Colour | None = None
    tint: Colour | None = None
    outline: Colour | None = None
    line: Length | None = None
    dashed: bool = False
    corner: Length = 0
    arc: Annotated[float, Meta(ge=-360, le=360)] = 0
    opacity: Fraction = 1

    crop: tuple[Fraction, Fraction, Fraction, Fraction] | None = None
    cut: Region | None = None
    clip: Region | None = None
    copies: tuple[Annotated[tuple[Number, ...], Meta(min_length=2, max_length=4)], ...] = ()
    repeat: Repeat | None = None
    motion: Motion | None = None

    face: Expression = "smile"
    head: Factor = 1
    hand: Place | None = None
    other_hand: Place | None = None
    foot: Place | None = None
    other_foot: Place | None = None
    holds: "tuple[Item, ...]" = ()
    arm: Motion | None = None

    enter: float | Entrance | None = None
    was: Was | tuple[Was, ...] = ()
    exit: float | Exit | None = None
    order: Annotated[int, Meta(ge=0, le=MAX_ITEMS)] = 0
    """When it enters, counting from 1, in a scene with no beats."""

    def __post_init__(self) -> None:
        kinds = (
            self.prop,
            self.word,
            self.shape,
            self.path,
            self.robot,
            self.picture,
            self.drawing,
            self.group,
        )
        if sum(kind is not None for kind in kinds) != 1:
            raise ValueError(
                "An item needs exactly one of prop, word, shape, path, robot, picture, drawing and group"
            )
        if self.picture is not None and not _PICTURE_NAME.fullmatch(self.picture):
            raise ValueError("`picture` must name a PNG, JPEG, WebP or GIF file inside the pack")
        if self.at and self.on:
            raise ValueError("An item is placed by `at` or by `on`, not both")
        if self.copies and self.repeat:
            raise ValueError("An item has `copies` or `repeat`, not both")
        if isinstance(self.size, float) and not 0 <= self.size <= 2000:
            raise ValueError("`size` must be from 0 to 2000")
        if any(len(region or "") > MAX_PATH for region in (self.cut, self.clip)):
            raise ValueError(f"A path can be {MAX_PATH} characters long")
        if self.has_beats:
            self._check_beats()

    def _check_beats(self) -> None:
        if not all(0 <= beat.start <= LATEST_BEAT for beat in self.beats):
            raise ValueError(f"A beat must start from 0 to {LATEST_BEAT} seconds")
        if any(later.start < earlier.start for earlier, later in pairwise(self.beats)):
            raise ValueError("An item's times must run in order: `enter`, each `was`, then `exit`")
        if len(self.actions) > MAX_ACTIONS:
            raise ValueError(f"`was` can list {MAX_ACTIONS} actions")
        for earlier, later in pairwise(self.actions):
            if later.start < round(earlier.end, 6):
                raise ValueError(
                    f"The `was` at {later.start:g} s starts before the last ends, at {earlier.end:g} s"
                )
        for was in self.actions:
            if not self.robot and any(
                getattr(was, key) is not None for key in ("robot", "face", "head", *LIMBS)
            ):
                raise ValueError("Only a robot has a pose, a face, a head or limbs in `was`")
            if (was.prop or was.word or was.path) and not (self.prop or self.word or self.path or self.shape):
                raise ValueError(
                    "`was` swaps only a prop, word, shape or path; otherwise use `exit` and `enter`"
                )

    @property
    def has_beats(self) -> bool:
        return bool(self.was) or self.enter is not None or self.exit is not None

    @property
    def entrance(self) -> Entrance | None:
        return Entrance(self.enter) if isinstance(self.enter, int | float) else self.enter

    @property
    def actions(self) -> tuple[Was, ...]:
        return (self.was,) if isinstance(self.was, Was) else self.was

    @property
    def departure(self) -> Exit | None:
        return Exit(self.exit) if isinstance(self.exit, int | float) else self.exit

    @property
    def beats(self) -> tuple[Beat, ...]:
        return tuple(beat for beat in (self.entrance, *self.actions, self.departure) if beat)

    @property
    def children(self) -> "tuple[Item, ...]":
        return (self.group or ()) + self.holds


class Picture(PackData, frozen=True):
    """All that is needed to paint a puzzle, and nothing that answers it."""

    backdrop: str
    scene: tuple[Item, ...]
    square: bool = False
    files: tuple[tuple[str, bytes], ...] = ()

    @property
    def width(self) -> int:
        return CARD_HEIGHT if self.square else CARD_WIDTH


def walk(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from walk(item.children)


def picture_names(items: Iterable[Item]) -> list[str]:
    return sorted({item.picture for item in walk(items) if item.picture})


def count_items(items: Iterable[Item], depth: int = 0, states: bool = False) -> int:
    """Count what would be painted, with repeats and perhaps earlier states.

    Raise ValueError if groups nest too deeply.
    """
    if depth > MAX_NESTING:
        raise ValueError(f"Groups nest more than {MAX_NESTING} deep")
    return sum(
        (item.repeat.count if item.repeat else 1 + len(item.copies))
        * (1 + len(item.actions) if states and item.was else 1)
        * (_weight(item) + (count_items(item.children, depth + 1, states) if item.children else 0))
        for item in items
    )


def _weight(item: Item) -> int:
    points = sum(len(stroke.points) for stroke in item.drawing or ())
    paths = sum(len(path) for path in (item.path, item.cut, item.clip) if isinstance(path, str))
    return 1 + points // POINTS_PER_ITEM + paths // PATH_PER_ITEM + len(item.word or "") * ITEMS_PER_LETTER

"""The two sorts of card: a puzzle for Catch Phrase and a pair of words for Catch Sketch."""

from typing import Annotated, Literal

from msgspec import Meta

from catchgames.cards.scene import MAX_ITEMS, Item, PackData, count_items

MAX_TEXT = 200

Text = Annotated[str, Meta(min_length=1, max_length=MAX_TEXT)]
Kind = Literal["regular", "super", "bonus"]
Mechanism = Literal[
    "scene", "position", "direction", "size", "colour", "count", "missing", "split", "letters", "sound", "mix"
]
COVER_NUMBERS = tuple(range(1, 10))


class Puzzle(PackData, frozen=True, kw_only=True):
    id: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,40}\Z")]
    kind: Kind = "regular"
    answer: Annotated[str, Meta(max_length=MAX_TEXT)]
    accept: tuple[Text, ...] = ()
    category: str = ""
    """Shown above the picture, to everyone."""
    hint: str = ""
    explanation: str = ""
    difficulty: Literal[1, 2, 3] = 2
    mechanism: Mechanism = "scene"
    tags: tuple[str, ...] = ()
    covers: tuple[int, ...] = COVER_NUMBERS
    """The number on each window of the bonus frame, row by row."""
    backdrop: str = "white"
    scene: tuple[Item, ...]

    def __post_init__(self) -> None:
        if tuple(sorted(self.covers)) != COVER_NUMBERS:
            raise ValueError("`covers` must hold each number from 1 to 9 once")
        if (with_states := count_items(self.scene, states=True)) > 3 * MAX_ITEMS:
            raise ValueError(
                f"A scene can hold {MAX_ITEMS} items, or {3 * MAX_ITEMS} with each `was` as a copy"
            )
        if with_states > MAX_ITEMS and count_items(self.scene) > MAX_ITEMS:
            raise ValueError(f"A scene can hold {MAX_ITEMS} items; repeats, letters and long paths count too")

    @property
    def is_finished(self) -> bool:
        """The studio saves a card from its first stroke, but it is only played once it has an answer too."""
        return bool(self.answer.strip() and self.scene)


word_key = str.casefold
"""What two words share when one repeats the other. Accents and spaces still tell them apart."""


class Word(PackData, frozen=True):
    word: Text
    accept: tuple[Text, ...] = ()
    prop: str | None = None
    """A picture of the word, for children who can't read yet. None has one suggested, and "" has none."""
    meaning: str = ""
    """A meaning or translation, shown with the word at the end of the turn."""


def card_key(card: Puzzle | Word) -> str:
    """Return what tells a card from the others in its pack. No id has a space, so none is a word's key."""
    return card.id if isinstance(card, Puzzle) else f"word {word_key(card.word)}"


class WordCard(PackData, frozen=True):
    easy: Word | None = None
    hard: Word | None = None

    def __post_init__(self) -> None:
        if not self.words:
            raise ValueError("A word card needs an easy word, a hard one or both")

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for word in (self.easy, self.hard) if word)

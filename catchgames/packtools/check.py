"""Finding faults in a pack that loading alone doesn't."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from catchgames.art.card_art import MOST_LAYERS, MOST_STORY_LAYERS, coverage
from catchgames.art.compose import compose
from catchgames.art.covers import window_rect
from catchgames.art.nodes import Figure, Node, SceneError, bounds, figures
from catchgames.cards.card import Puzzle, word_key
from catchgames.cards.library import find_prop
from catchgames.cards.pack import Pack
from catchgames.cards.saving import Progress, unwatched
from catchgames.cards.scene import CARD_HEIGHT, Picture, walk
from catchgames.cards.story import LONGEST, SHORTEST, has_beats, story_length
from catchgames.rules.matching import plain

_FRAME_SLACK = 1.5
_UNFINISHED = "it needs an answer and something in its scene"


def check_pack(pack: Pack, progress: Progress = unwatched) -> Iterator[str]:
    """Yield a line for each fault, naming the card and the cause."""
    yield from pack.losses()
    pack = pack.without_losses()
    yield from _repeats(pack.finished)
    for done, puzzle in enumerate(pack.puzzles):
        progress(done, len(pack.puzzles))
        faults = (
            (*_giveaways(puzzle), *_layout_faults(pack, puzzle)) if puzzle.is_finished else (_UNFINISHED,)
        )
        yield from (f"{puzzle.id}: {fault}" for fault in faults)
    for row, card in enumerate(pack.words, 1):
        for word in card.words:
            if word.prop and not find_prop(word.prop):
                yield f"word card {row}: there is no prop called {word.prop}"


def _repeats(pack: Pack) -> Iterator[str]:
    first_with: dict[object, str] = {}
    for puzzle in pack.puzzles:
        # Two photographs or pen drawings may share an answer; two composed scenes may not.
        photos = tuple(own for item in walk(puzzle.scene) if (own := item.picture or item.drawing))
        for wording in dict.fromkeys(map(plain, (puzzle.answer, *puzzle.accept))):
            if (first := first_with.setdefault((wording, photos), puzzle.id)) != puzzle.id:
                yield f"{puzzle.id}: it has the same answer as {first}"
                break
    for row, card in enumerate(pack.words, 1):
        for word in card.words:
            if (key := word_key(word.word)) in first_with:
                yield f"word card {row}: {word.word} is also on {first_with[key]}"
            first_with.setdefault(key, f"word card {row}")


def _giveaways(puzzle: Puzzle) -> Iterator[str]:
    answers = [plain(answer) for answer in (puzzle.answer, *puzzle.accept)]
    shown = (word for item in walk(puzzle.scene) for word in (item.word, *(was.word for was in item.actions)))
    lettering = [plain(word) for word in shown if word]
    if any(answer in word for answer in answers for word in lettering):
        yield "the picture spells out the answer"
    for name, text in (("hint", puzzle.hint), ("category", puzzle.category)):
        words = [plain(word) for word in text.split()[:100]]
        runs = {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
        if runs.intersection(answers):
            yield f"the {name} spells out the answer"


def _layout_faults(pack: Pack, puzzle: Puzzle) -> Iterator[str]:
    picture = pack.picture(puzzle)
    try:
        backdrop, *items = compose(picture)
        yield from _story_faults(picture)
    except SceneError as error:
        yield str(error)
        return
    if (layers := coverage([backdrop, *items], picture)) > MOST_LAYERS:
        yield f"it is too heavy to animate: {_heaviness(layers, MOST_LAYERS)}; group what moves together"
    card = QRectF(0, 0, picture.width, CARD_HEIGHT)
    frame = card.adjusted(-_FRAME_SLACK, -_FRAME_SLACK, _FRAME_SLACK, _FRAME_SLACK)
    for number, item in enumerate(items, 1):
        box = bounds(_without_bleed([item]), QTransform())
        if not box.isEmpty() and not frame.contains(box):
            span = f"x {box.left():.0f} to {box.right():.0f}, y {box.top():.0f} to {box.bottom():.0f}"
            yield f"item {number} runs outside the frame ({span}); move it, or set bleed = true"
    if puzzle.kind == "bonus" and not picture.files:
        boxes = [bounds([figure], transform) for figure, transform in figures(items, QTransform())]
        for window, number in enumerate(puzzle.covers):
            pane = window_rect(card, window).adjusted(8, 8, -8, -8)
            if not any(map(pane.intersects, boxes)):
                yield f"there is nothing under cover {number}"


def _story_faults(picture: Picture) -> Iterator[str]:
    if not has_beats(picture.scene):
        return
    if picture.square:
        yield "a bonus card is always whole, so its beats would never play"
        return
    if not SHORTEST <= (length := round(story_length(picture), 2)) <= LONGEST:
        yield f"its story ends at {length:g} s, and should end from {SHORTEST:g} to {LONGEST:g} s"
    if (layers := coverage(compose(picture, unfolds=True), picture)) > MOST_STORY_LAYERS:
        yield f"its story is too heavy: {_heaviness(layers, MOST_STORY_LAYERS)}; use fewer big beats"


def _heaviness(layers: float, most: int) -> str:
    return f"its layers cover the card {layers:.1f} times, and the limit is {most}"


def _without_bleed(parts: Iterable[Node | Figure]) -> tuple[Node | Figure, ...]:
    return tuple(
        Node(_without_bleed(part.children), part.transform, clip=part.clip)
        if isinstance(part, Node)
        else part
        for part in parts
        if not (isinstance(part, Node) and part.bleeds)
    )

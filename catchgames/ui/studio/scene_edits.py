"""Edits to the things in a scene, as plain functions from one item or puzzle to the next."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from catchgames.art.compose import compose
from catchgames.art.covers import least_revealing_first
from catchgames.art.nodes import bounds
from catchgames.cards.card import Kind, Puzzle
from catchgames.cards.pack import Pack
from catchgames.cards.scene import CARD_HEIGHT, CARD_WIDTH, LIMBS, Item, Motion, Picture

SMALLEST, LARGEST = 8, 900
MOTIONS = (
    None,
    Motion("sway", turn=8),
    Motion("hop", move=(0, -25), seconds=0.9),
    Motion("pulse", grow=1.15, seconds=1.2),
    Motion("shake", turn=7),
    Motion("spin", turn=360, seconds=3),
)


def box_of(item: Item, picture: Picture) -> QRectF:
    """Return the box around an item on a picture's card, even one that the still leaves out."""
    _backdrop, node = compose(replace(picture, backdrop="white", scene=(replace(item, exit=None),)))
    return bounds([node], QTransform())


def movable(item: Item, picture: Picture) -> Item:
    """Return an item that looks the same, and that `at`, `size` and `turn` alone will move."""
    # These are all in the card's coordinates, so they would stay behind when the item moved.
    places = item.on, item.cut, item.clip, item.copies, item.repeat, item.holds, item.was
    limbs = (getattr(item, limb) for limb in LIMBS)
    is_free = not any((*places, *limbs, item.motion and item.motion.pivot))
    if is_free and item.at and isinstance(item.size, int | float):
        return item
    box = box_of(item, picture)
    is_as_drawn = (item.picture or item.drawing) and item.size is None and not item.turn and not item.crop
    if not (is_free and is_as_drawn):
        inner = replace(item, enter=None, exit=None, order=0)
        item = Item(group=(inner,), enter=item.enter, exit=item.exit, order=item.order)
    return replace(item, at=(box.center().x(), box.center().y()), size=max(box.width(), box.height()))


def centre_of(item: Item) -> QPointF:
    assert item.at
    return QPointF(*item.at)


def clamped(point: QPointF, box: QRectF) -> QPointF:
    return QPointF(min(max(point.x(), box.left()), box.right()), min(max(point.y(), box.top()), box.bottom()))


def moved(item: Item, to: QPointF, width: float = CARD_WIDTH) -> Item:
    """Move a movable item, keeping its centre on the card so that it can't be lost."""
    to = clamped(to, QRectF(0, 0, width, CARD_HEIGHT))
    return replace(item, at=(round(to.x(), 1), round(to.y(), 1)))


def resized(item: Item, factor: float) -> Item:
    assert isinstance(item.size, int | float)
    return replace(item, size=round(min(max(item.size * factor, SMALLEST), LARGEST), 1))


def turned(item: Item, degrees: float) -> Item:
    return replace(item, turn=round((item.turn + degrees + 180) % 360 - 180))


def flipped(item: Item) -> Item:
    flip = {"": "x", "x": "", "y": "xy", "xy": "y"}[item.flip]
    return replace(item, flip=flip, turn=-item.turn)


def with_next_motion(item: Item) -> Item:
    following = MOTIONS.index(item.motion) + 1 if item.motion in MOTIONS else 0
    return replace(item, motion=MOTIONS[following % len(MOTIONS)])


def refitted(picture: Picture) -> tuple[Item, ...]:
    """Return a scene for the other shape of card, shrunk only as far as it must be."""
    old_middle, width = picture.width / 2, replace(picture, square=not picture.square).width
    items = [item if _fits_itself(item) else movable(item, picture) for item in picture.scene]
    boxes = [box_of(item, picture) for item in items if not _fits_itself(item)]
    reach = max((abs(x - old_middle) for box in boxes for x in (box.left(), box.right())), default=0)
    scale = min(1, width / 2 / max(1, min(reach, old_middle)))

    def refit(item: Item) -> Item:
        offset = centre_of(item) - QPointF(old_middle, CARD_HEIGHT / 2)
        return resized(moved(item, QPointF(width / 2, CARD_HEIGHT / 2) + offset * scale), scale)

    return tuple(item if _fits_itself(item) else refit(item) for item in items)


def _fits_itself(item: Item) -> bool:
    return bool(item.picture) and not (item.at or item.on or item.size)


def with_kind(pack: Pack, puzzle: Puzzle, kind: Kind) -> Puzzle:
    if (kind == "bonus") == (puzzle.kind == "bonus"):
        return replace(puzzle, kind=kind)
    puzzle = replace(puzzle, kind=kind, scene=refitted(pack.picture(puzzle)))
    return replace(puzzle, covers=least_revealing_first(pack.picture(puzzle))) if kind == "bonus" else puzzle


def with_scene(pack: Pack, puzzle: Puzzle, scene: tuple[Item, ...]) -> Puzzle:
    """Change the scene, and renumber a bonus card's covers unless they were put in order by hand."""
    changed = replace(puzzle, scene=scene)
    if puzzle.kind == "bonus" and puzzle.covers == least_revealing_first(pack.picture(puzzle)):
        return replace(changed, covers=least_revealing_first(pack.picture(changed)))
    return changed

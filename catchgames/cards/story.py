"""When a picture's beats happen, and the story of a picture that has none."""

from collections.abc import Sequence

from msgspec.structs import replace

from catchgames.cards.scene import Entrance, Item, Picture, WayIn, walk

SHORTEST, LONGEST = 6.0, 10.0
_USUAL = 7.0


def has_beats(items: Sequence[Item]) -> bool:
    return any(item.has_beats for item in walk(items))


def story_length(picture: Picture) -> float:
    """Return the seconds after which a picture is whole."""
    return max((beat.end for item in walk(with_story(picture).scene) for beat in item.beats), default=0)


def story_seconds(played: float, limit: float, length: float = LONGEST) -> float:
    """Return how far a story has got, if it must end in the first third of a timer.

    Any story of a proper length runs at the same pace, so the pace says nothing of what is to come.
    """
    return played * max(1, 3 * max(length, LONGEST) / limit)


def with_story(picture: Picture) -> Picture:
    """Return a picture with its own beats, or else with its things entering in turn."""
    if picture.square or not picture.scene or has_beats(picture.scene):
        return picture
    return replace(picture, scene=_in_turn(picture.scene))


def in_tiles(picture: Picture) -> Picture:
    """Return a picture with the story that is cheapest to paint: its still, a tile at a time."""
    return replace(
        picture, scene=(Item(group=_without_beats(picture.scene), enter=Entrance(0, "tiles", _USUAL)),)
    )


def entrance_order(items: Sequence[Item]) -> list[list[int]]:
    """For a scene with no beats, return its things' indexes in groups that enter one after another."""
    leaders: dict[int, list[int]] = {}
    for index, item in enumerate(items):
        if not (item.bleed and (item.path or item.shape) and not item.order):  # scenery is there already
            leader = next((first for first in reversed(leaders) if _belongs_to(item, items[first])), index)
            leaders.setdefault(leader, []).append(index)

    def rank(index: int) -> tuple[bool, int, bool]:
        # Lettering gives the most away.
        return not items[index].order, items[index].order, items[index].word is not None

    return [leaders[index] for index in sorted(leaders, key=rank)]


def with_entrance_moved(items: Sequence[Item], index: int, step: int) -> tuple[Item, ...]:
    """Return a scene in which one thing enters some places later, or sooner."""
    order = entrance_order(items)
    here = next((place for place, indexes in enumerate(order) if index in indexes), None)
    if here is None:
        order.insert(0, [index])  # scenery, which joins the story
    else:
        order.insert(max(0, here + step), order.pop(here))
    numbers = {index: number for number, indexes in enumerate(order, 1) for index in indexes}
    return tuple(replace(item, order=numbers.get(index, 0)) for index, item in enumerate(items))


def _belongs_to(item: Item, earlier: Item) -> bool:
    return item.prop is not None and item.prop == f"{earlier.prop}-front"


def _in_turn(items: Sequence[Item]) -> tuple[Item, ...]:
    order, cued = entrance_order(items), list(items)
    if len(order) == 1 and (group := items[order[0][0]].group) and len(entrance_order(group)) > 1:
        cued[order[0][0]] = replace(items[order[0][0]], group=_in_turn(group))
        return tuple(cued)
    for place, indexes in enumerate(order or [list(range(len(items)))]):
        first, share = items[indexes[0]], _USUAL / max(1, len(order))
        way = _usual_way(first, is_alone=len(order) < 2)
        entrance = Entrance(0, way, share if way in ("tiles", "draw") else 0)
        # The first starts at once, and the last ends the story.
        start = (_USUAL - entrance.end) * place / max(1, len(order) - 1)
        for index in indexes:
            cued[index] = replace(items[index], enter=replace(entrance, start=start))
    return tuple(cued)


def _usual_way(item: Item, is_alone: bool) -> WayIn:
    if item.drawing or (item.path and item.outline and not item.colour):
        return "draw"
    if item.picture or is_alone:
        return "tiles"
    if item.robot in ("stand", "walk", "run", "carry") and item.on and item.head:
        return "walk-right" if "x" in item.flip else "walk-left"
    return "drop" if item.on else "fade" if item.group else "pop"


def _without_beats(items: Sequence[Item]) -> tuple[Item, ...]:
    return tuple(
        replace(
            item,
            enter=None,
            was=(),
            group=item.group and _without_beats(item.group),
            holds=_without_beats(item.holds),
        )
        for item in items
        if item.exit is None
    )

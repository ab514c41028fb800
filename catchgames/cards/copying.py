"""Copying cards, with their pictures, into another of the user's packs."""

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from msgspec import structs

from catchgames.cards.card import Puzzle, card_key
from catchgames.cards.files import write_file
from catchgames.cards.limits import MAX_UNPACKED_BYTES, check_counts, check_size
from catchgames.cards.pack import Pack, load_pack
from catchgames.cards.saving import Progress, save_cards, unwatched
from catchgames.cards.scene import Item
from catchgames.cards.selection import keep_words


def copy_cards(cards: Pack, folder: Path, progress: Progress = unwatched) -> tuple[int, int]:
    """Add the cards that a pack's folder doesn't have yet. Return how many puzzles and words those were."""
    target = load_pack(folder, unfinished=True)
    # Named by their content, since two packs may each have a different picture under one name.
    names = {
        name: f"pictures/{sha256(cards.read(name)).hexdigest()[:16]}{Path(name).suffix}"
        for name in cards.picture_files()
    }
    known = set(map(_without_id, target.puzzles))
    renamed = (structs.replace(each, scene=_rename(each.scene, names)) for each in cards.puzzles)
    new = (each for each in renamed if _without_id(each) not in known)
    puzzles = [structs.replace(each, id=id) for each, id in zip(new, target.free_ids(), strict=False)]
    taken = set(map(card_key, target.every_word))
    words = keep_words(cards.words, lambda key: key not in taken)
    merged = replace(target, puzzles=(*target.puzzles, *puzzles), words=(*target.words, *words))
    check_counts(len(merged.puzzles), len(merged.every_word))
    check_size(target.picture_bytes() + cards.picture_bytes(), MAX_UNPACKED_BYTES, "the pictures")
    for done, (name, new_name) in enumerate(names.items()):
        progress(done, len(names))
        write_file(folder / new_name, cards.read(name))
    save_cards(merged, folder)
    return len(puzzles), len(merged.every_word) - len(target.every_word)


def _without_id(puzzle: Puzzle) -> Puzzle:
    return structs.replace(puzzle, id="")


def _rename(items: tuple[Item, ...], names: Mapping[str, str]) -> tuple[Item, ...]:
    return tuple(
        structs.replace(
            item,
            picture=item.picture and names[item.picture],
            group=item.group and _rename(item.group, names),
            holds=_rename(item.holds, names),
        )
        for item in items
    )

"""Fills the data folder as a user might have: packs of each sort, and saved matches."""

import os
import random
from contextlib import closing
from itertools import cycle, islice

from msgspec.structs import replace

from catchgames.cards.card import Puzzle, Word, WordCard
from catchgames.cards.pack import BUILTIN, Pack, load_pack
from catchgames.cards.saving import save_cards
from catchgames.cards.scene import Item
from catchgames.cards.shelf import Shelf
from catchgames.games.registry import GAMES
from catchgames.rules.engine import new_match
from catchgames.storage.database import Database
from catchgames.storage.folders import data_folder, packs_folder
from tests.benchmarks.ink import sample_drawings
from tests.benchmarks.packs import photograph
from tests.benchmarks.player import table
from tests.play.evening import new_record
from tests.rules.table import settings_for


def made_up_words(count, seed):
    dice = random.Random(seed)
    return ["".join(dice.choices("abcdefghijklmnopqrstuvwxyzé", k=9)) for _ in range(count)]


def furnish(scale, samples):
    """Shelve 500 photos, 50 drawings, 500 scenes and 5,000 words, and save 200 matches, times a scale."""
    shelf, photo = Shelf(packs_folder()), photograph(samples).resize((1600, 1200))
    photos = shelf.create(Pack("Photos"))
    (photos / "pictures").mkdir()
    for number in range(500 * scale):
        if number < 40:  # more than the painter remembers
            photo.rotate(number).save(
                photos / f"pictures/{number}.jpg", quality=30
            )  # 5,000 must fit in a pack
        else:
            os.link(photos / f"pictures/{number % 40}.jpg", photos / f"pictures/{number}.jpg")
    scenes = {
        photos: [(Item(picture=f"pictures/{number}.jpg"),) for number in range(500 * scale)],
        shelf.create(Pack("Drawings")): [
            (Item(drawing=drawing.marks),) for drawing in islice(cycle(sample_drawings(samples)), 50 * scale)
        ],
    }
    for path, each in scenes.items():
        puzzles = (Puzzle(id=str(n), answer=f"Answer {n}", scene=scene) for n, scene in enumerate(each))
        save_cards(Pack(path.name, tuple(puzzles)), path)
    built = enumerate(islice(cycle(load_pack(BUILTIN).puzzles), 500 * scale))
    shelf.create(Pack("Scenes", tuple(replace(puzzle, id=str(n)) for n, puzzle in built)))
    words = map(Word, made_up_words(4_900 * scale, seed=1))  # leaving room to import more
    shelf.create(Pack("Words", words=tuple(map(WordCard, words))))
    with closing(Database(data_folder())) as database:
        for seed in range(200 * scale):
            new_record(database, new_match(GAMES["phrase"].rules, settings_for(), table(4), seed=seed))

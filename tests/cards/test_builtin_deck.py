from collections import Counter
from itertools import product

import pytest

from catchgames.cards.pack import builtin_folder, load_pack
from catchgames.cards.reading import QUICK_TOML_BYTES
from catchgames.cards.scene import walk
from catchgames.play.supply import CardSupply
from tests.rules.table import settings_for

DECK = load_pack("builtin")


def share(is_so):
    return sum(any(map(is_so, walk(puzzle.scene))) for puzzle in DECK.puzzles) / len(DECK.puzzles)


def test_it_has_every_kind_of_card_for_adults_and_for_children():
    assert Counter(puzzle.kind for puzzle in DECK.puzzles) == {"regular": 716, "super": 224, "bonus": 82}
    for_kids = Counter(puzzle.kind for puzzle in DECK.puzzles if "kids" in puzzle.tags)
    assert for_kids >= Counter(regular=250, super=60, bonus=40)
    assert [len(card.words) for card in DECK.words] == [2] * 650


def test_most_cards_move_and_few_are_lettering_alone():
    assert share(lambda item: item.motion or item.arm) >= 0.6
    assert share(lambda item: item.robot) >= 0.25
    assert share(lambda item: item.robot or item.prop) >= 0.75


def test_every_card_has_a_hint_and_an_explanation():
    assert [puzzle.id for puzzle in DECK.puzzles if not (puzzle.hint and puzzle.explanation)] == []


def test_every_bonus_card_has_its_own_layout():
    assert len({puzzle.covers for puzzle in DECK.puzzles if puzzle.kind == "bonus"}) == 82


@pytest.mark.parametrize(("hardest", "kids_only", "british"), list(product((1, 2, 3), *[(False, True)] * 2)))
def test_no_choice_of_filters_leaves_too_few_cards_for_a_four_game_match(hardest, kids_only, british):
    supply = CardSupply(settings_for(hardest=hardest, kids_only=kids_only, british=british))
    for deck, needed in {"regular": 56, "kids": 36, "super": 16, "bonus": 4}.items():
        assert supply.chosen_count(deck) >= needed, deck


def test_each_file_is_short_enough_to_read_between_frames():
    assert [file.name for file in builtin_folder().iterdir() if file.stat().st_size > QUICK_TOML_BYTES] == []

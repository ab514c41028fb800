import pytest

from catchgames.cards import limits
from catchgames.cards.card import Puzzle, Word, WordCard
from catchgames.cards.copying import copy_cards
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack, load_pack
from catchgames.cards.saving import save_cards
from catchgames.cards.scene import Item


def make(folder, picture, *words):
    puzzle = Puzzle(id="card-001", answer="Same", scene=(Item(group=(Item(picture="1.png"),)),))
    save_cards(Pack(folder.name, (puzzle,), (WordCard(*map(Word, words)),)), folder)
    (folder / "1.png").write_bytes(picture)
    return load_pack(folder)


def test_cards_keep_their_own_pictures_and_are_copied_once(tmp_path):
    cards = make(tmp_path / "from", b"theirs", "Cat", "owl")
    make(tmp_path / "to", b"mine", "cat")
    assert copy_cards(cards, tmp_path / "to") == (1, 1)
    assert copy_cards(cards, tmp_path / "to") == (0, 0)
    pack = load_pack(tmp_path / "to")
    assert [pack.picture(puzzle).files[0][1] for puzzle in pack.puzzles] == [b"mine", b"theirs"]
    assert pack.words == (WordCard(Word("cat")), WordCard(hard=Word("owl")))


def test_a_copy_that_would_overfill_the_pack_changes_nothing(tmp_path, monkeypatch):
    cards, before = make(tmp_path / "from", b"theirs", "owl"), make(tmp_path / "to", b"mine", "cat")
    monkeypatch.setattr(limits, "MAX_PUZZLES", 1)
    with pytest.raises(PackError, match="up to 1 puzzles"):
        copy_cards(cards, tmp_path / "to")
    assert load_pack(tmp_path / "to") == before
    assert len(list((tmp_path / "to").iterdir())) == 2

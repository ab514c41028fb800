import pytest

from catchgames.cards.card import Word, WordCard
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack, load_pack
from catchgames.cards.shelf import Shelf
from tests.paths import FORMAT_1


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "packs")


def words(word):
    return Pack("Same name", words=(WordCard(Word(word)),))


def test_a_pack_is_copied_in_once(shelf):
    assert shelf.paths() == []
    path = shelf.add(FORMAT_1)
    assert shelf.add(FORMAT_1) == path
    assert shelf.paths() == [path]
    assert load_pack(path) == load_pack(FORMAT_1)


def test_a_faulty_pack_changes_nothing(shelf, tmp_path):
    (file := tmp_path / "bad.catchpack").write_text("not a zip")
    with pytest.raises(PackError, match="not a pack"):
        shelf.add(file)
    assert not shelf.folder.exists()


def test_namesakes_never_overwrite_each_other(shelf):
    binned = shelf.remove(shelf.create(words("one")))
    assert (shelf.paths(), shelf.removed()) == ([], [binned])
    shelf.create(words("two"))
    shelf.create(words("three"))
    shelf.bring_back(binned)
    assert [load_pack(path).words[0].easy.word for path in shelf.paths()] == ["two", "three", "one"]
    assert shelf.removed() == []


def test_only_its_own_packs_can_be_removed(shelf, tmp_path):
    with pytest.raises(PackError, match="no such pack"):
        shelf.discard(tmp_path)

import pickle
import re

from catchgames.cards import limits
from catchgames.cards.card import Word, WordCard
from catchgames.cards.limits import PackError
from catchgames.cards.pack import BUILTIN, Pack, load_pack
from catchgames.cards.reading import forget_errors, read_pack_in_steps
from catchgames.cards.saving import save_cards
from catchgames.cards.shelf import Shelf
from catchgames.work.steps import Waiting, finish
from tests.paths import FORMAT_1


def word_pack(count):
    return Pack("Words", words=tuple(WordCard(Word(f"word {number}")) for number in range(count)))


def test_a_pack_is_read_once_and_again_when_it_changes(tmp_path):
    save_cards(word_pack(1), tmp_path)
    assert finish(read_pack_in_steps(tmp_path)) is finish(read_pack_in_steps(tmp_path))
    save_cards(word_pack(2), tmp_path)
    assert finish(read_pack_in_steps(tmp_path)) == word_pack(2)


def test_a_long_pack_comes_whole_from_another_process(tmp_path):
    save_cards(deck := load_pack(BUILTIN), tmp_path)
    assert Waiting() in list(read_pack_in_steps(tmp_path))
    assert finish(read_pack_in_steps(tmp_path)) == deck == load_pack(tmp_path)


def test_the_fault_in_a_long_pack_is_named(tmp_path):
    save_cards(word_pack(9000), tmp_path)
    with (tmp_path / "pack.toml").open("a") as manifest:
        manifest.write("colour = 3\n")
    assert re.search(r"pack\.toml: .*colour.*words\[8999\]", str(finish(read_pack_in_steps(tmp_path))))


def test_a_card_comes_back_with_its_picture(tmp_path):
    path = Shelf(tmp_path).add(FORMAT_1)
    picture = next((path / "pictures").iterdir())
    picture.rename(tmp_path / "away")
    assert len(finish(read_pack_in_steps(path)).finished.puzzles) == 7
    (tmp_path / "away").rename(picture)
    assert finish(read_pack_in_steps(path)).finished == load_pack(FORMAT_1)


def test_a_fault_that_leaves_no_trace_in_the_folder_is_looked_at_again(tmp_path, monkeypatch):
    path = Shelf(tmp_path).add(FORMAT_1)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MAX_PICTURE_BYTES", 1)
        assert isinstance(finish(read_pack_in_steps(path)), PackError)
    forget_errors()
    assert isinstance(finish(read_pack_in_steps(path)), Pack)


def test_a_pack_that_is_sent_in_parts_keeps_its_pictures(tmp_path):
    pack = load_pack(Shelf(tmp_path).add(FORMAT_1), unfinished=True)
    sent = Pack.joined([pickle.loads(pickle.dumps(part)) for part in pack.parts()])
    assert sent == pack
    assert list(map(sent.picture, sent.puzzles)) == list(map(pack.picture, pack.puzzles))

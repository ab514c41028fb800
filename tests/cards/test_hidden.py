import zipfile

from catchgames.cards.hidden import hidden_from_play, set_hidden_from_play
from catchgames.cards.pack import BUILTIN, Pack, load_pack
from catchgames.cards.saving import save_zip
from catchgames.cards.shelf import Shelf


def test_each_pack_has_its_own_list_which_goes_with_it_but_is_not_sent(tmp_path):
    shelf = Shelf(tmp_path / "packs")
    set_hidden_from_play(shelf.folder, BUILTIN, {"a"})
    path = shelf.create(Pack("Mine"))
    set_hidden_from_play(shelf.folder, path.name, {"b"})
    save_zip(load_pack(path), tmp_path / "sent")
    with zipfile.ZipFile(tmp_path / "sent") as sent:
        assert sent.namelist() == ["pack.toml"]
    removed = shelf.remove(path)
    names = BUILTIN, shelf.create(Pack("Mine")).name, shelf.bring_back(removed).name
    assert [hidden_from_play(shelf.folder, name) for name in names] == [{"a"}, set(), {"b"}]


def test_a_damaged_list_hides_nothing(tmp_path):
    set_hidden_from_play(tmp_path, BUILTIN, {"a"})
    next(tmp_path.iterdir()).write_bytes(b'["\xff')
    assert hidden_from_play(tmp_path, BUILTIN) == set()

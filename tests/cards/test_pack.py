import pickle
import sys
import tomllib
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from catchgames.cards import limits
from catchgames.cards.card import Puzzle, Word, WordCard
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack, load_pack
from catchgames.cards.saving import save_cards, save_folder, save_zip
from catchgames.cards.scene import Item, Picture, walk
from tests.paths import FORMAT_1

FORMAT_2 = FORMAT_1.with_stem("format-2")
HEAD = "format = 1\n"


def photo(name):
    return f'[[puzzle]]\nid = "a"\nanswer = "A"\nscene = [{{ picture = \'{name}\' }}]\n'


def zipped(folder, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := folder / "made.catchpack", "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file


def test_format_1_opens_whole():
    """Never remake this fixture: it stands for the packs that people have already sent each other."""
    pack = load_pack(FORMAT_1)
    assert pack.name == "Format 1: ñ, 漢 & <b>"
    assert [p.id for p in pack.puzzles] == ["robot", "shapes", "bonus", "drawn", "png", "jpeg", "webp", "gif"]
    assert pack.words == (
        WordCard(Word("cat", ("kitten",), "🐈"), Word("crème brûlée")),
        WordCard(easy=Word("قمر")),
        WordCard(hard=Word("lighthouse")),
    )
    robot, shapes, bonus, drawn, *photos = pack.puzzles
    assert (robot.accept, robot.difficulty, robot.tags) == (("Ice breaker",), 1, ("kids",))
    assert (shapes.kind, bonus.kind, bonus.covers) == ("super", "bonus", (4, 1, 6, 7, 9, 8, 2, 5, 3))
    assert [(stroke.ink, len(stroke.points)) for stroke in drawn.scene[0].drawing] == [(3, 3), (-1, 1)]
    assert [pack.picture(p).files[0][1][:2] for p in photos] == [b"\x89P", b"\xff\xd8", b"RI", b"GI"]
    keys = {
        key for puzzle in pack.puzzles for item in walk(puzzle.scene) for key in msgspec.to_builtins(item)
    }
    assert len(keys) == 37


def test_format_2_opens_whole():
    """Never remake this fixture either."""
    pack = load_pack(FORMAT_2)
    assert (pack.name, pack.exact_spelling) == ("Format 2", True)
    assert [(puzzle.answer, puzzle.category) for puzzle in pack.puzzles] == [
        ("Full moon", "Sky"),
        ("Pail", ""),
    ]
    assert pack.words == (WordCard(Word("le chat", ("chat",), "🐈", "the cat"), Word("phare")),)
    assert pickle.loads(pickle.dumps(replace(pack, store=None))) == Pack.joined(list(pack.parts())) == pack


@pytest.mark.parametrize(
    ("pack", "number"),
    [
        (load_pack(FORMAT_1), 1),
        (Pack("A", words=(WordCard(Word("cat", prop="🐈")),)), 1),
        (Pack("A", words=(WordCard(hard=Word("chat", meaning="cat")),)), 2),
        (Pack("A", words=(WordCard(Word("cat")),), exact_spelling=True), 2),
        (Pack("A", (Puzzle(id="a", answer="A", category="Films", scene=(Item(prop="pail"),)),)), 2),
    ],
)
def test_a_pack_is_written_in_the_oldest_format_that_holds_it(pack, number, tmp_path):
    save_zip(pack, file := tmp_path / "sent.catchpack")
    manifest = zipfile.Path(file, "pack.toml").read_text(encoding="utf-8")
    assert tomllib.loads(manifest)["format"] == number
    assert any(key in manifest for key in ("meaning =", "category =", "exact_spelling =")) == (number == 2)
    assert load_pack(file) == pack


def test_a_picture_stands_alone_in_msgpack():
    pack = load_pack(FORMAT_1)
    for picture in map(pack.picture, pack.puzzles):
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(picture), type=Picture) == picture


@pytest.mark.parametrize("save", [save_zip, save_folder])
def test_saving_keeps_every_card_and_picture(save, tmp_path):
    pack = load_pack(FORMAT_1)
    save(pack, tmp_path / "copy")
    copy = load_pack(tmp_path / "copy")
    assert copy == pack
    assert list(map(copy.picture, copy.puzzles)) == list(map(pack.picture, pack.puzzles))


@given(text=st.text(st.characters(codec="utf-8"), min_size=1, max_size=30))
def test_any_text_survives_saving(text, tmp_path_factory):
    puzzle = Puzzle(id="a", answer=text, hint=text, scene=(Item(word=text),))
    pack = Pack(text, (puzzle,), (WordCard(Word(text, (text,))),))
    save_zip(pack, file := tmp_path_factory.getbasetemp() / "text.catchpack")
    assert load_pack(file, unfinished=True) == pack


def test_a_folder_of_several_files_can_be_edited(tmp_path):
    with zipfile.ZipFile(FORMAT_1) as archive:
        archive.extractall(tmp_path)
    save_cards(load_pack(tmp_path), tmp_path)
    assert load_pack(tmp_path) == load_pack(FORMAT_1)


def test_a_cancelled_save_leaves_the_old_file(tmp_path):
    def cancel(done, total):
        raise KeyboardInterrupt

    (file := tmp_path / "old.catchpack").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        save_zip(load_pack(FORMAT_1), file, cancel)
    assert list(tmp_path.iterdir()) == [file]
    assert file.read_text() == "old"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a list of open files")
def test_no_file_stays_open():
    pack = load_pack(FORMAT_1)
    pack.picture(pack.puzzles[-1])
    assert FORMAT_1.resolve() not in [link.resolve() for link in Path("/proc/self/fd").iterdir()]


def test_a_zipped_folder_opens(tmp_path):
    members = {"quiz/pack.toml": HEAD + photo("a.png"), "quiz/a.png": "x", "__MACOSX/quiz/._pack.toml": "\0"}
    assert load_pack(zipped(tmp_path, members)).read("a.png") == b"x"


def test_a_missing_picture_costs_one_card(tmp_path):
    cards = HEAD + photo("a.png") + '[[puzzle]]\nid = "b"\nanswer = "B"\nscene = [{ prop = "pail" }]'
    pack = load_pack(file := zipped(tmp_path, {"pack.toml": cards}), unfinished=True)
    assert pack.losses() == ["a is left out, because a.png is missing from the pack"]
    assert [puzzle.id for puzzle in load_pack(file).puzzles] == ["b"]
    save_folder(pack, tmp_path / "kept")
    assert load_pack(tmp_path / "kept", unfinished=True).losses() == pack.losses()
    save_zip(pack, tmp_path / "sent")
    assert load_pack(tmp_path / "sent", unfinished=True) == pack.finished


def test_unfinished_puzzles_are_kept_out_of_play(tmp_path):
    (file := tmp_path / "cards.toml").write_text(
        'puzzle = [{ id = "a", answer = "", scene = [{ prop = "pail" }] }]'
    )
    assert (len(load_pack(file).puzzles), len(load_pack(file, unfinished=True).puzzles)) == (0, 1)


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"cards.toml": ""}, "no pack.toml"),
        ({"pack.toml": 'name = "x"'}, "format = 1"),
        ({"a.toml": "novel = 1", "pack.toml": "format = 3\nnovel = 1"}, "newer version"),
        ({"pack.toml": HEAD + "nmae = 1"}, "unknown field `nmae`"),
        ({"pack.toml": HEAD + "name = "}, "line 2"),
        ({"pack.toml": HEAD + "words = " + "[" * 5000}, "pack.toml"),
        ({"pack.toml": b"\xff"}, "pack.toml"),
        ({"pack.toml": HEAD + photo("a.png") * 2, "a.png": ""}, "more than one puzzle"),
        ({"pack.toml": HEAD, "../up.png": ""}, "outside the pack"),
        ({"pack.toml": HEAD, "C:\\up.png": ""}, "outside the pack"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(tmp_path, members, cause):
    with pytest.raises(PackError, match=f"(?s)made.catchpack.*{cause}"):
        load_pack(zipped(tmp_path, members))


@pytest.mark.parametrize(
    "name",
    ["../a.png", "/a.png", "x/../../a.png", "C:a.png", "x\\a.png", "https://x/a.png", "a.svg", "NUL.png"],
)
def test_a_picture_must_be_inside_the_pack(tmp_path, name):
    (tmp_path / "pack.toml").write_text(photo(name))
    with pytest.raises(PackError, match="inside the pack"):
        load_pack(tmp_path)


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    (folder := tmp_path / "pack").mkdir()
    (folder / "pack.toml").write_text(photo("a.png"))
    (tmp_path / "private.png").touch()
    with suppress(OSError):
        (folder / "a.png").symlink_to(tmp_path / "private.png")
    if not (folder / "a.png").is_symlink():
        pytest.skip("this account can't make links")
    with pytest.raises(PackError, match="outside the pack"):
        load_pack(folder)


def test_unbounded_compression_is_refused(tmp_path):
    with pytest.raises(PackError, match="unusual compression"):
        load_pack(zipped(tmp_path, {"pack.toml": HEAD}, zipfile.ZIP_BZIP2))


@pytest.mark.parametrize(
    "limit", ["MAX_PUZZLES", "MAX_WORDS", "MAX_TOML_BYTES", "MAX_PICTURE_BYTES", "MAX_UNPACKED_BYTES"]
)
def test_each_limit_is_kept(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(PackError, match="up to 3|the limit is"):  # noqa: RUF043
        load_pack(FORMAT_1)


@given(st.lists(st.tuples(st.integers(0, FORMAT_1.stat().st_size - 1), st.binary(max_size=4)), min_size=1))
def test_a_damaged_zip_opens_or_is_refused(tmp_path_factory, damage):
    data = bytearray(FORMAT_1.read_bytes())
    for place, junk in damage:
        data[-place - 1 : -place or None] = junk
    (file := tmp_path_factory.getbasetemp() / "damaged.catchpack").write_bytes(data)
    with suppress(PackError):
        pack = load_pack(file)
        assert all(pack.picture(puzzle).scene for puzzle in pack.puzzles)

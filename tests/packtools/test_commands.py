import json
import re
import shutil
import subprocess

import pytest
from PIL import Image

from catchgames.cards.pack import load_pack
from catchgames.cards.saving import save_folder
from catchgames.packtools.commands import main
from tests.paths import FORMAT_1


@pytest.fixture
def pack(qapp, capsys):
    """Run `catchgames pack …`, and return its exit status, output and complaints."""
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


def test_the_built_in_deck_has_no_faults(pack):
    assert pack("check", "builtin")[::2] == (0, "")


def test_list(pack):
    listed = json.loads(pack("list", FORMAT_1, "--json")[1])
    assert (
        listed["puzzles"][0].items() >= {"id": "robot", "kind": "regular", "accept": ["Ice breaker"]}.items()
    )
    assert [word["level"] for word in listed["words"]] == ["easy", "hard", "easy", "hard"]
    assert pack("list", FORMAT_1)[1].endswith("8 puzzles and 4 words\n")


def test_list_gives_what_format_2_added(pack):
    listed = json.loads(pack("list", FORMAT_1.with_stem("format-2"), "--json")[1])
    assert (listed["format"], listed["exact_spelling"]) == (2, True)
    assert (listed["puzzles"][0]["category"], listed["words"][0]["meaning"]) == ("Sky", "the cat")


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ('scene = [{ prop = "nonesuch" }]', "no prop called nonesuch"),
        ('scene = [{ prop = "pail", at = [0, 0] }]', "outside the frame"),
        ('scene = [{ word = "OWL" }]', "picture spells out"),
        ('hint = "An owl, say"\nscene = [{ prop = "pail" }]', "hint spells out"),
        ('category = "Owl and friends"\nscene = [{ prop = "pail" }]', "category spells out"),
        ('kind = "bonus"\nscene = [{ prop = "pail" }]', "nothing under cover 1"),
        ("scene = []", "needs an answer and something"),
        (
            'scene = [{ prop = "pail" }]\n[[puzzle]]\nid = "b"\nanswer = "OWL!"\nscene = [{ prop = "cup" }]',
            "same answer",
        ),
    ],
)
def test_check_names_the_file_card_and_fault(pack, tmp_path, keys, fault):
    (file := tmp_path / "cards.toml").write_text(f'[[puzzle]]\nid = "a"\nanswer = "Owl"\n{keys}')
    status, _, complaints = pack("check", file)
    assert status == 1
    assert re.search(f"cards.toml: [ab]: .*{fault}", complaints)


def test_render(pack, tmp_path):
    assert pack("render", FORMAT_1, "--out", tmp_path, "--only", "robot,bonus")[0] == 0
    assert pack("render", FORMAT_1, "--out", tmp_path, "--only", "gif", "--motion", "--sheet")[0] == 0
    assert sorted(file.name for file in tmp_path.iterdir()) == ["bonus.png", "robot.png", "sheet-01.png"]
    with Image.open(tmp_path / "bonus.png") as image:
        assert image.size == (900, 900)
    assert "no puzzle has the id x" in pack("render", FORMAT_1, "--out", tmp_path, "--only", "x")[2]


def test_render_a_moment_and_a_storyboard(pack, tmp_path):
    def rendered(*options):
        assert pack("render", "builtin", "--out", tmp_path, "--only", "a47", *options)[0] == 0
        with Image.open(tmp_path / "a47.png") as image:
            return image.copy()

    still, early, board = rendered(), rendered("--at", "1"), rendered("--motion")
    assert early.size == still.size != board.size
    assert early != still


def test_import_counts_explains_and_never_spoils_a_pack(pack, tmp_path):
    source, out = tmp_path / "week_5.txt", tmp_path / "out.catchpack"
    source.write_text("cat\ndog\nCat\n")
    status, output, complaints = pack("import", source, "--out", out)
    assert (status, complaints) == (0, "row 3: it repeats row 1 (Cat)\n")
    assert "2 words" in output
    assert "already exists" in pack("import", source, "--out", out)[2]
    source.write_text("# nothing\n")
    assert pack("import", source, "--out", out, "--replace")[0] == 1
    assert (load_pack(out).name, len(load_pack(out).every_word)) == ("week 5", 2)


def test_import_prints_its_reading_and_takes_another(pack, tmp_path):
    source, out = tmp_path / "a.csv", tmp_path / "out.catchpack"
    source.write_text("Pets\nlis,fox\nżółw,tortoise\n", "cp1250")
    options = ("--out", out, "--encoding", "cp1250", "--header", "none", "--skip", "1", "--column")
    reading = "encoding Central European (cp1250); divided by commas; no header; columns A=word B=meaning"
    assert f"Read a.csv: {reading}\n" in pack("import", source, *options, "b=meaning")[1]
    assert [(word.word, word.meaning) for word in load_pack(out).every_word] == [
        ("lis", "fox"),
        ("żółw", "tortoise"),
    ]
    assert "no column F" in pack("import", source, "--replace", *options, "F")[2]


def test_import_copies_a_pack(pack, tmp_path):
    pack("import", FORMAT_1, "--out", tmp_path / "copy.catchpack")
    assert load_pack(tmp_path / "copy.catchpack") == load_pack(FORMAT_1)


@pytest.mark.parametrize(
    ("options", "pages", "size"),
    [((), 3, b"595.*842"), (("--layout", "cards", "--paper", "Letter"), 3, b"612.*792")],
)
def test_print(pack, tmp_path, options, pages, size):
    assert f"{pages} pages" in pack("print", FORMAT_1, "--out", tmp_path / "a.pdf", *options)[1]
    assert re.search(rb"/MediaBox \[0 0 " + size, (tmp_path / "a.pdf").read_bytes())


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
@pytest.mark.parametrize(("count", "sides"), [(1, 2), (12, 2), (13, 2), (25, 4)])
def test_the_key_has_its_own_sheet_and_every_page_has_the_credit(pack, tmp_path, count, sides):
    card = '[[puzzle]]\nid = "c{}"\nanswer = "Redspot"\nscene = [{{ shape = "oval" }}]\n'
    (tmp_path / "cards.toml").write_text("".join(map(card.format, range(count))))
    pack("print", tmp_path / "cards.toml", "--out", tmp_path / "a.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], encoding="utf-8")
    pages = text.replace(" ", "").split("\f")[:-1]
    assert ["Redspot" in page for page in pages] == [False] * sides + [True]
    assert all("CCBY4.0" in page for page in pages)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
@pytest.mark.parametrize(("layout", "wanted"), [("round", "Sky.*1\\."), ("cards", "Sky.*lechat.*thecat")])
def test_a_title_categories_and_meanings_are_printed(pack, tmp_path, layout, wanted):
    pack(
        "print",
        FORMAT_1.with_stem("format-2"),
        "--out",
        tmp_path / "a.pdf",
        "--layout",
        layout,
        "--title",
        "Quiz",
    )
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "a.pdf", "-"], encoding="utf-8")
    assert re.match(f"Quiz.*{wanted}", "".join(text.split()))


@pytest.mark.parametrize("command", ["list", "check", "render", "print", "import"])
def test_every_command_names_the_card_whose_picture_is_missing(pack, tmp_path, command):
    save_folder(whole := load_pack(FORMAT_1), folder := tmp_path / "pack")
    (folder / whole.puzzles[-1].scene[0].picture).unlink()
    out = () if command in ("list", "check") else ("--out", tmp_path / "out")
    status, output, complaints = pack(command, folder, *out)
    assert (status, complaints.count("gif is left out")) == (command == "check", 1)
    assert re.search("7 puzzles|7 pictures|3 pages|1 fault", output)

import zlib

import pytest
from PIL import Image

from catchgames.cards import limits
from catchgames.cards.limits import PackError


def add_pictures(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (8, 6), zlib.crc32(name.encode()) & 0xFFFFFF).save(folder / name)


def answers(result):
    return [puzzle.answer for puzzle in result.pack.puzzles]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["top_hat.PNG", "sub/big-cheese.jpg"], ["top hat", "big cheese"]),
        (["Q1 Top hat.png", "Round 2 Q10 - 101 dalmatians.png"], ["Top hat", "101 dalmatians"]),
        (["10 c.png", "2 b.png", "1 a.png"], ["a", "b", "c"]),
        (
            ["03 - Half-baked idea (2).png", "101 dalmatians.png", "x.png"],
            ["Half-baked idea", "101 dalmatians", "x"],
        ),
    ],
)
def test_names_are_answers(imported, folder, names, expected):
    add_pictures(folder, *names)
    result = imported(folder)
    assert (answers(result), result.pack.name, result.report.lines()) == (expected, "quiz", [])


def test_clutter_is_ignored_and_anything_else_is_explained(imported, folder):
    add_pictures(folder, "IMG_1.png", "owl.png")
    for name in (".DS_Store", "._owl.png", "broken.png", "notes.txt", "plan.docx"):
        (folder / name).write_text("junk")
    (folder / "owl (2).png").write_bytes((folder / "owl.png").read_bytes())
    result = imported(folder)
    assert answers(result) == ["IMG 1", "owl"]
    assert len(result.report.left_out) == 4
    for part in ("not answers", "isn't a picture", "notes.txt", "plan.docx", "repeats"):
        assert part in "\n".join(result.report.lines())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "\ufeffRound one;\r\n\r\nPicture;Answer\r\n01.png;Owl, wise\r\n02.PNG;Cat\r\n"),
        ("a.csv", 'Solution,File name\n"Owl, wise",C:\\Quiz\\pictures\\01.png\nCat,pictures/02.jpg'),
        ("a.tsv", "01.png\tOwl, wise\n02.png\tCat"),
        ("a.csv", "No;Answer\n1;Owl, wise\n2;Cat"),
        ("a.json", '[{"image": "01", "title": "Owl, wise"}, {"image": "02", "title": "Cat"}]'),
        ("a.json", '{"01.png": "Owl, wise", "02.png": "Cat"}'),
    ],
)
def test_a_sheet_or_its_folder_gives_the_same_puzzles(imported, folder, name, content):
    add_pictures(folder, "pictures/01.png", "pictures/02.png")
    (folder / name).write_text(content, "utf-8")
    assert answers(imported(folder / name)) == ["Owl, wise", "Cat"]
    assert imported(folder).pack.puzzles == imported(folder / name).pack.puzzles


def test_every_column_of_a_workbook_is_used(qapp, imported, folder, write_xlsx):
    image = Image.new("RGB", (90, 90), "#a0a0a0")
    image.paste("black", (5, 5, 25, 25))
    image.save(folder / "1.png")
    rows = [["Photo", "Answer", "Type", "Variants", "Theme"], [1, "Owl", "Bonus", "Owls; Night owl", "Birds"]]
    (puzzle,) = imported(write_xlsx(folder / "a.xlsx", rows)).pack.puzzles
    assert (puzzle.kind, puzzle.accept, puzzle.covers[0]) == ("bonus", ("Owls", "Night owl"), 9)
    assert puzzle.category == "Birds"


@pytest.mark.parametrize("content", ["Answers\n1. Sofa/Settee\n2. AC/DC", "Q1\tSofa/Settee\nQ2\tAC/DC"])
def test_a_numbered_list_answers_numbered_pictures(imported, folder, content):
    add_pictures(folder, "Q1.png", "Q2.png")
    (folder / "answers.txt").write_text(content)
    puzzles = [(puzzle.answer, puzzle.accept) for puzzle in imported(folder).pack.puzzles]
    assert puzzles == [("Sofa", ("Settee", "Sofa/Settee")), ("AC/DC", ())]


def test_each_bad_row_gets_its_reason(imported, folder):
    add_pictures(folder, "a.png", "b.png", "x/twin.png", "y/twin.png", "../outside.png")
    rows = [
        "file,answer",
        "a.png,Same",
        "b.png,Same",
        "a.png,",
        "twin.png,T",
        "../outside.png,O",
        "https://x/a.png,W",
    ]
    (folder / "a.csv").write_text("\n".join(rows))
    result = imported(folder / "a.csv")
    assert answers(result) == ["Same", "Same"]
    reasons = [
        "row 4: it has no answer",
        "row 5: 2 pictures",
        "row 6: there is no",
        "row 7: its picture is a web",
    ]
    assert all(line.startswith(reason) for line, reason in zip(result.report.lines(), reasons, strict=True))


def test_too_many_pictures_are_refused_before_any_is_opened(imported, folder, tmp_path, monkeypatch):
    add_pictures(folder, "a.png", "b.png")
    monkeypatch.setattr(limits, "MAX_PUZZLES", 1)
    with pytest.raises(PackError, match="up to 1 puzzles"):
        imported(folder)
    assert not (tmp_path / "scratch").exists()

import re
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catchgames.cards.card import Word, WordCard
from catchgames.cards.limits import PackError
from catchgames.cards.pack import Pack
from catchgames.packtools.importing import table
from catchgames.packtools.importing.reading import ROLES, Choices
from catchgames.packtools.importing.sources import import_cards

SINGLES = [("cat", None), ("ice cream", None), ("café", None)]
PAIRS = [("cat", "ice cream"), ("café", "1984")]


def pasted(text, **options):
    return import_cards(text, Path(), **options)


def pairs(result):
    return [(card.easy and card.easy.word, card.hard and card.hard.word) for card in result.pack.words]


@pytest.mark.parametrize(
    "text",
    [
        "cat\nice cream\ncafé",
        "\ufeff cat\t\r\n\r\nice\xa0 cream \r\n\u200fcafe\u0301\r\n",
        "cat, ice cream,café,",
        "cat;ice cream;café",
        "cat،ice cream،café",
        "cat,\nice cream,\ncafé,\n",
        "# mine, all mine\ncat\n// more\nice cream\ncafé\nCAT",
        "Week 5 spellings\n\nWord\ncat\nice cream\ncafé",
        "Spellings:\n1. cat\n2) ice cream\n- café",
        "My best words\ncat, ice cream, café",
        "1,cat\n2,ice cream\n3,café",
        "#,Word,Category\n1,cat,pets\n2,ice cream,food\n3,café,places",
        '```json\n["cat", "ice cream", "café",]\n```',
        '{"name": "Mine", "words": ["cat", "ice cream", "café"]}',
        '{"word": "cat"}\n{"word": "ice cream"}\n{"word": "café"}',
    ],
)
def test_single_words(text):
    assert pairs(pasted(text)) == SINGLES


@pytest.mark.parametrize(
    "text",
    [
        "cat,ice cream\ncafé,1984",
        "sep=;\nTitle;\n;\nHard;Easy;\nice cream;cat;\n1984;café;",
        "cat\teasy\nice cream\thard\ncafé\tEasy\n1984\tmedium",
        "cat,1\nice cream,2\ncafé,1\n1984,3",
        "Difficulty,Word\n1,cat\n1,café\n3,ice cream\nhard,1984",
        "Easy:\ncat\ncafé\nHard words:\nice cream\n1984",
        '{"easy": ["cat", "café"], "hard": ["ice cream", 1984]}',
    ],
)
def test_easy_and_hard_words(text):
    assert pairs(pasted(text)) == PAIRS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name\nfriend\npicture", ["name", "friend", "picture"]),
        ("answer\nbecause\nbelieve", ["answer", "because", "believe"]),
        ("cat\nword\nanswer", ["cat", "word", "answer"]),
        ("easy\nhard\nlevel", ["easy", "hard", "level"]),
        ("word, picture, cat", ["word", "picture", "cat"]),
        ("cat\nready, steady, go\ndog", ["cat", "ready, steady, go", "dog"]),
        ("schon\nschön\nقمر", ["schon", "schön", "قمر"]),
        ("a,b,c\nd,e", list("abcde")),
    ],
)
def test_words_are_not_mistaken_for_headers_or_repeats(text, words):
    assert [easy for easy, _ in pairs(pasted(text))] == words


def test_a_workbook_keeps_its_row_numbers_and_whole_numbers(imported, folder, write_xlsx):
    rows = [[], ["Easy", "Hard"], ["cat", "ice cream"], ["café", 1984], ["Cat"]]
    result = imported(write_xlsx(folder / "a.xlsx", rows))
    assert pairs(result) == PAIRS
    assert result.report.left_out == [("row 5", "it repeats row 3", "Cat")]


def test_what_is_left_out_is_explained_without_spoilers():
    text = f"word,accept\ncat,kitten; puss\n,stray\n{'x' * 201}\nowl\nready, steady, go"
    pack, report, _ = pasted(text, known=Pack("", words=(WordCard(Word("OWL")),)))
    assert pack.words == (WordCard(Word("cat", ("kitten", "puss"))),)
    assert [left.where for left in report.left_out] == ["row 3", "row 4", "row 5", "row 6"]
    assert "owl" in report.lines()[2]
    assert report.lines(face_down=True)[2] == "row 5: it repeats a word in the pack"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'cat\n"dog\nowl\n', "row 2 opens a quotation mark"),
        (b'["cat", ', "valid JSON"),
        (b"PK\3\4\0\0\0\x81\x8d", "is damaged"),
        (b"%PDF-1.4 cat", "isn't a list"),
        (b"{\\rtf1 cat}", "isn't a list"),
        ("\n".join(f"w{n}" for n in range(50_001)).encode(), "50,000 words"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_cause(imported, folder, content, cause):
    (folder / "list.csv").write_bytes(content)
    with pytest.raises(PackError, match=f"list.csv: .*{cause}"):
        imported(folder / "list.csv")


def written(result):
    """Write each word with ! if it is hard, and then its =meaning, [variants] and prop."""
    return "; ".join(
        f"{'!' * (word is card.hard)}{word.word}{'=' * bool(word.meaning)}{word.meaning}"
        + "".join(f"[{variant}]" for variant in word.accept)
        + (word.prop or "")
        for card in result.pack.words
        for word in card.words
    )


@pytest.mark.parametrize(
    "text",
    [
        "•\twren\n•\twrap\no\twrist\n•\twreck",
        "\uf0a7\twren\n\uf0a7\twrap\n\uf0a7\twrist\n\uf0a7\twreck",
        "1.wren\n2.wrap\n3.wrist\n4.wreck",
        "1 wren\n2 wrap\n3 wrist\n4 wreck",
        "A. wren\nB. wrap\nC. wrist\nD. wreck",
        "(i) wren\n(ii) wrap\niii. wrist\niv) wreck",
        "- [ ] wren\n- [x] wrap\n☐ wrist\n* **wreck**",
        "1. wren 2. wrap 3. wrist 4. wreck",
        "wren - wrap - wrist - wreck",
        "wren • wrap • wrist • wreck",
        "1. wren\t3. wrap\n2. wrist\t4. wreck",
        "1\twren\t3\twrap\n2\twrist\t4\twreck",
        "wren    wrap    wrist\nwreck   wren",
        "Term 2 spellings\nwren\nwrap\nwrist\nwreck",
        "Name: ___  Date: ___\nPlease learn these at home.\nwren\nwrap\nwrist\nwreck\nThe test is on Friday!",
        "Mrs Lee's class\nwren\nwrap\nwrist\nwreck",
        "Monday 4th May\nwren\nwrap\nwrist\nwreck",
        "Silent letters\n\nwren\nwrap\nwrist\nwreck",
        "Short ones\n1.\twren\n2.\twrap\nLong ones\n3.\twrist\n4.\twreck",
        "Short\nwren\nwrap\n\nLong\nwrist\nwreck",
        "Week 1\nwren, wrap, wrist\nWeek 2\nwreck",
        "Birds and things: wren, wrap, wrist, wreck",
        "Week 1,Week 2\nwren,wrap\nwrist,wreck",
        "Foxes,Owls\nwren,wrap\nwrist,wreck",
        "Word,Word\nwren,wrap\nwrist,wreck",
        "Wörter\nwren\nwrap\nwrist\nwreck",
        "No.,Spelling,1st try,2nd try\n1,wren,,\n2,wrap,,\n3,wrist,,\n4,wreck,,",
        "Name,Word\nAnn,wren\nBo,wrap\nCy,wrist\nDi,wreck",
        "wren,silent w\nwrap,silent w\nwrist,silent w\nwreck,silent w",
    ],
)
def test_only_the_words_of_a_home_made_list_are_taken(text):
    assert written(pasted(text)) == "wren; wrap; wrist; wreck"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("time,name,lime\nfine,line,mine", "time; name; lime; fine; line; mine"),
        (
            "answer, question, sword, write\nwho, two, whole, wrong",
            "answer; question; sword; write; who; two; whole; wrong",
        ),
        ("Pets\ncat\ndog", "Pets; cat; dog"),
        ("101 dalmatians\n12 angry men\n7 up\nE. coli", "101 dalmatians; 12 angry men; 7 up; E. coli"),
        ("answer\n9,81\n12,000", "9,81; 12,000"),
        ("Easy: cat, dog, sun\nHard: echo, dusk, tide", "cat; !echo; dog; !dusk; sun; !tide"),
        ("cat\ndog\nChallenge words\necho", "cat; !echo; dog"),
        ("Easy,Medium,Hard\ncat,castle,echo", "cat; !castle; !echo"),
        ("Parola;Livello\ngatto;facile\nfaro;difficile", "gatto; !faro"),
        ("cat (easy)\necho (hard)", "cat; !echo"),
        ("perro,dog\ngato,cat", "perro; !dog; gato; !cat"),
        ("Spanish,English\nperro,dog\ngato,cat", "perro=dog; gato=cat"),
        ("der Hund\tdog\ndie Kuh\tcow", "der Hund=dog[Hund]; die Kuh=cow[Kuh]"),
        ("a ball of ice\tcomet\nit goes round us\tmoon", "comet=a ball of ice; moon=it goes round us"),
        ("Word,Meaning,Level", ""),
        (
            "apple,table,purple,simple\nlittle,bottle,uncle",
            "apple; table; purple; simple; little; bottle; uncle",
        ),
        ("1. word\n2. work\n3. worm", "word; work; worm"),
        ("Round table\nSquare meal\nLove triangle", "Round table; Square meal; Love triangle"),
        (
            "big: large, huge, vast\nwee: tiny, small, little",
            "big=large, huge, vast; wee=tiny, small, little",
        ),
        ("Kuh,cow,easy\nEule,owl,hard", "Kuh=cow; !Eule=owl"),
        ("le rat\t\tthe rat\nle hibou\tthe owl", "le rat=the rat[rat]; le hibou=the owl[hibou]"),
        ("Details,,Marking\nWord,Meaning,Level\nowl,bird,easy", "owl=bird"),
        ("いぬ,dog\nうし,cow", "いぬ=dog; うし=cow"),
        ("Unit 4: Food\nle pain - bread\nl'eau = water, cold", "le pain=bread[pain]; l'eau=water, cold[eau]"),
        ("comet,n,a ball of ice\norbit,v,to go round", "comet=a ball of ice; orbit=to go round"),
        ("comet (a ball of ice)\nmoon (it goes round us)", "comet=a ball of ice; moon=it goes round us"),
        ("| Word | Meaning |\n|---|---|\n| owl | a bird |", "owl=a bird"),
        ("Word,Meaning,Word,Meaning\nowl,bird,bee,insect", "owl=bird; bee=insect"),
        ("#html:true\n#deck column:1\nPets\t<i>Hund</i>\tdog&nbsp;[sound:a.mp3]", "Hund=dog"),
        ("<b>Al\nTom &amp Jo", "<b>Al; Tom &amp Jo"),
        ("Word,Picture\npuss,🐈\nkid,goat\nowl,owl.png", "puss🐈; kid🐐; owl"),
        ("Lift/Elevator\nAC/DC\nand/or\n24/7", "Lift[Elevator][Lift/Elevator]; AC/DC; and/or; 24/7"),
    ],
)
def test_what_a_list_gives(text, words):
    assert written(pasted(text)) == words


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Pets\ncat\ndog", "could be a title"),
        ("answer,sword,write\nwho,two,whole", "could be a header"),
        ("perro,dog\ngato,cat", "might hold meanings"),
        ("word\nwork\nworm", "could be part of the list"),
        ("cat dog owl bee ant", "divide by spaces"),
    ],
)
def test_a_doubt_is_noted(text, doubt):
    report = pasted(text).report
    assert doubt in report.notes[0]
    assert not report.left_out


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        (Choices(header=0), "Word; !Also; cat; !puss; dog; !hound"),
        (Choices(header=2), "dog; hound"),
        (Choices(columns={"also": "meaning"}), "cat=puss; dog=hound"),
        (Choices(columns={"": "nothing", "2": "word"}), "puss; hound"),
        (Choices(rows={2: False}), "dog[hound]"),
        (Choices(separator="none", header=1), "cat,puss; dog,hound"),
    ],
)
def test_any_part_of_the_reading_can_be_chosen(choices, words):
    assert written(pasted("Word,Also\ncat,puss\ndog,hound", chosen={"": choices})) == words


def test_repeats_past_a_packs_worth_of_rows_are_counted_but_not_kept(monkeypatch):
    monkeypatch.setattr(table, "MAX_WORDS", 10)
    result = pasted("cat\n" * 1000 + "dog")
    assert (written(result), result.report.count, len(result.tables[0].table.rows)) == ("cat; dog", 999, 11)


ODD_CELLS = ["", "", "Word", "answer", "Easy", "hard", "Meaning", "level", "hint", "Week 2", "1", "2.", "•"]
PATTERNS = [
    "{}",
    "{}",
    "{}",
    "la {}",
    "{}:",
    "# {}",
    "1. {}",
    "a big old {}",
    "{}.png",
    "{}/other",
    "Set 1 {}",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from(ODD_CELLS + PATTERNS * 2), max_size=5), max_size=8),
    st.sampled_from([",", "\t", ";", " - "]),
    st.dictionaries(st.sampled_from("AB"), st.sampled_from(ROLES)),
)
def test_every_cell_with_text_is_imported_or_reported(grid, separator, columns):
    names = (f"zq{first}{second}x" for first, second in product("abcdefg", repeat=2))
    text = "\n".join(separator.join(cell.format(next(names)) for cell in row) for row in grid)
    try:
        result = pasted(text, chosen={"": Choices(columns=columns)})
    except PackError as error:
        assert "there is no column" in str(error)
        return
    told = (
        written(result) + "".join(left.text for left in result.report.left_out) + "".join(result.report.notes)
    )
    for source in result.tables:
        places = {left.where for left in result.report.left_out if left.reason == "it isn't used"}
        details = source.reading.holding("meaning", "picture", "accept", "level")
        for row in source.table.rows:
            is_reported = any(left.where == f"row {row.number}" for left in result.report.left_out)
            for index, cell in enumerate(row.cells):
                is_unused = f"column {table.letter(index)}" in places
                if row.number == source.reading.header or is_unused or (is_reported and index in details):
                    told += cell
    assert set(re.findall("zq..x", text)) <= set(re.findall("zq..x", told))


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*',;\t\n\n"#[]{}: 1\0', "word", "easy", "hard", "level", "cat", "é"])).map(
        "".join
    )
)
def test_any_text_gives_tidy_words_or_a_refusal(text):
    with suppress(PackError):
        words = [word.word for card in pasted(text).pack.words for word in card.words]
        assert all(word and word == word.strip() for word in words)
        assert len(set(words)) == len(words)

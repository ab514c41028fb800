from datetime import date, time, timedelta
from zipfile import ZipFile

import pytest

from catchgames.cards.limits import PackError
from catchgames.packtools.importing import formats
from catchgames.packtools.importing.reading import Choices


def words(result):
    return [word.word for word in result.pack.every_word]


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        ("en_GB", "cp1252", "£5 note,baker’s hat,½ price"),
        ("pl_PL", "cp1250", "żaba,łąka,ptak"),
        ("tr_TR", "cp1254", "ışık,dağ,şeker"),
        ("ja_JP", "cp932", "川,さかな,バス"),
        ("zh_TW", "cp950", "飛機,蘋果,貓"),
        ("C", "cp1251", "корова,молоко,дерево"),
        *(("ru_RU", unicode, "café,ёж,猫") for unicode in ("utf-8", "utf-8-sig", "utf-16")),
    ],
)
def test_text_is_read_as_this_computers_excel_saves_it(
    imported, folder, monkeypatch, language, encoding, text
):
    monkeypatch.setattr(formats, "computer_language", lambda: language)
    (folder / "list").write_text(text.replace(",", "\n"), encoding)
    result = imported(folder / "list")
    assert words(result) == text.split(",")
    assert any("is a guess" in note for note in result.report.notes) == encoding.startswith("cp")


def test_a_chosen_encoding_is_used_and_what_it_cannot_read_is_reported(imported, folder):
    (file := folder / "list.txt").write_text("café\ntea", "mac-roman")
    assert words(imported(file, chosen={"": Choices("mac-roman")})) == ["café", "tea"]
    result = imported(file, chosen={"": Choices("utf-8")})
    assert words(result) == ["tea"]
    assert "try another encoding" in result.report.lines()[0]
    with pytest.raises(PackError, match="no text encoding called elvish"):
        imported(file, chosen={"": Choices("elvish")})


def test_cells_come_as_the_spreadsheet_shows_them(folder, write_xlsx):
    shown = {
        "12.5%": (0.125, "0.0%"),
        "0042": (42, "0000"),
        "£1,250.00": (1250, "[$£-809]#,##0.00;[Red]-#,##0.00"),
        "3 miles": (2.5, '0 "miles"'),
        "1 1/2": (1.5, "# ?/?"),
        "0.3": (0.1 + 0.2, "General"),
        "1066": (1066, "General"),
        "TRUE": (True, "General"),
        "1 April": (date(2020, 4, 1), "d mmmm"),
        "Wed 01/04/20": (date(2020, 4, 1), "ddd\\ dd/mm/yy;@"),
        "9:05": (time(9, 5), "h:mm"),
        "4:20 PM": (time(16, 20), "h:mm AM/PM"),
        "26:03": (timedelta(hours=26, minutes=3), "[h]:mm"),
    }
    (table,) = formats.file_tables(
        write_xlsx(folder / "a.xlsx", [[cell] for cell in shown.values()]), Choices()
    )
    assert [row.cells[0] for row in table.rows] == list(shown)


def test_sheets_of_marks_and_hidden_ones_are_left_out_unless_chosen(imported, folder, write_xlsx):
    book = write_xlsx(
        folder / "a.xlsx",
        May=[["Word"], ["wren"]],
        Hard=[["echo"], ["dusk"]],
        Blue=[["Ann", 9], ["Bo", 7]],
        Hidden=[["Word"], ["secret"]],
    )
    result = imported(book)
    assert [bool(card.hard) for card in result.pack.words] == [False, True, True]
    assert words(result) == ["wren", "echo", "dusk"]
    assert [left.where for left in result.report.left_out] == ["Blue", "Hidden"]
    assert words(imported(book, chosen={"": Choices(sheets={"": False, "blue": True})})) == ["Ann", "Bo"]
    with pytest.raises(PackError, match="no sheet june; it has May, Hard"):
        imported(book, chosen={"": Choices(sheets={"June": True})})


def word_paragraph(text, style="Normal"):
    runs = "<w:tab/>".join(f"<w:t>{part}</w:t>" for part in text.split("\t"))
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/><w:tabs><w:tab/></w:tabs></w:pPr><w:r>{runs}</w:r></w:p>'


def word_table(*rows):
    def cell(text):
        return f"<w:tc>{''.join(map(word_paragraph, text.split('+')))}</w:tc>"

    return f"<w:tbl>{''.join('<w:tr>' + ''.join(map(cell, row)) + '</w:tr>' for row in rows)}</w:tbl>"


def open_row(*cells):
    inner = "".join(f"<w:table-cell><w:p>{cell}</w:p></w:table-cell>" for cell in cells)
    return f'<w:table-row>{inner}<w:table-cell w:number-columns-repeated="1000"/></w:table-row>'


@pytest.mark.parametrize(
    ("suffix", "body"),
    [
        (
            "docx",
            word_paragraph("Wrens", "Heading1")
            + word_paragraph("wren\twrap\t50%")
            + word_paragraph("wet day"),
        ),
        (
            "docx",
            word_paragraph("For Friday")
            + "".join(word_paragraph(w, "ListBullet") for w in ("wren", "wrap", "50%", "wet day")),
        ),
        (
            "docx",
            word_paragraph("For Friday") + word_table(["Week 1", "Week 2"], ["wren+50%", "wrap+wet day"]),
        ),
        (
            "odt",
            "<w:h>Wrens</w:h><w:list><w:list-item><w:p>wr<w:span>e</w:span>n</w:p></w:list-item></w:list>"
            "<w:p>wrap<w:line-break/>50%</w:p><w:p>wet<w:s/>day<w:annotation><w:p>note</w:p></w:annotation></w:p>",
        ),
        (
            "odt",
            f"<w:table>{open_row('Word', 'Word')}"
            f"{open_row('wren', 'wrap')}{open_row('50%', 'wet day')}</w:table>",
        ),
        (
            "ods",
            f"<w:table>{open_row('wren', 'wrap', '50%', 'wet day')}"
            '<w:table-row w:number-rows-repeated="1048575"><w:table-cell/></w:table-row></w:table>',
        ),
    ],
    ids=lambda value: value[:4],
)
def test_documents(imported, folder, suffix, body):
    with ZipFile(file := folder / f"list.{suffix}", "w") as archive:
        archive.writestr("mimetype", "spreadsheet" if suffix == "ods" else "text")
        archive.writestr(
            "word/document.xml" if suffix == "docx" else "content.xml", f'<w:body xmlns:w="w">{body}</w:body>'
        )
    assert words(imported(file)) == ["wren", "wrap", "50%", "wet day"]

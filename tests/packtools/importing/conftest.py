import pytest
from openpyxl import Workbook

from catchgames.packtools.importing.sources import import_cards


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / "quiz").mkdir()
    return made


@pytest.fixture
def imported(tmp_path):
    return lambda *paths, **options: import_cards(paths, tmp_path / "scratch", **options)


@pytest.fixture
def write_xlsx():
    def write(file, rows=None, **sheets):
        """A cell is a value, or a value and its number format."""
        book = Workbook()
        book.remove(book.active)
        for name, grid in (sheets or {"One": rows}).items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
            for r, row in enumerate(grid, 1):
                for c, cell in enumerate(row, 1):
                    value, code = cell if isinstance(cell, tuple) else (cell, "General")
                    sheet.cell(r, c, value).number_format = code
        book.save(file)
        return file

    return write

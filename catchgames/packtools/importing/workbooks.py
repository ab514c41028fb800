"""Excel's workbooks as tables, a sheet each."""

import io
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

from catchgames.packtools.importing.number_formats import shown
from catchgames.packtools.importing.table import Table


def xlsx_tables(data: bytes) -> Iterator[Table]:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which aren't wanted
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # some programs record them wrongly
            table = Table(sheet.title, is_hidden=sheet.sheet_state != "visible")
            yield table.fill(enumerate(map(_xlsx_row, sheet.iter_rows()), 1))


def _xlsx_row(cells: Sequence[Any]) -> list[object]:
    values = [
        c.value if c.value is None or c.data_type == "s" else shown(c.value, c.number_format) for c in cells
    ]
    while values and values[-1] is None:
        values.pop()
    return values


def xls_tables(data: bytes) -> Iterator[Table]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )

    def text(cell: Any) -> object:
        value = cell.value
        if cell.ctype == xlrd.XL_CELL_DATE:
            value = xlrd.xldate_as_datetime(value, book.datemode)
        elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
            value = bool(value)
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            value = xlrd.error_text_from_code[value]
        return shown(value, book.format_map[book.xf_list[cell.xf_index].format_key].format_str or "")

    for sheet in book.sheets():
        rows = (list(map(text, row)) for row in sheet.get_rows())
        yield Table(sheet.name, is_hidden=bool(sheet.visibility)).fill(enumerate(rows, 1))

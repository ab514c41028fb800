"""Turning a file or pasted text into tables, by what is in it rather than by its name."""

import io
from pathlib import Path
from zipfile import ZipFile

from catchgames.cards.limits import PackError, check_size
from catchgames.packtools.importing.documents import document_tables, ods_tables
from catchgames.packtools.importing.encodings import (
    UNICODE,
    computer_language,
    decode,
    encoding_name,
    guess_encoding,
)
from catchgames.packtools.importing.json_lists import json_table, looks_like_json
from catchgames.packtools.importing.reading import Choices
from catchgames.packtools.importing.table import MAX_LIST_BYTES, MAX_UNPACKED_LIST_BYTES, Table
from catchgames.packtools.importing.text import text_table
from catchgames.packtools.importing.workbooks import xls_tables, xlsx_tables

PROSE_SUFFIXES = (".txt", ".docx", ".odt")
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
LIST_SUFFIXES = (*PROSE_SUFFIXES, *_JSON_SUFFIXES, ".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_ZIP, _OLD_OFFICE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_ADVICE = "save it as .xlsx, .docx or CSV, or paste its words in"


def pasted_table(text: str, choices: Choices) -> Table:
    check_size(len(text), MAX_LIST_BYTES, "the text")
    return json_table(text) if looks_like_json(text) else text_table(text, choices.separator)


def file_tables(file: Path, choices: Choices) -> list[Table]:
    check_size(file.stat().st_size, MAX_LIST_BYTES, "as a list, it")
    data = file.read_bytes()
    if data.startswith((_ZIP, _OLD_OFFICE)):
        try:
            return [table for table in _office_tables(data, choices) if table.rows]
        except (PackError, MemoryError):
            raise
        except Exception as error:  # the parsers raise whatever a damaged file happens to cause
            raise PackError(f"it is damaged, has a password or isn't a list; {_ADVICE}") from error
    encoding = choices.encoding or guess_encoding(data, computer_language())
    if not encoding or data.startswith(b"{\\rtf"):
        raise PackError(f"it isn't a list or a picture; {_ADVICE}")
    text = decode(data, encoding).lstrip("\ufeff")
    is_json = file.suffix.lower() in _JSON_SUFFIXES or looks_like_json(text)
    table = json_table(text) if is_json else text_table(text, choices.separator)
    table.encoding = encoding
    if not choices.encoding and encoding not in UNICODE:
        name = encoding_name(encoding)
        table.notes.append(f"The encoding, {name}, is a guess. If any letters look wrong, choose another.")
    return [table] if table.rows else []


def _office_tables(data: bytes, choices: Choices) -> list[Table]:
    if data.startswith(_OLD_OFFICE):
        return list(xls_tables(data))
    with ZipFile(io.BytesIO(data)) as archive:
        size = sum(entry.file_size for entry in archive.filelist if entry.filename.endswith(".xml"))
        check_size(size, MAX_UNPACKED_LIST_BYTES, "unpacked, it")
        names = archive.namelist()
        if "word/document.xml" in names:
            return list(document_tables(archive.open("word/document.xml"), choices.separator))
        if "content.xml" not in names:
            return list(xlsx_tables(data))
        if b"spreadsheet" in archive.read("mimetype"):
            return list(ods_tables(archive.open("content.xml")))
        return list(document_tables(archive.open("content.xml"), choices.separator))

"""Turn a CSV, TSV or xlsx file into rows of text. No error here quotes the file's contents."""

import csv
import io
import os
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any
from zipfile import ZipFile

import webencodings

Row = list[str]

MAX_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_CELLS = 3_000_000


def read_bytes(source: str | os.PathLike[str] | IO[bytes]) -> bytes:
    """Return the contents of a path or a binary file object, unless they are too large."""
    if isinstance(source, str | os.PathLike):
        with Path(source).expanduser().open("rb") as file:
            return read_bytes(file)
    if isinstance(source, io.TextIOBase) or not hasattr(source, "read"):
        raise ValueError("Give a path, or a binary file object such as io.BytesIO(content).")
    if source.seekable():
        source.seek(0)  # so that a notebook cell can be run twice
    content = source.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(f"The file is larger than the limit of {MAX_BYTES // 10**6} MB.")
    return content


def unpack(content: bytes) -> str | list[list[Row]]:
    """Return the text of a CSV or TSV file, zipped or not, or each sheet of a workbook."""
    try:
        if content.startswith(b"PK\x03\x04"):  # a workbook is a zip archive too
            archive = ZipFile(io.BytesIO(content))
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise MemoryError
            if "[Content_Types].xml" in archive.namelist():
                with warnings.catch_warnings(action="ignore"):  # remarks on styles that it skips
                    return _sheets(content)
            [name] = (n for n in archive.namelist() if re.search(r"(^|/)[^./][^/]*\.[ct]sv$", n))
            content = archive.read(name)
        return str(webencodings.decode(content, "utf-8")[0])  # only names can lose an accent
    except MemoryError:
        raise ValueError(
            f"The file is past the limit of {MAX_CELLS:,} cells or "
            f"{MAX_UNPACKED_BYTES // 10**6} MB unpacked. Save the sheet of answers alone, as CSV."
        ) from None
    except Exception:  # damage can show anywhere in the zip and XML readers
        raise ValueError(
            "The file is a damaged workbook, another kind of spreadsheet, or a zip archive that "
            'does not hold just one CSV file. Open it, and save the answers as "CSV UTF-8".'
        ) from None


def text_rows(text: str, separator: str, *, strict: bool = True) -> Iterator[Row]:
    """Yield the rows. When `strict`, refuse a stray quotation mark: it could swallow some."""
    text = re.sub(f'" +(?=[{separator}\r\n]|$)', '"', text)  # spaces after a closing quote
    lines = io.StringIO(text, newline="")
    number = 1
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
            yield [cell.strip() for cell in row]
            number += 1
    except csv.Error:
        if strict:
            raise ValueError(
                f'Row {number} has a quotation mark (") out of place, or a cell of over '
                f"{csv.field_size_limit():,} characters. Correct it in a text editor."
            ) from None


def _sheets(content: bytes) -> list[list[Row]]:
    from openpyxl import load_workbook  # slow to import, and most files are CSV

    sheets: list[list[Row]] = []
    cells = 0
    for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # some programs record a size that cuts the table short
        sheets.append([])
        for row in sheet.iter_rows():
            if (cells := cells + max(len(row), 1)) > MAX_CELLS:
                raise MemoryError
            sheets[-1].append([_cell_text(cell) for cell in row])
    return sheets


def _cell_text(cell: Any) -> str:
    """Return a cell as its owner sees it: Excel stores 85% as 0.85 with a percent format."""
    if type(cell.value) in (int, float) and "%" in cell.number_format:
        only_a_label = re.search(r'"\s*%"|\\%', cell.number_format)
        return f"{cell.value * (1 if only_a_label else 100):.12g}%"
    return "" if cell.value is None else str(cell.value).strip()

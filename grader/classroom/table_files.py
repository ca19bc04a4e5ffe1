"""From the bytes of a CSV file or a workbook to text."""

from __future__ import annotations

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import chardet

from grader.errors import UserError

MAX_TABLE_BYTES = 100 << 20
MAX_CELLS = 5_000_000
LEGACY = "cp1252"
WORKBOOK = b"PK\x03\x04"

_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", LEGACY)
_LETTER, _SIGN = r"[^\W\d_\xaa\xba\xb2\xb3\xb9\xbc-\xbe]", "[\x80-\xbfƒˆ˜×÷†‡‰‹›‚„•™]"
# What a name from another code page looks like in this one. Ð, Ý and Þ may be Turkish letters.
_GARBLED = re.compile(
    f"{_LETTER}(?![´·°ºª»\xa0\xad]){_SIGN}|(?![¡¿«„´·°ºª\xa0\xad]){_SIGN}{_LETTER}|[À-ÿ]{{4}}"
    f"|[a-z][À-ÞŠŽŒŸ‘]|[a-z][–—“”][a-z]|[ÐÝÞðýþ]|œ[^ui]|[‘’“”][À-ÿ‘’“”]{{2}}|\ufffd"
    f"|[øìù]{_LETTER}*[áí]|[áí]{_LETTER}*[øìù]"
)


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_TABLE_BYTES:
            raise UserError(f"{path} is larger than the limit of {MAX_TABLE_BYTES >> 20} MB.")
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error


def decoded(path: Path, data: bytes) -> tuple[str, str]:
    """The text and its encoding. A name that could be read in two ways is refused."""
    if data.startswith(_OLD_WORKBOOK):
        raise UserError(f"{path} is an old or encrypted workbook. Save it as .xlsx or 'CSV UTF-8'.")
    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"
    text = data.decode(encoding, "replace")
    if encoding == LEGACY and (match := _GARBLED.search(text)):
        number, start = text.count("\n", 0, match.start()) + 1, max(0, match.start() - 12)
        raise UserError(
            f"{path}, line {number}: its encoding is ambiguous, and {text[start : start + 24]!r} "
            "may be garbled. Save it as .xlsx or 'CSV UTF-8'."
        )
    return text, encoding


def sheets(path: Path, data: bytes) -> dict[str, str]:
    """Each visible sheet of a workbook as CSV, by its title."""
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > (
            MAX_TABLE_BYTES
        ):
            raise UserError(f"{path} unpacks to more than the limit of {MAX_TABLE_BYTES >> 20} MB.")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions that it leaves out
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return {
                s.title: _as_csv(path, s) for s in book.worksheets if s.sheet_state == "visible"
            }
    except UserError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise UserError(
            f"{path} is not a whole .xlsx workbook. Save it as one, or as CSV."
        ) from error


def _as_csv(path: Path, sheet: Any) -> str:
    sheet.reset_dimensions()  # some programs state a wrong size
    text, cells = io.StringIO(), 0
    for row in sheet.iter_rows():
        if (cells := cells + len(row) + 1) > MAX_CELLS:
            raise UserError(f"{path} has more than the limit of {MAX_CELLS:,} cells.")
        csv.writer(text).writerow(map(_cell_text, row))
    return text.getvalue()


def _cell_text(cell: Any) -> str:
    if isinstance(value := cell.value, datetime):
        # A bare date lasts all day and 23:59 all minute, so no zeros may be added.
        if "h" not in cell.number_format.lower() and value.time() == datetime.min.time():
            return value.date().isoformat()
        return value.isoformat(" ", "seconds" if value.second else "minutes")
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value)


def edited_workbook(
    path: Path,
    header: Sequence[str],
    is_own: Callable[[Sequence[str]], bool],
    rows: Sequence[Sequence[str]],
) -> bytes:
    """The workbook with `rows` in place of those that `is_own` picks below `header`.

    `header` may end in new columns. Other cells stay as they are.
    """
    from openpyxl import load_workbook

    data = read_bytes(path)
    book = load_workbook(io.BytesIO(data), rich_text=True)
    # openpyxl would save a formula without its value, which is what we read, and drop a drawing.
    has_formulas = any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)
    parts = zipfile.ZipFile(io.BytesIO(data)).namelist()
    if has_formulas or any(name.startswith("xl/drawings/drawing") for name in parts):
        raise UserError(
            f"{path.name} has formulas or drawings, which saving it here would spoil. Edit it "
            "yourself, or keep only values in it."
        )
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        lines = dict(enumerate(([_cell_text(c).strip() for c in row] for row in sheet), 1))
        if top := next((at for at, cells in lines.items() if _begins(header, cells)), 0):
            break
    else:
        raise UserError(f"The header of {path.name} could not be found. Edit it yourself.")
    own = [at for at, cells in lines.items() if at > top and is_own(cells)]
    end = max(at for at, cells in lines.items() if any(cells)) + 1
    places = [*own, *range(end, end + len(rows) - len(own))]
    for at, row in zip([top, *places], [header, *rows, *[[""] * len(header)] * len(own)]):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(at, column)
            if _cell_text(cell).strip() != text:
                cell.value = text or None
                cell.data_type = "s"  # or a text that begins with = would be a formula
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def _begins(header: Sequence[str], cells: Sequence[str]) -> bool:
    named = [(at, " ".join(cell.split())) for at, cell in enumerate(cells) if cell]
    return bool(named) and named == [(at, h) for at, h in enumerate(header) if h][: len(named)]

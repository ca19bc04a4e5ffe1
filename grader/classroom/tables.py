"""Tables as spreadsheets save them."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from difflib import get_close_matches
from pathlib import Path

from grader.classroom.table_files import LEGACY, WORKBOOK, decoded, read_bytes, sheets
from grader.errors import UserError

MAX_TITLE_LINES = 50

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([Ee][+-]0\d)?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}((?P<mark>[.,])\d{3})+(?!(?P=mark))[.,]\d+")

Rate = Callable[[Sequence[str]], int]


@dataclass(frozen=True)
class Dialect:
    delimiter: str = ","
    encoding: str = "utf-8-sig"
    newline: str = "\r\n"
    decimal: str = "."
    quote_all: bool = False


@dataclass(frozen=True)
class Line:
    where: str
    cells: tuple[str, ...]

    def get(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def problem(self, text: str) -> UserError:
        return UserError(f"{self.where}: {text}")


@dataclass(frozen=True)
class Table:
    path: Path
    header: tuple[str, ...]
    lines: tuple[Line, ...]
    dialect: Dialect
    text: str
    is_legacy: bool

    def columns(self, *names: str) -> list[int]:
        """The columns with any of these headings, in the order of `names`."""
        headings = [heading(cell) for cell in self.header]
        return [index for name in names for index, own in enumerate(headings) if own == name]

    def column(self, *names: str) -> int | None:
        found = self.columns(*names)
        if found and len(self.columns(heading(self.header[found[0]]))) > 1:
            raise UserError(f"{self.path} has two columns called {self.header[found[0]]!r}.")
        return found[0] if found else None

    def refuse_misspelt(self, names: Collection[str]) -> None:
        """A mistyped heading would silently drop what stands under it."""
        absent = [name for name in names if not self.columns(name)]
        for index, cell in enumerate(self.header):
            meant = get_close_matches(heading(cell), absent, n=1, cutoff=0.6)
            if meant and heading(cell) not in names and any(row.get(index) for row in self.lines):
                raise UserError(f"{self.path} has an unknown column {cell!r}. Is it {meant[0]!r}?")


def heading(cell: str) -> str:
    return re.sub(r"[\W_]+", "", cell.casefold())


def read_table(path: Path, rate: Rate, needs: str) -> Table:
    """Read a table whose header is the row, under any separator, that `rate` scores highest."""
    data = read_bytes(path)
    if data.startswith(WORKBOOK):
        texts, encoding = sheets(path, data), "utf-8-sig"
    else:
        text, encoding = decoded(path, data)
        texts = {"": text}
    tables = {name: _table(path, text, encoding, rate) for name, text in texts.items()}
    found = {name: table for name, table in tables.items() if table}
    if not found:
        raise UserError(f"{path} has no header row that we know. It needs {needs}.")
    if len(found) > 1:
        raise UserError(f"{path} has such a table on the sheets {' and '.join(found)}. Keep one.")
    return found.popitem()[1]


def _table(path: Path, text: str, encoding: str, rate: Rate) -> Table | None:
    physical = io.StringIO(text.replace("\0", ""), newline="").readlines()
    score, start, delimiter = max(
        (
            (rate(_cells(next(csv.reader([line[:100_000]], delimiter=mark)))), -index, mark)
            for index, line in enumerate(physical[:MAX_TITLE_LINES])
            for mark in ",;\t|"
        ),
        key=lambda candidate: candidate[:2],
        default=(0, 0, ","),
    )
    if not score:
        return None
    header, *lines = _lines(path, physical, -start, delimiter)
    for line in lines:
        if any(line.cells[len(header.cells) :]):
            raise line.problem(f"more cells than the header. Quote a cell that has {delimiter!r}.")
    lines = [line for line in lines if line.cells != header.cells and heading("".join(line.cells))]
    entries = [line for line in lines if not _is_labelled_sum(line)]
    lines = [line for line in lines if not (_is_labelled_sum(line) and _adds_up(line, entries))]
    marks = {cell[-3] for line in lines for cell in line.cells if _is_two_places(cell)}
    marks = marks or {
        mark for line in lines for cell in line.cells for mark in ".," if _has_mark(cell, mark)
    }
    dialect = Dialect(
        delimiter=delimiter,
        encoding="utf-8-sig" if encoding == LEGACY else encoding,  # no LMS imports a code page
        newline="\r\n" if physical[-start].endswith("\r\n") else "\n",
        decimal="," if marks == {","} or (not marks and delimiter == ";") else ".",
    )
    return Table(path, header.cells, tuple(lines), dialect, text, encoding == LEGACY)


def rate_by(required: Collection[str], others: Collection[str]) -> Rate:
    """A `rate` for headers that have one of `required`: the more known headings the better."""

    def rate(cells: Sequence[str]) -> int:
        headings = [heading(cell) for cell in cells]
        if not any(name in required for name in headings):
            return 0
        return sum(name in required or name in others for name in headings)

    return rate


def _lines(path: Path, physical: list[str], start: int, delimiter: str) -> list[Line]:
    reader = csv.reader(physical[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    lines, number = [], start + 1
    try:
        for row in reader:
            if any(cells := _cells(row)):
                lines.append(Line(f"{path}, line {number}", cells))
            number = start + reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path}, line {number}: check the quotation marks ({error}).") from error
    return lines


def _is_labelled_sum(line: Line) -> bool:
    first, *rest = filter(None, line.cells)
    is_sum = heading(first) in ("total", "totals", "sum", "average", "mean")
    return is_sum and None not in map(number, rest)


def _adds_up(line: Line, entries: Sequence[Line]) -> bool:
    """Tells the row of sums that someone put below the students from a student named Sum."""
    for column, cell in enumerate(line.cells):
        values = [value for entry in entries if (value := number(entry.get(column))) is not None]
        if (own := number(cell)) is not None and values:
            total = sum(values, Decimal(0))
            is_mean = heading(next(filter(None, line.cells))) in ("average", "mean")
            summaries = (total / len(values),) if is_mean else (total, Decimal(len(entries)))
            if all(abs(own - summary) > Decimal("0.05") for summary in summaries):
                return False
    return len(line.cells) > 1 or heading(line.cells[0]) != "sum"


def _cells(row: Iterable[str]) -> tuple[str, ...]:
    return tuple(re.sub("[\u200b\ufeff]", "", cell).replace("\xa0", " ").strip() for cell in row)


def _is_two_places(cell: str) -> bool:
    return re.fullmatch(r"\d+[.,]\d\d", cell) is not None


def _has_mark(cell: str, mark: str) -> bool:
    return mark in cell and number(cell) is not None


def number(cell: str) -> Decimal | None:
    """A number with either decimal mark; None for anything else, or for 1,000 which may be both."""
    text = unicodedata.normalize("NFKC", cell).replace("\u2212", "-").removeprefix("'").strip()
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped["mark"], "")
    if len(text) > 20 or not _NUMBER.fullmatch(text) or _THOUSANDS.fullmatch(text):
        return None
    return Decimal(text.replace(",", "."))


def optional_number(line: Line, column: int | None) -> Decimal | None:
    value = number(line.get(column))
    if value is None and line.get(column):
        raise line.problem(f"{line.get(column)!r} is not a plain number, such as 2 or -1.5.")
    return value


def rounded(value: Decimal) -> Decimal:
    return value.quantize(Decimal("0.01"), ROUND_HALF_UP) + 0


def figure(value: Decimal) -> str:
    return f"{rounded(value).normalize():f}"


def signed(value: Decimal) -> str:
    return f"{'+' * (value >= 0)}{figure(value)}"


class Verbatim(str):
    """A cell that an LMS must get back exactly as it wrote it, such as a column's heading."""


def write_table(rows: Iterable[Sequence[str | Decimal]], dialect: Dialect) -> bytes:
    text = io.StringIO()
    writer = csv.writer(
        text,
        delimiter=dialect.delimiter,
        lineterminator=dialect.newline,
        quoting=csv.QUOTE_ALL if dialect.quote_all else csv.QUOTE_MINIMAL,
    )
    writer.writerows([_written(cell, dialect) for cell in row] for row in rows)
    return text.getvalue().encode(dialect.encoding, "replace")


def _written(cell: str | Decimal, dialect: Dialect) -> str:
    if isinstance(cell, Decimal):
        return figure(cell).replace(".", dialect.decimal)
    if isinstance(cell, Verbatim):
        return cell
    text = re.sub(r"[\x00-\x1f\x7f]+", " ", cell)
    # A spreadsheet would run such a cell as a formula.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text

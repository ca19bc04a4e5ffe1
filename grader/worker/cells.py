"""A notebook as one Python source, in which a line such as "%% cell 3" opens each cell.

The marker is a string and not a comment, so that it survives a rewrite of the syntax tree.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

_MARKER = rb"""(?m)^["']{1,3}%% cell (\d{1,9})["']{1,3}\r?$"""
LOST = "__lost__"  # among a notebook's names: the CellFailed of each that it lacks


class Cell(NamedTuple):
    number: int  # among all of the notebook's cells, from 1
    offset: int  # how many lines of the source lie above it
    code: bytes


class CellFailed(BaseException):
    """Something was asked for that a failed cell would have defined.

    Not an Exception, or it could pass for the one that a case expects.
    """

    def __init__(self, place: str, error: BaseException) -> None:
        super().__init__(f"this needs {place}, which failed")
        self.place, self.error = place, error


class Files(dict[str, str]):
    """The name of each of the student's files, by the path that its code bears."""

    sources: Mapping[str, bytes]


def failed_cell(error: BaseException) -> CellFailed | None:
    """The earlier failure that this error comes from, if any."""
    if isinstance(error, NameError) and (entry := error.__traceback__):
        while entry.tb_next:
            entry = entry.tb_next
        lost: Mapping[str | None, CellFailed] = entry.tb_frame.f_globals.get(LOST, {})
        return lost.get(error.name)
    return error if isinstance(error, CellFailed) else None


def marker(number: int) -> str:
    return f'"%% cell {number}"'


def is_notebook(source: bytes) -> bool:
    return b"%% cell " in source[:12] and bool(re.match(_MARKER, source))


def cells_of(source: bytes) -> Iterator[Cell]:
    pieces, offset = re.split(_MARKER, source), 1
    for number, text in zip(pieces[1::2], pieces[2::2]):
        yield Cell(int(number), offset, text[1:])
        offset += text.count(b"\n")


def notebook_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix(".ipynb") + ".ipynb"


def located(file: str, source: bytes, line: int) -> tuple[str, int]:
    """A line of a source, as its author sees it: ("hw.ipynb, cell 3", 2)."""
    above = [cell for cell in cells_of(source) if cell.offset < line] if is_notebook(source) else []
    if not above:
        return file, line
    return f"{notebook_name(file)}, cell {above[-1].number}", line - above[-1].offset


def where(file: str, source: bytes, line: int) -> str:
    return "{}, line {}".format(*located(file, source, line))

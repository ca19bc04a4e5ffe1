"""Whole files, comments and all, side by side with their matching lines marked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from grader.api.pictures import Style, Table
from grader.classroom.similarity.documents import Document, Runs, lines_with


def listing(title: str, files: Sequence[Document], runs: Runs) -> Table:
    """Of one file or two."""
    texts = [file.lines for file in files]
    marked = [lines_with(runs, file) for file in files]
    places = list(_aligned(*texts)) if texts[1:] else [(n,) for n in range(1, len(texts[0]) + 1)]
    rows = [
        [cell for lines, number in zip(texts, place) for cell in _cells(lines, number)]
        for place in places
    ]
    styles: dict[tuple[int, int], Style] = {
        (row, 2 * side + 1): "pending"
        for row, place in enumerate(places)
        for side, number in enumerate(place)
        if number in marked[side]
    }
    header = [cell for file in files for cell in ("Line", f"{file.owner}: {file.file}")]
    return Table(title, header, rows, styles=styles)


def _aligned(left: list[str], right: list[str]) -> Iterator[tuple[int | None, ...]]:
    """Lines are paired by their punctuation, which renaming leaves alone."""
    ours, theirs = (["".join(filter(_is_mark, text)) for text in side] for side in (left, right))
    for _, a, b, c, d in SequenceMatcher(None, ours, theirs).get_opcodes():
        yield from zip_longest(range(a + 1, b + 1), range(c + 1, d + 1))


def _is_mark(character: str) -> bool:
    return character in "()[]{}:,.=<>+-*/#"


def _cells(lines: list[str], number: int | None) -> tuple[int | None, str]:
    if number is None:
        return None, ""
    text = lines[number - 1].expandtabs(4)
    code = text.lstrip()
    return number, "\N{EN SPACE}" * (len(text) - len(code)) + code

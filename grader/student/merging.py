"""Carrying the changes of a reissued template into a student's copy of it."""

from __future__ import annotations

from difflib import SequenceMatcher

_Change = tuple[int, int, tuple[str, ...]]  # the old lines start..end, and what they became


def merged(old: str, yours: str, new: str) -> str | None:
    """`old` with the changes of both, or None where two different changes collide."""
    lines = old.splitlines(keepends=True)
    result: list[str] = []
    done, inserted = 0, False
    for start, end, replacement in sorted(line_changes(lines, yours) | line_changes(lines, new)):
        # Two insertions at one place have no right order.
        if start < done or (inserted and start == end == done):
            return None
        result += [*lines[done:start], *replacement]
        done, inserted = end, start == end
    return "".join(result + lines[done:])


def merged_notebook(old: bytes, yours: bytes, new: bytes) -> bytes | None:
    """As `merged`, by the cells' text. A cell of yours that stays as it is keeps its outputs."""
    from grader.submission.notebooks import new_cell, notebook_bytes, read_notebook

    books = [read_notebook(content, "The notebook") for content in (old, yours, new)]
    texts = [[f"{cell.cell_type}\n{cell.source}\n" for cell in book.cells] for book in books]
    both = merged(*("".join(f"\0{text}" for text in book) for book in texts))
    if both is None or not both.startswith("\0"):
        return None
    known = dict(zip([*texts[2], *texts[1]], [*books[2].cells, *books[1].cells]))
    parts = [text for text in both.split("\0") if text.count("\n") > 1]
    cells = [known.get(text) or new_cell(*text[:-1].split("\n", 1)) for text in parts]
    return notebook_bytes(cells, books[1].metadata)


def line_changes(lines: list[str], text: str) -> set[_Change]:
    after = text.splitlines(keepends=True)
    return {
        (start, end, tuple(after[first:last]))
        for tag, start, end, first, last in SequenceMatcher(None, lines, after, False).get_opcodes()
        if tag != "equal"
    }

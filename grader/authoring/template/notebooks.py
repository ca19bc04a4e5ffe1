"""A notebook as students get it: without solutions, outputs or what editors recorded."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any

from grader.authoring.template.markers import BEGIN, END, stubbed_cell
from grader.errors import UserError
from grader.submission.magics import plain_python
from grader.submission.notebooks import new_cell, notebook_bytes, read_notebook

_ANSWER = "*Your answer goes here.*"
_PROSE_SOLUTION = re.compile(r"(?ms)^[ #=]*BEGIN SOLUTION[ =]*$.*?^[ #=]*END SOLUTION[ =]*$")
# nbgrader's, which it keeps from students too.
_STAFF_ONLY = re.compile(r"(?ms)^[ #=]*BEGIN (HIDDEN TESTS|MARK SCHEME)[ =]*$.*?END \1[ =]*$\n?")
_LEFT_OVER = re.compile(
    r"(?m)(BEGIN|END)\W*(SOLUTION|HIDDEN TESTS|MARK SCHEME)|# *(SOLUTION( NO PROMPT)?|HIDDEN) *$"
)


def stubbed_notebook(content: bytes, label: str, file: str, unassigned: Collection[str]) -> bytes:
    notebook, cells = read_notebook(content, label), []
    for number, cell in enumerate(notebook.cells, 1):
        place = f"{label}, cell {number}"
        text = _text(cell, place, file, unassigned)
        if mark := _LEFT_OVER.search(text):
            raise UserError(
                f"{place}: what `{mark[0]}` marks would reach students. "
                f"Put it between `{BEGIN}` and `{END}`, both in one cell."
            )
        pictures = {n: p for n, p in cell.get("attachments", {}).items() if n in text or " " in n}
        metadata = _only(cell.metadata, "tags", "editable", "deletable")
        parts = {"attachments": pictures} if pictures and _ANSWER not in text else {}
        cells.append(new_cell(cell.cell_type, text, metadata=metadata, **parts))
    return notebook_bytes(cells, _only(notebook.metadata, "kernelspec", "language_info"))


def _text(cell: Any, place: str, file: str, unassigned: Collection[str]) -> str:
    text = _STAFF_ONLY.sub("", cell.source)
    is_all_solution = cell.metadata.get("nbgrader", {}).get("solution") and "SOLUTION" not in text
    if cell.cell_type != "code":
        return _ANSWER if is_all_solution else _PROSE_SOLUTION.sub(_ANSWER, text)
    if is_all_solution:
        return "# Your code goes here."
    return stubbed_cell(text, plain_python(text, file), place, unassigned)


def _only(metadata: Any, *keys: str) -> dict[str, Any]:
    return {key: metadata[key] for key in keys if key in metadata}

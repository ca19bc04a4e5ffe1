"""Reading and writing notebooks. Only what meets one imports this, and with it nbformat."""

from __future__ import annotations

import re
import warnings
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from grader.submission.magics import plain_python
from grader.submission.members import MAX_FILE_BYTES, MB, UnreadableSubmission
from grader.worker.cells import marker

# Each takes far more memory than its one byte.
MAX_JSON_VALUES = 5_000_000
_SKIPPED = "skip-execution"  # the tag that nbclient heeds
nbformat: Any = import_module("nbformat")


def read_notebook(content: bytes, label: str) -> Any:
    """In format 4. It need not be valid in the parts that grading has no use for."""
    if sum(map(content.count, (b",", b"[", b"{"))) > MAX_JSON_VALUES:
        raise UnreadableSubmission(f"{label} holds too much output. Clear it, and save again.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            notebook = nbformat.convert(nbformat.reader.reads(content), 4)
        for cell in notebook.cells:
            text = re.sub(r"\r\n?", "\n", cell.source)
            cell.source, cell.cell_type = text.encode("utf-8", "replace").decode(), cell.cell_type
            cell.metadata.tags = list(cell.metadata.get("tags") or ())
            if not cell.metadata.tags:
                del cell.metadata["tags"]
    except Exception as error:  # nbformat lets through whatever an odd shape causes
        cause = ascii(str(error.__cause__ or error)[:100])[1:-1]
        raise UnreadableSubmission(
            f"{label} is damaged, or is no notebook ({cause}). Save it again from Jupyter."
        ) from None
    return notebook


def notebook_source(content: bytes, label: str, file: str) -> bytes:
    """The code cells, as the Python file `file`."""
    code = {
        number: cell.source
        for number, cell in enumerate(read_notebook(content, label).cells, 1)
        if cell.cell_type == "code" and _SKIPPED not in cell.metadata.get("tags", ())
    }
    if sum(map(len, code.values())) > MAX_FILE_BYTES:
        raise UnreadableSubmission(f"{label} holds over {MAX_FILE_BYTES // MB} MB of code.")
    cells = (f"{marker(number)}\n{plain_python(text, file)}\n" for number, text in code.items())
    return "".join(cells).encode("utf-8")


def new_cell(sort: str, source: str, **parts: Any) -> dict[str, Any]:
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if sort == "code" else {}
    return {"cell_type": sort, "source": source, "metadata": {}, **unrun, **parts}


def notebook_bytes(cells: Sequence[Mapping[str, Any]], metadata: Mapping[str, Any]) -> bytes:
    """The same cells give the same bytes, as a handout's version rests on them."""
    numbered = [{**cell, "id": f"cell-{number}"} for number, cell in enumerate(cells, 1)]
    notebook = {"cells": numbered, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    text: str = nbformat.v4.writes(nbformat.from_dict(notebook))
    return f"{text}\n".encode("utf-8", "replace")

"""The Python source in a file, by whichever name and in whichever form it was saved."""

from __future__ import annotations

import codecs
import re

from grader.submission.members import MAX_FILE_BYTES, MB, Member
from grader.worker.cells import cells_of, is_notebook

MAX_NOTEBOOK_BYTES = 100 * MB

BACKUP = re.compile(r"(old|bak|backups?)([-_ ]?\d+)?", re.IGNORECASE)
# What browsers, editors and an LMS make of search.py: search (1).py, search-2.py, search.py.txt.
NUMBERED = r"( ?\(\d+\)|-\d+|-[0-9a-f-]{36})*"


class Spellings:
    """The names that a file may have come to have."""

    def __init__(self, name: str) -> None:
        stem, dot, ending = name.rpartition("/")[2].rpartition(".")
        self._stem, ending = (stem, re.escape(dot + ending)) if dot else (ending, "")
        added = r"|\.json" * (ending == r"\.ipynb")
        # Apart from the stem, so that all Python files share one compiled pattern.
        self._rest = rf"(?i){NUMBERED}{ending}(\.txt|{ending}{added})?"

    def fullmatch(self, name: str) -> bool:
        stem, rest = name[: len(self._stem)], name[len(self._stem) :]
        return stem.lower() == self._stem.lower() and bool(re.fullmatch(self._rest, rest))


def module_file(name: str) -> str:
    """The name under which a file is graded: hw.py for hw.ipynb."""
    return re.sub(r"\.ipynb$", ".py", name)


def names_notebook(name: str) -> bool:
    return name.lower().removesuffix(".txt").removesuffix(".json").endswith(".ipynb")


def as_source(name: str, content: bytes, label: str = "") -> bytes:
    """The content of the file `name`, or if that is a notebook, its code."""
    if not name.endswith(".ipynb"):
        return content
    from grader.submission.notebooks import notebook_source

    return notebook_source(content, label or name, module_file(name))


def read_source(member: Member, name: str) -> bytes:
    """`name` is the file that it stands for."""
    is_named = names_notebook(member.name)
    source = member.read(MAX_NOTEBOOK_BYTES if is_named else MAX_FILE_BYTES)
    if is_named or (source.startswith(b"{") and b'"nbformat"' in source):
        source = as_source(module_file(name).removesuffix(".py") + ".ipynb", source, member.path)
    elif source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # as Windows tools save
        return source.decode("utf-16", "replace").encode("utf-8")
    return source


def essence(source: bytes) -> bytes:
    """A source without the differences that merely saving it again makes."""
    if is_notebook(source):
        source = b"\n".join(cell.code.rstrip() for cell in cells_of(source) if cell.code.strip())
    return source.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").strip()

"""The files of one piece of work. A file is only ever found by looking it up among these."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from grader.classroom.run.folder import RunFolder
from grader.classroom.run.uploads import read_uploaded, uploaded_names
from grader.review.state import Work
from grader.submission.answers import is_other_form
from grader.submission.sources import Spellings

GRADED, ANSWER, UPLOAD = "graded", "answer", "upload"
_EARLIER = "earlier attempt "


class File(NamedTuple):
    area: str
    name: str
    read: Callable[[], bytes]

    @property
    def id(self) -> str:
        return f"{self.area}/{self.name}"

    @property
    def base(self) -> str:
        return self.name.rpartition("/")[2]


class Files:
    def __init__(self, folder: RunFolder, work: Work) -> None:
        key = work.key
        self.graded = list(_below(GRADED, folder.sources(key)))
        self.answers = list(_below(ANSWER, folder.answers / key))
        names = uploaded_names(folder, key)
        self.uploaded = [File(UPLOAD, n, partial(read_uploaded, folder, key, n)) for n in names]
        attempt = f"{_EARLIER}{work.row.submitted}/"
        # The files of the attempt that counts, which need not be the last.
        self._counted = [file for file in self.uploaded if file.name.startswith(attempt)] or [
            file for file in self.uploaded if not file.name.startswith(_EARLIER)
        ]
        self.by_id = {file.id: file for file in (*self.graded, *self.answers, *self.uploaded)}

    def answer(self, name: str) -> list[File]:
        """The file that was asked for, and any in another form: why.pdf beside or for why.md."""
        own = [file for file in self.answers if file.name == name]
        stand_ins = [file for file in self.answers if is_other_form(file.base, name)]
        others = [
            file
            for file in self._counted
            if is_other_form(file.base, name) or (not own and Spellings(name).fullmatch(file.base))
            if not any(file.read() == each.read() for each in (*own, *stand_ins))
        ]
        return own + stand_ins + others

    def picture(self, path: str) -> File | None:
        """The upload that a Markdown answer means by this path. An LMS may have dropped folders."""
        tail = "/" + posixpath.normpath(path).lstrip("./")
        files = (*self._counted, *self.uploaded)
        exact = (file for file in files if f"/{file.name}".endswith(tail))
        loose = (file for file in files if file.base == tail.rpartition("/")[2])
        return next(exact, None) or next(loose, None)


def _below(area: str, folder: Path) -> Iterator[File]:
    for path in filter(Path.is_file, sorted(folder.rglob("*"))):
        yield File(area, path.relative_to(folder).as_posix(), path.read_bytes)

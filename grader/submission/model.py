"""The code that is graded."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from grader.course.contents import provided_files
from grader.course.model import Project
from grader.errors import UserError, short_path
from grader.submission.sources import as_source, module_file
from grader.worker.cells import notebook_name

ENTRY = "entry.py"  # for a contest: handed in like a helper module, and never graded


class Submission(NamedTuple):
    # By path, such as "search.py", "helpers/queues.py" or "model.json". hw.ipynb is "hw.py".
    files: Mapping[str, bytes]
    folder: Path | None = None  # where they lie, for a debugger
    notes: tuple[str, ...] = ()
    stamp: Mapping[str, Any] | None = None  # says which handout they came from
    answers: Mapping[str, bytes] = {}  # what a person marks, which no worker needs

    @property
    def digest(self) -> str:
        from hashlib import sha256

        listing = [(name, sha256(self.files[name]).hexdigest()) for name in sorted(self.files)]
        return sha256(ascii(listing).encode("ascii")).hexdigest()


def edited_files(project: Project) -> list[str]:
    """`project.files` as people have them: hw.ipynb where hw.py is a notebook."""
    return [notebook_name(name) if name in project.notebooks else name for name in project.files]


def _sources(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    return {
        module_file(name): as_source(name, content, short_path(folder / name))
        for name, content in _read(folder, names).items()
    }


def _read(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    try:
        return {name: (folder / name).read_bytes() for name in names}
    except OSError as error:
        raise UserError(
            f"Cannot read {short_path(Path(error.filename))}: {error.strerror}."
        ) from error


def reference_submission(project: Project) -> Submission:
    """The reference's files and attachments, and any helper modules beside them."""
    if project.course.is_handout:
        raise UserError("A handout has no reference solution. Leave out --reference.")
    folder = project.reference_folder
    helpers = {path.name for path in folder.glob("[!.]*.py")} - set(project.files)
    names = sorted({*edited_files(project), *helpers} - set(project.provided))
    return Submission(_sources(folder, names) | _read(folder, project.attachments), folder)


def provided_sources(project: Project) -> dict[str, bytes]:
    """Our modules and data that lie beside a student's files. Theirs never replace them."""
    folder = project.provided_folder
    return _read(folder, (path.relative_to(folder).as_posix() for path in provided_files(project)))


def template_sources(project: Project) -> dict[str, bytes]:
    """The stubs, which tell an untouched file from a student's work."""
    folder = project.template_folder
    return _sources(folder, (name for name in edited_files(project) if (folder / name).is_file()))

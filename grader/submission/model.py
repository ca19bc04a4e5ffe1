"""The code that is graded."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from grader.course.contents import provided_files
from grader.course.model import Project
from grader.errors import UserError, short_path


class Submission(NamedTuple):
    files: Mapping[str, bytes]  # by module path, such as "search.py" or "helpers/queues.py"
    folder: Path | None = None  # where they lie, for a debugger
    notes: tuple[str, ...] = ()
    stamp: Mapping[str, Any] | None = None  # says which handout they came from

    @property
    def digest(self) -> str:
        from hashlib import sha256

        listing = [(name, sha256(self.files[name]).hexdigest()) for name in sorted(self.files)]
        return sha256(ascii(listing).encode("ascii")).hexdigest()


def _read(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    try:
        return {name: (folder / name).read_bytes() for name in names}
    except OSError as error:
        raise UserError(
            f"Cannot read {short_path(Path(error.filename))}: {error.strerror}."
        ) from error


def reference_submission(project: Project) -> Submission:
    """The reference's files, and any helper modules beside them."""
    if project.course.is_handout:
        raise UserError("A handout has no reference solution. Leave out --reference.")
    folder = project.reference_folder
    names = {*project.files, *(path.name for path in folder.glob("[!.]*.py"))}
    return Submission(_read(folder, sorted(names - set(project.provided))), folder)


def provided_sources(project: Project) -> dict[str, bytes]:
    """Our modules and data that lie beside a student's files. Theirs never replace them."""
    folder = project.provided_folder
    return _read(folder, (path.relative_to(folder).as_posix() for path in provided_files(project)))


def template_sources(project: Project) -> dict[str, bytes]:
    """The stubs, which tell an untouched file from a student's work."""
    stubs = {name: project.template_folder / name for name in project.files}
    return {name: path.read_bytes() for name, path in stubs.items() if path.is_file()}

"""The files of an existing assignment, and what can be read from them."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from grader.authoring.template.markers import parse
from grader.course.contents import files_below
from grader.errors import UserError
from grader.imports import imported_modules
from grader.submission.sources import as_source
from grader.worker.tester.suite import without_gradescope_folders

Files = dict[str, bytes]
# What needs no installing: we have it, stand in for it, or run a notebook without it.
NOT_LIBRARIES = {
    *sys.stdlib_module_names,
    *("pytest", "_pytest", "conftest", "grader", "test", "tests"),
    *("gradescope_utils", "mock", "nose", "otter", "IPython", "ipywidgets"),
}


@dataclass(frozen=True)
class Assignment:
    solutions: Sequence[Path]
    tests: Sequence[Path]
    hidden: Sequence[Path] = ()
    stubs: Sequence[Path] = ()
    data: Sequence[Path] = ()


def read_code(paths: Iterable[Path]) -> Files:
    """A file by its name, and what is in a folder by its path there."""
    files: Files = {}
    for path in map(_existing, paths):
        _add(files, path, path if path.is_dir() else path.parent)
    return files


def read_data(assignment: Assignment, code: Files) -> Files:
    """By the path that the code spells out, or else that below the solution or the tests."""
    named = map(_existing, (*assignment.solutions, *assignment.tests, *assignment.hidden))
    homes = {path if path.is_dir() else path.parent for path in named}
    text = without_gradescope_folders(_text(code))
    files: Files = {}
    for path in map(_existing, assignment.data):
        spelled = (
            folder
            for folder in reversed(path.parents[1:])
            if re.search(rf"""["' ](\./)?{re.escape(path.relative_to(folder).as_posix())}""", text)
        )
        home = next((folder for folder in path.parents if folder in homes), path.parent)
        _add(files, path, path.parent if path.suffix == ".py" else next(spelled, home))
    return files


def _existing(path: Path) -> Path:
    if not path.exists():
        raise UserError(f"There is no file {path}.")
    return path.resolve()


def _add(files: Files, path: Path, base: Path) -> None:
    for file in files_below(path) if path.is_dir() else [path]:
        name, content = file.relative_to(base).as_posix(), file.read_bytes()
        if files.setdefault(name, content) != content:
            raise UserError(f"Two different files are called {name}. Rename one.")


def source_of(name: str, content: bytes) -> str:
    if name.endswith(".ipynb"):
        return as_source(name, content, name).decode("utf-8")
    try:
        return decode_source(content)
    except (UnicodeDecodeError, SyntaxError) as error:
        raise UserError(f"{name} is not UTF-8 text. Save it as UTF-8.") from error


def imports_of(files: Mapping[str, bytes]) -> set[str]:
    """Every dotted name that the files, or their `>>>` examples, may import."""
    found = set()
    for name, content in files.items():
        if name.endswith((".py", ".ipynb")):
            found |= imported_modules(name, parse(source_of(name, content), name))
        else:
            found.update(re.findall(r">>> (?:from|import) (\w+)", _text({name: content})))
    return found


def words_of(files: Mapping[str, bytes]) -> set[str]:
    return set(re.findall(r"\w+", _text(files)))


def mentions(files: Mapping[str, bytes], name: str) -> bool:
    return (Path(name).stem if name.endswith(".py") else Path(name).name) in _text(files)


def _text(files: Mapping[str, bytes]) -> str:
    return b" ".join(files.values()).decode("utf-8", "replace")

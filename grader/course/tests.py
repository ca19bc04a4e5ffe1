"""A question's pytest, unittest and doctest files, and the list of the tests in them."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from grader.api import BOOLEAN, TEXT, Case, Kind, map_of, record
from grader.course.model import Project, Question
from grader.errors import UserError, short_path

FORMAT = 1
LISTING = "tests.json"
KIND, STUDENT_TESTS = "test", "student_tests"
_TEST_FILE = re.compile(r"test_.*\.(py|txt|md|rst)|.*_test\.py|.*\.doctest")


def folder_of(project: Project, question: Question, hidden: bool) -> Path:
    return project.folder / question.id / ("hidden" if hidden else "")


def files_under(folder: Path, named: str = "") -> Iterator[Path]:
    """Those with `named` in their names. Every run asks, and `rglob` is five times as slow."""
    for place, _, names in os.walk(folder):
        yield from (Path(place, name) for name in names if named in name and name[0] != ".")


def is_test_file(path: Path) -> bool:
    if not _TEST_FILE.fullmatch(path.name):
        return False
    return path.suffix == ".py" or b">>>" in path.read_bytes()


def has_tests(project: Project, question: Question) -> bool:
    return any(map(is_test_file, files_under(project.folder / question.id, "test")))


def uses_tests(project: Project) -> bool:
    return any(q.tests_of or has_tests(project, q) for q in project.all_questions)


def paths_of(project: Project, question: Question, hidden: bool) -> dict[str, Path]:
    """The tests in one folder, and all that lies beside them, by name."""
    folder = folder_of(project, question, hidden)
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {
        name: path
        for name, path in found.items()
        if path.is_file()
        and not re.search(r"^hidden/|(^|/)(\.|__pycache__/)|^[^/]*\.ya?ml$", name, re.IGNORECASE)
        and name != LISTING
    }


def suite_files(project: Project, question: Question, hidden: bool) -> dict[str, bytes]:
    """What the public tests, or the hidden ones, are run with."""
    files = {f"project_{p.name}": p.read_bytes() for p in project.folder.glob("conftest.py")}
    for name, path in paths_of(project, question, hidden=False).items():
        is_whole = hidden or not name.endswith(".py")
        files[name] = path.read_bytes() if is_whole else without_hidden_tests(path.read_bytes())
    for name, path in paths_of(project, question, hidden=True).items() if hidden else ():
        is_beside = name in files and (is_test_file(path) or name == "conftest.py")
        files[f"hidden_{name}" if is_beside else name] = path.read_bytes()
    return files


def without_hidden_tests(source: bytes) -> bytes:
    """Blanks those that gradescope-utils' `@visibility` hides, so that lines keep their numbers."""
    if b"visibility" not in source:
        return source
    import ast

    lines = source.splitlines(keepends=True)
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:  # importing it will say so
        return source
    for node in nodes:
        if isinstance(node, ast.FunctionDef) and any(
            _hides(ast.unparse(decorator)) for decorator in node.decorator_list
        ):
            first, last = node.decorator_list[0].lineno - 1, node.end_lineno or node.lineno
            indent = lines[node.lineno - 1][: node.col_offset]
            lines[first:last] = [indent + b"pass  # a hidden test\n", *[b"\n"] * (last - first - 1)]
    return b"".join(lines)


def _hides(text: str) -> bool:
    return bool(re.match(r"(\w+\.)*visibility\(", text)) and "'visible'" not in text


def read_listing(project: Project, question: Question, hidden: bool) -> dict[str, Any]:
    path = folder_of(project, question, hidden) / LISTING
    try:
        listing: dict[str, Any] = json.loads(path.read_bytes()) if path.exists() else {}
    except ValueError:
        return {}  # it is made again
    if listing and listing.get("format") != FORMAT:
        raise UserError(f"{short_path(path)} needs a newer Gradewright.")
    return listing


def test_cases(project: Project, question: Question, hidden: bool) -> list[Case]:
    if not has_tests(project, question):
        return []
    listing = read_listing(project, question, hidden)
    prefix = f"{question.id}/hidden/" if hidden else f"{question.id}/"
    return [_case(project, prefix, entry, listing) for entry in listing.get("tests", [])]


def _case(project: Project, prefix: str, entry: Mapping[str, Any], listing: Any) -> Case:
    given = {"node": entry["node"], **{k: listing[k] for k in ("shares_files", "operand_places")}}
    world = {"source": entry["source"], "is_unverified": entry["is_unverified"]}
    about, weight = entry["about"], entry["weight"]
    return Case(prefix + entry["name"], KIND, project.folder, given, world, None, about, "", weight)


class TestKind(Kind):
    """A test has judged for itself by the time that it is checked."""

    driver = ""

    def check(self, answer: Any) -> None:
        return None

    def drawing(self) -> str:
        return str(self.case.world.get("source", ""))


class StudentTests(TestKind):
    """The student's tests must pass a right solution, and fail a mistake."""

    world_schema = record(optional={"solution": map_of(TEXT), "is_mistake": BOOLEAN})

    def prepare(self) -> None:
        vars(self)["is_required"] = not self.case.world.get("is_mistake")


KINDS: dict[str, type[Kind]] = {KIND: TestKind, STUDENT_TESTS: StudentTests}

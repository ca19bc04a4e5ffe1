"""Sorting an existing assignment's files into a project's places. Writes nothing."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader.authoring.scaffold.given import (
    NOT_LIBRARIES,
    Assignment,
    Files,
    imports_of,
    mentions,
    read_code,
    read_data,
    words_of,
)
from grader.authoring.scaffold.grouping import Group, grouped
from grader.authoring.scaffold.naming import as_tests, new_names
from grader.authoring.scaffold.stubbing import asked_in, marked
from grader.errors import UserError


@dataclass
class Layout:
    reference: Files = field(default_factory=dict)
    cases: Files = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # what was left behind


def lay_out(title: str, assignment: Assignment) -> Layout:
    solutions, stubs = read_code(assignment.solutions), read_code(assignment.stubs)
    public, hidden = read_code(assignment.tests), read_code(assignment.hidden)
    data = read_data(assignment, solutions | public | hidden)
    tests = {n: c for n, c in (public | hidden).items() if not n.endswith(".ipynb")}
    names = new_names(solutions, stubs, tests, data)

    layout = Layout()
    groups: list[Group] = []
    if any(name.endswith(".ipynb") for name in (*solutions, *public, *hidden)):
        from grader.authoring.scaffold.notebook_tests import take_tests

        groups, layout.notes = take_tests(solutions, stubs, public, hidden, names)
    solutions, stubs = ({names[n]: c for n, c in files.items()} for files in (solutions, stubs))
    public, hidden = as_tests(public, solutions), as_tests(hidden, solutions)
    every_test = [public, hidden, *(files for g in groups for files in (g.public, g.hidden))]

    tested = set().union(*map(words_of, every_test))
    for name, content in solutions.items():
        layout.reference[name] = content if name in stubs else marked(name, content, tested)
    asked = {Path(n).stem: asked_in(n, c, stubs.get(n)) for n, c in layout.reference.items()}
    given = _share_out(data, solutions, public, hidden)
    layout.reference |= given | {f"stubs/{name}": content for name, content in stubs.items()}

    groups += grouped(public, hidden, asked)
    if not groups:
        raise UserError(
            "None of those files holds a test: a `def test...`, a `>>>` example, "
            "or a test of nbgrader's or otter's."
        )
    questions = {f"q{number}": group for number, group in enumerate(groups, 1)}
    for question, group in questions.items():
        layout.cases |= {f"{question}/{n}": c for n, c in group.files(public, hidden).items()}
    settings = {
        "title": title,
        "files": list(solutions),
        "provided": [name for name in given if name.endswith(".py")],
        "data": [name for name in given if not name.endswith(".py")],
        "imports": _libraries([solutions, given, *every_test]),
        "questions": {name: group.settings(asked, title) for name, group in questions.items()},
    }
    layout.settings = {key: value for key, value in settings.items() if value}
    return layout


def _share_out(data: Files, solutions: Files, public: Files, hidden: Files) -> Files:
    """Adds to `public` and `hidden` what only they need, and returns what students are given."""
    needed = _imported(solutions, data)
    secrets = [n for n in data if mentions(hidden, n) and not mentions(public | solutions, n)]
    given: Files = {}
    for name, content in data.items():
        if name in secrets and name not in needed:
            hidden[name] = content
        elif name.endswith(".py") and name not in needed:
            public[name] = content
        else:
            given[name] = content
    return given


def _imported(files: Files, data: Files) -> Files:
    """The modules of `data` that these files import, directly or not."""
    paths = {module.replace(".", "/") for module in imports_of(files)}
    wanted = {path + ending for path in paths for ending in (".py", "/__init__.py")}
    found = {name: content for name, content in data.items() if name in wanted}
    rest = {name: content for name, content in data.items() if name not in found}
    return found and found | _imported(found, rest)


def _libraries(everything: list[Files]) -> list[str]:
    """An import that leads to one of our own files, as `src.stats` does, is no library's."""
    own = {Path(Path(name).parts[0]).stem for files in everything for name in files}
    imports = [module.split(".") for files in everything for module in imports_of(files)]
    ours = {parts[0] for parts in imports if own.intersection(parts)}
    return sorted({parts[0] for parts in imports} - ours - NOT_LIBRARIES)

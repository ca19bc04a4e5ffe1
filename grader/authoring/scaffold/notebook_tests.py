"""Turning nbgrader's test cells, and otter's tests, into files of tests for a notebook."""

from __future__ import annotations

import ast
import copy
import re
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from grader.authoring.scaffold import otter
from grader.authoring.scaffold.given import Files, source_of
from grader.authoring.scaffold.grouping import Group
from grader.authoring.scaffold.notebook_steps import Steps, bound, needs, preparation
from grader.authoring.scaffold.otter import Question, Test
from grader.authoring.template.markers import Definition, parse
from grader.errors import UserError
from grader.submission.magics import plain_python
from grader.submission.notebooks import nbformat, new_cell, notebook_bytes, read_notebook

_HIDDEN = re.compile(r"(?ms)^[ \t#]*BEGIN HIDDEN TESTS *$.*?END HIDDEN TESTS *$\n?")
_CHECK = 'import grader.notebook\n\ngrader.notebook.check("{}")'
_WEIGHT = "from gradescope_utils.autograder_utils.decorators import weight"


def take_tests(
    solutions: Files, stubs: Files, public: Files, hidden: Files, names: Mapping[str, str]
) -> tuple[list[Group], list[str]]:
    """Moves such tests out of the files given. Returns their questions, and any notes."""
    notebooks = {
        name: _Notebook(name, content, Path(names[name]).stem, can_add_cells=not stubs)
        for name, content in solutions.items()
        if name.endswith(".ipynb")
    }
    for files in (public, hidden):
        for name in list(files):
            if name in notebooks:
                notebooks[name].take_own_tests(files is hidden)
            elif name.endswith(".ipynb"):
                raise UserError(f"To take the tests of {name}, give it to --solution too.")
            elif otter.is_test_file(name, files[name]):
                if len(notebooks) > 1:
                    raise UserError(f"{name} is a test of otter's, so give only its notebook.")
                question = otter.read_question(source_of(name, files[name]), name)
                next(iter(notebooks.values())).take(question, files is hidden)
            else:
                continue
            del files[name]
    groups: list[Group] = []
    for name, notebook in notebooks.items():
        groups += notebook.groups(len(groups) + 1)
        solutions[name] = notebook.content()
    stubs |= {name: _starter(name, text) for name, text in stubs.items() if name.endswith(".ipynb")}
    return groups, [note for notebook in notebooks.values() for note in notebook.notes]


def _starter(name: str, content: bytes) -> bytes:
    """Its cells are still labelled as solutions, for which a template would empty them."""
    notebook = read_notebook(content, name)
    for cell in notebook.cells:
        cell.metadata.pop("nbgrader", None)
    return notebook_bytes(notebook.cells, notebook.metadata)


class _Notebook:
    def __init__(self, file: str, content: bytes, module: str, can_add_cells: bool) -> None:
        self._file, self._module, self._can_add_cells = file, module, can_add_cells
        self._notebook = read_notebook(content, file)
        self._cells: list[Any] = self._notebook.cells
        otter.with_our_marks(self._cells)
        self._questions: dict[str, tuple[int, Question]] = {}  # with the cell that each stands at
        self._kept: dict[int, dict[str, str]] = {}  # by cell: new names for its values
        self.notes: list[str] = []

    def take_own_tests(self, are_hidden: bool) -> None:
        for about in self._notebook.metadata.get("otter", {}).get("tests", {}).values():
            if isinstance(about, str):
                self.take(otter.read_question(about, self._file), are_hidden)
            else:
                self.take(otter.from_examples(about, self._file), are_hidden)
        for index, cell in enumerate(self._cells):
            about = cell.metadata.get("nbgrader", {})
            if about.get("grade") and not about.get("solution") and cell.cell_type == "code":
                self._take_cell(index, about, are_hidden)
            elif (about.get("grade") or about.get("task")) and about.get("points"):
                place = f"{self._file}, cell {index + 1}"
                self.notes.append(f"{place} is marked by hand, so its points are left out.")

    def _take_cell(self, index: int, about: Mapping[str, Any], is_hidden: bool) -> None:
        """As in nbgrader, a cell earns its points only if all of it passes."""
        cell, label = self._cells[index], str(about.get("grade_id", ""))
        whole = self._statements(index)
        cell.source = "" if is_hidden else _HIDDEN.sub("", cell.source).rstrip()
        shown = self._statements(index)
        label = f"cell {index + 1}" if re.fullmatch(r"(cell-[0-9a-f]+)?", label) else label
        name = "test_" + re.sub(r"\W", "_", label, flags=re.ASCII).removeprefix("test_")
        tests = [Test(name, shown)] if any(map(_does_something, shown)) else []
        if list(map(ast.dump, whole)) != list(map(ast.dump, shown)):
            tests.append(Test(name, whole, is_hidden=True))
        if any(_does_something(node) for test in tests for node in test.body):
            self._questions[label] = index, Question(label, tests, about.get("points", 0), True)

    def take(self, question: Question, is_hidden: bool) -> None:
        checks = (
            n for n, c in enumerate(self._cells) if question.name in otter.CHECK.findall(c.source)
        )
        tests = [test._replace(is_hidden=test.is_hidden or is_hidden) for test in question.tests]
        index = next(checks, len(self._cells))
        self._questions[question.name] = index, question._replace(tests=tests)

    def _statements(self, index: int) -> list[ast.stmt]:
        cell = self._cells[index]
        if cell.cell_type != "code" or "skip-execution" in cell.metadata.get("tags", ()):
            return []
        place = f"{self._file}, cell {index + 1}"
        return parse(plain_python(cell.source, f"{self._module}.py"), place).body

    def groups(self, first_number: int) -> list[Group]:
        groups: list[Group] = []
        ids = {}
        steps = Steps()
        for index in range(len(self._cells) + 1):
            here = [question for at, question in self._questions.values() if at == index]
            for question in here:
                ids[question.name] = f"q{first_number + len(groups)}"
                groups.append(self._group(question, steps, index, ids[question.name]))
            if index < len(self._cells):
                self._follow(index, steps, [test for each in here for test in each.tests])
        for cell in (cell for cell in self._cells if cell.cell_type == "code"):
            cell.source = otter.CHECK.sub(
                lambda call: _CHECK.format(ids[call[1]]) if call[1] in ids else "", cell.source
            )
        return groups

    def _follow(self, index: int, steps: Steps, tests: list[Test]) -> None:
        cell, body = self._cells[index], self._statements(index)
        about = cell.metadata.get("nbgrader", {})
        if about.get("solution") or "BEGIN SOLUTION" in cell.source or not self._has_marks():
            role = "solution"
        else:
            role = "given"
        if tests and about.get("grade"):
            role = "test"
            if steps.changes_theirs(body):  # the test would find its own work done already
                cell.metadata.setdefault("tags", []).append("skip-execution")
        for node in body:
            steps.add(node, role)
        for node in tests[-1].body if role == "test" and tests[-1].is_hidden else ():
            steps.add(node, "hidden")

    def _has_marks(self) -> bool:
        return any(
            "BEGIN SOLUTION" in cell.source or cell.metadata.get("nbgrader", {}).get("solution")
            for cell in self._cells
        )

    def _group(self, question: Question, steps: Steps, index: int, question_id: str) -> Group:
        title = question.name.replace("_", " ").capitalize()
        scoring = "all" if question.is_all_or_nothing else "sum"
        group = Group(title, points=question.points, scoring=scoring)
        for files, is_hidden in ((group.public, False), (group.hidden, True)):
            opening: dict[str, None] = {}
            functions = []
            for test in (test for test in question.tests if test.is_hidden == is_hidden):
                body = list(self._standing_alone(test, steps, index, question_id))
                stars = [node for node in body if "*" in bound(node)]  # no function may have one
                opening |= dict.fromkeys(
                    [*map(ast.unparse, stars), *[_WEIGHT] * (scoring == "sum")]
                )
                decorator = f"@weight({test.points})\n" if scoring == "sum" else ""
                functions.append(decorator + _function(test, [n for n in body if n not in stars]))
            if functions:
                text = "\n\n\n".join(["\n".join(opening), *functions]).lstrip()
                files[f"test_{question_id}{'_more' * is_hidden}.py"] = f"{text}\n".encode()
        return group

    def _standing_alone(
        self, test: Test, steps: Steps, index: int, question_id: str
    ) -> Iterator[ast.stmt]:
        """The test's statements after those that prepare it; of a doctest, only the latter."""
        known = [step for step in steps.steps if test.is_hidden or not step.is_hidden]
        parts = preparation(known, needs(test.body))
        theirs = {part for part in parts if isinstance(part, str)}
        # A test takes a function away, or swaps it, to see whether another one relies on it.
        functions = {s.node.name for s in known if isinstance(s.node, Definition)} & theirs
        swapped = functions & {name for node in test.body for name in _unset(node)}
        replaced = self._replaced_from(index) if self._can_add_cells else set()
        if swapped:
            yield ast.Import([ast.alias(self._module)])
        for part in parts:
            if not isinstance(part, str):
                yield part
            elif part in replaced and part not in swapped:
                kept = self._kept.setdefault(index, {})[part] = f"{part}_in_{question_id}"
                yield ast.ImportFrom(self._module, [ast.alias(kept, part)], 0)
            elif part not in swapped or test.examples:
                yield ast.ImportFrom(self._module, [ast.alias(part)], 0)
        for node in () if test.examples else test.body:
            yield _InModule(self._module, swapped).visit(copy.deepcopy(node))

    def _replaced_from(self, index: int) -> set[str]:
        """A name that is deleted and set again is only being put back."""
        later = [node for n in range(index, len(self._cells)) for node in self._statements(n)]
        deleted = {n for node in later if isinstance(node, ast.Delete) for n in _unset(node)}
        return {name for node in later for name in bound(node)} - deleted

    def content(self) -> bytes:
        cells = list(self._cells)
        for index, kept in sorted(self._kept.items(), reverse=True):
            lines = ["# Keep this cell: the grader checks these as they are here."]
            lines += [f"{new} = {name}" for name, new in kept.items()]
            cells.insert(index, nbformat.from_dict(new_cell("code", "\n".join(lines))))
        self._notebook.metadata.pop("otter", None)
        return notebook_bytes(cells, self._notebook.metadata)


class _InModule(ast.NodeTransformer):
    def __init__(self, module: str, names: set[str]) -> None:
        self._module, self._names = module, names

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in self._names:
            return node
        return ast.Attribute(ast.Name(self._module, ast.Load()), node.id, node.ctx)


def _unset(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id


def _does_something(node: ast.stmt) -> bool:
    return not (_is_text(node) or isinstance(node, ast.Pass | ast.Import | ast.ImportFrom))


def _function(test: Test, body: list[ast.stmt]) -> str:
    code = [ast.unparse(node) for node in body if not _is_text(node)]
    if test.examples:
        prompts = [">>> " + text.replace("\n", "\n... ") for text in code]
        about, code = "\n".join(["", *prompts, test.examples, ""]), []
    else:
        about = ast.get_docstring(ast.Module(test.body, [])) or ""
    shared = {
        name for n in body for g in ast.walk(n) if isinstance(g, ast.Global) for name in g.names
    }
    lines = [ast.unparse(ast.Module([ast.Expr(ast.Constant(about))], []))] if about else []
    lines += [f"global {name}" for name in sorted(shared)]
    return f"def {test.name}():\n" + textwrap.indent("\n".join([*lines, *code]), "    ")


def _is_text(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)

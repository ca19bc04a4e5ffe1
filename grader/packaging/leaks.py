"""Searching what is about to ship for solution text and hidden cases."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping

from grader.authoring.course_files import read_text
from grader.authoring.generate.plan import identity
from grader.authoring.generate.update import stored_seed
from grader.authoring.template.markers import (
    BEGIN,
    Function,
    Region,
    definitions,
    find_regions,
    lines_of,
    marker_on,
    parse,
)
from grader.authoring.template.write import own_stub, python_in
from grader.course.cases import load_cases
from grader.course.model import Project
from grader.errors import short_path
from grader.submission.model import edited_files
from grader.worker.cells import where

# Fewer or shorter lines than these turn up in honest code too.
_LINES = 3
_LEAST_CHARACTERS = 60
_LEAST_OF_A_WHOLE_REGION = 24


def leaks(project: Project, files: Mapping[str, bytes]) -> Iterator[str]:
    texts = {name: _text(name, content) for name, content in files.items()}
    # Comments may break up a copied solution, or hide it.
    squeezed = {name: _squeezed(f"{text}\n{text.replace('#', '')}") for name, text in texts.items()}
    for name, text in texts.items():
        if name.endswith((".py", ".ipynb")) and BEGIN in map(marker_on, text.splitlines()):
            yield f"{name} holds a solution region."
    for attachment in project.attachments:
        path = project.reference_folder / attachment
        if path.is_file() and len(answer := path.read_bytes()) >= _LEAST_OF_A_WHOLE_REGION:
            copies = (name for name, content in files.items() if content == answer)
            yield from (f"{name} is a copy of {short_path(path)}." for name in copies)
    for secret, what in _secrets(project):
        yield from (f"{name} holds {what}." for name, text in squeezed.items() if secret in text)
    for question in project.questions:
        cases = load_cases(project, question)
        public = {identity(case): case.id for case in cases if not case.hidden}
        for case in cases:
            if case.hidden and identity(case) in public and not question.fixed_answer:
                yield f"{public[identity(case)]} is the same case as {case.id}."


def _text(name: str, content: bytes) -> str:
    if not name.endswith(".ipynb"):
        return content.decode("utf-8", "replace")
    from grader.submission.notebooks import read_notebook

    return "\n".join(cell.source for cell in read_notebook(content, name).cells)


def _unmarked_regions(source: str, label: str, stub: str) -> Iterator[Region]:
    """Where a project gives its own stub: the bodies of the functions that differ from it."""
    for name, node in definitions(parse(source, label)):
        if isinstance(node, Function) and (body := node.body[bool(ast.get_docstring(node)) :]):
            begin, end = body[0].lineno - 1, (node.end_lineno or 0) + 1
            lines = [_squeezed(line) for line in lines_of(source)[begin : end - 1]]
            given = [n for n, line in enumerate(lines, begin + 1) if line and line in stub]
            for above, below in zip([begin, *given], [*given, end]):
                yield Region(above, below, "", "" if given else name)


def _squeezed(text: str) -> str:
    return re.sub(r"#.*|\s", "", text)


def _secrets(project: Project) -> Iterator[tuple[str, str]]:
    if seed := stored_seed(project):
        yield _squeezed(seed), "the seed of the hidden cases"
    for path in sorted(project.folder.glob("*/hidden/*.y*ml")):
        if len(text := _squeezed(read_text(path))) >= _LEAST_OF_A_WHOLE_REGION:
            yield text, f"the hidden case {short_path(path)}"
    folder, edited = project.reference_folder, edited_files(project)
    for path in sorted({*folder.glob("*.py"), *(folder / name for name in edited)}):
        source, label = python_in(path), short_path(path)
        regions = find_regions(source, label)
        if path.name in edited and (stub := own_stub(project, path.name)):
            regions += _unmarked_regions(source, label, _squeezed(python_in(stub)))
        for region in regions:
            body = enumerate(lines_of(source)[region.begin : region.end - 1], region.begin + 1)
            code = [
                (n, _squeezed(line)) for n, line in body if not re.match(r"\s*(import|from) ", line)
            ]
            code = [(number, line) for number, line in code if line]
            is_whole = len(code) <= _LINES and region.function
            for start in range(max(len(code) - _LINES, 0) + 1):
                passage = "".join(line for _, line in code[start : start + _LINES])
                if len(passage) >= (_LEAST_OF_A_WHOLE_REGION if is_whole else _LEAST_CHARACTERS):
                    place = where(label, source.encode(), code[start][0])
                    yield passage, f"solution text from {place}"

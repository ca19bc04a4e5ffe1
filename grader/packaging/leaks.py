"""Searching what is about to ship for solution text and hidden cases."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from grader.authoring.course_files import read_text
from grader.authoring.generate.plan import identity
from grader.authoring.generate.update import stored_seed
from grader.authoring.template.markers import BEGIN, find_regions, lines_of
from grader.course.cases import load_cases
from grader.course.model import Project
from grader.errors import short_path

# Fewer or shorter lines than these turn up in honest code too.
_LINES = 3
_LEAST_CHARACTERS = 60
_LEAST_OF_A_WHOLE_REGION = 24


def leaks(project: Project, files: Mapping[str, bytes]) -> Iterator[str]:
    texts = {name: content.decode("utf-8", "replace") for name, content in files.items()}
    # Comments may break up a copied solution, or hide it.
    squeezed = {name: _squeezed(f"{text}\n{text.replace('#', '')}") for name, text in texts.items()}
    for name, text in texts.items():
        if name.endswith(".py") and BEGIN in map(str.strip, text.splitlines()):
            yield f"{name} holds a solution region."
    for secret, what in _secrets(project):
        yield from (f"{name} holds {what}." for name, text in squeezed.items() if secret in text)
    for question in project.questions:
        cases = load_cases(project, question)
        public = {identity(case): case.id for case in cases if not case.hidden}
        for case in cases:
            if case.hidden and identity(case) in public and not question.fixed_answer:
                yield f"{public[identity(case)]} is the same case as {case.id}."


def _squeezed(text: str) -> str:
    return re.sub(r"#.*|\s", "", text)


def _secrets(project: Project) -> Iterator[tuple[str, str]]:
    if seed := stored_seed(project):
        yield _squeezed(seed), "the seed of the hidden cases"
    for path in sorted(project.folder.glob("*/hidden/*.y*ml")):
        if len(text := _squeezed(read_text(path))) >= _LEAST_OF_A_WHOLE_REGION:
            yield text, f"the hidden case {short_path(path)}"
    for path in sorted(project.reference_folder.glob("*.py")):
        source = read_text(path)
        for region in find_regions(source, short_path(path)):
            body = enumerate(lines_of(source)[region.begin : region.end - 1], region.begin + 1)
            code = [
                (n, _squeezed(line)) for n, line in body if not re.match(r"\s*(import|from) ", line)
            ]
            code = [(number, line) for number, line in code if line]
            is_whole = len(code) <= _LINES and region.function
            for start in range(max(len(code) - _LINES, 0) + 1):
                passage = "".join(line for _, line in code[start : start + _LINES])
                if len(passage) >= (_LEAST_OF_A_WHOLE_REGION if is_whole else _LEAST_CHARACTERS):
                    yield passage, f"solution text from {short_path(path)}, line {code[start][0]}"

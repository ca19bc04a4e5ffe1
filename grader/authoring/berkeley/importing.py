"""`grader import-berkeley`: one case for each test that the project's converters can take."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.api import Case, Unsuitable
from grader.authoring.berkeley.files import find_tests, read_entries, read_test
from grader.authoring.course_files import read_text
from grader.authoring.generate.case_text import imported_text, is_imported, storable
from grader.authoring.generate.expected import summary
from grader.authoring.generate.plan import Change
from grader.authoring.generate.update import applied, update_diagnoses
from grader.authoring.staff import call_staff, converters
from grader.course.cases import build_case
from grader.course.kinds import kind_class
from grader.course.model import Project, Question
from grader.course.yaml_file import parse_yaml
from grader.errors import UserError, short_path
from grader.judge.grading import Judge
from grader.judge.pool import Pool
from grader.worker.protocol import FAILED


def import_tests(project: Project, folder: Path, jobs: int) -> Iterator[Change]:
    """Make the changes, yielding one for each test, and then any to the diagnoses."""
    if not any(project.staff_folder.glob("berkeley*.py")):
        raise UserError(
            f"{project.id} takes no Berkeley cases: {short_path(project.staff_folder)} has no "
            "berkeley.py. Name the project that they belong to with -p."
        )
    folder = folder.resolve()
    tests = find_tests(folder)
    with Pool(project, jobs) as pool:
        changes = pool.map("importing", _plan, [(test, folder) for test in tests])
    sources: dict[str, Path] = {}
    for index, (test, change) in enumerate(zip(tests, changes)):
        if (first := sources.setdefault(str(change.path).lower(), test)) != test:
            detail = f"its case would have the same name as that of {short_path(first)}"
            changes[index] = Change("skipped", test, detail=detail)
    yield from applied(changes)
    grown = {change.path.parent.name for change in changes if change.verb != "skipped"}
    if questions := [question for question in project.questions if question.id in grown]:
        yield from update_diagnoses(project, questions, jobs, aiming=False)


def _plan(judge: Judge, test: Path, folder: Path) -> Change:
    converters(judge.project)  # a fault in them is the course's, and no reason to skip one test
    try:
        question, data = _converted(judge.project, test, folder)
        name = re.sub(r"[^A-Za-z0-9_-]+", "_", f"berkeley_{test.parent.name}_{test.stem}")
        path = judge.project.folder / question.id / f"{name}.yaml"
        before = read_text(path) if path.exists() else None
        if before is not None and not is_imported(before):
            return Change("kept", path, detail="it was edited by hand")
        text = imported_text(storable(data, digits=17))
        case = _checked(judge.project, question, text, path)
    except (Unsuitable, UserError) as reason:
        return Change("skipped", test, detail=str(reason))
    verdict = judge.attempt(case, judge.reference).verdict()
    content = None if text == before else text.encode("utf-8")
    if verdict.passed:
        return Change(
            "added" if before is None else "changed" if content else "same", path, content
        )
    if verdict.status == FAILED:  # either may be at fault, so the evidence is kept
        detail = f"the reference fails it. Mend or delete it: {summary(verdict)}"
        return Change("wrong", path, content, detail)
    return Change("skipped", test, detail=f"the reference cannot run it: {summary(verdict)}")


def _converted(project: Project, path: Path, folder: Path) -> tuple[Question, dict[str, Any]]:
    test = read_test(path, folder)
    name = test["class"].strip()
    if name not in converters(project):
        raise Unsuitable(f"{project.id} has no converter for the class {name}")
    solution = read_entries(path.with_suffix(".solution"))
    activity, function = f"The converter of {name} ({path.name})", converters(project)[name]
    data = dict(call_staff(activity, project, function, test, solution))
    return project.question(data.pop("question")), data


def _checked(project: Project, question: Question, text: str, path: Path) -> Case:
    try:
        case = build_case(project, question, parse_yaml(text.encode("utf-8"), path), path)
    except UserError as problem:  # its file and line are of no use, for it will not be written
        fault = re.sub(r"^.*?, line \d+: ", "", str(problem))
        raise Unsuitable(f"it makes no valid case of {question.id}: {fault}") from None
    if case.expected is None and kind_class(project, case.kind).expected_schema is not None:
        raise Unsuitable("its converter gave no `expected`")
    return case

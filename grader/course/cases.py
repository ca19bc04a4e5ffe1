"""Reading a question's cases, and finding their kinds."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from grader.api import Case
from grader.api.general import GENERAL_KINDS, TARGET_KEYS
from grader.course import tests
from grader.course.kinds import kind_class
from grader.course.model import Project, Question
from grader.course.parsed import read_parsed
from grader.course.validation import fault, validate
from grader.errors import UserError, short_path, suggestion


def _natural(path: Path) -> list[Any]:
    return [int(part) if part.isdigit() else part for part in re.split(r"([0-9]+)", path.stem)]


def case_paths(project: Project, question: Question, hidden: bool) -> list[Path]:
    folder = project.folder / question.id / ("hidden" if hidden else "")
    paths = [
        path
        for path in folder.glob("*")
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")
    ]
    seen: dict[str, Path] = {}
    for path in paths:
        if seen.setdefault(path.stem.lower(), path) != path:
            other = seen[path.stem.lower()].name
            raise UserError(f"{short_path(path)} and {other} would be the same case. Rename one.")
    return sorted(paths, key=_natural)


def case_id(project: Project, path: Path) -> str:
    return path.relative_to(project.folder).with_suffix("").as_posix()


def load_cases(project: Project, question: Question, hidden: bool = True) -> list[Case]:
    """A question's public cases and then, if wanted, its hidden ones."""
    if not question.functions:
        return []
    cases = _group(project, question, hidden=False)
    others = _group(project, question, hidden=True) if hidden else []
    if not (cases or others or project.course.is_handout or _group(project, question, True)):
        folder = short_path(project.folder / question.id)
        raise UserError(f"{folder} has no case. Write one, or run: grader generate")
    return cases + others


def _group(project: Project, question: Question, hidden: bool) -> list[Case]:
    cases = [load_case(project, question, path) for path in case_paths(project, question, hidden)]
    return cases + tests.test_cases(project, question, hidden)


def case_ids(project: Project, question: Question, hidden: bool) -> list[str]:
    ids = [case_id(project, path) for path in case_paths(project, question, hidden)]
    return ids + [case.id for case in tests.test_cases(project, question, hidden)]


def find_case(project: Project, name: str) -> Case:
    """The case that `q3/cheap_detour`, or the path of its file, means."""
    name = re.sub(r"(?i)\.ya?ml$", "", name.replace("\\", "/"))
    head, _, rest = name.rpartition(f"test_cases/{project.id}/")[2].partition("/")
    question = project.question(head)
    paths = case_paths(project, question, False) + case_paths(project, question, True)
    for path in paths:
        if case_id(project, path).lower() == f"{question.id}/{rest}".lower():
            return load_case(project, question, path)
    stem, _, number = rest.rpartition(".")
    if number.isdecimal() and any(
        case_id(project, path) == f"{question.id}/{stem}" for path in paths
    ):
        members = members_of(project, question, find_case(project, f"{question.id}/{stem}"))
        if 1 <= int(number) <= len(members):
            return members[int(number) - 1]
    for case in (
        c for hidden in (False, True) for c in tests.test_cases(project, question, hidden)
    ):
        if rest.lower() in (case.id.partition("/")[2].lower(), case.input["node"].lower()):
            return case
    public = case_ids(project, question, hidden=False)
    raise UserError(f"There is no case {name}. {suggestion(name, public)}")


def load_case(project: Project, question: Question, path: Path) -> Case:
    case = build_case(project, question, read_parsed(path, project.course.is_handout), path)
    if (
        not case.sweep
        and case.expected is None
        and kind_class(project, case.kind).expected_schema is not None
    ):
        advice = f"Fill it in with: grader generate -p {project.id}"
        raise fault(path, ["expected"], f"the case has no `expected`. {advice}")
    return case


def build_case(project: Project, question: Question, data: Any, path: Path) -> Case:
    """A case from the data of its file, which need not exist yet, nor have `expected`."""
    checked = not project.course.is_handout
    if checked:
        validate(data, "case", path)
    notes = {
        key: data[key] for key in ("about", "hint", "weight", "corner", "sweep") if key in data
    }
    if "sweep" in data:
        return Case(case_id(project, path), "", project.folder, {}, {}, **notes, path=path)
    name = data.get("kind", question.defaults.get("kind"))
    if name not in (*project.kinds, *GENERAL_KINDS, tests.STUDENT_TESTS):
        problem = f"unknown kind {name!r}" if name else "the case needs the key 'kind'"
        advice = suggestion(name, [*project.kinds, *GENERAL_KINDS])
        raise fault(path, ["kind"], f"{problem}. {advice}")
    parts = _parts(project, question, name, data)
    if checked:
        validate(parts, kind_class(project, name), path)
    if data.get("weight", 1) != data.get("weight", 1):
        raise fault(path, ["weight"], "weight should be a number.")
    return Case(case_id(project, path), name, project.folder, **parts, **notes, path=path)


def _parts(project: Project, question: Question, kind: str, data: Any) -> dict[str, Any]:
    defaults = question.defaults if question.defaults.get("kind", kind) == kind else {}
    parts = {key: {**defaults.get(key, {}), **data.get(key, {})} for key in ("input", "world")}
    if kind not in project.kinds and kind in TARGET_KEYS:
        parts["input"].setdefault(TARGET_KEYS[kind], ".".join(question.functions[0].split(".")[:2]))
    if data.get("expected") is not None:
        parts["expected"] = data["expected"]
    return parts


def members_of(project: Project, question: Question, sweep: Case) -> list[Case]:
    """They were validated when they were drawn."""
    from grader.course.sweeps import unpack

    try:
        members = unpack(sweep.sweep) if sweep.sweep else []
    except ValueError as error:
        raise UserError(f"{sweep.id}: {error}. Delete its file, and run: grader generate") from None
    cases = []
    for number, data in enumerate(members, 1):
        kind = str(data.get("kind", question.defaults.get("kind")))
        parts = _parts(project, question, kind, data)
        cases.append(Case(f"{sweep.id}.{number}", kind, sweep.folder, **parts, corner=sweep.corner))
    return cases

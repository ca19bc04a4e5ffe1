"""Finding a course and reading its projects.

A handout's files were validated when it was built, which spares students the time and the library.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from grader.course.kinds import find_checks
from grader.course.model import Course, Limits, Project, Question, RubricItem, Tier
from grader.course.parsed import read_parsed
from grader.course.tests import files_under
from grader.course.validation import fault, validate
from grader.errors import UserError, short_path, suggestion

FORMAT = 1
PACKAGE = Path(__file__).resolve().parents[1]
_RESERVED = {*sys.stdlib_module_names, "grader", "worlds", "test_cases", "reference"}


def bundled_root() -> Path:
    """The course that comes with the package: inside a wheel, or around a checkout."""
    return PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent


def find_course(home: Path | None = None) -> Course:
    """The nearest course. `home` is the folder of the grader.py that was run, if one was."""
    own = [home] if home else []
    handout = [folder for folder in own if (folder / "handout.json").is_file()]
    for folder in (*handout, Path.cwd(), *Path.cwd().parents, *own, bundled_root()):
        if (folder / "course.yaml").is_file():
            return load_course(folder)
    raise UserError("There is no course.yaml here or in a folder above.")


def load_course(root: Path) -> Course:
    root = root.resolve()
    path = root / "course.yaml"
    is_handout = (root / "handout.json").is_file()
    settings = read_parsed(path, is_handout)
    version = settings.get("format") if isinstance(settings, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise fault(path, ["format"], f"format {version} needs a newer Gradewright.")
    if not is_handout:
        validate(settings, "course", path)
    return Course(root, settings, is_handout)


def load_project(course: Course, name: str | None = None) -> Project:
    """The named project, or else the course's default one."""
    known = course.project_ids
    if not known:
        raise UserError("This course has no project yet. Start one with: grader new NAME")
    name = name or course.settings.get("default_project") or (known[0] if len(known) == 1 else "")
    if not name:
        raise UserError(f"Name a project with -p. Choose from: {', '.join(known)}.")
    found = next((id for id in known if id.lower() == name.lower()), None)
    if not found:
        raise UserError(f"There is no project {name}. {suggestion(name, known)}")
    path = course.root / "test_cases" / found / "project.yaml"
    if not found.isidentifier():
        raise UserError(
            f"{short_path(path.parent)}: name a project with letters, digits and underscores."
        )
    data = read_parsed(path, course.is_handout)
    if not course.is_handout:
        validate(data, "project", path)
    limits = _limits(Limits(), data.pop("limits", {}))
    if "corner_share" in data:
        shared = {"corner_share": data.pop("corner_share")}
        data["questions"] = {id: shared | own for id, own in data["questions"].items()}
    questions = tuple(
        _question(path.parent / id, q, limits) for id, q in data.pop("questions").items()
    )
    listed = data.get("files", [])
    data["files"] = [re.sub(r"\.ipynb$", ".py", name) for name in listed]
    data["notebooks"] = [file for file, name in zip(data["files"], listed) if file != name]
    data["kinds"] = {**find_checks(path.parent), **data.get("kinds", {})}
    if "drivers" not in data and (path.parent / "drivers.py").is_file():
        data["drivers"] = ["drivers"]
    project = Project(course, found, all_questions=questions, limits=limits, **_tupled(data))
    _check_references(project, path)
    return project


def _tupled(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}


def _limits(inherited: Limits, given: Mapping[str, Any]) -> Limits:
    limits = inherited._replace(**given)
    if "seconds" in given and "question_seconds" not in given:
        return limits._replace(question_seconds=max(limits.question_seconds, 5 * limits.seconds))
    return limits


def _question(folder: Path, data: dict[str, Any], limits: Limits) -> Question:
    limits = _limits(limits, data.pop("limits", {}))
    tiers = tuple(Tier(**tier) for tier in data.pop("tiers", []))
    data["rubric"] = [RubricItem(**item) for item in data.get("rubric", [])]
    sources = (path.read_bytes() for path in files_under(folder, "test") if path.suffix == ".py")
    if "tests_of" in data or any(b"gradescope_utils" in source for source in sources):
        data.setdefault("scoring", "sum")
    return Question(folder.name, limits=limits, tiers=tiers, **_tupled(data))


def _check_references(project: Project, path: Path) -> None:
    """What a schema cannot say."""
    for index, file in enumerate(project.files):
        if file.removesuffix(".py") in {*_RESERVED, *project.imports}:
            raise fault(path, ["files", index], f"{file} is the name of a library. Rename it.")
    if not project.questions:
        raise fault(path, ["questions"], "every question is switched off.")
    ids = [question.id for question in project.all_questions]
    for question in project.all_questions:
        keys = ["questions", question.id]
        for name in (*question.depends, *question.tests_of):
            if name not in ids:
                raise fault(path, keys, project.unknown_question(name))
        for name in question.functions:
            if (file := f"{name.partition('.')[0]}.py") not in project.files:
                advice = suggestion(file, project.files)
                raise fault(path, [*keys, "functions"], f"{file} is not among the files. {advice}")
        if question.points != question.points:
            raise fault(path, [*keys, "points"], "points should be a number.")
        if problem := _marking_problem(project, question):
            raise fault(path, keys, problem)
        if (question.scoring == "thresholds") != bool(question.tiers):
            raise fault(path, keys, "`scoring: thresholds` and `tiers` go together.")
        if any((tier.at_least is None) == (tier.at_most is None) for tier in question.tiers):
            raise fault(path, [*keys, "tiers"], "a tier needs either at_least or at_most.")
        if question.leaderboard and not question.tiers:
            raise fault(path, keys, "a leaderboard needs `scoring: thresholds`.")
        if len({tier.at_least is None for tier in question.tiers}) > 1:
            raise fault(path, [*keys, "tiers"], "the tiers must be all at_least or all at_most.")


def _marking_problem(project: Project, question: Question) -> str:
    if not question.functions and not question.answer:
        return f"{question.id} needs the key 'functions', or 'answer' if a person marks it."
    cases = files_under(project.folder / question.id)
    if not question.functions and (any(cases) or question.forbid or question.tests_of):
        return "a question with cases, `forbid` or `tests_of` needs the key 'functions'."
    if len({item.text for item in question.rubric}) < len(question.rubric):
        return "two rubric items have the same text."
    if not all(abs(item.points) <= question.points for item in question.rubric):
        return f"a rubric item is worth more than the question's {question.points:g} points."
    if question.functions and question.by_hand and question.case_points <= 0:
        return "the rubric leaves no points for the cases. `points` counts both."
    if question.functions and question.answer and not question.rubric:
        return "with both `functions` and `answer`, a `rubric` must say what the answer earns."
    return ""

"""`grader new --solution`: a working project from an assignment that exists already."""

from __future__ import annotations

import math
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from grader.authoring.generate.update import generate
from grader.authoring.scaffold.editor import write_schemas
from grader.authoring.scaffold.given import Assignment
from grader.authoring.scaffold.sorting import lay_out
from grader.authoring.scaffold.start import make_room
from grader.authoring.template.write import write_template
from grader.authoring.verify.audits import HEADROOM
from grader.course.loading import load_course, load_project
from grader.course.model import Limits, Project
from grader.errors import UserError
from grader.files import write_atomically
from grader.judge.grading import Judge
from grader.judge.listing import refresh_listings

_README = """\
# {title}

<!-- questions -->

Check your work with `python grader.py`, and hand it in with `python grader.py pack`.

<!-- limits -->
"""
_MEASURING = Limits(seconds=120, question_seconds=3600, memory_mb=2048)


def bring_in(root: Path, name: str, assignment: Assignment, jobs: int) -> tuple[Project, list[str]]:
    """The project, and notes on what was left behind."""
    layout = lay_out(name.replace("_", " ").capitalize(), assignment)
    with _undone_on_failure(root, name):
        make_room(root, name)
        layout.reference.setdefault("README.md", _README.format(**layout.settings).encode("utf-8"))
        for part, files in (("reference", layout.reference), ("test_cases", layout.cases)):
            for file, content in files.items():
                write_atomically(root / part / name / file, content)
        questions = layout.settings["questions"]
        weighed = {key: {**own, "points": own["points"] or 1} for key, own in questions.items()}
        project = _written(root, name, {**layout.settings, "questions": weighed})
        refresh_listings(project)
        _fit(project, layout.settings)
        project = _written(root, name, layout.settings)
        write_template(project)
        list(generate(project, project.questions, jobs))
        write_schemas(project.course)
    return project, layout.notes


def _written(root: Path, name: str, settings: dict[str, Any]) -> Project:
    text = yaml.safe_dump(settings, sort_keys=False, default_flow_style=None, allow_unicode=True)
    write_atomically(root / "test_cases" / name / "project.yaml", text)
    return load_project(load_course(root), name)


def _fit(project: Project, settings: dict[str, Any]) -> None:
    """Points from the tests' weights, and limits from the time that the solution takes."""
    questions = tuple(question._replace(limits=_MEASURING) for question in project.questions)
    with Judge(project._replace(all_questions=questions)) as judge:
        results = judge.grade(judge.reference).questions
    for question, result in zip(project.questions, results):
        own = settings["questions"][question.id]
        if own["points"] is None:
            own["points"] = round(sum(case.weight for case in result.cases), 6)
        if not result.cases:
            raise UserError(f"The solution skips every test of {own['title']}, or there is none.")
        slowest = max(case.seconds for case in result.cases)
        total = sum(case.seconds + case.slept for case in result.cases)
        # Twice what `verify` asks, since one timing is no bound.
        limits = {"seconds": 2 * HEADROOM * slowest, "question_seconds": 2 * HEADROOM * total}
        if over := {k: math.ceil(v) for k, v in limits.items() if v > getattr(question.limits, k)}:
            own["limits"] = over


@contextmanager
def _undone_on_failure(root: Path, name: str) -> Iterator[None]:
    parts = [root / part for part in ("reference", "student_template", "test_cases")]
    places = [*(part / name for part in parts), *parts]
    places += [root / file for file in ("course.yaml", "grader.py", ".gitignore")]
    new = [place for place in places if not place.exists()]
    try:
        yield
    except BaseException:
        for place in filter(Path.exists, new):
            shutil.rmtree(place) if place.is_dir() else place.unlink()
        raise

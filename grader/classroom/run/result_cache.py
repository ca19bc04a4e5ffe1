"""Which saved verdicts still hold, by hashes of all that they depend on."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from grader.classroom.run.folder import SavedResult
from grader.course import tests
from grader.course.cases import case_id, case_paths
from grader.course.contents import DIAGNOSES, files_below, judge_files
from grader.course.loading import PACKAGE
from grader.course.model import Project
from grader.judge.result import CaseResult
from grader.judge.retry import standing
from grader.worker.protocol import GRADER_ERROR


class Fingerprints(NamedTuple):
    """A change to `checks` reruns every case; to `cases`, those cases; to `scoring`, none."""

    checks: str
    cases: dict[str, str]
    scoring: str

    def is_done(self, saved: SavedResult | None, submission: str) -> bool:
        if saved is None or saved[:4] != (submission, *self):
            return False
        return saved.settled and saved.result.score is not None

    def reusable(self, saved: SavedResult | None, submission: str) -> dict[str, CaseResult]:
        if saved is None or (saved.submission, saved.checks) != (submission, self.checks):
            return {}
        return {
            id: case
            for id, case in standing(saved.result, saved.settled).items()
            if saved.cases.get(id) == self.cases.get(id) and case.status != GRADER_ERROR
        }


def fingerprints_of(project: Project, confined: bool) -> Fingerprints:
    root = project.course.root
    cases: dict[str, str] = {}
    for question in (question for question in project.questions if question.functions):
        setting = yaml.dump([dict(question.defaults), question.functions[0], *question.limits])
        for hidden in (False, True):
            if listed := tests.test_cases(project, question, hidden):
                suite = tests.read_listing(project, question, hidden)["digest"]
                cases |= dict.fromkeys(
                    (case.id for case in listed), _digest([setting, suite], root, [])
                )
            for path in case_paths(project, question, hidden):
                cases[case_id(project, path)] = _digest([setting], root, [path])
    not_checks = {"project.yaml", DIAGNOSES, *(q.id for q in project.all_questions)}
    checks = [
        path
        for path in judge_files(project)
        if path != root / "course.yaml"
        and not (
            path.is_relative_to(project.folder)
            and path.relative_to(project.folder).parts[0] in not_checks
        )
    ]
    settings = [engine_digest(), confined, project.imports, project.drivers, project.kinds]
    rules = [project.folder / "project.yaml", *project.folder.glob(DIAGNOSES)]
    return Fingerprints(_digest(settings, root, checks), cases, _digest([], root, rules))


def project_digest(project: Project) -> str:
    """Stands for the project's points, cases and checks."""
    root = project.course.root
    unscored = (root / "course.yaml", project.folder / DIAGNOSES)
    return _digest([], root, [path for path in judge_files(project) if path not in unscored])


def engine_digest() -> str:
    """Stands for the version of the framework, and is right for a checkout too."""
    parts = [PACKAGE / name for name in ("api", "course", "judge", "submission", "worker")]
    return _digest([], PACKAGE, files_below(*parts))


def _digest(settings: list[Any], root: Path, paths: Iterable[Path]) -> str:
    listing = [
        (path.relative_to(root).as_posix(), hashlib.sha256(path.read_bytes()).hexdigest())
        for path in paths
    ]
    return hashlib.sha256(ascii([settings, listing]).encode("ascii")).hexdigest()[:16]

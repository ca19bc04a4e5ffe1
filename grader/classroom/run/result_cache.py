"""Hashes of everything besides the submission that a verdict depends on."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from grader.course.cases import case_id, case_paths
from grader.course.contents import files_below, judge_files
from grader.course.loading import PACKAGE
from grader.course.model import Project
from grader.judge import diagnosis
from grader.judge.result import ERROR, GRADER_ERROR, SKIPPED, WALL_CLOCK, CaseResult, Result


@dataclass(frozen=True)
class Fingerprints:
    """A change to `checks` reruns every case; to `cases`, those cases; to `scoring`, none."""

    checks: str
    cases: dict[str, str]
    scoring: str

    def is_current(self, saved: Mapping[str, Any] | None, submission: str) -> bool:
        mine = {"submission": submission, **vars(self)}
        return saved is not None and all(saved.get(key) == mine[key] for key in mine)

    def reusable(self, saved: Mapping[str, Any] | None, submission: str) -> list[CaseResult]:
        if saved is None or (saved["submission"], saved["checks"]) != (submission, self.checks):
            return []
        result = Result.from_data(saved["result"])
        doubtful = set() if saved.get("settled") else doubtful_cases(result)
        return [
            case
            for case in result.cases
            if saved["cases"].get(case.id) == self.cases.get(case.id)
            and case.status not in (GRADER_ERROR, SKIPPED)
            and case.id not in doubtful
        ]


def doubtful_cases(result: Result) -> set[str]:
    """The verdicts that may be the machine's doing: it was busy, or it killed the worker."""
    doubtful = set()
    for question in result.questions:
        # A hidden error keeps no reason, but is out of character where all public cases pass.
        is_sound = all(case.passed for case in question.cases if not case.hidden)
        doubtful |= {
            case.id
            for case in question.cases
            if case.status == GRADER_ERROR
            or case.reason in (WALL_CLOCK, "crash")
            or (case.status == ERROR and is_sound)
        }
    return doubtful


def fingerprints_of(project: Project, confined: bool) -> Fingerprints:
    root = project.course.root
    cases = {}
    for question in project.questions:
        setting = yaml.dump([dict(question.defaults), question.functions[0], *question.limits])
        for hidden in (False, True):
            for path in case_paths(project, question, hidden):
                cases[case_id(project, path)] = _digest([setting], root, [path])
    not_checks = {"project.yaml", diagnosis.FILE, *(q.id for q in project.all_questions)}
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
    rules = [project.folder / "project.yaml", *project.folder.glob(diagnosis.FILE)]
    return Fingerprints(_digest(settings, root, checks), cases, _digest([], root, rules))


def project_digest(project: Project) -> str:
    """Stands for the project's points, cases and checks."""
    root = project.course.root
    unscored = (root / "course.yaml", project.folder / diagnosis.FILE)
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

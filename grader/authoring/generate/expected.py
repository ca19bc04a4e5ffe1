"""Asking the reference what a case should expect, in a pool's process."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from grader.api import Case
from grader.authoring.generate.case_text import dump, storable
from grader.authoring.staff import call_staff, oracle_of
from grader.course.cases import build_case
from grader.course.kinds import kind_class
from grader.course.model import Question
from grader.course.yaml_file import parse_yaml
from grader.errors import UserError
from grader.judge.grading import Judge
from grader.judge.result import CaseResult


def as_saved(data: Any, path: Path) -> dict[str, Any]:
    """The data as it would be read back from its file."""
    if not isinstance(data, dict):
        raise UserError(f"a case is a dict, not {type(data).__name__}")
    saved: dict[str, Any] = parse_yaml(dump(storable(data)).encode("utf-8"), path) or {}
    return saved


def summary(verdict: CaseResult) -> str:
    where = (
        f" ({verdict.frames[-1].file}, line {verdict.frames[-1].line})" if verdict.frames else ""
    )
    sides = f" It gave {verdict.yours}; expected {verdict.expected}." if verdict.yours else ""
    return f"{verdict.message}{where}{sides}"


def derive_expected(judge: Judge, question: Question, case: Case) -> Any:
    """None for a kind that expects nothing. May raise Unsuitable."""
    if kind_class(judge.project, case.kind).expected_schema is None:
        return None
    case = case._replace(expected=None)
    if oracle := oracle_of(judge.project, case.kind):
        return call_staff(f"The oracle {oracle.__name__} ({case.id})", question, oracle, case)
    trial = judge.attempt(case, judge.reference)
    if trial.outcome.failure or not trial.kind:
        raise UserError(f"the reference gives no answer: {summary(trial.verdict())}")
    activity = f"expect() of {case.kind} ({case.id})"
    return call_staff(activity, question, trial.kind.expect, trial.outcome.answer)


def completed(
    judge: Judge, question: Question, data: dict[str, Any], path: Path
) -> tuple[dict[str, Any], Case]:
    """The data with its `expected`, and its case, which the reference has passed."""
    project = judge.project
    expected = derive_expected(judge, question, build_case(project, question, data, path))
    for digits in (12, 17):  # a check with no tolerance needs every digit
        full = {**data, "expected": storable(expected, digits)}
        case = build_case(project, question, full, path)
        verdict = judge.attempt(case, judge.reference).verdict()
        if verdict.passed:
            return full, case
    raise UserError(f"the reference fails it: {summary(verdict)}")

"""Recording how each known mistake fails the public cases, for diagnosis."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from grader.authoring.variants import Variant
from grader.course.cases import case_ids
from grader.course.model import Project, Question
from grader.judge import diagnosis, scoring
from grader.judge.grading import Judge
from grader.judge.pool import Pool
from grader.judge.result import QuestionResult


class VariantResult(NamedTuple):
    """How one variant did on one question."""

    question: Question
    variant: Variant
    result: QuestionResult

    @property
    def share(self) -> float:
        return scoring.share(self.question, self.result.cases)


def pairs(questions: Iterable[Question], variants: list[Variant]) -> list[tuple[Question, Variant]]:
    return [(q, variant) for q in questions for variant in variants if q.id in variant.questions]


def _grade(judge: Judge, question: Question, variant: Variant) -> QuestionResult:
    has_public = any(case.weight for case in judge.cases(question, hidden=False))
    result = judge.grade(
        variant.submission, [question], public_only=variant.is_mistake and has_public, redact=False
    )
    return result.questions[0]


def grade_variants(pool: Pool, todo: list[tuple[Question, Variant]]) -> list[VariantResult]:
    """Mistakes on the public cases alone; alternatives on all."""
    results = pool.map("mistakes and alternatives", _grade, todo)
    return [VariantResult(*pair, result) for pair, result in zip(todo, results)]


def signatures_of(
    project: Project, question: Question, results: list[VariantResult]
) -> dict[str, Any]:
    mistakes = []
    for tried in results:
        if tried.question.id == question.id and tried.variant.is_mistake:
            reasons = diagnosis.signature(tried.result.cases)
            fails = {name: reason for name, reason in reasons.items() if reason}
            if fails:
                variant = tried.variant
                mistakes.append({"name": variant.name, "hint": variant.hint, "fails": fails})
    cases = [id.partition("/")[2] for id in case_ids(project, question, hidden=False)]
    return {"cases": cases, "mistakes": mistakes}


def diagnoses_text(questions: Mapping[str, Any]) -> str:
    return json.dumps({"format": diagnosis.FORMAT, "questions": questions}, indent=1) + "\n"

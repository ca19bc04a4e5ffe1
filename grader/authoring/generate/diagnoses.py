"""Recording how each known mistake fails the public cases, for diagnosis."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from grader.authoring.reach import differing, parts, reach, uses_in
from grader.authoring.variants import Variant
from grader.course.cases import case_ids
from grader.course.model import Project, Question
from grader.judge import diagnosis, scoring
from grader.judge.grading import Judge
from grader.judge.pool import Pool
from grader.judge.result import QuestionResult
from grader.submission.model import reference_submission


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


def spread(
    project: Project, questions: Iterable[Question], mistakes: list[Variant]
) -> list[tuple[Question, Variant]]:
    """The other questions that run what each mistake changes."""
    reference = reference_submission(project)
    uses = uses_in(reference)
    changed = [differing(reference, mistake.submission) for mistake in mistakes]
    return [
        (question, mistake._replace(near_miss=False))
        for question in questions
        if not (question.tiers or question.tests_of)
        for reached in [reach(parts(question, uses), uses, set())]
        for mistake, names in zip(mistakes, changed)
        if names & reached and question.id not in mistake.questions
    ]


def grade_variant(
    judge: Judge, question: Question, variant: Variant, pictures: bool = False
) -> QuestionResult:
    """A mistake on the public cases alone; an alternative on all."""
    has_public = any(case.weight for case in judge.cases(question, hidden=False))
    result = judge.grade(
        variant.submission,
        [question],
        public_only=variant.is_mistake and has_public and not variant.near_miss,
        pictures=pictures,
        redact=False,
    )
    return result.questions[0]


def grade_variants(pool: Pool, todo: list[tuple[Question, Variant]]) -> list[VariantResult]:
    results = pool.map("mistakes and alternatives", grade_variant, todo)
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
                entry = {"name": variant.name, "hint": variant.hint, "fails": fails}
                entry["marks"] = diagnosis.marks(tried.result.cases)
                home = {} if question.id in variant.questions else {"home": variant.questions[0]}
                mistakes.append(entry | home)
    cases = [id.partition("/")[2] for id in case_ids(project, question, hidden=False)]
    return {"cases": cases, "mistakes": mistakes}


def essentials(recorded: Mapping[str, Any]) -> object:
    """What must not be stale. Marks may differ between machines, and then only weaken a match."""
    own = (mistake for mistake in recorded.get("mistakes", ()) if "home" not in mistake)
    return recorded.get("cases"), [(m["name"], m["hint"], m["fails"]) for m in own]


def diagnoses_text(questions: Mapping[str, Any]) -> str:
    """With a line for each mistake."""
    text = json.dumps({"format": diagnosis.FORMAT, "questions": questions})
    return text.replace('{"name": ', '\n {"name": ').replace(", \n", ",\n") + "\n"

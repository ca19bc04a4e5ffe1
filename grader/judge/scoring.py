"""From the verdicts on a question's cases to its score."""

from __future__ import annotations

import math
from collections.abc import Sequence

from grader.course.model import Question
from grader.judge.result import CaseResult
from grader.worker.protocol import GRADER_ERROR

_NEARLY_ALL = 1 - 1e-6


def score(question: Question, cases: Sequence[CaseResult]) -> float | None:
    """None where a fault of ours leaves the score unknown."""
    if any(case.status == GRADER_ERROR for case in cases):
        return None
    return points_for(question, share(question, cases))


def points_for(question: Question, earned: float) -> float:
    if earned >= 1:
        return question.case_points
    # Down, so that nearly all is never all. The 1e-12 forgives the error of the product.
    return math.floor(question.case_points * earned * 100 * (1 + 1e-12)) / 100


def share(question: Question, cases: Sequence[CaseResult]) -> float:
    """The lower of the public and the hidden share, so that memorising earns nothing."""
    if any(case.required and not case.passed for case in cases):
        return 0
    ordinary = [case for case in cases if not case.corner]
    # Where there are only corners, they are the question.
    if len(ordinary) < len(cases) and not all(case.required for case in ordinary):
        is_whole = all(case.passed for case in cases if case.corner)
        return share(question, ordinary) * (1 if is_whole else question.corner_share)
    cases = [case._replace(corner=False) if case.corner else case for case in cases]
    if question.scoring == "sum":
        return _share_of_group(question, cases) if cases else 0
    groups = [
        [c for c in cases if c.hidden == hidden and not c.required] for hidden in (False, True)
    ]
    return min((_share_of_group(question, group) for group in groups if group), default=0)


def _share_of_group(question: Question, cases: Sequence[CaseResult]) -> float:
    if question.adds_up and (total := math.fsum(case.weight for case in cases)):
        earned = math.fsum(c.weight * (1 if c.passed else c.credit) for c in cases) / total
        # However light a failed case is, rounding must not hide it.
        return min(earned, _NEARLY_ALL) if any(c.weight and not c.passed for c in cases) else 1
    if not all(case.passed for case in cases):
        return 0
    if question.scoring != "thresholds" or (measure := mean_measure(cases)) is None:
        return 1
    return max((tier.share for tier in question.tiers if tier.is_reached(measure)), default=0)


def mean_measure(cases: Sequence[CaseResult]) -> float | None:
    measured = [
        (case.measure, case.weight)
        for case in cases
        if case.measure is not None and not case.corner
    ]
    total = math.fsum(weight for _, weight in measured)
    if not total:
        return None
    # Rounded, so that a mean which is exactly on a tier is not lost to the last bit.
    return round(math.fsum(measure * (weight / total) for measure, weight in measured), 10)

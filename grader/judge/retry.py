"""Which verdicts get a second try before they count, in a class run and on Gradescope."""

from __future__ import annotations

from grader.judge.result import DEADLINE, WALL_CLOCK, CaseResult, Result
from grader.worker.protocol import ERROR, GRADER_ERROR, SKIPPED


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


def standing(result: Result, is_settled: bool) -> dict[str, CaseResult]:
    """The verdicts that need no other run. `is_settled` says that the second try is over."""
    again = set() if is_settled else doubtful_cases(result)
    return {
        case.id: case
        for case in result.cases
        if case.id not in again and case.status != SKIPPED and case.reason != DEADLINE
    }

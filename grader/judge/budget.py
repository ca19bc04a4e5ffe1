"""Keeping a loop from costing one time-out for every case of a question."""

from __future__ import annotations

from collections import defaultdict

from grader.api.kind import Case
from grader.course.model import Question
from grader.judge.result import DEADLINE, CaseResult
from grader.worker.protocol import SKIPPED, TIMEOUT


class Budget:
    """Corner cases have one of their own, so that they cost no ordinary case its turn."""

    def __init__(self, question: Question, wall_seconds: float) -> None:
        self.wall_seconds = wall_seconds
        self._limits = question.limits
        self._timeouts = {False: 2 if question.adds_up else 1, True: 1}
        self._spent: defaultdict[tuple[bool, bool], float] = defaultdict(float)

    def refusal(self, case: Case) -> CaseResult | None:
        if min(self._timeouts[False], self._timeouts[case.corner]) <= 0:
            reason, message = "after_timeout", "skipped after a time-out."
        elif self._spent[case.hidden, case.corner] >= (seconds := self._limits.question_seconds):
            reason, message = "budget", f"skipped: the question's {seconds:g} s are used up."
        elif self.wall_seconds <= 0:
            reason, message = DEADLINE, "skipped: the time for this question ran out."
        else:
            return None
        skipped = CaseResult(case.id, SKIPPED, case.hidden, message, reason)
        return skipped._replace(weight=case.weight, corner=case.corner)

    def spend(self, result: CaseResult, wall_seconds: float) -> None:
        self._timeouts[result.corner] -= result.status == TIMEOUT
        self._spent[result.hidden, result.corner] += result.seconds + result.slept
        self.wall_seconds -= wall_seconds

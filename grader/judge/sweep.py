"""Running a sweep: all of its inputs in one go, up to the first that fails."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any

from grader.api.kind import Case, Kind, Wrong
from grader.course.model import Question
from grader.judge.result import CaseResult
from grader.judge.runner import Outcome, Runner, Unserved
from grader.judge.trial import Trial, our_fault
from grader.worker.protocol import ERROR, FAILED, NEXT, PASSED, Failure

_DRIVER = "grader.worker.general.sweep"
# Hundreds of inputs share one limit.
PATIENCE = 3
_CUT = Failure(ERROR, "garbled", "your code disturbed the link to the grader.")
_KEEPS_STATE = (
    "your code is right on this input alone, and wrong after others in the same run. ",
    "Is something kept from one call to the next: a global, a default argument, or an attribute "
    "of the class?",
)


class Sweep(Trial):
    def __init__(self, question: Question, case: Case, members: Sequence[Trial]) -> None:
        super().__init__(Kind, question, case)
        self._members = members
        self._done = 0
        self._failed: Trial | None = None
        self._keeps_state = False

    def run(
        self,
        runner: Runner,
        sources: Mapping[str, bytes],
        seed: int = 0,
        until: float = math.inf,
        group: str = "",
    ) -> None:
        def sweep(first: int, is_apart: bool) -> Trial | None:
            """The first member that fails. Those that run apart load the student's code anew."""
            self._done, self._failed = first, None
            limits = self._question.limits
            try:
                orders = [member.prepare(sources, seed) for member in self._members[first:]]
                given = [[(order.driver, order.given, order.seed) for order in orders], is_apart]
                order = orders[0]._replace(driver=_DRIVER, given=given, group=group)
                longer = limits._replace(seconds=PATIENCE * limits.seconds)
                self.outcome = runner.run(order, longer, self._route, until)
            except Exception as error:
                self.outcome = Outcome(failure=our_fault(error))
            if not self._failed and (self.outcome.failure or self._done < len(self._members)):
                self._done = min(self._done, len(self._members) - 1)
                self._failed = self._members[self._done]
                self._failed.outcome = self.outcome._replace(failure=self.outcome.failure or _CUT)
            return self._failed

        def alone(failed: Trial) -> Trial:
            """It shows its own prints, and whether the inputs before it mattered."""
            if failed.verdict().status in (FAILED, ERROR):
                failed = failed.again()
                failed.run(runner, sources, seed, until, group)
            return failed

        if not (failed := sweep(0, is_apart=False)):
            return
        if not (again := alone(failed)).verdict().passed:
            self._failed = again
        # Keeping state is only a corner, so the inputs that follow must have their turn.
        elif self._done + 1 < len(self._members) and (other := sweep(self._done + 1, True)):
            self._failed = other if (again := alone(other)).verdict().passed else again
        else:
            self._failed, self._keeps_state = failed, True

    def _route(self, name: str, arguments: list[Any]) -> Any:
        if self._done == len(self._members) or (name == NEXT and len(arguments) != 1):
            raise Unserved("the sweep is over")
        member = self._members[self._done]
        if name != NEXT:
            return member.serve(name, arguments)
        member.outcome = Outcome(arguments[0])
        if not member.verdict().passed:
            self._failed = member
            raise Wrong("", "")
        self._done += 1
        return None

    def verdict(self) -> CaseResult:
        case, seconds = self.case, round(self.outcome.seconds, 3)
        result = self._failed.verdict() if self._failed else CaseResult(case.id, PASSED)
        if self._failed:
            about = f"The smallest of {len(self._members)} small inputs that your code fails."
            result = result._replace(about=f"{about} {case.about}".strip(), member=self._done + 1)
        if self._keeps_state:
            message, hint = _KEEPS_STATE
            result = result._replace(
                reason="keeps_state",
                message=f"{message}There, {result.message}",
                hint=hint,
                member=0,
            )
        return result._replace(
            id=case.id,
            weight=case.weight,
            corner=case.corner or self._keeps_state,
            hint=result.hint or case.hint * bool(self._failed),
            seconds=seconds,
            slept=round(self.outcome.slept, 1),
            measure=None,
        )

    def drawing(self) -> str:
        return (self._failed or self._members[0]).drawing()

    def pictures(self) -> tuple[Any, ...]:
        return self._failed.pictures() if self._failed else ()

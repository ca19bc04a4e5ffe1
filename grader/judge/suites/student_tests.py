"""Grading the tests that a student wrote, by running them on solutions that they cannot see."""

from __future__ import annotations

import time
from collections.abc import Mapping

from grader.api.kind import Case
from grader.course.model import Project, Question
from grader.judge.in_process import InProcessRunner
from grader.judge.process.runner import ProcessRunner
from grader.judge.runner import Outcome
from grader.judge.suites.running import suite_of
from grader.judge.suites.session import Session
from grader.worker.protocol import ERROR, FAILED, GRADER_ERROR, SKIPPED, Failure

# So that tests which pass or fail at random earn next to nothing.
_RUNS = 3


def judge_tests(
    runner: ProcessRunner | InProcessRunner,
    project: Project,
    question: Question,
    case: Case,
    sources: Mapping[str, bytes],
    until: float,
) -> Outcome:
    """With no `solution`, the case only asks that the student's file holds tests."""
    test_file = f"{question.functions[0].partition('.')[0]}.py"
    if test_file not in sources:
        return Outcome(failure=Failure(ERROR, "missing_file", f"{test_file} is missing."))
    ours = {*project.files, *project.provided} - {test_file}
    files = {
        name: text for name, text in sources.items() if name.endswith(".py") and name not in ours
    }
    solution = {name: text.encode("utf-8") for name, text in case.world.get("solution", {}).items()}
    code = {name: text for name, text in sources.items() if name not in files} | solution
    files = {name: text for name, text in files.items() if name not in solution}
    suite = suite_of(project, files, [test_file], code)
    suite = suite._replace(graded=dict.fromkeys(suite.graded, b""), is_secret=True)
    if not solution:
        suite = suite._replace(wanted=None)
    until = min(until, time.monotonic() + _RUNS * 3 * question.limits.question_seconds)
    for _ in range(_RUNS if solution else 1):
        session = Session(suite, code, question.limits, 0, until)
        session.run(runner)
        if failure := _fault(session, case):
            return Outcome(failure=failure)
    return Outcome()


def _fault(session: Session, case: Case) -> Failure | None:
    failures = [
        (node, outcome.failure)
        for node, outcome in session.outcomes.items()
        if outcome.failure and outcome.failure.status != SKIPPED
    ]
    if case.world.get("is_mistake"):
        missed = Failure(FAILED, "missed", "your tests pass a solution that is wrong.")
        return None if failures and session.nodes else missed
    if session.nodes and not case.world.get("solution"):
        # They ran on the student's own code, which may well be what is wrong.
        failures = [pair for pair in failures if pair[1].reason == "idiom"]
    if failures:
        node, failure = failures[0]
        is_ours = failure.status == GRADER_ERROR and failure.reason != "idiom"
        status = GRADER_ERROR if is_ours and failure.reason == "worker" else FAILED
        return Failure(status, failure.reason, f"{node}: {failure.message}", failure.hint)
    return None if session.nodes else Failure(FAILED, "no_tests", "your file holds no test.")

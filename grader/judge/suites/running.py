"""The outcomes of a question's tests, for the judge to score like any other case's."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from grader.api.kind import Case
from grader.course import tests
from grader.course.model import Project, Question
from grader.judge.in_process import InProcessRunner
from grader.judge.process.runner import ProcessRunner
from grader.judge.runner import Outcome
from grader.judge.suites.session import Session
from grader.worker.protocol import FAILED, SKIPPED, Failure
from grader.worker.tester.suite import Suite


def suite_of(
    project: Project,
    files: Mapping[str, bytes],
    test_files: Sequence[str],
    sources: Mapping[str, bytes],
    wanted: list[str] | None = None,
) -> Suite:
    provided = [name for name in project.provided if name.endswith(".py")]
    graded = {name: sources.get(name, b"") for name in (*project.files, *sources)}
    return Suite(
        tests=list(test_files),
        files=dict(files),
        graded={n: text for n, text in graded.items() if n.endswith(".py") and n not in provided},
        modules=[name for name in project.files if name.endswith(".py")],
        provided=[name.removesuffix(".py") for name in provided if "/" not in name],
        graded_names=[
            f.split(".")[1] for q in project.all_questions for f in q.functions if "." in f
        ],
        plugins=[name for name in project.imports if name.startswith("pytest_")],
        wanted=wanted,
        shares_files=False,
        is_secret=False,
    )


def run_tests(
    runner: ProcessRunner | InProcessRunner,
    project: Project,
    question: Question,
    cases: Sequence[Case],
    sources: Mapping[str, bytes],
    seed: int,
    until: float,
) -> dict[str, Outcome]:
    """By id, for tests that are all public or all hidden. After a crash, the rest are left out."""
    nodes = [case.input["node"] for case in cases]
    files = tests.suite_files(project, question, cases[0].hidden)
    test_files = list(dict.fromkeys(node.partition("::")[0] for node in nodes))
    suite = suite_of(project, files, test_files, sources, nodes)
    suite = suite._replace(**{k: cases[0].input[k] for k in ("shares_files", "operand_places")})
    session = Session(suite, sources, question.limits, seed, until)
    session.run(runner)
    outcomes = {}
    for case, node in zip(cases, nodes):
        outcome = session.outcomes.get(node)
        if node not in (session.nodes or ()):
            outcome = session.outcomes.get(node.partition("::")[0], session.outcomes.get("", _LOST))
        if outcome and not (outcome.failure and outcome.failure.reason == "budget"):
            outcomes[case.id] = _scored(case, outcome)
    return outcomes


_NOT_RUN = "this test does not run with your code, though it does with a right solution."
_LOST = Outcome(failure=Failure(FAILED, "not_run", _NOT_RUN, "Is a name that it needs missing?"))


def _scored(case: Case, outcome: Outcome) -> Outcome:
    """`answer` holds any points that the test itself awarded."""
    if outcome.failure and outcome.failure.status == SKIPPED:
        return outcome._replace(failure=_LOST.failure)
    if outcome.answer is None or not case.weight:
        return outcome
    credit = min(max(outcome.answer / case.weight, 0), 1)
    if credit == 1:
        return outcome
    message = f"this test gives your code {outcome.answer:g} of {case.weight:g} points."
    failure = outcome.failure or Failure(FAILED, "partial", message)
    return outcome._replace(failure=failure, credit=credit)

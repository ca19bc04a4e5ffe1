"""A question's `forbid`. The code is read in a worker, as the parser may not withstand it."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from grader.api import Case, Kind, Wrong
from grader.course.model import Limits, Question
from grader.judge.result import CaseResult
from grader.judge.runner import Runner
from grader.judge.trial import Trial
from grader.worker.protocol import GRADER_ERROR

_LIMITS = Limits(seconds=30, memory_mb=1024)  # the reading is ours, so not the question's limits


class _Forbid(Kind):
    driver = "grader.worker.forbidding.driver.first_use"

    def check(self, answer: Any) -> None:
        if answer is None:
            return
        file, line, entry = answer
        listed = ", ".join(self.case.input["forbid"])
        if not entry:
            message = f"{file} and its helpers are too large or tangled to check for {listed}."
            raise Wrong("unreadable", message, hint="Leave out what the question does not need.")
        code = b"".join(self.case.world[file].splitlines()[line - 1 : line])
        raise Wrong(
            "forbidden_use",
            f"{file}, line {line} uses {entry}, which this question forbids.",
            yours=code.decode("utf-8-sig", "replace").strip()[:200],
            hint=f"Solve {self.case.question} without {listed}, in your helpers too.",
        )


def forbidden_use(
    runner: Runner, question: Question, files: Mapping[str, bytes], provided: Mapping[str, bytes]
) -> CaseResult | None:
    """A failing verdict, if the question's functions can reach something that it forbids."""
    sources = {name: text for name, text in {**files, **provided}.items() if name.endswith(".py")}
    given = {
        "forbid": question.forbid,
        "functions": question.functions,
        "is_script": question.defaults.get("kind") == "script",
        "ours": [name for name in provided if name in sources],
    }
    case = Case(f"{question.id}/forbid", "forbid", Path(), given, sources)
    trial = Trial(_Forbid, question._replace(limits=_LIMITS), case)
    trial.run(runner, sources)
    verdict = trial.verdict()._replace(size=0, seconds=0, slept=0)
    if trial.outcome.failure:  # none of the student's code ran
        message = f"the search for what is forbidden failed: {verdict.message}"
        return verdict._replace(status=GRADER_ERROR, message=message, hint="")
    return None if verdict.passed else verdict

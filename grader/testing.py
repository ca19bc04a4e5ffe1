"""Runs a kind in a unit test: in this process, but with its values sent as a worker's are."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from grader.api import Case
from grader.course.model import Question
from grader.course.validation import validate
from grader.judge.in_process import InProcessRunner
from grader.judge.result import CaseResult
from grader.judge.trial import Trial
from grader.worker import wire
from grader.worker.api import Run
from grader.worker.failures import describe
from grader.worker.importer import StudentImporter
from grader.worker.protocol import ANSWER, FAILURE, GRADER_ERROR, Order


def run_case(
    kind: Any,
    solution: Any,
    input: Mapping[str, Any] | None = None,
    world: Mapping[str, Any] | None = None,
    expected: Mapping[str, Any] | None = None,
    *,
    seed: int = 0,
    pictures: bool = False,
) -> CaseResult:
    """The verdict of a `@check`, or of a Kind, on one case. A crash in the check is raised.

    `solution` is what the driver loads. Where it loads several things, give a dict by
    `module.name` or by `module`, with "" for the default.
    """
    kind = getattr(kind, "kind", kind)
    parts = {"input": input or {}, "world": world or {}}
    folder = _project_folder(kind.__module__)
    case = Case("q/case", kind.__name__, folder, parts["input"], parts["world"], expected)
    validate(parts | ({"expected": expected} if expected else {}), kind, Path("the case"))
    trial = Trial(kind, Question("q", "", 1, ("",)), case)
    trial.run(_WithSolution(solution), {}, seed)
    if (verdict := trial.verdict()).status == GRADER_ERROR:
        raise AssertionError(verdict.message)
    return verdict._replace(pictures=trial.pictures()) if pictures else verdict


def _project_folder(module: str) -> Path:
    path = Path(import_module(module).__file__ or "")
    return next((up for up in path.parents if up.parent.name == "test_cases"), path.parent)


class _WithSolution(InProcessRunner):
    def __init__(self, solution: Any) -> None:
        self._solution = solution

    def _load(self, name: str | None = None) -> Any:
        if not isinstance(self._solution, Mapping):
            return self._solution
        if (name or "") in self._solution:
            return self._solution[name or ""]
        module, _, attribute = str(name).partition(".")
        return getattr(self._solution[module], attribute)

    def perform(self, order: Order, ask: Callable[[str, tuple[Any, ...]], Any]) -> bytes:
        module, _, function = order.driver.rpartition(".")
        driver = getattr(import_module(module), function)
        run = Run("", StudentImporter({}, (), ""), order.seed, ask, lambda file: None)
        vars(run)["load"] = self._load
        try:
            return wire.encode([ANSWER, driver(run, order.given)])
        except BaseException as error:
            return wire.encode([FAILURE, describe(error, {})._asdict()])

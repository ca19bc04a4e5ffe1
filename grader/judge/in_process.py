"""Running a case in this very process, where a debugger can follow it. It earns no score."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from grader.api import Wrong
from grader.course.model import Limits, Project
from grader.judge.process.conversation import failure_of
from grader.judge.runner import Outcome, Serve
from grader.worker import wire
from grader.worker.api import Ended
from grader.worker.job import Job


class DebugRunner:
    def __init__(self, project: Project, folder: Path | None) -> None:
        self._imports = project.imports
        self._folder = str(folder.resolve()) if folder else ""

    def run(self, order: Mapping[str, Any], limits: Limits, serve: Serve, until: float) -> Outcome:
        def ask(name: str, arguments: tuple[Any, ...]) -> Any:
            try:
                return _copy(serve(name, _copy(list(arguments))))
            except Wrong as wrong:
                ended = Ended("", "", "")
                ended.failure = failure_of(wrong)
                raise ended from None

        job = Job(_copy(order), self._imports, self._folder)
        kind, content = wire.decode(job.perform(ask, on_load=lambda file: None))
        if kind == "answer":
            return Outcome(content)
        if content["reason"].endswith(("KeyboardInterrupt", "BdbQuit")):
            raise KeyboardInterrupt
        return Outcome(failure=content)

    def close(self) -> None:
        """There is no process to end."""


def _copy(value: Any) -> Any:
    """As the value would arrive in the other process."""
    return wire.decode(wire.encode(value))

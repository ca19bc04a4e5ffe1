"""Running a case in this very process, for a debugger or a unit test. It earns no score."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from grader.api.kind import Wrong
from grader.course.model import Limits
from grader.judge.process.scratch import Scratch
from grader.judge.runner import Outcome, Serve, data_of, failure_of
from grader.worker import wire
from grader.worker.api import Ended
from grader.worker.job import Job
from grader.worker.protocol import ANSWER, Failure, Order


@contextmanager
def in_scratch(files: Mapping[str, bytes]) -> Iterator[None]:
    scratch, before = Scratch(), os.getcwd()
    try:
        scratch.fill(files)
        os.chdir(scratch.path)
        yield
    finally:
        os.chdir(before)
        scratch.close()


class InProcessRunner:
    def __init__(self, imports: Collection[str] = (), folder: Path | None = None) -> None:
        """`folder` is where the sources lie, so that a debugger can show them."""
        self._imports = imports
        self._folder = str(folder.resolve()) if folder else ""

    def run(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        with in_scratch(data_of(order.sources)):
            return self.run_beside(order, limits, serve, until)

    def run_beside(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        def ask(name: str, arguments: tuple[Any, ...]) -> Any:
            try:
                return wire.copy(serve(name, wire.copy(list(arguments))))
            except Wrong as wrong:
                raise Ended(failure_of(wrong)) from None

        tag, content = wire.decode(self.perform(Order(*wire.copy(order)), ask))
        if tag == ANSWER:
            return Outcome(content)
        if content["reason"].endswith(("KeyboardInterrupt", "BdbQuit")):
            raise KeyboardInterrupt
        return Outcome(failure=Failure(**content))

    def perform(self, order: Order, ask: Callable[[str, tuple[Any, ...]], Any]) -> bytes:
        job = Job(order, self._imports, self._folder)
        finders, limit = sys.meta_path[:], sys.getrecursionlimit()
        try:
            return job.perform(ask, on_load=lambda file: None)
        finally:  # or the next submission would run this one's modules
            job.forget_modules()
            sys.meta_path[:] = finders
            sys.setrecursionlimit(limit)

    def close(self) -> None:
        """There is no process to end."""

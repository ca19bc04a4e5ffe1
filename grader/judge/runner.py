"""What it means to run a case, however that is done."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from grader.course.model import Limits

Serve = Callable[[str, list[Any]], Any]


class Outcome(NamedTuple):
    """An answer for the check; or else a failure, with status, reason, message, hint and frames."""

    answer: Any = None
    failure: Mapping[str, Any] | None = None
    seconds: float = 0
    output: str = ""
    slept: float = 0


class Runner(Protocol):
    def run(self, order: Mapping[str, Any], limits: Limits, serve: Serve, until: float) -> Outcome:
        """Run a driver on student code, at the latest until that `time.monotonic()`."""

    def close(self) -> None: ...

"""What it means to run a case, however that is done."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from grader.api.kind import Wrong
from grader.course.model import Limits
from grader.worker.protocol import FAILED, Failure, Order

Serve = Callable[[str, list[Any]], Any]


class Outcome(NamedTuple):
    """An answer for the check; or else a failure."""

    answer: Any = None
    failure: Failure | None = None
    seconds: float = 0
    output: str = ""
    slept: float = 0
    was_reused: bool = False  # whether its worker had run other cases
    credit: float = 0  # the share of its weight that it earns despite the failure


class Runner(Protocol):
    def run(self, order: Order, limits: Limits, serve: Serve, until: float) -> Outcome:
        """Run a driver on student code, at the latest until that `time.monotonic()`."""

    def close(self) -> None: ...


class Unserved(Exception):
    """The worker asked for something that the kind does not offer."""


def failure_of(wrong: Wrong) -> Failure:
    return Failure(FAILED, wrong.reason, wrong.message, wrong.hint, wrong.yours, wrong.expected)


def data_of(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those that are not Python. They lie in the folder that the code runs in."""
    return {name: content for name, content in files.items() if not name.endswith(".py")}

"""What judge and worker say to each other. `wire` says how a value is spelt.

    judge -> worker   a Setup, once; an Order, the first with its sources; the reply to each ASK
    worker -> judge   [LOADING, file], [AT, places], [PRINTED, text] and [ASK, name, arguments];
                      [IDLE] if it can take another Order; and last [ANSWER, value] or
                      [FAILURE, the fields of a Failure]

The worker's side may be forged, so the judge holds each of its messages to these types.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple, Protocol

LOADING: Final = "loading"
AT: Final = "at"
PRINTED: Final = "printed"
IDLE: Final = "idle"
ASK: Final = "ask"
NEXT: Final = "+next"  # in a sweep, an ASK that hands in one answer, and gets no reply
ANSWER: Final = "answer"
FAILURE: Final = "failure"
RELAYED: Final = b">"  # starts a line for the peer, where two workers have no pipe of their own

PASSED: Final = "passed"
FAILED: Final = "failed"
ERROR: Final = "error"
TIMEOUT: Final = "timeout"
NOT_IMPLEMENTED: Final = "not_implemented"
SKIPPED: Final = "skipped"
GRADER_ERROR: Final = "grader_error"

Place = tuple[str, int, str]  # file, line, function


class Setup(NamedTuple):
    """What all cases of a project share. It holds no case, answer or student code."""

    path: list[str]
    root: str
    imports: list[str]
    preload: list[str]
    # Of these folders, the innermost one around a file says whether it may be read.
    readable: dict[str, bool]
    scratch: str  # the folder that workers run in, and the only one that they may change
    confinement: dict[str, Any] | None = None


class Order(NamedTuple):
    """One case, as far as the worker may know it."""

    driver: str
    given: Any
    function: str = ""  # what `run.load()` gives by default
    seed: int = 0
    sources: Mapping[str, bytes] = {}
    group: str = ""  # cases of one group may share a worker; those of none never do


class Peer(Protocol):
    """A line to another worker of the same case."""

    def send(self, line: bytes) -> None: ...

    def receive(self) -> bytes:
        """The next line; empty once the other is gone."""


class Failure(NamedTuple):
    status: str
    reason: str
    message: str
    hint: str = ""
    yours: str = ""
    expected: str = ""
    frames: Sequence[Place] = ()
